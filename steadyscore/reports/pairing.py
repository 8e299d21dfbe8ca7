"""Which case of one run is which case of another."""

from collections import Counter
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
    by: PairBy

    @cached_property
    def scored(self) -> list[Pair]:
        return [pair for pair in self.pairs if all(case.scores for case in pair)]

    @cached_property
    def shared(self) -> dict[str, RunReport]:
        """Each run as if it held only the cases that both have scored, with the labels that either was given."""
        people = [a.people if a.people.judged else b.people for a, b in self.scored]
        sides = {"a": [a for a, _ in self.scored], "b": [b for _, b in self.scored]}
        return {
            side: replace(
                report, cases=[replace(case, people=said) for case, said in zip(sides[side], people, strict=True)]
            )
            for side, report in (("a", self.a), ("b", self.b))
        }

    @cached_property
    def common(self) -> list[list[str]]:
        """For each pair, the variants that both have scored. Outputs that were made anew are not the same in both."""
        return [
            [
                name
                for name, own in a.variants.items()
                if own.scores and name in b.variants and b.variants[name].scores and OUTPUT not in levels(name)
            ]
            for a, b in self.pairs
        ]

    @cached_property
    def varied(self) -> list[str]:
        """The sources that both runs varied."""
        names = (name for names in self.common if len(names) > 1 for name in names)
        return list(dict.fromkeys(source for name in dict.fromkeys(names) for source in levels(name)))

    @cached_property
    def pooled(self) -> "Pairing":
        """With the total over the common variants as each case's swing."""
        pairs = [(a.pooled(names), b.pooled(names)) for (a, b), names in zip(self.pairs, self.common, strict=True)]
        return replace(self, pairs=pairs)

    @property
    def texts_differ(self) -> int:
        return sum(bool(a.content and b.content and a.content != b.content) for a, b in self.pairs)

    @property
    def certain(self) -> bool:
        """Whether more than their names says that paired cases are the same."""
        return _one_file(self.a, self.b) or all(a.content and a.content == b.content for a, b in self.pairs)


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
