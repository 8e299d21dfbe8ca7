"""How a table says that the judge failed, beside a score that means nothing."""

import re

from steadyscore.tables.labels import words
from steadyscore.tables.sheet import Sheet

_AN_ERROR = re.compile(r"((judge|parse|api|grader|has|is) )?(error|exception|failed)( message| msg| code)?|오류|에러")
_NO_ERROR = re.compile(r"(is )?(parsed|valid|parse (ok|success))")
_A_STATUS = re.compile(r"(.* )?(status|state|label|result)|상태")
_ANYWHERE = re.compile(r"(?i)\$error\$|not[ _]parse?able|unparse?able|(parse|parsing|api)[ _](error|failed|failure)")
_IN_PLACE_OF_A_REPLY = re.compile(r"(?is)[\[<]?(error|exception|timeout|timed out|오류|에러)[\]>]?(: .*)?")
_NO = ("", "false", "0", "no", "n", "none", "null", "nan", "-", "없음")


def marks(sheet: Sheet, title: str, *, judged: bool) -> set[str]:
    """The values of a column that mark a failure. `judged` says that the column holds what the judge gave."""
    values, name = set(sheet.column(title)), words(title)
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
    return found


def marks_for(sheet: Sheet, title: str, role: str) -> set[str]:
    """In a column that is said to hold errors but has no mark that we know, anything is one."""
    found = marks(sheet, title, judged=role != "error")
    if found or role != "error":
        return found
    return {value for value in set(sheet.column(title)) if value.casefold() not in _NO}
