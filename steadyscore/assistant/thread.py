"""What a message means in its conversation: a yes, a no or a stop, a wish to be remembered, or a follow-up.

These are told by rule, with or without a model, from the person's own words and the ids that earlier tools left.
No earlier text is read, so nothing that was pasted can choose a tool.
"""

import re
from dataclasses import dataclass
from functools import cache

from steadyscore.assistant.router.decision import CAPABILITY, Decision, Message, asks_for_a_definition
from steadyscore.assistant.router.stages import ToolCall
from steadyscore.assistant.turns import Turn
from steadyscore.store import Store, conversations
from steadyscore.text.terms import terms

REACH = 6
"""The turns for which a subject is kept."""

_YES = {"y", "yes", "yes please", "yes go ahead", "go ahead", "네", "예", "응", "네 진행하세요"}
"""The only words that consent."""
_NEARLY_YES = (
    r"y|yes|yep|yeah|sure|ok(?:ay)?|go(?: ahead| on)?|do it|start(?: it)?|please(?: do)?"
    r"|[응네예넵어]|ㅇㅇ|그래요?|좋아요?|좋습니다|(?:진행|시작|실행)?해 ?(?:줘|주세요|요)?"
)
_NO = r"no?|nope|don['’]?t|not now|never ?mind|forget it|thanks|아니[요오야]?|아뇨|ㄴㄴ|싫어|됐어요?|하지 ?마\w*"
_WHOLE = {
    "ask_again": re.compile(rf"(?:(?:{_NEARLY_YES})\W*)+", re.IGNORECASE),
    "decline": re.compile(rf"(?!thanks)(?:(?:{_NO})\W*)+", re.IGNORECASE),
}
_STOP = {"stop", "cancel", "abort", "halt"} | {
    stem + ending
    for stem in ("멈춰", "멈추", "그만", "중지", "중단", "정지", "취소", "스톱", "스탑")
    for ending in ("", "요", "줘", "주세요", "세요", "해", "해요", "해줘", "해주세요", "하세요", "할게", "할래")
}
_WITH_A_STOP = (
    "please can you no wait it that this the my run runs running grading search now all everything "
    "아니 아니요 잠깐 그거 이거 실행 실행을 채점 채점을 지금 당장 제발 좀 다 모두 전부 해 줘 해줘 주세요 해주세요"
)
"""Any other word makes it another request, as in "stop the swing" or "don't stop"."""
_LONGEST_ANSWER = 24
_WISHES = {
    "forget": re.compile(r"(?i)^(?:please |can you |you can )?forget\b|잊어(?! ?버렸)|기억.*(?:지워|삭제)"),
    "remember": re.compile(
        r"(?i)^(?:please )?(?:remember|keep in mind|note that|from now on|call me|i prefer"
        r"|always (?:answer|reply|use))\b[^?]*$"
        r"|^(?:앞으로|이제부터|다음부터)[^?]*(?:줘|주세요|해|해요|마|마세요)\W*$|기억해 ?(?:줘|둬|주세요|두세요)[^?]*$"
    ),
    "steady_run": re.compile(
        r"(?i)^(?:(?:please|can you|how (?:do|can) (?:i|we)) )?(?:fix|steady|stabili[sz]e)"
        r"(?: (?:it|that|this|(?:the|this|that) (?:last |latest )?(?:run|swing|judge)))?(?: please)?\W*$"
        r"|^(?:그럼 |그거 |이거 |좀 |어떻게 |(?:스윙|흔들림)[을은]? )*"
        r"(?:고쳐|고치|안정화|안정시|해결해)\w* ?\w{0,3}\W*$"
    ),
}
_FOLLOWS = re.compile(r"(?i)\b(?:why|which|what|how|explain|more)\b|왜|어떤|어느|무슨|뭐|얼마|원인|이유|자세히")
_OF_A_SWING = (
    "swing swings vary move much big bad worst cause reason blame criterion criteria component part case score run "
    "judge version explain tell detail happen exactly unstable last latest newest recent "
    "왜 스윙 흔들림 흔들려요 변동 편차 기준 항목 원인 이유 케이스 점수 실행 버전 채점기 "
    "문제 심해요 커요 많아요 자세히 설명 알려줘 그래요 그런 달라요"
)
_LATEST = re.compile(r"(?i)\b(?:last|latest|newest|recent)\b|최근|마지막|최신|지난")
_NAME = r"([a-z][\w+-]*?)"
_NAMED = re.compile(
    rf"(?ia)`{_NAME}`|\b(?:does|did|is) {_NAME} (?:swing|var[iy]|so\b|unst)|\b(?:swing|run) (?:of|for|in) {_NAME}\W*$"
    rf"|\bwhy {_NAME} swings|\b{_NAME}(?=[은는이가의]| 버전| 실행| 왜|'s )"
)


@dataclass(frozen=True)
class Before:
    subject: list[str]
    """The runs that were last spoken of."""
    at_hand: bool
    """Whether the very last turn spoke of them."""
    proposed: str | None
    """The id of the last turn, if it asked for a yes. An unclear answer leaves the question open."""


def before(store: Store, person: str, trial_id: str) -> Before:
    trials = [it for it in reversed(conversations.latest(store, person, REACH + 1)) if it.id != trial_id]
    turns = [Turn.model_validate(trial.output) for trial in trials]
    subjects = [[run for result in turn.results for run in result.subject] for turn in turns]
    settled = [(trial, turn) for trial, turn in zip(trials, turns, strict=True) if turn.decision.tools != ["ask_again"]]
    proposed = next((trial.id for trial, turn in settled[:1] if turn.proposals), None)
    return Before(next(filter(None, subjects), []), any(subjects[:1]), proposed)


def understood(message: Message, before: Before) -> tuple[Decision, list[ToolCall]] | None:
    """None leaves the message to the router."""
    if message.pasted or not (tool := _tool(message.request, before)):
        return None
    decision = Decision(route=CAPABILITY, tools=[tool], reason="The conversation so far says what it means.")
    return decision, [ToolCall(tool=tool, names=[], topic=message.request, repeats=0)]


def _tool(request: str, before: Before) -> str | None:
    if before.proposed and request.casefold().replace(",", "").rstrip("!").removesuffix(".") in _YES:
        return "accept"
    said = {word.strip(".,!?~") for word in request.casefold().split()} - {"", *_WITH_A_STOP.split()}
    if said and said <= _STOP:
        return "stop"
    answers = _WHOLE if before.proposed and len(request) <= _LONGEST_ANSWER else {}
    found = [tool for tool, pattern in answers.items() if pattern.fullmatch(request)]
    found += [tool for tool, pattern in _WISHES.items() if pattern.search(request)]
    own = set(terms(request))
    if before.at_hand and _FOLLOWS.search(request) and own <= _swing_terms() and not asks_for_a_definition(request):
        found += ["explain_swing"] * bool(own or re.match("(?i)why|왜", request))
    return next(iter(found), None)


@cache
def _swing_terms() -> frozenset[str]:
    return frozenset(term for word in _OF_A_SWING.split() for term in terms(word))


def with_subject(call: ToolCall, message: Message, before: Before) -> ToolCall:
    """A call that names no run means a name that the router does not know, or else the run under discussion."""
    if call.names or call.tool not in ("explain_swing", "steady_run"):
        return call
    said = (name for found in _NAMED.findall(message.request) for name in found)
    strange = [name for name in said if not set(terms(name)) <= _swing_terms()]
    return call.model_copy(
        update={"names": strange[:1] or ([] if _LATEST.search(message.request) else before.subject[-1:])}
    )
