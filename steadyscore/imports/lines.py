"""A scores file, however it is laid out, as one line for each score."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Json, digest
from steadyscore.base.words import excerpt
from steadyscore.imports.foreign import distinct
from steadyscore.imports.roles import COLUMNS, JUDGE_TEXTS, PER_REPEAT, TEXTS, number, repeat_in
from steadyscore.tables.columns import MissingColumnError
from steadyscore.tables.lists import joined, listed
from steadyscore.tables.rows import Row, check_rows
from steadyscore.tables.sheet import Roles, Sheet, renamed


@dataclass(frozen=True)
class Line:
    row: Row
    """Under our names."""
    parts: dict[str, float]
    explanation: str
    texts: Json
    written: Row
    """Under the file's titles."""


def lines(sheet: Sheet, roles: Roles) -> list[Line]:
    given = set(roles.values())
    absent = [
        name
        for name, either in (
            ("'case' (케이스)", {"case", *TEXTS}),
            (tr("'score' (점수) or 'verdict' (판정)"), {*PER_REPEAT[:3]}),
        )
        if not either & given
    ]
    if absent:
        raise MissingColumnError(sheet.place, absent, sheet.titles)
    repeats = _repeats(sheet, roles)
    texts = [_texts(row, roles) for row in sheet.rows]
    names = [{}] * len(texts) if "case" in given else [{"case": name} for name in _names(sheet, texts)]
    check_rows(len(texts) * len(repeats), sheet.rows[0].source)
    return [
        line
        for row, own, name in zip(sheet.rows, texts, names, strict=True)
        for repeat, layout in repeats.items()
        for line in layout.lines(row, own, name if repeat is None else {**name, "repeat": repeat})
    ]


@dataclass(frozen=True)
class _Layout:
    """The columns of one repeat: their titles, by the names that we give them."""

    single: dict[str, str]
    criteria: dict[str, str]
    reasons: list[str]

    def lines(self, row: Row, texts: Json, more: Mapping[str, object]) -> Iterator[Line]:
        said = [(title, text) for title in self.reasons if (text := joined(row, title))]
        explanation = "\n".join(f"{title}: {text}" if len(self.reasons) > 1 else text for title, text in said)
        if "score" in self.single or "verdict" in self.single:
            parts = {name: it for name, title in self.criteria.items() if (it := number(row, title)) is not None}
            yield Line(renamed(row, self.single, **more), parts, explanation, texts, row)
            return
        for name, title in self.criteria.items():
            yield Line(renamed(row, {**self.single, "score": title}, **more, metric=name), {}, explanation, texts, row)


def _repeats(sheet: Sheet, roles: Roles) -> dict[int | None, _Layout]:
    """One layout under None, or for a wide table one for each repeat."""
    split = {title: repeat_in(title) for title, role in roles.items() if role in PER_REPEAT}
    scores = [title for title, role in roles.items() if role == "score"]
    if len(scores) > 1 and len({split[title][0] for title in scores} - {None}) < len(scores):
        split |= {title: (repeat, "") for repeat, title in enumerate(scores, 1)}
    numbers = {title: repeat for title, (repeat, _) in split.items() if repeat is not None}
    scored = (
        scores or [it for it in split if roles[it] == "verdict"] or [it for it in split if roles[it] == "criterion"]
    )
    if "repeat" in roles.values() or len(scored) < 2 or not all(title in numbers for title in scored):
        return {None: _layout(sheet, roles, {title: title for title in roles})}
    return {
        repeat: _layout(
            sheet, roles, {it: split.get(it, (0, it))[1] for it in roles if numbers.get(it, repeat) == repeat}
        )
        for repeat in sorted({numbers[title] for title in scored})
    }


def _layout(sheet: Sheet, roles: Roles, names: Mapping[str, str]) -> _Layout:
    single: dict[str, str] = {}
    for title in names:
        role = roles[title]
        if role in COLUMNS.wanted and (other := single.setdefault(role, title)) != title:
            raise InputError(
                tr(
                    "{place}: the columns {other!r} and {title!r} could both be the {role}. Keep one.",
                    place=sheet.place,
                    other=other,
                    title=title,
                    role=role,
                )
            )
    criteria = [title for title in names if roles[title] == "criterion"]
    short = distinct((title, names[title].strip().removesuffix("_points")) for title in criteria)
    return _Layout(single, dict(zip(short, criteria, strict=True)), [it for it in names if roles[it] == "reasoning"])


def _texts(row: Row, roles: Roles) -> Json:
    found: Json = {}
    for title, role in roles.items():
        if role in TEXTS:
            name = next(iter(JUDGE_TEXTS.find([title])), title) if role == "text" else role
            found[name] = listed(row, title) if name == "key_points" else joined(row, title, written=role != "text")
    return {name: text for name, text in found.items() if text}


def _names(sheet: Sheet, texts: list[Json]) -> list[str]:
    """With no column that names the cases, rows with the same texts are one case."""
    for row, own in zip(sheet.rows, texts, strict=True):
        if not own:
            raise row.empty(tr("case's text"))
    return distinct((digest(own), excerpt(str(own.get("summary") or next(iter(own.values()))), 80)) for own in texts)
