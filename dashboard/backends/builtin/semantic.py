"""Matching by meaning: shared words choose the passages, and the entailment model reads them."""

from collections.abc import Sequence
from dataclasses import dataclass

from dashboard.backends.builtin.entailment import Entail
from dashboard.backends.builtin.matching import Contradiction, Evidence, Overlap, states
from dashboard.backends.builtin.passages import joined


@dataclass(frozen=True)
class SemanticMatcher:
    entail: Entail
    name: str
    reads_meaning = True

    def find(self, statements: Sequence[str], text: str, source: str = "") -> list[Evidence]:
        overlaps = [Overlap.of(statement, text, source) for statement in statements]
        verdicts = self.entail([(joined(overlap.closest), overlap.statement.text) for overlap in overlaps])
        return [
            Evidence(
                bool(overlap.closest)
                and (verdict.entailment > 0.5 or (states(overlap) and verdict.contradiction < 0.5)),
                overlap.quote,
                overlap.share,
            )
            for overlap, verdict in zip(overlaps, verdicts, strict=True)
        ]

    def contradictions(self, text: str, source: str) -> list[Contradiction]:
        return []
