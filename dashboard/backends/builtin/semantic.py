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
FOLLOWS_IN_TRANSLATION = 0.4
CONTRADICTED = 0.95
CONTRADICTED_NEAR_COPY = 0.25
"""Enough for a sentence that has `NEAR_COPY` of its words from one sentence, yet plainly does not follow from it."""
NEAR_COPY = 0.6
RULED_OUT = 0.02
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
        enough = FOLLOWS if language(text) == language(source) else FOLLOWS_IN_TRANSLATION
        follow = [check for check in self._checks(text, source) if check.verdict.entailment >= enough]
        return {check.sentence.position: self._narrowed(check)[0].position for check in follow}

    def contradictions(self, text: str, source: str) -> list[Contradiction]:
        checks = self._checks(text, source)
        found = [Contradiction.of(check.sentence, check.premise[0]) for check in checks if _contradicted(check)]
        settled = {check.sentence.text for check in checks if check.verdict.entailment >= FOLLOWS}
        settled |= {contradiction.sentence for contradiction in found}
        by_words = LexicalMatcher().contradictions(text, source)
        return [*found, *(other for other in by_words if other.sentence not in settled)]

    def _evidence(self, overlap: Overlap, check: _Check | None) -> Evidence:
        if check is None or not _stated(check.verdict, overlap.share):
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
            if not foreign and _located(sentence, closest):
                asked.append((sentence, [closest]))
            else:
                windows = _windows(article, (sentence.position + 0.5) / len(sentences), closest)
                asked.append((sentence, windows if foreign else windows[:REWORDED_WINDOWS]))
        return [check for check in self._best(asked) if check]

    def _best(self, asked: Sequence[tuple[Passage, list[Premise]]]) -> list[_Check | None]:
        """For each sentence, the premise that most entails it. All go to the model at once."""
        pairs = [(joined(premise), sentence.text) for sentence, premises in asked for premise in premises]
        verdicts = iter(self.entail(pairs))
        checks = [[_Check(sentence, premise, next(verdicts)) for premise in premises] for sentence, premises in asked]
        return [max(found, key=lambda check: check.verdict.entailment, default=None) for found in checks]

    def _narrowed(self, check: _Check) -> Premise:
        """The part of a premise that does the entailing."""
        if len(check.premise) == 1 or _located(check.sentence, check.premise):
            return check.premise
        best = self._best([(check.sentence, [[passage] for passage in check.premise])])[0]
        return best.premise if best and best.verdict.entailment >= 0.5 else check.premise


def _stated(verdict: Verdict, share: float) -> bool:
    """Shared words can make up for the model's doubt, but a point that plainly follows needs none."""
    return verdict.entailment >= FOLLOWS or _log_odds(verdict.entailment) + WORDING * share >= STATED


def _located(sentence: Passage, premise: Premise) -> bool:
    return sentence.share_in(pieces(term for passage in premise for term in passage.terms)) >= LOCATED


def _contradicted(check: _Check) -> bool:
    sentence, premise, verdict = check
    if sentence.share_in(premise[0].pieces) >= NEAR_COPY and verdict.entailment <= RULED_OUT:
        return verdict.contradiction >= CONTRADICTED_NEAR_COPY
    # The model calls many an unrelated pair a contradiction, so the two must also share words.
    return verdict.contradiction >= CONTRADICTED and _located(sentence, premise)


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
