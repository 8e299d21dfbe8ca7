"""Whether a run's judge agrees with people. The unit is the case: repeats of one case are not fresh evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr
from steadyscore.base.words import counted, figure
from steadyscore.reports.case import CaseReport
from steadyscore.reports.run import RunReport
from steadyscore.stats import agreement as stats
from steadyscore.stats.intervals import Interval, Rate

if TYPE_CHECKING:
    from steadyscore.reports.labelled import Labelled

TOPIC = "people"
GOOD_AGREEMENT = 0.6
"""The least kappa, or Spearman, that is called good."""
SMALL_BIAS = 0.05
"""As a share of the scale."""


@dataclass(frozen=True, kw_only=True)
class JudgeCheck:
    labelled: "Labelled"
    verdicts: stats.Agreement | None
    """None unless both people and the judge gave verdicts."""
    unsure: int
    """Labelled cases that stay out of those, because the judge was unsure."""
    scored: int
    """Cases with both a human score and the judge's."""
    spearman: float | None
    spearman_interval: Interval | None
    bias: float | None
    """None too where people score on another scale."""
    bias_interval: Interval | None
    verdict_alpha: float | None
    score_alpha: float | None
    shared: int
    """Cases that two or more people labelled."""
    ties: int
    """Cases left out because people split evenly."""
    best_mark: tuple[float, Rate] | None
    disagreements: list[CaseReport]

    @property
    def alpha(self) -> float | None:
        return self.score_alpha if self.verdict_alpha is None else self.verdict_alpha


def judge_check(report: RunReport) -> JudgeCheck | None:
    """The judge set against people. None if no case has both a result and a human verdict or score."""
    cases = [case for case in report.cases if case.trials and case.people.judged]
    if not any(dot.complete for case in cases for dot in case.trials):
        return None
    from steadyscore.reports.labelled import Labelled

    decided = [(case, passed) for case in cases if (passed := report.people_passed.get(case.name)) is not None]
    judged = [(case, passed) for case, passed in decided if report.has_verdicts and not case.unsure]
    scored = [case for case in cases if case.scores and case.people.scores]
    judge, human = [fmean(case.scores) for case in scored], [fmean(case.people.scores) for case in scored]
    sign = -1 if report.lower_is_better else 1
    marked = [(sign * fmean(case.scores), passed) for case, passed in decided if case.scores]
    best = stats.best_pass_mark([score for score, _ in marked], [passed for _, passed in marked])
    rho = stats.spearman(judge, human)
    bias, bias_interval = (labelled := Labelled(report)).bias
    differing = {case.name for case, passed in judged if report.verdict(case) != passed}
    return JudgeCheck(
        labelled=labelled,
        verdicts=stats.agreement([(passed, report.verdict(case)) for case, passed in judged]) if judged else None,
        unsure=sum(case.unsure for case, _ in decided),
        scored=len(scored),
        spearman=rho,
        spearman_interval=stats.spearman_interval(rho, len(scored)),
        bias=bias,
        bias_interval=bias_interval,
        verdict_alpha=stats.krippendorff_alpha([case.people.verdicts for case in cases], "nominal"),
        score_alpha=stats.krippendorff_alpha([case.people.scores for case in cases], "interval"),
        shared=sum(max(len(case.people.verdicts), len(case.people.scores)) > 1 for case in cases),
        ties=sum(bool(case.people.verdicts) and case.people.passed is None for case in cases),
        best_mark=(sign * best[0], best[1]) if best else None,
        disagreements=sorted(
            (case for case in cases if case.name in differing or report.misses(case)),
            key=lambda case: (case.name not in differing, -report.misses(case)),
        ),
    )


def agreement_findings(report: RunReport, check: JudgeCheck) -> Iterator[Finding]:
    """How the judge's scores, and then its verdicts, stand against people's."""
    if check.bias is not None:
        yield _of_scores(report, check, check.bias)
    elif check.scored:
        scale = tr("People's scores are on another scale than the judge's, so no bias is given and ranks are used.")
        yield Finding(TOPIC, joined([scale, _order(check)]), "warning")
    if check.verdicts:
        yield _of_verdicts(report, check.verdicts, check.unsure)


def is_unordered(check: JudgeCheck) -> bool:
    return check.scored >= stats.ENOUGH_LABELS and (check.spearman_interval is None or check.spearman_interval.low <= 0)


def _order(check: JudgeCheck) -> str | None:
    if is_unordered(check):
        return tr("Nothing shows that it ranks cases as people do.")
    if not check.spearman_interval:
        return None
    return tr("Its ranking of them has a Spearman of {rho:.2f} with people's.", rho=check.spearman)


def _of_scores(report: RunReport, check: JudgeCheck, bias: float) -> Finding:
    """How the scores agree. Good takes both level and order: giving every case people's mean would have no bias."""
    gap, cases = figure(abs(bias)), counted(check.scored, "case")
    if bias < 0:
        words = [tr("Over {cases}, the judge scores {gap} lower than people on average.", cases=cases, gap=gap)]
    elif bias > 0:
        words = [tr("Over {cases}, the judge scores {gap} higher than people on average.", cases=cases, gap=gap)]
    else:
        words = [tr("Over {cases}, the judge scores the same as people on average.", cases=cases)]
    level, order = check.bias_interval, check.spearman_interval
    small = SMALL_BIAS * (report.scale.high - report.scale.low)
    biased = abs(bias) > small and level is not None and 0 not in level
    if bias and (level is None or 0 in level):
        words.append(tr("That gap could be chance."))
    words += filter(None, [_order(check)])
    if biased or is_unordered(check):
        return Finding(TOPIC, " ".join(words), "warning")
    unbiased = level is not None and -small <= level.low and level.high <= small
    ordered = check.scored >= stats.ENOUGH_LABELS and order is not None and order.low >= GOOD_AGREEMENT
    good = unbiased and ordered and not any(map(report.misses, report.cases))
    return Finding(TOPIC, " ".join(words), "good" if good else "note")


def _of_verdicts(report: RunReport, verdicts: stats.Agreement, unsure: int) -> Finding:
    matched, cases = verdicts.agreement.count, counted(verdicts.agreement.total, "case")
    words = [
        tr("The judge's verdict matches people's in {number:,} of {cases}.", number=matched, cases=cases),
        tr(
            "It passes {judge:,} of them, and people pass {people:,}.",
            judge=verdicts.judge_pass_rate.count,
            people=verdicts.human_pass_rate.count,
        ),
    ]
    if any(case.name in report.people_passed and not case.people.verdicts for case in report.cases):
        mark = figure(report.run.pass_mark)
        if report.lower_is_better:
            words.append(tr("A score of {mark} or less from people counts as a pass.", mark=mark))
        else:
            words.append(tr("A score of {mark} or more from people counts as a pass.", mark=mark))
    if silent := sum(row[-1] for row in verdicts.table):
        words.append(tr("It gave no verdict on {silent:,} of them.", silent=silent))
    if unsure:
        words.append(tr("That leaves out {cases} where it was unsure.", cases=counted(unsure, "case")))
    if doubt := shortfall(verdicts):
        return Finding(TOPIC, " ".join([*words, doubt]), "warning")
    return Finding(TOPIC, " ".join(words), "note" if unsure > verdicts.agreement.total else "good")


def shortfall(verdicts: stats.Agreement) -> str | None:
    """Why this agreement cannot be called good, if it cannot."""
    if verdicts.too_few:
        return tr("The labels are too few to tell much.")
    if not verdicts.beats_chance:
        return tr("That is no better than chance.")
    passes, fails, interval = verdicts.tpr.total, verdicts.tnr.total, verdicts.agreement.interval
    if interval and interval.low <= max(passes, fails) / (passes + fails):
        if passes >= fails:
            return tr(
                "Passing every case would match people in {number:,}, which it does not clearly beat.", number=passes
            )
        return tr("Failing every case would match people in {number:,}, which it does not clearly beat.", number=fails)
    if (verdicts.kappa or 0) < GOOD_AGREEMENT:
        return tr(
            "Its agreement beyond chance is weak: kappa is {kappa:.2f}, and good starts at {good}.",
            kappa=verdicts.kappa,
            good=GOOD_AGREEMENT,
        )
    return None
