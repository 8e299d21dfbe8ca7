"""A campaign as a replay of its events, and the rules that say what comes next."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from steadyscore.base.errors import InputError
from steadyscore.base.messages import joined, tr, tr_later, trn
from steadyscore.base.records import Event, Purpose
from steadyscore.base.words import counted, figure
from steadyscore.stats import comparison
from steadyscore.stats.agreement import Agreement, agreement
from steadyscore.stats.intervals import Z
from steadyscore.stats.swing import swing
from steadyscore.store import Store
from steadyscore.store.log import History, Log
from steadyscore.tuning.improve.results import CampaignPlan, Measurement

Outcome = Literal["better", "worse", "undecided"]
LOG = Log(Purpose.CAMPAIGN.value)
Step = Literal["measure", "revise", "open", "review", "write", "decide"]
FOR_PEOPLE = ("review", "write", "decide")


@dataclass(frozen=True)
class Holdout:
    """The original against the candidate, on cases that no revision has seen."""

    original: Measurement
    candidate: Measurement
    development: Sequence[Measurement]
    """The same two versions on the development set. A few held-out cases can be steady by luck."""
    repeats: int

    @property
    def measured(self) -> bool:
        return all(result.marks and not result.owed for result in (self.original, self.candidate))

    @property
    def gain(self) -> float:
        """How many more cases the candidate gets right, averaged over the repeats."""
        before, after = (sum(sum(mark.clean) for mark in result.marks) for result in (self.original, self.candidate))
        return (after - before) / self.repeats

    @property
    def margin(self) -> float:
        """The gain that the judge's swing alone would stay within, 19 times in 20."""
        marks = (mark for result in (self.original, self.candidate, *self.development) for mark in result.marks)
        flipping = swing({str(n): [float(clean) for clean in mark.clean] for n, mark in enumerate(marks)}) or 0
        return Z * flipping * math.sqrt(2 * len(self.candidate.marks) / self.repeats)

    @property
    def beyond_sampling(self) -> bool:
        """Whether there are cases enough to expect the gain on other texts too."""
        before, after = ([all(mark.clean) for mark in result.marks] for result in (self.original, self.candidate))
        return comparison.paired_rates(before, after).better == "b"

    @cached_property
    def finding(self) -> tuple[Outcome, str]:
        """Whether the candidate is better, with a sentence that says why. Ask only once the set is `measured`."""
        gain, margin = self.gain, self.margin
        facts = {
            "name": self.candidate.name,
            "change": figure(abs(gain)),
            "cases": counted(len(self.candidate.marks), "held-out case"),
            "errors": counted(self.candidate.critical, "critical error"),
            "noise": f"±{figure(margin)}" if margin else tr("none was seen"),
            "after": figure(self.candidate.swing),
            "before": figure(self.original.swing),
        }
        outcome, words = self._outcome(gain, margin)
        return outcome, tr(words, **facts)

    def _outcome(self, gain: float, margin: float) -> tuple[Outcome, str]:
        steadier = self.candidate.of_judge and comparison.compare(self.original.scores, self.candidate.scores).steadier
        if self.candidate.critical > (self.original.critical if self.original.of_judge else 0):
            return "worse", tr_later("{name} makes {errors} on the held-out set.")
        if gain < -margin:
            return "worse", tr_later("{name} loses {change} of {cases}.")
        if steadier == "a":
            return "worse", tr_later("{name} swings more on the held-out set: {after} against {before}.")
        if gain > margin:
            return "better", tr_later(
                "{name} gains {change} of {cases}, which is more than the judge's own swing ({noise})."
            )
        if steadier == "b" and gain >= 0:
            return "better", tr_later(
                "{name} agrees as often on the held-out set, and swings less: {after} against {before}."
            )
        if not gain:
            return "undecided", tr_later("Undecided: {name} does just as well as the original on the held-out set.")
        if gain > 0:
            return "undecided", tr_later(
                "Undecided: {name} gains {change} of {cases}, which is within the judge's own swing ({noise})."
            )
        return "undecided", tr_later(
            "Undecided: {name} loses {change} of {cases}, which is within the judge's own swing ({noise})."
        )


@dataclass(frozen=True)
class Ending:
    stopped: Literal["goal", "limit", "incomplete"]
    reason: str
    adopted: str | None = None
    """A version's id."""


class Campaign:
    def __init__(self, store: Store, events: History) -> None:
        self.id, self.created_at, self.plan = events[0].subject, events[0].created_at, CampaignPlan(**events[0].data)
        self.results: list[Measurement] = []
        """On the development set: the original, then each revision."""
        for event in (event for event in events if event.kind == "tried"):
            self.results.append(Measurement(store, self.plan, event, self.results))
        opened = [Measurement(store, self.plan, event, self.results) for event in events if event.kind == "opened"]
        self.original, self.measurements = self.results[0], [*self.results, *opened]
        pair = [result for each in opened for result in self.results if result.name == each.name]
        self.holdout = Holdout(opened[0], opened[1], pair, self.plan.held_out_repeats) if opened else None
        self.reviewed = bool(events.data("reviewed"))
        """Whether the judge's agreement was shown, and the campaign was told to go on."""
        *_, last = (event for event in events if event.kind in ("asked", "tried", "wasted"))
        self.asking = last.data["run"] if last.kind == "asked" else None
        """The reviser's run, until its reply is dealt with."""
        asked = store.trials(self.asking, outputs=False) if self.asking else []
        self.refusal = next((failure.message for trial in asked for failure in trial.failures), "")
        """Why the reviser has not answered, if it was asked."""
        self.wasted: list[str] = [data["reason"] for data in events.data("wasted")]
        """Why each revision that could not be measured was of no use. They count towards the limit."""
        self.revisions = len(self.results) - 1 + len(self.wasted)
        self.ending = next((Ending(**data) for data in events.data("ended")), None)
        whole = all(len(result.marks) == len(self.plan.development) for result in self.results)
        self.intact = whole and len(store.run_cases(self.plan.sealed_run)) == len(self.plan.sealed)
        _, cost, self.dearest = store.spending([event.data["run"] for event in events if "run" in event.data])
        self.spent = cost or 0

    @property
    def best(self) -> Measurement:
        """The best of the versions that were measured in full. The earliest wins a tie."""
        whole = (result for result in self.results if not result.incomplete)
        return min(whole, key=lambda result: result.rank, default=self.original)

    @property
    def candidate(self) -> Measurement | None:
        """The best of the versions that meet the goal."""
        meeting = (result for result in self.results if result.meets(self.plan.goal))
        return min(meeting, key=lambda result: result.rank, default=None)

    @property
    def checks(self) -> list[str]:
        """People's reasons, from the development set alone."""
        reasons = (reason for result in self.results for mark in result.marks for reason in mark.reasons)
        return list(dict.fromkeys(reasons))

    @property
    def agreement(self) -> Agreement | None:
        """How well the judge agrees with people on the first outputs."""
        sure = (mark for mark in self.original.marks if not mark.unsure)
        pairs = [(mark.human, mark.judged) for mark in sure if mark.human is not None]
        return agreement(pairs) if pairs else None

    @cached_property
    def next(self) -> Step | Ending:
        if self.ending:
            return self.ending
        if not self.intact:
            deleted = tr("Some of its cases were deleted, so its versions can no longer be compared.")
            return Ending("incomplete", deleted)
        if any(result.owed for result in self.measurements):
            return "measure"
        if self.holdout:
            outcome, words = self.holdout.finding
            return "decide" if outcome == "better" else Ending("goal", words)
        if not self.reviewed:
            return "review"
        if self.candidate is self.original:
            return Ending("goal", tr("The original already meets the goal."))
        if self.candidate:
            return "open"
        if self.revisions < self.plan.revisions:
            return "revise" if self.plan.reviser else "write"
        missed = trn(
            "No version met the goal in {count} revision.",
            "No version met the goal in {count} revisions.",
            self.revisions,
        )
        best = tr("The best is {name}: {result}.", name=self.best.name, result=self.best)
        return Ending("limit", joined([missed if self.results[1:] else tr("No revision could be measured."), best]))


def started(store: Store) -> list[Event]:
    """The first event of each campaign, newest first. Its data is the plan."""
    return list(LOG.of_kind(store, "started").values())


def still_open(store: Store) -> list[Campaign]:
    """The campaigns that wait for a person or a resume, newest first."""
    ended = LOG.of_kind(store, "ended")
    found = (find(store, event.subject) for event in started(store) if event.subject not in ended)
    return [campaign for campaign in found if not isinstance(campaign.next, Ending)]


def find(store: Store, campaign_id: str) -> Campaign:
    with store.lease.hold():
        events = LOG.history(store, campaign_id)
        if not events:
            known = ", ".join(event.subject for event in started(store)[:5])
            missing = tr("There is no campaign '{name}'.", name=campaign_id)
            raise InputError(f"{missing} {tr('The latest are {names}.', names=known)}" if known else missing)
        return Campaign(store, events)
