"""Real runs that ship with the product, as compressed records, and a made-up log."""

import lzma
from collections.abc import Sequence

from steadyscore.base.messages import in_english
from steadyscore.base.paths import DATA
from steadyscore.base.purposes import STEPS, Purpose
from steadyscore.base.records import Call, Record, Run
from steadyscore.imports.importing import import_results
from steadyscore.stats.intervals import Interval
from steadyscore.store import Store, lookups
from steadyscore.store.database import TABLES
from steadyscore.store.rows import from_row, to_row

FOLDER = DATA / "examples"
PURPOSE = Purpose.EXAMPLE


def load_examples(store: Store) -> list[Run]:
    """Add the example runs that the store lacks."""
    kinds = {table: kind for kind, table in TABLES.items()}
    runs = []
    for path in sorted(FOLDER.glob("*.xz"), reverse=True):
        lines = (line.split(b"\t", 1) for line in lzma.decompress(path.read_bytes()).splitlines())
        records = [from_row(kinds[table.decode()], record.decode()) for table, record in lines]
        own = [record for record in records if isinstance(record, Run)]
        with store.lease.hold():
            missing = {run.id for run in own if not store.run_from(run.source or "")}
            owner = (it.id if isinstance(it, Run) else getattr(it, "run_id", None) for it in records)
            if missing:
                store.insert([it for it, run_id in zip(records, owner, strict=True) if run_id in (*missing, None)])
        runs += own
    return runs


def load_week(store: Store) -> Run:
    """A week's log that `benchmarks.week` made up. No model gave its scores, and no person its labels or ratings."""
    path = FOLDER / "made-up-week.csv"
    return import_results(store, path.read_bytes(), path.name, pass_mark=60, scale=Interval(0, 100)).runs[0]


def recorded_repeats(store: Store, version_name: str) -> str:
    """The id of a trial of the case that swings most, in the last example of this version. Loads the examples."""
    [*_, run] = (run for run in load_examples(store) if run.version_name.partition("+")[0] == version_name)
    return lookups.swinging_most(store, run.id)


def pack(store: Store, runs: Sequence[Run], also: Sequence[Record] = ()) -> bytes:
    """The runs with everything that they refer to, labelled with their model and date."""
    records = list(also)
    for run in runs:
        note = in_english(
            "Example: recorded with {model} on {day}.", model=run.model.partition(":")[2], day=run.created_at.date()
        )
        places, trials = store.run_cases(run.id), store.trials(run.id)
        cases = store.cases([place.case_id for place in places])
        calls: dict[str, Call] = {call.id: call for trial in trials for call in store.calls(trial)}
        records += filter(None, [store.version(run.version_id)])
        purpose = run.purpose if run.purpose in STEPS else PURPOSE
        records += [run.model_copy(update={"purpose": purpose, "note": note, "source": f"{PURPOSE} {run.id}"})]
        records += [*cases.values(), *places, *store.labels(list(cases)), *trials]
        # An example's preparation must not become the pinned answer for someone's own runs.
        records += [call.model_copy(update={"pinned": False}) for call in calls.values()]
    lines = dict.fromkeys(f"{TABLES[type(record)]}\t{to_row(record)}\n" for record in records)
    return lzma.compress("".join(lines).encode())
