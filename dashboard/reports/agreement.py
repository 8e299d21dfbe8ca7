"""Whether a run's judge agrees with people. The unit is the case: repeats of one case are not fresh evidence."""

from dataclasses import dataclass
from statistics import fmean

from dashboard.core.stats import agreement as stats
from dashboard.core.stats.intervals import Interval, Rate
from dashboard.reports.run import CaseReport, RunReport


@dataclass(frozen=True, kw_only=True)
class JudgeCheck:
    verdicts: stats.Agreement | None
    """None unless both people and the judge gave verdicts."""
    scored: int
    """Cases with both a human score and the judge's."""
    spearman: float | None
    spearman_interval: Interval | None
    bias: float | None
    bias_interval: Interval | None
    verdict_alpha: float | None
    score_alpha: float | None
    shared: int
    """Cases that two or more people labelled."""
    ties: int
    """Cases left out because people split evenly."""
    best_mark: tuple[float, Rate] | None
    disagreements: list[CaseReport]


def judge_check(report: RunReport) -> JudgeCheck | None:
    """None when no case has a human verdict or score, or the judge gave no result to check."""
    cases = [case for case in report.cases if case.trials and (case.people.verdicts or case.people.scores)]
    if not any(dot.complete for case in cases for dot in case.trials):
        return None
    decided = [(case, passed) for case in cases if (passed := case.people.passed) is not None]
    judged = decided if report.has_verdicts else []
    scored = [case for case in cases if case.scores and case.people.scores]
    judge, human = [fmean(case.scores) for case in scored], [fmean(case.people.scores) for case in scored]
    marked = [(fmean(case.scores), passed) for case, passed in decided if case.scores]
    rho = stats.spearman(judge, human)
    bias, bias_interval = stats.bias(judge, human)
    differing = {case.name for case, passed in judged if report.verdict(case) != passed}
    return JudgeCheck(
        verdicts=stats.agreement([(passed, report.verdict(case)) for case, passed in judged]) if judged else None,
        scored=len(scored),
        spearman=rho,
        spearman_interval=stats.spearman_interval(rho, len(scored)),
        bias=bias,
        bias_interval=bias_interval,
        verdict_alpha=stats.krippendorff_alpha([case.people.verdicts for case in cases], "nominal"),
        score_alpha=stats.krippendorff_alpha([case.people.scores for case in cases], "interval"),
        shared=sum(max(len(case.people.verdicts), len(case.people.scores)) > 1 for case in cases),
        ties=sum(bool(case.people.verdicts) for case in cases) - len(decided),
        best_mark=stats.best_pass_mark([score for score, _ in marked], [passed for _, passed in marked]),
        disagreements=sorted(
            (case for case in cases if case.name in differing or report.misses(case)),
            key=lambda case: (case.name not in differing, -report.misses(case)),
        ),
    )
