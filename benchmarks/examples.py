"""Packs stored runs as example runs: python -m benchmarks.examples data/examples/NAME.xz RUN..."""

from pathlib import Path

import typer

from dashboard.pipelines.examples import pack
from dashboard.store import open_store


def main(output: Path, runs: list[str]) -> None:
    store = open_store()
    output.write_bytes(pack(store, [store.run(run) for run in runs]))


if __name__ == "__main__":
    typer.run(main)
