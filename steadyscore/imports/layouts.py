"""How tools lay their results out in a table, and what the readers of their JSON share."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from steadyscore.base.errors import InputError, describe
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json
from steadyscore.base.texts import clean
from steadyscore.imports.imported import ScoreTable
from steadyscore.imports.roles import is_score
from steadyscore.tables.labels import TAG, is_of_people
from steadyscore.tables.rows import MAX_MAGNITUDE, Row, written
from steadyscore.tables.table import IGNORE, Roles, Sheet

M = TypeVar("M", bound=BaseModel)

SIGNS = {
    "Langfuse": ("trace_?id", "name", "value"),
    "LangSmith": ("example_id", r"feedback\..+"),
    "MLflow": (r".+/(?:score|value|rating)",),
    "G-Eval": ("all_responses",),
    "Steadyscore": ("run", "trial", "status", "problem", "created_at"),
}
"""The titles that each tool's tables always have."""

LAYOUTS = {
    "Langfuse": {
        "case": "(?:trace|observation|session|dataset_?run)_?id",
        "metric": "name",
        "score": "value",
        "reasoning": "comment",
        IGNORE: "id|data_?type|string_?value|(?:config|queue|project|execution_?trace)_?id",
    },
    "LangSmith": {
        "case": "example_id",
        "criterion": r"feedback\.(.+)",
        "text": r"(?:inputs?|reference)\..+",
        "generated": r"outputs?\..+",
        IGNORE: "id",
    },
    "MLflow": {
        "criterion": r"(.+?)(?:/v\d+)?/(?:score|value|rating)",
        "reasoning": r"(.+?)(?:/v\d+)?/(?:justification|rationale)",
        "error": r"(.+?)(?:/v\d+)?/error_(?:message|code)",
        "text": r"(?:inputs|outputs|request|response|targets|predictions)(?:\..+)?",
        IGNORE: r"(?:trace|spans|assessments|tags|trace_metadata)(?:\..+)?",
    },
    "G-Eval": {
        "score": "all_responses",
        "human_score": r"scores\.overall",
        "human_criterion": r"scores\..+",
        "text": "source",
        IGNORE: "prompt",
    },
    "Steadyscore": {
        "criterion": "(.+)_points",
        "variant": "variant",
        "better": "better",
        IGNORE: "run|trial|status|problem|created_at|output",
    },
}
"""The titles of each role, of which the first that fits counts. A group is the name of the metric."""


def laid_out(sheet: Sheet) -> ScoreTable:
    """The table, with the roles that its columns have if it is in a tool's layout."""
    tool = next((tool for tool, signs in SIGNS.items() if all(_matching(sign, sheet) for sign in signs)), None)
    if tool is None:
        return ScoreTable(_flattened([own for row in sheet.rows for own in _unrolled(row)], sheet.place, short=True))
    sheet = _flattened(_langfuse(sheet.rows) if tool == "Langfuse" else sheet.rows, sheet.place, short=False)
    found = [(role, match) for role, pattern in reversed(LAYOUTS[tool].items()) for match in _matching(pattern, sheet)]
    names = {match[0]: match[1] for _, match in found if match.groups()}
    return ScoreTable(sheet, tool, {match[0]: role for role, match in found}, names)


def _matching(pattern: str, sheet: Sheet) -> list[re.Match[str]]:
    return [match for title in sheet.titles if (match := re.fullmatch(pattern, title, re.IGNORECASE))]


def _langfuse(rows: list[Row]) -> list[Row]:
    """A category's number is only its place in a list, and an annotation is a person's score of the same trace."""
    people: dict[str, list[object]] = {}
    judged = []
    for row in rows:
        cells = {title.replace("_", "").lower(): cell for title, cell in row.cells.items()}
        value = cells.get("value") if cells.get("datatype") != "CATEGORICAL" else cells.get("stringvalue")
        scored = str([cells.get(title) or None for title in ("traceid", "observationid", "sessionid", "name")])
        if cells.get("source") != "ANNOTATION":
            judged.append((row, scored, {"value": value, "metadata": written(cells.get("metadata"))}))
        elif as_number(value) is not None:
            people.setdefault(scored, []).append(value)
    return [row.holding({**row.cells, **cells, "human_score": people.get(key)}) for row, key, cells in judged] or rows


def _unrolled(row: Row) -> list[Row]:
    """A row with no score but a list of objects that have one stands for a row of each."""
    for title, cell in row.cells.items():
        items = cell if isinstance(cell, list) and all(isinstance(item, dict) for item in cell) else []
        if items and any(map(is_score, items[0])) and not any(map(is_score, row.cells)):
            return [row.holding({**row.cells, title: item}) for item in items]
    return [row]


def _flattened(rows: list[Row], place: str, *, short: bool) -> Sheet:
    """With a column for each field of an object: `scores.tone`, or if `short` and no other has that name, `tone`."""
    if not any(isinstance(cell, dict) for row in rows for cell in row.cells.values()):
        return Sheet(rows, place)
    fields = [dict(_fields(row.cells)) for row in rows]
    paths = dict.fromkeys(path for row in fields for path in row)
    uses = Counter(path[-1] for path in paths)
    titles = {path: path[-1] if short and uses[path[-1]] == 1 else ".".join(path) for path in paths}
    cells = ({titles[path]: cell for path, cell in row.items()} for row in fields)
    return Sheet([row.holding(own) for row, own in zip(rows, cells, strict=True)], place)


def _fields(cells: Mapping[str, object], *above: str) -> Iterator[tuple[tuple[str, ...], object]]:
    """`output` is a judge's whole reply, as in our own exports."""
    for title, cell in cells.items():
        path = (*above, as_text(title) if above else title)
        if isinstance(cell, dict) and title != "output":
            yield from _fields(cell, *path)
        else:
            yield path, cell


def tool_table(tool: str, filename: str, found: Sequence[tuple[Row, Json]], roles: Roles) -> ScoreTable:
    """Make a table of rows, each with what else the tool gives. A column called `text.NAME` is one of the texts."""
    if not found:
        raise InputError(tr("{filename} has no results. Export an evaluation that has run.", filename=filename))
    sheet, given = Sheet([row for row, _ in found], filename), [more for _, more in found]
    names = {title: title.removeprefix("text.") for title in sheet.titles if title.startswith("text.")}
    return ScoreTable(sheet, tool, dict.fromkeys(names, "text") | roles, names, given=given, unit=True)


def validated(model: type[M], document: object, place: str, tool: str) -> M:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        problem = tr_later("{place}: this does not look like a file that {tool} wrote ({problem}). Export it again.")
        raise InputError(tr(problem, place=place, tool=tool, problem=describe(error))) from error


def metadata(fields: object) -> Json:
    """A test's own fields as columns, which are tags unless they say what people said."""
    named = {as_text(name): value for name, value in fields.items()} if isinstance(fields, dict) else {}
    return {name if is_of_people(name) else f"{TAG}:{name}": value for name, value in named.items() if name[:1] != "_"}


def as_number(value: object) -> float | None:
    """A value as a score, or None if it is not a usable one. Inspect writes NaN for "unscored"."""
    try:
        number = float(value) if isinstance(value, int | float | str) else math.nan
    except (ValueError, OverflowError):
        return None
    return number if abs(number) <= MAX_MAGNITUDE else None


def as_text(value: object) -> str:
    return "" if value is None else clean(str(value))
