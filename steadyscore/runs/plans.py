"""Cases x versions x repeats, before they become runs."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Entry, Purpose, Run, Version
from steadyscore.base.sources import Source
from steadyscore.base.words import all_of
from steadyscore.engine.control import Limits
from steadyscore.engine.pipeline import family
from steadyscore.judges import probes
from steadyscore.judges.judge import is_judge
from steadyscore.models.connecting import Keys
from steadyscore.runs import case_sets, grading, resuming, rewrites, running, varying
from steadyscore.runs.answering import answering, pipeline
from steadyscore.runs.estimate import Estimate, Workload, estimate_of, total
from steadyscore.store import Store, open_store
from steadyscore.tables.cases import Kind, cases_in, cases_sheet
from steadyscore.tables.columns import Named
from steadyscore.tables.text import read_bytes

HISTORY_CASES = 100


@dataclass(frozen=True, kw_only=True)
class Plan:
    versions: Sequence[Version]
    entries: Sequence[Entry]
    model: str
    repeats: int
    probes: bool = False
    more_models: Sequence[str] = ()
    vary: Sequence[Source] = ()
    """Each variant then gets the `repeats`."""
    rewriter: str = ""
    """The model that rewords and paraphrases. By default, the one that answers the first run."""

    @cached_property
    def pairs(self) -> list[tuple[Version, str]]:
        """A run for each. A version that names its own models is run once, whichever are chosen."""
        every = ((version, model) for version in self.versions for model in (self.model, *self.more_models))
        distinct = {(version.id, *answering(version, model)): (version, model) for version, model in reversed([*every])}
        return [*reversed(distinct.values())]

    @cached_property
    def cases(self) -> Sequence[Entry]:
        if not self.probes:
            return self.entries
        common_family(self.versions)
        if not is_judge(self.versions[0]):
            raise InputError(tr("Probes change the text that is graded, so they are for judges only."))
        return probes.probe_entries(self.entries, self.versions[0])

    @cached_property
    def turns(self) -> list[varying.Turns]:
        """The variants that each of the pairs will be run in."""
        if self.vary and self.probes:
            raise InputError(tr("A run cannot have both probes and variants. Make a separate run for each."))
        cases, rewriter = [entry.case for entry in self.cases], self.rewriter or answering(*self.pairs[0])[0]
        return [
            replace(varying.plan(open_store(), version, cases, self.vary, model), rewriter=rewriter)
            for version, model in self.pairs
        ]

    @cached_property
    def _unwritten(self) -> list[rewrites.Rewrites]:
        wanted, places = [], [(0, entry.name, entry.case) for entry in self.cases]
        for version in self.versions:
            wanted += rewrites.of_questions(open_store(), version) if Source.WORDING in self.vary else []
            wanted += rewrites.of_cases(open_store(), version, places) if Source.PARAPHRASE in self.vary else []
        return rewrites.lacking(wanted)

    @property
    def answered_by(self) -> str:
        return ", ".join(self.models)

    @property
    def models(self) -> list[str]:
        """The models that will be asked. A version may name its own in place of the chosen one."""
        names = [name for pair in self.pairs for name in answering(*pair)]
        rewriters = [self.turns[0].rewriter] if self.vary and self.turns and self._unwritten else []
        return list(dict.fromkeys([*names, *rewriters]))

    def check(self, keys: Keys, limits: Limits | None = None) -> Estimate:
        """Estimate the runs. Raises InputError unless every one of them can be made."""
        for version, model in self.pairs:
            running.check(version, self.cases, model=model, keys=keys, repeats=self.repeats, limits=limits)
        estimates = []
        for (version, model), turns in zip(self.pairs, self.turns, strict=True):
            repeats = self.repeats * len(turns.names)
            running.check_size(len(self.cases), repeats)
            work = [Workload(entry.case, repeats + (n in turns.controlled)) for n, entry in enumerate(self.cases, 1)]
            estimates.append(estimate_of(version, model, work, keys))
        return total([*estimates, rewrites.estimate(self._unwritten, self.turns[0].rewriter, keys, limits)])

    def create(self, store: Store, keys: Keys) -> list[Run]:
        purpose = Purpose.PROBE if self.probes else Purpose.RUN
        runs = [
            running.create(
                store,
                version,
                self.cases,
                model=model,
                keys=keys,
                repeats=self.repeats * len(turns.names),
                purpose=purpose,
                turns=turns,
            )
            for (version, model), turns in zip(self.pairs, self.turns, strict=True)
        ]
        store.append(*resuming.started_together(runs))
        return runs


def common_family(versions: Sequence[Version]) -> str:
    families = {family(version.pipeline) for version in versions}
    if len(families) != 1:
        raise InputError(tr("Choose one or more versions that take the same kind of case, such as two judges."))
    return families.pop()


def columns(versions: Sequence[Version]) -> Kind:
    """What a file of cases must and may hold, for all of these versions."""
    common_family(versions)
    kinds = [declared(version) for version in versions if (declared := pipeline(version.pipeline).columns)]
    if not kinds:
        raise InputError(tr("{name} does not run over a list of cases.", name=versions[0].name))
    inputs, optional, labels, lists = (
        tuple(dict.fromkeys(chain(*each))) for each in zip(*map(astuple, kinds), strict=True)
    )
    return Kind(inputs, tuple(name for name in optional if name not in inputs), labels, lists)


def suited(entries: Sequence[Entry], versions: Sequence[Version]) -> list[Entry]:
    """The entries that have every input that the versions need."""
    needed = {name for version in versions for name in pipeline(version.pipeline).inputs_for(version)}
    return [entry for entry in entries if needed <= entry.case.inputs.keys()]


def sample_cases(store: Store, versions: Sequence[Version]) -> list[Entry]:
    common_family(versions)
    if entries := suited(pipeline(versions[0].pipeline).samples(store), versions):
        return entries
    problem = tr_later("The sample cases do not have the inputs {inputs}. Give a file that has these columns.")
    raise InputError(tr(problem, inputs=all_of(columns(versions).inputs)))


def history_cases(store: Store, versions: Sequence[Version]) -> list[Entry]:
    common_family(versions)
    if entries := suited(grading.history_entries(store, HISTORY_CASES), versions):
        return entries
    raise InputError(tr("None of the cases that were graded one at a time has the inputs that these versions need."))


def run_cases(store: Store, run: Run) -> list[Entry]:
    """The cases of an earlier run. Their labels are stored already."""
    places = store.run_cases(run.id)
    cases = store.cases([place.case_id for place in places])
    return [Entry(place.name, cases[place.case_id]) for place in places]


def entries_at(store: Store, path: Path, versions: Sequence[Version]) -> list[Entry]:
    """The cases in a file, or those that `samples`, `history`, `set:NAME` or `run:ID` stands for."""
    return cases_at(store, path, versions)[0]


def cases_at(
    store: Store, path: Path, versions: Sequence[Version], named: Named = (), encoding: str | None = None
) -> tuple[list[Entry], tuple[str, ...]]:
    """As `entries_at`, with the file's columns that were left out."""
    word, colon, name = str(path).partition(":")
    stored: dict[str, Callable[[], list[Entry]]] = {
        "samples": lambda: sample_cases(store, versions),
        "history": lambda: history_cases(store, versions),
        "set:": lambda: case_sets.entries(store, name),
        "run:": lambda: run_cases(store, store.run(name)),
    }
    if word + colon in stored and not path.is_file():
        if named:
            raise InputError(tr("`{path}` is not a file, so it has no columns to name.", path=path))
        return stored[word + colon](), ()
    kind = columns(versions)
    return cases_in(cases_sheet(read_bytes(path), path.name, kind, named, encoding), kind, named)
