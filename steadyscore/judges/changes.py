"""What differs between two versions."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import Version
from steadyscore.judges.judge import is_judge

_LEVELS = {"prompts": 1, "settings": 2, "options": 1}
"""How far into each field one thing lies: a prompt is one thing, and so is one setting of one stage."""


@dataclass(frozen=True)
class Change:
    what: str
    before: str
    after: str
    """Either is empty where that version does not set it."""

    @property
    def words(self) -> str:
        """`what` for a page: a file's keys in English, and their names in another language."""
        return reduce(lambda whole, key: tr("{whole}.{key}", whole=whole, key=key), map(tr_name, self.what.split(".")))


def changes(before: Version, after: Version) -> list[Change]:
    old, new = _things(before), _things(after)
    found = (Change(what, old.get(what, ""), new.get(what, "")) for what in old | new)
    return [change for change in found if change.before != change.after]


def _things(version: Version) -> dict[str, str]:
    things: dict[str, str] = {}
    content = version.content()
    if is_judge(version):
        criteria = content["options"].pop("criteria", ())
        things = _flattened("criteria", {criterion["name"]: criterion for criterion in criteria}, 2)
    for name, value in content.items():
        if name not in ("name", "parent", "description"):
            things |= _flattened(name, value, _LEVELS.get(name, 0))
    return things


def _flattened(name: str, value: Any, levels: int) -> dict[str, str]:
    if levels and isinstance(value, Mapping):
        parts = (_flattened(f"{name}.{key}", item, levels - 1) for key, item in value.items())
        return {what: text for part in parts for what, text in part.items()}
    return {name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, sort_keys=True)}
