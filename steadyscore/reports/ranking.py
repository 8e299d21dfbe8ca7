"""Several runs, ranked by their agreement with people on the cases that all of them scored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from steadyscore.base.errors import InputError
from steadyscore.base.messages import joined, tr
from steadyscore.base.records import Json, Run
from steadyscore.base.words import UNKNOWN, all_of, counted, figure, money, percent
from steadyscore.reports.agreement import correlations, with_people
from steadyscore.reports.doubts import UNSURE_PAIRS, unlike
from steadyscore.reports.listing import models_of
from steadyscore.reports.pairing import PairBy, narrowed, pair
from steadyscore.reports.run import RunReport, per_trial, report
from steadyscore.stats.agreement import ENOUGH_LABELS
from steadyscore.stats.correlation import Correlation
from steadyscore.stats.intervals import ALPHA, Rate
from steadyscore.store import Store
from steadyscore.store.runs import notes

MOST_RANKED = 12


@dataclass(frozen=True)
class Place:
    name: str
    whole: RunReport
    shared: RunReport
    """Of the shared cases alone, with the labels that any of the runs was given."""
    rho: Correlation | None
    tied: bool | None
    """With the best. None without labels."""

    @cached_property
    def agreement(self) -> float | None:
        return with_people(self.shared).get("agreement")

    @property
    def failures(self) -> Rate:
        return Rate(self.whole.incomplete, self.whole.trials)

    @property
    def cost(self) -> float | None:
        """The cost of a trial."""
        return per_trial(self.whole)["cost"]

    @property
    def seconds(self) -> float | None:
        """The seconds that the model takes for a trial."""
        return per_trial(self.whole)["model_seconds"]

    def document(self) -> Json:
        return {
            "id": self.whole.run.id,
            "name": self.name,
            "version": self.whole.run.version_name,
            "model": self.whole.run.model,
            "spearman": self.rho and self.rho.value,
            "spearman_interval": self.rho and [self.rho.interval.low, self.rho.interval.high],
            "agreement": self.agreement,
            "swing": self.shared.swing,
            "total_swing": self.shared.total_swing,
            "incomplete": self.failures.count,
            "cost": self.whole.usage.cost,
            "cost_per_trial": self.cost,
            "seconds_per_trial": self.seconds,
            "tied_with_best": self.tied,
        }


@dataclass(frozen=True)
class Ranking:
    places: list[Place]
    """Best first, or as they were given if the labels are too few."""
    labels: int

    @property
    def useful(self) -> bool:
        """Whether even the best is shown to agree with people at all."""
        return bool((rho := self.places[0].rho) and rho.interval.low > 0)

    @property
    def cheapest(self) -> Place | None:
        """The cheapest of those that are as good as the best. None unless every one of them has a price."""
        tied = [place for place in self.places if place.tied]
        if not self.useful or any(place.cost is None for place in tied):
            return None
        return min(tied, key=lambda place: place.cost or 0)

    @property
    def headline(self) -> str:
        return self.places[0].shared.told(self._verdict())

    def _verdict(self) -> str:
        best, cases = self.places[0], counted(self.labels, "labelled case")
        if best.rho is None:
            return tr(
                "No ranking: these runs share {cases}, and it takes {fewest} that people did not all score alike. "
                "A steady judge can be wrong, so label some first.",
                cases=cases,
                fewest=ENOUGH_LABELS,
            )
        if not self.useful:
            return tr("None of these judges is shown to agree with people, on {cases}.", cases=cases)
        said = {"name": best.name, "rho": best.rho.value, "cases": cases}
        lead = tr("{name} agrees best with people: Spearman {rho:.2f} on {cases}.", **said)
        if not (tied := [place.name for place in self.places[1:] if place.tied]):
            return joined([lead, tr("The others are behind by more than chance.")])
        price = tr("Not all their costs are known, so the cheapest cannot be named.")
        if cheapest := self.cheapest:
            said = {"name": cheapest.name, "cost": money(1000 * (cheapest.cost or 0))}
            price = tr("The cheapest of them is {name}, at {cost} for 1,000 gradings.", **said)
        return joined([lead, tr("These labels cannot tell it from {names}.", names=all_of(tied)), price])

    @property
    def table(self) -> tuple[list[str], list[list[str]]]:
        """The header and the rows, in words."""
        rho = self.places[0].shared.told(tr("Spearman with people"))
        header = [tr("Run"), rho, tr("Agreement"), tr("Swing"), tr("Failures"), tr("Cost per 1,000")]
        return [*header, tr("Seconds each"), ""], [self._row(place) for place in self.places]

    def _row(self, place: Place) -> list[str]:
        rho, standing = tr(UNKNOWN), ""
        if place.rho:
            rho = tr("{rho:.2f} ({low:.2f} to {high:.2f})", rho=place.rho.value, **vars(place.rho.interval))
            if place is self.places[0]:
                standing = tr("Best")
            elif place.tied:
                standing = tr("Tied with the best")
        return [
            *(place.name, rho, percent(place.agreement), figure(place.shared.total_swing)),
            *(f"{place.failures.value or 0:.1%}", money(place.cost and 1000 * place.cost), figure(place.seconds)),
            standing,
        ]

    def document(self) -> Json:
        cheapest = self.cheapest.whole.run.id if self.cheapest else None
        runs = [place.document() for place in self.places]
        return {"runs": runs, "labels": self.labels, "cheapest": cheapest, "headline": self.headline}


def rank(named: Sequence[tuple[str, RunReport]], pair_by: PairBy | None = None) -> Ranking:
    if not 2 <= len(named) <= MOST_RANKED:
        raise InputError(tr("A ranking takes 2 to {limit} runs.", limit=MOST_RANKED))
    shared = _on_shared_cases(named, pair_by)
    labels, rhos = correlations(shared)
    places = [Place(name, whole, own, None, None) for (name, whole), own in zip(named, shared, strict=True)]
    if rhos:
        ordered = sorted(zip(places, rhos, strict=True), key=lambda both: -both[1].value)
        best, level = ordered[0][1], ALPHA / (len(places) - 1)
        places = [replace(place, rho=rho, tied=not best.beats(rho, level)) for place, rho in ordered]
    return Ranking(places, labels)


def _on_shared_cases(named: Sequence[tuple[str, RunReport]], pair_by: PairBy | None) -> list[RunReport]:
    (first_name, first), partners = named[0], []
    for name, other in named[1:]:
        paired = pair(first, other, pair_by)
        if any(doubt.veto == UNSURE_PAIRS for doubt in unlike(paired, chosen=pair_by == "name")):
            names = {"first_name": first_name, "name": name}
            raise InputError(tr("{first_name} and {name} cannot be ranked: {veto}.", veto=tr(UNSURE_PAIRS), **names))
        partners.append({own.name: its for own, its in paired.pairs if own.scores and its.scores})
    shared = [case for case in first.cases if all(case.name in each for each in partners)]
    cases = sorted(shared, key=lambda case: case.name)
    if not cases:
        raise InputError(tr("No case has a score in all of these runs. Use Run again to put them on one set."))
    return narrowed([whole for _, whole in named], [[case, *(each[case.name] for each in partners)] for case in cases])


def rank_stored(store: Store, runs: Sequence[Run], pair_by: PairBy | None = None) -> Ranking:
    """Rank stored runs, each under as short a name as still tells it from the others."""
    runs = list({run.id: run for run in runs}.values())
    models, written, names = models_of(store, runs), notes(store), []
    for run in runs:
        name = run.version_name
        if len(set(models.values())) > 1 and models[run.id] not in name:
            alike = all(other.version_name == name for other in runs)
            name = (models[run.id] or name) if alike else tr("{version} on {model}", version=name, model=models[run.id])
        names.append(written[run.id].name or name)
    apart = [
        f"{name} ({run.id[-4:]})" if names.count(name) > 1 else name for name, run in zip(names, runs, strict=True)
    ]
    return rank([(name, report(store, run)) for name, run in zip(apart, runs, strict=True)], pair_by)
