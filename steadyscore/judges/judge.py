"""A judge as its file states it, and as a version holds it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    PositiveInt,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from steadyscore.base.limits import MAX_PROMPT_CHARS
from steadyscore.base.messages import tr
from steadyscore.base.records import ROUNDING, Json, Run, Version
from steadyscore.judges.calibration import CALIBRATION, Calibration
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES, Criterion, Name, Names, Spec, Weight
from steadyscore.judges.endpoints import Endpoint
from steadyscore.judges.json_paths import Path, check_modest
from steadyscore.stats.intervals import Interval

MAX_INPUTS = 20
MAX_CRITERIA = 30
MAX_VALUES = 100
RELEVANCE = "relevance"
SUMMARY_INPUTS = ["article", "summary"]
ARTICLE_SIZES, LIMITS = [1500, 3000], [300, 450, 600]


Wording = Annotated[str, Field(min_length=1, max_length=MAX_PROMPT_CHARS)]
Values = Annotated[dict[Name, Annotated[float, Field(gt=-1e15, lt=1e15)]], Field(max_length=MAX_VALUES)]
_OF_CRITERIA = {"calls", "analysis", "key_points", "quotes", "rubric", "prompt_style", "reverse"}
_OF_A_REPLY = {"endpoint", "schema", "score", "components", "reasoning", "range", "after", "values", "better"}


class Component(Spec, frozen=True):
    """A part of a reply. It counts for its number, or its word's value, times its weight. A bare path gives one too."""

    path: Path
    values: Values = {}
    weight: Weight = 1

    @model_validator(mode="before")
    @classmethod
    def _bare_path(cls, given: Any) -> Any:
        return given if isinstance(given, dict | Component) else {"path": given}

    @model_serializer(mode="wrap")
    def _bare_if_plain(self, write: SerializerFunctionWrapHandler) -> Any:
        return write(self) if self.values or self.weight != 1 else self.path


def usual_pass_mark(low: float, high: float, better: object) -> float:
    """60% of the way from the worst score to the best."""
    return round(low + (0.4 if better == "lower" else 0.6) * (high - low), 10)


class Judge(Spec, frozen=True, serialize_by_alias=True):
    inputs: Names = Field(SUMMARY_INPUTS, min_length=1, max_length=MAX_INPUTS)
    graded: Name | None = None
    """The input that is judged; by default the last."""
    source: Name | None = None
    """The input that it is judged against; by default the first."""
    reference: bool = False
    """Whether a reference summary of the source, and its key points, are prepared."""
    feedback: bool = False
    article_sizes: list[PositiveInt] = ARTICLE_SIZES
    limits: list[PositiveInt] = LIMITS
    """The summary limit for an article under each of `article_sizes`, then for any longer one."""
    pass_mark: float = 60
    votes_within: float | None = Field(None, ge=0)
    """If set, votes after the first are asked only when that one's score is this near the pass mark."""
    calls: Literal["each", "one", "conversation"] = "each"
    """A call for each criterion, at once; one for the scales and key points together; or turns of one conversation."""
    analysis: bool = True
    """Whether the model writes an analysis before a grade."""
    key_points: Literal["prepared", "with_coverage"] = "prepared"
    """Named beforehand, without sight of the graded text, or in the call that checks them."""
    quotes: Literal["trusted", "checked", "offered"] = "offered"
    """Whether code checks the quote for a key point, and whether the text's sentences are the only quotes on offer."""
    rubric: bool = False
    """Whether the preparation also writes a standard for each scale, for this source alone."""
    combine: Literal["mean", "median"] = "mean"
    """What is kept of a criterion's votes."""
    wordings: dict[Name, Annotated[list[Wording], Field(min_length=1, max_length=8)]] = {}
    """Other words for a criterion's question, or for the prompt. Votes after the first ask them in turn."""
    orders: list[Literal[2, 3, 4]] = Field([], max_length=3)
    """Other orders of the prompt, which votes after the first ask in turn: lists reversed, inputs reversed, or both."""
    reverse: list[Literal["lists", "inputs"]] = []
    """What the criteria's prompts show last first. Lists are levels, items, and the criteria of one call."""
    prompt_style: Literal["criteria", "summary"] = "criteria"
    """With `summary`, the file's own prompts describe the criteria, and can read the reference and the key points."""
    criteria: list[Criterion] = Field([], max_length=MAX_CRITERIA)
    """None in a judge whose model or service gives the score itself. The fields below are for such a judge."""
    endpoint: Endpoint | None = None
    reply_schema: Json | None = Field(None, alias="schema")
    score_at: Path | None = Field(None, alias="score")
    """Without it or `after`, the components' sum, or else the value that the reply plainly gives."""
    after: Name | None = None
    """In a reply of prose, the score follows the last of these."""
    values: Values = {}
    """Words that stand for numbers, in the score or in a component."""
    better: Literal["higher", "lower"] = "higher"
    components: dict[Name, Component] = Field({}, max_length=MAX_CRITERIA)
    reasoning: Path | None = None
    range: tuple[float, float] = (0, 100)
    language: Literal["en", "ko"] = "en"
    """Of the prompts that are written for the criteria."""
    calibration: Calibration | None = None
    """It maps any judge's score to people's scale, once everything above has been applied."""

    @model_validator(mode="before")
    @classmethod
    def _pass_mark_follows_the_range(cls, given: Any) -> Any:
        with suppress(TypeError, ValueError, KeyError):
            low, high = map(float, {"range": (0, 100), **given}["range"])
            return {"pass_mark": usual_pass_mark(low, high, given.get("better")), **given}
        return given

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        """What is wrong with the fields taken together. A later check may count on the earlier ones."""
        names = [criterion.name for criterion in self.criteria]
        for what, given in (("inputs", self.inputs), ("criteria", names)):
            if twice := [name for name, count in Counter(map(str.casefold, given)).items() if count > 1]:
                yield tr("two {what} are named '{name}'; give each a name of its own", what=what, name=twice[0])
        if taken := self._own_names.intersection(names):
            yield tr("the judge itself uses the name '{name}'; give that criterion another", name=min(taken))
        if not self.texts:
            yield tr("inputs needs a text to grade, as in inputs: [question, reply]")
        for what, name in (("graded", self.graded), ("source", self.source)):
            if name not in (None, *self.texts):
                yield tr("{what} must be one of the inputs: {inputs}", what=what, inputs=", ".join(self.texts))
        if unknown := {name for criterion in self.criteria for name in criterion.reweigh}.difference(names):
            yield tr(
                "reweigh names '{name}', which is not one of the criteria: {criteria}",
                name=min(unknown),
                criteria=", ".join(names),
            )
        if sum(bool(criterion.relevance) for criterion in self.criteria) > 1:
            yield tr("only one criterion can have relevance")
        always = self.criteria_for(())
        if self.criteria and not any(criterion.weight for criterion in always if not criterion.deducts):
            yield tr("at least one criterion that always applies needs a weight above 0")
        reweighed = (weights([*always, criterion]) for criterion in self.criteria if criterion.reweigh)
        if not all(any(each.values()) for each in reweighed):
            yield tr("after `reweigh`, at least one weight must still be above 0")
        if self.feedback and not self.reference:
            yield tr("`feedback` needs a reference summary to compare the text with; add reference: true")
        if not self.reference and (self.rubric or self.key_points != "prepared" or self.prompt_style == "summary"):
            yield tr("`rubric`, `key_points` and `prompt_style` need a reference summary; add reference: true")
        if not self.criteria and (of_criteria := sorted(self.content().keys() & _OF_CRITERIA)):
            yield tr("only a judge with `criteria` can have `{field}`; remove the line", field=of_criteria[0])
        if self.calls == "conversation" and self.votes_within is not None:
            yield tr("a judge with `calls: conversation` cannot ask for more votes later; remove votes_within")
        if (self.wordings or self.orders) and (self.calls == "conversation" or self.endpoint):
            yield tr("a conversation or a service cannot vote over wordings or orders; remove the line")
        if (self.reference or self.of_kind(SENTENCES)) and self.source_input == self.graded_input:
            yield tr("a reference or a check of sentences needs two inputs, as in inputs: [article, summary]")
        if len(self.limits) != len(self.article_sizes) + 1 or self.article_sizes != sorted(set(self.article_sizes)):
            yield tr(
                "`article_sizes` must rise, and `limits` needs a number for each size, plus one for longer articles"
            )
        if self.criteria and (own := sorted(self.content().keys() & _OF_A_REPLY)):
            yield tr(
                "{field} is for a prompt or an endpoint; with criteria, the score runs from 0 to 100", field=own[0]
            )
        if not -1e15 < self.range[0] < self.range[1] < 1e15:
            yield tr("a range goes from low to high, as in range: [0, 100]")
        if ROUNDING in self.components:
            yield tr("the judge itself uses the name '{name}'; give that component another", name=ROUNDING)
        if not self.scale.low <= self.pass_mark <= self.scale.high:
            yield tr("pass_mark must lie between {low:g} and {high:g}", low=self.scale.low, high=self.scale.high)

    @property
    def _own_names(self) -> set[str]:
        """The names that no criterion may have, since a stage, a setting or a line of the breakdown has them."""
        used = {
            ("reference", KEY_POINTS, "feedback"): self.reference,
            ("rubric",): self.rubric,
            ("grades", "reasoned_grades", "rubric_grades"): self.calls == "one",
            (CALIBRATION,): self.calibration,
            (RELEVANCE,): self.gate,
        }
        return {"default", ROUNDING}.union(*(names for names, applies in used.items() if applies))

    def content(self) -> Json:
        """The judge as JSON. Defaults are left out, so that a field added later changes no version's id."""
        content = self.model_dump(mode="json", exclude_defaults=True)
        if self.pass_mark != usual_pass_mark(*self.range, self.better):
            content["pass_mark"] = self.pass_mark
        return content

    @property
    def lower_is_better(self) -> bool:
        return self.better == "lower"

    @property
    def scale(self) -> Interval:
        return Interval(*self.range)

    @property
    def final_scale(self) -> Interval:
        """The scale of a trial's score, which is people's where the judge is calibrated."""
        return Interval(*(self.calibration or self).range)

    @property
    def final_pass_mark(self) -> float:
        return (self.calibration or self).pass_mark

    @property
    def lists(self) -> list[str]:
        """The inputs that hold a checklist's items."""
        return list(dict.fromkeys(filter(None, (criterion.list_input for criterion in self.criteria))))

    @property
    def texts(self) -> list[str]:
        """The inputs that every criterion reads."""
        lists = self.lists
        return [name for name in self.inputs if name not in lists]

    @property
    def shown_inputs(self) -> list[str]:
        """The texts, in the order in which the criteria's prompts show them."""
        names = list(dict.fromkeys([self.source_input, *self.texts]))
        return names[::-1] if "inputs" in self.reverse else names

    @property
    def source_input(self) -> str:
        return self.source or self.texts[0]

    @property
    def graded_input(self) -> str:
        return self.graded or self.texts[-1]

    @property
    def optional(self) -> list[str]:
        names = [KEY_POINTS] if self.reference and KEY_POINTS in self.lists else []
        names += [name for criterion in self.criteria for name in criterion.when]
        if self.prompt_style == "summary":
            names += [KEY_POINTS, "weakness", "opposing_view"]
        return [name for name in dict.fromkeys(names) if name not in self.inputs]

    @property
    def required(self) -> list[str]:
        return [name for name in dict.fromkeys([*self.inputs, *self.lists]) if name not in self.optional]

    @property
    def of_summaries(self) -> bool:
        return self.reference or [self.source_input, self.graded_input] == SUMMARY_INPUTS

    @property
    def all_in_one(self) -> bool:
        """Whether the one grading call also writes the feedback and, without a rubric, the reference summary."""
        return self.prompt_style == "summary" and self.calls == "one"

    @property
    def gate(self) -> Criterion | None:
        """The criterion that relevance follows."""
        return next((criterion for criterion in self.criteria if criterion.relevance), None)

    def check_paths(self) -> None:
        """Refuse a path that copies too much. This is no part of validation, so that a stored judge still opens."""
        for path in filter(None, (self.score_at, self.reasoning, *(part.path for part in self.components.values()))):
            check_modest(path)

    def criterion(self, name: str) -> Criterion:
        return next(criterion for criterion in self.criteria if criterion.name == name)

    def of_kind(self, kind: str) -> list[Criterion]:
        return [criterion for criterion in self.criteria if criterion.kind == kind]

    def criteria_for(self, inputs: Collection[str]) -> list[Criterion]:
        """The criteria that apply to a case with these inputs."""
        return [
            criterion
            for criterion in self.criteria
            if not criterion.when or any(name in inputs for name in criterion.when)
        ]

    def limit(self, source_length: int) -> int:
        return self.limits[sum(source_length >= size for size in self.article_sizes)]


def weights(criteria: Sequence[Criterion]) -> dict[str, float]:
    """The weight of each criterion that earns points, while all of these apply."""
    changed = {name: weight for criterion in criteria for name, weight in criterion.reweigh.items()}
    return {each.name: changed.get(each.name, each.weight) for each in criteria if not each.deducts}


BY_CRITERIA, OWN = "judge.criteria", "judge.own"
"""The pipelines whose options are a judge file: code scores the criteria, or a prompt or service gives the score."""

_read: dict[str, Judge] = {}


def is_judge(made: Version | Run) -> bool:
    return made.pipeline in (BY_CRITERIA, OWN)


def judge_of(version: Version) -> Judge:
    if version.id not in _read:
        _read[version.id] = Judge.model_validate(version.options)
    return _read[version.id]


def endpoint_of(version: Version) -> Endpoint | None:
    return judge_of(version).endpoint if version.pipeline == OWN else None
