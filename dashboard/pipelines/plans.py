"""Cases x versions x repeats, before they become runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dashboard.backends import Keys
from dashboard.core.entries import Entry
from dashboard.core.errors import InputError
from dashboard.core.records import Run, Version
from dashboard.engine.control import Limits
from dashboard.files.cases import read_cases
from dashboard.files.text import read_bytes
from dashboard.pipelines import grading, probing, running
from dashboard.pipelines.catalog import pipeline
from dashboard.pipelines.estimate import Estimate, estimate
from dashboard.pipelines.pipeline import family
from dashboard.store import Store

BATCHES = ("run", "import", "example")
"""The purposes of the runs that are made in order to measure a version."""
HISTORY_CASES = 100


@dataclass(frozen=True, kw_only=True)
class Plan:
    versions: Sequence[Version]
    entries: Sequence[Entry]
    model: str
    repeats: int
    probes: bool = False

    @cached_property
    def cases(self) -> Sequence[Entry]:
        if self.probes and common_family(self.versions) != "judge":
            raise InputError("Probes change summaries, so they are for judges only.")
        return probing.probe_entries(self.entries) if self.probes else self.entries

    def check(self, keys: Keys, limits: Limits | None = None) -> Estimate:
        """Raises InputError unless every run can be made."""
        for version in self.versions:
            running.check(version, self.cases, model=self.model, keys=keys, repeats=self.repeats, limits=limits)
        return estimate(self.versions, self.cases, model=self.model, repeats=self.repeats)

    def create(self, store: Store, keys: Keys) -> list[Run]:
        purpose = probing.PURPOSE if self.probes else "run"
        return [
            running.create(
                store, version, self.cases, model=self.model, keys=keys, repeats=self.repeats, purpose=purpose
            )
            for version in self.versions
        ]


def common_family(versions: Sequence[Version]) -> str:
    families = {family(version.pipeline) for version in versions}
    if len(families) != 1:
        raise InputError("Choose one or more versions that take the same kind of case, such as two judges.")
    return families.pop()


def sample_cases(store: Store, versions: Sequence[Version]) -> list[Entry]:
    common_family(versions)
    return pipeline(versions[0].pipeline).samples(store)


def history_cases(store: Store, versions: Sequence[Version]) -> list[Entry]:
    entries = grading.history_entries(store, HISTORY_CASES) if common_family(versions) == "judge" else []
    if not entries:
        raise InputError("History holds the summaries graded one at a time, and there is none for these versions.")
    return entries


def run_cases(store: Store, run: Run) -> list[Entry]:
    """The cases of an earlier run. Their labels are stored already."""
    places = store.run_cases(run.id)
    cases = store.cases([place.case_id for place in places])
    return [Entry(place.name, cases[place.case_id]) for place in places]


def entries_at(store: Store, path: Path, versions: Sequence[Version]) -> list[Entry]:
    """The cases in a file, or those that `samples` or `history` stands for."""
    named = {"samples": sample_cases, "history": history_cases}
    if str(path) in named and not path.is_file():
        return named[str(path)](store, versions)
    return read_cases(read_bytes(path), path.name, common_family(versions))
