"""Answers a person's questions about the workspace."""

from steadyscore.assistant import tools, turn
from steadyscore.assistant.keyless import introduce
from steadyscore.assistant.router.keyless import ANSWERS
from steadyscore.assistant.router.stages import ROUTE, TOOLS
from steadyscore.assistant.stages import REPLY
from steadyscore.base.entries import Entry
from steadyscore.base.records import Case
from steadyscore.engine.pipeline import Pipeline

PIPELINES = {
    "assistant": Pipeline(
        run=turn.converse,
        stages=(ROUTE, TOOLS, REPLY),
        inputs=("message",),
        samples=lambda _: [Entry(message, Case.of(message=message)) for message in tools.QUESTIONS.values()],
        options=turn.AssistantOptions,
        keyless={**ANSWERS, REPLY: introduce}.get,
    )
}
