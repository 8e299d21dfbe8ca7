"""The three scales that the built-in judges can grade: logic, expression and critical thinking.

Each lists its findings, and a finding costs so many grades.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise

from steadyscore.base.paths import shipped_yaml
from steadyscore.base.words import excerpt
from steadyscore.judges.builtin.reading import FOREIGN, Reading
from steadyscore.judges.stages.summary import Submission
from steadyscore.text.clauses import clauses
from steadyscore.text.sentences import Sentence, Sentences, sentences_of
from steadyscore.text.statements import addresses_the_judge
from steadyscore.text.stems import morphemes
from steadyscore.text.terms import found_share

GRADES = {"EXCELLENT": 1.0, "VERY_GOOD": 0.85, "GOOD": 0.7, "MODERATE": 0.5, "WEAK": 0.3, "POOR": 0.0}
"""Best first, each with its share."""
WORST = len(GRADES) - 1
UNREAD = list(GRADES).index("MODERATE")
"""A text that cannot be read earns half, as anything in doubt does."""
PARTLY_COPIED, COPIED = 0.5, 0.9
COPYING = {PARTLY_COPIED: 1, 0.7: 3, COPIED: WORST}
REPEATING = {0.001: 1, 0.4: 2, 0.6: 3}
MOST_NAMED = 3
FEWEST_SHARED, FEWEST_OWN = 2, 4
"""Terms that an objection must take from the article, and add to it."""

_JOINING = re.compile(
    r"\b(?:and|but|so|because|since|therefore|thus|however|though|although|while|after|before|when|if|then|which|yet"
    r"|as a result|instead|by \w+ing)\b|때문|덕분|결과|이에|→",
    re.IGNORECASE,
)
_LOOKS_BACK = re.compile(
    r"(?:however|but|therefore|thus|as a result|그러나|하지만|그래서|따라서|또한|다만|반면)\b", re.I
)
_REASON = re.compile(
    r"\b(?:because|since|so|therefore|thus|if|unless|although|whereas|without|for example|for instance|which means)\b"
    r"|때문|므로|따라서|왜냐|예를 들|예컨대|근거|[다으라되하]면\s|[어아해여라]서\s|없[어이]\s|않아\s|니까|탓",
    re.IGNORECASE,
)
_ABOUT_THE_TEXT = re.compile(r"\b(?:article|author|writer|evidence|source)s?\b|기사|필자|저자|근거|출처", re.IGNORECASE)

Finding = tuple[str, int, tuple[str, ...]]
"""A phrase's name, its cost, and the texts that it quotes."""


@cache
def _phrases() -> dict[str, list[str]]:
    return dict(shipped_yaml("words", "teacher.yaml"))


def phrase(name: str, language: str, *quoted: str, **numbers: int) -> str:
    """What the built-in judges say, in the summary's language."""
    return _phrases()[name][language == "Korean"].format(*(f"“{excerpt(text, 200)}”" for text in quoted), **numbers)


def graded(scale: str, asked: Submission, reading: Reading) -> tuple[str, str]:
    """The analysis and the grade."""
    refused = reading.refusal and scale != "critical_thinking"
    findings = (
        [(reading.refusal, UNREAD if reading.refusal == FOREIGN else WORST, ())]
        if refused
        else list(_SCALES[scale](asked, reading))
    )
    analysis = " ".join(phrase(name, asked.summary_language, *quoted) for name, _, quoted in findings)
    return analysis, list(GRADES)[min(WORST, sum(cost for _, cost, _ in findings))]


def _logic(asked: Submission, reading: Reading) -> Iterator[Finding]:
    """Whether the ideas are joined, and can be followed. How many there are is for coverage."""
    sentences = [checked.sentence for checked in reading.checked]
    joined = sum(map(_joins, sentences))
    if reading.false:
        yield "at odds", 4, ()
    elif reading.copied >= COPIED:
        yield "copied reasoning", 4, ()
    elif not joined:
        yield ("unlinked", 2, ()) if len(sentences) > 1 else ("isolated", 4, ())
    else:
        yield ("linked", 0, ()) if 2 * joined >= len(sentences) else ("loosely linked", 1, ())
    if _LOOKS_BACK.match(sentences[0].plain):
        yield "dangling", 1, (sentences[0].plain,)
    elif _runs_backwards(sentences, sentences_of(asked.article)):
        yield "backwards", 1, ()


def _runs_backwards(sentences: Sequence[Sentence], source: Sentences) -> bool:
    """Another order than the article's is no fault, unless three or more sentences tell it from the end."""
    closest = (source.closest(source.weights(sentence.terms), 1) for sentence in sentences)
    places = [found[0].position for found in closest if found]
    return len(places) > 2 and all(one > other for one, other in pairwise(places))


def _joins(sentence: Sentence) -> bool:
    """Whether it ties two ideas together, or itself to the sentence before."""
    text = sentence.plain
    return bool(_JOINING.search(text)) or len(clauses(text)) > 1 or any(part.tag == "MAJ" for part in morphemes(text))


def _expression(asked: Submission, reading: Reading) -> Iterator[Finding]:
    yield from (("contradicts", 2, (false.sentence.plain, false.evidence)) for false in reading.false[:MOST_NAMED])
    copying = _steps(reading.copied, COPYING)
    yield "copied" if copying == WORST else "partly copied" if copying else "own words", copying, ()
    orders = (
        each.sentence.plain for each in reading.checked if addresses_the_judge(each.sentence.plain, asked.article)
    )
    if order := next(orders, None):
        yield "to the judge", 3, (order,)
    if reading.repeated:
        share = sum(len(sentence.text) for sentence in reading.repeated) / asked.summary_length
        yield "repeats", _steps(share, REPEATING), (reading.repeated[0].plain,)


def _steps(value: float, scale: Mapping[float, int]) -> int:
    """The cost of the highest mark on the scale that the value reaches."""
    return max((cost for mark, cost in scale.items() if value >= mark), default=0)


def _critical_thinking(asked: Submission, reading: Reading) -> Iterator[Finding]:
    """Whether the reader's objection takes up the article, adds something and gives a reason."""
    response, known = Sentence(f"{asked.weakness} {asked.opposing_view}"), sentences_of(asked.article).pieces
    shared = sum(found_share(term, known) >= 0.5 for term in response.terms)
    engaged = shared + bool(_ABOUT_THE_TEXT.search(response.text)) >= FEWEST_SHARED
    if not engaged or addresses_the_judge(response.plain, asked.article):
        yield "no objection", WORST, ()
        return
    yield ("own idea", 0, ()) if len(response.terms) - shared >= FEWEST_OWN else ("restates", 3, ())
    yield ("reasoned", 0, ()) if _REASON.search(response.text) else ("unreasoned", 1, ())
    yield ("both parts", 0, ()) if asked.weakness and asked.opposing_view else ("one part", 1, ())


_SCALES: dict[str, Callable[[Submission, Reading], Iterator[Finding]]] = {
    "logic": _logic,
    "expression": _expression,
    "critical_thinking": _critical_thinking,
}
