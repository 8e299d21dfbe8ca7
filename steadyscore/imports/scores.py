"""Scores files: a table of cases and their scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from steadyscore.base.limits import MAX_REPEATS
from steadyscore.base.messages import in_english, tr
from steadyscore.base.words import excerpt
from steadyscore.imports.foreign import by_metric
from steadyscore.imports.imported import ImportedRun, ImportedTrial
from steadyscore.imports.lines import Line, lines
from steadyscore.imports.roles import COLUMNS, columns_for, crosses, score_roles
from steadyscore.stats.scales import noted_scale
from steadyscore.tables.columns import Columns, Named
from steadyscore.tables.rows import Row, folded
from steadyscore.tables.sheet import IGNORE, Roles, Sheet, flattened, read_sheet


def read_scores(content: bytes, filename: str, name: str, score: str | None, named: Named = ()) -> list[ImportedRun]:
    return scores_in(scores_sheet(content, filename, score, named), filename, name, score, named)


def scores_sheet(content: bytes, filename: str, score: str | None = None, named: Named = ()) -> Sheet:
    return flattened(read_sheet(content, filename, columns_for(named, score)))


def scores_in(sheet: Sheet, filename: str, name: str, score: str | None, named: Named = ()) -> list[ImportedRun]:
    """`score` names a column, or else a metric."""
    if score and Columns((score,)).find(sheet.titles):
        named, score = columns_for(named, score).named, None
    if "score" not in dict(named):
        # Only columns that were chosen or numbered are repeats. Two that are both called the score are a slip.
        replace(COLUMNS, required=(), either=(), optional=("score",), named=named).locate(sheet.titles, sheet.place)
    roles = score_roles(sheet, named)
    scale = next((noted_scale(title) for title, role in roles.items() if role == "score"), None)
    run = ImportedRun(version=name, tool="scores file", trials=[], scale=scale, left_out=sheet.left_out(roles))
    runs = []
    for version, of_version in _grouped(lines(sheet, roles), "version").items():
        models = _grouped(of_version, "model")
        for model, own in models.items():
            title = " / ".join(filter(None, (version, model if len(models) > 1 else ""))) or name
            metrics = {
                metric: replace(
                    run, version=title, model=model, trials=_trials(measured), warnings=_mixed(measured, roles)
                )
                for metric, measured in _grouped(own, "metric").items()
            }
            runs += by_metric(metrics, score, filename)
    return runs


def _mixed(found: Sequence[Line], roles: Roles) -> tuple[str, ...]:
    """Two steady judges that are taken for repeats of one would show a large swing."""
    cells = [(line.row.text("case"), line.written) for line in found]
    return tuple(
        in_english(
            "Every case has rows for {values} in the column “{title}”, which was left out. They count as "
            "repeats here. If they are not, import the file with that column as the version.",
            values=excerpt(", ".join(values), 60),
            title=excerpt(title, 40),
        )
        for title, role in roles.items()
        if role == IGNORE and (values := crosses(title, cells))
    )


def _grouped(found: Sequence[Line], column: str) -> dict[str, list[Line]]:
    """By the usual spelling of each value."""
    given = {line.row.text(column) for line in found} - {""}
    # A failed call may name no model. But a version typed only on its first row leaves the other rows in doubt.
    if len(given) <= (column == "model"):
        return {"".join(given): list(found)}
    groups: dict[str, list[Line]] = {}
    for line in found:
        groups.setdefault(folded(line.row.filled(column)), []).append(line)
    return {Counter(line.row.text(column) for line in own).most_common(1)[0][0]: own for own in groups.values()}


def _trials(found: Sequence[Line]) -> list[ImportedTrial]:
    rows = [line.row for line in found]
    scores = [row.number("score") for row in rows]
    # Among scores on another scale, a bare verdict's 1 or 0 would pass for a huge swing.
    binary = set(scores) <= {None, 0.0, 1.0}
    trials = []
    for line, row, score, repeat in zip(found, rows, scores, _repeats(rows), strict=True):
        passed = row.verdict("verdict")
        if score is None and passed is not None and binary:
            score = float(passed)
        trials.append(
            ImportedTrial(
                case=row.filled("case"),
                repeat=repeat,
                score=score,
                passed=None if score is None else passed,
                problem=in_english("The file gives no score.") if score is None else "",
                human_score=row.number("human_score"),
                human_passed=row.verdict("human_verdict"),
                explanation=line.explanation,
                parts=line.parts,
                texts=line.texts,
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
                tr(
                    "case {case!r}, repeat {repeat} is already in {place}. Remove one, renumber it, or tell them "
                    "apart in a version column.",
                    case=case,
                    repeat=repeat,
                    place=earlier.place,
                )
            )
    _check_spellings(given)
    counters = {case: count(first) for _, case, _ in given}
    repeats = []
    for row, case, repeat in given:
        if repeat is None:
            repeat = next(free for free in counters[case] if (case, free) not in taken)
        if repeat - first >= MAX_REPEATS:
            raise row.error(
                tr(
                    "repeat {repeat:,} of {case!r} is past the limit of {limit:,}. Keep fewer repeats.",
                    repeat=repeat,
                    case=case,
                    limit=MAX_REPEATS,
                )
            )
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
                tr(
                    "could be {other!r} of {place}. Spell them alike, or number each one's repeats from 1.",
                    other=other,
                    place=other_row.place,
                ),
            )


def _repeat(row: Row) -> int | None:
    repeat = row.number("repeat")
    if repeat is not None and (repeat < 0 or not repeat.is_integer()):
        raise row.refuse("repeat", tr("is not a whole number. Count the repeats 1, 2, 3."))
    return None if repeat is None else int(repeat)
