"""The scores in a table's rows, whether a row holds one, a column of each repeat or metric, or a list of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import isclose
from statistics import fmean

from steadyscore.base.messages import in_english
from steadyscore.base.words import excerpt
from steadyscore.imports.failures import marks_for
from steadyscore.imports.imported import ScoreTable, distinct
from steadyscore.imports.roles import SCORED, repeat_in
from steadyscore.tables.lists import numbers_in, shown, written
from steadyscore.tables.rows import TOTAL, Row, check_rows
from steadyscore.tables.sheet import Roles, Sheet, having


@dataclass(frozen=True)
class Line:
    """One score."""

    row: int
    """The position of its row."""
    said: Row
    """The score, the verdict and the repeat, under those names."""
    metric: str
    """Where each metric has a column."""
    title: str
    """Of the column that holds it."""
    parts: dict[str, float]
    explanation: str
    problem: str
    listed: bool

    @property
    def score(self) -> float | None:
        """A list of repeats often holds a model's raw replies, so one that is no number is a failed trial."""
        return self.said.any_number("score") if self.listed else self.said.number("score")


def lines(source: ScoreTable, roles: Roles) -> Iterator[Line]:
    sheet = source.sheet
    marks = {
        title: marks_for(sheet, title, roles[title])
        for title in having(roles, "error", "reasoning", "score", "verdict")
    }
    plans = []
    for repeat, titles in _repeats(source, roles).items():
        if having(roles, "score", "verdict"):
            plans.append(_score_columns(source, roles, titles, repeat, ""))
        else:
            metrics = (title for title in titles if roles[title] == "criterion")
            plans += [_score_columns(source, roles, {**titles, title: ""}, repeat, titles[title]) for title in metrics]
    check_rows(len(sheet.rows) * len(plans), sheet.rows[0].source)
    for n, row in enumerate(sheet.rows):
        for plan in plans:
            yield from plan.lines(n, row, marks)


@dataclass(frozen=True)
class _ScoreColumns:
    """Where a row has one of its scores, and what goes with that."""

    single: dict[str, str]
    """The titles of the score, the verdict and the repeat."""
    criteria: dict[str, str]
    reasons: list[str]
    errors: list[str]
    repeat: int | None
    metric: str

    def lines(self, n: int, whole: Row, marks: Mapping[str, set[str]]) -> Iterator[Line]:
        title = self.single.get("score") or self.single["verdict"]
        cell = whole.cells.get(title)
        items = numbers_in(cell) or written(cell)
        rows = [whole]
        if listed := isinstance(items, list):
            # What the row gives once belongs to no repeat.
            lists = {
                column: own
                for column, cell in whole.cells.items()
                if isinstance(own := written(cell), list) and len(own) == len(items)
            }
            lists[title] = items or [None]
            rows = [
                whole.holding({column: own[k] for column, own in lists.items() if own})
                for k in range(len(lists[title]))
            ]
        for row in rows:
            said = row.renamed(self.single)
            if self.repeat is not None:
                said = row.holding({**said.cells, "repeat": self.repeat})
            texts = [(column, text) for column in self.reasons if (text := shown(row, column))]
            explanation = "\n".join(f"{column}: {text}" if len(self.reasons) > 1 else text for column, text in texts)
            numbers = {name: row.any_number(column) for name, column in self.criteria.items()}
            parts = {name: number for name, number in numbers.items() if number is not None}
            flags = ((shown(row, column), marks[column]) for column in self.errors if marks.get(column))
            mark = next((text for text, failing in flags if text in failing), "")
            problem = mark and in_english("The file marks it as failed: {mark}", mark=excerpt(mark, 300))
            yield Line(n, said, self.metric, title, parts, explanation, problem, listed)


def _score_columns(
    source: ScoreTable, roles: Roles, names: Mapping[str, str], repeat: int | None, metric: str
) -> _ScoreColumns:
    """With a `metric`, the criterion that has no name is the score, and another metric's reasons are not its."""
    single = {
        role: source.sheet.only(role, titles)
        for role in ("score", "verdict", "repeat")
        if (titles := [title for title in names if roles[title] == role])
    }
    criteria = {names[title]: title for title in names if roles[title] == "criterion"}
    if metric:
        single["score"], criteria = criteria[""], {}
    own = [title for title in names if not metric or source.names.get(title, metric) == metric]
    reasons = [title for title in own if roles[title] == "reasoning"]
    return _ScoreColumns(single, criteria, reasons, own, repeat, metric)


def _repeats(source: ScoreTable, roles: Roles) -> dict[int | None, dict[str, str]]:
    """The columns of each repeat of a wide table, or all of them under None, with a name for each."""
    split = {title: repeat_in(title) for title in having(roles, *SCORED, "reasoning", "error")}
    scores = having(roles, "score")
    if len(scores) > 1 and len({split[title][0] for title in scores} - {None}) < len(scores):
        split |= {title: (repeat, "") for repeat, title in enumerate(scores, 1)}
    numbers = {title: repeat for title, (repeat, _) in split.items() if repeat is not None}
    scored = scores or having(roles, "verdict") or having(roles, "criterion")
    found: dict[int | None, dict[str, str]] = {None: {title: source.names.get(title, title) for title in roles}}
    if "repeat" not in roles.values() and len(scored) > 1 and all(title in numbers for title in scored):
        found = {
            repeat: {title: split.get(title, (0, title))[1] for title in roles if numbers.get(title, repeat) == repeat}
            for repeat in sorted({numbers[title] for title in scored})
        }
    for names in found.values():
        criteria = [title for title in names if roles[title] == "criterion"]
        short = distinct((title, names[title].strip().removesuffix("_points") or title) for title in criteria)
        names.update(zip(criteria, short, strict=True))
    return found


def totals(sheet: Sheet, roles: Roles) -> set[int]:
    """The rows that sum others up. A case may be called "sum" too, so their place or their arithmetic must show it."""
    cells = zip(*(sheet.column(title) for title in sheet.titles if roles[title] not in SCORED), strict=True)
    starts = [next(filter(None, row), "") for row in cells]
    called = {n: match for n, text in enumerate(starts) if len(text) < 60 and (match := TOTAL.fullmatch(text))}
    last = max((n for n in range(len(starts)) if n not in called), default=len(starts))
    found = {n for n, match in called.items() if n > last and not match[1] and starts.count(match[0]) == 1}
    above: list[float] = []
    for n, row in enumerate(sheet.rows if called else ()):
        score = row.any_number(having(roles, "score", "criterion", "verdict")[0])
        sums_up = n in called and len(above) > 1 and starts[n] not in starts[n + 1 : n + 2] + starts[n - 1 : n]
        if (
            sums_up
            and score is not None
            and any(isclose(score, total, rel_tol=0.002) for total in (sum(above), fmean(above)))
        ):
            found.add(n)
            above = []
        elif score is not None:
            above.append(score)
    return found
