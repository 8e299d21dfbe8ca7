"""What came of a try-it link: satisfaction by version, and the worst-rated submissions."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from statistics import fmean, variance

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Label
from steadyscore.base.words import counted
from steadyscore.reports.ratings import SATISFIED, Satisfaction
from steadyscore.reviews.links import SentText, TryLink
from steadyscore.runs import case_sets, grading, versions
from steadyscore.stats.intervals import t_interval
from steadyscore.store import Store

MOST_IN_A_SET = 30
WIDEST = 4
"""The gap between one star and five."""


@dataclass(frozen=True)
class LinkResults:
    store: Store
    link: TryLink

    @cached_property
    def names(self) -> dict[str, str]:
        return {version_id: versions.named(self.store, version_id).name for version_id in self.link.version_ids}

    @cached_property
    def _labels(self) -> dict[str | None, list[Label]]:
        found, graded = defaultdict[str | None, list[Label]](list), (sent.trial_id for sent in self.link.submissions)
        for label in self.store.review_labels(self.link.id, list(filter(None, graded))):
            found[label.subject].append(label)
        return found

    def stars(self, submission: SentText) -> float | None:
        """The mean over what was rated."""
        labels = self._labels.get(submission.trial_id)
        return fmean(float(label.value or 0) for label in labels) if labels else None

    def said(self, submission: SentText) -> str:
        last = self._labels.get(submission.trial_id, [])[-1:]
        return ": ".join(words for label in last for words in (label.reason, label.comment) if words)

    @cached_property
    def by_version(self) -> list[Satisfaction]:
        """Each version's satisfaction, best first. A visitor counts once, as it is visitors who are assigned."""
        given: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for sent in self.link.submissions:
            if (stars := self.stars(sent)) is not None:
                given[self.names[sent.version_id]][sent.visitor].append(stars)
        means = {name: [*map(fmean, visitors.values())] for name, visitors in given.items()}
        found = (
            Satisfaction(name, "", None, len(stars), fmean(stars), variance(stars) if stars[1:] else None)
            for name, stars in means.items()
        )
        return sorted(found, key=lambda version: -version.mean)

    @property
    def headline(self) -> str:
        if not self.by_version:
            return tr("Nobody has rated a result yet.")
        best, *others = self.by_version
        if not others:
            alone = tr_later("{name} has {mean:.1f} of 5 stars from {ratings}.")
            return tr(alone, name=best.version, mean=best.mean, ratings=counted(best.count, "visitor"))
        [other], gap = others, best.mean - others[0].mean
        if best.variance is None or other.variance is None:
            return tr("Undecided: each version needs ratings from two or more visitors.")
        doubt = sum(max(version.variance or 0, 1 / version.count) / version.count for version in self.by_version)
        likely = t_interval(gap, doubt, min(best.count, other.count) - 1)
        facts = {"name": best.version, "gap": gap, "low": max(likely.low, -WIDEST), "high": min(likely.high, WIDEST)}
        if likely.low > 0:
            return tr("Visitors prefer {name}, by {gap:.1f} stars (likely {low:.1f} to {high:.1f}).", **facts)
        return tr("Undecided: {name} leads by {gap:.1f} stars (likely {low:.1f} to {high:.1f}).", **facts)

    @cached_property
    def worst(self) -> list[SentText]:
        unhappy = (sent for sent in self.link.submissions if (self.stars(sent) or SATISFIED) < SATISFIED)
        return sorted(unhappy, key=lambda sent: self.stars(sent) or 0)[:MOST_IN_A_SET]

    def save_worst(self) -> str:
        """As a set of cases, whose name is returned. The same cases keep the name that they have."""
        cases = self.store.cases(ids := list(dict.fromkeys(sent.case_id for sent in self.worst)))
        if not cases:
            raise InputError(tr("Nobody has given fewer than {stars} stars.", stars=SATISFIED))
        entries = [grading.entry_for(cases[case_id]) for case_id in ids if case_id in cases]
        taken = case_sets.saved(self.store)
        stem = " ".join(tr("{title}, worst-rated", title=self.link.title[:40] or tr("Try it")).split())
        names = (stem if n == 1 else f"{stem} {n}" for n in count(1))
        name = next(free for free in names if taken.get(free) in (None, [entry.case.id for entry in entries]))
        case_sets.save(self.store, name, entries)
        return name
