"""Whether retention blames an edit inside a sentence on its step, and lets a faithful rewording pass.

python -m benchmarks.edits [--part fitting|held-out] [--failures]
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import typer
import yaml

from steadyscore.writer.retention import retention

STEPS = 3
_EDIT = re.compile(r"\{([^>}]*)>?([^}]*)\}")


class Outcome(NamedTuple):
    measure: str
    counts: bool
    right: bool
    text: str


def outcomes(part: str) -> Iterator[Outcome]:
    for rows in yaml.safe_load((Path(__file__).parent / f"{part}.yaml").read_bytes()).values():
        source, reworded = ([_EDIT.sub(r"\1", row[form]) for row in rows] for form in ("sentence", "reworded"))
        hurt = _blamed(source, [reworded])
        for n, row in enumerate(rows):
            yield Outcome("Faithful rewordings called lost or altered", n in hurt, n not in hurt, reworded[n])
            for form, intact, kind in (("sentence", source, "copied"), ("reworded", reworded, "reworded")):
                step, edited = n % STEPS, [*intact[:n], _EDIT.sub(r"\2", row[form]), *intact[n + 1 :]]
                # A rewording that is called lost at an earlier step, or without the edit, earns nothing.
                right = _blamed(source, [intact] * step + [edited] * (STEPS - step)).get(n) == step
                right &= intact is source or n not in hurt
                yield Outcome(f"Edits in {kind} sentences blamed on the right step", right, right, row[form])


def _blamed(source: Sequence[str], drafts: Sequence[Sequence[str]]) -> dict[int, int]:
    """For each sentence that loses anything, the first step at which it does."""
    found = retention(" ".join(source), [(str(step), " ".join(draft)) for step, draft in enumerate(drafts)])
    return {row.sentence: step for step in reversed(range(len(drafts))) for row in found.lost_at(step)}


def main(part: str = "held-out", failures: bool = False) -> None:
    measures: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes(part):
        measures[outcome.measure].append(outcome)
    for measure, found in measures.items():
        count = sum(outcome.counts for outcome in found)
        print(f"{measure}: {count} of {len(found)} ({count / len(found):.0%})")
        for outcome in found:
            if failures and not outcome.right:
                print(f"  {outcome.text}")


if __name__ == "__main__":
    typer.run(main)
