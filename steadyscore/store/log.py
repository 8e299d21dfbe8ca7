"""The event log. Whatever changes over time, such as a campaign or a link, is stored as events and replayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from steadyscore.base.records import Event, Json
from steadyscore.store.database import among, listed
from steadyscore.store.store import Store


class History(list[Event]):
    """One subject's events, oldest first."""

    def data(self, kind: str) -> list[Json]:
        """What each event of that kind holds."""
        return [event.data for event in self if event.kind == kind]

    @property
    def latest(self) -> Json:
        """What the last event holds, or nothing."""
        return self[-1].data if self else {}


@dataclass(frozen=True)
class Log:
    """The events of one topic."""

    topic: str

    def event(self, subject: str, kind: str, /, **data: object) -> Event:
        """An event to store in one commit with other records."""
        return Event(topic=self.topic, subject=subject, kind=kind, data=data)

    def write(self, store: Store, subject: str, kind: str, /, **data: object) -> Event:
        store.append(event := self.event(subject, kind, **data))
        return event

    def delete(self, store: Store, subject: str) -> None:
        store.query("DELETE FROM events WHERE topic = ? AND subject = ?", self.topic, subject)

    def history(self, store: Store, subject: str) -> History:
        return History(store.events(self.topic, subject))

    def histories(self, store: Store) -> list[History]:
        """Every subject's history, the newest subject first."""
        return _by_subject(store.events(self.topic))

    def among(self, store: Store, subjects: Sequence[str]) -> dict[str, History]:
        """The histories of those of these subjects that have one."""
        source = f"events WHERE topic = ? AND {among('subject')} ORDER BY seq"
        return {own[0].subject: own for own in _by_subject(store.select(Event, source, self.topic, listed(subjects)))}

    def holding(self, store: Store, value: str, *fields: str) -> list[History]:
        """The histories in which an event has this value in one of these fields, the newest subject first."""
        held = ", ".join(f"data ->> '{field}'" for field in fields)
        subjects = f"SELECT subject FROM events WHERE topic = $1 AND $2 IN ({held})"
        source = f"events WHERE topic = $1 AND subject IN ({subjects}) ORDER BY seq"
        return _by_subject(store.select(Event, source, self.topic, value))

    def since(self, store: Store, moment: datetime) -> list[Event]:
        return store.select(Event, "events WHERE topic = ? AND created_at > ? ORDER BY seq", self.topic, moment)

    def of_kind(self, store: Store, kind: str) -> dict[str, Event]:
        """The events of a kind that happens once to a subject, by subject and newest first."""
        events = store.select(Event, "events WHERE topic = ? AND kind = ? ORDER BY seq DESC", self.topic, kind)
        return {event.subject: event for event in events}


def _by_subject(events: list[Event]) -> list[History]:
    histories: dict[str, History] = {}
    for event in events:
        histories.setdefault(event.subject, History()).append(event)
    return list(reversed(histories.values()))
