"""The runs that a search makes. Each is stored under its role, so asking for it again pays only for what it lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english
from steadyscore.base.records import Entry, Json, Purpose, Run, Version
from steadyscore.base.sources import Source
from steadyscore.engine.control import Control, StoppedError
from steadyscore.models.connecting import Keys
from steadyscore.reports.case import CaseReport
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.run import RunReport, report
from steadyscore.runs import running, varying, versions
from steadyscore.runs.answering import answering
from steadyscore.tuning import deciding
from steadyscore.tuning.steady.search import CONFIRMING, ORIGINAL, Search

REPEATED_CASES = 6


@dataclass
class Maker:
    """Makes a search's runs as they are needed. Raises StoppedError once `control` has stopped the work."""

    search: Search
    keys: Keys
    control: Control

    @cached_property
    def cases(self) -> list[Entry]:
        return self.search.entries(self.search.setup.searched)

    def among(self, cases: Sequence[CaseReport]) -> list[Entry]:
        searched = {entry.name: entry for entry in self.cases}
        return [searched[case.name] for case in cases]

    @cached_property
    def original(self) -> RunReport:
        return self.repeated(ORIGINAL, self.search.original, self.search.setup.repeats)

    def repeated(self, role: str, version: Version, upto: int, lender: Run | None = None) -> RunReport:
        """Make the first repeats of a run on the searched cases, and report on it with the total as its swing."""
        run = self._run(role, version, self.cases, self._turns(self.search.setup.repeats))
        return self.executed(deciding.cut(run, upto), lender).pooled

    def once(self, role: str, version: Version, cases: Sequence[Entry], lender: Run | None = None) -> RunReport:
        return self.executed(self._run(role, version, cases, self._turns(1)), lender)

    def executed(self, run: Run, lender: Run | None) -> RunReport:
        running.execute(self.search.store, [run], self.keys, self.control, retry_unreadable=False, lender=lender)
        if self.control.stop_reason:
            raise StoppedError
        return report(self.search.store, run)

    def confirmed(self, version: Version) -> RunComparison:
        """The original against this version, with fresh calls on the held-out cases."""
        setup, pair = self.search.setup, zip(CONFIRMING, (self.search.original, version), strict=True)
        cases, turns = self.search.entries(setup.held_out), self._turns(setup.confirming_repeats)
        runs = [self._run(role, each, cases, turns) for role, each in pair]
        if (found := deciding.until_decided(self.search.store, runs, self.keys, self.control)) is None:
            raise StoppedError
        return found

    @cached_property
    def frozen(self) -> bool:
        """Whether the original repeats itself, so that identical votes would do nothing."""
        return self.repeats_itself(ORIGINAL, self.search.original, self.original)

    def repeats_itself(self, name: str, version: Version, found: RunReport) -> bool:
        """Whether the cases that move most with the format get their first scores again."""
        cases = [case for case in found.worst_first[:REPEATED_CASES] if case.swing]
        if not cases or not self.search.setup.formats:
            return False
        again = self.once(f"repeating {name}", version, self.among(cases))
        return all(own.scores == [case.trials[0].score] for own, case in zip(again.cases, cases, strict=True))

    @cached_property
    def reworded(self) -> varying.Variants | None:
        """A run of the original in its rewordings, which are written. Its trials are made only if they are needed."""
        store, original, model = self.search.store, self.search.original, self.search.setup.model
        self.control.step = in_english("Step 2 of 3: rewording the questions")
        try:
            names = varying.plan(store, original, [self.cases[0].case], [Source.WORDING], model).names
        except InputError:
            return None
        run = self._run("rewording", original, self.cases, varying.Turns(names, answering(original, model)[0]))
        varying.Variants(store, run, original).write(self.keys, self.control)
        if self.control.stop_reason:
            raise StoppedError
        return varying.Variants(store, run, original)

    def first_failure(self, found: RunReport) -> str:
        trial = next((self.search.store.trial(dot.id) for dot in found.dots if not dot.complete), None)
        return trial.failures[0].message if trial and trial.failures else ""

    def _turns(self, repeats: int) -> varying.Turns:
        return varying.formats(repeats) if self.search.setup.formats else varying.Turns([""] * repeats)

    def _run(self, role: str, version: Version, cases: Sequence[Entry], turns: varying.Turns) -> Run:
        """The search's run in this role, which is made anew if someone deleted it."""
        search, brief = self.search, versions.adjusted(version, skip_feedback=True)
        if not search.made(role):
            search.store.append(version)
            note = in_english("Part of search {id}. {step}", id=search.id, step=self.control.step)
            how: Json = {"repeats": len(turns.names), "turns": turns, "purpose": Purpose.STEADY, "note": note}
            run = running.create(search.store, brief, cases, model=search.setup.model, keys=self.keys, **how)
            search.record("run", role=role, id=run.id)
        return search.made(role)[0]
