"""Cases files: one row per case, with what people said about it."""

import re
from dataclasses import dataclass, replace
from statistics import fmean

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_KEY_POINTS
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import Case, Entry, Label
from steadyscore.tables.columns import Columns, Named, called
from steadyscore.tables.labels import PEOPLE, RATER, ROLES, TAG, label_role, labels
from steadyscore.tables.rows import TOTAL, Row, folded
from steadyscore.tables.table import IGNORE, Roles, Sheet, having, read_sheet
from steadyscore.tables.text import unpack


@dataclass(frozen=True)
class Kind:
    inputs: tuple[str, ...]
    optional: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    lists: tuple[str, ...] = ("key_points",)
    """The inputs that hold a list of texts."""

    def columns(self, named: Named = ()) -> Columns:
        return Columns(self.inputs, ("id", *self.optional, *self.labels), shared=ROLES, named=named)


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


def read_cases(data: bytes, filename: str, kind: str | Kind = "judge") -> list[Entry]:
    wanted = KINDS[kind] if isinstance(kind, str) else kind
    return cases_in(cases_sheet(data, filename, wanted), wanted)[0]


def cases_sheet(data: bytes, filename: str, kind: Kind, named: Named = (), encoding: str | None = None) -> Sheet:
    return read_sheet(unpack(data, filename), filename, kind.columns(named), encoding)


def case_roles(sheet: Sheet, kind: Kind, named: Named = ()) -> Roles:
    """A column that is no input of this kind is a label or a tag, unless it is another judge's input."""
    columns = kind.columns(named)
    roles, chosen = sheet.roles(columns), sheet.chosen(columns)
    inputs = (*kind.inputs, *KINDS["judge"].inputs, *KINDS["judge"].optional, "band")
    free = [title for title in having(roles, IGNORE) if title not in chosen and not called(title, *inputs)]
    return roles | {title: label_role(sheet, title) for title in free}


def likely_roles(sheet: Sheet, kind: Kind) -> Roles:
    """For a person to check: where an input has no column of its name, a column of prose is offered for it."""
    roles = case_roles(sheet, kind)
    free = having(roles, IGNORE, TAG)
    sizes = {title: fmean(len(text.split()) for text in sheet.column(title)[:50]) for title in free}
    texts = [title for title, words in sizes.items() if words > 2]
    if "article" in kind.inputs:
        texts.sort(key=lambda title: -sizes[title])
    return roles | dict(zip(texts, (name for name in kind.inputs if name not in roles.values()), strict=False))


def cases_in(sheet: Sheet, kind: Kind, named: Named = ()) -> tuple[list[Entry], tuple[str, ...]]:
    """The cases, and the columns that were left out. Where a column names who labelled, a case has a row for each."""
    roles = case_roles(sheet, kind, named)
    expected = tuple(column for column in kind.labels if column not in PEOPLE)
    titles = sheet.locate(replace(kind, labels=expected).columns(named))
    sheet = sheet.respelled(having(roles, TAG))
    by_rater = "rater" in roles.values()
    numbers: dict[str, str] = {}
    found: dict[str, tuple[Case, list[Row]]] = {}
    for number, row in enumerate(sheet.rows, 1):
        own = row.renamed(titles)
        empty = not any(own.shown(name) for name in kind.inputs)
        if empty and any(TOTAL.fullmatch(row.shown(title)) for title in row.cells):
            continue
        case = _case(own, kind)
        name = own.text("id") or (numbers.setdefault(case.id, str(len(numbers) + 1)) if by_rater else str(number))
        first, rows = found.setdefault(name, (case, []))
        rows.append(row)
        if len(rows) > 1 and (first.id != case.id or (not by_rater and _said(rows[0], roles) != _said(row, roles))):
            problem = tr_later("the id {name!r} already names a different case in {place}. Give each its own id.")
            raise row.error(tr(problem, name=name, place=rows[0].place))
    entries = []
    for name, (case, rows) in found.items():
        own = rows[0].renamed(titles)
        said = {column: _band(own) if column == "band" else own.text(column) for column in expected}
        more = (Label(subject=case.id, kind=column, value=said[column], rater=RATER) for column in said if said[column])
        entries.append(Entry(name, case, (*labels(rows, roles, case.id), *more)))
    return entries, sheet.left_out(roles)


def _said(row: Row, roles: Roles) -> list[str]:
    return [folded(row.shown(title)) for title in having(roles, *PEOPLE, "band", "route", "capability")]


def _case(row: Row, kind: Kind) -> Case:
    inputs = {name: _input(row, name, kind) for name in (*kind.inputs, *kind.optional)}
    for name in kind.inputs:
        if inputs[name] in (None, "", [], {}):
            raise row.empty(name)
    try:
        return Case.of(**inputs)
    except InputError as error:
        raise row.error(str(error).replace("The", "the", 1)) from error


def _input(row: Row, name: str, kind: Kind) -> object:
    """The built-in pipelines read their inputs as texts. A team's own inputs keep their structure."""
    built_in = any(name in (*known.inputs, *known.optional) for known in KINDS.values())
    value = None if built_in else row.structured(name)
    if name not in kind.lists or isinstance(value, list):
        return row.prose(name, in_cell=name in KINDS["judge"].inputs) if built_in else value
    if len(points := row.listed(name)) > MAX_KEY_POINTS:
        problem = tr_later("there are {count:,} {name}; the limit is {limit}. Keep the main ones.")
        raise row.error(tr(problem, count=len(points), name=tr_name(name.replace("_", " ")), limit=MAX_KEY_POINTS))
    return points


def _band(row: Row) -> str:
    if not (text := row.text("band")):
        return ""
    ends = _BAND.fullmatch(text)
    if not ends or float(ends[1]) > float(ends[2]):
        problem = tr(
            "is not a range from low to high. Write it as 0-10, or as 0~10 if the spreadsheet makes it a date."
        )
        raise row.refuse("band", problem)
    return f"{float(ends[1]):g}-{float(ends[2]):g}"
