"""Real runs that ship with the product, as compressed records, and a made-up log."""

import lzma

from steadyscore.base.paths import DATA
from steadyscore.base.records import Purpose, Record, Run
from steadyscore.imports.importing import import_results
from steadyscore.stats.intervals import Interval
from steadyscore.store import Store, lookups
from steadyscore.store.database import TABLES, from_row

FOLDER = DATA / "examples"
PURPOSE = Purpose.EXAMPLE


def load_examples(store: Store) -> list[Run]:
    """Add the example runs that the store lacks, and give them all, without the inner runs of the example search."""
    kinds = {table: kind for kind, table in TABLES.items()}
    runs = []
    for path in sorted(FOLDER.glob("*.xz"), reverse=True):
        lines = (line.split(b"\t", 1) for line in lzma.decompress(path.read_bytes()).splitlines())
        records = [from_row(kinds[table.decode()], record.decode()) for table, record in lines]
        own = [record for record in records if isinstance(record, Run)]
        with store.lease.hold():
            missing = {run.id for run in own if not store.run_from(run.source or "")}
            if missing:
                store.insert([record for record in records if _run_of(record) in (*missing, None)])
        runs += [run for run in own if run.purpose == PURPOSE]
    return runs


def load_week(store: Store) -> Run:
    """A week's log that `benchmarks.week` made up. No model gave its scores, and no person its labels or ratings."""
    path = FOLDER / "made-up-week.csv"
    return import_results(store, path.read_bytes(), path.name, pass_mark=60, scale=Interval(0, 100)).runs[0]


def recorded_repeats(store: Store, version_name: str) -> str:
    """The id of a trial of the case that swings most, in the last example of this version. Loads the examples."""
    [*_, run] = (run for run in load_examples(store) if run.version_name.partition("+")[0] == version_name)
    return lookups.swinging_most(store, run.id)


def _run_of(record: Record) -> str | None:
    return record.id if isinstance(record, Run) else getattr(record, "run_id", None)
