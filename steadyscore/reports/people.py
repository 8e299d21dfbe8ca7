"""What people said about a case."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from steadyscore.base.records import Event, Json, Label
from steadyscore.stats.intervals import Interval, Measured
from steadyscore.stats.scales import passes, usual_top
from steadyscore.store import Store
from steadyscore.store.log import Log

DRAWS = Log("draw")
"""The cases that were drawn for labelling, with their chances. Every run on the same cases shares them."""
TOPIC = "people"
GOOD_AGREEMENT = 0.6
"""The least kappa, or Spearman, that is called good."""
BY_A_MODEL = "(model-labelled)"
"""How the name of a rater that is a model ends."""
NOT_PEOPLE = {"People's": "The labels'", "people's": "the labels'", "People": "The labels", "people": "the labels"}
NOT_PEOPLE |= {"사람들": "라벨", "사람": "라벨"}
"""What a report says in place of "people" where a model gave labels. Both Korean nouns take the same particles."""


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
    def judgements(self) -> list[Label]:
        """The labels that score, pass or fail it."""
        return [label for label in self.labels if label.kind in ("score", "verdict")]

    @property
    def judged(self) -> bool:
        return bool(self.judgements)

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
        tags = (label for label in self.labels if label.kind.startswith("tag:"))
        return {label.kind.removeprefix("tag:"): str(label.value) for label in tags}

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


def by_a_model(labels: Iterable[Label]) -> bool:
    """Whether there are labels, and no person gave any."""
    return {label.rater.endswith(BY_A_MODEL) for label in labels} == {True}


def majority(verdicts: Sequence[bool]) -> bool | None:
    """The verdict that most give, or None on a tie."""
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


def strays(scores: Sequence[float]) -> list[float]:
    """The few scores, one in fifty at most, that lie outside the scale of all the others, as a -1 among 1 to 5 does."""
    few = len(scores) // 50
    bulk = sorted(scores)[few : len(scores) - few]
    top = 2 * usual_top(bulk)
    return [score for score in scores if score < 0 <= bulk[0] or score > top]


def on_one_scale(people: Sequence[Opinion], judged: Sequence[float], pass_mark: float | None, top: float = 0) -> bool:
    """Whether people's scores look to be on the judge's scale, going by its scores, pass mark and stated top."""
    signs = [*judged] if pass_mark is None else [*judged, pass_mark]
    given = [score for opinion in people for score in opinion.scores]
    odd = set(strays(given))
    theirs = [score for score in given if score not in odd]
    if min(theirs, default=0) < 0 <= min(signs, default=0):
        return False
    return usual_top(signs) <= usual_top(theirs) <= usual_top([*signs, top])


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


def population(store: Store, run_id: str) -> str:
    """A digest of the run's cases, under which draws from them are kept."""
    sql = "SELECT md5(coalesce(string_agg(DISTINCT case_id ORDER BY case_id), '')) FROM run_cases WHERE run_id = ?"
    return str(store.query(sql, run_id)[0][0])


def draws(store: Store, run_id: str) -> list[Json]:
    """The draws of cases to label, oldest first. A run keeps its own even after a case is erased."""
    source = "events WHERE topic = ? AND (subject = ? OR (data ->> 'run') = ?) ORDER BY seq"
    return [event.data for event in store.select(Event, source, DRAWS.topic, population(store, run_id), run_id)]


def articles(store: Store, run_id: str, source: str) -> dict[str, str]:
    """A digest of each case's source text, by the case's id. `source` names that input."""
    sql = """SELECT id, md5(coalesce(
            inputs ->> ?, inputs ->> 'article', inputs ->> 'document', inputs ->> 'source_text', inputs ->> 'context',
            inputs ->> 'question', inputs ->> 'input'
        )) FROM cases WHERE id IN (SELECT case_id FROM run_cases WHERE run_id = ?)"""
    return dict(store.query(sql, "/" + source.replace("~", "~0").replace("/", "~1"), run_id))


def corrected(judge: float | None, people: Measured | None) -> Json:
    ends = vars(people.interval) if people else {"low": None, "high": None}
    return {"judge": judge, "people": people.value if people else None, **ends}
