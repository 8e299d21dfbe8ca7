"""Ratings that were collected elsewhere: a column for each aspect, or a row for each as in our own export."""

from collections.abc import Iterator, Sequence

from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import tr
from steadyscore.base.records import Label
from steadyscore.tables.columns import Columns
from steadyscore.tables.rows import VERDICTS, Row, folded
from steadyscore.tables.table import read_table

STARS = range(1, 6)


def read_ratings(data: bytes, filename: str, aspects: Sequence[str]) -> Iterator[tuple[Row, Label]]:
    """Each rating in a file, with its row. An export's choices, and ratings marked as replaced, are skipped."""
    optional = (*aspects, "aspect", "rating", "reason", "comment", "replaced", "choice")
    for row in read_table(data, filename, Columns(("rater",), optional, either=("trial", "id"))):
        if row.text("choice") or VERDICTS.get(folded(row.text("replaced"))):
            continue
        columns = {name: name for name in aspects}
        if aspect := folded(row.text("aspect")):
            if aspect not in aspects:
                raise row.refuse("aspect", tr("is not one of {names}.", names=", ".join(aspects)))
            columns = {aspect: "rating"}
        said = {"rater": row.filled("rater"), "reason": row.text("reason"), "comment": row.text("comment")}
        if max(map(len, said.values())) > MAX_COMMENT_CHARS:
            raise row.error(tr("Keep each field under {most:,} characters.", most=MAX_COMMENT_CHARS))
        for aspect, column in columns.items():
            if (stars := row.number(column)) is None:
                continue
            if stars not in STARS:
                raise row.refuse(column, tr("is not a whole number of stars from 1 to 5."))
            yield row, Label(subject=row.text("trial") or row.filled("id"), kind=aspect, value=stars, **said)
