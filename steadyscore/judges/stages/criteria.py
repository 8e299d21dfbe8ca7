"""The stages that grade a judge's criteria, with answer types built from their scales."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, create_model

from steadyscore.engine.stage import Answer, Chances, Choice, Instruction, Question, Stage
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES, Criterion
from steadyscore.judges.judge import Judge
from steadyscore.judges.marks import Verdict
from steadyscore.judges.stages import summary
from steadyscore.judges.stages.sheet import AnswerSheet, grade_field
from steadyscore.judges.stages.summary import Feedback, MarkedSubmission, Submission, Text

MOST_OFFERED_CHARS = 2000
"""Servers refuse a schema with large enums, so longer texts are not offered in one."""


class GradeQuestion(Question):
    """Besides these fields, a prompt may use each of the judge's inputs by its name."""

    first_input: dict[str, str]
    """The source, which opens every prompt so that providers can cache it."""
    other_inputs: dict[str, str]
    criterion: Instruction
    reply_language: Instruction
    items: list[str] = []
    quotable: list[str] = []
    """The graded text's sentences, where a quote must be one of them."""
    point_count: int = Field(0, exclude=True)
    """How many key points to name, where the call names them itself."""

    @property
    def inputs(self) -> dict[str, str]:
        return self.first_input | self.other_inputs

    def filling(self) -> dict[str, object]:
        return {**dict.fromkeys(self.input_names, ""), **self.inputs, **dict(self)}


class ScaleAnswer(Answer):
    analysis: Text
    grade: str | float


class ItemCheck(Answer):
    quote: str
    covered: bool | None
    """None from a built-in judge that cannot tell. A model is asked for true or false."""


class ItemChecks(Answer):
    checks: dict[str, ItemCheck]
    """Under item1, item2 and so on. In a list, a small model's answers slip from one item to another."""


class SentenceCheck(Answer):
    evidence: str
    verdict: Verdict
    doubt: float = 0.0
    """From a built-in judge alone."""


class SentenceChecks(Answer):
    checks: dict[str, SentenceCheck]


class CheckedMarks(MarkedSubmission):
    false_sentences: list[str] = []
    praisable: list[str] = []
    """The sentences that praise may rest on."""


class Praise(Answer):
    evidence: str
    point: Text


class EvidencedFeedback(Answer):
    well_understood: list[Praise] = Field(max_length=3)
    missed_points: list[summary.MissedPoint] = Feedback.model_fields["missed_points"]  # type: ignore[assignment]
    improvements: list[Text] = Field(max_length=3)


@dataclass(frozen=True, kw_only=True)
class GradingStage(Stage[Any, Any]):
    """One call that grades. It is asked a `GradeQuestion`, or a `Submission` for prompts in the style of a summary."""

    judge: Judge = field(compare=False)
    criteria: Sequence[Criterion] = field(compare=False)
    sheet: AnswerSheet | None = field(default=None, compare=False)
    """Without one it grades a single criterion, and answers with a `ScaleAnswer` or with checks."""


def keyed(answers: list[Any]) -> dict[str, Any]:
    return {f"item{n}": answer for n, answer in enumerate(answers, 1)}


def _as_choices(texts: Sequence[str]) -> list[str]:
    """The texts as an enum's values, in which strict schemas refuse quotation marks and line breaks."""
    return list(dict.fromkeys(" ".join(re.sub(r'["\\]', "'", text).split()) for text in texts))


def _one_of(texts: tuple[str, ...]) -> Any:
    """A text that the schema offers as a choice, because a small model cannot copy exactly. Code checks it anyway."""
    choices = _as_choices(texts)
    offered = 0 < sum(map(len, choices)) <= MOST_OFFERED_CHARS
    return str, Field(json_schema_extra={"enum": [*choices]} if offered else None)


@lru_cache(maxsize=256)
def _checks(items: tuple[str, ...], quotable: tuple[str, ...], of_sentences: bool) -> type[Answer]:
    """The answer type for a checklist. Each answer first repeats its item, which keeps the rest on that item."""
    verdict = Literal["supported", "contradicted", "absent"]
    rest: dict[str, Any] = (
        {"evidence": (str, ...), "reason": (str, ...), "verdict": (verdict, ...)}
        if of_sentences
        else {"quote": _one_of(quotable), "covered": (bool, ...)}
    )
    repeats = sum(map(len, items)) <= MOST_OFFERED_CHARS
    each = [
        (create_model(f"Item{n}", __base__=Answer, **({"about": _one_of((item,))} if repeats else {}), **rest), ...)
        for n, item in enumerate(items, 1)
    ]
    return create_model("Checks", __base__=Answer, checks=(create_model("Items", __base__=Answer, **keyed(each)), ...))


def _level(criterion: Criterion) -> type[ScaleAnswer]:
    analysis, grade = criterion.fields
    scale, bounds = grade_field(criterion)
    return create_model(
        "Level",
        __base__=ScaleAnswer,
        analysis=(Text, Field(validation_alias=analysis)),
        grade=(scale, Field(validation_alias=grade, **bounds)),
    )


def _question_for(judge: Judge, criteria: Sequence[Criterion]) -> type[GradeQuestion]:
    names = dict.fromkeys([*judge.texts, *(name for criterion in criteria for name in criterion.when)])
    return GradeQuestion.reading(tuple(name for name in names if name not in judge.lists))


def _alone(judge: Judge, criterion: Criterion) -> GradingStage:
    stage = partial(GradingStage, criterion.name, _question_for(judge, [criterion]), judge=judge, criteria=[criterion])
    if criterion.kind == "scale":
        level = _level(criterion)
        return stage(ScaleAnswer, lambda _: level)
    of_sentences = criterion.kind == SENTENCES
    return stage(
        SentenceChecks if of_sentences else ItemChecks,
        lambda asked: _checks(tuple(asked.items), tuple(asked.quotable), of_sentences),
        offered=lambda asked: _as_choices(asked.quotable),
    )


def _on_a_sheet(judge: Judge, name: str, criteria: Sequence[Criterion], *, points: bool = False) -> GradingStage:
    sheet = AnswerSheet(
        stage=name,
        criteria=criteria,
        analysis=judge.analysis,
        points=points,
        candidates=judge.all_in_one and not judge.rubric,
        feedback=judge.all_in_one and judge.feedback,
    )

    def narrow(asked: GradeQuestion | Submission) -> type[Answer]:
        if isinstance(asked, GradeQuestion):
            applying = frozenset(criterion.name for criterion in judge.criteria_for(asked.inputs))
            return sheet.narrowed(len(asked.items) or asked.point_count, applying, tuple(asked.quotable))
        applying = frozenset(criterion.name for criterion in criteria if asked.critical)
        return sheet.narrowed(asked.point_count, applying, tuple(asked.quotable))

    question = Submission if judge.prompt_style == "summary" else _question_for(judge, criteria)
    return GradingStage(name, question, sheet.answer, narrow, judge=judge, criteria=criteria, sheet=sheet)


def grading_stages_of(judge: Judge) -> list[GradingStage]:
    """The stages that grade a judge's criteria. A checklist other than key points always has its own."""
    shared = [
        criterion for criterion in judge.criteria if judge.calls == "one" and criterion.kind in ("scale", KEY_POINTS)
    ]
    own_points = judge.key_points == "with_coverage" and not judge.rubric
    stages = []
    if shared:
        name = "rubric_grades" if judge.rubric else "reasoned_grades" if judge.analysis else "grades"
        points = own_points and any(criterion.kind == KEY_POINTS for criterion in shared)
        stages.append(_on_a_sheet(judge, name if len(shared) > 1 else shared[0].name, shared, points=points))
    for criterion in (criterion for criterion in judge.criteria if criterion not in shared):
        flat = judge.prompt_style == "summary" and criterion.kind in ("scale", KEY_POINTS)
        if flat or (criterion.kind == "scale" and not judge.analysis):
            stages.append(_on_a_sheet(judge, criterion.name, [criterion]))
        else:
            stages.append(_alone(judge, criterion))
        if own_points and criterion.kind == KEY_POINTS:
            stages.append(_on_a_sheet(judge, f"points_and_{criterion.name}", [criterion], points=True))
    return stages


@lru_cache(maxsize=256)
def _feedback(praisable: tuple[str, ...]) -> type[EvidencedFeedback]:
    praise: Any = create_model("Praise", __base__=Praise, evidence=_one_of(praisable))
    return create_model("Feedback", __base__=EvidencedFeedback, well_understood=(list[praise], Field(max_length=3)))


FEEDBACK = Stage(
    "feedback",
    CheckedMarks,
    EvidencedFeedback,
    lambda asked: _feedback(tuple(asked.praisable)),
    offered=lambda asked: _as_choices(asked.praisable),
)
_VERDICTS = {
    "supported": "The source says the same, even in other or fewer words.",
    "contradicted": "The source says the opposite, or gives another number, name, cause or result.",
    "absent": "The source never speaks of it.",
}
_HITS = {"covered": "The text states or meets it.", "missed": "It does not."}
GRADE = "grade"


def _choices(criterion: Criterion, asked: GradeQuestion) -> dict[str, Choice]:
    if criterion.kind == "scale":
        return {GRADE: Choice("Which grade fits?", criterion.options)}
    options = _VERDICTS if criterion.kind == SENTENCES else _HITS
    return keyed([Choice(f"Of number {n} in the list of items:", options) for n in range(1, len(asked.items) + 1)])


@lru_cache(maxsize=256)
def _chances(choices: tuple[tuple[str, tuple[str, ...]], ...]) -> type[Chances]:
    def whole(chances: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
        found = {key: {name: chances.get(key, {}).get(name, 0.0) for name in names} for key, names in choices}
        if not all(min(spread.values()) >= 0 and abs(sum(spread.values()) - 1) < 0.02 for spread in found.values()):
            raise ValueError("the probabilities of a choice do not add up to 1")
        return {
            key: {name: chance / sum(spread.values()) for name, chance in spread.items()}
            for key, spread in found.items()
        }

    checked = Annotated[dict[str, dict[str, float]], AfterValidator(whole)]
    return create_model("Chances", __base__=Chances, chances=(checked, ...))


def expecting(stage: GradingStage) -> GradingStage:
    """The same criterion and prompt, asked for the probability of each level or verdict."""
    choices = partial(_choices, stage.criteria[0])

    def narrow(asked: GradeQuestion) -> type[Chances]:
        return _chances(tuple((key, tuple(choice.options)) for key, choice in choices(asked).items()))

    return replace(stage, answer=Chances, narrow=narrow, choices=choices)
