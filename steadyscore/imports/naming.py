"""Which run, case, variant and repeat each row of a table is, by name and number."""

from collections.abc import Sequence
from itertools import count

from steadyscore.base.limits import MAX_REPEATS
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.records import Json
from steadyscore.base.words import excerpt
from steadyscore.imports.imported import ScoreTable, distinct
from steadyscore.imports.repeats import RUNS, texts_of
from steadyscore.imports.roles import JUDGE_TEXTS, TEXTS, VARIED
from steadyscore.tables.columns import called
from steadyscore.tables.labels import TAG
from steadyscore.tables.rows import Row, folded

_SPLIT = tr_later("The {name} differs between rows of “{case}”, so they count as separate cases and not as repeats.")
_GENERATED = tr_later(
    "The graded output differs between the repeats of “{case}”, so each output counts as a variant. The swing is "
    "measured among scores of the same output only."
)


def column_of(table: ScoreTable, role: str) -> list[str]:
    """Each row's version, model or metric. Only the model may be left out, since a call may fail."""
    sheet, titles = table.sheet, table.titles(role)
    values = sheet.column(sheet.only(role, titles)) if titles else [""] * len(sheet.rows)
    if role != "model" and "" in values and any(values):
        raise sheet.rows[values.index("")].empty(role)
    return values


def settings(table: ScoreTable) -> list[str]:
    """Each row's settings, as in `temperature 0 / turn 2`."""
    columns = [
        [f"{title.removeprefix(f'{TAG}:')} {value}".strip() for value in _short(table, title)]
        for title in table.titles("setting")
    ]
    return [" / ".join(own) for own in zip(*columns, strict=True)] or [""] * len(table.sheet.rows)


def _short(table: ScoreTable, title: str) -> list[str]:
    return distinct((folded(value), excerpt(value.replace(";", ","))) for value in table.sheet.column(title))


def cases(table: ScoreTable) -> tuple[list[str], list[Json], list[str]]:
    """Each row's case and its texts, and a warning if one name stood for several texts."""
    rows, titles, cells = table.sheet.rows, table.titles(*TEXTS), texts_of(table)
    read: dict[tuple[str, ...], Json] = {}
    for row, own in zip(rows, cells, strict=True):
        if own not in read:
            read[own] = dict(_text(table, row, title, text) for title, text in zip(titles, own, strict=True) if text)
    texts = [read[own] for own in cells]
    if named := table.titles("case"):
        names = [" / ".join(filter(None, own)) for own in table.keys("case")]
    else:
        names = [excerpt(str(own.get("summary") or next(iter(own.values()), "")), 80) for own in texts]
    if "" in names:
        raise rows[names.index("")].empty("case" if named else tr("case's text"))
    if not named:
        return distinct(zip(cells, names, strict=True)), texts, []
    first: dict[object, int] = {}
    firsts = [first.setdefault((run, names[n]), n) for n, run in enumerate(table.keys(*RUNS, *VARIED, "variant"))]
    if not (split := {names[n]: (n, other) for n, other in enumerate(firsts) if cells[n] != cells[other]}):
        return names, texts, []
    case, (one, other) = next(iter(split.items()))
    name = next((name for name in texts[one] if texts[one][name] != texts[other].get(name)), titles[0])
    identities = ((name, own if name in split else ()) for name, own in zip(names, cells, strict=True))
    return distinct(zip(identities, names, strict=True)), texts, [in_english(_SPLIT, name=name, case=excerpt(case))]


def _text(table: ScoreTable, row: Row, title: str, text: str) -> tuple[str, object]:
    if table.roles[title] != "text":
        return table.roles[title], row.holding({title: text}).prose(title, in_cell=True)
    name = table.names.get(title) or called(title, *JUDGE_TEXTS) or title
    return name, row.listed(title) if name == "key_points" and title not in table.names else text


def variants(table: ScoreTable, names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Each row's variant, as in `wording=2; order=1`, and a warning if an output was made anew for each repeat."""
    columns, warnings = [], []
    for title in table.titles(*VARIED, "variant"):
        role, values = table.roles[title], table.sheet.column(title)
        name = title.strip() if role == "variant" else role
        exported = name == "variant" and all("=" in value for value in values if value)
        columns.append(values if exported else [value and f"{name}={value}" for value in _short(table, title)])
    seen: dict[object, dict[object, int]] = {}
    numbers = []
    for run, name, output in zip(table.keys(*RUNS), names, table.keys("generated"), strict=True):
        own = seen.setdefault((run, name), {})
        numbers.append(own.setdefault(output, len(own) + 1) if any(output) else 1)
    if 2 in numbers:
        columns.append([f"output={number}" for number in numbers])
        warnings.append(in_english(_GENERATED, case=excerpt(names[numbers.index(2)])))
    return ["; ".join(filter(None, own)) for own in zip(*columns, strict=True)] or [""] * len(names), warnings


def repeats(cells: Sequence[tuple[Row, str, str]], *, through: bool) -> list[int]:
    """The repeat of each (row, case, variant), from 1. A row that gives none takes its case's first free number.

    With `through`, a case's trials are numbered in the order of their rows, whatever numbers they have.
    """
    given = [_repeat(row) for row, _, _ in cells]
    taken: dict[tuple[str, str, int], Row] = {}
    for (row, case, variant), repeat in zip(cells, given, strict=True):
        if repeat is not None and (earlier := taken.setdefault((case, variant, repeat), row)) is not row:
            problem = tr_later(
                "case {case!r}, repeat {repeat} is already in {place}. Remove one, renumber it, or tell them "
                "apart in a version column."
            )
            raise row.error(tr(problem, case=case, repeat=repeat, place=earlier.place))
    if through:
        given, taken = [None] * len(cells), {}
    first = 0 if 0 in given else 1
    counters = {case: count(first) for _, case, _ in cells}
    numbers = []
    for (row, case, _), repeat in zip(cells, given, strict=True):
        if repeat is None:
            repeat = next(free for free in counters[case] if (case, "", free) not in taken)
        if repeat - first >= MAX_REPEATS:
            problem = tr_later("repeat {repeat:,} of {case!r} is past the limit of {limit:,}. Keep fewer repeats.")
            raise row.error(tr(problem, repeat=repeat, case=case, limit=MAX_REPEATS))
        numbers.append(repeat - first + 1)
    return numbers


def check_spellings(cells: Sequence[tuple[Row, str, str]]) -> None:
    """Item-1 beside item-1 may be a slip or another case. Only a repeat number that both have settles it."""
    found: dict[str, tuple[Row, set[int | None]]] = {}
    for row, case, _ in cells:
        found.setdefault(case, (row, set()))[1].add(_repeat(row))
    spellings: dict[str, str] = {}
    for case, (row, numbers) in found.items():
        other = spellings.setdefault(folded(case), case)
        if other != case and not (numbers & found[other][1]) - {None}:
            problem = tr_later(
                "may be the same case as {other!r} in {place}. If so, spell them alike. If not, number each "
                "one's repeats from 1."
            )
            raise row.holding({"case": case}).refuse("case", tr(problem, other=other, place=found[other][0].place))


def _repeat(row: Row) -> int | None:
    repeat = row.number("repeat")
    if repeat is not None and (repeat < 0 or not repeat.is_integer()):
        raise row.refuse("repeat", tr("is not a whole number. Count the repeats 1, 2, 3."))
    return None if repeat is None else int(repeat)
