"""A row of a table, which reads its own cells and knows where it stands in the file."""

import ast
import json
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from numbers import Integral, Real

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_ROWS
from steadyscore.base.messages import retell, tr, tr_later
from steadyscore.base.texts import clean, turns
from steadyscore.base.words import one_of
from steadyscore.tables.columns import Cells, is_blank

MAX_MAGNITUDE = 1e15
"""Past this a number is no score, and its square soon overflows."""

_PASS = ("pass", "passed", "p", "true", "yes", "y", "o", "1", "1.0", "합격", "통과", "성공", "예")
_FAIL = ("fail", "failed", "f", "false", "no", "n", "x", "0", "0.0", "불합격", "불통과", "실패", "탈락", "아니오")
UNSURE = ("unsure", "보류", "판단보류", "판단 보류")
VERDICTS = dict.fromkeys(_PASS, True) | dict.fromkeys(_FAIL, False)

TOTAL = re.compile(
    r"(?i)(?:grand |(.* ))?((sub-?)?totals?|sum|average|avg|mean"
    r"|overall|median|std|stdev|전체|표준편차|합계|총계|소계|평균)\W*"
)
"""How a row that sums others up starts. The group holds any words before, as in "old Total"."""

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_WRITTEN = re.compile(r"\[\s*([\"'“‘\[{]|\]$)")
_MARKER = r"(?:\(?\d{1,2}[.)](?!\d)|[①-⑳•▪◦●○■□※])"
_BULLET = re.compile(rf"^(?:{_MARKER}|[-–*·ㆍ](?![\d.]))\s*")
_INLINE = re.compile(r"\s*[|;•]\s*|\s*(?=[②-⑳])")
_SENTENCE = {"sentence", "text", "index", "id"}


@dataclass(frozen=True)
class Unreadable:
    """A cell that is an error only if someone asks for it."""

    problem: str


@dataclass(frozen=True)
class Row:
    source: str
    place: str
    """As the person sees it: "row 7" in a spreadsheet, "line 7" in an editor."""
    cells: Mapping[str, object]
    """Under the file's titles or, once it is `renamed`, under our names."""
    decimal_comma: bool = False
    """Whether the rest of the file shows that 2,667 is less than three."""

    def renamed(self, titles: Mapping[str, str]) -> "Row":
        """The row under our names. `titles` holds the file's title for each."""
        return self.holding({name: self.cells.get(title) for name, title in titles.items()})

    def holding(self, cells: Mapping[str, object]) -> "Row":
        return Row(self.source, self.place, cells, self.decimal_comma)

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.source}, {self.place}: {problem}")

    def empty(self, column: str) -> InputError:
        return self.error(tr("the {column} is empty. Fill it in, or remove the row.", column=column))

    def refuse(self, column: str, problem: str) -> InputError:
        value = str(self.cells[column]).strip()
        shown = value[:60] + "…" * (len(value) > 60)
        return self.error(tr("the {column} {value!r} {problem}", column=column, value=shown, problem=problem))

    def text(self, column: str) -> str:
        value = self.cells.get(column)
        if isinstance(value, Unreadable):
            raise self.error(tr("the {column} {problem}", column=column, problem=retell(value.problem)))
        if isinstance(value, list | dict):
            raise self.refuse(column, tr("is a list or an object. Give a single value."))
        # pandas writes NaN for an empty cell, in columns of text too.
        if isinstance(value, float) and math.isnan(value):
            return ""
        if isinstance(value, float) and value.is_integer() and abs(value) <= MAX_MAGNITUDE:
            return str(int(value))
        return "" if value is None else clean(str(value))

    def filled(self, column: str) -> str:
        if not (text := self.text(column)):
            raise self.empty(column)
        return text

    def number(self, column: str) -> float | None:
        if (text := _normalized(self.text(column))).lower() in ("", "nan"):
            return None
        if _MAYBE_THOUSANDS.fullmatch(text) and not self.decimal_comma:
            readings = one_of([text.replace(",", "."), text.replace(",", "")])
            raise self.refuse(column, tr("could be {readings}. Write the one you mean.", readings=readings))
        if not _NUMBER.fullmatch(text):
            raise self.refuse(column, tr("is not a number. Write one such as 72 or 0.5, or leave the cell empty."))
        if abs(number := float(text.replace(",", "."))) > MAX_MAGNITUDE:
            raise self.refuse(column, tr("is too large. Keep it within {limit:g}.", limit=MAX_MAGNITUDE))
        return number

    def any_number(self, column: str) -> float | None:
        """As `number`, but a cell such as N/A gives None instead of an error."""
        try:
            return self.number(column)
        except InputError:
            return None

    def numbers(self, columns: Iterable[str]) -> dict[str, float]:
        """The numbers in those of the columns that hold one."""
        return {column: number for column in columns if (number := self.any_number(column)) is not None}

    def verdict(self, column: str, own: Mapping[str, bool] | None = None) -> bool | None:
        """Read a cell as a pass or a fail. `own` holds the file's own words for those."""
        if not (text := folded(self.text(column))) or text in UNSURE:
            return None
        if own and text in own:
            return own[text]
        if text not in VERDICTS:
            raise self.refuse(column, tr("is not a verdict. Write pass or fail, or leave the cell empty."))
        return VERDICTS[text]

    def listed(self, column: str) -> list[str]:
        """A list of texts, as programs write it and as people type it."""
        value = self.cells.get(column)
        if not isinstance(value, list):
            text = self.text(column)
            if not _WRITTEN.match(text):
                return _typed(text)
            value = written(text)
        if not isinstance(value, list) or any(isinstance(item, list | dict) for item in value):
            raise self.refuse(column, tr('is not a list of texts. Write ["first", "second"], or one item per line.'))
        return [str(item) for item in value if item is not None and str(item).strip()]

    def prose(self, column: str, *, in_cell: bool = False) -> str:
        """A text, which may come as a list of its sentences or turns. With `in_cell`, a cell may spell it out."""
        value = written(self.cells.get(column)) if in_cell else self.cells.get(column)
        sentences = _sentences(value) if isinstance(value, list) else None
        if sentences is not None:
            return clean(" ".join(filter(None, sentences)))
        return clean("\n".join(line for line, _ in turns(value))) or self.text(column)

    def structured(self, column: str) -> object:
        """An input as the file has it: a number, a conversation, any list or object. A list of texts is one text."""
        value = self.cells.get(column)
        if (
            isinstance(value, str)
            and value.lstrip(" [\n").startswith("{")
            and isinstance(inner := written(value), list)
        ):
            value = inner
        if isinstance(value, dict | int | float) or (isinstance(value, list) and _sentences(value) is None):
            if isinstance(value, float) and value.is_integer():
                return int(value)
            return json.loads(json.dumps(plain(value), default=str))
        return self.prose(column)

    def shown(self, column: str) -> str:
        """Any cell as a text."""
        value = self.cells.get(column)
        try:
            return self.prose(column) if isinstance(value, list) else self.text(column)
        except InputError:
            return clean(json.dumps(plain(value), ensure_ascii=False, default=str)) if value else ""


def shows_decimal_comma(cell: object) -> bool:
    if not isinstance(cell, str) or "," not in cell:
        return False
    return bool(_NUMBER.fullmatch(cell.strip())) and not _MAYBE_THOUSANDS.fullmatch(cell.strip())


def under_header(header: Cells, rows: Iterable[tuple[int, Cells]]) -> Iterator[tuple[int, Cells]]:
    """The rows that hold data. Joined files repeat their header."""
    return ((number, cells) for number, cells in rows if not is_blank(cells) and list(cells) != list(header))


def titled(header: Cells) -> list[str]:
    """A title for each column, which no other has."""
    titles: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        title = clean(str("" if cell is None else cell)) or f"column {number}"
        # Matching ignores spaces, so a title given twice still shows as a clash.
        while title in titles:
            title += " "
        titles[title] = None
    return list(titles)


def header_row(header: Cells, source: str, number: int) -> Row:
    """The header as a row with empty cells. Every reader gives this first."""
    if not header:
        raise InputError(tr("{source} is empty. Give it a header and at least one row.", source=source))
    return Row(source, tr("row {number}", number=number), dict.fromkeys(titled(header)))


def check_rows(count: int, filename: str) -> None:
    if count > MAX_ROWS:
        problem = tr_later("{filename} has more than the limit of {limit:,} rows. Split it.")
        raise InputError(tr(problem, filename=filename, limit=MAX_ROWS))


def folded(text: str) -> str:
    """A word or a name without what varies as people type it: letter case, width, spacing and a full stop."""
    return " ".join(_normalized(text).casefold().split()).removesuffix(".") or text


def _normalized(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\u2212", "-")


def plain(value: object) -> object:
    """The value in a built-in type that every format can hold."""
    match value:
        case None | bool():
            return value
        case Integral():
            return int(value)
        case Real():
            return float(value) if math.isfinite(value) else None
        case datetime():
            return value.astimezone(UTC).replace(tzinfo=None) if value.tzinfo else value
        case Mapping():
            return {plain(str(key)): plain(item) for key, item in value.items()}
        case list() | tuple():
            return [plain(item) for item in value]
        case _:
            return str(value).encode(errors="backslashreplace").decode()


def numbers_in(value: object) -> list[object] | None:
    """The items of a cell that lists scores, as in [3, 4] or 3; 4. None for any other cell."""
    items = re.split(r"\s*[;|]\s*|,\s+", value.strip()) if isinstance(value, str) else []
    if isinstance(value := written(value), list):
        items = value
    elif len(items) < 2:
        return None
    numbers = [item for item in items if item is None or re.fullmatch(r"-?[\d.]+|nan", str(item).strip())]
    return [*items] if 2 * len(numbers) >= len(items) else None


def written(value: object) -> object:
    """The list or object that a cell spells out, in JSON or, as pandas does, in Python. Any other cell as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return parse(value.strip())
    return value


def _sentences(value: object) -> list[str] | None:
    """Data sets also nest them by paragraph, and wrap each as {"index": 0, "sentence": ...}."""
    if isinstance(value, dict) and not any(isinstance(value[key], str) for key in value.keys() - _SENTENCE):
        value = value.get("sentence", value.get("text"))
    if not isinstance(value, list):
        return [value.strip()] if isinstance(value, str) else None
    found = [_sentences(item) for item in value if item is not None]
    return None if None in found else [sentence for item in found for sentence in item or ()]


def _typed(text: str) -> list[str]:
    """Commas never separate items, since the items are sentences."""
    items = text.splitlines()
    if len(items) == 1:
        items = _numbered(text) or _INLINE.split(text)
    return [bare for item in items if (bare := _BULLET.sub("", item.strip()))]


def _numbered(line: str) -> list[str]:
    """Splits "1. this 2. that" only where the count goes on, so that a sentence may end in a number."""
    items: list[str] = []
    if not re.match(r"\(?1[.)](?!\d)", line):
        return items
    while following := re.search(rf"[,;]?\s+(?=\(?{len(items) + 2}[.)](?!\d)\s*\S)", line):
        items.append(line[: following.start()])
        line = line[following.end() :]
    return [*items, line]
