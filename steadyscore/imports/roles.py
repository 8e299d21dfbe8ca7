"""What each column of a scores file is, going by its title and its cells."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from steadyscore.base.errors import InputError
from steadyscore.tables.columns import Columns, Named, bare, title_key
from steadyscore.tables.rows import Row
from steadyscore.tables.sheet import IGNORE, Roles, Sheet

COLUMNS = Columns(
    ("case",),
    ("version", "model", "metric", "repeat", "human_score", "human_verdict", "article", "summary"),
    either=("score", "verdict"),
    shared=("score", "criterion", "reasoning", "text"),
)
TEXTS = ("article", "summary", "text")
PER_REPEAT = ("score", "verdict", "criterion", "reasoning")
"""The roles that a wide table has once for each repeat."""

JUDGE_TEXTS = Columns(("key_points", "weakness", "opposing_view"))
_OTHER_TEXT = re.compile(
    r"(user|actual|expected|retriev(ed|al)|reference|source|generated|model)?"
    r"(input|output|question|query|response|answer|reply|contexts?|document|summary|text)|reference|groundtruths?"
    r"|질문|답변|응답|입력|출력|정답"
)
_REASONING = re.compile(
    r"(reason(s|ing)?|explanation|rationale|justification|feedback|analysis|근거|이유|사유|설명|피드백)$"
)
_OF_PEOPLE = re.compile(r"human|gold|expert|annotator|label|사람|전문가")
_BOOKKEEPING = re.compile(
    r"\b(id|idx|index|no|row|unnamed|column|tokens?|cost|usd|latency|duration|elapsed|time|timestamp|date|year|ms"
    r"|sec|seconds|seed|temperature|temp|top|threshold|weight|count|words|chars|max|min|mean|std|stdev|run|trial|epoch|round|attempt|iteration|rep)\b"
    r"|번호|순번|토큰|비용|시간|날짜|일시|글자|만점|배점|편차"
)
_METRIC = re.compile(r"faithful|relevan|precision|recall|correctness|similarity|groundedness")
_WORD = r"run|repeat|rep|trial|try|attempt|round|epoch|iter|iteration|sample|r|반복|회차|시도"
_REPEAT = re.compile(
    rf"(?<![^\W_])(?:{_WORD})[\W_]*(\d{{1,4}})(?!\d)"
    rf"|(?<!\d)(\d{{1,4}})\s*(?:회차|회|차|번째|(?:st|nd|rd|th) (?:{_WORD}))"
    r"|(?:(?<=score)|(?<=점수)|(?<=verdict)|(?<=reason)|(?<=reasoning)|^)[\W_]*(\d{1,4})$",
    re.IGNORECASE,
)


def repeat_in(title: str) -> tuple[int | None, str]:
    """The repeat that a title such as `run2`, `2회차` or `tone_run2` names, and the rest of the title."""
    title = bare(title).strip()
    if not (found := _REPEAT.search(title)):
        return None, title
    return int(found[1] or found[2] or found[3]), f"{title[: found.start()]} {title[found.end() :]}".strip(" _-.:()[]")


def is_score(name: str) -> bool:
    return bool(Columns(("score",)).find([name]))


def columns_for(named: Named, score: str | None) -> Columns:
    return replace(COLUMNS, named=(*named, *([("score", score)] if score else ())))


def score_roles(sheet: Sheet, named: Named = ()) -> Roles:
    """The person's own choices, and a guess for every other column."""
    columns = columns_for(named, None)
    roles, chosen = sheet.roles(columns), {sheet.titles[position] for position in columns.chosen(sheet.titles)}
    # A column that lost its role to another, such as `score` to a chosen one, is no criterion.
    free = [it for it, role in roles.items() if role == IGNORE and it not in chosen and not COLUMNS.find([it])]
    judged = {"article", "summary"} <= set(roles.values())
    roles |= {title: _guess(title, sheet.filled[title], judged) for title in free}
    if "repeat" not in roles.values() and "score" not in (ours for ours, _ in named):
        roles |= {title: role for title, role in _wide(sheet, roles).items() if title not in chosen}
    criteria = [title for title, role in roles.items() if role == "criterion"]
    # With no score, each criterion is taken for one. A lone column of numbers could be anything.
    if len(criteria) == 1 and not {"score", "verdict", *TEXTS} & set(roles.values()):
        roles |= {it: IGNORE for it in criteria if it not in chosen and not _METRIC.search(title_key(it))}
    return roles


def _guess(title: str, rows: Sequence[Row], judged: bool) -> str:
    key = title_key(repeat_in(title)[1])
    if not rows or _OF_PEOPLE.match(key):
        return IGNORE
    if 2 * sum(number(row, title) is not None for row in rows) > len(rows):
        return IGNORE if _is_bookkeeping(repeat_in(title)[1]) else "criterion"
    if _REASONING.search(key):
        return "reasoning"
    # An object is a judge's whole reply, as in our own exports.
    is_text = _OTHER_TEXT.fullmatch(key) and not str(rows[0].cells[title]).startswith("{")
    return "text" if JUDGE_TEXTS.find([title]) or (is_text and not judged) else IGNORE


def _wide(sheet: Sheet, roles: Roles) -> Roles:
    """New roles, if several columns are repeats of one another."""
    split = {title: repeat_in(title) for title, role in roles.items() if role in ("criterion", IGNORE)}
    rests = {title: rest for title, (repeat, rest) in split.items() if repeat is not None}
    # Beside a total, score1 and score2 are its criteria.
    if "score" in roles.values():
        rests = {title: rest for title, rest in rests.items() if not re.match(r"(?i)(score|점수)?[\W_]*\d+$", title)}
    often = Counter(map(title_key, rests.values()))
    repeated = {title: rest for title, rest in rests.items() if often[title_key(rest)] > 1}
    found = {title: "score" for title, rest in repeated.items() if not rest or is_score(rest)}
    if not any(number(row, title) is not None for title in found for row in sheet.filled[title]):
        found = dict.fromkeys(found, "verdict")
    found |= {title: "verdict" for title, rest in repeated.items() if Columns(("verdict",)).find([rest])}
    found |= {title: "criterion" for title in repeated if title not in found and roles[title] == "criterion"}
    # What such a table gives once for a case, such as its mean, belongs to no repeat.
    once = {title: IGNORE for title, role in roles.items() if role in ("score", "verdict", "criterion")}
    return once | found if found else {}


def crosses(title: str, cells: Iterable[tuple[object, Row]]) -> list[str]:
    """The values of a column, if every case has each of them equally often: the mark of settings that were compared."""
    counts = Counter((case, str(row.cells.get(title)).strip()) for case, row in cells)
    cases, values = {case for case, _ in counts}, list(dict.fromkeys(value for _, value in counts))
    if len(values) < 2 or len(counts) < len(cases) * len(values) or len(set(counts.values())) > 1:
        return []
    # Values that a case has once each may only be the names of its repeats.
    numbering = len(cases) < 2 or _is_bookkeeping(title) or all(it.isdigit() for it in values)
    return [] if numbering and max(counts.values()) == 1 else values


def _is_bookkeeping(title: str) -> bool:
    return bool(_BOOKKEEPING.search(re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", title).lower()))


def number(row: Row, title: str) -> float | None:
    """For a criterion, where a cell such as N/A is no reason to refuse the score beside it."""
    try:
        return row.number(title)
    except InputError:
        return None
