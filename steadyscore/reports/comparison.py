"""Comparing two runs, and finding the runs that one can be compared with."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from steadyscore.base.records import Purpose, Run
from steadyscore.judges.changes import Change, changes
from steadyscore.reports.case import CaseReport
from steadyscore.reports.compared import RouterComparison, RunComparison, WriterComparison
from steadyscore.reports.doubts import cooled, hollow, unlike
from steadyscore.reports.listing import REPEATED, answered_by
from steadyscore.reports.pairing import Pair, PairBy, Pairing, pair
from steadyscore.reports.run import RunReport
from steadyscore.reports.run import report as report_on
from steadyscore.stats import comparison as stats
from steadyscore.stats.comparison import Looks
from steadyscore.stats.intervals import ALPHA
from steadyscore.store import Store
from steadyscore.store.log import Log
from steadyscore.store.runs import ARCHIVED

LOOKS = Log("looks")
"""The events that tie together two runs which were compared as they grew."""


def compare(a: RunReport, b: RunReport, pair_by: PairBy | None = None, level: float = ALPHA) -> RunComparison:
    """Compare two runs. Cases pair by their content where there is any, unless `pair_by` says how."""
    paired = pair(a, b, pair_by)
    changed = changes(a.version, b.version) if a.version and b.version else _imported_changes(a, b)
    before, after = (answered_by(report.run, report.version) for report in (a, b))
    listed = any(change.what == "settings.default.model" for change in changed)
    if a.run.model != b.run.model and before != after and not listed:
        changed.append(Change("model", before, after))
    repeats = _compared(paired.pairs, level)
    scores = _totals_compared(paired, level) if paired.varied else repeats
    doubts = list(unlike(paired, chosen=pair_by == "name"))
    if any(doubt.veto for doubt in doubts):
        scores = scores.without_differences()
    elif all(report.judge or not report.version for report in (a, b)):
        doubts += hollow(paired, scores, repeats, cooled(changed))
        if any(doubt.veto for doubt in doubts):
            scores = replace(scores, steadier="undecided")
    pairs = sorted(paired.pairs, key=lambda both: -max(case.total_swing or 0 for case in both))
    routed = [both for both in pairs if a.run.pipeline == b.run.pipeline == "router" and all(map(_routed, both))]
    kind = RouterComparison if routed else WriterComparison if a.run.pipeline.startswith("writer") else RunComparison
    return kind(a, b, pairs, paired.paired_by, scores, changed, doubts, routed)


def _routed(case: CaseReport) -> bool:
    return any(dot.passed is not None or (dot.failed and case.people.values("route")) for dot in case.trials)


def _imported_changes(a: RunReport, b: RunReport) -> list[Change]:
    """Runs of one file are named after the columns that tell them apart, which may be the temperature alone."""
    before, after = (set(report.run.version_name.split(" / ")) for report in (a, b))
    differing = [*(before - after), *(after - before)]
    if len(differing) != 2 or not all(part.lower().startswith("temperature ") for part in differing):
        return []
    return [Change("settings.default.temperature", *(part.split()[-1] for part in differing))]


def _tested(scores: Iterable[Sequence[list[float]]], level: float) -> stats.Comparison:
    both = {str(n): sides for n, sides in enumerate(scores)}
    return stats.compare({n: a for n, (a, _) in both.items()}, {n: b for n, (_, b) in both.items()}, level)


def _totals_compared(paired: Pairing, level: float) -> stats.Comparison:
    """Compare the total swings.

    The test takes one trial of each variant. Its repeats may be copies of that, and would pass for more evidence.
    """
    every = [[case.scores for case in both] for both in paired.pooled]
    firsts = [
        [[case.variants[name].scores[0] for name in names] or case.scores[:1] for case in both]
        for both, names in zip(paired.pairs, paired.common, strict=True)
    ]
    tested = _tested(firsts, level)
    whole = tested if firsts == every else _tested(every, level)
    interval = tested.difference_interval and tested.difference_interval.including(whole.difference or 0)
    steadier = tested.steadier if interval and 0 not in interval else "undecided"
    found = replace(whole, steadier=steadier, difference_interval=interval, p_value=tested.p_value)
    return replace(found, more_repeats=None, more_cases=tested.more_cases)


def _compared(pairs: Sequence[Pair], level: float) -> stats.Comparison:
    """The means are set against each other case by case, and the swings variant by variant."""
    whole = _tested(((a.scores, b.scores) for a, b in pairs), level)
    if all(len(case.variants) == 1 for both in pairs for case in both):
        return whole
    repeated = (
        ([own.scores for own in case.variants.values() if own.swing is not None] for case in both) for both in pairs
    )
    found = _tested((both for sides in repeated for both in zip(*sides, strict=False)), level)
    of_means = ("cases", "mean_shift", "mean_shift_interval", "higher")
    return replace(found, **{name: getattr(whole, name) for name in of_means})


def compare_stored(store: Store, a: Run, b: Run, pair_by: PairBy | None = None) -> RunComparison:
    """Compare two stored runs. Those that were looked at as they grew are held to a stricter level."""
    looks = looks_at(store, a, b)
    return compare(report_on(store, a), report_on(store, b), pair_by, looks.level if looks else ALPHA)


def looks_at(store: Store, a: Run, b: Run) -> Looks | None:
    return next((Looks(event.data["most"]) for event in LOOKS.history(store, pair_name(a, b))), None)


def pair_name(a: Run, b: Run) -> str:
    return " ".join(sorted((a.id, b.id)))


def counterparts(store: Store, run: Run, limit: int = 50) -> list[Run]:
    """Runs that may share a case with this one: the surest first, then those of the same size, then the newest."""
    same = "id IN (SELECT run_id FROM run_cases WHERE case_id IN (SELECT case_id FROM run_cases WHERE run_id = $1))"
    source = f"""runs WHERE id != $1 AND {REPEATED} AND NOT {ARCHIVED}
        AND purpose NOT IN ('{Purpose.PROBE}', '{Purpose.CHAT}') AND (purpose != '{Purpose.STEADY}' OR purpose = $6)
        AND ({same} OR ($2 OR version_id IS NULL) AND id IN (
            SELECT run_id FROM run_cases WHERE name IN (SELECT name FROM run_cases WHERE run_id = $1)
        )) ORDER BY ({same} OR $2 AND note = $5) DESC, planned = $3 DESC, seq DESC LIMIT $4"""
    return store.select(Run, source, run.id, run.version_id is None, run.planned, limit, run.note, run.purpose)
