"""Grade with an LLM judge, and find out whether it is steady and right. docs/python.md has examples."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Calibration",
    "Comparison",
    "Grade",
    "InputError",
    "Judge",
    "Ranking",
    "Report",
    "Steadied",
    "SteadyscoreError",
    "calibrate",
    "compare",
    "function_judge",
    "gather",
    "grade",
    "import_scores",
    "judge",
    "label",
    "rank",
    "report",
    "run",
    "steady",
    "trust",
]
_HOMES = ("base.errors", "front.judges", "front.results", "front.actions")

if TYPE_CHECKING:
    from steadyscore.base.errors import InputError, SteadyscoreError
    from steadyscore.front.actions import (
        calibrate,
        compare,
        gather,
        grade,
        import_scores,
        label,
        rank,
        report,
        run,
        steady,
        trust,
    )
    from steadyscore.front.judges import Judge, function_judge, judge
    from steadyscore.front.results import Calibration, Comparison, Grade, Ranking, Report, Steadied
else:

    def __getattr__(name: str) -> object:
        """Each name is loaded when it is first used, or every command would begin by importing DuckDB."""
        if name not in __all__:
            raise AttributeError(f"steadyscore has no {name}")
        homes = (import_module(f"steadyscore.{home}") for home in _HOMES)
        return next(getattr(home, name) for home in homes if hasattr(home, name))

    def __dir__() -> list[str]:
        """What a notebook completes, and `help` lists."""
        return __all__
