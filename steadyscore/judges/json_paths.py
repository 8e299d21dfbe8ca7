"""JMESPath expressions from judge files, which must not be able to make a reply grow without end."""

import math
import re
from functools import lru_cache
from typing import Annotated, Any

import jmespath
from pydantic import AfterValidator, Field

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr

MOST_COPIES = 200


def _path(text: str) -> str:
    """Check a JMESPath. A plain dotted path gets quotes round each name that is not English, as JMESPath wants."""
    if re.fullmatch(r"\w+(?:\.\w+)*", text := text.strip()):
        text = ".".join(name if name.isascii() and name.isidentifier() else f'"{name}"' for name in text.split("."))
    try:
        jmespath.compile(text)
    except (ValueError, RecursionError):
        raise ValueError(
            tr("'{text}' is not a JMESPath; write one such as result.total or parts[0].score", text=text[:60])
        ) from None
    return text


Path = Annotated[str, Field(max_length=1000), AfterValidator(_path)]


@lru_cache(maxsize=1024)
def check_modest(path: str) -> None:
    """Raises InputError if what the path gives can be over `MOST_COPIES` times as large as the reply."""
    if _copies(jmespath.compile(path).parsed) > MOST_COPIES:
        problem = tr("The path '{path}' copies the reply too often. Write one such as result.total.", path=path[:60])
        raise InputError(problem)


def _copies(node: Any) -> int:
    """How many copies of its input a path can make. Lists, objects and functions copy, and a chain multiplies."""
    inner = [_copies(child) for child in node["children"] if isinstance(child, dict)]
    if node["type"] in ("multi_select_list", "multi_select_dict"):
        return max(sum(inner), 2)
    if node["type"] == "function_expression":
        return (20 if node["value"] == "join" else 2) * max(inner, default=1)
    return math.prod(inner)
