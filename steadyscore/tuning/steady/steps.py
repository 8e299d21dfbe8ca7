"""Carries a search as far as it can go. Every run and decision is stored, so a second call goes on from there."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import in_english, joined
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Run, Version
from steadyscore.base.words import figure
from steadyscore.engine import jobs
from steadyscore.engine.control import Control, Limits, StoppedError
from steadyscore.judges.kinds import judge_of
from steadyscore.models.connecting import Keys
from steadyscore.reports.run import RunReport, report
from steadyscore.runs import limiting, probing, running, versions
from steadyscore.runs.answering import run_model
from steadyscore.runs.claims import claimed
from steadyscore.runs.estimate import estimate
from steadyscore.stats import comparison as stats
from steadyscore.store import Store
from steadyscore.tuning import deciding
from steadyscore.tuning.steady import guards, levers
from steadyscore.tuning.steady.search import CONFIRMING, ORIGINAL, Candidate, Fate, Search, entries, load, spending

PROMISING = 0.9
"""The share of the original's swing above which a candidate is dropped half-way."""
STEADIER = 0.75
LEAST_SHARE, LEAST_SHARE_FOR_A_GOAL = 0.05, 0.01
SAME_JUDGE = {Lever.VOTES, Lever.PINNING}
"""These ask the same model the same questions, so a difference in how right they are would be chance."""


def advance(store: Store, search_id: str, keys: Keys, control: Control) -> Search:
    """It has ended unless `control` stopped it. The caps count what the search spent before."""
    with claimed(store, [search_id], control), suppress(StoppedError):
        search = load(store, search_id)
        if not search.ended:
            entries(store, search.setup.held_out)  # Nothing is spent on a search that could not be confirmed.
            control.calls, spent = spending(store, search)
            control.budget.spent = spent or 0
            limiting.keep(store, [search_id], control.limits)
            _Work(store, search, keys, control).finish()
    return load(store, search_id)


def start(store: Store, search_id: str, keys: Keys, limits: Limits) -> jobs.Job:
    """`advance` in the background."""
    control = Control(limits)
    return jobs.start([search_id], partial(advance, store, search_id, keys, control), control)


@dataclass
class _Work:
    store: Store
    search: Search
    keys: Keys
    control: Control

    def finish(self) -> None:
        goal, swing = self.search.setup.max_swing, self._original.swing
        if not self.search.stages:
            stages = levers.graded_stages(self.search.original, [it.case for it in self._cases])
            stages = levers.swinging(self._original, stages, LEAST_SHARE if goal is None else LEAST_SHARE_FOR_A_GOAL)
            self.search.record(self.store, "diagnosed", {"swing": swing, "stages": stages})
        if swing is None:
            why = in_english("Too few trials got a score.")
            self._end(joined([why, self._first_failure(self._original)]))
        elif not swing:
            self._end(in_english("It does not swing on these cases."))
        elif swing <= (goal or 0):
            self._end(in_english("It swings by {swing} already.", swing=figure(swing)))
        elif chosen := self.search.chosen or self._choose(swing):
            self._confirm(chosen)
        elif goal is None:
            self._end(in_english("No candidate swings clearly less and stays as right."))
        else:
            self._end(in_english("No candidate swings by {goal} or less and stays as right.", goal=f"{goal:g}"))

    def _choose(self, swing: float) -> Candidate | None:
        """Every lever gets half of the repeats, and then the cheapest that promise get the rest in turn."""
        search, setup = self.search, self.search.setup
        for batch in (self._singles, self._stronger_doses):
            for candidate in batch():
                if candidate.name not in search.candidates:
                    self._offer(candidate)
            for candidate in self._with_fate("waiting"):
                self._measure(candidate, max(2, setup.repeats // 2), PROMISING * swing)
            for candidate in self._with_fate("promising"):
                most = STEADIER * swing if setup.max_swing is None else setup.max_swing
                if self._measure(candidate, setup.repeats, most) and self._probe(candidate.name, swing):
                    return self._decide(candidate.name, "chosen")
        return None

    def _with_fate(self, fate: Fate) -> list[Candidate]:
        """Cheapest first. Costs within a tenth of each other are alike, and the steadier goes first."""
        found = (it for it in self.search.candidates.values() if it.fate == fate)
        return sorted(found, key=lambda it: (round(it.cost_multiple, 1), it.swing or 0))

    def _singles(self) -> Iterator[Candidate]:
        search, setup, original = self.search, self.search.setup, self.search.original
        stronger = levers.stronger_model(run_model(original, setup.model), setup.stronger)
        yield from (it for it in levers.by_settings(search.stages, stronger) if it.levers[0] in setup.levers)
        if Lever.VOTES in setup.levers:
            yield self._voting(3)
        worst = search.stages[0]
        if Lever.ANCHORS in setup.levers and (anchored := levers.anchored(self.store, self._original, original, worst)):
            yield anchored
        if Lever.REVISION in setup.levers and Lever.REVISION not in search.candidates:
            asked = [Entry("revision", levers.brief(self.store, self._original, original, worst))]
            run = self._made("reviser", versions.builtin()["reviser"], asked, 1).run
            with suppress(InputError):
                yield levers.revised(original, worst, self.store.trials(run.id)[0].output.get("instructions") or "")

    def _stronger_doses(self) -> Iterator[Candidate]:
        """For when no lever is enough: more votes, and the levers that helped, together."""
        search, setup = self.search, self.search.setup
        helped = [it for it in search.candidates.values() if it.helped and Lever.VOTES not in it.levers]
        if Lever.VOTES in setup.levers:
            wanted = 1.2 * ((search.swing or 0) / setup.max_swing) ** 2 if setup.max_swing else 5
            yield self._voting(max(5, math.ceil(wanted) | 1))
            helped.append(self._voting(3))
        if len(helped) > 1:
            yield levers.combined(helped)

    def _voting(self, times: int) -> Candidate:
        original, stages = self.search.original, self.search.stages
        return levers.voting(original, stages, min(times * original.votes_for(stages[0]), levers.MOST_VOTES))

    def _offer(self, candidate: Candidate) -> None:
        model, original = self.search.setup.model, self.search.original
        try:
            version = versions.validated(candidate.version(original))
        except InputError as error:
            self._keep(candidate, fate="dropped", why=str(error))
            return
        before, after = (
            estimate([it], self._cases, model=model, repeats=100, keys=self.keys) for it in (original, version)
        )
        calls = after.calls / before.calls
        self._keep(
            candidate,
            call_multiple=calls,
            cost_multiple=after.cost / before.cost if after.cost and before.cost else calls,
        )

    def _measure(self, candidate: Candidate, repeats: int, most: float) -> bool:
        original, setup = self._original, self.search.setup
        lender = None if Lever.PINNING in candidate.levers else original.run
        made = partial(self._made, candidate.name, candidate.version(self.search.original), self._cases, setup.repeats)
        found = made(upto=1, lender=lender)
        found = made(upto=repeats, lender=lender) if found.all_scores else found
        if why := self._objection(candidate, original, found):
            self._keep(candidate, swing=found.swing, fate="dropped", why=joined([why, self._first_failure(found)]))
            return False
        helped = (found.swing or 0) <= PROMISING * (original.swing or 0)
        if (found.swing or 0) > most or (repeats == setup.repeats and self._may_be_chance(candidate, found)):
            why = in_english("It still swings too much.") if helped else in_english("It swings about as much, or more.")
            self._keep(candidate, swing=found.swing, helped=helped, fate="dropped", why=why)
            return False
        self._keep(candidate, swing=found.swing, fate="promising")
        return True

    def _may_be_chance(self, candidate: Candidate, found: RunReport) -> bool:
        """Only one candidate is confirmed, so a lucky one must not take the place of votes, which always help."""
        return (
            Lever.VOTES not in candidate.levers and stats.compare(self._original.scores, found.scores).steadier != "b"
        )

    def _objection(self, candidate: Candidate, original: RunReport, found: RunReport) -> str | None:
        same = SAME_JUDGE.issuperset(candidate.levers)
        return guards.unusable(original, found) or (None if same else guards.less_right(original, found))

    def _probe(self, name: str, swing: float) -> bool:
        candidate, original = self.search.candidates[name], self.search.original
        if SAME_JUDGE.issuperset(candidate.levers):
            return True
        best = self._original.best_scored[: self.search.setup.probed]
        cases = probing.probe_entries(entries(self.store, [(it.name, it.case_id) for it in best]), judge_of(original))
        before = self._made(f"probing the {ORIGINAL}", original, cases, 1)
        after = self._made(f"probing {name}", candidate.version(original), cases, 1, lender=before.run)
        if why := guards.fails_probes(before, after, swing):
            self._keep(candidate, fate="dropped", why=why)
        return not why

    def _confirm(self, chosen: Candidate) -> None:
        store, setup, original = self.store, self.search.setup, self.search.original
        cases, version = entries(store, setup.held_out), chosen.version(original)
        pair = zip(CONFIRMING, (original, version), strict=True)
        runs = [self._run(role, it, cases, setup.confirming_repeats, Purpose.RUN) for role, it in pair]
        if (found := deciding.until_decided(store, runs, self.keys, self.control)) is None:
            raise StoppedError
        swing = found.scores.swing_b or 0
        if why := self._objection(chosen, found.a, found.b):
            self._end(joined([in_english("The best candidate failed on the held-out cases."), why]))
        elif found.scores.steadier != "b":
            self._end(in_english("The best candidate was not shown to be steadier on the held-out cases."))
        elif setup.max_swing is not None and swing > setup.max_swing:
            self._end(
                in_english(
                    "The best candidate is steadier, but swings by {swing} on the held-out cases.", swing=figure(swing)
                )
            )
        else:
            if versions.name_taken(store, version):
                version = versions.renamed(version, versions.free_name(store, version.name))
            self._end(chosen.sentence, versions.save(store, version).id)

    @cached_property
    def _cases(self) -> list[Entry]:
        return entries(self.store, self.search.setup.searched)

    @cached_property
    def _original(self) -> RunReport:
        return self._made(ORIGINAL, self.search.original, self._cases, self.search.setup.repeats)

    def _run(self, role: str, version: Version, cases: Sequence[Entry], repeats: int, purpose: Purpose) -> Run:
        """The search's run in this role, which is made anew if someone deleted it."""
        if not self.store.find_run(self.search.runs.get(role)):
            brief, model = versions.adjusted(version, skip_feedback=True), self.search.setup.model
            self.store.append(version)
            run = running.create(
                self.store, brief, cases, model=model, keys=self.keys, repeats=repeats, purpose=purpose
            )
            self.search.record(self.store, "run", {"role": role, "id": run.id})
        return self.store.run(self.search.runs[role])

    def _made(
        self,
        role: str,
        version: Version,
        cases: Sequence[Entry],
        repeats: int,
        upto: int | None = None,
        lender: Run | None = None,
    ) -> RunReport:
        run = deciding.cut(self._run(role, version, cases, repeats, Purpose.STEADY), upto or repeats)
        running.execute(self.store, [run], self.keys, self.control, retry_unreadable=False, lender=lender)
        if self.control.stop_reason:
            raise StoppedError
        return report(self.store, run)

    def _first_failure(self, found: RunReport) -> str:
        trial = next((self.store.trial(dot.id) for dot in found.dots if not dot.complete), None)
        return trial.failures[0].message if trial and trial.failures else ""

    def _keep(self, candidate: Candidate, **changes: object) -> None:
        self.search.record(self.store, "candidate", candidate.model_copy(update=changes).model_dump())

    def _decide(self, name: str, fate: Fate) -> Candidate:
        self._keep(self.search.candidates[name], fate=fate)
        return self.search.candidates[name]

    def _end(self, why: str, winner: str | None = None) -> None:
        self.search.record(self.store, "ended", {"why": why, "winner": winner})
