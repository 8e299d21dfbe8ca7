"""A table with all of its columns, before anyone has said which is which."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.columns import Cells, Columns, is_blank
from steadyscore.tables.rows import Row
from steadyscore.tables.table import unpacked_table

IGNORE = "ignore"
"""The role of a column that is left out."""

Roles = dict[str, str]
"""Each column's role, by its title."""


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    """With their cells under the file's own titles."""
    titles: list[str]
    place: str
    """Where the header stands."""

    @cached_property
    def filled(self) -> dict[str, list[Row]]:
        """For each title, the rows that have something under it."""
        return {title: [row for row in self.rows if not is_blank([row.cells.get(title)])] for title in self.titles}

    def roles(self, columns: Columns) -> Roles:
        """As the titles and the person's own choices give them."""
        known = (*columns.wanted, *columns.shared, IGNORE)
        found = columns.chosen(self.titles)
        for ours, theirs in columns.named:
            if ours not in known:
                raise InputError(
                    tr(
                        "A column cannot be the {role!r} here. The roles are {roles}.",
                        role=ours,
                        roles=", ".join(known),
                    )
                )
            if (ours, theirs) not in found.values():
                problem = (
                    tr_later("{place}: the column {column!r} is given two roles. Found: {columns}.")
                    if Columns((), named=((ours, theirs),)).chosen(self.titles)
                    else tr_later("{place}: the column {column!r} is absent. Found: {columns}.")
                )
                raise InputError(tr(problem, place=self.place, column=theirs, columns=self.listing))
        roles = {position: name for name, positions in columns.find(self.titles).items() for position in positions}
        roles |= {position: ours for position, (ours, _) in found.items()}
        return {title: roles.get(position, IGNORE) for position, title in enumerate(self.titles)}

    @property
    def listing(self) -> str:
        return ", ".join(repr(title.strip()[:30]) for title in self.titles[:20])

    def left_out(self, roles: Roles) -> tuple[str, ...]:
        return tuple(title.strip() for title, role in roles.items() if role == IGNORE and self.filled[title])


def renamed(row: Row, titles: Mapping[str, str], **more: object) -> Row:
    """The row with its cells under our names. `titles` holds the file's title for each."""
    return replace(row, cells={name: row.cells.get(title) for name, title in titles.items()} | more)


def read_sheet(content: bytes, filename: str, columns: Columns) -> Sheet:
    """`columns` only helps to find the header."""
    whole = _Whole(**vars(columns))
    return _sheet(unpacked_table(content, filename, whole), whole.places[0])


def flattened(sheet: Sheet) -> Sheet:
    """With a column for each field of an object: `tone`, or `scores.tone` where that name is taken."""
    if not any(isinstance(cell, dict) for row in sheet.rows for cell in row.cells.values()):
        return sheet
    fields = [dict(_fields(row.cells)) for row in sheet.rows]
    paths = dict.fromkeys(path for row in fields for path in row)
    uses = Counter(path[-1] for path in paths)
    titles = {path: path[-1] if uses[path[-1]] == 1 else ".".join(path) for path in paths}
    cells = ({titles[path]: cell for path, cell in row.items()} for row in fields)
    return _sheet([replace(row, cells=own) for row, own in zip(sheet.rows, cells, strict=True)], sheet.place)


def _fields(cells: Mapping[str, object], *above: str) -> Iterator[tuple[tuple[str, ...], object]]:
    """`output` is a judge's whole reply, as in our own exports."""
    for title, cell in cells.items():
        path = (*above, clean(str(title)) if above else title)
        if isinstance(cell, dict) and title != "output":
            yield from _fields(cell, *path)
        else:
            yield path, cell


def _sheet(rows: list[Row], place: str) -> Sheet:
    return Sheet(rows, list(dict.fromkeys(title for row in rows for title in row.cells)), place)


@dataclass(frozen=True)
class _Whole(Columns):
    """Wants every column, under its own title."""

    places: list[str] = field(default_factory=list)

    def locate(self, header: Cells, place: str) -> dict[str, int]:
        self.places.append(place)
        found: dict[str, int] = {}
        for position, cell in enumerate(header):
            title = clean(str("" if cell is None else cell)) or f"column {position + 1}"
            # Matching ignores spaces, so a title given twice still shows as a clash.
            while title in found:
                title += " "
            found[title] = position
        return found
