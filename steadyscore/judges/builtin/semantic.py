"""Matching by meaning: shared words choose the passages, and the entailment model reads them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from steadyscore.judges.builtin.matching import Contradiction, Evidence, LexicalMatcher, Overlap, quotation
from steadyscore.models.entailment import Entail, Verdict
from steadyscore.text.passages import Document, Passage, article_document, joined, summary_document
from steadyscore.text.terms import language, pieces, words
from steadyscore.text.tokens import clauses

STATED = 3.5
"""The least log-odds of entailment, plus `WORDING` times the share of the statement's words, that counts."""
WORDING = 4.0
FOLLOWS = 0.9
LIKELY = 0.4
"""Enough for a sentence to count as drawn from the article."""
CONTRADICTED = 0.75
DOUBTED = 0.1
RULED_OUT = 0.2
NEAR_COPY = 0.6
"""A clause with this share of its words from one place should plainly follow from it."""
LOCATED = 0.25
"""A passage with a smaller share of a sentence's words may not be the one that the sentence is about."""
FEWEST_TERMS = 3
"""A shorter sentence follows from almost anything."""

WINDOW = 350
"""Characters read at a time where words do not say where to look."""
MOST_WINDOWS = 6
REWORDED_WINDOWS = 2
"""Fewer for a sentence in the article's language, which is usually junk when no words lead to its source."""
MOST_CHECKED = 40
"""Sentences of one summary."""

Premise = list[Passage]


class _Check(NamedTuple):
    sentence: Passage
    premise: Premise
    verdict: Verdict


class _Clause(NamedTuple):
    """One clause of a sentence, against each place in the source that was tried."""

    sentence: Passage
    checks: list[_Check]

    @property
    def best(self) -> _Check:
        return max(self.checks, key=lambda check: check.verdict.entailment)

    def disputed(self, contradiction: float, share: float) -> bool:
        """The model calls many an unrelated pair a contradiction, so the two must also share words."""
        clause, premise, _ = self.checks[0]
        against = max(check.verdict.contradiction for check in self.checks)
        ruled_out = self.best.verdict.entailment <= RULED_OUT
        return ruled_out and against >= contradiction and _share(clause, premise) >= share


@dataclass(frozen=True)
class SemanticMatcher:
    entail: Entail
    reads_meaning = True

    def find(self, statements: Sequence[str], text: str, source: str = "") -> list[Evidence]:
        overlaps = [Overlap.of(statement, text, source) for statement in statements]
        document = summary_document(text)
        asked = [
            (
                overlap.statement,
                [overlap.closest]
                if overlap.share >= LOCATED
                else _windows(document, n / len(overlaps), overlap.closest),
            )
            for n, overlap in enumerate(overlaps)
        ]
        return [self._evidence(overlap, check) for overlap, check in zip(overlaps, self._best(asked), strict=True)]

    def sources(self, text: str, source: str) -> dict[int, int]:
        clauses = self._clauses(text, source)
        doubted = {it.sentence for it in clauses if it.best.verdict.entailment < LIKELY}
        follow = (it for it in reversed(clauses) if it.sentence not in doubted)
        return {it.sentence.position: self._narrowed(it.best)[0].position for it in follow}

    def contradictions(self, text: str, source: str) -> list[Contradiction]:
        against = {
            it.sentence: it.checks[0].premise[0]
            for it in self._clauses(text, source)
            if it.disputed(CONTRADICTED, LOCATED)
        }
        entailed = self.sources(text, source)
        settled = {it.text for it in summary_document(text).passages if it in against or it.position in entailed}
        by_words = (it for it in LexicalMatcher().contradictions(text, source) if it.sentence not in settled)
        return [*starmap(Contradiction.of, against.items()), *by_words]

    def alterations(self, text: str, source: str) -> set[int]:
        return {it.sentence.position for it in self._clauses(text, source) if it.disputed(DOUBTED, NEAR_COPY)}

    def _evidence(self, overlap: Overlap, check: _Check | None) -> Evidence:
        if check is None or not _stated(check.verdict, overlap.share):
            return Evidence(False, overlap.quote, overlap.share)
        return Evidence(True, quotation(self._narrowed(check)), overlap.share)

    def _clauses(self, text: str, source: str) -> list[_Clause]:
        """A whole sentence that joins two facts often follows from neither's place, so each clause is read alone."""
        article, sentences = article_document(source), summary_document(text).passages[:MOST_CHECKED]
        foreign = language(text) != language(source)
        asked = []
        for sentence in sentences:
            if len(sentence.terms) < FEWEST_TERMS or any(
                words(sentence.text) == words(it.text) for it in article.closest(article.weights(sentence.terms), 1)
            ):
                continue
            for clause in map(Passage.of, clauses(sentence.text)):
                closest = article.closest(article.weights(clause.terms), 2)
                windows = _windows(article, (sentence.position + 0.5) / len(sentences), closest[:1])
                located = not foreign and _located(clause, closest)
                premises = windows if foreign else [closest, windows[0]] if located else windows[:REWORDED_WINDOWS]
                asked.append((sentence, clause, premises))
        first = self._checked([(clause, premises[:1]) for _, clause, premises in asked])
        left = zip(asked, first, strict=True)
        more = self._checked([(it, rest * (one.verdict.entailment < FOLLOWS)) for (_, it, (_, *rest)), [one] in left])
        return [_Clause(it[0], a + b) for it, a, b in zip(asked, first, more, strict=True)]

    def _checked(self, asked: Sequence[tuple[Passage, list[Premise]]]) -> list[list[_Check]]:
        """All go to the model at once."""
        pairs = [(joined(premise), sentence.text) for sentence, premises in asked for premise in premises]
        verdicts = iter(self.entail(pairs))
        return [[_Check(sentence, premise, next(verdicts)) for premise in premises] for sentence, premises in asked]

    def _best(self, asked: Sequence[tuple[Passage, list[Premise]]]) -> list[_Check | None]:
        """For each sentence, the premise that most entails it."""
        return [max(found, key=lambda check: check.verdict.entailment, default=None) for found in self._checked(asked)]

    def _narrowed(self, check: _Check) -> Premise:
        """The part of a premise that does the entailing."""
        if len(check.premise) == 1 or _located(check.sentence, check.premise):
            return check.premise
        best = self._best([(check.sentence, [[passage] for passage in check.premise])])[0]
        return best.premise if best and best.verdict.entailment >= 0.5 else check.premise


def _stated(verdict: Verdict, share: float) -> bool:
    """Shared words can make up for the model's doubt, but a point that plainly follows needs none."""
    return verdict.entailment >= FOLLOWS or _log_odds(verdict.entailment) + WORDING * share >= STATED


def _share(sentence: Passage, premise: Premise) -> float:
    return sentence.share_in(pieces(term for passage in premise for term in passage.terms))


def _located(sentence: Passage, premise: Premise) -> bool:
    return _share(sentence, premise) >= LOCATED


def _windows(document: Document, place: float, hints: list[Passage]) -> list[Premise]:
    """Runs of whole sentences: those that hold a hint, then those nearest to `place`, from 0 to 1, in the text."""
    windows: list[Premise] = []
    for passage in document.passages:
        if not windows or len(joined([*windows[-1], passage])) > WINDOW:
            windows.append([])
        windows[-1].append(passage)
    middle = place * len(document.passages)
    windows.sort(key=lambda window: (set(hints).isdisjoint(window), abs(window[0].position + len(window) / 2 - middle)))
    return windows[:MOST_WINDOWS]


def _log_odds(probability: float) -> float:
    return math.log((probability + 1e-9) / (1 - probability + 1e-9))
