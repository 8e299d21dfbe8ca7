"""Routing with no key: nearest examples pick the route, and each clause of a request picks a tool."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from steadyscore.assistant.router import routing
from steadyscore.assistant.router.reading import KINDS, RUN, pattern, plain, slot
from steadyscore.assistant.router.routing import CAPABILITY, CASCADE, FOLLOW_UP, MOST_TOOLS, SMALL_TALK, Route, Sorting
from steadyscore.base.messages import in_english, joined, tr_later
from steadyscore.engine.stage import Keyless, Stage
from steadyscore.text.stems import stem
from steadyscore.text.terms import numbers, words

if TYPE_CHECKING:
    from steadyscore.assistant.router.nearest import Nearest

SURE = 0.4
"""A clause that scores this much is a request of its own."""
ASKS_NOTHING = 0.25
"""What small talk gains when a message holds no cue at all: its subjects are too many to have examples."""
CLAUSE_LEAD = 0.4
ALONE = (FOLLOW_UP, "decline", "remember")
"""As a clause, each of these only leads into the request beside it."""
CONFIDENT, CLEAR_LEAD = 0.3, 0.24
"""The score, and the lead over the next, below which a message is unclear."""
RULED_OUT, ANOTHER_RUN = "ruled_out", "another_run"
"""The cues of "not this one but that" and of "the other one", which a set of words cannot resolve."""
RARE = 2
"""A word that no more examples have may be meant as a name."""
LONGEST_MESSAGE = 2000

_JOINS = re.compile(
    r"[,;.?!+&→]+(?:\s+|$)|\b(?:and|then|plus|also|as well as|along with|after(?:wards| that)?|before|followed by)\b"
    r"|\b(?:그리고|그다음|및|또)\b|(?<=[가-힣]고)(?<![라다냐]고)\s|(?<=[해어아려겨서]서)\s|(?<=[가-힣][랑와과])\s"
    r"|(?<=\s다음)\s|(?<=\s[뒤후])\s|(?<=[뒤후음]에)\s|(?<=[되나하리]면)\s",
    re.IGNORECASE,
)
_WORD = re.compile(r"[a-z0-9]+(?:[_.+-][a-z0-9]+)*|[가-힣]+", re.IGNORECASE)
_KOREAN_KINDS = ("버전", "기준", "항목", "케이스", "사례")
_REPEATS = re.compile(
    r"(\d+|[a-z]+)\s*(?:times|repeats?|repetitions)\b|repeats?\W+(\d+)|(\d+|[가-힣]{1,2})\s*(?:번|회)", re.IGNORECASE
)


@dataclass(frozen=True)
class Parsed:
    text: str
    """With each name as its kind."""
    names: list[str]
    strange: list[str]
    """Words that may be meant as names, and may not."""
    has_new_words: bool
    scores: dict[str, float]
    """The best first."""

    @property
    def best(self) -> str:
        return next(iter(self.scores))

    def reaches(self, score: float, lead: float = 0) -> bool:
        first, second, *_ = (*self.scores.values(), 0)
        return first >= score and first - second >= lead


def read(question: Sorting, text: str) -> Parsed:
    nearest, names, strange = _learned(question), [], []

    def pairs(found: re.Match[str], word: str) -> list[int]:
        """How many examples have the word after what stands before the match, and before what stands after it."""
        left, right = ["^", *words(found.string[: found.start()])][-1], [*words(found.string[found.end() :]), "$"][0]
        return [nearest.counts[f"pair {left} {word}"], nearest.counts[f"pair {word} {right}"]]

    def name(found: re.Match[str]) -> str:
        """Replace a known name with its kind.

        One that is also a word, as `grades` is, counts only where the examples have a name.
        """
        word, kind = found[0].lower(), question.kinds.get(plain(found[0]), RUN)
        if kind == RUN and word in nearest.words and not all(pairs(found, slot(RUN))):
            if not any(pairs(found, word)):
                strange.append(word)
            return word
        names.append(found[0])
        return slot(kind)

    def unknown(found: re.Match[str]) -> str:
        """Note a word that may be meant as a name.

        One that is spelt like an id is taken as a name, so that the person hears that nothing has it.
        """
        word, parts = found[0], words(found[0])
        features = [f"word {stem(part)}" for part in parts if stem(part) or not part.isalpha()]
        features += [f"pair {a} {b}" for a, b in pairwise(parts)]
        if not features or word in map(slot, question.kinds.values()) or (word.isalpha() and nearest.cues_in(word)):
            return word
        rare = min(nearest.counts[feature] for feature in features) <= RARE
        if rare and word.isascii() and word[0].isalpha() and any(map(str.isdigit, word)):
            return name(found)
        own = pairs(found, word.lower())
        before, after = found.string[: found.start()].lower(), found.string[found.end() :].lstrip()
        in_place = word.isascii() and word[0].isalpha() and any(all(pairs(found, slot(kind))) for kind in KINDS)
        called = after.startswith(_KOREAN_KINDS) and (rare or word.isascii())
        called |= word.isdigit() and before.endswith("case ")
        if (in_place or called) and not (all(own) if rare else any(own)):
            strange.append(word)
        return word

    if question.kinds:
        text = _WORD.sub(unknown, pattern(tuple(question.kinds)).sub(name, text))
    scores = nearest.scores(text)
    if SMALL_TALK in scores and question.cues and not (question.kinds or nearest.cues_in(text)):
        scores[SMALL_TALK] += ASKS_NOTHING
    new = any(stem(word) and not nearest.counts[f"word {stem(word)}"] for word in words(text))
    return Parsed(text, names, strange, new, dict(sorted(scores.items(), key=lambda item: -item[1])))


def pick_route(question: Sorting, model: str) -> Route:
    text = question.request if question.tools else question.message[:LONGEST_MESSAGE]
    found = read(question, text)
    route = CAPABILITY if found.best in question.tools else found.best
    wanted = [*question.tools, routing.TASK, routing.LOOKUP]
    asked = _requests(question, text, wanted) if question.tools and route != routing.RECALL else {}
    if CASCADE in question.names and len(asked) > 1 and not asked.keys().isdisjoint(question.tools):
        route = CASCADE
    # A request may come with a greeting or thanks, and then the message is as like the one as the other.
    polite = bool(question.kinds) and any({SMALL_TALK, tool} == set(list(found.scores)[:2]) for tool in asked)
    if polite and asked.keys() <= set(question.tools) and route != CASCADE:
        route = CAPABILITY
    by_clause = polite or route == CASCADE
    if routing.UNCLEAR in question.names and (doubt := _doubt(question, found, route, by_clause=by_clause)):
        return Route(reason=doubt, route=routing.UNCLEAR)
    if route == CASCADE and asked:
        requests = joined(map(routing.shown, asked), " + ")
        return Route(reason=in_english("Its clauses ask for {requests}.", requests=requests), route=CASCADE)
    example = _learned(question).closest(found.text, found.best)
    reason = tr_later("The nearest example is “{example}”.") if example else tr_later("No example is like it.")
    return Route(reason=in_english(reason, example=example), route=route if route in question.names else CASCADE)


def _doubt(question: Sorting, found: Parsed, route: str, *, by_clause: bool) -> str:
    """Why the message is better met with questions than with a guess, if it is."""
    cues = _learned(question).cues_in(found.text)
    if route in MOST_TOOLS and found.strange:
        return in_english("“{word}” may be meant as a name.", word=found.strange[0])
    if route in MOST_TOOLS and ANOTHER_RUN in cues and not (found.names or found.best == "compare_versions"):
        return in_english("It points to a run without naming it.")
    if RULED_OUT in cues and len(found.names) > 1:
        return in_english("It rules out one of the things that it names.")
    # A name is no small talk, and a follow-up adds nothing but names.
    says_more = found.names if route == SMALL_TALK else found.best == FOLLOW_UP and found.has_new_words
    if not by_clause and (says_more or not found.reaches(CONFIDENT, CLEAR_LEAD)):
        return in_english("No kind of request is clearly the nearest.")
    return ""


def pick_tools(question: routing.Picking, model: str) -> routing.ToolCalls:
    text = question.message
    asked = _requests(question, text, question.names) if question.most > MOST_TOOLS[CAPABILITY] else {}
    asked = asked or {next(name for name in read(question, text).scores if name in question.names): text}
    counts = numbers(" ".join(found[0] for found in _REPEATS.finditer(text)))
    repeats = int(counts[0]) if counts and counts[0].isdecimal() else 0
    calls = (
        routing.ToolCall(tool=tool, names=read(question, clause).names, topic=text, repeats=repeats)
        for tool, clause in asked.items()
    )
    return routing.ToolCalls(calls=list(calls)[: question.most])


def _learned(question: Sorting) -> "Nearest":
    """The classifier for the question's examples.

    A cascade is told by its clauses, since as a whole it is like every tool's examples at once.
    """
    from steadyscore.assistant.router.nearest import learned

    by_tools = MOST_TOOLS if question.tools else ()
    return learned({name: lines for name, lines in question.examples.items() if name not in by_tools}, question.cues)


def _requests(question: Sorting, text: str, wanted: Sequence[str]) -> dict[str, str]:
    """What the clauses ask for, in order, each with its words. A clause that asks nothing goes with its neighbour."""
    asked: dict[str, str] = {}
    nearest, last, waiting = _learned(question), None, ""
    lead = CLAUSE_LEAD if question.kinds else 0
    for clause in filter(str.strip, _JOINS.split(text)):
        found = read(question, clause)
        # Where a label has cues of its own name, a clause must hold one: half a sentence is easily mistaken.
        cued = (best := found.best) not in question.cues or best in nearest.cues_in(found.text)
        if best in wanted and best not in ALONE and cued and found.reaches(SURE, lead):
            last, clause, waiting = best, f"{waiting} {clause}", ""
        # English names a thing after its verb, and Korean before it.
        if last and (clause.isascii() or last == best):
            asked[last] = f"{asked.get(last, '')} {clause}"
        else:
            waiting += f" {clause}"
    return asked


ANSWERS: dict[Stage[Any, Any], Keyless] = {routing.ROUTE: pick_route, routing.TOOLS: pick_tools}
