"""Which pipeline runs a version, and which backend answers each of its stages."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Version
from steadyscore.engine.pipeline import Pipeline, family
from steadyscore.engine.stage import Backend
from steadyscore.judges.function import FunctionBackend
from steadyscore.judges.judge import endpoint_of
from steadyscore.models.connecting import Keys, generative
from steadyscore.models.facts import is_builtin, is_service, stage_model
from steadyscore.models.keyless import KeylessBackend
from steadyscore.models.prompted import PromptedBackend
from steadyscore.models.transport import timeout_seconds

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


def run_model(version: Version, chosen: str) -> str:
    """What answers a run: the chosen model, unless the judge is a service or names one model for all its stages."""
    if endpoint := endpoint_of(version):
        return f"service:{endpoint.host}"
    own = {version.settings_for(stage).model for stage in version.prompts}
    return chosen if len(own) != 1 or own == {"strong"} else own.pop() or chosen


def answering(version: Version, chosen: str) -> list[str]:
    """Every model that answers one of the version's stages."""
    model = run_model(version, chosen)
    return list(dict.fromkeys(stage_model(model, version.settings_for(stage)) for stage in version.prompts)) or [model]


def backends(version: Version, model: str, keys: Keys, *, flex: bool = False) -> Callable[[str], Backend]:
    """Connect every stage, and give the look-up by its name. No request is made, but a missing key is refused."""

    @cache
    def connected(name: str) -> Backend:
        if endpoint := endpoint_of(version):
            from steadyscore.judges.service import ServiceTransport

            [body], timeout = version.prompts.values(), keys.timeout or timeout_seconds()
            return PromptedBackend(name, ServiceTransport(endpoint, body, timeout), "", timeout)
        if is_service(name):
            if keys.function is None:
                function = name.partition(":")[2]
                raise InputError(tr("{name} is a Python function, so it runs only from Python.", name=function))
            return FunctionBackend(name, keys.function)
        if is_builtin(name):
            return KeylessBackend(name, pipeline(version.pipeline).keyless)
        return generative(name, keys, flex=flex)

    model = run_model(version, model)
    return {stage: connected(stage_model(model, version.settings_for(stage))) for stage in version.prompts}.__getitem__
