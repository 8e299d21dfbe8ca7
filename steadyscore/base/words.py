"""Numbers and names as pages, commands and reports all write them."""

import math
from collections.abc import Iterable, Mapping
from functools import reduce

from steadyscore.base.messages import tr, tr_later, tr_name, trn

UNKNOWN = tr_later("unknown")


def counted(count: int, noun: str) -> str:
    """The catalogue has an entry for each noun: "{count} trial", with its plural."""
    return trn(f"{{count}} {noun}", f"{{count}} {noun}s", count)


def figure(value: float | None) -> str:
    """One decimal for points out of 100, and three significant digits for smaller scales."""
    if value is None:
        return tr(UNKNOWN)
    if abs(value) >= 1000:
        return f"{value:,.0f}"
    decimals = 1 if abs(value) >= 5 or not value else min(2 - math.floor(math.log10(abs(value))), 4)
    return f"{round(value, decimals) + 0.0:,.{decimals}f}".rstrip("0").removesuffix(".")


def percent(share: float | None) -> str:
    return tr(UNKNOWN) if share is None else f"{round(share * 100)}%"


def whole_percents(shares: Mapping[str, float]) -> dict[str, int]:
    """Parts of one whole, rounded so that they still add up: the largest remainders get the points left over."""
    floors = {name: math.floor(100 * share) for name, share in shares.items()}
    left = round(100 * sum(shares.values())) - sum(floors.values())
    raised = sorted(shares, key=lambda name: floors[name] - 100 * shares[name])[:left]
    return {name: floor + (name in raised) for name, floor in floors.items()}


def money(dollars: float | None) -> str:
    if dollars is None:
        return tr(UNKNOWN)
    return f"${dollars:,.2f}" if dollars >= 0.1 else f"${dollars:.4f}" if dollars else "$0"


def title(name: str) -> str:
    """`critical_thinking` or `VERY_GOOD` as a heading. A name such as `PII` or `toneOfVoice` keeps its capitals."""
    spaced = name.replace("_", " ")
    return tr_name(spaced.capitalize() if name.isupper() and len(name) > 3 else spaced[:1].upper() + spaced[1:])


def prompt_of(stage: str) -> str:
    """As in "the coverage prompt". The one stage of a team's own prompt is itself called prompt."""
    return tr("prompt") if stage == "prompt" else tr("{stage} prompt", stage=tr_name(stage))


def all_of(names: Iterable[str]) -> str:
    return reduce(lambda first, second: tr("{first} and {second}", first=first, second=second), names)


def one_of(names: Iterable[str]) -> str:
    return reduce(lambda first, second: tr("{first} or {second}", first=first, second=second), names)


def excerpt(text: str, length: int = 60) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= length else f"{flat[: length - 1]}…"
