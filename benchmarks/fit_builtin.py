"""Tries other values for each fitted threshold of a built-in judge, one at a time, on the fitting part of the data.

    python -m benchmarks.fit_builtin REALSUMM COMMONLIT KLUE WIKINEWS [--judge lexical|semantic] [--every N]

Prints a Markdown table, with the value in use in bold. Nothing held out is graded.
"""

import argparse
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from benchmarks.fit_faults import entries, grade, outcomes
from benchmarks.people import Labelled, balanced_accuracy, read_labelled
from dashboard.backends.builtin import Matcher, builtin_matcher, coverage, matching, reading, semantic
from dashboard.core.entries import Entry
from dashboard.core.stats.agreement import partial_spearman, spearman
from dashboard.files.samples import sample_entries

Sweep = tuple[ModuleType, str, Sequence[float]]

MATCHING: dict[str, list[Sweep]] = {
    "lexical": [(matching, "STATED", (0.9, 1.0, 1.05, 1.15, 1.3))],
    "semantic": [(semantic, "STATED", (2.5, 3.0, 3.5, 4.0, 4.5)), (semantic, "WORDING", (2.0, 4.0, 6.0))],
}
SCORING: dict[str, list[Sweep]] = {
    "lexical": [
        (coverage, "RETOLD", (1.0, 1.25, 1.5, 2.0)),
        (coverage, "IN_PASSING", (0.5, 2.0, 2.5, 3.0)),
        (reading, "TRACEABLE", (0.25, 0.5, 1.0)),
        (reading, "ANCHORED", (1.5, 2.0, 2.5)),
        (reading, "ON_TOPIC", (0.25, 0.3, 0.35)),
    ],
    "semantic": [(semantic, "FOLLOWS", (0.5, 0.9, 0.99)), (semantic, "CONTRADICTED", (0.8, 0.95, 0.99))],
}


def matching_figures(realsumm: list[Labelled], klue: list[Labelled], matcher: Matcher) -> str:
    def claims(rows: list[Labelled]) -> list[list[bool]]:
        inputs = [row.case.inputs for row in rows]
        return [[found.stated for found in matcher.find(i["key_points"], i["summary"], i["article"])] for i in inputs]

    rho = spearman([statistics.mean(said) for said in claims(realsumm)], [row.score or 0 for row in realsumm])
    accuracy = balanced_accuracy([said[0] for said in claims(klue)], [row.covered[0] for row in klue])
    return f"REALSumm {rho:.3f}, KLUE {accuracy:.3f}"


def scoring_figures(commonlit: list[Labelled], realsumm: Path, wikinews: Path, matcher: Matcher) -> str:
    scores, human = [grade(row.case, matcher).score for row in commonlit], [row.score or 0 for row in commonlit]
    partial_rho = partial_spearman(scores, human, [len(row.case.inputs["summary"]) for row in commonlit])
    passed = [x for check in outcomes(entries(realsumm, wikinews, "fit"), matcher).values() for x in check]
    in_band = [_in_band(entry, matcher) for entry in sample_entries()]
    return (
        f"CommonLit {spearman(scores, human):.3f} ({partial_rho:.2f} at fixed length), "
        f"fault checks {sum(passed)} of {len(passed)}, samples in band {sum(in_band)} of {len(in_band)}"
    )


def _in_band(entry: Entry, matcher: Matcher) -> bool:
    low, high = map(int, str(entry.labels[0].value).split("-"))
    return low <= grade(entry.case, matcher).score <= high


def sweep(module: ModuleType, name: str, values: Sequence[float], figures: Callable[[], str]) -> None:
    for value in values:
        shown = f"**{value}**" if value == getattr(module, name) else value
        with patch.object(module, name, value):
            reading.read.cache_clear()
            print(f"| {module.__name__.rpartition('.')[2]}.{name} | {shown} | {figures()} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("realsumm", "commonlit", "klue", "wikinews"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--judge", choices=("lexical", "semantic"), default="lexical")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="of REALSumm's and CommonLit's rows")
    options = parser.parse_args()
    matcher = builtin_matcher(options.judge)
    realsumm, commonlit = (read_labelled(path, "fit", options.every) for path in (options.realsumm, options.commonlit))
    print("| Threshold | Value | On the fitting part |\n|---|---|---|")
    for threshold in MATCHING[options.judge]:
        sweep(*threshold, partial(matching_figures, realsumm, read_labelled(options.klue, "fit"), matcher))
    for threshold in SCORING[options.judge]:
        sweep(*threshold, partial(scoring_figures, commonlit, options.realsumm, options.wikinews, matcher))


if __name__ == "__main__":
    main()
