"""What the rest of the product needs to know about a pipeline."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import BaseModel

from steadyscore.base.finding import Finding
from steadyscore.base.records import Case, Entry, Json, Run, Version
from steadyscore.engine.context import Context
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Keyless, Stage
from steadyscore.store import Store
from steadyscore.tables.cases import Kind


class Section(Protocol):
    """A pipeline's own account of a run, for one that is not measured by its swing."""

    @property
    def headline(self) -> str: ...

    @property
    def findings(self) -> list[Finding]: ...

    def document(self) -> Json:
        """What it adds to the run's JSON."""


class NoOptions(BaseModel, extra="forbid"):
    pass


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    run: Callable[[Store, Context, Case], Outcome]
    stages: tuple[Stage[Any, Any], ...] | Callable[[Version], tuple[Stage[Any, Any], ...]]
    """Every stage that it can ask for. A version has a prompt for each."""
    inputs: tuple[str, ...]
    """What a case must have."""
    samples: Callable[[Store], list[Entry]]
    """The cases that ship with it. Prompts are previewed with the first."""
    variations: tuple[Json, ...] = ()
    """Further inputs for that preview, which reach the stages that only some cases ask for."""
    options: type[BaseModel] = NoOptions
    columns: Callable[[Version], Kind] | None = None
    """What a file of its cases holds. None if it does not run over a list of cases."""
    keyless: Callable[[Stage[Any, Any]], Keyless | None] = lambda stage: None
    """The function with which the built-in models answer a stage, if they can."""
    section: Callable[[Store, Run], Section | None] = lambda store, run: None

    def stages_for(self, version: Version) -> tuple[Stage[Any, Any], ...]:
        return self.stages(version) if callable(self.stages) else self.stages

    def inputs_for(self, version: Version) -> tuple[str, ...]:
        return self.columns(version).inputs if self.columns else self.inputs

    def example(self, store: Store, version: Version, *, optional: bool = False) -> Case:
        """The first sample that suits the version, with a stand-in for each input that no sample has."""
        needed, columns = self.inputs_for(version), self.columns(version) if self.columns else Kind(())
        samples = (entry.case.inputs for entry in self.samples(store))
        sample = next((inputs for inputs in samples if set(needed) <= inputs.keys()), {})
        stand_ins = {name: f"(the {name})" for name in (*needed, *(columns.optional if optional else ()))}
        return Case.of(**{name: [text] if name in columns.lists else text for name, text in stand_ins.items()} | sample)


def family(pipeline: str) -> str:
    """Pipelines of one family (`writer.direct`, `writer.relay`) take the same cases and give the same output."""
    return pipeline.partition(".")[0]
