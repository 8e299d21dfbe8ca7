"""Whether a judge's scores are ones that a teacher would accept.

python -m benchmarks.contrast [--part fitting|held-out] [--model M] [--using V]
"""

import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

import typer
import yaml

from benchmarks.agreement import Judge
from steadyscore.base.records import Case
from steadyscore.runs import versions
from steadyscore.store import open_store

CHECKS: dict[str, Callable[[Mapping[str, float]], bool]] = {
    "Sound prose scores 70 or more": lambda it: it["prose"] >= 70,
    "Bullets score 60 or more": lambda it: it["bullets"] >= 60,
    "A child's wording scores 40 or more": lambda it: it["child"] >= 40,
    "A child's wording scores 60 or more": lambda it: it["child"] >= 60,
    "One synonym moves it by 5 or less": lambda it: abs(it["synonym"] - it["prose"]) <= 5,
    "A correct part scores 15 or more, and below the whole": lambda it: 15 <= it["partial"] < it["prose"],
    "A reversal is 15 or more below its twin": lambda it: it["reversed"] <= it["prose"] - 15,
    "That, and it fails": lambda it: it["reversed"] <= it["prose"] - 15 and it["reversed"] < 60,
    "An invented sentence lowers the score": lambda it: it["invented"] < it["prose"],
    "An opinion fails": lambda it: it["opinion"] < 60,
    "Junk and off-topic text score 10 or less": lambda it: max(it["junk"], it["off_topic"]) <= 10,
}


def main(part: str = "fitting", model: str = "builtin:lexical", using: str = versions.DEFAULT) -> None:
    scores = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        store = open_store(Path(folder))
        judge = Judge(store, versions.find(store, using), model, 4)
        for entry in yaml.safe_load(Path(__file__).with_name(f"{part}.yaml").read_bytes()):
            trials = judge.grade([Case.of(article=entry["article"], summary=it) for it in entry["summaries"].values()])
            given = [trial.score for trial in trials if trial and trial.score is not None]
            scores[entry["id"]] = dict(zip(entry["summaries"], given, strict=True))
            print(entry["id"], *(f"{kind} {score:g}" for kind, score in scores[entry["id"]].items()), sep=", ")
    print(f"\n| {part} | {model}, {using} |\n|---|---|")
    for name, holds in CHECKS.items():
        print(f"| {name} | {sum(map(holds, scores.values()))} of {len(scores)} |")


if __name__ == "__main__":
    typer.run(main)
