"""A run's cases by their tags: for whom the judge scores, errs or pleases differently."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache

import numpy as np

from steadyscore.base.errors import InputError
from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr, tr_later
from steadyscore.base.records import Json
from steadyscore.base.texts import clean
from steadyscore.base.words import counted, excerpt, figure
from steadyscore.reports.agreement import SMALL_BIAS
from steadyscore.reports.labelled import Labelled, column, weighted_mean
from steadyscore.runs import case_sets, plans
from steadyscore.stats import sampling as stats
from steadyscore.stats.correlation import spearman, spearman_interval
from steadyscore.stats.intervals import ALPHA, Measured
from steadyscore.stats.monotone import Floats, Ints
from steadyscore.store import Store
from steadyscore.tables.columns import title_key

TOPIC = "slices"
WEEK = "week"
MOST_FINDINGS = 3
MOST_SHOWN = 30
_DAY = re.compile(r"(\d{4})\s*[-./년]\s*(\d\d?)\s*[-./월]\s*(\d\d?)(?!\d)")
MEASURES = {
    "mean": tr_later("Mean"),
    "bias": tr_later("Bias"),
    "swing": tr_later("Swing"),
    "satisfaction": tr_later("Satisfaction"),
}
_DIFFERENCES = {
    "bias": tr_later("The judge's bias there is {own}, against {others} elsewhere."),
    "mean": tr_later("Its mean score is {own}, against {others} elsewhere."),
    "satisfaction": tr_later("Its satisfaction is {own}, against {others} elsewhere."),
    "swing": tr_later("Its swing is {own}, against {others} elsewhere."),
}


@dataclass(frozen=True)
class Slice:
    tag: str
    value: str
    places: Ints
    """Of its cases in the report."""
    labels: int
    figures: dict[str, float | None]
    """Its bias, mean, satisfaction and swing."""
    differs_in: list[str]
    """The figures that differ from the other slices' by more than chance."""
    stands_out: bool
    """Whether the judge treats it differently, which neither ratings show nor a mean that people agree with."""

    @property
    def name(self) -> str:
        return f"{excerpt(self.tag, 30)}: {excerpt(self.value, 40)}"

    def document(self) -> Json:
        counts = {"value": self.value, "cases": len(self.places), "labels": self.labels}
        return {**counts, **self.figures, "stands_out": self.stands_out, "differs_in": self.differs_in}


@lru_cache(4096)
def _monday(day: tuple[str, ...]) -> str | None:
    try:
        found = date(*map(int, day))
        return str(found - timedelta(found.weekday()))
    except (ValueError, OverflowError):
        return None


def _week(value: str) -> str | None:
    return _monday(day.groups()) if (day := _DAY.match(value)) else None


@dataclass(frozen=True)
class Slices:
    labelled: Labelled
    stars: Mapping[str, float]
    """The mean rating that a case's results were given here, by its id."""

    @cached_property
    def measures(self) -> dict[str, Floats]:
        """A value for each case. That of the swing is its square."""
        cases = self.labelled.report.cases
        return {
            "bias": self.labelled.gaps,
            "mean": self.labelled.scores,
            "satisfaction": column(self.stars.get(case.case_id, case.people.rating) for case in cases),
            "swing": column(case.swing if len(case.trials) > 1 else None for case in cases) ** 2,
        }

    @cached_property
    def _weights(self) -> dict[str, Floats]:
        """Only the bias rests on labels, which may have been drawn with unequal chances."""
        even = {measure: 1.0 * ~np.isnan(values) for measure, values in self.measures.items()}
        return even | {"bias": self.labelled.weights(self.labelled.gaps)}

    @cached_property
    def _given(self) -> dict[str, dict[int, str]]:
        """Each tag's values, by the case's place."""
        given: dict[str, dict[int, str]] = defaultdict(dict)
        for place, case in enumerate(self.labelled.report.cases):
            for tag, value in case.people.tags.items():
                given[tag][place] = value
        return given

    @cached_property
    def dated(self) -> list[str]:
        """The tags that hold dates, and are cut into weeks, each under its Monday."""
        return [tag for tag, own in self._given.items() if 2 * sum(map(bool, map(_week, own.values()))) > len(own)]

    @cached_property
    def tags(self) -> dict[str, tuple[list[str], Ints]]:
        """Each tag's values, and for each case the number of its value, or -1."""
        found = {}
        for tag, own in self._given.items():
            if tag in self.dated:
                own = {place: week for place, value in own.items() if (week := _week(value))}
            values = sorted(set(own.values()), key=lambda value: value.zfill(20) if value.isdigit() else value)
            number, numbers = {value: n for n, value in enumerate(values)}, np.full(len(self.labelled.scores), -1)
            numbers[list(own)] = [number[value] for value in own.values()]
            found[tag] = values, numbers
        return found

    @cached_property
    def _odd(self) -> dict[tuple[str, int], list[str]]:
        """The measures in which a slice stands out. All the tests of all the tags share one chance of a false alarm."""
        tests: dict[str, dict[str, tuple[Floats, Ints, Ints]]] = defaultdict(dict)
        for tag, (_, numbers) in self.tags.items():
            for measure, values in self.measures.items():
                if stats.testable(numbers[known := (numbers >= 0) & ~np.isnan(values)]):
                    weighted = stats.reweighted(values[known], self._weights[measure][known], numbers[known])
                    tests[tag][measure] = weighted, numbers[known], self.labelled.groups[known]
        odd = defaultdict(list)
        for tag, own in tests.items():
            for measure, test in own.items():
                level = ALPHA / (len(tests) * len(own) * stats.testable(test[1]))
                for number in stats.standing_out(*test, level, 0 if measure == "bias" else None):
                    odd[tag, number].append(measure)
        return dict(odd)

    def by(self, asked: str) -> list[Slice]:
        """The slices by a tag, however it is spelled, or by `week`."""
        known = dict(zip([WEEK], self.dated, strict=False)) | {title_key(tag): tag for tag in self.tags}
        if not (tag := asked if asked in self.tags else known.get(title_key(asked))):
            tags = ", ".join([*self.tags, WEEK] if self.dated else self.tags) or tr("none")
            raise InputError(tr("This run has no tag '{tag}'. Its tags: {tags}.", tag=excerpt(asked), tags=tags))
        numbers = self.tags[tag][1]
        _, *parts = np.split(np.argsort(numbers, kind="stable"), np.cumsum(np.bincount(numbers + 1))[:-1])
        return [self._slice(tag, number, places) for number, places in enumerate(parts)]

    @property
    def offered(self) -> list[str]:
        """The tags that part the cases: first those with a slice that stands out, then those with few values."""
        odd, sizes = [each.tag for each in self.differing], {tag: len(own[0]) for tag, own in self.tags.items()}
        return list(dict.fromkeys([*odd, *sorted((tag for tag in sizes if sizes[tag] > 1), key=sizes.__getitem__)]))

    def most_telling(self, tag: str, most: int = MOST_SHOWN) -> list[Slice]:
        """A tag's slices in their order: all of them, or of many, those that stand out and then the largest."""
        found = self.by(tag)
        kept = {each.value for each in sorted(found, key=lambda each: (not each.differs_in, -len(each.places)))[:most]}
        return [each for each in found if each.value in kept]

    def table(self, tag: str) -> tuple[list[str], list[list[str]]]:
        """The header and the rows, in words."""
        found = self.most_telling(tag)
        shown = [name for name in MEASURES if any(each.figures[name] is not None for each in found)]
        rows = [
            [
                *(excerpt(each.value, 40), f"{len(each.places):,}", f"{each.labels:,}"),
                *(figure(each.figures[name]) + (" *" if name in each.differs_in else "") for name in shown),
                tr("* stands out") if each.stands_out else tr("* differs") if each.differs_in else "",
            ]
            for each in found
        ]
        first = tr("Week of") if found[0].tag in self.dated else found[0].tag
        if more := len(self.tags[found[0].tag][0]) - len(found):
            rows.append([tr("and {count:,} more", count=more), *[""] * (len(shown) + 3)])
        return [first, tr("Cases"), tr("Labels"), *(tr(MEASURES[name]) for name in shown), ""], rows

    def save(self, store: Store, tag: str, value: str) -> str:
        """Keeps a slice as a set of cases, and gives the set's name."""
        if not (found := next((each for each in self.by(tag) if each.value == clean(value)), None)):
            raise InputError(tr("No case has '{value}' as its {tag}.", value=excerpt(value), tag=excerpt(tag)))
        report = self.labelled.report
        entries, name = plans.run_cases(store, report.run), f"{found.name} ({report.run.id[-4:]})"
        case_sets.save(store, name, [entries[place] for place in found.places])
        return name

    def _slice(self, tag: str, number: int, places: Ints) -> Slice:
        labels, differs_in = int(self.labelled.known[places].sum()), self._odd.get((tag, number), [])
        figures, odd = self._figures(places), bool({"bias", "swing"} & set(differs_in))
        if "mean" in differs_in and not odd:
            others = self._others(tag, places)
            mean, bias = (np.subtract(*column([figures[name], others[name]])) for name in ("mean", "bias"))
            # Where people labelled too few of its cases, they may well score it as the judge does.
            odd = not bias / mean < 0.5 if labels >= stats.SMALLEST else not self.labelled.known.any()
        return Slice(tag, self.tags[tag][0][number], places, labels, figures, differs_in, odd)

    def _others(self, tag: str, places: Ints) -> dict[str, float | None]:
        return self._figures(np.setdiff1d(np.flatnonzero(self.tags[tag][1] >= 0), places, assume_unique=True))

    def _figures(self, places: Ints) -> dict[str, float | None]:
        found = {name: weighted_mean(own[places], self._weights[name][places]) for name, own in self.measures.items()}
        return found | {"swing": found["swing"] and found["swing"] ** 0.5}

    @cached_property
    def differing(self) -> list[Slice]:
        """The slices that differ: those where the judge errs, then the others that stand out, the larger first."""
        found = [self._slice(tag, number, np.flatnonzero(self.tags[tag][1] == number)) for tag, number in self._odd]
        return sorted(found, key=lambda each: ("bias" not in each.differs_in, not each.stands_out, -len(each.places)))

    @property
    def standing_out(self) -> list[Slice]:
        return [each for each in self.differing if each.stands_out]

    @property
    def main_fault(self) -> Slice | None:
        """The slice whose bias is further from the others' than theirs is from people, and by enough to matter."""
        for odd in (each for each in self.differing if "bias" in each.differs_in):
            own, others = odd.figures["bias"] or 0, self._others(odd.tag, odd.places)["bias"] or 0
            if abs(own - others) > max(abs(others), SMALL_BIAS * self.labelled.report.scale.width):
                return odd
        return None

    def differences(self, odd: Slice) -> str:
        others = self._others(odd.tag, odd.places)
        both = ((name, figure(odd.figures[name]), figure(others[name])) for name in odd.differs_in)
        return joined(tr(_DIFFERENCES[name], own=own, others=elsewhere) for name, own, elsewhere in both)

    @cached_property
    def following(self) -> tuple[int, Measured | None]:
        """How many cases have a score and a rating, and the Spearman of the two."""
        rated = ~np.isnan(self.measures["satisfaction"] + self.labelled.scores)
        rho = spearman(self.labelled.merit[rated], self.measures["satisfaction"][rated])
        interval = spearman_interval(rho, count := int(rated.sum()))
        return count, Measured(rho, interval) if rho is not None and interval else None

    def findings(self) -> Iterator[Finding]:
        for odd in self.differing[:MOST_FINDINGS]:
            words = tr_later("“{name}” differs, over {cases}.")
            if odd.stands_out:
                words = tr_later("“{name}” stands out, over {cases}.")
            opening = tr(words, name=odd.name, cases=counted(len(odd.places), "case"))
            text = joined([opening, self.differences(odd)])
            yield Finding(TOPIC, text, "warning" if "bias" in odd.differs_in else "note")
        count, rho = self.following
        if rho:
            words = tr_later("Nothing shows that satisfaction follows the score: Spearman {rho:.2f} over {cases}.")
            if rho.interval.low > 0:
                words = tr_later("Better scores go with higher satisfaction: Spearman {rho:.2f} over {cases}.")
            elif rho.interval.high < 0:
                words = tr_later("Better scores go with lower satisfaction: Spearman {rho:.2f} over {cases}.")
            yield Finding(TOPIC, tr(words, rho=rho.value, cases=counted(count, "case")))
