"""The corrected pass rate, the calibration and the slices, on data in which people labelled every case.

    python -m benchmarks.rightness FILE [--draws 500] [--pass-mark 4] [--cases 100000]

FILE is a scores file with `article`, and with NAME and human_NAME for each criterion, as SummEval's.
Each draw hides all but some labels. With --cases, it also times the commands on a made-up log of that size.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks import week
from steadyscore.base.records import Label
from steadyscore.imports.importing import import_results
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.labelled import Labelled, column
from steadyscore.reports.people import Opinion
from steadyscore.reports.run import RunReport, report
from steadyscore.reports.slices import Slices
from steadyscore.reviews import drawing
from steadyscore.runs.origin import Choices
from steadyscore.stats.intervals import Interval, Rate
from steadyscore.store import Store, open_store

ROUNDS = {30: [30], 100: [30, 30, 40], 300: [30, 70, 200]}
rng = np.random.default_rng(0)


class Hidden:
    """A fully labelled run, as it would be with only some labels."""

    def __init__(self, whole: RunReport) -> None:
        self.whole, self.truth = whole, Labelled(whole)
        self._bare = [replace(case, people=Opinion()) for case in whole.cases]

    def showing(self, ids: Iterable[str], draws: Iterable[dict[str, float]] = ()) -> RunReport:
        shown, both = set(ids), zip(self.whole.cases, self._bare, strict=True)
        return replace(self.whole, cases=[own if own.case_id in shown else bare for own, bare in both], draws=[*draws])

    def at_random(self, count: int) -> RunReport:
        return self.showing(self.whole.cases[n].case_id for n in rng.choice(len(self._bare), count, replace=False))

    def our_way(self, count: int) -> RunReport:
        own = self.showing(())
        for size in ROUNDS[count]:
            draws = [*own.draws, drawing.draw(own, size, rng)]
            own = self.showing((case_id for draw in draws for case_id in draw), draws)
        return own


def _width(interval: Interval | None) -> float:
    return interval.high - interval.low if interval else 1


def pass_rates(hidden: Hidden, draws: int) -> Iterator[str]:
    """A draw that is refused as no random sample counts as a miss, of full width."""
    truth = float(np.mean(hidden.truth.passed))
    for drawn in (hidden.at_random, hidden.our_way):
        for count in ROUNDS:
            found = [own.interval if (own := Labelled(drawn(count)).pass_rate) else None for _ in range(draws)]
            yield f"{fmean(bool(interval and truth in interval) for interval in found):.1%}"
            if count == 100:
                passes = (rng.choice(hidden.truth.passed, count, replace=False).sum() for _ in range(draws))
                alone = fmean(_width(Rate(int(each), count).interval) for each in passes)
                yield f"x{fmean(map(_width, found)) / alone:.2f}"


def calibrations(hidden: Hidden, draws: int) -> Iterator[str]:
    """On the cases whose labels were hidden. A draw without a gain counts with what `calibrate` gives then."""
    gains, met, right, sure, truth = [], 0.0, 0, 0, hidden.truth
    for _ in range(draws):
        found = Calibrated(own := Labelled(hidden.at_random(100)))
        new = ~own.known
        said = (column(score for score, _ in found.cases), truth.scores, np.nanmean(own.human))
        after, *rivals = (np.sqrt(np.mean((each - truth.human)[new] ** 2)) for each in said)
        gains.append(1 - after / min(rivals))
        verdicts = np.array([verdict for _, verdict in found.cases])[new]
        right += int(np.sum(verdicts == np.where(truth.passed[new] == 1, "pass", "fail")))
        sure += int(np.sum(verdicts != "unsure"))
        met += found.agreement
    yield from (
        f"{fmean(gains):.1%}",
        f"{right / max(sure, 1):.0%} ({met / draws:.0%} asked) of {sure / draws / (len(new) - 100):.0%}",
    )


def false_slices(hidden: Hidden, draws: int) -> str:
    """Three random tags: two of the case, with 3 and 12 values, and one of its article, with 4."""
    alarms, groups = 0, hidden.truth.groups
    labels = [[Label(subject="", kind=f"tag:{tag}", value=str(n), rater="") for n in range(12)] for tag in "abc"]
    for _ in range(draws):
        own, size = hidden.at_random(300), len(groups)
        tags = np.c_[rng.integers(3, size=size), rng.integers(12, size=size), rng.integers(4, size=size)[groups]]
        cases = [
            replace(
                case,
                people=Opinion(
                    [
                        *(label for label in case.people.labels if label.kind == "score"),
                        *(labels[tag][n] for tag, n in enumerate(values)),
                    ]
                ),
            )
            for case, values in zip(own.cases, tags.tolist(), strict=True)
        ]
        alarms += bool(Slices(Labelled(replace(own, cases=cases)), {}).differing)
    return f"{alarms / draws:.1%}"


def _criteria(store: Store, path: Path, mark: float) -> Iterator[tuple[str, Hidden]]:
    titles = next(csv.reader(path.read_text("utf-8-sig").splitlines()))
    for name in (title for title in titles if title != "score" and f"human_{title}" in titles):
        [run] = import_results(store, path.read_bytes(), path.name, Choices(score=name), pass_mark=mark).runs
        yield name, Hidden(report(store, run))


def timings(folder: Path, cases: int) -> None:
    """In CPU time, so that other work on the machine counts less."""

    def seconds(*arguments: object) -> float:
        before, command = os.times(), [sys.executable, "-m", "steadyscore", *map(str, arguments)]
        environment = {**os.environ, "STEADYSCORE_HOME": str(folder / "large")}
        subprocess.run(command, env=environment, check=True, capture_output=True)
        return sum(os.times()[2:4]) - sum(before[2:4])

    with (folder / "log.csv").open("w") as file:
        csv.writer(file).writerows(week.rows(cases, labelled=cases // 100, repeats=1))
    for mark in (50, 60):
        seconds("import", folder / "log.csv", "--pass-mark", mark)
    ids = [run.id for run in open_store(folder / "large").runs()]
    open_store(folder / "large").lease.close()
    print(f"\n{cases:,} cases: report takes {(usual := seconds('report', 'latest', '--json')):.1f} s")
    for command in (
        ("report", "latest", "--by", "genre", "--by", "week"),
        ("calibrate", "latest"),
        ("label", "latest", "--next", 30, "--output", folder / "sheet.csv"),
        ("export", "latest", "--output", folder / "page.html"),
        ("rank", *ids),
    ):
        print(f"{command[0]}: x{seconds(*command, '--json') / usual:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--draws", type=int, default=500)
    parser.add_argument("--pass-mark", type=float, default=4)
    parser.add_argument("--cases", type=int)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if options.file:
            held = [f"{way}{count}" for way in ("", "drawn ") for count in (30, 100, "width", 300)]
            print("", "Criterion", *held, "Error saved", "Right, of sure", "False slice", "", sep=" | ")
            for name, hidden in _criteria(open_store(Path(folder)), options.file, options.pass_mark):
                figures = [*pass_rates(hidden, options.draws), *calibrations(hidden, options.draws)]
                print("", name, *figures, false_slices(hidden, options.draws), "", sep=" | ", flush=True)
        if options.cases:
            timings(Path(folder), options.cases)


if __name__ == "__main__":
    main()
