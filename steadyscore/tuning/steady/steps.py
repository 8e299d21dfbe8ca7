"""Carries a search as far as it can go. Every run and decision is stored, so a second call goes on from there."""

import math
from contextlib import suppress
from functools import partial

from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import in_english, joined, tr_later
from steadyscore.base.records import Version
from steadyscore.base.words import figure
from steadyscore.engine import jobs
from steadyscore.engine.control import Control, Limits, StoppedError
from steadyscore.judges.probes import PROBES, probe_entries
from steadyscore.models.connecting import Keys
from steadyscore.reports import doubts
from steadyscore.reports.run import RunReport
from steadyscore.runs import limiting, versions
from steadyscore.runs.claims import claimed
from steadyscore.runs.estimate import estimate
from steadyscore.stats import comparison as stats
from steadyscore.store import Store
from steadyscore.tuning.steady import guards, levers
from steadyscore.tuning.steady.levers import BATCHES, SAME_JUDGE, VOTING
from steadyscore.tuning.steady.making import Maker
from steadyscore.tuning.steady.search import FEW_CASES, ORIGINAL, Candidate, Fate, Search, load

PROMISING = 0.9
"""The share of the original's swing above which a candidate is dropped half-way."""
STEADIER = 0.75
LEAST_SHARE, LEAST_SHARE_FOR_A_GOAL = 0.05, 0.01
CHEAP = 1.5
"""Times the original's cost."""
HIDES = tr_later(
    "It only hides the swing. The same request always gets the same score, but that score is as arbitrary as before."
)


def advance(store: Store, search_id: str, keys: Keys, control: Control) -> Search:
    """Carry a search to its end, unless `control` stops it. The caps count what it spent before."""
    with claimed(store, [search_id], control), suppress(StoppedError):
        search = load(store, search_id)
        if not search.ended:
            search.entries(search.setup.held_out)  # Nothing is spent on a search that could not be confirmed.
            control.calls, spent, _ = search.spending
            control.budget.spent = spent or 0
            limiting.keep(store, [search_id], control.limits)
            Steps(search, keys, control).finish()
    return load(store, search_id)


def start(store: Store, search_id: str, keys: Keys, limits: Limits) -> jobs.Job:
    """`advance` in the background."""
    control = Control(limits)
    return jobs.start([search_id], partial(advance, store, search_id, keys, control), control)


class Steps(Maker):
    """What a search decides, from what its runs show."""

    def finish(self) -> None:
        self.control.step = in_english("Step 1 of 3: measuring the original")
        search, goal, swing = self.search, self.search.setup.max_swing, self.original.swing
        if not search.stages:
            graded = levers.graded_stages(search.original, [entry.case for entry in self.cases])
            least = LEAST_SHARE if goal is None else LEAST_SHARE_FOR_A_GOAL
            search.record("diagnosed", swing=swing, stages=levers.swinging(self.original, graded, least))
        winner = None
        if swing is None:
            why = joined([in_english("Too few trials got a score."), self.first_failure(self.original)])
        elif not swing and search.setup.levers != [Lever.WORDING]:
            formats = in_english("The format was varied too.") if search.setup.formats else ""
            why = joined([in_english("It does not swing on these cases."), formats])
        elif goal is not None and swing <= goal:
            why = in_english("Its swing is {swing}, which already meets the goal.", swing=figure(swing))
        elif chosen := search.chosen or self._choose(swing):
            if not (why := self._unconfirmed(chosen)):
                why, winner = chosen.sentence, self._saved(chosen.version(search.original)).id
        elif goal is None:
            why = in_english("No candidate swings clearly less without becoming less accurate.")
        else:
            why = in_english("No candidate swings by {goal} or less without becoming less accurate.", goal=f"{goal:g}")
        search.record("ended", why=why, winner=winner)

    def _choose(self, swing: float) -> Candidate | None:
        """The cheap levers get half of the repeats, and those that promise get the rest. Dear ones wait their turn."""
        search, setup = self.search, self.search.setup
        most = STEADIER * swing if setup.max_swing is None else setup.max_swing
        for batch in BATCHES:
            for candidate in batch(self):
                if candidate.name not in search.candidates:
                    self._offer(candidate)
            while (waiting := self._with_fate("waiting")) or self._with_fate("promising"):
                cheap = [candidate for candidate in waiting if candidate.cost_multiple < CHEAP]
                for candidate in cheap or ([] if self._with_fate("promising") else waiting[:1]):
                    few = len(setup.searched) < FEW_CASES
                    self._measure(candidate, max(2, setup.repeats // 2), math.inf if few else PROMISING * swing)
                for candidate in self._with_fate("promising"):
                    # Votes cannot be lucky, so there is no need to see more of them before the confirmation.
                    sure = candidate.levers == [Lever.VOTES] and not setup.max_swing and (candidate.swing or 0) <= most
                    if (sure or self._measure(candidate, setup.repeats, most)) and self._probe(candidate.name, swing):
                        self._keep(search.candidates[candidate.name], fate="chosen")
                        return search.chosen
        return None

    def _with_fate(self, fate: Fate) -> list[Candidate]:
        """Cheapest first. Costs within a tenth of each other are alike, and the steadier goes first."""
        found = (candidate for candidate in self.search.candidates.values() if candidate.fate == fate)
        return sorted(found, key=lambda candidate: (round(candidate.cost_multiple, 1), candidate.swing or 0))

    def _offer(self, candidate: Candidate) -> None:
        original = self.search.original
        try:
            version = versions.validated(candidate.version(original))
        except InputError as error:
            self._keep(candidate, fate="dropped", why=str(error))
            return
        priced = partial(estimate, entries=self.cases, model=self.search.setup.model, repeats=100, keys=self.keys)
        before, after = priced([original]), priced([version])
        calls = after.calls / before.calls
        cost = after.cost / before.cost if after.cost and before.cost else calls
        self._keep(candidate, call_multiple=calls, cost_multiple=cost)

    def _measure(self, candidate: Candidate, repeats: int, most: float) -> bool:
        self.control.step = in_english("Step 2 of 3: trying a candidate. {lever}", lever=candidate.words)
        original, setup, version = self.original, self.search.setup, candidate.version(self.search.original)
        lender = None if Lever.PINNING in candidate.levers else original.run
        if (found := self.repeated(candidate.name, version, 1, lender)).all_scores:
            found = self.repeated(candidate.name, version, repeats, lender)
        keep = partial(self._keep, candidate, swing=found.swing)
        swing, whole = found.swing or 0, repeats == setup.repeats
        if why := self._objection(candidate, original, found):
            keep(fate="dropped", why=joined([why, self.first_failure(found)]))
            return False
        cooled = candidate.levers == [Lever.TEMPERATURE]
        frozen = bool(cooled and whole and setup.formats and doubts.frozen(original, found))
        nearer = candidate.levers == [Lever.WORDING] and sum(guards.error_changes(original, found)) < 0
        if nearer or not (frozen or swing > most or (whole and self._may_be_chance(candidate, found))):
            keep(fate="promising")
            return True
        helped = swing <= PROMISING * (original.swing or 0) and not frozen
        hides = frozen or (cooled and self.repeats_itself(candidate.name, version, found))
        why = in_english("It still swings too much.") if helped else in_english("It swings about as much, or more.")
        keep(helped=helped, hides=hides, fate="dropped", why=in_english(HIDES) if hides else why)
        return False

    def _may_be_chance(self, candidate: Candidate, found: RunReport) -> bool:
        """Only one candidate is confirmed, so a lucky one must not take the place of votes, which always help.

        A few cases could hardly rule chance out, so with those it is left to the confirmation.
        """
        if VOTING.intersection(candidate.levers) or len(found.cases) < FEW_CASES:
            return False
        return stats.compare(self.original.scores, found.scores).steadier != "b"

    def _objection(self, candidate: Candidate, original: RunReport, found: RunReport) -> str | None:
        same = SAME_JUDGE.issuperset(candidate.levers)
        return guards.unusable(original, found) or (None if same else guards.less_right(original, found))

    def _probe(self, name: str, swing: float) -> bool:
        candidate, original = self.search.candidates[name], self.search.original
        if SAME_JUDGE.issuperset(candidate.levers):
            return True
        self.control.step = in_english("Step 2 of 3: probing a candidate. {lever}", lever=candidate.words)
        # Where the format is varied, the swing has shown all that the harmless probes would.
        probes = [probe for probe in PROBES if probe.should_lower or not self.search.setup.formats]
        best = self.original.best_scored[: self.search.setup.probed]
        cases = probe_entries(self.among(best), original, probes)
        before = self.once(f"probing the {ORIGINAL}", original, cases)
        after = self.once(f"probing {name}", candidate.version(original), cases, before.run)
        if why := guards.fails_probes(before, after, swing):
            self._keep(candidate, fate="dropped", why=why)
        return not why

    def _unconfirmed(self, chosen: Candidate) -> str:
        """Put the chosen candidate to the final test. Says why it failed, if it did."""
        self.control.step = in_english("Step 3 of 3: confirming on the held-out cases")
        found, goal = self.confirmed(chosen.version(self.search.original)), self.search.setup.max_swing
        a, b, steadier, swing = found.a.pooled, found.b.pooled, found.scores.steadier, found.scores.swing_b or 0
        nearer = chosen.levers == [Lever.WORDING] and steadier != "a" and guards.more_right(a, b)
        if why := self._objection(chosen, a, b):
            return joined([in_english("The best candidate failed on the held-out cases."), why])
        if steadier != "b" and not nearer:
            return in_english("The best candidate was not shown to be steadier on the held-out cases.")
        missed = tr_later("The best candidate is steadier, but swings by {swing} on the held-out cases.")
        return in_english(missed, swing=figure(swing)) if goal is not None and swing > goal else ""

    def _saved(self, version: Version) -> Version:
        store = self.search.store
        if versions.name_taken(store, version):
            version = versions.renamed(version, versions.free_name(store, version.name))
        return versions.save(store, version)

    def _keep(self, candidate: Candidate, **changes: object) -> None:
        self.search.record("candidate", **candidate.model_copy(update=changes).model_dump())
