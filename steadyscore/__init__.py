"""Grade with an LLM judge, and find out whether it is steady and right. docs/python.md has examples."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Comparison",
    "Grade",
    "InputError",
    "Judge",
    "Report",
    "Steadied",
    "SteadyscoreError",
    "compare",
    "function_judge",
    "grade",
    "judge",
    "report",
    "run",
    "steady",
    "trust",
]

if TYPE_CHECKING:
    from steadyscore.front import (
        Comparison,
        Grade,
        InputError,
        Judge,
        Report,
        Steadied,
        SteadyscoreError,
        compare,
        function_judge,
        grade,
        judge,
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
