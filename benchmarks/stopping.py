"""How often looking early gives a verdict on simulated judges, and how many repeats it takes.

    python -m benchmarks.stopping [--runs N]

Prints Markdown tables. Every cell has its own seed.
"""

import argparse
from statistics import fmean

from benchmarks.comparison_power import NOISES, Design, Run, draw
from steadyscore.stats.comparison import Looks, Verdict, compare


def until_decided(a: Run, b: Run, looks: Looks) -> tuple[Verdict, int]:
    """The verdict, and the repeats that it took."""
    for repeats in looks.repeats:
        so_far = [{case: scores[:repeats] for case, scores in run.items()} for run in (a, b)]
        if (verdict := compare(so_far[0], so_far[1], looks.level).steadier) != "undecided":
            break
    return verdict, repeats


def simulate(noise: str, design: Design, runs: int) -> list[tuple[Verdict, int]]:
    return [until_decided(a, b, Looks(design.repeats)) for a, b in draw(noise, design, runs)]


def _cell(noise: str, design: Design, runs: int) -> str:
    verdicts, repeats = zip(*simulate(noise, design, runs), strict=True)
    if design.swing_b == 1:
        return f"{100 - 100 * verdicts.count('undecided') / runs:.1f}"
    return f"{100 * verdicts.count('b') / runs:.1f} in {fmean(repeats):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate judges, and stop comparing them as soon as a look decides.")
    parser.add_argument("--runs", type=int, default=1000, help="simulated comparisons per cell")
    runs = parser.parse_args().runs
    for title, designs in {
        "Found, in so many repeats on average": [Design(12, 10, 0.5)],
        "Equal judges: called steadier": [Design(12, 10), Design(12, 5), Design(3, 20), Design(120, 10)],
    }.items():
        print(f"\n| {title} | {' | '.join(NOISES)} |\n|---|{'--:|' * len(NOISES)}")
        for design in designs:
            print(f"| {design} | {' | '.join(_cell(noise, design, runs) for noise in NOISES)} |", flush=True)


if __name__ == "__main__":
    main()
