"""A table with all of its columns, and one reader for every format, which it tells by content rather than by name."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_ROWS
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.columns import Columns, MissingColumnError, position
from steadyscore.tables.documents import is_json, json_rows
from steadyscore.tables.rows import Row, check_rows, folded, shows_decimal_comma
from steadyscore.tables.text import ZIP, decode, intact, unpack, unzip

_PARQUET = b"PAR1"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

IGNORE = "ignore"
"""The role of a column that is left out."""
SAMPLE = 200

Roles = dict[str, str]
"""Each column's role, by its title."""


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    """With their cells under the file's own titles."""
    place: str
    """Where the header stands."""
    _columns: dict[str, list[str]] = field(default_factory=dict, compare=False)

    @cached_property
    def titles(self) -> list[str]:
        return list(dict.fromkeys(title for row in self.rows for title in row.cells))

    def column(self, title: str) -> list[str]:
        """Each row's cell as a text, whatever it holds."""
        if title not in self._columns:
            self._columns[title] = [row.shown(title) for row in self.rows]
        return self._columns[title]

    def respelled(self, titles: Iterable[str]) -> "Sheet":
        """A copy in which each value of these columns has its commonest spelling."""
        changes: dict[int, dict[str, str]] = {}
        for title in titles:
            counts = Counter(self.column(title))
            usual = {folded(value): value for value, _ in reversed(counts.most_common())}
            for n, value in enumerate(self.column(title) if len(usual) < len(counts) else ()):
                changes.setdefault(n, {})[title] = usual[folded(value)]
        rows = (row.holding({**row.cells, **changes.get(n, {})}) for n, row in enumerate(self.rows))
        return Sheet(list(rows), self.place) if changes else self

    def sample(self, title: str) -> list[Row]:
        """Rows that have something under the title, spread over the table."""
        filled = [row for row, text in zip(self.rows, self.column(title), strict=True) if text]
        return filled[:: 1 + len(filled) // SAMPLE]

    def has_numbers(self, title: str) -> bool:
        rows = self.sample(title)
        return 2 * sum(row.any_number(title) is not None for row in rows) > len(rows)

    def chosen(self, columns: Columns) -> Roles:
        """The roles that the person gave."""
        known = (*columns.wanted, *columns.shared, IGNORE)
        chosen: Roles = {}
        for ours, theirs in columns.named:
            if ours not in known:
                problem = tr_later("{role!r} is not a role that a column can have here. The roles are {roles}.")
                raise InputError(tr(problem, role=ours, roles=", ".join(known)))
            if (n := position(theirs, self.titles)) is None:
                problem = tr_later("{place}: there is no column {column!r}. Found: {columns}.")
            elif chosen.setdefault(self.titles[n], ours) != ours:
                problem = tr_later("{place}: the column {column!r} is given two roles. Found: {columns}.")
            else:
                continue
            listing = ", ".join(repr(title.strip()[:30]) for title in self.titles[:20])
            raise InputError(tr(problem, place=self.place, column=theirs, columns=listing))
        return chosen

    def roles(self, columns: Columns) -> Roles:
        """As the titles and the person's own choices give them."""
        found = {self.titles[n]: name for name, positions in columns.find(self.titles).items() for n in positions}
        return dict.fromkeys(self.titles, IGNORE) | found | self.chosen(columns)

    def locate(self, columns: Columns) -> dict[str, str]:
        """The title of each wanted column that the table has."""
        if missing := columns.missing(self.titles):
            raise MissingColumnError(self.place, missing, self.titles)
        found = columns.find(self.titles)
        return {name: self.only(name, [self.titles[n] for n in positions]) for name, positions in found.items()}

    def only(self, role: str, titles: list[str]) -> str:
        if len(titles) > 1:
            first, second = (f"{self.titles.index(title) + 1} ({title.strip()!r})" for title in titles[:2])
            problem = tr_later("{place}: columns {first} and {second} could both be the {name}. Rename or remove one.")
            raise InputError(tr(problem, place=self.place, first=first, second=second, name=role))
        return titles[0]

    def left_out(self, roles: Roles) -> tuple[str, ...]:
        return tuple(title.strip() for title, role in roles.items() if role == IGNORE and any(self.column(title)))


def having(roles: Roles, *wanted: str) -> list[str]:
    """The titles that have one of these roles."""
    return [title for title, role in roles.items() if role in wanted]


def read_table(data: bytes, filename: str, columns: Columns) -> list[Row]:
    """The rows that hold data, with the wanted columns under our names."""
    sheet = read_sheet(unpack(data, filename), filename, columns)
    titles = sheet.locate(columns)
    return [row.renamed(titles) for row in sheet.rows]


def read_sheet(content: bytes, filename: str, columns: Columns, encoding: str | None = None) -> Sheet:
    """Read a table whole, in any format. It must have a row. `columns` only helps to find the header."""
    found = _rows(content, filename, columns, encoding)
    with intact(filename):
        head, *rows = islice(found, MAX_ROWS + 2)
    check_rows(len(rows), filename)
    if not rows:
        raise InputError(tr("{filename} has no rows of data. Add at least one.", filename=filename))
    if any(shows_decimal_comma(cell) for row in rows for cell in row.cells.values()):
        rows = [replace(row, decimal_comma=True) for row in rows]
    return Sheet(rows, f"{head.source}, {head.place or rows[0].place}")


def is_text(content: bytes) -> bool:
    return not content.startswith((ZIP, _PARQUET, _OLD_OFFICE))


def _rows(content: bytes, filename: str, columns: Columns, encoding: str | None) -> Iterator[Row]:
    """The header as a row with empty cells, and then the data. A format's reader is imported when it is needed."""
    if is_text(content):
        if is_json(text := decode(content, filename, encoding), filename):
            return json_rows(text, filename, columns)
        from steadyscore.tables.delimited import delimited_rows

        return delimited_rows(text, filename, columns)
    if content.startswith(_PARQUET):
        from steadyscore.tables.parquet import parquet_rows

        return parquet_rows(content, filename)
    if content.startswith(ZIP) and "xl/workbook.xml" in unzip(content, filename):
        from steadyscore.tables.workbook import workbook_rows

        return workbook_rows(content, filename, columns)
    problem = tr_later(
        "{filename} is an archive, a protected workbook or a format that is not read here (such as "
        ".xls or .ods). Unpack it, or save it as .xlsx or CSV without a password."
    )
    raise InputError(tr(problem, filename=filename))
