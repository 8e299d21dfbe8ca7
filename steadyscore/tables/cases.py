"""Cases files: one row per case, with what people said about it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_KEY_POINTS
from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import Case, Label
from steadyscore.tables.columns import Columns, Named
from steadyscore.tables.lists import joined, listed
from steadyscore.tables.packed import unpack
from steadyscore.tables.rows import Row
from steadyscore.tables.sheet import IGNORE, Roles, Sheet, read_sheet, renamed

RATER = "file"


@dataclass(frozen=True)
class Kind:
    inputs: tuple[str, ...]
    optional: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    lists: tuple[str, ...] = ("key_points",)
    """The inputs that hold a list of texts."""

    def columns(self, named: Named = ()) -> Columns:
        return Columns(self.inputs, ("id", *self.optional, *self.labels), named=named)


KINDS = {
    "judge": Kind(
        inputs=("article", "summary"),
        optional=("key_points", "weakness", "opposing_view"),
        labels=("human_score", "human_verdict", "band"),
    ),
    "router": Kind(inputs=("message",), labels=("route", "capability")),
    "writer": Kind(inputs=("answers",), optional=("notes",)),
    "generator": Kind(inputs=("text",)),
}

_BAND = re.compile(r"(\d+(?:\.\d+)?)\s*(?:[-–—~～]|to)\s*(\d+(?:\.\d+)?)")


def read_cases(data: bytes, filename: str, kind: str | Kind = "judge", *, named: Named = ()) -> list[Entry]:
    if isinstance(kind, str) and kind not in KINDS:
        raise InputError(
            tr(
                "Cases for {kind!r} cannot be read from a file. The kinds are {kinds}.",
                kind=kind,
                kinds=", ".join(KINDS),
            )
        )
    wanted = KINDS[kind] if isinstance(kind, str) else kind
    return cases_in(cases_sheet(data, filename, wanted, named), wanted, named)[0]


def cases_sheet(data: bytes, filename: str, kind: Kind, named: Named = ()) -> Sheet:
    return read_sheet(unpack(data, filename), filename, kind.columns(named))


def likely_roles(sheet: Sheet, kind: Kind) -> Roles:
    """For a person to check: where an input has no column of its name, a column of prose is offered for it."""
    roles = sheet.roles(kind.columns())
    sizes = {
        it: fmean(len(str(row.cells[it]).split()) for row in rows[:50]) for it, rows in sheet.filled.items() if rows
    }
    prose = [title for title, words in sizes.items() if roles[title] == IGNORE and words > 2]
    if "article" in kind.inputs:
        prose.sort(key=lambda title: -sizes[title])
    return roles | dict(zip(prose, (name for name in kind.inputs if name not in roles.values()), strict=False))


def cases_in(sheet: Sheet, wanted: Kind, named: Named = ()) -> tuple[list[Entry], tuple[str, ...]]:
    """The cases, and the columns that were left out."""
    columns = wanted.columns(named)
    left_out = sheet.left_out(sheet.roles(columns))
    titles = {name: sheet.titles[position] for name, position in columns.locate(sheet.titles, sheet.place).items()}
    rows = (renamed(row, titles) for row in sheet.rows)
    found: dict[str, tuple[Row, Entry]] = {}
    for number, row in enumerate(rows, 1):
        entry = _entry(row.text("id") or str(number), row, wanted)
        first_row, first = found.setdefault(entry.name, (row, entry))
        if _content(first) != _content(entry):
            raise row.error(
                tr(
                    "the id {name!r} already names a different case in {place}. Give each its own id.",
                    name=entry.name,
                    place=first_row.place,
                )
            )
    return [entry for _, entry in found.values()], left_out


def _entry(name: str, row: Row, kind: Kind) -> Entry:
    inputs = {
        it: _list(row, it) if it in kind.lists else joined(row, it, written=it in KINDS["judge"].inputs)
        for it in (*kind.inputs, *kind.optional)
    }
    for column in kind.inputs:
        if not inputs[column]:
            raise row.empty(column)
    try:
        case = Case.of(**inputs)
    except InputError as error:
        raise row.error(str(error).replace("The", "the", 1)) from error
    said = {column.removeprefix("human_"): _LABELS.get(column, Row.text)(row, column) for column in kind.labels}
    labels = (
        Label(subject=case.id, kind=label, value=value, rater=RATER)
        for label, value in said.items()
        if value not in (None, "")
    )
    return Entry(name, case, tuple(labels))


def _content(entry: Entry) -> object:
    return entry.case.id, [(label.kind, label.value) for label in entry.labels]


def _list(row: Row, column: str) -> list[str]:
    points = listed(row, column)
    if len(points) > MAX_KEY_POINTS:
        name = tr_name(column.replace("_", " "))
        raise row.error(
            tr(
                "there are {count:,} {name}; the limit is {limit}. Keep the main ones.",
                count=len(points),
                name=name,
                limit=MAX_KEY_POINTS,
            )
        )
    return points


def _verdict(row: Row, column: str) -> str | None:
    return {True: "pass", False: "fail", None: None}[row.verdict(column)]


def _band(row: Row, column: str) -> str | None:
    if not (text := row.text(column)):
        return None
    ends = _BAND.fullmatch(text)
    if not ends or float(ends[1]) > float(ends[2]):
        raise row.refuse(
            column,
            tr("is not a range from low to high. Write it as 0-10, or as 0~10 if the spreadsheet makes it a date."),
        )
    return f"{float(ends[1]):g}-{float(ends[2]):g}"


_LABELS: dict[str, Callable[[Row, str], float | str | None]] = {
    "human_score": Row.number,
    "human_verdict": _verdict,
    "band": _band,
}
