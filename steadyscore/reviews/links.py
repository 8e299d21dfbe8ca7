"""A try-it link: visitors have their own summaries graded, on the host's money and within its caps.

Its events hold ids and no texts, so that erasing an article leaves nothing of it here.
"""

import math
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from statistics import fmean

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Event, Json, Version, digest, new_id, now
from steadyscore.base.texts import clean
from steadyscore.base.words import money
from steadyscore.judges.judge import judge_of
from steadyscore.judges.samples import samples
from steadyscore.models.connecting import Keys
from steadyscore.reviews.drawing import CLOSED
from steadyscore.reviews.meetings import checked_title
from steadyscore.runs import grading, serving, versions
from steadyscore.runs.answering import answering
from steadyscore.runs.estimate import estimate
from steadyscore.store import Store
from steadyscore.store.log import History, Log

LOG = Log("try")
MAX_GRADINGS = 10_000
MAX_ARTICLES = 50
LONGEST_GRADING = timedelta(minutes=10)
_STARTED = now()
"""A grading that began before this process did has ended with an earlier one."""


@dataclass(frozen=True, kw_only=True)
class Caps:
    gradings: int = 200
    gradings_each: int = 5
    cost: float | None = None
    """US dollars."""
    cost_each: float | None = None


@dataclass(frozen=True, kw_only=True)
class SentText:
    id: str
    created_at: datetime
    visitor: str
    version_id: str
    case_id: str
    cost: float
    """Its estimate, until it has ended. One that a crash cut off keeps that."""
    ended: bool = False
    trial_id: str | None = None
    scored: bool = False

    @property
    def running(self) -> bool:
        return not self.ended and self.created_at > max(_STARTED, now() - LONGEST_GRADING)


@dataclass(frozen=True, kw_only=True)
class TryLink:
    id: str
    created_at: datetime
    title: str
    token: str
    version_ids: list[str]
    model: str
    article_ids: list[str]
    """Of cases that hold only an article. With none, visitors bring their own."""
    caps: Caps
    host: str
    """Whose connection pays."""
    server: str
    """A digest of that connection's address, so that texts never go to a server that was connected later."""
    submissions: list[SentText]
    closed: bool

    @cached_property
    def spent(self) -> float:
        return sum(submission.cost for submission in self.submissions)

    def version_for(self, visitor: str) -> str:
        """The version that a visitor gets: random, since the token is, and the same on every visit."""
        return self.version_ids[int(digest([self.token, visitor]), 16) % len(self.version_ids)]

    @cached_property
    def counted(self) -> list[SentText]:
        """The submissions that count against the caps, which a failed one does not."""
        return [submission for submission in self.submissions if submission.scored or submission.running]

    def counted_for(self, visitor: str) -> list[SentText]:
        return [submission for submission in self.counted if submission.visitor == visitor]

    def submissions_of(self, visitor: str) -> list[SentText]:
        return [submission for submission in self.submissions if submission.visitor == visitor]

    @cached_property
    def usual_cost(self) -> float | None:
        """What a grading costs on average, once one is scored."""
        costs = [submission.cost for submission in self.submissions if submission.scored and submission.ended]
        return fmean(costs) if costs else None

    def money_for(self, visitor: str) -> float | None:
        """What is left of the visitor's money, where that is capped."""
        spent = sum(submission.cost for submission in self.submissions_of(visitor))
        return None if self.caps.cost_each is None else self.caps.cost_each - spent

    def left_for(self, visitor: str, estimated: float = 0) -> tuple[int, str]:
        """How many more gradings every cap allows this visitor, and why if it is none. The page and admission agree."""
        cost = estimated if self.usual_cost is None else self.usual_cost
        own = _allowed(self.caps.gradings_each - len(self.counted_for(visitor)), self.money_for(visitor), cost)
        # What the gradings that still go on will cost is not known yet, so they do not end the link.
        held = sum(submission.cost for submission in self.counted if submission.running)
        funds = None if self.caps.cost is None else self.caps.cost - self.spent + held
        shared = _allowed(self.caps.gradings - len(self.counted), funds, cost)
        if own < 1:
            return 0, tr_later("You have used all of your gradings. Thank you for taking part.")
        if shared < 1:
            return 0, tr_later("This link has used all of its gradings. Tell the host.")
        return min(own, shared), ""

    def grader(self, store: Store, version_id: str, keys: Keys) -> serving.Grader:
        found = serving.grader(store, version_id, self.model, keys)
        compatible = any(model.startswith("openai:") for model in answering(found.version, self.model))
        if compatible and _server(keys) != self.server:
            raise InputError(tr("The server that this link was made with is not connected. Connect it again."))
        return found


def _allowed(count: int, funds: float | None, cost: float) -> int:
    return count if funds is None or not cost else min(count, math.floor(funds / cost))


def _server(keys: Keys) -> str:
    return digest(keys.compatible.address)


def suits(version: Version) -> bool:
    """Whether a visitor who reads one text and writes another can be graded by it."""
    judge = judge_of(version)
    return sorted(judge.required) == sorted({judge.source_input, judge.graded_input}) and len(judge.required) == 2


def priced(chosen: Sequence[Version], model: str, keys: Keys) -> bool:
    return all(keys.price(name) is not None for version in chosen for name in answering(version, model))


def create(
    store: Store,
    chosen: Sequence[Version],
    *,
    model: str,
    keys: Keys,
    caps: Caps,
    title: str = "",
    articles: Sequence[str] = (),
    host: str = "",
) -> TryLink:
    if not 1 <= len({version.id for version in chosen}) == len(chosen) <= 2:
        raise InputError(tr("Choose one version, or two to compare."))
    if len(articles) > MAX_ARTICLES:
        raise InputError(tr("A link offers up to {most} articles.", most=MAX_ARTICLES))
    for version in chosen:
        grading.check_judge(version)
        if not suits(version):
            problem = tr_later(
                "A try-it link needs a judge with exactly two inputs, such as an article and its summary. "
                "{name} has others."
            )
            raise InputError(tr(problem, name=version.name))
        serving.Grader(store, version, model, keys).check()
    cases = {case.id: case for text in articles if (case := Case.of(article=text)).inputs}
    _check_caps(caps, chosen, model, keys, [case.inputs["article"] for case in cases.values()])
    data = {
        "title": checked_title(title),
        "token": secrets.token_urlsafe(16),
        "version_ids": [versions.save(store, version).id for version in chosen],
        "model": model,
        "article_ids": list(cases),
        "caps": asdict(caps),
        "host": host,
        "server": _server(keys),
    }
    store.append(*chosen, *cases.values(), created := LOG.event(new_id(), "created", **data))
    return _replayed(History([created]))


def change_caps(store: Store, link: TryLink, caps: Caps, keys: Keys) -> None:
    """What was used so far counts towards the new caps."""
    chosen = [versions.named(store, version_id) for version_id in link.version_ids]
    _check_caps(caps, chosen, link.model, keys, list(articles_of(store, link).values()))
    LOG.write(store, link.id, "capped", caps=asdict(caps))


def _check_caps(caps: Caps, chosen: Sequence[Version], model: str, keys: Keys, articles: Sequence[str]) -> None:
    costs = [cap for cap in (caps.cost, caps.cost_each) if cap is not None]
    if not (1 <= caps.gradings <= MAX_GRADINGS and caps.gradings_each >= 1 and all(cap > 0 for cap in costs)):
        raise InputError(tr("Every cap must be above zero, with at most {most:,} gradings.", most=MAX_GRADINGS))
    if not costs:
        return
    if not priced(chosen, model, keys):
        unknown = tr_later("The price of {model} is unknown, so a spending cap cannot be kept. Remove the cap.")
        raise InputError(tr(unknown, model=model))
    # Otherwise every visitor would write a summary, and only then learn that the link cannot pay for it.
    article = max(articles or [samples()[0].article], key=len)
    for version in chosen:
        judge = judge_of(version)
        case = Case.of(**{judge.source_input: article, judge.graded_input: article[: judge.limit(len(article))]})
        cost = estimate([version], [grading.entry_for(case)], model=model, repeats=1, keys=keys).cost or 0
        if cost > min(costs):
            too_dear = tr_later("One grading costs about {cost}, which is more than a cap allows. Raise that cap.")
            raise InputError(tr(too_dear, cost=money(cost)))


def close(store: Store, link: TryLink) -> None:
    LOG.write(store, link.id, "closed")


def listed(store: Store) -> dict[str, Event]:
    """How each link was created, by its id. Newest first."""
    return LOG.of_kind(store, "created")


def find(store: Store, link_id: str) -> TryLink:
    return _replayed(LOG.history(store, link_id))


def opened_by(store: Store, token: str) -> TryLink:
    found = [_replayed(history) for history in LOG.holding(store, clean(token), "token")]
    if not found or found[0].closed:
        raise InputError(CLOSED)
    return found[0]


def articles_of(store: Store, link: TryLink) -> dict[str, str]:
    """The link's articles by id, without those that were erased."""
    cases = store.cases(link.article_ids)
    return {case_id: cases[case_id].inputs["article"] for case_id in link.article_ids if case_id in cases}


def _replayed(events: History) -> TryLink:
    first, submissions = events[0], {}
    caps = [first.data, *events.data("capped")][-1]["caps"]
    for event in events:
        if event.kind == "admitted":
            submissions[event.data["id"]] = SentText(created_at=event.created_at, **event.data)
        elif event.kind == "ended":
            submissions[event.data["id"]] = replace(submissions[event.data["id"]], ended=True, **event.data)
    data: Json = first.data | {"caps": Caps(**caps), "submissions": list(submissions.values())}
    return TryLink(id=first.subject, created_at=first.created_at, closed=bool(events.data("closed")), **data)
