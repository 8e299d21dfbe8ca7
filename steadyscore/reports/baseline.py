"""What has changed for the worse since an earlier run, by more than chance would explain."""

from collections.abc import Callable, Iterator

from steadyscore.base.messages import tr
from steadyscore.base.words import figure, percent, title
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.run import RunReport
from steadyscore.stats import comparison as stats
from steadyscore.stats.agreement import ranks
from steadyscore.stats.swing import Scores

LEAST_SHIFT = 0.5
"""In swings of the baseline. Without it, one scheduled check in twenty would fail on a shift that nobody could see."""


def unmeasured(found: RunComparison) -> Iterator[str]:
    """What cannot be set against the baseline. It fails a gate, but is no sign that anything changed."""
    if found.routes:
        return
    scores, name = found.scores, _name(found)
    if scores.mean_shift_interval is None:
        why = tr(found.veto) if found.veto else tr("they share too few scores")
        yield tr("{name} cannot be set against its baseline: {why}.", name=name, why=why)
    elif scores.difference_interval is None and found.a.swing is not None:
        yield tr("{name} has no swing to set against its baseline's: that needs two or more repeats.", name=name)


def regressions(found: RunComparison) -> Iterator[str]:
    """How B is worse than the baseline A."""
    scores, name = found.scores, _name(found)
    if found.routes:
        if found.routes.better == "a":
            share = percent(-(found.routes.difference or 0))
            yield tr("{name} is right less often than its baseline, by {share}.", name=name, share=share)
        return
    if scores.mean_shift is None or scores.mean_shift_interval is None:
        return
    if scores.difference_interval and scores.difference_interval.low > 0:
        now, before = figure(scores.swing_b), figure(scores.swing_a)
        yield tr("{name} swings more than its baseline: {now}, against {before}.", name=name, now=now, before=before)
    elif scores.difference_interval and found.veto:
        yield tr("{name} swings less than its baseline, but hardly tells cases apart.", name=name)
    if scores.higher != "undecided" and abs(scores.mean_shift) >= LEAST_SHIFT * (scores.swing_a or 0):
        gap = figure(abs(scores.mean_shift))
        if scores.higher == "b":
            yield tr("{name} has shifted: it scores {gap} higher than its baseline.", name=name, gap=gap)
        else:
            yield tr("{name} has shifted: it scores {gap} lower than its baseline.", name=name, gap=gap)
    for measure, rightness in _RIGHTNESS.items():
        first, latest = (side[measure] for side in found.sides.values())
        a, b = map(rightness, found.shared.values())
        if first is not None and latest is not None and latest < first and stats.compare(a, b).higher == "a":
            yield tr(
                "{name} agrees less with people than its baseline: {measure} {now:.2f}, against {before:.2f}.",
                name=name,
                measure=title(measure).lower(),
                now=latest,
                before=first,
            )


def _name(found: RunComparison) -> str:
    return tr("Run {id} ({version})", id=found.b.run.id, version=found.b.run.version_name)


def _verdicts_matched(report: RunReport) -> Scores:
    people = report.people_passed
    labelled = (case for case in report.cases if case.name in people)
    return {str(n): [float(said == people[case.name]) for said in case.verdicts] for n, case in enumerate(labelled)}


def _ranks_matched(report: RunReport) -> Scores:
    """By rank, since people may have scored on another scale."""
    cases = [case for case in report.cases if case.people.scores]
    judge, people = ranks([case.mean or 0 for case in cases]), ranks([case.people.score or 0 for case in cases])
    return {str(n): [-abs(own - theirs)] for n, (own, theirs) in enumerate(zip(judge, people, strict=True))}


_RIGHTNESS: dict[str, Callable[[RunReport], Scores]] = {
    "agreement": _verdicts_matched,
    "spearman": _ranks_matched,
}
"""For each measure of agreement, how right each case is, so that two runs can be paired."""
