"""A search in words, and as JSON."""

from dataclasses import dataclass
from functools import cached_property

from dashboard.core.records import Json, Run, Version
from dashboard.core.words import counted, figure, money
from dashboard.pipelines.steady.search import CONFIRMING, Candidate, Search, spending
from dashboard.reports.comparison import RunComparison, compare_stored
from dashboard.reports.documents import comparison_document
from dashboard.store import Store

HEADER = ("Candidate", "Swing", "Cost", "What became of it")


@dataclass
class Outcome:
    store: Store
    search: Search

    @cached_property
    def winner(self) -> Version | None:
        return self.store.version(self.search.winner)

    @cached_property
    def confirmation(self) -> RunComparison | None:
        """None too once one of its runs is deleted."""
        ids = [self.search.runs.get(role) for role in CONFIRMING]
        runs = [run for it in ids for run in self.store.select(Run, "runs WHERE id = ?", it)]
        return compare_stored(self.store, runs[0], runs[1]) if self.search.ended and len(runs) == 2 else None

    @property
    def headline(self) -> str:
        search, found = self.search, self.confirmation
        if not search.ended:
            return "The search is not finished. Its calls are kept, and it can go on."
        if not self.winner or not search.chosen:
            return f"No steadier version of {search.original.name}. {search.ended}"
        words = (
            f"{search.chosen.words} steadies {search.original.name}, at {search.chosen.cost_multiple:.1f}x the cost."
        )
        if not found:
            return words
        swings = f"{figure(found.scores.swing_b)}, against {figure(found.scores.swing_a)}"
        return f"{words} On {counted(found.scores.cases, 'held-out case')} it swings by {swings}."

    @property
    def spent(self) -> str:
        calls, cost = spending(self.store, self.search)
        return f"{counted(calls, 'call')}, cost {money(cost)}."

    @property
    def rows(self) -> list[tuple[str, str, str, str]]:
        """The swings are those of the search, not of the confirmation."""
        first = (self.search.original.name, figure(self.search.swing), "1.0x", "The original.")
        tried = sorted(self.search.candidates.values(), key=lambda it: it.cost_multiple)
        return [first, *((it.words, figure(it.swing), f"{it.cost_multiple:.1f}x", self._fate(it)) for it in tried)]

    def _fate(self, candidate: Candidate) -> str:
        if candidate.fate == "chosen" and self.search.ended:
            return "Confirmed." if self.winner else "Chosen, but not confirmed."
        if candidate.fate == "dropped":
            return f"Dropped. {candidate.why}"
        return "It promised, but costs no less." if self.search.chosen not in (None, candidate) else "Not finished."

    def document(self) -> Json:
        search, (calls, cost) = self.search, spending(self.store, self.search)
        return {
            "id": search.id,
            "version": search.original.name,
            "winner": self.winner.name if self.winner else None,
            "finished": bool(search.ended),
            "headline": self.headline,
            "calls": calls,
            "cost": cost,
            "swing": search.swing,
            "criteria": search.stages,
            "held_out": [name for name, _ in search.setup.held_out],
            "candidates": [it.model_dump(mode="json", exclude={"helped"}) for it in search.candidates.values()],
            "confirmation": comparison_document(self.confirmation) if self.confirmation else None,
            "warnings": search.setup.warnings,
        }
