"""Packs stored runs, or a search, as examples: python -m benchmarks.examples data/examples/NAME.xz ID..."""

from pathlib import Path

import typer

from dashboard.core.records import Record
from dashboard.pipelines.examples import pack
from dashboard.pipelines.steady import search
from dashboard.reports.comparison import LOOKS, pair_name
from dashboard.store import open_store


def main(output: Path, ids: list[str]) -> None:
    store, also = open_store(), list[Record]()
    if events := store.events(search.TOPIC, ids[0]):
        found = search.load(store, ids[0])
        ids = list(found.runs.values())
        confirming = [store.run(found.runs[role]) for role in search.CONFIRMING if role in found.runs]
        also += [*events, *(store.events(LOOKS, pair_name(*confirming)) if confirming else ())]
        also += filter(None, [found.original, store.version(found.winner)])
    output.write_bytes(pack(store, [store.run(run) for run in ids], also))


if __name__ == "__main__":
    typer.run(main)
