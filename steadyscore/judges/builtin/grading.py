"""Turning findings into a grade and an analysis."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from steadyscore.base.paths import shipped_yaml

GRADES = {"EXCELLENT": 1.0, "VERY_GOOD": 0.85, "GOOD": 0.7, "MODERATE": 0.5, "WEAK": 0.3, "POOR": 0.0}
"""Best first, each with its share."""
WORST = len(GRADES) - 1


@dataclass(frozen=True)
class Finding:
    text: str
    steps: int = 0
    """How many grades it costs."""


def grade(findings: Sequence[Finding]) -> str:
    return list(GRADES)[min(WORST, sum(finding.steps for finding in findings))]


def analysis(findings: Sequence[Finding]) -> str:
    return " ".join(finding.text for finding in findings)


@cache
def _phrases() -> dict[str, list[str]]:
    return dict(shipped_yaml("words", "teacher.yaml"))


def phrase(name: str, language: str, *details: str) -> str:
    return _phrases()[name][language == "Korean"].format(*details)


def steps(value: float, scale: dict[float, int]) -> int:
    """The cost of the highest mark on the scale that the value reaches."""
    return max((cost for mark, cost in scale.items() if value >= mark), default=0)


def excerpt(text: str, longest: int = 90) -> str:
    return f"“{text if len(text) <= longest else text[: longest - 1].rstrip() + '…'}”"
