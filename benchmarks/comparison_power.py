"""How often `compare` gives a verdict on simulated judges, and how often its intervals hold the truth.

    python benchmarks/comparison_power.py [--runs N]

Prints Markdown tables of percentages. Every cell has its own seed.
"""

import argparse
import math
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from steadyscore.stats.comparison import Comparison, compare
from steadyscore.stats.swing import swing_interval

Floats = NDArray[np.float64]
Shape = tuple[int, int, int]
"""Runs, cases, repeats."""
Noise = Callable[[np.random.Generator, Shape], Floats]
Run = dict[str, list[float]]


def _choice(values: list[float], chances: list[float]) -> Noise:
    centre = np.average(values, weights=chances)
    spread = math.sqrt(np.average((np.array(values) - centre) ** 2, weights=chances))
    return lambda rng, shape: (rng.choice(values, shape, p=chances) - centre) / spread


def _outliers(rng: np.random.Generator, shape: Shape) -> Floats:
    return (rng.normal(size=shape) - 10 * (rng.random(shape) < 0.05) + 0.5) / math.sqrt(1 + 100 * 0.05 * 0.95)


def _unequal(rng: np.random.Generator, shape: Shape) -> Floats:
    swings = np.geomspace(1, 5, shape[1])[:, None]
    return rng.normal(size=shape) * swings / math.sqrt(np.mean(swings**2))


NOISES: dict[str, Noise] = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "skewed": lambda rng, shape: 1 - rng.exponential(size=shape),
    "grades": _choice([15, 21, 25.5, 30], [0.1, 0.4, 0.4, 0.1]),
    "two-valued": _choice([0, 1], [0.7, 0.3]),
    "outliers": _outliers,
    "unequal": _unequal,
}
"""Each has mean 0 and swing 1."""


@dataclass(frozen=True)
class Design:
    cases: int
    repeats: int
    swing_b: float = 1
    """Judge a's swing is 1."""
    shift: float = 0
    """How far b's mean lies from a's, give or take as much again from case to case."""
    repeats_b: int | None = None

    def __str__(self) -> str:
        against = f" against {self.repeats_b}" if self.repeats_b else ""
        swing = f", swing x {self.swing_b:g}" if self.swing_b != 1 else ""
        return f"{self.cases} x {self.repeats}{against}{swing}{', means apart' if self.shift else ''}"


def _generator(*names: object) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(" ".join(map(str, names)).encode()))


def _runs(scores: Floats) -> Iterator[Run]:
    return ({str(case): values for case, values in enumerate(run)} for run in scores.tolist())


def draw(noise: str, design: Design, runs: int) -> Iterator[tuple[Run, Run]]:
    rng = _generator(noise, design)
    levels = rng.uniform(20, 80, (runs, design.cases, 1))
    shifts = rng.uniform(0, 2 * design.shift, levels.shape)
    a = levels + NOISES[noise](rng, (runs, design.cases, design.repeats))
    b = levels + shifts + design.swing_b * NOISES[noise](rng, (runs, design.cases, design.repeats_b or design.repeats))
    return zip(_runs(a), _runs(b), strict=True)


def simulate(noise: str, design: Design, runs: int) -> list[Comparison]:
    return [compare(a, b) for a, b in draw(noise, design, runs)]


def simulate_regrading(step_a: float, step_b: float, runs: int) -> list[Comparison]:
    """12 x 10 on one scale of whole grades, where each judge is a grade off with its own chance."""
    rng = _generator("regrading", step_a, step_b)
    levels = rng.integers(2, 5, (runs, 12, 1))
    a, b = (
        levels + rng.choice([-1.0, 0.0, 1.0], (runs, 12, 10), p=[chance / 2, 1 - chance, chance / 2])
        for chance in (step_a, step_b)
    )
    return list(map(compare, _runs(a), _runs(b)))


def swing_coverage(noise: str, design: Design, runs: int) -> float:
    scores = NOISES[noise](_generator(noise, design), (runs, design.cases, design.repeats))
    return sum(interval is not None and 1 in interval for interval in map(swing_interval, _runs(scores))) / runs


def false_steadier(results: list[Comparison]) -> float:
    return sum(result.steadier != "undecided" for result in results) / len(results)


def false_higher(results: list[Comparison]) -> float:
    return sum(result.higher != "undecided" for result in results) / len(results)


def found(results: list[Comparison]) -> float:
    return sum(result.steadier == "b" for result in results) / len(results)


def holds(results: list[Comparison], truth: float) -> float:
    intervals = (result.difference_interval for result in results)
    return sum(interval is not None and truth in interval for interval in intervals) / len(results)


def _table(title: str, designs: list[Design], cell: Callable[[str, Design], float]) -> None:
    print(f"\n| {title} | {' | '.join(NOISES)} |\n|---|{'--:|' * len(NOISES)}")
    for design in designs:
        print(f"| {design} | {' | '.join(f'{100 * cell(noise, design):.1f}' for noise in NOISES)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate judges, and count the verdicts of the comparison.")
    parser.add_argument("--runs", type=int, default=1000, help="simulated comparisons per cell")
    runs = parser.parse_args().runs
    equal = [Design(*size) for size in ((1, 5), (1, 10), (1, 20), (3, 8), (12, 2), (12, 3), (12, 10))]
    equal += [Design(12, 3, repeats_b=10), Design(3, 8, shift=10), Design(120, 3)]
    unequal = [Design(12, 10, 0.5), Design(3, 8, 0), Design(1, 10, 0), Design(1, 20, 0), Design(1, 20, 0.25)]
    _table("Equal judges: called steadier", equal, lambda noise, design: false_steadier(simulate(noise, design, runs)))
    _table("Steadier judge found", unequal, lambda noise, design: found(simulate(noise, design, runs)))
    print("\n| A grade off, 12 x 10 | Equal judges: called steadier | Halved swing found |\n|---|--:|--:|")
    for step in (0.6, 0.4, 0.2):
        alike, halved = (simulate_regrading(step, other, runs) for other in (step, step / 4))
        print(f"| {step:.0%} of the time | {100 * false_steadier(alike):.1f} | {100 * found(halved):.1f} |", flush=True)
    _table(
        "Equal judges: called higher",
        [Design(1, 10), Design(3, 8), Design(12, 1)],
        lambda noise, design: false_higher(simulate(noise, design, runs)),
    )
    _table(
        "Difference interval holds the truth",
        [Design(12, 10, 0.5), Design(1, 10, 0.5)],
        lambda noise, design: holds(simulate(noise, design, runs), design.swing_b - 1),
    )
    _table(
        "Swing interval holds the truth",
        [Design(1, 10), Design(3, 8), Design(12, 3), Design(12, 10)],
        lambda noise, design: swing_coverage(noise, design, runs),
    )


if __name__ == "__main__":
    main()
