"""Turning findings into a grade, so that an analysis can show its own arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass

from dashboard.core.rubric import GRADES, Grade

WORST = len(GRADES) - 1


@dataclass(frozen=True)
class Finding:
    text: str
    steps: int = 0
    """How many grades it costs."""


def grade(findings: Sequence[Finding]) -> Grade:
    return GRADES[min(WORST, sum(finding.steps for finding in findings))]


def analysis(findings: Sequence[Finding]) -> str:
    return " ".join(
        f"{finding.text} ({finding.steps} grade{'s' * (finding.steps > 1)} down)."
        if finding.steps
        else f"{finding.text}."
        for finding in findings
    )


def steps(value: float, scale: dict[float, int]) -> int:
    """The cost of the highest mark on the scale that the value reaches."""
    return max((cost for mark, cost in scale.items() if value >= mark), default=0)


def excerpt(text: str, longest: int = 90) -> str:
    return f"“{text if len(text) <= longest else text[: longest - 1].rstrip() + '…'}”"
