"""The pipelines of campaigns, with their stages: a generator, and the reviser that rewrites a prompt.

A generator's prompt makes an output from a text. Code checks its length, and a judge passes or fails it. Where the
version pins its preparation, the output is made once, so that repeats show the judge's swing alone.
"""

from functools import cache, partial
from typing import Literal

from pydantic import BaseModel, Field, PositiveInt, create_model

from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import in_english, tr_later
from steadyscore.base.paths import DATA
from steadyscore.base.records import Case, Entry, Json, Version
from steadyscore.base.texts import clean
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Answer, Question, Stage
from steadyscore.judges.grading import choose, selected
from steadyscore.judges.judge import ARTICLE_SIZES, LIMITS, Judge
from steadyscore.judges.preparation import about_article
from steadyscore.judges.samples import samples
from steadyscore.judges.stages.summary import REFERENCE, Text
from steadyscore.store import Store
from steadyscore.tables.cases import KINDS, read_cases

BRIEF = Entry("1", Case.of(instructions="(the prompt)", criteria="(the criteria)", failures=["(a failed case)"]))


class Task(Question):
    text: str


class Written(Task):
    output: str
    criteria: str


class CheckedWork(Task):
    output: str
    faults: list[str]
    """What people gave as their reasons for failing earlier outputs."""


class Briefing(Question):
    instructions: str
    criteria: str
    failures: list[str]
    reasons: list[str] = []
    tried: list[str] = []
    """Revisions that did no better."""


class Output(Answer):
    output: Text


class Verdict(Answer):
    analysis: Text
    verdict: Literal["pass", "fail", "critical"]


class Faults(Answer):
    fault_present: list[bool]


class Revision(Answer):
    analysis: Text
    instructions: Text


@cache
def _one_per_fault(count: int) -> type[Faults]:
    exactly = Field(min_length=count, max_length=count)
    return create_model(Faults.__name__, __base__=Faults, fault_present=(list[bool], exactly))


GENERATE = Stage("generate", Task, Output)
VERDICT = Stage("verdict", Written, Verdict)
CHECKS = Stage("checks", CheckedWork, Faults, lambda question: _one_per_fault(len(question.faults)))
REVISE = Stage("revise", Briefing, Revision)


def revise(store: Store, context: Context, case: Case) -> Outcome:
    revision = context.ask(REVISE, Briefing(**case.inputs))
    return Outcome(output=revision.model_dump() if revision else {}, complete=revision is not None)


class GeneratorOptions(BaseModel, extra="forbid", str_strip_whitespace=True):
    criteria: str = Field(min_length=1, max_length=MAX_COMMENT_CHARS)
    """What the judge passes, and what it calls a critical error."""
    max_chars: PositiveInt | None = None
    article_sizes: list[PositiveInt] = ARTICLE_SIZES
    limits: list[PositiveInt] = LIMITS
    """For a reference summary, as in a judge file."""


def options(version: Version) -> GeneratorOptions:
    return GeneratorOptions.model_validate(version.options)


def generate(store: Store, context: Context, case: Case) -> Outcome:
    made = context.prepare(GENERATE, Task(text=case.inputs["text"]))
    return _judged(context, case, clean(made.output) if made else "", options(context.version).max_chars)


def summarise(store: Store, context: Context, case: Case) -> Outcome:
    """The reference summary, made just as a judge makes it."""
    limits = options(context.version).model_dump(include={"article_sizes", "limits"})
    article = about_article(Judge(**limits), Case.of(article=case.inputs["text"]))
    written = context.prepare(REFERENCE, article)
    reference = selected(choose(written.candidates, article.limit)) if written else ""
    return _judged(context, case, reference, options(context.version).max_chars or article.limit)


def _judged(context: Context, case: Case, output: str, limit: int | None) -> Outcome:
    """Standing checks are a stage of their own, so that they never change what the judge is asked."""
    if not output:
        return Outcome(output={}, complete=False)
    text, faults = case.inputs["text"], case.inputs.get("checks", [])
    verdict = context.ask(VERDICT, Written(text=text, output=output, criteria=options(context.version).criteria))
    found = context.ask(CHECKS, CheckedWork(text=text, output=output, faults=faults)) if faults else None
    too_long = limit is not None and len(output) > limit
    result: Json = {"output": output, **(verdict.model_dump() if verdict else {})}
    if too_long:
        problem = tr_later("It has {length:,} characters; the limit is {limit:,}.")
        result["too_long"] = in_english(problem, length=len(output), limit=limit)
    if found and any(found.fault_present):
        result["faults"] = [fault for fault, there in zip(faults, found.fault_present, strict=True) if there]
    if verdict is None or (faults and found is None):
        return Outcome(output=result, complete=False)
    passed = verdict.verdict == "pass" and not too_long
    score = 100 * passed
    return Outcome(output=result, complete=True, score=score, passed=passed, components={"verdict": score})


def _notices(store: Store) -> list[Entry]:
    path = DATA / "improve" / "titles.csv"
    return read_cases(path.read_bytes(), path.name, "generator")


def _articles(store: Store) -> list[Entry]:
    return [Entry(sample.id, Case.of(text=sample.article)) for sample in samples()]


_generator = partial(
    Pipeline,
    inputs=("text",),
    columns=lambda _: KINDS["generator"],
    variations=({"checks": ["(a person's reason for a fail)"]},),
    options=GeneratorOptions,
)

PIPELINES = {
    "generator.text": _generator(run=generate, stages=(GENERATE, VERDICT, CHECKS), samples=_notices),
    "generator.reference": _generator(run=summarise, stages=(REFERENCE, VERDICT, CHECKS), samples=_articles),
    "improve.revise": Pipeline(
        run=revise, stages=(REVISE,), inputs=("instructions", "criteria", "failures"), samples=lambda store: [BRIEF]
    ),
}
