"""Finds a pipeline by name."""

from importlib import import_module

from dashboard.core.errors import InputError
from dashboard.core.i18n import tr
from dashboard.pipelines.pipeline import Pipeline, family

FAMILIES = ("judge", "generator", "improve", "writer", "router", "assistant")
"""Each is a package here with a `PIPELINES` table. It is imported when first needed, so commands start quickly."""


def pipeline(name: str) -> Pipeline:
    found: dict[str, Pipeline] = {}
    if family(name) in FAMILIES:
        found = import_module(f"dashboard.pipelines.{family(name)}").PIPELINES
    if name not in found:
        raise InputError(tr("There is no pipeline '{name}'.", name=name))
    return found[name]
