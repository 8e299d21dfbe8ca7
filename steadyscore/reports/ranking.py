"""Several runs, ranked by their swing on the cases that all of them have."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.words import counted, figure
from steadyscore.reports.comparison import RunComparison, compare, per_trial
from steadyscore.reports.doubts import unlike
from steadyscore.reports.pairing import pair
from steadyscore.reports.run import RunReport
from steadyscore.stats.intervals import ALPHA

MOST_RANKED = 12


@dataclass(frozen=True)
class Place:
    name: str
    report: RunReport
    """Of the shared cases alone, which stand in the same order in every place."""
    cost: float | None
    """Of a trial."""
    against_first: RunComparison | None = None
    objection: str = ""
    """Why its low swing does not count."""

    @property
    def standing(self) -> str:
        if self.objection or not self.against_first:
            return self.objection or tr("Swings least.")
        return (
            tr("Swings more.") if self.against_first.scores.steadier == "a" else tr("Too close to the first to tell.")
        )


@dataclass(frozen=True)
class Ranking:
    places: list[Place]

    @property
    def headline(self) -> str:
        first, *others = self.places
        cases, swing = counted(len(first.report.cases), "shared case"), figure(first.report.swing)
        close = [it.name for it in others if it.against_first and it.against_first.scores.steadier != "a"]
        if close:
            return tr(
                "{name} leads with a swing of {swing} on {cases}, but {names} may be as steady.",
                name=first.name,
                swing=swing,
                cases=cases,
                names=", ".join(close),
            )
        return tr("{name} ranks first: it swings by {swing} on {cases}.", name=first.name, swing=swing, cases=cases)


def rank(named: Sequence[tuple[str, RunReport]]) -> Ranking:
    """A run that is steady only because it scores everything alike goes last."""
    if not 2 <= len(named) <= MOST_RANKED:
        raise InputError(tr("A ranking takes 2 to {limit} runs.", limit=MOST_RANKED))
    places = sorted(_on_shared_cases(named), key=lambda it: it.report.swing or 0)
    # The leader is picked from all pairs, so each comparison gets its share of the error.
    level = ALPHA / (len(places) * (len(places) - 1) / 2)
    hollow: list[Place] = []
    while len(places) > 1:
        leader = places[0].report
        if not any(compare(leader, it.report).veto for it in places[1:]):
            others = (replace(it, against_first=compare(leader, it.report, level=level)) for it in places[1:])
            return Ranking([places[0], *others, *hollow])
        hollow.append(replace(places.pop(0), objection=tr("Swings little, but hardly tells cases apart.")))
    return Ranking([*places, *hollow])


def _on_shared_cases(named: Sequence[tuple[str, RunReport]]) -> list[Place]:
    (first_name, first), partners = named[0], []
    for name, report in named[1:]:
        paired = pair(first, report)
        if veto := next((it.veto for it in unlike(paired, chosen=False) if it.veto), None):
            raise InputError(
                tr("{first_name} and {name} cannot be ranked: {veto}.", first_name=first_name, name=name, veto=tr(veto))
            )
        partners.append({own.name: other for own, other in paired.scored if None not in (own.swing, other.swing)})
    shared = [case for case in first.worst_first if all(case.name in it for it in partners)]
    if not shared:
        raise InputError(
            tr("No case has two or more scores in all of these runs. Use Run again to put them on one set.")
        )
    cases = [shared, *([it[case.name] for case in shared] for it in partners)]
    both = zip(named, cases, strict=True)
    return [Place(name, replace(report, cases=own), per_trial(report)["cost"]) for (name, report), own in both]
