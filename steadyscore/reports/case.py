"""One case of a run, with its trials."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean

from steadyscore.base.messages import tr
from steadyscore.base.sources import variant_name
from steadyscore.base.words import figure
from steadyscore.reports.people import Opinion, is_unsure
from steadyscore.stats import swing as stats
from steadyscore.stats.weighing import weighing


@dataclass(frozen=True)
class Dot:
    """A trial without its output."""

    id: str
    repeat: int
    complete: bool
    score: float | None
    passed: bool | None
    unsure: bool
    components: dict[str, float]
    failed: bool
    """Whether any stage failed. A trial whose feedback alone failed is still complete."""
    parts: dict[str, float] = field(default_factory=dict)
    """The criteria as a team's own judge or file gave them, each on its own scale."""
    variant: str = ""
    raw: float | None = None
    """The score before calibration, if there was one."""


@dataclass(frozen=True)
class CaseReport:
    name: str
    case_id: str
    trials: list[Dot]
    people: Opinion
    content: str | None = None
    """Equal for equal texts, in whichever run. None when a file gave the case's name alone."""

    @cached_property
    def scored(self) -> list[Dot]:
        return [dot for dot in self.trials if dot.complete and dot.score is not None]

    @cached_property
    def scores(self) -> list[float]:
        return [dot.score for dot in self.scored if dot.score is not None]

    @cached_property
    def mean(self) -> float | None:
        return fmean(self.scores) if self.scores else None

    @cached_property
    def variants(self) -> dict[str, "CaseReport"]:
        """The case as each variant showed it. Only the trials within one of these are each other's repeats."""
        found: dict[str, list[Dot]] = {}
        for dot in self.trials:
            found.setdefault(dot.variant, []).append(dot)
        if len(found) < 2:
            return {next(iter(found), ""): self}
        return {name: replace(self, name=variant_name(self.name, name), trials=dots) for name, dots in found.items()}

    def pooled(self, variants: Collection[str] | None = None) -> "CaseReport":
        """The case as if its trials, or those of these variants, were all each other's repeats."""
        dots = (dot for dot in self.trials if variants is None or dot.variant in variants)
        return replace(self, trials=[replace(dot, variant="") for dot in dots])

    @cached_property
    def total_swing(self) -> float | None:
        return stats.swing({self.name: self.scores})

    @cached_property
    def swing(self) -> float | None:
        return stats.swing({name: variant.scores for name, variant in self.variants.items()})

    @property
    def incomplete(self) -> int:
        return sum(not dot.complete for dot in self.trials)

    @property
    def verdicts(self) -> list[bool]:
        return [dot.passed for dot in self.trials if dot.complete and dot.passed is not None]

    @property
    def unsure(self) -> bool:
        return is_unsure(self.verdicts, sum(dot.unsure for dot in self.trials))

    @property
    def flips(self) -> bool:
        return any(len(set(variant.verdicts)) > 1 for variant in self.variants.values())

    @property
    def components(self) -> dict[str, float]:
        """The mean points of each component."""
        names = dict.fromkeys(name for dot in self.scored for name in dot.components)
        return {name: fmean(dot.components.get(name, 0.0) for dot in self.scored) for name in names}

    @property
    def extremes(self) -> tuple[Dot, Dot]:
        """The lowest and highest trial of a case that has a score, among the repeats that swing most."""
        widest = max(self.variants.values(), key=lambda variant: variant.swing or 0) if self.swing else self
        ordered = sorted(widest.scored, key=lambda dot: dot.score or 0)
        return ordered[0], ordered[-1]


def weighed(cases: dict[str, list[Dot]]) -> dict[str, list[Dot]]:
    """Parts become components if one rule makes every score of them. A single trial may add up by chance."""
    given = [(dot, dot.score) for dots in cases.values() for dot in dots if dot.parts and dot.score is not None]
    if all(dot.components for dot, _ in given):
        return cases
    rule = weighing([(score, dot.parts) for dot, score in given])
    new = {dot.id: replace(dot, components=rule.components(score, dot.parts) if rule else {}) for dot, score in given}
    return {name: [new.get(dot.id, dot) for dot in dots] for name, dots in cases.items()}


def extent(values: Collection[float]) -> str:
    return tr("{low} to {high}", low=figure(min(values)), high=figure(max(values)))


def score_range(case: CaseReport) -> str:
    if not case.scores:
        return tr("nothing")
    return extent(case.scores) if len(set(case.scores)) > 1 else figure(case.scores[0])


def expectation(case: CaseReport) -> str:
    if band := case.people.band:
        return extent([band.low, band.high])
    return "" if case.people.score is None else figure(case.people.score)
