"""Grade with an LLM judge, and find out why its score swings. docs/python.md has examples."""

from dashboard.core.errors import InputError, SteadyscoreError
from steadyscore.actions import compare, grade, report, run, steady, trust
from steadyscore.judges import Judge, function_judge, judge
from steadyscore.results import Comparison, Grade, Report, Steadied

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
