"""A search as its events tell it, and what it found, in words and as JSON."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import Text, joined, retell, tr, tr_later, tr_name
from steadyscore.base.records import Entry, Event, Json, Run, Version
from steadyscore.base.words import counted, figure, money
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.documents import comparison_document
from steadyscore.reports.run import report
from steadyscore.store import Store
from steadyscore.store.log import Log
from steadyscore.store.store import Spending
from steadyscore.tuning.steady import guards

LOG = Log("steady")
ORIGINAL, CONFIRMING = "original", ("confirming the original", "confirming the candidate")
"""Roles of runs. A candidate's own runs have its name."""

MAY_STOP = tr_later("The cap may stop the search before it ends. It can then go on with a higher one.")
FEW_CASES = 4
"""Fewer than this, on one side, are too few to go by."""
MOST_CASES = 12
"""On each side. More would cost more than they tell."""
HEADER = (tr_later("Candidate"), tr_later("Swing"), tr_later("Cost"), tr_later("What became of it"))

Fate = Literal["waiting", "promising", "dropped", "chosen"]
Places = list[tuple[str, str]]
"""Cases, each by its name and id."""


class Setup(BaseModel, frozen=True):
    version: str
    model: str
    searched: Places
    held_out: Places
    repeats: int
    confirming_repeats: int
    probed: int
    """How many cases."""
    formats: bool = False
    """Whether each repeat has a format of its own, so that every swing is a total. Not in a search of format 1."""
    levers: list[Lever]
    stronger: str | None = None
    max_swing: float | None = None
    run: str | None = None
    """The run that it was started from."""
    warnings: list[Text] = []


class Candidate(BaseModel, frozen=True):
    name: str
    words: Text
    levers: list[Lever]
    changes: Json
    """To the original's content."""
    cost_multiple: float = 1
    call_multiple: float = 1
    swing: float | None = None
    """On the searched cases, where it was picked for being low. Only the confirmation's figures are claims."""
    helped: bool = False
    """Whether it was dropped only for not being enough."""
    hides: bool = False
    """Whether it repeats itself, and yet moves when the format changes."""
    fate: Fate = "waiting"
    why: Text = ""

    @property
    def sentence(self) -> str:
        return joined([self.words, "."], "")

    def version(self, original: Version) -> Version:
        own = {"name": f"{original.name[:50]}+{self.name}", "parent": original.id, "description": self.sentence}
        return Version.of(merged(original.content(), self.changes | own))


@dataclass
class Search:
    store: Store
    id: str
    setup: Setup
    original: Version
    created_at: datetime
    runs: dict[str, str] = field(default_factory=dict)
    """Ids by role."""
    swing: float | None = None
    """The original's, on the searched cases."""
    stages: list[str] = field(default_factory=list)
    """Those that swing, worst first."""
    candidates: dict[str, Candidate] = field(default_factory=dict)
    ended: str | None = None
    """Why, as a sentence."""
    winner: Version | None = None

    def apply(self, event: Event) -> None:
        match event.kind:
            case "run":
                self.runs[event.data["role"]] = event.data["id"]
            case "diagnosed":
                self.swing, self.stages = event.data["swing"], event.data["stages"]
            case "candidate":
                self.candidates[event.data["name"]] = Candidate.model_validate(event.data)
            case "ended":
                self.ended, self.winner = event.data["why"], self.store.version(event.data.get("winner"))

    def record(self, kind: str, /, **data: object) -> None:
        self.apply(LOG.write(self.store, self.id, kind, **data))

    def entries(self, places: Places) -> list[Entry]:
        cases = self.store.cases([case_id for _, case_id in places])
        if any(case_id not in cases for _, case_id in places):
            raise InputError(tr("Some of this search's cases were deleted. Start another."))
        return [Entry(name, cases[case_id]) for name, case_id in places]

    def made(self, *roles: str) -> list[Run]:
        """Those of the runs in these roles that were made, and not deleted since."""
        return list(filter(None, (self.store.find_run(self.runs.get(role)) for role in roles)))

    @property
    def spending(self) -> Spending:
        return self.store.spending(list(self.runs.values()))

    @property
    def chosen(self) -> Candidate | None:
        return next((candidate for candidate in self.candidates.values() if candidate.fate == "chosen"), None)

    @cached_property
    def confirmation(self) -> RunComparison | None:
        """The final test's comparison. None if there was none, or if one of its runs was deleted."""
        runs = self.made(*CONFIRMING)
        return compare_stored(self.store, runs[0], runs[1]) if self.ended and len(runs) == 2 else None

    @cached_property
    def doubt(self) -> str | None:
        """Whether the original is worth steadying, going by all the cases that the search had it grade."""
        reports = [report(self.store, run) for run in self.made(ORIGINAL, CONFIRMING[0])]
        cases = [case for each in reports for case in each.cases]
        return guards.pointless(self.original.name, replace(reports[0], cases=cases)) if reports else None

    @property
    def warnings(self) -> list[str]:
        standing = (retell(text) for text in self.setup.warnings if not (self.ended and text == MAY_STOP))
        return list(filter(None, [self.doubt, *standing]))

    @property
    def headline(self) -> str:
        found, name = self.confirmation, self.original.name
        frozen = (retell(each.words) for each in self.candidates.values() if each.hides)
        hiding = [tr("{lever} only hides the swing.", lever=words) for words in frozen]
        if not self.ended:
            return tr("The search is not finished. Its calls are kept, and it can go on.")
        if not self.winner or not self.chosen:
            return " ".join([tr("No steadier version of {version}.", version=name), retell(self.ended), *hiding])
        gain = tr_later("{levers} steadies {version}, at {cost:.1f}x the cost.")
        if found and found.scores.steadier != "b":
            gain = tr_later("{levers} brings {version} nearer to the labels, at {cost:.1f}x the cost.")
        words = tr(gain, levers=retell(self.chosen.words), version=name, cost=self.chosen.cost_multiple)
        if not found:
            return words
        figures = {"after": figure(found.scores.swing_b), "before": figure(found.scores.swing_a)}
        cases = counted(found.scores.cases, "held-out case")
        swings = tr("On {cases} it swings by {after}, against {before}.", cases=cases, **figures)
        varied = tr("That is the total swing, with {sources} varied.", sources=tr_name("format"))
        return joined([words, swings, varied if found.varied else None, *hiding])

    @property
    def advice(self) -> str:
        """Where the next call is best spent."""
        if not self.ended or self.swing is None:
            return ""
        if self.doubt:
            return tr("Next, check it on labelled cases, both good and bad, and improve its prompt or its model.")
        if self.winner:
            return tr("Next, run the new version on all of your cases.")
        if self.chosen and len(self.setup.held_out) >= MOST_CASES:
            return tr("Next, make the chosen change on Versions, and run it beside the original on more cases.")
        if self.chosen or (self.swing and len(self.setup.held_out) < FEW_CASES):
            return tr("Next, add more cases and search again.")
        return tr("Next, make a run that varies the wording and the order, to find where the swing comes from.")

    @property
    def spent(self) -> str:
        calls, cost, _ = self.spending
        return tr("{calls}, cost {amount}.", calls=counted(calls, "call"), amount=money(cost))

    @property
    def rows(self) -> list[tuple[str, str, str, str]]:
        """A row for the original and each candidate, with the swings from the search and not the confirmation."""
        tried = sorted(self.candidates.values(), key=lambda candidate: candidate.cost_multiple)
        rows = [(self.original.name, self.swing, 1.0, tr("The original."))]
        rows += [(retell(each.words), each.swing, each.cost_multiple, self._fate(each)) for each in tried]
        return [(name, figure(swing), tr("{cost:.1f}x", cost=cost), fate) for name, swing, cost, fate in rows]

    def _fate(self, candidate: Candidate) -> str:
        if candidate.fate == "chosen" and self.ended:
            return tr("Confirmed.") if self.winner else tr("Chosen, but not confirmed.")
        if candidate.fate == "dropped":
            return tr("Dropped. {why}", why=retell(candidate.why))
        if self.chosen in (None, candidate):
            return tr("Not finished.")
        return tr("Promising, but not tested further: the chosen candidate costs no more.")

    def document(self) -> Json:
        return {
            "id": self.id,
            "version": self.original.name,
            "winner": self.winner.name if self.winner else None,
            "finished": bool(self.ended),
            "headline": self.headline,
            "advice": self.advice,
            "model": self.setup.model,
            "calls": self.spending.calls,
            "cost": self.spending.cost,
            "swing": self.swing,
            "criteria": self.stages,
            "held_out": [name for name, _ in self.setup.held_out],
            "candidates": [each.model_dump(mode="json", exclude={"helped"}) for each in self.candidates.values()],
            "confirmation": comparison_document(self.confirmation) if self.confirmation else None,
            "warnings": self.warnings,
        }


def merged(base: Json, changes: Json) -> Json:
    both = {key: merged(base[key], value) for key, value in changes.items() if isinstance(base.get(key), dict)}
    return base | changes | both


def load(store: Store, search_id: str) -> Search:
    if not (events := LOG.history(store, search_id)):
        raise InputError(tr("There is no search '{id}'.", id=search_id))
    setup = Setup.model_validate(events[0].data)
    original = store.version(setup.version)
    assert original
    search = Search(store, search_id, setup, original, events[0].created_at)
    for event in events[1:]:
        search.apply(event)
    return search


def started_from(store: Store, run: Run) -> list[str]:
    """The searches that were started from this run or made it, newest first."""
    return [history[0].subject for history in LOG.holding(store, run.id, "run", "id")]
