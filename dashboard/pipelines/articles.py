"""The stored articles, and deleting one."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from dashboard.core.adapter import JUDGED
from dashboard.core.errors import InputError
from dashboard.core.i18n import tr
from dashboard.core.length import clean
from dashboard.core.text import sentences
from dashboard.pipelines.claims import claimed
from dashboard.store import Store
from dashboard.store.database import among, listed
from dashboard.store.upkeep import erase

TELLING_LENGTH = 20
"""A shorter sentence could stand in another text by chance."""
_PAGE = 500


@dataclass(frozen=True)
class Deleted:
    cases: int
    trials: int


def delete_article(store: Store, article: str, input_name: str = "article") -> Deleted:
    """Erase every case that has the article under that name, and each conversation turn or draft that quotes it."""
    article = clean(article)
    sql = """SELECT id FROM cases WHERE from_json(inputs, '"MAP(VARCHAR, VARCHAR)"')[?] = ?"""
    with store.lease.hold():
        cases = {found for (found,) in store.query(sql, input_name, article)}
        if not cases:
            raise InputError(tr("No stored article has exactly this text."))
        cases |= set(_quoting(store, article))
        chosen = listed(sorted(cases))
        places = store.query(f"SELECT DISTINCT run_id FROM run_cases WHERE {among('case_id')}", chosen)
        [(trials,)] = store.query(f"SELECT count(DISTINCT id) FROM trials WHERE {among('case_id')}", chosen)
        with claimed(store, [run_id for (run_id,) in places]):
            erase(store, sorted(cases))
    return Deleted(len(cases), trials)


def _quoting(store: Store, article: str) -> Iterator[str]:
    """Judges read no article but their case's own. The other pipelines look stored articles up."""
    passages = [_flat(sentence) for sentence in sentences(article) if len(sentence) >= TELLING_LENGTH] or [
        _flat(article)
    ]
    runs = [found for (found,) in store.query(f"SELECT id FROM runs WHERE NOT {JUDGED} AND version_id NOT NULL")]
    texts = f"""
        SELECT case_id, body FROM run_cases JOIN (
            SELECT trial_id AS id, unnest([request, reply]) AS body FROM calls WHERE {among("run_id")}
            UNION ALL SELECT id, output::VARCHAR FROM trials WHERE {among("run_id")}
        ) ON regexp_extract(id, '^[^-]+-\\d+') = run_id || '-' || position"""
    for start in range(0, len(runs), _PAGE):
        page = listed(runs[start : start + _PAGE])
        for case_id, body in store.query(texts, page, page):
            text = _flat(" ".join(_strings(body)))
            if any(passage in text for passage in passages):
                yield case_id


def _strings(value: object) -> Iterator[str]:
    """Every text in a body, however deep in JSON within JSON it lies."""
    if isinstance(value, str):
        yield value
        if value.startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                yield from _strings(json.loads(value))
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _flat(text: str) -> str:
    return " ".join(text.split())
