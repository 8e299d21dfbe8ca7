"""Does a source bear a sentence out? The entailment model reads each clause, and what it cannot tell stays in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.judges.marks import Verdict
from steadyscore.models.entailment import Entail, Relation
from steadyscore.text.clauses import clauses
from steadyscore.text.figures import figures
from steadyscore.text.lexicon import opposites
from steadyscore.text.sentences import Sentence, Sentences, joined, matched, pieces_in, runs
from steadyscore.text.terms import is_foreign, names, words
from steadyscore.text.tokens import tokens

CERTAIN = 0.9
"""Entailment that needs no second look."""
SUPPORTED = 0.15
"""Low, because the model gives many a true rewording little more, and gives an invention almost none."""
DISPUTED = 0.6
"""The mean chance of contradiction at which a clause is in doubt, although one reading supports it."""
STRAY = 0.85
"""The word check's figure at which a supported clause is in doubt after all."""
AT_ODDS = 1.0
"""The sum of the squares of its clauses' clashes at which a text is at odds with its source.

The model is all but certain against one true clause in fifty, so no single clause can reach this.
"""
OPPOSED = 0.4
"""In such a text, the clash at which a sentence is called false."""
LONG, NEAR_COPY = 7, 0.7
"""A clause of so many terms, with this share of them from one place, should plainly follow from it."""
LOCATED = 1.0
"""The weight of shared terms that ties a clause to one sentence of the source."""
WIDE = 1700
"""Bytes of UTF-8, which is about as much as the model reads at once in Korean or in English."""
MOST_STRETCHES = 4
MOST_CLAUSES = 40


@dataclass(frozen=True)
class Claim:
    """One clause of a sentence."""

    clause: Sentence
    support: float = 0.0
    against: float = 0.0
    origin: Sentence | None = None
    """The source's sentence that it rests on, or clashes with."""
    stray: float = 0.0
    """How likely it is that one of its words has no support, although the whole has."""

    @property
    def holds(self) -> bool:
        return self.support >= SUPPORTED and self.against < max(DISPUTED, self.support) and self.stray < STRAY

    @property
    def clash(self) -> float:
        """How plainly the source speaks against it, from 0 to 1."""
        return self.against * (1 - self.support)


@dataclass(frozen=True)
class CheckedSentence:
    sentence: Sentence
    claims: Sequence[Claim]
    verdict: Verdict = "unverified"
    evidence: str = ""
    doubt: float = 0.0
    """The chance that an unverified sentence is false, where the model read it."""


def check(sentences: Sequence[Sentence], source: Sentences, entail: Entail | None) -> list[CheckedSentence]:
    """Without a model, every sentence is unverified."""
    read: list[tuple[Sentence, list[Claim]]] = []
    unread: list[CheckedSentence] = []
    for sentence in sentences:
        parts = [Sentence(part) for part in clauses(sentence.plain)]
        if entail and not unread and sum(len(claims) for _, claims in read) + len(parts) <= MOST_CLAUSES:
            read.append((sentence, [claim(part, sentence, source, entail) for part in parts]))
        else:
            unread.append(CheckedSentence(sentence, [Claim(part) for part in parts]))
    at_odds = sum(each.clash**2 for _, claims in read for each in claims) >= AT_ODDS
    return [*(_verdict(sentence, claims, at_odds=at_odds) for sentence, claims in read), *unread]


def _verdict(sentence: Sentence, claims: Sequence[Claim], *, at_odds: bool) -> CheckedSentence:
    worst = max(claims, key=lambda each: each.clash)
    evidence = worst.origin.plain if worst.origin else ""
    if at_odds and worst.clash >= OPPOSED and evidence:
        return CheckedSentence(sentence, claims, "contradicted", evidence)
    if all(each.holds for each in claims):
        return CheckedSentence(sentence, claims, "supported", evidence)
    doubt = max(max((1 - each.support + each.against) / 2, each.stray) for each in claims)
    return CheckedSentence(sentence, claims, doubt=round(doubt, 2))


def claim(clause: Sentence, sentence: Sentence, source: Sentences, entail: Entail) -> Claim:
    """The model reads the few sentences that have the clause's words, and then as much around them as it can."""
    weights = source.weights(clause.terms)
    closest = source.closest(weights, 3)
    if closest and words(sentence.plain) == words(closest[0].plain):
        return Claim(clause, 1.0, origin=closest[0])
    wide = [source.around(weights, WIDE)]
    if foreign := is_foreign(sentence.plain, joined(wide[0])):
        wide = list(runs(source, WIDE // 3))[:MOST_STRETCHES]
    readings: list[tuple[Relation, list[Sentence]]] = []
    for premise in filter(None, [closest, *wide]):
        readings.append((entail(joined(premise), clause.text), premise))
        if readings[-1][0].entailment >= CERTAIN:
            break
    best, premise = max(readings, key=lambda reading: reading[0].entailment)
    against = sum(relation.contradiction for relation, _ in readings) / len(readings)
    # The model overlooks one changed digit, name or opposite in a long clause, so any of those withholds its support.
    turned = opposites(clause.terms, (term for near in closest for term in near.terms)) and not _denies(clause)
    changed = turned or not _numbers_agree(clause, premise) or not (foreign or _names_agree(clause, source))
    copied = len(clause.terms) >= LONG and clause.share_in(pieces_in(closest)) >= NEAR_COPY
    support = 0.0 if changed or (copied and best.entailment < NEAR_COPY) else best.entailment
    if turned and best.entailment < SUPPORTED:
        against = max(against, DISPUTED)
    origin = closest[0] if closest else None
    if support >= SUPPORTED and not (origin and matched(weights, origin.pieces) >= LOCATED):
        origin = max(premise, key=lambda other: entail(other.plain, clause.text).entailment)
    return Claim(clause, support, against, origin, best.stray if support >= SUPPORTED else 0.0)


def _numbers_agree(clause: Sentence, premise: Sequence[Sentence]) -> bool:
    """A number in words is usually the writer's own count."""
    known = figures(joined(premise))
    return all(any(map(figure.agrees_with, known)) for figure in figures(clause.text) if figure.text[0].isdigit())


def _names_agree(clause: Sentence, source: Sentences) -> bool:
    """Only a capital letter tells a name surely. The Korean analyser takes many a typo or rare word for one."""
    named = (Sentence(word) for name in names(clause.text) for word in name.split() if word[0].isupper())
    return all(name.share_in(source.pieces) for name in named if name.terms)


def _denies(clause: Sentence) -> bool:
    return any(token.denied for token in tokens(clause.text))
