"""What each column of a scores file is, going by its title and its cells."""

import re
from collections import Counter
from dataclasses import replace

from steadyscore.imports.imported import ScoreTable
from steadyscore.tables import labels
from steadyscore.tables.columns import Columns, Named, bare, called, title_key
from steadyscore.tables.labels import METER, TAG, label_role, words
from steadyscore.tables.rows import Row, numbers_in
from steadyscore.tables.table import IGNORE, Roles, Sheet

VARIED = ("format", "order", "wording", "paraphrase")
TEXTS = ("article", "summary", "text")
SCORED = ("score", "verdict", "criterion")
COLUMNS = Columns(
    ("case",),
    ("version", "model", "metric", "repeat", "human_score", "human_verdict", "article", "summary", *VARIED),
    either=("score", "verdict"),
    shared=("criterion", "reasoning", "text", "generated", "reply", "error", "setting", "variant", *labels.ROLES[2:]),
)
JUDGE_TEXTS = ("key_points", "weakness", "opposing_view")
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
    r"\b(id|time|timestamp|tstamp|date|year|seed|temperature|temp|top|threshold|weight|count|words|chars"
    r"|max|min|mean|std|stdev|run|trial|epoch|round|attempt|iteration|rep|idx|index|no|row)\b"
    r"|^(human|gold|expert|annotator|label|사람|전문가|최대)|번호|순번|시간|날짜|일시|글자|만점|배점|편차"
    # These must end the title, since `age_appropriate` and `prompt_adherence` are criteria.
    r"|(\b(month|week|day|repetition|turn|shots?|age|difficulty|step|position|page|chunk|segment|grade level"
    r"|prompt|template|rubric|version|variant|config|setting|condition|arm|experiment|batch|size|window|budget"
    r"|limit|k|ctx|docs|beams)|학년|나이|난이도|프롬프트|버전|설정|조건|실험|온도|한도)"
    r"( ?(num|number|level|type|v|값|유형))?$"
)
"""Numbers under such a title describe the case, the call or a setting."""
_A_VERDICT = re.compile(r"((judge|llm|eval) )?(label|result|decision|grade|prediction|classification)|결과|라벨")
METRIC = re.compile(r"faithful|relevan|precision|recall|correctness|similarity|groundedness|coheren|fluen|helpful")
_WORD = r"run|repeat|rep|trial|try|attempt|round|epoch|iter|iteration|sample|r|반복|회차|시도"
_REPEAT = re.compile(
    rf"(?<![^\W_])(?:{_WORD})[\W_]*(\d{{1,4}})(?!\d)"
    rf"|(?<!\d)(\d{{1,4}})\s*(?:회차|회|차|번째|(?:st|nd|rd|th) (?:{_WORD}))"
    r"|(?:(?<=score)|(?<=점수)|(?<=verdict)|(?<=reason)|(?<=reasoning)|^)[\W_]*(\d{1,4})$",
    re.IGNORECASE,
)

_AN_ERROR = re.compile(r"((judge|parse|api|grader|has|is) )?(error|exception|failed)( message| msg| code)?|오류|에러")
_NO_ERROR = re.compile(r"(is )?(parsed|valid|parse (ok|success))")
_A_STATUS = re.compile(r"(.* )?(status|state|label|result)|상태")
_ANYWHERE = re.compile(r"(?i)\$error\$|not[ _]parse?able|unparse?able|(parse|parsing|api)[ _](error|failed|failure)")
_IN_PLACE_OF_A_REPLY = re.compile(r"(?is)[\[<]?(error|exception|timeout|timed out|오류|에러)[\]>]?(: .*)?")
_NO = ("", "false", "0", "no", "n", "none", "null", "nan", "-", "없음")


def repeat_in(title: str) -> tuple[int | None, str]:
    """The repeat that a title such as `run2`, `2회차` or `tone_run2` names, and the rest of the title."""
    title = bare(title).strip()
    if not (found := _REPEAT.search(title)):
        return None, title
    return int(found[1] or found[2] or found[3]), f"{title[: found.start()]} {title[found.end() :]}".strip(" _-.:()[]")


def is_score(name: str) -> bool:
    return bool(called(name, "score"))


def with_roles(source: ScoreTable, named: Named) -> ScoreTable:
    """The table with a role for every column: the person's own choice, else the layout's, else a guess.

    A column that is nothing else is a tag, until `repeats.settle` has seen whether it differs within a case.
    """
    sheet, columns = source.sheet, replace(COLUMNS, named=named)
    chosen = sheet.chosen(columns)
    taken = set(chosen.values()) - {*COLUMNS.shared, IGNORE}
    laid_out = {
        title: IGNORE if role in taken else role for title, role in source.roles.items() if title in sheet.titles
    }
    claimed = set(laid_out.values()) & set(COLUMNS.wanted)
    roles = {title: IGNORE if role in claimed else role for title, role in sheet.roles(columns).items()}
    roles |= laid_out | chosen
    table = replace(source, roles=roles, certain=frozenset(laid_out | chosen))
    if "score" not in chosen.values() and table.titles("score"):
        # Only columns that were chosen or numbered are repeats. Two that are both called the score are a slip.
        sheet.only("score", table.titles("score"))
    free = table.guessed(IGNORE)
    roles |= {title: _guess(table, title) for title in free}
    if "repeat" not in roles.values() and "score" not in chosen.values() and not table.tool:
        roles |= _wide(table) | chosen
    if not table.titles(*labels.PEOPLE):
        roles |= dict.fromkeys(table.titles("rater"), TAG)
    # With no score, each criterion is taken for one. A lone column of numbers could be anything.
    criteria = table.guessed("criterion")
    lone = table.titles(*SCORED, *TEXTS) == criteria and len(criteria) == 1 and not table.tool
    if lone and not METRIC.search(title_key(criteria[0])) and not has_lists(sheet, criteria[0]):
        roles[criteria[0]] = TAG
    verdicts = [title for title in free if _A_VERDICT.fullmatch(words(title))]
    if len(verdicts) == 1 and not table.titles(*SCORED):
        roles[verdicts[0]] = "verdict"
    return table


def _guess(table: ScoreTable, title: str) -> str:
    sheet, name = table.sheet, repeat_in(title)[1]
    rows, key = sheet.sample(title), title_key(name)
    # A score that lost its role to another is no criterion.
    if not rows or called(title, "score", "verdict"):
        return IGNORE
    if METER.search(words(title)):
        return TAG
    if (role := label_role(sheet, title)) not in (TAG, IGNORE):
        return role
    if title.startswith(f"{TAG}:"):
        return TAG
    if _REASONING.search(key) and not sheet.has_numbers(title):
        return "reasoning"
    if failure_marks(sheet, title, TAG):
        return "error"
    if sheet.has_numbers(title) or has_lists(sheet, title):
        known = table.tool or _NO_CRITERION.search(words(name)) or called(title, *COLUMNS.wanted)
        return TAG if known else "criterion"
    if _quotes_score(rows, title, table.titles("score")):
        return "reasoning"
    # Beside an article and a summary, or as an object, an output is the judge's whole reply.
    judged = {"article", "summary"} <= set(table.roles.values())
    if key in ("output", "response", "reply") and (judged or rows[0].shown(title).startswith("{")):
        return IGNORE
    return "text" if called(title, *JUDGE_TEXTS) or (_OTHER_TEXT.fullmatch(key) and not judged) else TAG


def failure_marks(sheet: Sheet, title: str, role: str) -> set[str]:
    """The values by which a column of this role says that the judge failed, whatever the score beside them."""
    values, name, judged = set(sheet.column(title)), words(title), role not in (TAG, "error")
    no = {value for value in values if value.casefold() in _NO}
    if _NO_ERROR.fullmatch(name):
        return no - {""}
    # Under `error`, numbers other than a flag are a distance or a count.
    if _AN_ERROR.fullmatch(name) and (values - no <= {"1"} or not sheet.has_numbers(title)):
        return values - no
    found = set(filter(_ANYWHERE.fullmatch, values))
    if judged or _A_STATUS.fullmatch(name):
        found |= set(filter(_IN_PLACE_OF_A_REPLY.fullmatch, values))
    # Beside "passed", "failed" is a verdict.
    if not judged and any(re.fullmatch(r"(?i)ok|success|succeeded|completed?|done", value) for value in values):
        found |= {value for value in values if name.endswith("status") and value.lower() in ("failed", "incomplete")}
    # In a column that is said to hold errors but has no mark that we know, anything is one.
    return values - no if role == "error" and not found else found


def has_lists(sheet: Sheet, title: str) -> bool:
    rows = sheet.sample(title)
    return 2 * sum(numbers_in(row.cells[title]) is not None for row in rows) > len(rows)


def _quotes_score(rows: list[Row], title: str, scores: list[str]) -> bool:
    """Whatever its title, a text that nearly always holds its row's score is the judge's reply."""
    pairs = [(score, row.shown(title)) for row in rows if scores and (score := row.shown(scores[0]))]
    quoting = [score for score, text in pairs if score in re.findall(r"(?<![\w.])\d+(?:\.\d+)?", text)]
    return len(set(quoting)) > 1 and len(quoting) >= max(3, 0.9 * len(pairs))


def _wide(table: ScoreTable) -> Roles:
    """New roles, if several columns are repeats of one another."""
    roles, split = table.roles, {title: repeat_in(title) for title in table.titles("criterion", TAG, "error")}
    rests = {title: rest for title, (repeat, rest) in split.items() if repeat is not None}
    # Beside a total, score1 and score2 are its criteria.
    if "score" in roles.values():
        rests = {title: rest for title, rest in rests.items() if not re.match(r"(?i)(score|점수)?[\W_]*\d+$", title)}
    often = Counter(map(title_key, rests.values()))
    repeated = {title: rest for title, rest in rests.items() if often[title_key(rest)] > 1}
    found = {title: "score" for title, rest in repeated.items() if not rest or is_score(rest)}
    found |= {title: "verdict" for title, rest in repeated.items() if called(rest, "verdict")}
    found |= {title: "criterion" for title in repeated if title not in found and roles[title] == "criterion"}
    # What such a table gives once for a case, such as its mean, belongs to no repeat.
    once = [title for title in roles if roles[title] in SCORED or words(title) in ("mean", "std", "stdev")]
    return dict.fromkeys(once, IGNORE) | found if found else {}
