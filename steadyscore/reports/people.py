"""What people said about a case."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from steadyscore.base.records import Label
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import passes, usual_top
from steadyscore.store import Store


@dataclass(frozen=True)
class Opinion:
    """Every rater's current labels on one case, oldest first."""

    labels: list[Label] = field(default_factory=list)

    def values(self, kind: str) -> list[float | str]:
        return [label.value for label in self.labels if label.kind == kind and label.value is not None]

    @property
    def verdicts(self) -> list[bool]:
        return [value == "pass" for value in self.values("verdict")]

    @property
    def scores(self) -> list[float]:
        return [float(value) for value in self.values("score")]

    @property
    def passed(self) -> bool | None:
        return majority(self.verdicts)

    @property
    def score(self) -> float | None:
        return fmean(self.scores) if self.scores else None

    @property
    def band(self) -> Interval | None:
        """The latest band given."""
        bands = self.values("band")
        return Interval(*map(float, str(bands[-1]).split("-"))) if bands else None

    @property
    def tags(self) -> dict[str, str]:
        return {it.kind.removeprefix("tag:"): str(it.value) for it in self.labels if it.kind.startswith("tag:")}

    @property
    def criteria(self) -> dict[str, float]:
        """People's mean score for each criterion that they scored."""
        kinds = dict.fromkeys(label.kind for label in self.labels if label.kind.startswith("score:"))
        return {kind.removeprefix("score:"): fmean(map(float, self.values(kind))) for kind in kinds}

    @property
    def rating(self) -> float | None:
        """The mean rating of satisfaction that a file gave the case."""
        return fmean(map(float, ratings)) if (ratings := self.values("rating")) else None

    @property
    def reasons(self) -> list[str]:
        return list(dict.fromkeys(label.reason for label in self.labels if label.reason))


def majority(verdicts: Sequence[bool]) -> bool | None:
    """None on a tie."""
    lead = 2 * sum(verdicts) - len(verdicts)
    return lead > 0 if lead else None


def is_unsure(verdicts: Sequence[bool], unsure: int) -> bool:
    """Whether a case's unsure repeats keep both pass and fail from a majority."""
    return unsure > 0 and 2 * max(sum(verdicts), len(verdicts) - sum(verdicts)) <= len(verdicts) + unsure


def verdict(verdicts: Sequence[bool], scores: Sequence[float], pass_mark: float | None, lower: bool) -> bool | None:
    """A judge's verdict on a case: that of most of its repeats, with the mean score deciding a tie."""
    if verdicts and majority(verdicts) is None:
        return bool(scores) and pass_mark is not None and passes(fmean(scores), pass_mark, lower)
    return majority(verdicts)


def on_one_scale(people: Sequence[Opinion], judged: Sequence[float], pass_mark: float | None) -> bool:
    """Whether people's scores look to be on the judge's scale, of which its scores and its pass mark are signs."""
    signs = [*judged] if pass_mark is None else [*judged, pass_mark]
    theirs = [score for opinion in people for score in opinion.scores]
    return usual_top(theirs) == usual_top(signs)


def people_verdicts(
    people: Sequence[Opinion], judged: Sequence[float], pass_mark: float | None, lower: bool
) -> list[bool | None]:
    """Whether people pass each case. Where they gave a score and no verdict, the pass mark decides."""
    if pass_mark is None or not on_one_scale(people, judged, pass_mark):
        return [opinion.passed for opinion in people]
    return [
        said.passed if said.verdicts or said.score is None else passes(said.score, pass_mark, lower) for said in people
    ]


def opinions(store: Store, subjects: Sequence[str]) -> defaultdict[str, Opinion]:
    found: defaultdict[str, Opinion] = defaultdict(Opinion)
    for label in store.labels(subjects):
        found[label.subject].labels.append(label)
    return found
