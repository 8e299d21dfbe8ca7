"""JMESPath expressions from judge files, which must not be able to make a reply grow without end."""

import math
from functools import lru_cache
from typing import Any

import jmespath

MOST_COPIES = 200


@lru_cache(maxsize=1024)
def is_modest(path: str) -> bool:
    """Whether what the path gives is at most `MOST_COPIES` times as large as the reply."""
    return _copies(jmespath.compile(path).parsed) <= MOST_COPIES


def _copies(node: Any) -> int:
    """How many copies of its input a path can make. Lists, objects and functions copy, and a chain multiplies."""
    inner = [_copies(child) for child in node["children"] if isinstance(child, dict)]
    if node["type"] in ("multi_select_list", "multi_select_dict"):
        return max(sum(inner), 2)
    if node["type"] == "function_expression":
        return (20 if node["value"] == "join" else 2) * max(inner, default=1)
    return math.prod(inner)
