"""A prompt makes an output from a text. Code checks its length, and a judge passes or fails it.

Where the version pins its preparation, the output is made once, so that repeats show the judge's swing alone.
"""

from functools import partial

from pydantic import BaseModel, Field, PositiveInt

from steadyscore.base.entries import Entry
from steadyscore.base.length import clean
from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import in_english
from steadyscore.base.paths import DATA
from steadyscore.base.records import Case, Json, Version
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.judges.candidates import choose, selected
from steadyscore.judges.judge import ARTICLE_SIZES, LIMITS, Judge
from steadyscore.judges.preparation import about_article
from steadyscore.judges.samples import samples
from steadyscore.judges.stages.summary import REFERENCE, Article
from steadyscore.store import Store
from steadyscore.tables.cases import KINDS, read_cases
from steadyscore.tuning.stages import CHECKS, GENERATE, VERDICT, CheckedWork, Task, Work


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
    article = _article(context.version, case)
    written = context.prepare(REFERENCE, article)
    reference = selected(choose(written.candidates, article.limit)) if written else ""
    return _judged(context, case, reference, options(context.version).max_chars or article.limit)


def _judged(context: Context, case: Case, output: str, limit: int | None) -> Outcome:
    """Standing checks are a stage of their own, so that they never change what the judge is asked."""
    if not output:
        return Outcome(output={}, complete=False)
    work, checked = _questions(context.version, case, output)
    verdict = context.ask(VERDICT, work)
    found = context.ask(CHECKS, checked) if checked.faults else None
    too_long = limit is not None and len(output) > limit
    result: Json = {"output": output, **(verdict.model_dump() if verdict else {})}
    if too_long:
        result["too_long"] = in_english(
            "It has {length:,} characters; the limit is {limit:,}.", length=len(output), limit=limit
        )
    if found and any(found.fault_present):
        result["faults"] = [fault for fault, there in zip(checked.faults, found.fault_present, strict=True) if there]
    if verdict is None or (checked.faults and found is None):
        return Outcome(output=result, complete=False)
    passed = verdict.verdict == "pass" and not too_long
    return Outcome(
        output=result, complete=True, score=100 * passed, passed=passed, components={"verdict": 100 * passed}
    )


def _article(version: Version, case: Case) -> Article:
    limits = options(version).model_dump(include={"article_sizes", "limits"})
    return about_article(Judge(**limits), Case.of(article=case.inputs["text"]))


def _questions(version: Version, case: Case, output: str) -> tuple[Work, CheckedWork]:
    text, faults = case.inputs["text"], case.inputs.get("checks", [])
    work = Work(text=text, output=output, criteria=options(version).criteria)
    return work, CheckedWork(text=text, output=output, faults=faults)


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
}
