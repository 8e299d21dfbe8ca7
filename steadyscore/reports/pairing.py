"""Which case of one run is which case of another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.sources import OUTPUT, levels
from steadyscore.reports.case import CaseReport
from steadyscore.reports.run import RunReport

PairBy = Literal["content", "name"]
Pair = tuple[CaseReport, CaseReport]


@dataclass(frozen=True)
class Pairing:
    a: RunReport
    b: RunReport
    pairs: list[Pair]
    paired_by: PairBy

    @property
    def names(self) -> dict[str, str]:
        runs = {"A": self.a.run, "B": self.b.run}
        called = {side: run.version_name for side, run in runs.items()}
        if called["A"] == called["B"]:
            by_model = self.a.run.model != self.b.run.model
            called = {side: f"{called[side]}, {run.model if by_model else run.id[-4:]}" for side, run in runs.items()}
        return {side.lower(): side if name == side else f"{side} ({name})" for side, name in called.items()}

    @cached_property
    def shared(self) -> dict[str, RunReport]:
        """Each run as if it held only the cases that both have scored. If both were varied, its swing is the total."""
        scored = [(a, b) for a, b in (self.pooled if self.varied else self.pairs) if a.scores and b.scores]
        return dict(zip("ab", narrowed([self.a, self.b], scored), strict=True))

    @cached_property
    def common(self) -> list[list[str]]:
        """For each pair, the variants that both have scored. Outputs that were made anew are not the same in both."""
        scored = ([[name for name, own in case.variants.items() if own.scores] for case in pair] for pair in self.pairs)
        return [[name for name in a if name in b and OUTPUT not in levels(name)] for a, b in scored]

    @cached_property
    def varied(self) -> list[str]:
        """The sources that both runs varied."""
        names = (name for names in self.common if len(names) > 1 for name in names)
        return list(dict.fromkeys(source for name in dict.fromkeys(names) for source in levels(name)))

    @cached_property
    def pooled(self) -> list[Pair]:
        """With the total over the common variants as each case's swing."""
        return [(a.pooled(names), b.pooled(names)) for (a, b), names in zip(self.pairs, self.common, strict=True)]

    @property
    def texts_differ(self) -> int:
        return sum(bool(a.content and b.content and a.content != b.content) for a, b in self.pairs)

    @property
    def certain(self) -> bool:
        """Whether more than their names says that paired cases are the same."""
        return _one_file(self.a, self.b) or all(a.content and a.content == b.content for a, b in self.pairs)


def narrowed(reports: Sequence[RunReport], rows: Sequence[Sequence[CaseReport]]) -> list[RunReport]:
    """Each run with these cases alone, and the labels and draws that any was given. A row is one case in every run."""
    said = [next((case.people for case in row if case.people.judged), row[0].people) for row in rows]
    drawn, found = next((side for side, report in enumerate(reports) if report.draws), 0), []
    for side, report in enumerate(reports):
        own = {row[drawn].case_id: row[side].case_id for row in rows}
        draws = [{own[each]: chance for each, chance in draw.items() if each in own} for draw in reports[drawn].draws]
        both = ((row[side], people) for row, people in zip(rows, said, strict=True))
        cases = [case if case.people is people else replace(case, people=people) for case, people in both]
        found.append(replace(report, cases=cases, draws=draws))
    return found


def _one_file(a: RunReport, b: RunReport) -> bool:
    """Whether they are versions from one imported file, within which a name means one case."""
    if a.origin.file or b.origin.file:
        return a.origin.file == b.origin.file
    # The first release kept only the file's name.
    apart = a.run.version_name != b.run.version_name or a.run.id == b.run.id
    return not a.version and not b.version and a.run.note == b.run.note and apart


def pair(a: RunReport, b: RunReport, by: PairBy | None = None) -> Pairing:
    """Pair two runs' cases by content. An imported run may have no texts, and so falls back on names."""
    ways: list[PairBy] = ["content"] if a.version and b.version else ["content", "name"]
    if by:
        ways = [by]
    elif _one_file(a, b):
        ways = ways[-1:]
    for way in ways:
        first, second = _keyed(a, way), _keyed(b, way)
        if pairs := [(first[key], second[key]) for key in sorted(first) if key in second]:
            return Pairing(a, b, pairs, way)
    none = {
        "content": tr("These runs have no case with the same texts in common."),
        "name": tr("These runs have no case of the same name in common."),
        None: tr("These runs have no case in common."),
    }
    raise InputError(" ".join([none[by], tr("Run both versions on the same cases.")]))


def _keyed(report: RunReport, by: PairBy) -> dict[str, CaseReport]:
    """A run's cases by what pairs them. One that it holds twice pairs first with first, and second with second."""
    seen: Counter[str] = Counter()
    keyed = {}
    for case in report.cases:
        if key := case.name if by == "name" else case.content:
            seen[key] += 1
            keyed[f"{key} {seen[key]}"] = case
    return keyed
