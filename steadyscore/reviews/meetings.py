"""A review: results that a host puts before people, in a meeting or by a link."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Event, Json, Label, new_id
from steadyscore.judges.adapter import JUDGED
from steadyscore.reviews import labelling
from steadyscore.reviews.pairs import PREFERRED, Contestant
from steadyscore.store import Store

TOPIC = "review"
MAX_ITEMS = 100
MAX_TITLE_CHARS = 200
UNTITLED = tr_later("Review")
ENDED = tr_later("This link does not open a review. It may have been closed.")


@dataclass(frozen=True)
class Review:
    id: str
    created_at: datetime
    title: str
    token: str
    """What a rater's link holds."""
    items: list[list[str]]
    """Trial ids: one per item, or two in random order."""
    current: int
    """The item that the host is presenting."""
    revealed: frozenset[int]
    closed: bool

    @property
    def heading(self) -> str:
        return tr(UNTITLED) if self.title == UNTITLED else self.title

    @property
    def trial_ids(self) -> list[str]:
        return [trial_id for item in self.items for trial_id in item]


@dataclass(frozen=True)
class Result:
    """A complete trial that a review could show."""

    trial_id: str
    case_id: str
    name: str
    judge: str
    """Its version and model."""


def create(store: Store, title: str, items: Sequence[Sequence[str]], *, revealed: bool = False) -> Review:
    if not 1 <= len(items) <= MAX_ITEMS:
        raise InputError(tr("Pick from 1 to {most} results.", most=MAX_ITEMS))
    if len(title) > MAX_TITLE_CHARS:
        raise InputError(tr("Keep the title under {most} characters.", most=MAX_TITLE_CHARS))
    partnered = [trial_id for pair in {frozenset(item) for item in items if len(item) > 1} for trial_id in pair]
    if len(partnered) > len(set(partnered)):
        raise InputError(tr("A result can meet only one other in a review. Hold another review for its second pair."))
    shuffled = [secrets.SystemRandom().sample(list(item), len(item)) for item in items]
    data = {"title": clean(title) or UNTITLED, "token": secrets.token_urlsafe(16), "items": shuffled}
    events = [Event(topic=TOPIC, subject=(review_id := new_id()), kind="created", data=data)]
    events += [_event(review_id, "revealed", {"item": n}) for n in range(len(items)) if revealed]
    store.append(*events)
    return _replayed(events)


def present(store: Store, review: Review, item: int) -> None:
    store.append(_event(review.id, "shown", {"item": item}))


def reveal(store: Store, review: Review, item: int) -> None:
    store.append(_event(review.id, "revealed", {"item": item}))


def close(store: Store, review: Review) -> None:
    store.append(_event(review.id, "closed", {}))


def find(store: Store, review_id: str) -> Review:
    events = store.events(TOPIC, review_id)
    if not events:
        raise InputError(tr("There is no such review."))
    return _replayed(events)


def listed(store: Store) -> list[Review]:
    """Newest first."""
    events: dict[str, list[Event]] = {}
    for event in store.events(TOPIC):
        events.setdefault(event.subject, []).append(event)
    return [_replayed(own) for own in reversed(events.values())]


def opened_by(store: Store, token: str) -> Review:
    """The open review that a rater's link stands for."""
    source = """events WHERE topic = $1 AND subject IN (
        SELECT subject FROM events WHERE topic = $1 AND kind = 'created' AND (data ->> 'token') = $2) ORDER BY seq"""
    events = store.select(Event, source, TOPIC, clean(token))
    if not events or (review := _replayed(events)).closed:
        raise InputError(ENDED)
    return review


def vote(
    store: Store,
    token: str,
    item: int,
    side: int,
    stars: Mapping[str, int | None],
    *,
    rater: str,
    reason: str,
    comment: str,
) -> None:
    """The link is checked again here, since a page may have stayed open after its review closed."""
    review = opened_by(store, token)
    if stars.get("fairness") is not None and item not in review.revealed:
        raise InputError(tr("The score is not revealed yet."))
    trial_id = review.items[item][side]
    labelling.rate(store, trial_id, stars, rater=rater, reason=reason, comment=comment, review=review.id)


def prefer(store: Store, token: str, item: int, better: int | None, *, rater: str) -> None:
    """`better` is a side of a pair, or None if neither is."""
    _choose(store, token, item, [0.5 if better is None else float(side == better) for side in range(2)], rater)


def withdraw_choice(store: Store, token: str, item: int, *, rater: str) -> None:
    _choose(store, token, item, [None, None], rater)


def _choose(store: Store, token: str, item: int, values: Sequence[float | None], rater: str) -> None:
    review = opened_by(store, token)
    if item in review.revealed:
        raise InputError(tr("The versions are revealed, so a choice between them would not be blind."))
    if not all(map(store.trial, review.items[item])):
        raise InputError(labelling.ERASED)
    said = zip(review.items[item], values, strict=False)
    store.append(*(Label(subject=it, kind=PREFERRED, value=value, rater=rater, review=review.id) for it, value in said))


def results(store: Store, *, runs: int = 60, limit: int = 400) -> list[Result]:
    """From the latest runs of judges: one trial for each case, version and model, newest first."""
    sql = f"""SELECT arg_min(trials.id, (-runs.seq, repeat)), case_id, arg_max(case_name, runs.seq),
            version_name, model
        FROM trials JOIN (
            SELECT * FROM runs WHERE {JUDGED} AND purpose != '{Purpose.PROBE}' ORDER BY seq DESC LIMIT ?
        ) runs ON runs.id = run_id
        WHERE status = 'complete' GROUP BY case_id, version_name, model ORDER BY max(runs.seq) DESC, 3 LIMIT ?"""
    rows = store.query(sql, runs, limit)
    return [Result(trial, case, name, str(Contestant(version, model))) for trial, case, name, version, model in rows]


def _event(review_id: str, kind: str, data: Json) -> Event:
    return Event(topic=TOPIC, subject=review_id, kind=kind, data=data)


def _replayed(events: Sequence[Event]) -> Review:
    first = events[0]
    return Review(
        id=first.subject,
        created_at=first.created_at,
        **first.data,
        current=next((event.data["item"] for event in reversed(events) if event.kind == "shown"), 0),
        revealed=frozenset(event.data["item"] for event in events if event.kind == "revealed"),
        closed=any(event.kind == "closed" for event in events),
    )
