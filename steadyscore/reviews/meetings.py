"""A review: results that a host puts before people, in a meeting or by a link."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Label, new_id
from steadyscore.base.texts import clean
from steadyscore.reports.ratings import PREFERRED
from steadyscore.reviews import labelling
from steadyscore.store import Store
from steadyscore.store.log import History, Log

LOG = Log("review")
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
    items: list[list[str]] = field(hash=False)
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


def checked_title(title: str) -> str:
    if len(title) > MAX_TITLE_CHARS:
        raise InputError(tr("Keep the title under {most} characters.", most=MAX_TITLE_CHARS))
    return clean(title)


def create(store: Store, title: str, items: Sequence[Sequence[str]], *, revealed: bool = False) -> Review:
    if not 1 <= len(items) <= MAX_ITEMS:
        raise InputError(tr("Pick from 1 to {most} results.", most=MAX_ITEMS))
    partnered = [trial_id for pair in {frozenset(item) for item in items if len(item) > 1} for trial_id in pair]
    if len(partnered) > len(set(partnered)):
        raise InputError(
            tr("A result can be in only one pair in a review. To compare it with another result, hold a second review.")
        )
    shuffled = [secrets.SystemRandom().sample(list(item), len(item)) for item in items]
    data = {"title": checked_title(title) or UNTITLED, "token": secrets.token_urlsafe(16), "items": shuffled}
    events = History([LOG.event(review_id := new_id(), "created", **data)])
    events += [LOG.event(review_id, "revealed", item=item) for item in range(len(items)) if revealed]
    store.append(*events)
    return _replayed(events)


def present(store: Store, review: Review, item: int) -> None:
    LOG.write(store, review.id, "shown", item=item)


def reveal(store: Store, review: Review, item: int) -> None:
    LOG.write(store, review.id, "revealed", item=item)


def close(store: Store, review: Review) -> None:
    LOG.write(store, review.id, "closed")


def find(store: Store, review_id: str) -> Review:
    events = LOG.history(store, review_id)
    if not events:
        raise InputError(tr("There is no such review."))
    return _replayed(events)


def listed(store: Store) -> list[Review]:
    """Every review, newest first."""
    return [_replayed(history) for history in LOG.histories(store)]


def opened_by(store: Store, token: str) -> Review:
    """The open review that a rater's link stands for."""
    found = LOG.holding(store, clean(token), "token")
    if not found or (review := _replayed(found[0])).closed:
        raise InputError(ENDED)
    return review


def vote(store: Store, token: str, item: int, side: int, stars: labelling.Stars, **said: str) -> None:
    """Store a rating of one item, as `labelling.rate` does. The link is checked again, as a page may outlive it."""
    review = opened_by(store, token)
    if stars.get("fairness") is not None and item not in review.revealed:
        raise InputError(tr("The score is not revealed yet."))
    labelling.rate(store, review.items[item][side], stars, review=review.id, **said)


def prefer(store: Store, token: str, item: int, better: float | None, *, rater: str) -> None:
    """Store a choice between a pair. `better` is a side, 0 or 1, or 0.5 for neither. None takes the choice back."""
    review = opened_by(store, token)
    if item in review.revealed:
        raise InputError(tr("The versions have been revealed, so it is too late to choose between them."))
    if not all(map(store.trial, review.items[item])):
        raise InputError(labelling.ERASED)
    label = partial(Label, kind=PREFERRED, rater=rater, review=review.id)
    values = (None, None) if better is None else (1.0 - better, float(better))
    store.append(*(label(subject=trial, value=value) for trial, value in zip(review.items[item], values, strict=True)))


def _replayed(events: History) -> Review:
    first = events[0]
    return Review(
        id=first.subject,
        created_at=first.created_at,
        **first.data,
        current=next((data["item"] for data in reversed(events.data("shown"))), 0),
        revealed=frozenset(data["item"] for data in events.data("revealed")),
        closed=bool(events.data("closed")),
    )
