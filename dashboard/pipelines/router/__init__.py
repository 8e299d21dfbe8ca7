"""Sends a message down one of a version's routes."""

from dashboard.engine.stages.router import ROUTE, TOOLS
from dashboard.files.cases import KINDS
from dashboard.pipelines.pipeline import Pipeline
from dashboard.pipelines.router import routing, suite

PIPELINES = {
    "router": Pipeline(
        run=routing.benchmark,
        steps=routing.steps,
        stages=(ROUTE, TOOLS),
        inputs=("message",),
        columns=lambda _: KINDS["router"],
        samples=suite.samples,
        options=routing.RouterOptions,
    )
}
