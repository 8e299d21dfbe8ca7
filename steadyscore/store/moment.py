"""The store at one moment, for many requests that arrive together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, TypeVar

from steadyscore.base.records import Record
from steadyscore.store.database import R
from steadyscore.store.store import Store

T = TypeVar("T")


class Moment(Store):
    """A view that reads each thing once, and keeps what is appended until `commit`, unseen by its own reads."""

    def __init__(self, store: Store) -> None:
        self.lease = store.lease
        self._store = store
        self._known: dict[Hashable, Any] = {}
        self._appended: list[Record] = []

    def once(self, read: Callable[..., T], *arguments: Hashable) -> T:
        """`read(self, *arguments)`, worked out for the first who asks."""
        return self._remembered((read, arguments), partial(read, self, *arguments))

    def select(self, record: type[R], source: str, *parameters: object, without: Sequence[str] = ()) -> list[R]:
        read = partial(self._store.select, record, source, *parameters, without=without)
        return list(self._remembered((record, source, repr(parameters), *without), read))

    def append(self, *records: Record) -> None:
        self._appended += records

    def commit(self) -> None:
        self._store.append(*self._appended)

    def _remembered(self, key: Hashable, read: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = read()
        found: T = self._known[key]
        return found
