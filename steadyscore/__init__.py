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

if TYPE_CHECKING:
    from steadyscore.front import (
        Calibration,
        Comparison,
        Grade,
        InputError,
        Judge,
        Ranking,
        Report,
        Steadied,
        SteadyscoreError,
        calibrate,
        compare,
        function_judge,
        gather,
        grade,
        import_scores,
        judge,
        label,
        rank,
        report,
        run,
        steady,
        trust,
    )
else:

    def __getattr__(name: str) -> object:
        """Each name is loaded when it is first used, or every command would begin by importing DuckDB."""
        if name not in __all__:
            raise AttributeError(f"steadyscore has no {name}")
        return getattr(import_module("steadyscore.front"), name)
