"""The grading calls that a case needs, each with what it is asked."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from steadyscore.base.records import Case, Version
from steadyscore.engine.prompts import placeholders
from steadyscore.engine.stage import Question
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES, Criterion
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.judges.preparation import Prepared, about_article
from steadyscore.judges.stages.criteria import GradingStage, expecting
from steadyscore.judges.stages.listing import RUBRIC, stages_of
from steadyscore.judges.stages.summary import Submission
from steadyscore.text.splitting import at_most, sentences
from steadyscore.text.terms import language

T = TypeVar("T")

MOST_SENTENCES = 40
"""A longer text is checked in so many runs of sentences."""


@dataclass(frozen=True)
class GradingCall:
    stage: GradingStage
    question: Question
    criteria: list[Criterion]
    """Those of the stage's that apply to the case."""
    items: list[str]
    """Of the checklist among them, unless the model is to name these."""

    def in_order(self, answers: Iterable[T]) -> list[T]:
        """What was said of each item, in the order of `items` although the question may show them last first."""
        shown = getattr(self.question, "items", self.items)
        return list(answers) if shown == self.items else list(answers)[::-1]


def grading_calls(version: Version, case: Case, prepared: Prepared) -> list[GradingCall]:
    """The calls that grade a case. One that needs a preparation which failed is left out."""
    judge, calls = judge_of(version), []
    applying, stages = judge.criteria_for(case.inputs), stages_of(version).grading
    lists: dict[str, Any] = {**case.inputs, KEY_POINTS: prepared.points, SENTENCES: _parts(judge, case)}
    for stage in stages:
        criteria = [criterion for criterion in stage.criteria if criterion in applying]
        checklist = next((criterion.checklist for criterion in criteria if criterion.checklist), None)
        items = lists.get(checklist, []) if isinstance(checklist, str) else checklist or []
        names_points = bool(stage.sheet and stage.sheet.points)
        if not criteria or (checklist and not items and not (names_points and prepared.points_come_later)):
            continue
        if names_points and items and judge.calls != "one":
            continue  # The stage for given key points is asked in its place.
        if _lacks_preparation(version, stage, prepared):
            continue
        if stage.question is Submission:
            question: Question = submission(judge, case, prepared)
        else:
            question = _grade(stage, criteria, case, prepared, items)
        if not version.settings_for(stage.name).expected or checklist is None:
            calls.append(GradingCall(stage, question, criteria, items))
        # A checklist's expected mark has no analysis to write, and code finds its quotes.
        if version.settings_for(stage.name).expected:
            calls.append(GradingCall(expecting(stage), question, criteria, items))
    return calls


def submission(judge: Judge, case: Case, prepared: Prepared) -> Submission:
    article, inputs, text = about_article(judge, case), case.inputs, case.inputs[judge.graded_input]
    return Submission(
        **{**dict(article), "point_count": len(prepared.points) or article.point_count},
        reference=prepared.reference,
        rubric=prepared.rubric,
        key_points=prepared.points,
        summary=text,
        summary_language=language(text),
        summary_length=len(text),
        weakness=inputs.get("weakness", ""),
        opposing_view=inputs.get("opposing_view", ""),
        critical="weakness" in inputs or "opposing_view" in inputs,
        quotable=list(dict.fromkeys(sentences(text))) if judge.quotes == "offered" else [],
    )


def _grade(
    stage: GradingStage, criteria: list[Criterion], case: Case, prepared: Prepared, items: list[str]
) -> Question:
    judge, source = stage.judge, stage.judge.source_input
    others = {name: case.inputs[name] for name in stage.question.input_names if name in case.inputs and name != source}
    of_points = any(criterion.kind == KEY_POINTS for criterion in criteria)
    first, step = {source: case.inputs[source]}, -1 if "lists" in judge.reverse else 1
    if "inputs" in judge.reverse and others:
        first, others = {}, dict(reversed((first | others).items()))
    described = (criterion.described(judge.language, backwards=step < 0) for criterion in criteria[::step])
    question: Question = stage.question(
        first_input=first,
        other_inputs={RUBRIC: prepared.rubric, **others} if prepared.rubric else others,
        criterion="\n\n".join(filter(None, described)),
        reply_language=language(case.inputs[judge.graded_input]),
        items=items if criteria[0].kind == SENTENCES else items[::step],
        quotable=_parts(judge, case) if of_points and judge.quotes == "offered" else [],
        point_count=about_article(judge, case).point_count if of_points and not items else 0,
    )
    return question


def _parts(judge: Judge, case: Case) -> list[str]:
    return at_most(case.inputs[judge.graded_input], MOST_SENTENCES)


def _lacks_preparation(version: Version, stage: GradingStage, prepared: Prepared) -> bool:
    if prepared.candidates or not stages_of(version).preparation:
        return False
    return stage.judge.rubric or "reference" in placeholders(version.prompts[stage.name], stage.question)
