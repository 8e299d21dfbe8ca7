"""A run's swing, split by what was varied."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from steadyscore.base.finding import Finding
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import ROUNDING, Json
from steadyscore.base.sources import OUTPUT, REPEAT, Source, levels
from steadyscore.base.words import all_of, counted, excerpt, figure, title
from steadyscore.reports.case import CaseReport, Dot
from steadyscore.reports.findings import of_cases
from steadyscore.reports.grades import unheard
from steadyscore.reports.run import RunReport, largest_first
from steadyscore.runs.varying import Variants
from steadyscore.stats.intervals import Interval, Rate
from steadyscore.stats.swing import Spread, spread
from steadyscore.stats.weighing import BASE

TOPIC = "sources"


@dataclass(frozen=True)
class Swing:
    """How far scores move with one source."""

    report: RunReport
    source: str
    cases: Sequence[tuple[str, dict[str, CaseReport]]]
    """A case's name, and those of its variants that differ in this source alone. For repeats, each is one trial."""
    spread: Spread

    @property
    def value(self) -> float:
        return self.spread.value

    @property
    def interval(self) -> Interval | None:
        return self.report.swing_interval if self.source == REPEAT else self.spread.interval(self.report.widest)

    @property
    def includes_repeats(self) -> bool:
        return self.source != REPEAT and self.spread.noise is None

    @cached_property
    def criteria(self) -> dict[str, float]:
        """Each one's own swing by this source, largest first: in points where they make up the score."""
        marks = {dot.id: dot.components or dot.parts for dot in self.report.dots}

        def given(case: CaseReport, name: str) -> list[float]:
            return [marks[dot.id][name] for dot in case.scored if name in marks[dot.id]]

        found = {}
        for name in dict.fromkeys(name for own in marks.values() for name in own if name not in (ROUNDING, BASE)):
            moved = spread([{level: given(own, name) for level, own in variants.items()} for _, variants in self.cases])
            found[name] = moved.value if moved else None
        return largest_first(found)

    @cached_property
    def flips(self) -> Rate:
        """Of the cases with a verdict under two variants or more, those that both passed and failed."""
        flipped: dict[str, bool] = {}
        for name, variants in self.cases:
            verdicts = [verdict for verdict in map(self.report.verdict, variants.values()) if verdict is not None]
            if len(verdicts) > 1:
                flipped[name] = flipped.get(name, False) or len(set(verdicts)) > 1
        return Rate(sum(flipped.values()), len(flipped))

    @cached_property
    def widest(self) -> tuple[str, Dot, Dot]:
        """The case whose variants lie furthest apart, with the lowest trial of one and the highest of the other."""
        ordered = ((name, sorted(own.values(), key=lambda case: case.mean or 0)) for name, own in self.cases)
        name, (low, *_, high) = max(ordered, key=lambda case: (case[1][-1].mean or 0) - (case[1][0].mean or 0))
        return name, low.extremes[0], high.extremes[1]

    def document(self) -> Json:
        interval, (case, low, high) = self.interval, self.widest
        return {
            "interval": interval and [interval.low, interval.high],
            "includes_repeats": self.includes_repeats,
            "criteria": self.criteria,
            "flips": [self.flips.count, self.flips.total],
            "widest": {"case": case, "low": low.id, "high": high.id},
        }


def swings(report: RunReport) -> dict[str, Swing]:
    """The swing from each source that the run can tell of, largest first.

    Outputs that were made anew are not the judge's doing.
    """
    groups: dict[str, dict[object, tuple[str, dict[str, CaseReport]]]] = defaultdict(dict)
    for case in report.cases:
        named = [(levels(name), own) for name, own in case.variants.items() if own.scores]
        for source in dict.fromkeys(source for parts, _ in named for source in parts if source != OUTPUT):
            for parts, own in named:
                rest = frozenset(part for part in parts.items() if part[0] != source)
                groups[source].setdefault((case.name, rest), (case.name, {}))[1][parts.get(source, "")] = own
        for _, own in named:
            trials = {str(dot.repeat): CaseReport(own.name, own.case_id, [dot], own.people) for dot in own.scored}
            groups[REPEAT][own.name] = case.name, trials
    found = []
    for source, grouped in groups.items():
        cases = [(name, variants) for name, variants in grouped.values() if len(variants) > 1]
        if moved := spread([{level: own.scores for level, own in variants.items()} for _, variants in cases]):
            found.append(Swing(report, source, cases, moved))
    return {swing.source: swing for swing in sorted(found, key=lambda swing: -swing.value)}


def headline(found: dict[str, Swing]) -> str:
    largest, *others = found.values()
    if not largest.value:
        return tr("Scores do not swing under what was varied: {sources}.", sources=all_of(map(tr_name, found)))
    words = tr_later("Scores swing by {swing} with {source}, the only source that was measured.")
    if others:
        words = tr_later("The largest source of swing is {source}: it moves scores by {swing}.")
    sentences = [tr(words, source=tr_name(largest.source), swing=figure(largest.value))]
    if largest.includes_repeats:
        sentences.append(tr("No variant was repeated, so that includes the swing between repeats."))
    if len(largest.criteria) > 1:
        sentences.append(tr("It moves {criterion} most.", criterion=title(next(iter(largest.criteria)))))
    if others:
        each = ", ".join(f"{tr_name(swing.source)} {figure(swing.value)}" for swing in others)
        sentences.append(tr("The others: {each}.", each=each))
    return " ".join(sentences)


def findings(report: RunReport, found: dict[str, Swing], variants: Variants | None) -> Iterator[Finding]:
    for swing in (swing for swing in found.values() if swing.source != REPEAT):
        case, low, high = swing.widest
        if swing.flips.count:
            words = tr_later("{number:,} of {cases} passed in one {source} and failed in another.")
            text = of_cases(words, swing.flips.count, swing.flips.total, source=tr_name(swing.source))
            yield Finding(TOPIC, text, "warning")
        if swing.value and swing.source == next(iter(found)):
            words = tr_later("“{case}” moves most with {source}: from {low} to {high}.")
            ends = {"low": figure(low.score), "high": figure(high.score)}
            yield Finding(TOPIC, tr(words, case=excerpt(case), source=tr_name(swing.source), **ends), "note", low.id)
    yield from _control(report) if Source.WORDING in found else ()
    for source in variants.turns.sources if variants and not report.pending else ():
        if source not in found:
            words = tr_later("The swing by {source} is unknown: no case has a score under two of its variants.")
            yield Finding(TOPIC, tr(words, source=tr_name(source)), "warning")
    if dropped := sum(len((each.made or {}).get("dropped", ())) for each in (variants.rewritten if variants else ())):
        words = tr_later("Rewritten texts that were dropped: {number:,}. The original was graded again in their place.")
        yield Finding(TOPIC, tr(words, number=dropped))
    if report.struck:
        yield Finding(TOPIC, tr("Left out, as struck out: {trials}.", trials=counted(report.struck, "trial")))


def _control(report: RunReport) -> Iterator[Finding]:
    deaf = unheard(report.control)
    for name, rate in report.control.items():
        words = tr_later("With its meaning reversed, {name} turned round in {number:,} of {cases}.")
        text = of_cases(words, rate.count, rate.total, name=title(name))
        if name in deaf:
            text += " " + tr("The judge hardly reads this criterion, so a small swing by wording is no merit.")
        yield Finding(TOPIC, text, "warning" if name in deaf else "note")
    if not report.control:
        yield Finding(TOPIC, tr("No control shows that the judge reads its criteria. One that does not looks steady."))
