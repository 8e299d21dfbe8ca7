"""One trial of the writer: the three orders in which its steps can go, and its score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel

from steadyscore.base.records import Case
from steadyscore.base.texts import clean, length
from steadyscore.base.words import excerpt, title
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import A, Q, Stage
from steadyscore.runs.articles import stored_articles
from steadyscore.store import Store
from steadyscore.tables.cases import KINDS
from steadyscore.text.search import Document, search
from steadyscore.text.terms import language
from steadyscore.writer import checks, drafts, research, stages
from steadyscore.writer.facts import facts, links
from steadyscore.writer.retention import follow
from steadyscore.writer.stages import MARKETER, RESEARCHER, WRITER, Claims, Desk, Draft
from steadyscore.writer.writing import Citation, Writing, Written

D = TypeVar("D", bound=Draft)
PASSAGES_PER_CLAIM = 2


class WriterOptions(BaseModel, extra="forbid"):
    web_search: bool = False
    """Whether a Gemini Researcher may use Google Search."""


class _NoAnswerError(Exception):
    """Ends a flow at the step that failed. The context has recorded why."""


class Work:
    """The steps. Each reads what is on the `desk`, and notes what it made in the `result`."""

    def __init__(self, store: Store, context: Context, case: Case) -> None:
        self.store, self.context, self.documents = store, context, case.inputs.get("documents", ())
        self.answers, self.notes = case.inputs["answers"], case.inputs.get("notes", "")
        form = drafts.FORMS[case.inputs.get("form", "post")]
        self.desk = Desk(form=form, language=language(self.answers), answers=self.answers, notes=self.notes)
        self.result = Writing()

    def put(self, **changes: object) -> None:
        self.desk = self.desk.model_copy(update=changes)

    def ask(self, stage: Stage[Q, A], question: Q) -> A:
        if (answer := self.context.ask(stage, question)) is None:
            raise _NoAnswerError
        return answer

    def draft(self, stage: Stage[Desk, D]) -> D:
        answer = self.ask(stage, self.desk)
        self.result.draft = clean(answer.markdown)
        self.result.texts.append(Written(step=title(stage.name), text=self.result.draft))
        return answer

    def research(self, flagged: Sequence[str]) -> None:
        """Check the flagged claims against the documents, or on the web."""
        result, desk = self.result, self.desk
        claims, result.withheld = research.searchable(flagged, research.Experience(self.answers, self.notes))
        attached = [Document(excerpt(text.partition("\n")[0]), text) for text in self.documents]
        documents = [*attached, *stored_articles(self.store)] if claims else []
        hits = (hit for claim in claims for hit in search(claim, documents, PASSAGES_PER_CLAIM))
        result.passages = list(dict.fromkeys(Citation(name=hit.document.title, passage=hit.passage) for hit in hits))
        passages = list(map(str, result.passages))
        allowed = WriterOptions.model_validate(self.context.version.options).web_search
        if web := bool(claims) and allowed and self.context.backend(RESEARCHER).model.startswith("gemini:"):
            question = Claims(form=desk.form, language=desk.language, claims=claims, web=True)
        else:
            question = Claims(**desk.model_dump(exclude={"passages"}), claims=claims, passages=passages)
        answered = zip(claims, self.ask(replace(RESEARCHER, ground=research.grounded), question).checks, strict=False)
        result.research = [research.checked(claim, check, result.passages, web=web) for claim, check in answered]
        self.put(findings=list(map(str, result.research)), passages=passages if web else [])

    def market(self, draft: Draft) -> None:
        self.put(draft=draft.markdown)
        marketed, sources = self.draft(MARKETER).markdown, {source.name for source in self.result.sources}
        self.result.changes = checks.marketer_changes(draft.markdown, marketed, sources)
        self.put(marketed=marketed, changes=self.result.changes)


def direct(work: Work) -> None:
    """Write a draft, with every step reading the answers."""
    written = work.draft(stages.FLAGGING_WRITER)
    work.research(written.claims)
    work.market(written)
    work.result.warnings = list(filter(None, work.draft(stages.EDITOR).warnings))


def relay(work: Work) -> None:
    """Write a draft from a brief, so that only the first step reads the answers."""
    result, source = work.result, f"{work.answers}\n\n{work.notes}"
    brief, result.dropped = checks.validated(work.ask(stages.BRIEF, work.desk).facts, source)
    result.texts.append(Written(step=title("brief"), text=clean("\n".join(f"- {fact.statement}" for fact in brief))))
    work.put(answers="", notes="", facts=[fact.statement for fact in brief])
    work.research([fact.statement for fact in brief if fact.needs_support])
    work.market(work.draft(WRITER))
    for review in stages.REVIEWS:
        result.problems += filter(None, work.ask(review, work.desk).problems)
    if result.problems:
        work.put(problems=result.problems)
        work.draft(stages.PATCH)


def write(flow: Callable[[Work], object], store: Store, context: Context, case: Case) -> Outcome:
    """The score is the last step's retention, always by the lexical judge, so that any two runs compare.

    An unsure fact counts as half, as a key point in doubt does.
    """
    work, complete, score = Work(store, context, case), True, None
    try:
        flow(work)
    except _NoAnswerError:
        complete = False
    result = work.result
    if result.texts and facts(work.answers):
        steps = [(made.step, made.text) for made in result.texts]
        result.retention = follow(work.answers, steps, background="\n\n".join([work.notes, *map(str, result.sources)]))
    cited = {*links(result.draft), *(each.name for each in result.sources if each.name.rstrip("…") in result.draft)}
    result.measures = {"characters": length(result.draft), "citations": len(cited)}
    if complete and (found := result.retention):
        score = round(100 * (found.kept() + len(found.unsure_at()) / len(found.rows) / 2), 1)
        result.measures |= {"retention": score, "unfounded_additions": len(found.additions)}
    return Outcome(output=result.model_dump(), complete=complete, score=score)


def _writer(flow: Callable[[Work], object], *asked: Stage[Any, Any]) -> Pipeline:
    return Pipeline(
        run=partial(write, flow),
        stages=asked,
        inputs=("answers",),
        columns=lambda _: KINDS["writer"],
        samples=lambda _: drafts.sample_entries(),
        options=WriterOptions,
    )


PIPELINES = {
    "writer.direct": _writer(direct, stages.FLAGGING_WRITER, RESEARCHER, MARKETER, stages.EDITOR),
    "writer.relay": _writer(relay, stages.BRIEF, RESEARCHER, WRITER, MARKETER, *stages.REVIEWS, stages.PATCH),
    "writer.once": _writer(lambda work: work.draft(WRITER), WRITER),
}
