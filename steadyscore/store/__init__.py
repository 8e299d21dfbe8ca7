"""DuckDB: append-only tables, one per record, shared between processes by a lease."""

import threading
from pathlib import Path

from steadyscore.base import paths
from steadyscore.store.store import Store

__all__ = [
    "Store",
    "conversations",
    "database",
    "format_2",
    "log",
    "lookups",
    "moment",
    "open_store",
    "runs",
    "store",
    "upkeep",
]

_stores: dict[Path, Store] = {}
_lock = threading.Lock()


def open_store(home: Path | None = None) -> Store:
    """This process's one store for that folder. Nothing is opened or created until it is used."""
    path = (home or paths.home()).resolve() / "steadyscore.duckdb"
    with _lock:
        if path not in _stores:
            _stores[path] = Store(path)
        return _stores[path]
