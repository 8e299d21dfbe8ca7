"""Whether retention sees an edit inside a sentence, and lets a faithful rewording pass.

python -m benchmarks.edits [--part fitting|held-out] [--model M] [--failures]
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import typer
import yaml

from steadyscore.models.facts import SEMANTIC
from steadyscore.writer.retention import retention

FAITHFUL = "A faithful rewording"
STATES = ("kept", "unsure", "lost")
_EDIT = re.compile(r"\{([^>}]*)>?([^}]*)\}")


def outcomes(part: str, model: str) -> Iterator[tuple[str, str, str]]:
    """What was done to a sentence, how retention shows that, and the sentence."""
    for rows in yaml.safe_load((Path(__file__).parent / f"{part}.yaml").read_bytes()).values():
        source, reworded = ([_EDIT.sub(r"\1", row[form]) for row in rows] for form in ("sentence", "reworded"))
        for n, row in enumerate(rows):
            yield FAITHFUL, _shown(source, reworded, n, model), f"{source[n]} → {reworded[n]}"
            for form, intact, kind in (("sentence", source, "copied"), ("reworded", reworded, "reworded")):
                edited = [*intact[:n], _EDIT.sub(r"\2", row[form]), *intact[n + 1 :]]
                yield f"A loss in a {kind} sentence", _shown(source, edited, n, model), f"{source[n]} → {edited[n]}"


def _shown(source: Sequence[str], draft: Sequence[str], sentence: int, model: str) -> str:
    """The gravest state among the sentence's facts. Altered counts as lost."""
    rows = retention(" ".join(source), [("draft", " ".join(draft))], model=model).rows
    states = (row.fates[0].state.replace("altered", "lost") for row in rows if row.sentence == sentence)
    return max(states, key=STATES.index)


def main(part: str = "held-out", model: str = SEMANTIC, failures: bool = False) -> None:
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for change, state, text in outcomes(part, model):
        tally[change][state] += 1
        if failures and state == ("lost" if change == FAITHFUL else "kept"):
            print(f"Shown as {state}: {text}")
    print(f"| {part}, {model} | Kept | Unsure | Lost or altered |\n|---|--:|--:|--:|")
    for change, counts in tally.items():
        print(f"| {change} |", *(f"{counts[state]} |" for state in STATES))


if __name__ == "__main__":
    typer.run(main)
