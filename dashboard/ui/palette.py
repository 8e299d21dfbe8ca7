"""One colour per criterion, everywhere. Each reads on both a light and a dark page."""

from functools import cache
from pathlib import Path

ACCENT = "#12968a"
GREY = "#8a989c"
GOOD = "#1f9d6b"
SERIES = (ACCENT, "#e8743b", "#5c6bc0", "#b08d2b", "#c2569b", GREY)
"""For things that are not criteria, such as the runs of a comparison."""

_CRITERIA = {
    "coverage": "#3583eb",
    "logic": "#9a62e0",
    "expression": "#e39a1f",
    "critical_thinking": "#d9609f",
    "relevance": "#dd5560",
    "rounding": GREY,
}


def colour(component: str) -> str:
    return _CRITERIA.get(component.lower(), ACCENT)


@cache
def stylesheet() -> str:
    sheet = Path(__file__).with_name("style.css").read_text(encoding="utf-8")
    return f"{sheet}.ss {{ --coverage: {colour('coverage')}; }}"
