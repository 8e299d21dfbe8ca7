"""What came of a try-it link: satisfaction by version, and the worst-rated submissions."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from statistics import fmean, variance

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Label
from steadyscore.base.words import counted
from steadyscore.reports.ratings import SATISFIED, Satisfaction
from steadyscore.reviews.links import Link, Submission
from steadyscore.runs import case_sets, grading, versions
from steadyscore.stats.intervals import t_interval
from steadyscore.store import Store

MOST_IN_A_SET = 30
WIDEST = 4
"""The gap between one star and five."""


@dataclass(frozen=True)
class LinkResults:
    store: Store
    link: Link

    @cached_property
    def names(self) -> dict[str, str]:
        return {it: versions.named(self.store, it).name for it in self.link.version_ids}

    @cached_property
    def _labels(self) -> dict[str | None, list[Label]]:
        found = defaultdict(list)
        for label in self.store.review_labels(
            self.link.id, [it.trial_id for it in self.link.submissions if it.trial_id]
        ):
            found[label.subject].append(label)
        return dict(found.items())

    def stars(self, submission: Submission) -> float | None:
        """The mean over what was rated."""
        labels = self._labels.get(submission.trial_id)
        return fmean(float(it.value or 0) for it in labels) if labels else None

    def said(self, submission: Submission) -> str:
        last = self._labels.get(submission.trial_id, [])[-1:]
        return ": ".join(words for it in last for words in (it.reason, it.comment) if words)

    @cached_property
    def by_version(self) -> list[Satisfaction]:
        """Best first. A visitor counts once, since it is visitors who are assigned at random."""
        given: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for it in self.link.submissions:
            if (stars := self.stars(it)) is not None:
                given[self.names[it.version_id]][it.visitor].append(stars)
        means = {name: [*map(fmean, visitors.values())] for name, visitors in given.items()}
        found = (
            Satisfaction(name, "", None, len(it), fmean(it), variance(it) if it[1:] else None)
            for name, it in means.items()
        )
        return sorted(found, key=lambda it: -it.mean)

    @property
    def headline(self) -> str:
        if not self.by_version:
            return tr("Nobody has rated a result yet.")
        best, *others = self.by_version
        if not others:
            visitors = counted(best.count, "visitor")
            return tr(
                "{name} has {mean:.1f} of 5 stars from {ratings}.", name=best.version, mean=best.mean, ratings=visitors
            )
        [other], gap = others, best.mean - others[0].mean
        if best.variance is None or other.variance is None:
            return tr("Undecided: each version needs ratings from two or more visitors.")
        doubt = sum(max(it.variance or 0, 1 / it.count) / it.count for it in self.by_version)
        likely = t_interval(gap, doubt, min(best.count, other.count) - 1)
        facts = {"name": best.version, "gap": gap, "low": max(likely.low, -WIDEST), "high": min(likely.high, WIDEST)}
        if likely.low > 0:
            return tr("Visitors prefer {name}, by {gap:.1f} stars (likely {low:.1f} to {high:.1f}).", **facts)
        return tr("Undecided: {name} leads by {gap:.1f} stars (likely {low:.1f} to {high:.1f}).", **facts)

    @cached_property
    def worst(self) -> list[Submission]:
        unhappy = (it for it in self.link.submissions if (self.stars(it) or SATISFIED) < SATISFIED)
        return sorted(unhappy, key=lambda it: self.stars(it) or 0)[:MOST_IN_A_SET]

    def save_worst(self) -> str:
        """As a set of cases, whose name is returned. The same cases keep the name that they have."""
        cases = self.store.cases(ids := list(dict.fromkeys(it.case_id for it in self.worst)))
        if not cases:
            raise InputError(tr("Nobody has given under {stars} stars.", stars=SATISFIED))
        entries, taken = [grading.entry_for(cases[it]) for it in ids if it in cases], case_sets.saved(self.store)
        stem = " ".join(tr("{title}, worst-rated", title=self.link.title[:40] or tr("Try it")).split())
        names = (stem if n == 1 else f"{stem} {n}" for n in count(1))
        name = next(it for it in names if taken.get(it) in (None, [entry.case.id for entry in entries]))
        case_sets.save(self.store, name, entries)
        return name
