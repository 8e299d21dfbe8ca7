"""What can be told of a summary against its article. Coverage, the grades and the feedback are read off this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from steadyscore.judges.builtin.checking import CERTAIN, CheckedSentence, Claim, check
from steadyscore.models.entailment import Entail
from steadyscore.text.lexicon import opinion_marks
from steadyscore.text.sentences import Sentence, sentences_of
from steadyscore.text.statements import emptiness, has_grammar, statements, topicality
from steadyscore.text.terms import is_foreign, language, words

FOREIGN = "foreign"
"""The one refusal that is no fault of the text."""
ON_TOPIC = 0.5
PLAINLY_ON_TOPIC = 0.9
"""Between these two values of `topicality`, a text is off topic if the model can support none of it."""
LIKELY = 0.5
FEWEST_TERMS = 4
REPEATED = 0.85
COPIED_RUN = {"Korean": 4}
"""Words in a row that make a copy: 6, but fewer in Korean, whose words hold their particles."""


@dataclass(frozen=True)
class Reading:
    checked: Sequence[CheckedSentence]
    """Every sentence."""
    refusal: str = ""
    """The name of the phrase that says why this is no summary of the article."""
    told: Sequence[CheckedSentence] = ()
    """The sentences that may earn a key point: no heading, aside or opinion, and none found false."""
    repeated: Sequence[Sentence] = ()
    copied: float = 0.0
    """The share of its words that are in runs from the article."""

    @property
    def false(self) -> list[CheckedSentence]:
        return [checked for checked in self.checked if checked.verdict == "contradicted"]


@lru_cache(maxsize=64)
def read(summary: str, article: str, entail: Entail | None) -> Reading:
    source, sentences = sentences_of(article), sentences_of(summary)
    if emptiness(summary, article):
        return Reading(check(sentences, source, None), "empty")
    checked, stating = check(sentences, source, entail), set(statements(summary, article))
    plain = {sentence for sentence in stating if not _sounds_like_opinion(sentence, article)}
    # What sounds like an opinion counts only if it is supported, and the text has more than opinions.
    told = [
        each
        for each in checked
        if each.sentence in plain or (plain and each.sentence in stating and each.verdict == "supported")
    ]
    foreign = is_foreign(summary, article)
    if foreign and entail is None and has_grammar(summary.split()):
        return Reading(checked, FOREIGN)
    claims = [claim for each in told for claim in each.claims]
    if not _on_topic(claims, topicality(summary, article), foreign=foreign, by_words_alone=entail is None):
        return Reading(checked, "off topic")
    run = COPIED_RUN.get(language(summary), 6)
    told = [each for each in told if each.verdict != "contradicted"]
    return Reading(checked, "", told, _repeated(sentences), _copied(words(summary), words(article), run))


def _sounds_like_opinion(sentence: Sentence, article: str) -> bool:
    return any(mark.strip() not in article for mark in opinion_marks().findall(sentence.plain))


def _on_topic(claims: Sequence[Claim], by_words: float, *, foreign: bool, by_words_alone: bool) -> bool:
    """With few of the article's words, the model must vouch for the text. It would for any short platitude."""
    vouched = [claim.support for claim in claims if len(claim.clause.terms) >= FEWEST_TERMS]
    if foreign:
        return max(vouched, default=0) >= CERTAIN
    if by_words < ON_TOPIC:
        return 2 * sum(support >= LIKELY for support in vouched) > len(claims)
    return any(by_words_alone or by_words >= PLAINLY_ON_TOPIC or claim.support >= LIKELY for claim in claims)


def _repeated(sentences: Sequence[Sentence]) -> list[Sentence]:
    def same(one: Sentence, other: Sentence) -> bool:
        return len(one.pieces & other.pieces) >= REPEATED * len(one.pieces) > 0

    return [
        sentence
        for n, sentence in enumerate(sentences)
        if any(same(sentence, earlier) for earlier in sentences[max(0, n - 50) : n])
    ]


def _copied(written: list[str], original: list[str], run: int) -> float:
    run = min(run, len(original))
    known = {tuple(original[at : at + run]) for at in range(len(original) - run + 1)}
    starts = (at for at in range(len(written) - run + 1) if tuple(written[at : at + run]) in known)
    return len({at + step for at in starts for step in range(run)}) / max(1, len(written))
