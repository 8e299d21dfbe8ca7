"""Packs stored runs, or a search, as examples: python -m benchmarks.examples data/examples/NAME.xz ID..."""

from pathlib import Path

import typer

from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Record
from steadyscore.imports.examples import pack
from steadyscore.reports.comparison import LOOKS, pair_name
from steadyscore.store import open_store
from steadyscore.tuning.steady import search


def main(output: Path, ids: list[str]) -> None:
    store, also = open_store(), list[Record]()
    shown = None
    if events := search.LOG.history(store, ids[0]):
        found = search.load(store, ids[0])
        ids, shown = list(found.runs.values()), found.runs[search.ORIGINAL]
        confirming = [store.run(found.runs[role]) for role in search.CONFIRMING if role in found.runs]
        also += [*events, *(LOOKS.history(store, pair_name(*confirming)) if confirming else ())]
        also += filter(None, [found.original, store.version(found.winner)])
    # A search is reached from one of its runs, so its first is listed like any other example.
    runs = [it.model_copy(update={"purpose": Purpose.RUN}) if it.id == shown else it for it in map(store.run, ids)]
    output.write_bytes(pack(store, runs, also))


if __name__ == "__main__":
    typer.run(main)
