"""A table with all of its columns, before anyone has said which is which."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.columns import Columns, MissingColumnError
from steadyscore.tables.lists import shown
from steadyscore.tables.rows import Row, folded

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
            self._columns[title] = [shown(row, title) for row in self.rows]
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

    def roles(self, columns: Columns) -> Roles:
        """As the titles and the person's own choices give them."""
        known = (*columns.wanted, *columns.shared, IGNORE)
        found = columns.chosen(self.titles)
        for ours, theirs in columns.named:
            if ours not in known:
                problem = tr_later("{role!r} is not a role that a column can have here. The roles are {roles}.")
                raise InputError(tr(problem, role=ours, roles=", ".join(known)))
            if (ours, theirs) not in found.values():
                problem = (
                    tr_later("{place}: the column {column!r} is given two roles. Found: {columns}.")
                    if Columns((), named=((ours, theirs),)).chosen(self.titles)
                    else tr_later("{place}: there is no column {column!r}. Found: {columns}.")
                )
                listing = ", ".join(repr(title.strip()[:30]) for title in self.titles[:20])
                raise InputError(tr(problem, place=self.place, column=theirs, columns=listing))
        roles = {position: name for name, positions in columns.find(self.titles).items() for position in positions}
        roles |= {position: ours for position, (ours, _) in found.items()}
        return {title: roles.get(position, IGNORE) for position, title in enumerate(self.titles)}

    def locate(self, columns: Columns) -> dict[str, str]:
        """The title of each wanted column that the table has."""
        if missing := columns.missing(self.titles):
            raise MissingColumnError(self.place, missing, self.titles)
        found = columns.find(self.titles)
        return {name: self.only(name, [self.titles[n] for n in positions]) for name, positions in found.items()}

    def only(self, role: str, titles: list[str]) -> str:
        if len(titles) > 1:
            raise InputError(
                tr(
                    "{place}: columns {first} ({first_title!r}) and {second} ({second_title!r}) could both be the "
                    "{name}. Rename or remove one.",
                    place=self.place,
                    first=self.titles.index(titles[0]) + 1,
                    first_title=titles[0].strip(),
                    second=self.titles.index(titles[1]) + 1,
                    second_title=titles[1].strip(),
                    name=role,
                )
            )
        return titles[0]

    def left_out(self, roles: Roles) -> tuple[str, ...]:
        return tuple(title.strip() for title, role in roles.items() if role == IGNORE and any(self.column(title)))


def having(roles: Roles, *wanted: str) -> list[str]:
    """The titles that have one of these roles."""
    return [title for title, role in roles.items() if role in wanted]
