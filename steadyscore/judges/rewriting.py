"""The pipeline in which a model rewords a judge's question or paraphrases a graded text, and its work is checked."""

import re
from functools import cache

from pydantic import Field, create_model

from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import in_english
from steadyscore.base.records import Case, Version
from steadyscore.base.sources import NUMBERS, Source
from steadyscore.base.texts import clean
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Answer, Instruction, Question, Stage
from steadyscore.judges.files import prompt_from
from steadyscore.store import Store
from steadyscore.text.terms import language, numbers, words
from steadyscore.text.tokens import tokens

_FIXED = re.compile(r"<example>.*?</example>|\{[^{}]*\}|[{}]", re.DOTALL)


class Original(Question):
    original: str
    language: Instruction
    count: int = len(NUMBERS)


class Offered(Question):
    original: str
    rewrites: list[str]


class Paraphrases(Answer):
    rewrites: list[str] = Field(min_length=len(NUMBERS), max_length=len(NUMBERS))


class Rewordings(Paraphrases):
    opposite: str


class Same(Answer):
    same_meaning: list[bool]


@cache
def _one_each(count: int) -> type[Same]:
    return create_model("Same", __base__=Same, same_meaning=(list[bool], Field(min_length=count, max_length=count)))


REWORD = Stage("reword", Original, Rewordings)
PARAPHRASE = Stage("paraphrase", Original, Paraphrases)
SAME = Stage("same", Offered, Same, lambda asked: _one_each(len(asked.rewrites)))


@cache
def rewriter() -> Version:
    prompts = {
        name: prompt_from(f"variants/{name}", "judge/json") for name in (REWORD.name, PARAPHRASE.name, SAME.name)
    }
    settings = {"default": {"thinking": "minimal", "max_tokens": 8192}}
    return Version.of({"name": "rewriter", "pipeline": "rewrite", "prompts": prompts, "settings": settings})


def rewrite(store: Store, context: Context, case: Case) -> Outcome:
    """Rewrite a text and check the results. Gives those `kept`, those `dropped` with why, and an `opposite`."""
    original, of_question = case.inputs["original"], case.inputs["source"] == Source.WORDING
    asked = Original(original=original, language=language(original))
    written = context.ask(REWORD, asked) if of_question else context.ask(PARAPHRASE, asked)
    texts = [clean(text) for text in written.rewrites] if written else []
    checked = context.ask(SAME, Offered(original=original, rewrites=texts)) if written else None
    if not checked:
        return Outcome(output={}, complete=False)
    kept, dropped = list[str](), []
    for text, same in zip(texts, checked.same_meaning, strict=True):
        why = _unusable(original, text, kept, of_question) or _other_facts(original, text, same, of_question)
        if why:
            dropped.append({"text": text, "why": why})
        else:
            kept.append(text)
    opposite = clean(written.opposite) if isinstance(written, Rewordings) else ""
    opposite = "" if _unusable(original, opposite, kept, of_question) else opposite
    return Outcome(output={"kept": kept, "dropped": dropped, "opposite": opposite}, complete=True)


def _unusable(original: str, text: str, kept: list[str], of_question: bool) -> str | None:
    if words(text) in map(words, ["", original, *kept]):
        return in_english("It is the same as the original, or as another rewrite.")
    if of_question and _FIXED.findall(text) != _FIXED.findall(original):
        return in_english("It changes a placeholder or an example.")
    if len(text) > 2 * len(original) + 100 or (of_question and len(original) <= MAX_COMMENT_CHARS < len(text)):
        return in_english("It is much longer than the original.")
    return None


def _other_facts(original: str, text: str, same: bool, of_question: bool) -> str | None:
    if set(numbers(text)) != set(numbers(original)):
        return in_english("It changes a number.")
    if not of_question and _denials(text) != _denials(original):
        return in_english("It adds or drops a negation, such as “not”.")
    return None if same else in_english("The model found that it changes the meaning.")


def _denials(text: str) -> int:
    return len({token.clause for token in tokens(text) if token.denied})


PIPELINES = {
    "rewrite": Pipeline(run=rewrite, stages=(REWORD, PARAPHRASE, SAME), inputs=("original",), samples=lambda store: [])
}
