"""The one rule for what makes rows repeats: nothing but the repeat, the time and the judge's own output differs.

Any other column that tells them apart becomes a run, a variant or a case, or else the person is asked.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.words import excerpt
from steadyscore.imports import marks
from steadyscore.imports.imported import ScoreTable, UnclearFileError, grouped
from steadyscore.imports.roles import SCORED, TEXTS, VARIED
from steadyscore.tables.labels import METER, PEOPLE, TAG, label_role, words
from steadyscore.tables.table import IGNORE, Sheet

RUNS = ("version", "model", "setting", "metric")
VARIANTS = (*VARIED, "variant", "generated")
MOST_SETTINGS = 50

_OF_THE_CALL = re.compile(
    r"\b(run|trial|epoch|attempt|iteration|iter|rep|repeat|repetition|try|seed|sample|round)( no| number| idx| index)?$"
    r"|(^|\b(run|trial|trace|request|response|call|span|job|execution|completion|eval|log|row) )"
    r"(id|uuid|idx|index)$|^(case|번호)$|시도|차수"
)
_SETTING = re.compile(r"\b(temperature|top [pk]|turn)\b")
_A_LIMIT = re.compile(r"^(max|min|top|target) |\b(limit|budget|cap|timeout)\b|^최대|한도")
_TIME = re.compile(r"^time\b|\b(time|timestamp|tstamp|date|at|created)$|시간|시각|날짜|일시")
_A_TIME = re.compile(
    r"(\d{4}[-./] ?\d\d?[-./] ?\d\d?|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d)([\d\s:.+TZ-]|AM|PM|UTC|오전|오후)*"
)
_OF_THE_JUDGE = re.compile(
    r"\b(label|grade|result|decision|prediction|confidence|pass|passed|success|correct|status|state|comments?|notes?"
    r"|remarks?|raw|raw (output|response|reply)|(log)?probs?|fingerprint|cached|words|chars"
    r"|(word|char|character|retry|error) count|thoughts?|judge (output|response|reply))$"
    r"|결과|등급|상태|비고|메모|의견|코멘트|총평|^글자 ?수$"
)
_A_GRADE = re.compile(
    r"(?i)excellent|(very.)?good|fair|moderate|weak|poor|bad|pass|fail|상|중|하|우수|보통|미흡|불?합격"
)

_TAKEN_FOR_MARKS = tr_later(
    "The numbers under {titles} differ among a case's rows, and were taken for the judge's marks. If a column holds a "
    "setting instead, its rows are not repeats: import the file again, and say that it is a setting."
)

Groups = list[list[int]]
"""The rows, by their positions, that would be each other's repeats."""


def settle(table: ScoreTable) -> list[str]:
    """Change the roles until the rule holds, and warn of what was only assumed. If it raises, they are half done."""
    sheet, roles, copied = table.sheet, table.roles, copies(table)
    scored = [n for n, cells in enumerate(table.keys(*SCORED)) if any(cells) and n not in copied]
    # A variant may show a named case in other words.
    named = _groups(table, scored, *RUNS, by_texts=not table.titles("case"))
    parts = _find_criteria(table, named)
    for title in table.guessed(*VARIED):
        values = sheet.column(title)
        if not _differing(values, named):
            roles[title] = TAG
        elif roles[title] == "order" and len(named) > 1 and len(set(values)) == len(values):
            roles[title] = IGNORE  # It numbers the rows.
    while True:
        groups = _groups(table, scored, *RUNS, *VARIANTS)
        apart = [title for title in table.titles(TAG) if _differing(sheet.column(title), groups)]
        roles |= {title: IGNORE for title in apart if _is_incidental(title, sheet.column(title), groups)}
        apart = [title for title in apart if roles[title] == TAG]
        if not (settings := [title for title in apart if _is_setting(title, sheet.column(title), groups)]):
            break
        roles[settings[0]] = "setting"
    guessed = [title for title in table.guessed("criterion") if len(table.titles(*SCORED)) > 1 and title not in parts]
    doubted = [title for title in guessed if sheet.has_numbers(title) and _differing(sheet.column(title), groups)]
    if unknown := apart or [title for title in doubted if _may_be_set(table, title, groups, apart=bool(parts))]:
        roles |= dict.fromkeys(unknown, TAG)
        raise _question(sheet, unknown, groups)
    cases = _groups(table, scored, *RUNS)
    for title in table.titles(TAG):
        if _differing(sheet.column(title), cases) or label_role(sheet, title) == IGNORE:
            roles[title] = IGNORE
    assumed = [f"“{excerpt(title, 40)}”" for title in doubted if not marks.names_a_mark(title)]
    return [in_english(_TAKEN_FOR_MARKS, titles=excerpt(", ".join(assumed), 400))] if assumed else []


def texts_of(table: ScoreTable) -> list[tuple[str, ...]]:
    """Each row's texts. One that is typed in a named case's first row only is that of its other rows too."""
    if not table.titles("case"):
        return table.keys(*TEXTS)
    last: dict[object, tuple[str, ...]] = {}
    found = []
    for case, own in zip(table.keys("case", "version", "model"), table.keys(*TEXTS), strict=True):
        last[case] = tuple(text or above for text, above in zip(own, last.get(case, own), strict=True))
        found.append(last[case])
    return found


def _groups(table: ScoreTable, rows: Iterable[int], *alike: str, by_texts: bool = True) -> Groups:
    """Those of the rows that share their case and what they have in these roles."""
    keys, texts = table.keys("case", *alike), texts_of(table)
    return [group for group in grouped(rows, lambda n: (keys[n], by_texts and texts[n])).values() if len(group) > 1]


def copies(table: ScoreTable) -> set[int]:
    """The rows that only bring another person's label, beside a copy of the judge's scores. They are no trials."""
    people = table.keys("rater") if table.titles("rater") else table.keys(*PEOPLE)
    scores = table.keys("repeat", *SCORED)
    found: set[int] = set()
    for group in _groups(table, (n for n, person in enumerate(people) if any(person)), *RUNS, *VARIANTS):
        first, *others = grouped(group, people.__getitem__).values()
        if any({scores[n] for n in rows} != {scores[n] for n in first} for rows in others):
            return set()
        found.update(*others)
    return found


def _differing(values: Sequence[str], groups: Groups) -> list[int]:
    """The first group in which a column differs. A value that is typed in the first row only does not."""
    filled = (group for group in groups if any(values[n] for n in group[1:]))
    return next((group for group in filled if len({values[n] for n in group}) > 1), [])


def _is_incidental(title: str, values: Sequence[str], groups: Groups) -> bool:
    """Whether a column holds the time, the judge's own output, or a name for each repeat."""
    name = words(title).removeprefix(f"{TAG} ")
    if _A_LIMIT.search(name) and any(value.isdigit() for value in values):
        return False  # `max_tokens` was set, while `tokens` were used.
    once_each = all(len({values[n] for n in group}) == len(group) for group in groups)
    if name.endswith("tokens") and not once_each and _is_setting("", values, groups):
        return False  # What calls use is not the same for every case.
    if _OF_THE_JUDGE.search(name) or METER.search(name) or _TIME.search(name):
        return True
    if any(all(kind.fullmatch(value) for value in values if value) for kind in (_A_TIME, _A_GRADE)):
        return True
    return bool(_OF_THE_CALL.search(name)) and once_each and any(re.search(r"\d", value) for value in values)


def _is_setting(title: str, values: Sequence[str], groups: Groups) -> bool:
    """Whether nearly every case has the same few values, equally often: the mark of settings that were compared."""
    order = list(dict.fromkeys(values[n] for group in groups for n in group))
    # A short conversation has only the first turns.
    counts = [Counter(values[n] for n in group) for group in groups]
    even = [own for own in counts if len(own) > 1 and len(set(own.values())) == 1 and {*order[: len(own)]} == {*own}]
    crossed = len(even) >= max(2, marks.NEARLY_ALL * len(groups))
    return len(order) <= MOST_SETTINGS and bool(crossed or _SETTING.search(words(title)))


def _find_criteria(table: ScoreTable, groups: Groups) -> list[str]:
    """Give back the criteria whose titles misled, such as `format`. Returns the columns that make up the score."""
    sheet, criteria = table.sheet, table.titles("criterion")
    numbers = [title for title in table.guessed(TAG, *VARIED) if criteria and sheet.has_numbers(title)]
    # A constant, such as the highest score, would fit as the base that every score starts from.
    numbers = [title for title in numbers if len(set(sheet.column(title))) > 1]
    others = [title for title in numbers if not METER.search(name := words(title)) and not _SETTING.search(name)]
    parts = marks.making_the_score(table, criteria)
    if others and not parts:
        parts = marks.making_the_score(table, criteria + others)
        parts = parts if set(parts) & set(criteria) else []
    for title in others:
        varied = table.roles[title] in VARIED and marks.has_company(table, title)
        if title in parts or (varied and marks.like_marks(marks.by_case(table, title, groups))):
            table.roles[title] = "criterion"
    return parts


def _may_be_set(table: ScoreTable, title: str, groups: Groups, *, apart: bool) -> bool:
    """Marks are expected under a mark's title, and beside others like them unless those make the score `apart`."""
    expected = marks.names_a_mark(title) or (not apart and marks.has_company(table, title))
    crossed = not expected and _is_setting("", table.sheet.column(title), groups)
    return crossed or marks.may_be_set(marks.by_case(table, title, groups), expected=expected)


def _question(sheet: Sheet, titles: Sequence[str], groups: Groups) -> UnclearFileError:
    first, *rest = _differing(values := sheet.column(titles[0]), groups)
    other = next(n for n in rest if values[n] != values[first])
    problem = tr(
        "it has the same case as {place}, but “{title}” is {value!r} and not {first!r}, so the two may not be repeats.",
        place=sheet.rows[first].place,
        title=excerpt(titles[0], 40),
        value=excerpt(values[other], 30),
        first=excerpt(values[first], 30),
    )
    return UnclearFileError(str(sheet.rows[other].error(problem)), "column", titles)
