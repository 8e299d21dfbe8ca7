"""Matching by meaning: shared words choose the passages, and the entailment model reads them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dashboard.backends.builtin.entailment import Entail, Verdict
from dashboard.backends.builtin.matching import Contradiction, Evidence, LexicalMatcher, Overlap, quotation
from dashboard.backends.builtin.passages import Document, Passage, article_document, joined, summary_document
from dashboard.core.text import language, pieces, words

STATED = 3.5
"""The least log-odds of entailment, plus `WORDING` times the share of the statement's words, that counts."""
WORDING = 4.0
FOLLOWS = 0.9
CONTRADICTED = 0.95
LOCATED = 0.25
"""A passage with a smaller share of a sentence's words may not be the one that the sentence is about."""
FEWEST_TERMS = 3
"""A shorter sentence follows from almost anything."""

WINDOW = 350
"""Characters read at a time where words do not say where to look."""
MOST_WINDOWS = 6
MOST_CHECKED = 40
"""Sentences of one summary."""

Premise = list[Passage]


class _Check(NamedTuple):
    sentence: Passage
    premise: Premise
    verdict: Verdict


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
        follow = [check for check in self._checks(text, source) if check.verdict.entailment >= FOLLOWS]
        return {check.sentence.position: self._narrowed(check)[0].position for check in follow}

    def contradictions(self, text: str, source: str) -> list[Contradiction]:
        checks = self._checks(text, source)
        # The model calls many an unrelated pair a contradiction, so the two must also share words.
        found = [
            Contradiction.of(check.sentence, check.premise[0])
            for check in checks
            if check.verdict.contradiction >= CONTRADICTED and _located(check)
        ]
        settled = {check.sentence.text for check in checks if check.verdict.entailment >= FOLLOWS}
        settled |= {contradiction.sentence for contradiction in found}
        by_words = LexicalMatcher().contradictions(text, source)
        return [*found, *(other for other in by_words if other.sentence not in settled)]

    def _evidence(self, overlap: Overlap, check: _Check | None) -> Evidence:
        if check is None or _log_odds(check.verdict.entailment) + WORDING * overlap.share < STATED:
            return Evidence(False, overlap.quote, overlap.share)
        return Evidence(True, quotation(self._narrowed(check)), overlap.share)

    def _checks(self, text: str, source: str) -> list[_Check]:
        """Each sentence of `text` against the place in `source` that it most likely comes from."""
        article, sentences = article_document(source), summary_document(text).passages[:MOST_CHECKED]
        foreign = language(text) != language(source)
        asked = []
        for sentence in sentences:
            closest = article.closest(article.weights(sentence.terms), 2)
            if len(sentence.terms) < FEWEST_TERMS or (closest and words(sentence.text) == words(closest[0].text)):
                continue
            if foreign:
                asked.append((sentence, _windows(article, (sentence.position + 0.5) / len(sentences), closest)))
            elif closest:
                asked.append((sentence, [closest]))
        return [check for check in self._best(asked) if check]

    def _best(self, asked: Sequence[tuple[Passage, list[Premise]]]) -> list[_Check | None]:
        """For each sentence, the premise that most entails it. All go to the model at once."""
        pairs = [(joined(premise), sentence.text) for sentence, premises in asked for premise in premises]
        verdicts = iter(self.entail(pairs))
        checks = [[_Check(sentence, premise, next(verdicts)) for premise in premises] for sentence, premises in asked]
        return [max(found, key=lambda check: check.verdict.entailment, default=None) for found in checks]

    def _narrowed(self, check: _Check) -> Premise:
        """The part of a premise that does the entailing."""
        if len(check.premise) == 1 or _located(check):
            return check.premise
        best = self._best([(check.sentence, [[passage] for passage in check.premise])])[0]
        return best.premise if best and best.verdict.entailment >= 0.5 else check.premise


def _located(check: _Check) -> bool:
    return check.sentence.share_in(pieces(term for passage in check.premise for term in passage.terms)) >= LOCATED


def _windows(document: Document, place: float, hints: list[Passage]) -> list[Premise]:
    """Runs of whole sentences: those that hold a hint, then those nearest to `place`, from 0 to 1, in the text."""
    windows: list[Premise] = []
    for passage in document.passages:
        if not windows or len(joined([*windows[-1], passage])) > WINDOW:
            windows.append([])
        windows[-1].append(passage)
    middle = place * len(document.passages)
    windows.sort(key=lambda window: (set(hints).isdisjoint(window), abs(window[0].position - middle)))
    return windows[:MOST_WINDOWS]


def _log_odds(probability: float) -> float:
    return math.log((probability + 1e-9) / (1 - probability + 1e-9))
