"""A search in words, and as JSON."""

from dataclasses import dataclass, replace
from functools import cached_property

from steadyscore.base.messages import retell, tr, tr_later, tr_name
from steadyscore.base.records import Json, Version
from steadyscore.base.words import counted, figure, money
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.documents import comparison_document
from steadyscore.reports.run import RunReport, report
from steadyscore.store import Store
from steadyscore.tuning.steady import guards
from steadyscore.tuning.steady.planning import MOST_CASES
from steadyscore.tuning.steady.search import CONFIRMING, FEW_CASES, ORIGINAL, Candidate, Search, spending

HEADER = (tr_later("Candidate"), tr_later("Swing"), tr_later("Cost"), tr_later("What became of it"))


@dataclass
class SearchReport:
    store: Store
    search: Search

    @cached_property
    def winner(self) -> Version | None:
        return self.store.version(self.search.winner)

    @cached_property
    def confirmation(self) -> RunComparison | None:
        """The final test's comparison. None if there was none, or if one of its runs was deleted."""
        ids = [self.search.runs.get(role) for role in CONFIRMING]
        runs = list(filter(None, map(self.store.find_run, ids)))
        return compare_stored(self.store, runs[0], runs[1]) if self.search.ended and len(runs) == 2 else None

    @cached_property
    def doubt(self) -> str | None:
        """Whether the original is worth steadying, going by all the cases that the search had it grade."""
        ids = (self.search.runs.get(role) for role in (ORIGINAL, CONFIRMING[0]))
        reports = [report(self.store, run) for run in map(self.store.find_run, ids) if run]
        return (
            pointless(
                self.search.original.name, replace(reports[0], cases=[case for each in reports for case in each.cases])
            )
            if reports
            else None
        )

    @property
    def warnings(self) -> list[str]:
        return list(filter(None, [self.doubt, *map(retell, self.search.setup.warnings)]))

    @property
    def headline(self) -> str:
        search, found = self.search, self.confirmation
        if not search.ended:
            return tr("The search is not finished. Its calls are kept, and it can go on.")
        if not self.winner or not search.chosen:
            none = tr("No steadier version of {version}.", version=search.original.name)
            return " ".join([none, retell(search.ended), *self._hiding])
        words = tr(
            tr_later("{levers} brings {version} nearer to the labels, at {cost:.1f}x the cost.")
            if found and found.scores.steadier != "b"
            else tr_later("{levers} steadies {version}, at {cost:.1f}x the cost."),
            levers=retell(search.chosen.words),
            version=search.original.name,
            cost=search.chosen.cost_multiple,
        )
        if not found:
            return words
        swings = tr(
            "On {cases} it swings by {after}, against {before}.",
            cases=counted(found.scores.cases, "held-out case"),
            after=figure(found.scores.swing_b),
            before=figure(found.scores.swing_a),
        )
        varied = (
            [tr("That is the total swing, with {sources} varied.", sources=tr_name("format"))] if found.varied else []
        )
        return " ".join([words, swings, *varied, *self._hiding])

    @property
    def _hiding(self) -> list[str]:
        hiding = (candidate for candidate in self.search.candidates.values() if candidate.hides)
        return [tr("{lever} only hides the swing.", lever=retell(candidate.words)) for candidate in hiding]

    @property
    def advice(self) -> str:
        """Where the next call is best spent."""
        search = self.search
        if not search.ended or search.swing is None:
            return ""
        if self.doubt:
            return tr("Next, check it on labelled cases, both good and bad, and improve its prompt or its model.")
        if self.winner:
            return tr("Next, run the new version on all of your cases.")
        if search.chosen and len(search.setup.held_out) >= MOST_CASES:
            return tr("Next, make the chosen change on Versions, and run it beside the original on more cases.")
        if search.chosen or (search.swing and len(search.setup.held_out) < FEW_CASES):
            return tr("Next, add more cases and search again.")
        return tr("Next, make a run that varies the wording and the order, to find where the swing comes from.")

    @property
    def spent(self) -> str:
        calls, cost = spending(self.store, self.search)
        return tr("{calls}, cost {amount}.", calls=counted(calls, "call"), amount=money(cost))

    @property
    def rows(self) -> list[tuple[str, str, str, str]]:
        """A row for the original and each candidate, with the swings from the search and not the confirmation."""
        first = (self.search.original.name, figure(self.search.swing), _times(1), tr("The original."))
        tried = sorted(self.search.candidates.values(), key=lambda candidate: candidate.cost_multiple)
        rows = (
            (retell(each.words), figure(each.swing), _times(each.cost_multiple), self._fate(each)) for each in tried
        )
        return [first, *rows]

    def _fate(self, candidate: Candidate) -> str:
        if candidate.fate == "chosen" and self.search.ended:
            return tr("Confirmed.") if self.winner else tr("Chosen, but not confirmed.")
        if candidate.fate == "dropped":
            return tr("Dropped. {why}", why=retell(candidate.why))
        return (
            tr("Promising, but not tested further: the chosen candidate costs no more.")
            if self.search.chosen not in (None, candidate)
            else tr("Not finished.")
        )

    def document(self) -> Json:
        search, (calls, cost) = self.search, spending(self.store, self.search)
        return {
            "id": search.id,
            "version": search.original.name,
            "winner": self.winner.name if self.winner else None,
            "finished": bool(search.ended),
            "headline": self.headline,
            "advice": self.advice,
            "model": search.setup.model,
            "calls": calls,
            "cost": cost,
            "swing": search.swing,
            "criteria": search.stages,
            "held_out": [name for name, _ in search.setup.held_out],
            "candidates": [each.model_dump(mode="json", exclude={"helped"}) for each in search.candidates.values()],
            "confirmation": comparison_document(self.confirmation) if self.confirmation else None,
            "warnings": self.warnings,
        }


def _times(multiple: float) -> str:
    return tr("{cost:.1f}x", cost=multiple)


def pointless(name: str, found: RunReport) -> str | None:
    """The warning for a judge that seems no better than chance."""
    why = guards.at_chance(found.pooled)
    return why and tr("Steadying {version} may be pointless. {why}", version=name, why=why)
