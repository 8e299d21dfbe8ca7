"""What each column of a scores file is, going by its title and its cells."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache

from steadyscore.imports.failures import marks
from steadyscore.imports.imported import ScoreTable
from steadyscore.tables import labels
from steadyscore.tables.columns import Columns, Named, bare, title_key
from steadyscore.tables.labels import METER, TAG, label_role, words
from steadyscore.tables.lists import numbers_in, shown
from steadyscore.tables.rows import Row
from steadyscore.tables.sheet import IGNORE, Roles, Sheet, having

VARIED = ("format", "order", "wording", "paraphrase")
TEXTS = ("article", "summary", "text")
SCORED = ("score", "verdict", "criterion")
COLUMNS = Columns(
    ("case",),
    ("version", "model", "metric", "repeat", "human_score", "human_verdict", "article", "summary", *VARIED),
    either=("score", "verdict"),
    shared=("criterion", "reasoning", "text", "generated", "reply", "error", "setting", "variant", *labels.ROLES[2:]),
)
JUDGE_TEXTS = Columns(("key_points", "weakness", "opposing_view"))
_OTHER_TEXT = re.compile(
    r"(user|actual|expected|retriev(ed|al)|reference|source|generated|model|system)?"
    r"(inputs?|outputs?|question|query|response|answer|reply|contexts?|document|summary|text)|reference|groundtruths?"
    r"|userprompt|instruction|messages|dialogue|conversation|질문|답변|응답|입력|출력|정답"
)
_REASONING = re.compile(
    r"(reason(s|ing)?|explanation|rationale|justification|feedback|analysis|judge?ment|critique"
    r"|근거|이유|사유|설명|피드백)$"
)
_NO_CRITERION = re.compile(
    r"\b(id|time|timestamp|tstamp|date|year|month|week|day|seed|temperature|temp|top|threshold|weight|count|words|chars"
    r"|max|min|mean|std|stdev|run|trial|epoch|round|attempt|iteration|rep|repetition|turn|shots?|age|difficulty"
    r"|step|position|page|chunk|segment|grade level|idx|index|no|row)\b"
    r"|^(human|gold|expert|annotator|label|사람|전문가)|번호|순번|시간|날짜|일시|글자|만점|배점|편차|학년|나이|난이도"
)
"""Numbers under such a title describe the case or the call."""
_A_VERDICT = re.compile(r"((judge|llm|eval) )?(label|result|decision|grade|prediction|classification)|결과|라벨")
METRIC = re.compile(r"faithful|relevan|precision|recall|correctness|similarity|groundedness|coheren|fluen|helpful")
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


@lru_cache(maxsize=1024)
def is_score(name: str) -> bool:
    return bool(Columns(("score",)).find([name]))


def score_roles(source: ScoreTable, named: Named) -> Roles:
    """The person's own choices, then the layout's, and a guess for every other column.

    A column that is nothing else is a tag, until `repeats.settle` has seen whether it differs within a case.
    """
    sheet, columns = source.sheet, replace(COLUMNS, named=named)
    roles = sheet.roles(columns)
    chosen = {sheet.titles[position]: role for position, (role, _) in columns.chosen(sheet.titles).items()}
    taken = set(chosen.values()) - {*COLUMNS.shared, IGNORE}
    laid_out = {title: IGNORE if role in taken else role for title, role in source.roles.items() if title in roles}
    claimed = set(laid_out.values()) & set(COLUMNS.wanted)
    roles = {title: IGNORE if role in claimed else role for title, role in roles.items()} | laid_out | chosen
    if "score" not in chosen.values() and having(roles, "score"):
        # Only columns that were chosen or numbered are repeats. Two that are both called the score are a slip.
        sheet.only("score", having(roles, "score"))
    free = [title for title in having(roles, IGNORE) if title not in chosen and title not in laid_out]
    roles |= {title: _guess(source, title, roles) for title in free}
    if "repeat" not in roles.values() and "score" not in chosen.values() and not source.roles:
        roles |= {title: role for title, role in _wide(sheet, roles).items() if title not in chosen}
    if not having(roles, *labels.PEOPLE):
        roles |= dict.fromkeys(having(roles, "rater"), TAG)
    criteria = [title for title in having(roles, "criterion") if title not in chosen]
    # With no score, each criterion is taken for one. A lone column of numbers could be anything.
    lone = having(roles, *SCORED, *TEXTS) == criteria and len(criteria) == 1 and not source.roles
    if lone and not METRIC.search(title_key(criteria[0])) and not has_lists(sheet, criteria[0]):
        roles[criteria[0]] = TAG
    verdicts = [title for title in free if _A_VERDICT.fullmatch(words(title))]
    if len(verdicts) == 1 and not having(roles, *SCORED):
        roles[verdicts[0]] = "verdict"
    return roles


def _guess(source: ScoreTable, title: str, roles: Roles) -> str:
    sheet, name = source.sheet, repeat_in(title)[1]
    rows, key = sheet.sample(title), title_key(name)
    # A score that lost its role to another is no criterion.
    if not rows or Columns(("score", "verdict")).find([title]) or METER.search(words(title)):
        return IGNORE
    if (role := label_role(sheet, title)) not in (TAG, IGNORE):
        return role
    if title.startswith(f"{TAG}:"):
        return TAG
    if _REASONING.search(key) and not sheet.has_numbers(title):
        return "reasoning"
    if marks(sheet, title, judged=False):
        return "error"
    if sheet.has_numbers(title) or has_lists(sheet, title):
        known = source.roles or _NO_CRITERION.search(words(name)) or COLUMNS.find([title])
        return TAG if known else "criterion"
    if _quotes_score(rows, title, having(roles, "score")):
        return "reasoning"
    # Beside an article and a summary, or as an object, an output is the judge's whole reply.
    judged = {"article", "summary"} <= set(roles.values())
    if key in ("output", "response", "reply") and (judged or shown(rows[0], title).startswith("{")):
        return IGNORE
    return "text" if JUDGE_TEXTS.find([title]) or (_OTHER_TEXT.fullmatch(key) and not judged) else TAG


def has_lists(sheet: Sheet, title: str) -> bool:
    rows = sheet.sample(title)
    return 2 * sum(numbers_in(row.cells[title]) is not None for row in rows) > len(rows)


def _quotes_score(rows: list[Row], title: str, scores: list[str]) -> bool:
    """Whatever its title, a text that nearly always holds its row's score is the judge's reply."""
    pairs = [(score, shown(row, title)) for row in rows if scores and (score := shown(row, scores[0]))]
    quoting = [score for score, text in pairs if score in re.findall(r"(?<![\w.])\d+(?:\.\d+)?", text)]
    return len(set(quoting)) > 1 and len(quoting) >= max(3, 0.9 * len(pairs))


def _wide(sheet: Sheet, roles: Roles) -> Roles:
    """New roles, if several columns are repeats of one another."""
    split = {title: repeat_in(title) for title in having(roles, "criterion", TAG, "error")}
    rests = {title: rest for title, (repeat, rest) in split.items() if repeat is not None}
    # Beside a total, score1 and score2 are its criteria.
    if "score" in roles.values():
        rests = {title: rest for title, rest in rests.items() if not re.match(r"(?i)(score|점수)?[\W_]*\d+$", title)}
    often = Counter(map(title_key, rests.values()))
    repeated = {title: rest for title, rest in rests.items() if often[title_key(rest)] > 1}
    found = {title: "score" for title, rest in repeated.items() if not rest or is_score(rest)}
    found |= {title: "verdict" for title, rest in repeated.items() if Columns(("verdict",)).find([rest])}
    found |= {title: "criterion" for title in repeated if title not in found and roles[title] == "criterion"}
    # What such a table gives once for a case, such as its mean, belongs to no repeat.
    once = [title for title in sheet.titles if roles[title] in SCORED or words(title) in ("mean", "std", "stdev")]
    return dict.fromkeys(once, IGNORE) | found if found else {}
