"""A campaign as a replay of its events, and the rules that say what comes next."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from steadyscore.base.errors import InputError
from steadyscore.base.messages import joined, tr, trn
from steadyscore.base.records import Event
from steadyscore.stats.agreement import Agreement, agreement
from steadyscore.store import Store
from steadyscore.store.log import History, Log
from steadyscore.tuning.improve import results
from steadyscore.tuning.improve.holdout import FEWEST_REPEATS, Holdout
from steadyscore.tuning.improve.plan import TOPIC, CampaignPlan
from steadyscore.tuning.improve.results import Measurement

LOG = Log(TOPIC)
Step = Literal["measure", "revise", "open", "review", "write", "decide"]
FOR_PEOPLE = ("review", "write", "decide")


@dataclass(frozen=True)
class Ending:
    stopped: Literal["goal", "limit", "incomplete"]
    reason: str
    adopted: str | None = None
    """A version's id."""


@dataclass(frozen=True, kw_only=True)
class Campaign:
    id: str
    created_at: datetime
    plan: CampaignPlan
    results: list[Measurement]
    """On the development set: the original, then each revision."""
    holdout: Holdout | None
    reviewed: bool
    """Whether the judge's agreement was shown, and the campaign was told to go on."""
    asking: str | None
    """The reviser's run, until its reply is dealt with."""
    wasted: list[str]
    """Why each revision that could not be measured was of no use. They count towards the limit."""
    ending: Ending | None
    intact: bool
    spent: float
    dearest: float
    refusal: str = ""
    """Why the reviser has not answered, if it was asked."""

    @property
    def original(self) -> Measurement:
        return self.results[0]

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
    def measurements(self) -> list[Measurement]:
        return [*self.results, *((self.holdout.original, self.holdout.candidate) if self.holdout else ())]

    @property
    def revisions(self) -> int:
        return len(self.results) - 1 + len(self.wasted)

    @property
    def checks(self) -> list[str]:
        """People's reasons, from the development set alone."""
        reasons = (reason for result in self.results for mark in result.marks for reason in mark.reasons)
        return list(dict.fromkeys(reasons))

    @property
    def agreement(self) -> Agreement | None:
        """How well the judge agrees with people on the first outputs."""
        pairs = [
            (mark.human, mark.judged) for mark in self.original.marks if mark.human is not None and not mark.unsure
        ]
        return agreement(pairs) if pairs else None

    def parent(self, result: Measurement) -> Measurement | None:
        return next((other for other in self.results if other.version.id == result.version.parent), None)

    def returned(self, result: Measurement) -> list[str]:
        """The faults that an ancestor had, the parent had fixed, and this version has again."""
        line = [result]
        while parent := self.parent(line[-1]):
            line.append(parent)
        earlier = {fault for ancestor in line[2:] for fault in ancestor.faults}
        return [fault for fault in result.faults if fault in earlier and fault not in line[1].faults]

    @cached_property
    def next(self) -> Step | Ending:
        return self.ending or self._due()

    def _due(self) -> Step | Ending:
        if not self.intact:
            return Ending(
                "incomplete", tr("Some of its cases were deleted, so its versions can no longer be compared.")
            )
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
        if self.revisions >= self.plan.revisions:
            missed = trn(
                "No version met the goal in {count} revision.",
                "No version met the goal in {count} revisions.",
                self.revisions,
            )
            if len(self.results) == 1:
                missed = tr("No revision could be measured.")
            best = tr("The best is {name}: {result}.", name=self.best.name, result=self.best)
            return Ending("limit", joined([missed, best]))
        return "revise" if self.plan.reviser else "write"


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
        return _replayed(store, events)


def _replayed(store: Store, events: History) -> Campaign:
    plan = CampaignPlan(**events[0].data)
    tried = [
        results.read(store, plan, f"v{n}", data["version"], data["run"]) for n, data in enumerate(events.data("tried"))
    ]
    holdout = None
    if opened := events.data("opened"):
        pair = [next(result for result in tried if result.version.id == data["version"]) for data in opened]
        before, after = (
            results.read(store, plan, result.name, data["version"], data["run"])
            for result, data in zip(pair, opened, strict=True)
        )
        holdout = Holdout(before, after, pair, max(plan.repeats, FEWEST_REPEATS))
    steps = [each for each in events if each.kind in ("asked", "tried", "wasted")]
    asking = steps[-1].data["run"] if steps[-1].kind == "asked" else None
    asked = store.trials(asking, outputs=False) if asking else []
    spending = store.spending([each.data["run"] for each in events if "run" in each.data])
    return Campaign(
        id=events[0].subject,
        created_at=events[0].created_at,
        plan=plan,
        results=tried,
        holdout=holdout,
        reviewed=bool(events.data("reviewed")),
        asking=asking,
        wasted=[data["reason"] for data in events.data("wasted")],
        ending=next((Ending(**data) for data in events.data("ended")), None),
        intact=all(len(result.marks) == len(plan.development) for result in tried)
        and len(store.run_cases(plan.sealed_run)) == len(plan.sealed),
        spent=spending.cost or 0,
        dearest=spending.dearest,
        refusal=next((failure.message for trial in asked for failure in trial.failures), ""),
    )
