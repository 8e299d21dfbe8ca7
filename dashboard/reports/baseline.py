"""What has changed for the worse since an earlier run, by more than chance would explain."""

from collections.abc import Callable, Iterator

from dashboard.core.stats import comparison as stats
from dashboard.core.stats.agreement import ranks
from dashboard.core.stats.swing import Scores
from dashboard.core.words import figure, percent
from dashboard.reports.comparison import RunComparison
from dashboard.reports.run import RunReport

LEAST_SHIFT = 0.5
"""In swings of the baseline. Without it, one scheduled check in twenty would fail on a shift that nobody could see."""


def regressions(found: RunComparison) -> Iterator[str]:
    """Of B, against the baseline A. As in every gate, having nothing to measure is a failure."""
    scores, name = found.scores, f"Run {found.b.run.id} ({found.b.run.version_name})"
    if found.routes:
        if found.routes.better == "a":
            yield f"{name} is right less often than its baseline, by {percent(-(found.routes.difference or 0))}."
        return
    if scores.mean_shift is None or scores.mean_shift_interval is None:
        yield f"{name} cannot be set against its baseline: {found.veto or 'they share too few scores'}."
        return
    if scores.difference_interval is None:
        if found.a.swing is not None:
            yield f"{name} has no swing to set against its baseline's: that needs two or more repeats."
    elif scores.difference_interval.low > 0:
        yield f"{name} swings more than its baseline: {figure(scores.swing_b)}, against {figure(scores.swing_a)}."
    elif found.veto:
        yield f"{name} swings less than its baseline, but hardly tells cases apart."
    if scores.higher != "undecided" and abs(scores.mean_shift) >= LEAST_SHIFT * (scores.swing_a or 0):
        way = "higher" if scores.higher == "b" else "lower"
        yield f"{name} has shifted: it scores {figure(abs(scores.mean_shift))} {way} than its baseline."
    for measure, rightness in _RIGHTNESS.items():
        before, now = (side[measure] for side in found.sides.values())
        a, b = map(rightness, found.shared.values())
        if before is not None and now is not None and now < before and stats.compare(a, b).higher == "a":
            yield f"{name} agrees less with people than its baseline: {measure} {now:.2f}, against {before:.2f}."


def _verdicts_matched(report: RunReport) -> Scores:
    people = report.people_passed
    labelled = (case for case in report.cases if case.name in people)
    return {str(n): [float(said == people[case.name]) for said in case.verdicts] for n, case in enumerate(labelled)}


def _ranks_matched(report: RunReport) -> Scores:
    """By rank, since people may have scored on another scale."""
    cases = [case for case in report.cases if case.people.scores]
    judge, people = ranks([it.mean or 0 for it in cases]), ranks([it.people.score or 0 for it in cases])
    return {str(n): [-abs(own - theirs)] for n, (own, theirs) in enumerate(zip(judge, people, strict=True))}


_RIGHTNESS: dict[str, Callable[[RunReport], Scores]] = {
    "agreement": _verdicts_matched,
    "spearman": _ranks_matched,
}
"""For each measure of agreement, how right each case is, so that two runs can be paired."""
