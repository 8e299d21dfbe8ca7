"""The scores in a table's rows, whether a row holds one, a column of each repeat or metric, or a list of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import isclose
from statistics import fmean

from steadyscore.base.messages import in_english, tr_later
from steadyscore.base.records import Json
from steadyscore.base.words import excerpt
from steadyscore.imports.imported import ScoreTable, distinct, grouped
from steadyscore.imports.roles import SCORED, failure_marks, repeat_in
from steadyscore.tables.rows import TOTAL, Row, check_rows, numbers_in, written

MARKED = tr_later("The file marks it as failed: {mark}")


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
    listed: bool
    explanation: str
    problem: str
    given: Json
    """Its parts, and whatever else its tool gives."""

    @property
    def score(self) -> float | None:
        """A list of repeats often holds a model's raw replies, so one that is no number is a failed trial."""
        if self.problem:
            return None
        return self.said.any_number("score") if self.listed else self.said.number("score")


def lines(table: ScoreTable) -> list[Line]:
    """With no score and no verdict, each criterion is a metric that is scored on its own."""
    telling = table.titles("error", "reasoning", "score", "verdict")
    marks = {title: failure_marks(table.sheet, title, table.roles[title]) for title in telling}
    metrics = [""] if table.titles("score", "verdict") else table.titles("criterion")
    repeats = _repeats(table).items()
    columns = [(repeat, names, title) for repeat, names in repeats for title in metrics if title in ("", *names)]
    check_rows(len(table.sheet.rows) * len(columns), table.filename)
    return sorted((line for column in columns for line in _lines(table, marks, *column)), key=lambda line: line.row)


def _lines(
    table: ScoreTable, marks: Mapping[str, set[str]], repeat: int | None, names: Mapping[str, str], column: str
) -> Iterator[Line]:
    """The lines in one repeat's columns. A metric's `column` is its score, and others' reasons are not its."""
    metric = names.get(column, "")
    own = [title for title in names if not metric or table.names.get(title, metric) == metric]
    by_role = grouped(names, table.roles.__getitem__)
    single = {role: table.sheet.only(role, by_role[role]) for role in by_role if role in ("score", "verdict", "repeat")}
    single |= {"score": column} if metric else {}
    title = single.get("score") or single["verdict"]
    criteria = [] if metric else by_role.get("criterion", [])
    reasons = [reason for reason in by_role.get("reasoning", []) if reason in own]
    telling = {teller: marks[teller] for teller in own if marks.get(teller)}
    for n, whole in enumerate(table.sheet.rows):
        listed, given = _listed(whole, title), table.given[n] if table.given else {}
        for row in listed or [whole]:
            said = row.renamed(single)
            if repeat is not None:
                said = row.holding({**said.cells, "repeat": repeat})
            texts = [(reason, text) for reason in reasons if (text := row.shown(reason))]
            explanation = "\n".join(f"{reason}: {text}" if len(reasons) > 1 else text for reason, text in texts)
            parts = {names[part]: number for part, number in row.numbers(criteria).items()}
            mark = next((text for teller in telling if (text := row.shown(teller)) in telling[teller]), "")
            problem = given.get("problem") or (mark and in_english(MARKED, mark=excerpt(mark, 300)))
            yield Line(n, said, metric, title, bool(listed), explanation, problem, {"parts": parts} | given)


def _listed(row: Row, title: str) -> list[Row]:
    """A row for each score, if the cell holds a list of them. What the row gives once belongs to no repeat."""
    items = numbers_in(row.cells.get(title)) or written(row.cells.get(title))
    if not isinstance(items, list):
        return []
    cells = {column: written(cell) for column, cell in row.cells.items()}
    lists = {column: own for column, own in cells.items() if isinstance(own, list) and 0 < len(own) == len(items)}
    lists[title] = items or [None]
    return [row.holding(dict(zip(lists, own, strict=True))) for own in zip(*lists.values(), strict=True)]


def _repeats(table: ScoreTable) -> dict[int | None, dict[str, str]]:
    """The columns of each repeat of a wide table, or all of them under None, with a name for each."""
    split = {title: repeat_in(title) for title in table.titles(*SCORED, "reasoning", "error")}
    roles, scores = table.roles, table.titles("score")
    if len(scores) > 1 and len({split[title][0] for title in scores} - {None}) < len(scores):
        split |= {title: (repeat, "") for repeat, title in enumerate(scores, 1)}
    numbers = {title: repeat for title, (repeat, _) in split.items() if repeat is not None}
    scored = scores or table.titles("verdict") or table.titles("criterion")
    found: dict[int | None, dict[str, str]] = {None: {title: table.names.get(title, title) for title in roles}}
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


def totals(table: ScoreTable) -> set[int]:
    """The rows that sum others up. A case may be called "sum" too, so their place or their arithmetic must show it."""
    cells = table.keys(*set(table.roles.values()) - set(SCORED))
    starts = [next(filter(None, row), "") for row in cells]
    called = {n: match for n, text in enumerate(starts) if len(text) < 60 and (match := TOTAL.fullmatch(text))}
    last = max((n for n in range(len(starts)) if n not in called), default=len(starts))
    found = {n for n, match in called.items() if n > last and not match[1] and starts.count(match[0]) == 1}
    above: list[float] = []
    for n, row in enumerate(table.sheet.rows if called else ()):
        if (score := row.any_number(table.titles(*SCORED)[0])) is None:
            continue
        sums_up = n in called and len(above) > 1 and starts[n] not in starts[n + 1 : n + 2] + starts[n - 1 : n]
        if sums_up and any(isclose(score, total, rel_tol=0.002) for total in (sum(above), fmean(above))):
            found.add(n)
            above = []
        else:
            above.append(score)
    return found
