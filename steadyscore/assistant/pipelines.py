"""Answers a person's questions about the workspace."""

from steadyscore.assistant import turn
from steadyscore.assistant.keyless import introduce
from steadyscore.assistant.router.keyless import ANSWERS
from steadyscore.assistant.router.stages import ROUTE, TOOLS
from steadyscore.assistant.stages import REPLY
from steadyscore.base.entries import Entry
from steadyscore.base.messages import tr_later
from steadyscore.base.records import Case
from steadyscore.engine.pipeline import Pipeline

STARTERS = (
    tr_later("Why did the last run swing?"),
    tr_later("Which version do people like?"),
    "연습할 글 추천해줘",
    tr_later("What is reliability?"),
)

PIPELINES = {
    "assistant": Pipeline(
        run=turn.converse,
        stages=(ROUTE, TOOLS, REPLY),
        inputs=("message",),
        samples=lambda _: [Entry(message, Case.of(message=message)) for message in STARTERS],
        options=turn.AssistantOptions,
        keyless={**ANSWERS, REPLY: introduce}.get,
    )
}
