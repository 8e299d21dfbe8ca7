"""Answers a person's questions about the workspace."""

from dashboard.core.entries import Entry
from dashboard.core.i18n import tr_later
from dashboard.core.records import Case
from dashboard.engine.stages.assistant import REPLY
from dashboard.engine.stages.router import ROUTE, TOOLS
from dashboard.pipelines.assistant import turn
from dashboard.pipelines.pipeline import Pipeline

STARTERS = (
    tr_later("Why did the last run swing?"),
    tr_later("Which version do people like?"),
    "연습할 글 추천해줘",
    tr_later("What is reliability?"),
)

PIPELINES = {
    "assistant": Pipeline(
        run=turn.converse,
        steps=turn.steps,
        stages=(ROUTE, TOOLS, REPLY),
        inputs=("message",),
        samples=lambda _: [Entry(message, Case.of(message=message)) for message in STARTERS],
        options=turn.AssistantOptions,
    )
}
