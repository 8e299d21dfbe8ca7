"""Turns interview answers into a post or a write-up, and measures what each step loses."""

from collections.abc import Callable
from functools import partial
from typing import Any

from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.stage import Stage
from steadyscore.tables.cases import KINDS
from steadyscore.writer import flows, stages
from steadyscore.writer.cases import sample_entries
from steadyscore.writer.work import Work, WriterOptions, write


def _writer(flow: Callable[[Work], None], *asked: Stage[Any, Any]) -> Pipeline:
    return Pipeline(
        run=partial(write, flow),
        stages=asked,
        inputs=("answers",),
        columns=lambda _: KINDS["writer"],
        samples=lambda _: sample_entries(),
        options=WriterOptions,
    )


PIPELINES = {
    "writer.direct": _writer(flows.direct, stages.FLAGGING_WRITER, stages.RESEARCHER, stages.MARKETER, stages.EDITOR),
    "writer.relay": _writer(
        flows.relay,
        *(stages.BRIEF, stages.RESEARCHER, stages.WRITER, stages.MARKETER),
        *(stages.SEARCH_REVIEW, stages.CONTENT_REVIEW, stages.PATCH),
    ),
    "writer.once": _writer(flows.once, stages.WRITER),
}
