"""Two runs side by side."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from dashboard.core.changes import Change, changes
from dashboard.core.errors import InputError
from dashboard.core.purposes import Purpose
from dashboard.core.records import Run
from dashboard.core.stats import comparison as stats
from dashboard.core.words import counted, figure, money, percent, title
from dashboard.reports import routing
from dashboard.reports.finding import Finding
from dashboard.reports.listing import REPEATED
from dashboard.reports.run import CaseReport, RunReport
from dashboard.store import Store

TOPIC = "comparison"


@dataclass(frozen=True)
class RunComparison:
    a: RunReport
    b: RunReport
    pairs: list[tuple[CaseReport, CaseReport]]
    """The cases that both runs have, worst swing first."""
    scores: stats.Comparison
    changes: list[Change]

    @property
    def names(self) -> dict[str, str]:
        return {"a": f"A ({self.a.run.version_name})", "b": f"B ({self.b.run.version_name})"}

    @cached_property
    def routed(self) -> list[tuple[CaseReport, CaseReport]]:
        """For two routers, the labelled messages that both have tried."""
        routers = self.a.run.pipeline == self.b.run.pipeline == routing.PIPELINE
        return [pair for pair in self.pairs if routers and all(map(_tried, pair))]

    @cached_property
    def routes(self) -> stats.RateComparison | None:
        """By which run is right more often on each message. With one repeat, that is McNemar's test."""
        shares = [(right_share(a), right_share(b)) for a, b in self.routed]
        return stats.paired_rates([a > b for a, b in shares], [b > a for a, b in shares]) if shares else None

    @property
    def _accuracies(self) -> list[str]:
        return [percent(sum(map(right_share, side)) / len(side)) for side in zip(*self.routed, strict=True)]

    @property
    def headline(self) -> str:
        if routes := self.routes:
            a, b = self._accuracies
            both = f"on {counted(len(self.routed), 'message')}, A is right {a} of the time and B {b}"
            if routes.better != "undecided":
                return f"{self.names[routes.better]} is more accurate: {both}."
            if routes.only_a or routes.only_b:
                return f"Undecided: {both}, which could be chance. More labelled messages would tell."
            return f"No difference: {both}, with the same misses."
        found = self.scores
        if self.a.run.pipeline.startswith("writer") and self.a.all_scores and self.b.all_scores:
            doubt = " The cases are too few, or too mixed, to rank them." if found.higher == "undecided" else ""
            kept = f"{figure(self.a.mean)}% of the source's facts, and {self.names['b']} {figure(self.b.mean)}%"
            return f"{self.names['a']} keeps {kept}.{doubt}"
        if found.swing_a is None or found.swing_b is None:
            return "Undecided: telling which run is steadier needs two or more scores of a case in both."
        if found.steadier != "undecided":
            low, high = sorted((found.swing_a, found.swing_b))
            return f"{self.names[found.steadier]} is steadier: it swings by {figure(low)}, against {figure(high)}."
        if not found.swing_a and not found.swing_b:
            return "Neither run swings."
        more = [
            f"{count:,} more {what}"
            for count, what in ((found.more_repeats, "repeats of each case"), (found.more_cases, "cases"))
            if count
        ]
        advice = (
            f"About {' or '.join(more)} would decide." if more else "No realistic number of repeats would part them."
        )
        return f"Undecided: swings of {figure(found.swing_a)} and {figure(found.swing_b)} could be chance. {advice}"

    @property
    def table(self) -> list[tuple[str, str, str]]:
        """Each measure in words, for A and for B."""
        first, second = per_trial(self.a), per_trial(self.b)
        rows = [("Mean", figure(self.a.mean), figure(self.b.mean))]
        rows.append(("Swing on shared cases", figure(self.scores.swing_a), figure(self.scores.swing_b)))
        if self.routes:
            rows = [("Route accuracy on shared messages", self._accuracies[0], self._accuracies[1])]
        rows.append(("Incomplete trials", f"{self.a.incomplete:,}", f"{self.b.incomplete:,}"))
        for name in first | second:
            shown = money if name == "cost" else figure
            if first.get(name) is not None or second.get(name) is not None or name == "cost":
                rows.append((f"{title(name)} per trial", shown(first.get(name)), shown(second.get(name))))
        return rows

    @property
    def findings(self) -> list[Finding]:
        found, notes = self.scores, []
        if len(self.changes) > 1:
            text = f"{len(self.changes)} things changed between the runs, so no single one can be given the credit."
            notes.append(Finding(TOPIC, text, "warning"))
        for side, report in (("a", self.a), ("b", self.b)):
            if lacking := report.incomplete + report.pending:
                text = f"{self.names[side]} lacks a score for {lacking:,} of {counted(report.run.planned, 'trial')}."
                notes.append(Finding(TOPIC, text, "warning"))
        if routes := self.routes:
            text = f"A does better on {counted(routes.only_a, 'message')}, and B on {routes.only_b:,}."
            notes.append(Finding(TOPIC, text))
        elif found.mean_shift is not None:
            way = "higher" if found.mean_shift > 0 else "lower"
            shift = f"{figure(abs(found.mean_shift))} {way} than" if found.mean_shift else "the same as"
            doubt = ", which could be chance" if found.higher == "undecided" and found.mean_shift else ""
            text = f"Over {counted(found.cases, 'shared case')}, B scores {shift} A on average{doubt}."
            notes.append(Finding(TOPIC, text))
        return notes


def right_share(case: CaseReport) -> float:
    """Of a message's repeats. One with no readable route is not right."""
    return sum(bool(dot.passed) for dot in case.trials) / len(case.trials)


def _tried(case: CaseReport) -> bool:
    return any(dot.passed is not None or (dot.failed and case.people.values("route")) for dot in case.trials)


def compare(a: RunReport, b: RunReport) -> RunComparison:
    """Cases pair by their content. An imported run has no texts, so it pairs by case name."""
    by_name = a.version is None or b.version is None
    first, second = _keyed(a, by_name), _keyed(b, by_name)
    pairs = [(first[key], second[key]) for key in first if key in second]
    if not pairs:
        raise InputError("These runs have no case in common. Run both versions on the same cases.")
    changed = changes(a.version, b.version) if a.version and b.version else []
    if a.run.model != b.run.model:
        changed.append(Change("model", a.run.model, b.run.model))
    scores = stats.compare(*({key: case.scores for key, case in side.items()} for side in (first, second)))
    pairs.sort(key=lambda pair: -max(case.swing or 0 for case in pair))
    return RunComparison(a, b, pairs, scores, changed)


def _keyed(report: RunReport, by_name: bool) -> dict[str, CaseReport]:
    """A case that a run holds twice pairs first with first, and second with second."""
    seen: Counter[str] = Counter()
    keyed = {}
    for case in report.cases:
        key = case.name if by_name else case.case_id
        seen[key] += 1
        keyed[f"{key} {seen[key]}"] = case
    return keyed


def counterparts(store: Store, run: Run, limit: int = 50) -> list[Run]:
    """Runs that share a case with this one: those of the same size first, and then the newest."""
    source = f"""runs WHERE id != $1 AND purpose NOT IN ('{Purpose.PROBE}', '{Purpose.CHAT}') AND {REPEATED}
        AND id IN (
            SELECT run_id FROM run_cases WHERE case_id IN (SELECT case_id FROM run_cases WHERE run_id = $1)
            UNION ALL
            SELECT run_id FROM run_cases WHERE name IN (SELECT name FROM run_cases WHERE run_id = $1)
                AND ($2 OR run_id IN (SELECT id FROM runs WHERE version_id IS NULL))
        ) ORDER BY planned = $3 DESC, seq DESC LIMIT $4"""
    return store.select(Run, source, run.id, run.version_id is None, run.planned, limit)


def per_trial(report: RunReport) -> dict[str, float | None]:
    """What a trial of this run takes on average, and the pipeline's own measures."""
    usage = report.usage
    totals = {
        "calls": usage.calls or None,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "model_seconds": usage.seconds,
        "cost": usage.cost,
    }
    each = {
        name: None if total is None or not report.trials else total / report.trials for name, total in totals.items()
    }
    return {**report.measures, **each}
