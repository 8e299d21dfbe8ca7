"""One trial of the writer: its material, what the steps have made so far, and its score."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel

from steadyscore.base.length import clean, length
from steadyscore.base.records import Case
from steadyscore.base.words import title
from steadyscore.engine.context import Context
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import A, Q, Stage
from steadyscore.store import Store
from steadyscore.text.terms import language
from steadyscore.writer.cases import FORMS
from steadyscore.writer.facts import facts, links
from steadyscore.writer.retention import follow
from steadyscore.writer.stages import Desk, Draft
from steadyscore.writer.writing import Writing, Written

D = TypeVar("D", bound=Draft)


class WriterOptions(BaseModel, extra="forbid"):
    web_search: bool = False
    """Whether a Gemini Researcher may use Google Search."""


class _NoAnswerError(Exception):
    """Ends a flow at the step that failed. The context has recorded why."""


class Work:
    def __init__(self, store: Store, context: Context, case: Case) -> None:
        self.store, self.context, self.case = store, context, case
        self.material = _material(case)
        self.source = f"{self.material.answers}\n\n{self.material.notes}"
        self.result = Writing()

    @property
    def source_names(self) -> set[str]:
        return {source.name for checked in self.result.research for source in checked.sources} | {
            passage.name for passage in self.result.passages
        }

    def ask(self, stage: Stage[Q, A], question: Q) -> A:
        if (answer := self.context.ask(stage, question)) is None:
            raise _NoAnswerError
        return answer

    def draft(self, stage: Stage[Desk, D], question: Desk) -> D:
        answer = self.ask(stage, question)
        self.result.draft = self.keep(stage, answer.markdown)
        return answer

    def keep(self, stage: Stage[Any, Any], text: str) -> str:
        self.result.texts.append(Written(step=title(stage.name), text=clean(text)))
        return self.result.texts[-1].text


def write(flow: Callable[[Work], None], store: Store, context: Context, case: Case) -> Outcome:
    work = Work(store, context, case)
    try:
        flow(work)
    except _NoAnswerError:
        return outcome(work, complete=False)
    return outcome(work, complete=True)


def outcome(work: Work, *, complete: bool) -> Outcome:
    """The score is the last step's retention, always by the lexical judge, so that any two runs compare.

    An unsure fact counts as half, as a key point in doubt does.
    """
    result, answers = work.result, work.material.answers
    if result.texts and facts(answers):
        found = [*result.passages, *(source for checked in result.research for source in checked.sources)]
        background = "\n\n".join([work.material.notes, *map(str, found)])
        result.retention = follow(answers, [(made.step, made.text) for made in result.texts], background=background)
    cited = {*links(result.draft), *(name for name in work.source_names if name.rstrip("…") in result.draft)}
    result.measures = {"characters": length(result.draft), "citations": len(cited)}
    score = None
    if complete and result.retention:
        unsure = len(result.retention.unsure_at()) / len(result.retention.rows)
        score = round(100 * (result.retention.kept() + unsure / 2), 1)
        result.measures |= {"retention": score, "unfounded_additions": len(result.retention.additions)}
    return Outcome(output=result.model_dump(), complete=complete, score=score)


def with_(desk: Desk, **changes: object) -> Desk:
    return desk.model_copy(update=changes)


def _material(case: Case) -> Desk:
    answers = case.inputs["answers"]
    form = FORMS[case.inputs.get("form", "post")]
    return Desk(form=form, language=language(answers), answers=answers, notes=case.inputs.get("notes", ""))
