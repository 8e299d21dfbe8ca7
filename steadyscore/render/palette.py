"""One colour per criterion, everywhere. Each reads on both a light and a dark page."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle
from pathlib import Path

from steadyscore.base.records import ROUNDING
from steadyscore.judges.calibration import CALIBRATION
from steadyscore.judges.judge import RELEVANCE, Judge
from steadyscore.reports.run import RunReport

ACCENT = "#12968a"
GREY = "#8a989c"
GOOD = "#1f9d6b"
SERIES = (ACCENT, "#e8743b", "#5c6bc0", "#b08d2b", "#c2569b", GREY)
"""For things that are not criteria, such as the runs of a comparison."""

_CRITERIA = ("#3583eb", "#9a62e0", "#e39a1f", "#d9609f", "#1fa3b8", "#7d9a2d", "#b9704a", "#5c6bc0")
_DEDUCTIONS = ("#dd5560", "#c2562b")


def colours(judge: Judge | None, components: Iterable[str] = ()) -> dict[str, str]:
    """Each criterion's colour, by its place in the judge, or among the components of a run that has no judge."""
    criteria = judge.criteria if judge else []
    taking = [criterion.name for criterion in criteria if criterion.deducts]
    if judge and judge.gate:
        taking.append(RELEVANCE)
    names = (*(criterion.name for criterion in criteria), *(judge.components if judge else ()), *components)
    earning = dict.fromkeys(name for name in names if name not in taking)
    tones = dict(zip(earning, cycle(_CRITERIA))) | dict(zip(taking, cycle(_DEDUCTIONS)))
    return tones | {ROUNDING: GREY, CALIBRATION: GREY}


def run_colours(report: RunReport) -> dict[str, str]:
    return colours(report.judge, (name for dot in report.dots for name in dot.components))


@cache
def stylesheet() -> str:
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8")
