"""What `import steadyscore` offers."""

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.front.actions import compare, grade, report, run, steady, trust
from steadyscore.front.judges import Judge, function_judge, judge
from steadyscore.front.results import Comparison, Grade, Report, Steadied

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
