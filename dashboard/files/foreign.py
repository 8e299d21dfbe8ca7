"""What the readers of promptfoo's and Inspect's results share."""

import math
from collections.abc import Iterable, Mapping

from dashboard.core.errors import InputError
from dashboard.core.length import clean
from dashboard.files.rows import MAX_MAGNITUDE, VERDICTS, folded


def as_number(value: object) -> float | None:
    """None for anything that is no usable score; Inspect writes NaN for "unscored"."""
    try:
        number = float(value) if isinstance(value, int | float | str) else math.nan
    except (ValueError, OverflowError):
        return None
    return number if abs(number) <= MAX_MAGNITUDE else None


def as_text(value: object) -> str:
    return "" if value is None else clean(str(value))


def human_score(fields: Mapping[str, object]) -> float | None:
    return as_number(fields.get("human_score"))


def human_passed(fields: Mapping[str, object]) -> bool | None:
    return VERDICTS.get(folded(as_text(fields.get("human_verdict", fields.get("human")))))


def adds_up(parts: Iterable[float], total: float) -> bool:
    return math.isclose(sum(parts), total, rel_tol=1e-9, abs_tol=1e-9)


def which_score(filename: str, asked: str | None, names: Iterable[str]) -> InputError:
    problem = f"has no score named {asked!r}" if asked else "has several scores"
    choices = ", ".join(names)
    fix = f"Name one with --score: {choices}." if choices else "It has no named scores, so leave out --score."
    return InputError(f"{filename} {problem}. {fix}")
