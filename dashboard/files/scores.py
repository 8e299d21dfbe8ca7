"""Scores files: one row per trial."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from dashboard.core.entries import ImportedRun, ImportedTrial
from dashboard.core.limits import MAX_REPEATS
from dashboard.files.columns import Columns
from dashboard.files.rows import Row, folded
from dashboard.files.table import unpacked_table

_OPTIONAL = ("version", "repeat", "human_score", "human_verdict")


def read_scores(content: bytes, filename: str, name: str, score: str | None) -> list[ImportedRun]:
    columns = (
        Columns(("case",), ("verdict", *_OPTIONAL), either=(score,))
        if score
        else Columns(("case",), _OPTIONAL, either=("score", "verdict"))
    )
    rows = unpacked_table(content, filename, columns)
    # A version typed only on its first row would otherwise send the rest to a run of their own.
    versioned = any(row.text("version") for row in rows)
    versions: dict[str, list[Row]] = {}
    for row in rows:
        versions.setdefault(folded(row.filled("version")) if versioned else "", []).append(row)
    return [
        ImportedRun(version=_usual_spelling(own) or name, tool="scores file", trials=_trials(own, score or "score"))
        for own in versions.values()
    ]


def _usual_spelling(rows: Sequence[Row]) -> str:
    return Counter(row.text("version") for row in rows).most_common(1)[0][0]


def _trials(rows: Sequence[Row], column: str) -> list[ImportedTrial]:
    scores = [row.number(column) for row in rows]
    # Among scores on another scale, a bare verdict's 1 or 0 would pass for a huge swing.
    binary = set(scores) <= {None, 0.0, 1.0}
    trials = []
    for row, score, repeat in zip(rows, scores, _repeats(rows), strict=True):
        passed = row.verdict("verdict")
        if score is None and passed is not None and binary:
            score = float(passed)
        trials.append(
            ImportedTrial(
                case=row.filled("case"),
                repeat=repeat,
                score=score,
                passed=None if score is None else passed,
                problem="The file gives no score." if score is None else "",
                human_score=row.number("human_score"),
                human_passed=row.verdict("human_verdict"),
            )
        )
    return trials


def _repeats(rows: Sequence[Row]) -> list[int]:
    """Each row's repeat, from 1. A row that gives none takes its case's first free number."""
    given = [(row, row.filled("case"), _repeat(row)) for row in rows]
    first = 0 if any(repeat == 0 for _, _, repeat in given) else 1
    taken: dict[tuple[str, int], Row] = {}
    for row, case, repeat in given:
        if repeat is not None and (earlier := taken.setdefault((case, repeat), row)) is not row:
            raise row.error(
                f"case {case!r}, repeat {repeat} is already in {earlier.place}. "
                "Remove one, renumber it, or tell them apart in a version column."
            )
    _check_spellings(given)
    counters = {case: count(first) for _, case, _ in given}
    repeats = []
    for row, case, repeat in given:
        if repeat is None:
            repeat = next(free for free in counters[case] if (case, free) not in taken)
        if repeat - first >= MAX_REPEATS:
            raise row.error(f"repeat {repeat:,} of {case!r} is past the limit of {MAX_REPEATS:,}. Keep fewer repeats.")
        repeats.append(repeat - first + 1)
    return repeats


def _check_spellings(given: Sequence[tuple[Row, str, int | None]]) -> None:
    """Item-1 beside item-1 may be a slip or another case. Only a repeat number that both have settles it."""
    cases: dict[str, tuple[Row, set[int | None]]] = {}
    for row, case, repeat in given:
        cases.setdefault(case, (row, set()))[1].add(repeat)
    spellings: dict[str, str] = {}
    for case, (row, repeats) in cases.items():
        other = spellings.setdefault(folded(case), case)
        other_row, other_repeats = cases[other]
        if other != case and not (repeats & other_repeats) - {None}:
            raise row.refuse(
                "case",
                f"could be {other!r} of {other_row.place}. Spell them alike, or number each one's repeats from 1.",
            )


def _repeat(row: Row) -> int | None:
    repeat = row.number("repeat")
    if repeat is not None and (repeat < 0 or not repeat.is_integer()):
        raise row.refuse("repeat", "is not a whole number. Count the repeats 1, 2, 3.")
    return None if repeat is None else int(repeat)
