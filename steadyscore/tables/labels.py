"""What a file says about a case besides its inputs: people's scores and ratings, who gave them, and tags."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Label
from steadyscore.base.texts import clean
from steadyscore.tables.columns import bare
from steadyscore.tables.rows import VERDICTS, Row, folded, written
from steadyscore.tables.table import IGNORE, Roles, Sheet

RATER = "file"
TAG = "tag"
LONGEST_TAG = 200
MOST_TAGS = 20
PEOPLE = ("human_score", "human_verdict", "human_criterion", "rating")
ROLES = (*PEOPLE, "rater", TAG)

_HUMAN = re.compile(r"(?:human|사람)(?:[\W_]+|$|(?=\d))(.*)", re.IGNORECASE)
_ANOTHER_PERSON = re.compile(r"((score|verdict|label|rater|annotator|점수|판정)\b.*|\d*)")
_RATING = re.compile(
    r"((user|learner|student|customer|star) )?(ratings?|satisfaction( score| rating)?|stars)|.*(만족도|별점)"
)
_RATER = re.compile(r"(human )?(rater|annotator|labell?er|reviewer)( id| name)?|labell?ed by|평가자|라벨러|검수자")
METER = re.compile(
    r"\b(tokens?|cost|usd|latency|duration|elapsed|ms|sec|seconds|(execution|response|completion) time)\b"
    r"|토큰|비용|소요|지연|^(column \d+|unnamed.*|index|idx|row|no|순번)$"
)
"""What a call used, and the row's number."""


@lru_cache(maxsize=1024)
def words(title: str) -> str:
    """A title as lower-case words, however it joins them."""
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", bare(title)).strip().lower()


def is_of_people(title: str) -> bool:
    return bool(_HUMAN.fullmatch(title) or _RATING.fullmatch(words(title)) or _RATER.fullmatch(words(title)))


def label_role(sheet: Sheet, title: str) -> str:
    """Guess whether a column that has no other role is a label, a tag, or nothing."""
    sample, human = sheet.sample(title), _HUMAN.fullmatch(title)
    if _RATER.fullmatch(words(title)):
        return "rater"
    if sample and human and _ANOTHER_PERSON.fullmatch(words(human[1])):
        if all(folded(row.shown(title)) in VERDICTS for row in sample) and "score" not in words(title):
            return "human_verdict"
        if sheet.has_numbers(title):
            return "human_score"
    if (human or _RATING.fullmatch(words(title))) and sheet.has_numbers(title):
        return "human_criterion" if human else "rating"
    nested = any(isinstance(row.cells[title], dict) for row in sample)
    short = 0 < max(map(len, sheet.column(title))) <= LONGEST_TAG
    return TAG if short and not nested and not METER.search(words(title)) else IGNORE


@lru_cache(maxsize=1024)
def kind_of(title: str, role: str) -> str:
    if role == TAG:
        return f"{TAG}:{title.removeprefix(f'{TAG}:').strip()}"
    if role == "human_criterion":
        human = _HUMAN.fullmatch(name := bare(title).strip())
        return f"score:{human[1] if human else name.rpartition('.')[2]}"
    return role.removeprefix("human_")


def tag_labels(subject: str, tags: object) -> tuple[Label, ...]:
    """Check the tags that an app or a link gave a case, and turn them into labels."""
    pairs = tags.items() if isinstance(tags, dict) else [("", "")]
    given = {clean(name): clean(str(value)) for name, value in pairs if value is not None}
    nested = any(isinstance(value, dict | list) for _, value in pairs)
    if nested or "" in given or len(given) > MOST_TAGS or max(map(len, ["", *given, *given.values()])) > LONGEST_TAG:
        problem = tr_later("Give up to {most} tags, each with a name and a value of up to {longest} characters.")
        raise InputError(tr(problem, most=MOST_TAGS, longest=LONGEST_TAG))
    return tuple(
        Label(subject=subject, kind=f"{TAG}:{name}", value=value, rater=RATER) for name, value in given.items() if value
    )


def labels(
    rows: Sequence[Row], roles: Roles, subject: str, first: str = RATER, own: Mapping[str, bool] | None = None
) -> list[Label]:
    """Read the labels in the rows of one case. `own` holds the file's own words for a verdict.

    Where no column names who labelled, what every row repeats counts once, and rows that differ are different people.
    """
    who = next((title for title, role in roles.items() if role == "rater"), "")
    said: dict[tuple[str, str], list[list[float | str]]] = {}
    for row in rows:
        in_row: dict[str, list[float | str]] = {}
        for title, role in roles.items():
            if role in PEOPLE or role == TAG:
                in_row.setdefault(kind_of(title, role), []).extend(_values(row, title, role, own))
        for kind, values in in_row.items():
            if values:
                rater = row.shown(who) if who and not kind.startswith(TAG) else ""
                said.setdefault((kind, rater), []).append(values)
    found = []
    for (kind, rater), by_row in said.items():
        once = rater or kind.startswith(TAG) or all(values == by_row[0] for values in by_row)
        for number, value in enumerate(by_row[0] if once else [value for values in by_row for value in values], 1):
            name = f"{rater or RATER} {number}" if number > 1 else rater or first
            found.append(Label(subject=subject, kind=kind, value=value, rater=name))
    return found


def _values(row: Row, title: str, role: str, own: Mapping[str, bool] | None) -> Iterator[float | str]:
    """A list in a cell holds what each of several people said."""
    if role == TAG:
        yield from filter(None, [row.shown(title)])
        return
    cells = written(row.cells.get(title))
    for one in (row.holding({title: cell}) for cell in (cells if isinstance(cells, list) else [cells])):
        if role == "human_verdict":
            if (passed := one.verdict(title, own)) is not None:
                yield "pass" if passed else "fail"
        elif (number := one.number(title) if role == "human_score" else one.any_number(title)) is not None:
            yield number
