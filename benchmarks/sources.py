"""Simulated judges: does each source's interval hold its value, and what does the search crown?

    python -m benchmarks.sources [--runs N] [--only intervals|searches] [--real]

The searches run the product's own decisions on scores that are drawn in memory. With --real they go through the
`steady` function, the store and a loopback model instead, which is far slower. Every run has its own seed.
"""

import argparse
import os
import random
import re
import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

import steadyscore
from benchmarks.comparison_power import NOISES
from benchmarks.loopback import Asked, LoopbackModel, Said
from steadyscore.base.levers import Lever
from steadyscore.base.records import Case, Entry, Event, Run, Version
from steadyscore.engine.control import Control, Limits
from steadyscore.judges.variants import reformatted
from steadyscore.models.connecting import Keys
from steadyscore.reports.case import CaseReport, Dot
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.comparison import compare
from steadyscore.reports.people import Opinion
from steadyscore.reports.run import RunReport, Usage
from steadyscore.runs import running, varying
from steadyscore.stats.comparison import Looks
from steadyscore.stats.swing import spread, swing_interval
from steadyscore.store import open_store
from steadyscore.tuning.steady import planning
from steadyscore.tuning.steady.search import LOG, Candidate, Search, Setup
from steadyscore.tuning.steady.steps import Steps

CASES, VARIANTS, REPEATS = 12, 4, 2
PLANTED = {"1 and 1": (1, 0, 1), "2 and 0.5": (2, 0, 0.5), "0.5 and 1": (0.5, 0, 1), "0 and 1": (0, 0, 1)}
PLANTED |= {"1 and 0": (1, 0, 0), "1, shifting all cases alike, and 0.5": (0, 1, 0.5)}
"""A source's swing for each case by itself and for all alike, and the swing between repeats."""
MODEL, SWING = "openai:simulated", 8
JUDGE = {"inputs": ["question", "reply"], "prompt": "Grade this.\nQuestion: {{ question }}\nReply: {{ reply }}"}
COLD: dict[str, Callable[[str, random.Random], float]] = {
    "Frozen: a hash of the text": lambda text, _: random.Random(text).gauss(0, SWING),
    "Frozen: a hash of its words alone": lambda text, _: _of_words(text),
    "Frozen, with a little noise left": lambda text, draws: _of_words(text) + draws.gauss(0, SWING / 5),
    "Gone": lambda *_: 0,
    "Halved": lambda _, draws: draws.gauss(0, SWING / 2),
    "Halved, and frozen": lambda text, _: random.Random(text).gauss(0, SWING / 2),
}
"""The noise at temperature 0."""


def _of_words(text: str) -> float:
    return random.Random(str(re.findall(r"\w+", text))).gauss(0, SWING)


def coverage(noise: str, planted: tuple[float, float, float], runs: int) -> tuple[float, float]:
    """How often the source's interval, and that of the repeats, holds its value."""
    own, common, repeat = planted
    rng, held = np.random.default_rng(runs), np.zeros(2)
    for _ in range(runs):
        effects = own * NOISES[noise](rng, (1, CASES, VARIANTS))[0] + common * NOISES[noise](rng, (1, 1, VARIANTS))[0]
        scores = effects[..., None] + repeat * NOISES[noise](rng, (VARIANTS, CASES, REPEATS)).swapaxes(0, 1)
        cases = [{str(n): variant for n, variant in enumerate(case)} for case in scores.tolist()]
        found = spread(cases)
        repeats = swing_interval({f"{n} {name}": each for n, case in enumerate(cases) for name, each in case.items()})
        assert found and repeats
        held += (own + common in found.interval(), repeat in repeats)
    return held[0] / runs, held[1] / runs


@dataclass
class Judge:
    """Grades a reply by what it says it is worth, and notices none of the probes but those that take that away."""

    cold: Callable[[str, random.Random], float]
    draws: random.Random
    lock: threading.Lock = field(default_factory=threading.Lock)

    def score(self, text: str, temperature: float | None) -> float:
        worth = int([*re.findall(r"worth\s+(\d+)", text), 0][0])
        with self.lock:
            noise = self.cold(text, self.draws) if temperature == 0 else self.draws.gauss(0, SWING)
        return min(max(round(worth + noise), 0), 100)

    def __call__(self, asked: Asked) -> Said:
        return Said(str(self.score(asked.prompt, asked.body.get("temperature"))))


@dataclass
class InMemory(Steps):
    judge: Judge
    given: dict[str, Entry]
    scores: dict[tuple[str, str, int], float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.cases = [self.given[name] for name, _ in self.search.setup.searched]

    def _report(self, role: str, version: Version, cases: Sequence[Entry], repeats: int) -> RunReport:
        def dot(entry: Entry, repeat: int) -> Dot:
            text = reformatted(entry.case.inputs["reply"], repeat) if repeat > 1 else entry.case.inputs["reply"]
            if (key := (role, entry.name, repeat)) not in self.scores:
                temperature = version.settings_for("prompt").temperature
                self.scores[key] = self.judge.score(text, temperature)
            score, variant = self.scores[key], varying.formats(repeats).name(repeat)
            return Dot(str(key), repeat, True, score, score >= 60, False, {}, False, variant=variant)

        dots = ((entry, [dot(entry, n + 1) for n in range(repeats)]) for entry in cases)
        found = [CaseReport(entry.name, entry.case.id, own, Opinion(), entry.case.id) for entry, own in dots]
        run = running.planned(version, len(cases), model=MODEL, purpose="steady", repeats=repeats)
        return RunReport(run, version, found, Usage(0, None, None, None, None), {}, None)

    def repeated(self, role: str, version: Version, upto: int, lender: Run | None = None) -> RunReport:
        return self._report(role, version, self.cases, upto).pooled

    def once(self, role: str, version: Version, cases: Sequence[Entry], lender: Run | None = None) -> RunReport:
        return self._report(role, version, cases, 1)

    def confirmed(self, version: Version) -> RunComparison:
        setup, sides = self.search.setup, {"a": self.search.original, "b": version}
        cases, looks = [self.given[name] for name, _ in setup.held_out], Looks(setup.confirming_repeats)
        for repeats in looks.repeats:
            a, b = (self._report(role, each, cases, repeats) for role, each in sides.items())
            if (found := compare(a, b, level=looks.level)).scores.steadier != "undecided":
                break
        return found

    def _offer(self, candidate: Candidate) -> None:
        self._keep(candidate)

    def _saved(self, version: Version) -> Version:
        return version


class Unstored(Search):
    def record(self, kind: str, /, **data: object) -> None:
        if kind == "ended":
            self.winner = self.original if data["winner"] else None
        else:
            self.apply(Event(topic=LOG.topic, subject=self.id, kind=kind, data=data))


def rows(seed: str, count: int) -> list[dict[str, Any]]:
    draws = random.Random(seed)
    replies = (f"Here is reply {seed} to topic {n}. It is worth {draws.randint(25, 75)}." for n in range(count))
    return [{"question": f"What is topic {n} about?", "reply": reply} for n, reply in enumerate(replies)]


@cache
def planned(count: int) -> Setup:
    version = steadyscore.judge("judge", **JUDGE).version
    cases = [Entry(str(n), Case.of(**row)) for n, row in enumerate(rows("", count))]
    return planning.plan(version, cases, model=MODEL, keys=None, limits=Limits(), only=[Lever.TEMPERATURE]).setup


def in_memory(judge: Judge, cases: list[dict[str, Any]]) -> bool:
    version, store = steadyscore.judge("judge", **JUDGE).version, open_store()
    given = {str(n): Entry(str(n), Case.of(**row)) for n, row in enumerate(cases)}
    search = Unstored(store, "simulated", planned(len(cases)), version, version.created_at)
    InMemory(search, Keys(), Control(), judge, given).finish()
    return bool(search.winner)


def searches(runs: int, real: bool) -> None:
    model = LoopbackModel()
    os.environ.update(model.environment)
    print("\n| At temperature 0 | Cases | It is crowned |\n|---|--:|--:|")
    for name, cold in COLD.items():
        for count in (24, 12):
            crowned = 0
            for run in range(runs):
                judge, cases = Judge(cold, random.Random(f"{name} {run}")), rows(f"r{run}", count)
                model.script = judge
                crowned += through_the_store(cases) if real else in_memory(judge, cases)
            print(f"| {name} | {count} | {100 * crowned / runs:.1f} |", flush=True)


def through_the_store(cases: list[dict[str, Any]]) -> bool:
    return bool(
        steadyscore.steady(cases, using=steadyscore.judge("judge", **JUDGE), model=MODEL, levers="temperature").winner
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate judges with known sources of swing.")
    parser.add_argument("--runs", type=int, default=500, help="simulated runs per cell")
    parser.add_argument("--only", choices=["intervals", "searches"])
    parser.add_argument("--real", action="store_true", help="search through the store and a loopback model")
    options = parser.parse_args()
    if options.only != "searches":
        print(f"| A source's swing and the repeats' | {' | '.join(NOISES)} |\n|---|{'--:|' * len(NOISES)}")
        for name, planted in PLANTED.items():
            cells = (
                " / ".join(f"{100 * held:.1f}" for held in coverage(noise, planted, options.runs)) for noise in NOISES
            )
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
    if options.only != "intervals":
        with tempfile.TemporaryDirectory() as folder:
            os.environ["STEADYSCORE_HOME"] = str(Path(folder))
            searches(options.runs, options.real)


if __name__ == "__main__":
    main()
