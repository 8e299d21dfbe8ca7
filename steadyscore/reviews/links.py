"""A try-it link: visitors have their own summaries graded, on the host's money and within its caps.

Its events hold ids and no texts, so that erasing an article leaves nothing of it here.
"""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta

from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Event, Version, digest, new_id, now
from steadyscore.judges.adapter import judge_of
from steadyscore.models.connecting import Keys
from steadyscore.reviews.meetings import MAX_TITLE_CHARS
from steadyscore.runs import grading, serving, versions
from steadyscore.runs.answering import answering
from steadyscore.store import Store
from steadyscore.store.log import History, Log

LOG = Log("try")
MAX_GRADINGS = 10_000
MAX_ARTICLES = 50
LONGEST_GRADING = timedelta(minutes=10)


@dataclass(frozen=True, kw_only=True)
class Caps:
    gradings: int = 200
    gradings_each: int = 5
    cost: float | None = None
    """US dollars."""
    cost_each: float | None = None


@dataclass(frozen=True, kw_only=True)
class Submission:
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
        return not self.ended and now() - self.created_at < LONGEST_GRADING


@dataclass(frozen=True, kw_only=True)
class Link:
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
    submissions: list[Submission]
    closed: bool

    @property
    def spent(self) -> float:
        return sum(it.cost for it in self.submissions)

    def version_for(self, visitor: str) -> str:
        """At random, since the token is, and the same on every visit."""
        return self.version_ids[int(digest([self.token, visitor]), 16) % len(self.version_ids)]

    @property
    def counted(self) -> list[Submission]:
        """A grading that failed uses up nobody's count."""
        return [submission for submission in self.submissions if submission.scored or submission.running]

    def counted_for(self, visitor: str) -> list[Submission]:
        return [submission for submission in self.counted if submission.visitor == visitor]

    def grader(self, store: Store, version_id: str, keys: Keys) -> serving.Grader:
        found = serving.grader(store, version_id, self.model, keys)
        if _server(keys) != self.server and any(
            it.startswith("openai:") for it in answering(found.version, self.model)
        ):
            raise InputError(tr("The server that this link was made with is not connected. Connect it again."))
        return found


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
) -> Link:
    if not 1 <= len({it.id for it in chosen}) == len(chosen) <= 2:
        raise InputError(tr("Choose one version, or two to compare."))
    if len(title) > MAX_TITLE_CHARS:
        raise InputError(tr("Keep the title under {most} characters.", most=MAX_TITLE_CHARS))
    if len(articles) > MAX_ARTICLES:
        raise InputError(tr("A link offers up to {most} articles.", most=MAX_ARTICLES))
    costs = [it for it in (caps.cost, caps.cost_each) if it is not None]
    if not (1 <= caps.gradings <= MAX_GRADINGS and caps.gradings_each >= 1 and all(it > 0 for it in costs)):
        raise InputError(tr("Every cap must be above zero, with at most {most:,} gradings.", most=MAX_GRADINGS))
    if costs and not priced(chosen, model, keys):
        raise InputError(
            tr("The price of {model} is unknown, so a spending cap cannot be kept. Remove the cap.", model=model)
        )
    for version in chosen:
        grading.check_judge(version)
        if not suits(version):
            raise InputError(tr("{name} does not grade one text against another, as a link needs.", name=version.name))
        serving.Grader(store, version, model, keys).check()
    cases = {case.id: case for text in articles if (case := Case.of(article=text)).inputs}
    data = {
        "title": clean(title),
        "token": secrets.token_urlsafe(16),
        "version_ids": [versions.save(store, it).id for it in chosen],
        "model": model,
        "article_ids": list(cases),
        "caps": asdict(caps),
        "host": host,
        "server": _server(keys),
    }
    store.append(*chosen, *cases.values(), created := LOG.event(new_id(), "created", **data))
    return _replayed(History([created]))


def close(store: Store, link: Link) -> None:
    LOG.write(store, link.id, "closed")


def listed(store: Store) -> dict[str, Event]:
    """How each link was created, by its id. Newest first."""
    return LOG.of_kind(store, "created")


def find(store: Store, link_id: str) -> Link:
    return _replayed(LOG.history(store, link_id))


def opened_by(store: Store, token: str) -> Link:
    found = [_replayed(history) for history in LOG.holding(store, clean(token), "token")]
    if not found or found[0].closed:
        raise InputError(tr("This link does not open anything. It may have been closed."))
    return found[0]


def articles_of(store: Store, link: Link) -> dict[str, str]:
    """Those that were not erased, by id."""
    cases = store.cases(link.article_ids)
    return {it: cases[it].inputs["article"] for it in link.article_ids if it in cases}


def _replayed(events: History) -> Link:
    first, submissions = events[0], {}
    for it in events:
        if it.kind == "admitted":
            submissions[it.data["id"]] = Submission(created_at=it.created_at, **it.data)
        elif it.kind == "ended":
            submissions[it.data["id"]] = replace(submissions[it.data["id"]], ended=True, **it.data)
    return Link(
        id=first.subject,
        created_at=first.created_at,
        **{**first.data, "caps": Caps(**first.data["caps"])},
        submissions=list(submissions.values()),
        closed=bool(events.data("closed")),
    )
