"""What `import steadyscore` offers."""

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.front.actions import compare, grade, report, run, steady, trust
from steadyscore.front.judges import Judge, function_judge, judge
from steadyscore.front.results import Comparison, Grade, Report, Steadied
from steadyscore.front.right import Calibration, Ranking, calibrate, gather, import_scores, label, rank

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
