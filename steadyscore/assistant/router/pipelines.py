"""Sends a message down one of a version's routes."""

from steadyscore.assistant.router import keyless, report, routing, suite
from steadyscore.assistant.router.stages import ROUTE, TOOLS
from steadyscore.engine.pipeline import Pipeline
from steadyscore.tables.cases import KINDS

PIPELINES = {
    "router": Pipeline(
        run=routing.benchmark,
        stages=(ROUTE, TOOLS),
        inputs=("message",),
        columns=lambda _: KINDS["router"],
        samples=suite.samples,
        options=routing.RouterOptions,
        keyless=keyless.ANSWERS.get,
        section=report.routing,
    )
}
