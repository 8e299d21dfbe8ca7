"""All the stages of a judge."""

from dataclasses import dataclass
from typing import Any

from steadyscore.base.records import Version
from steadyscore.engine.stage import Stage
from steadyscore.judges.criteria import KEY_POINTS
from steadyscore.judges.judge import BY_CRITERIA, OWN, Judge, judge_of
from steadyscore.judges.stages import criteria, summary
from steadyscore.judges.stages.criteria import GradingStage
from steadyscore.judges.stages.sheet import AnswerSheet

RUBRIC = "rubric"


@dataclass(frozen=True)
class Stages:
    preparation: dict[str, Stage[Any, Any]]
    grading: list[GradingStage]
    feedback: Stage[Any, Any] | None

    @classmethod
    def of(cls, judge: Judge) -> "Stages":
        feedback: Stage[Any, Any] = summary.FEEDBACK if judge.prompt_style == "summary" else criteria.FEEDBACK
        return cls(
            {stage.name: stage for stage in _preparation(judge)},
            criteria.grading_stages_of(judge),
            feedback if judge.reference and not judge.all_in_one else None,
        )

    @property
    def all(self) -> tuple[Stage[Any, Any], ...]:
        return *self.preparation.values(), *self.grading, *filter(None, [self.feedback])


def _preparation(judge: Judge) -> list[Stage[Any, Any]]:
    if judge.rubric:
        scales = [criterion for criterion in judge.of_kind("scale") if not criterion.when]
        sheet = AnswerSheet(stage=RUBRIC, candidates=True, points=True, standards=scales)
        return [
            Stage(RUBRIC, summary.Article, sheet.answer, lambda asked: sheet.narrowed(asked.point_count, frozenset()))
        ]
    if not judge.reference or judge.all_in_one:
        return []
    return [summary.REFERENCE, summary.KEY_POINTS] if KEY_POINTS in judge.lists else [summary.REFERENCE]


_built: dict[str, Stages] = {}


def stages_of(version: Version) -> Stages:
    """A version's stages, built once, since building an answer type is slow."""
    if version.id not in _built:
        _built[version.id] = Stages.of(judge_of(version))
    return _built[version.id]


def grading_stages(version: Version | None) -> frozenset[str]:
    """The names of the stages that `votes` repeats."""
    if version and version.pipeline == BY_CRITERIA:
        return frozenset(stage.name for stage in stages_of(version).grading)
    return frozenset(version.prompts if version and version.pipeline == OWN else ())


def can_expect(version: Version) -> bool:
    """Whether its marks can come from a model's probabilities, which takes a call for each criterion alone."""
    return version.pipeline == BY_CRITERIA and not any(stage.sheet for stage in stages_of(version).grading)
