"""Finds a pipeline by name."""

from importlib import import_module

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.engine.pipeline import Pipeline, family

FAMILIES = {
    "judge": "judges.pipelines",
    "rewrite": "judges.rewriting",
    "generator": "tuning.pipelines",
    "improve": "tuning.pipelines",
    "writer": "writer.pipelines",
    "router": "assistant.router.benchmark",
    "assistant": "assistant.chat",
}
"""The module that holds each family's `PIPELINES` table. It is imported when it is first needed."""


def pipeline(name: str) -> Pipeline:
    found: dict[str, Pipeline] = {}
    if family(name) in FAMILIES:
        found = import_module(f"steadyscore.{FAMILIES[family(name)]}").PIPELINES
    if name not in found:
        raise InputError(tr("There is no pipeline '{name}'.", name=name))
    return found[name]
