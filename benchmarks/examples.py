"""Packs stored runs, or a search, as examples: python -m benchmarks.examples data/examples/NAME.xz ID..."""

import lzma
from collections.abc import Sequence
from pathlib import Path

import typer

from steadyscore.base.messages import in_english
from steadyscore.base.records import STEPS, Call, Purpose, Record, Run
from steadyscore.imports.examples import PURPOSE
from steadyscore.reports.comparison import LOOKS, pair_name
from steadyscore.store import Store, open_store
from steadyscore.store.database import TABLES, to_row
from steadyscore.tuning.steady import search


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


def main(output: Path, ids: list[str]) -> None:
    store, also = open_store(), list[Record]()
    shown = None
    if events := search.LOG.history(store, ids[0]):
        found = search.load(store, ids[0])
        ids, shown = list(found.runs.values()), found.runs[search.ORIGINAL]
        confirming = [store.run(found.runs[role]) for role in search.CONFIRMING if role in found.runs]
        also += [*events, *(LOOKS.history(store, pair_name(*confirming)) if confirming else ())]
        also += filter(None, [found.original, found.winner])
    # A search is reached from one of its runs, so its first is listed like any other example.
    runs = [run.model_copy(update={"purpose": Purpose.RUN}) if run.id == shown else run for run in map(store.run, ids)]
    output.write_bytes(pack(store, runs, also))


if __name__ == "__main__":
    typer.run(main)
