"""Numbers and names as pages, commands and reports all write them."""

import math

UNKNOWN = "unknown"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def figure(value: float | None) -> str:
    """One decimal for points out of 100, and three significant digits for smaller scales."""
    if value is None:
        return UNKNOWN
    if abs(value) >= 1000:
        return f"{value:,.0f}"
    decimals = 1 if abs(value) >= 5 or not value else min(2 - math.floor(math.log10(abs(value))), 4)
    return f"{round(value, decimals) + 0.0:,.{decimals}f}".rstrip("0").removesuffix(".")


def percent(share: float | None) -> str:
    return UNKNOWN if share is None else f"{round(share * 100)}%"


def money(dollars: float | None) -> str:
    if dollars is None:
        return UNKNOWN
    return f"${dollars:,.2f}" if dollars >= 0.1 else f"${dollars:.4f}" if dollars else "$0"


def title(name: str) -> str:
    """`critical_thinking` or `VERY_GOOD` as a heading. A name such as `PII` or `toneOfVoice` keeps its capitals."""
    spaced = name.replace("_", " ")
    return spaced.capitalize() if name.isupper() and len(name) > 3 else spaced[:1].upper() + spaced[1:]


def excerpt(text: str, length: int = 60) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= length else f"{flat[: length - 1]}…"
