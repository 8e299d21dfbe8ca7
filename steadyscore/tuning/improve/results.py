"""A campaign's plan, and how a version did under it. A generator's trials and a judge's are both read as marks."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import Literal

from pydantic import BaseModel, Field

from steadyscore.base.errors import FATAL, TRANSIENT
from steadyscore.base.limits import MAX_TEXT_CHARS
from steadyscore.base.messages import joined, retell, tr, tr_later, tr_name
from steadyscore.base.records import Entry, Event, Run, Trial
from steadyscore.base.words import counted, excerpt, figure, title
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.reports.people import Opinion, is_unsure, majority, opinions
from steadyscore.reviews import labelling
from steadyscore.runs import plans
from steadyscore.stats.intervals import Rate
from steadyscore.stats.swing import swing
from steadyscore.store import Store

MAX_REVISIONS = 10
MAX_REPEATS = 10


class Terms(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """What a person chooses."""

    model: str
    goal: int = Field(100, ge=1, le=100)
    """The percentage of development cases that must pass."""
    revisions: int = Field(3, ge=1, le=MAX_REVISIONS)
    repeats: int = Field(2, ge=1, le=MAX_REPEATS)
    """How often each output is judged."""
    max_cost: float | None = Field(None, gt=0)
    held_out: int = Field(40, ge=1, le=99)
    """The percentage of articles that is held out."""


class CampaignPlan(Terms, frozen=True):
    kind: Literal["generator", "judge"]
    source: str
    """The id of the version to improve. A judge whose summariser is improved is measured through a generator."""
    stage: str
    """The one prompt that may change."""
    reviser: str | None
    """A version's id; None when a person writes the revisions."""
    development: list[str]
    sealed: list[str]
    """The names of the held-out cases."""
    sealed_run: str = ""
    """A run that is never made. It holds the held-out cases where deleting an article finds them."""
    seal: str
    """A digest of the held-out cases, by which a later campaign knows that they were opened."""
    opened_before: int
    verdicts: dict[str, bool] = {}
    """For a judge: the frozen labels, by case name."""
    raters: list[str] = []

    @property
    def held_out_repeats(self) -> int:
        """With fewer than two, the judge's swing would be unknown."""
        return max(self.repeats, 2)


class CaseResult:
    """One case under one version. A judge is measured against the verdict that is `wanted` of it."""

    def __init__(
        self, entry: Entry, trials: list[Trial], repeats: int, said: Opinion, judge: Judge | None, wanted: bool
    ) -> None:
        self.name, self.case, self.trials = entry.name, entry.case, trials
        done = [trial for trial in trials if trial.status == "complete"]
        self.complete = len(done) == repeats
        self.right = [trial.passed == wanted for trial in done]
        """For each complete repeat: the output passed, or the judge agreed with people."""
        self.clean = [trial.passed == wanted and not trial.output.get("faults") for trial in done]
        """The same, and no standing check failed."""
        agreeing = (label for label in said.labels if label.value == ("pass" if judge and wanted else "fail"))
        self.reasons = Opinion(list(agreeing)).reasons
        """What people said of this output."""
        self.human = wanted if judge else said.passed
        self.faults: list[str]
        """The standing checks that fail here."""
        self.given: dict[str, str]
        """The inputs that the output was made from, or is judged against."""
        if judge:
            self.given, self.output = labelling.texts(entry.case, judge)
            # To pass what people failed is a judge's critical error.
            self.critical = not wanted and any(trial.passed for trial in done)
            self.faults = [] if all(self.right) else self.reasons
            why = tr("Scored {scores}.", scores="; ".join(map(_score, done))) if done else ""
        else:
            outputs = [trial.output for trial in trials if trial.output]
            self.given, self.output = {"text": entry.case.inputs["text"]}, outputs[0]["output"] if outputs else ""
            self.critical = any(output.get("verdict") == "critical" for output in outputs)
            self.faults = list(dict.fromkeys(chain(self.reasons, *(output.get("faults", ()) for output in outputs))))
            worst = min(trials, key=lambda trial: (trial.status == "complete", bool(trial.passed)), default=None)
            notes = [retell(worst.output.get("too_long", "")), worst.output.get("analysis")] if worst else []
            why = " ".join(filter(None, notes))
        self.why = _failure(trials) or why

    @property
    def state(self) -> str:
        if not self.complete:
            return "incomplete"
        return "critical" if self.critical else "pass" if self.passed else "fail"

    @property
    def passed(self) -> bool:
        """Whether the case went right in every repeat."""
        return self.complete and all(self.right)

    @property
    def text(self) -> str:
        return self.given_within(MAX_TEXT_CHARS)

    def given_within(self, length: int) -> str:
        """Each input is cut on its own, so that a long first one hides none of the others."""
        cut = {name: text if len(text) <= length else excerpt(text, length) for name, text in self.given.items()}
        return "\n".join(f"{title(name)}: {text}" if len(cut) > 1 else text for name, text in cut.items())

    @property
    def witness(self) -> Trial | None:
        """The first trial that went wrong, or else the first."""
        complete = [trial for trial in self.trials if trial.status == "complete"]
        wrong = [trial for trial, clean in zip(complete, self.clean, strict=True) if not clean]
        return next(iter([trial for trial in self.trials if trial.status != "complete"] + wrong + complete), None)

    @property
    def judged(self) -> bool | None:
        """The judge's verdict in most repeats."""
        return bool(majority([bool(trial.passed) for trial in self.trials])) if self.complete else None

    @property
    def unsure(self) -> bool:
        decided = [trial.passed for trial in self.trials if trial.passed is not None]
        return is_unsure(decided, sum(trial.unsure for trial in self.trials))


class Measurement:
    """One run of a version. `tried` holds those that were made on the development set before it."""

    def __init__(self, store: Store, plan: CampaignPlan, event: Event, tried: Sequence["Measurement"]) -> None:
        version, run = store.version(event.data["version"]), store.find_run(event.data["run"])
        assert version, "versions are never deleted"
        self.version, self.of_judge, self.held_out = version, plan.kind == "judge", event.kind == "opened"
        self.run = run
        """None once all of its cases are deleted."""
        self.parent = next((other for other in tried if other.version.id == version.parent), None)
        self.name: str = next((other.name for other in tried if other.version.id == version.id), f"v{len(tried)}")
        """v0 for the original, then v1, v2 and so on."""
        trials, by_name = store.trials(event.data["run"], outputs=not self.of_judge), defaultdict(list)
        self.unfinished = run is not None and unfinished(run, trials)
        for trial in trials:
            by_name[trial.case_name].append(trial)
        entries, judge = plans.run_cases(store, run) if run else [], judge_of(version) if self.of_judge else None
        # People judge a judge's case, but a generator's output, and that is its first trial's.
        subjects = {name: own[0].id for name, own in by_name.items()}
        subjects |= {entry.name: entry.case.id for entry in entries if judge}
        said = opinions(store, list(subjects.values()))
        self.marks: list[CaseResult] = []
        for entry in entries:
            opinion, wanted = said[subjects.get(entry.name, "")], plan.verdicts.get(entry.name, True)
            self.marks.append(CaseResult(entry, by_name[entry.name], run.repeats if run else 0, opinion, judge, wanted))

    @property
    def passes(self) -> Rate:
        return Rate(sum(mark.passed for mark in self.marks), len(self.marks))

    @property
    def critical(self) -> int:
        return sum(mark.critical for mark in self.marks)

    @property
    def incomplete(self) -> int:
        return sum(not mark.complete for mark in self.marks)

    @property
    def owed(self) -> bool:
        """Whether a resume has something to ask."""
        return self.unfinished or self.incomplete > 0

    @cached_property
    def faults(self) -> dict[str, list[str]]:
        """The cases in which each standing check fails."""
        found = dict.fromkeys(fault for mark in self.marks for fault in mark.faults)
        return {fault: [mark.name for mark in self.marks if fault in mark.faults] for fault in found}

    @property
    def scores(self) -> dict[str, list[float]]:
        return {mark.name: [trial.score for trial in mark.trials if trial.score is not None] for mark in self.marks}

    @property
    def swing(self) -> float | None:
        return swing(self.scores) if self.of_judge else None

    @property
    def human_quality(self) -> str:
        """Of the outputs that people reviewed, how many they passed."""
        verdicts = [mark.human for mark in self.marks if mark.human is not None]
        passed = tr("{passed} of {total} passed", passed=sum(verdicts), total=len(verdicts))
        return passed if verdicts else tr("not measured")

    @property
    def unreviewed(self) -> list[CaseResult]:
        return [mark for mark in self.marks if mark.human is None]

    @property
    def rank(self) -> tuple[float, ...]:
        """A key by which the best version sorts first."""
        return self.critical, -self.passes.count, sum(map(len, self.faults.values())), self.swing or 0

    def meets(self, goal: int) -> bool:
        """Whether it meets the goal. No judge agrees with every label, so its errors only lower its percentage."""
        faultless = self.of_judge or not (self.critical or self.faults)
        return faultless and not self.incomplete and 100 * self.passes.count >= goal * len(self.marks)

    def regressions(self, before: "Measurement | None") -> list[str]:
        """The cases that passed before, and that this version fails."""
        passed = {mark.name for mark in before.marks if mark.passed} if before else set()
        return [mark.name for mark in self.marks if mark.complete and not mark.passed and mark.name in passed]

    @property
    def returned(self) -> list[str]:
        """The faults that an ancestor had, the parent had fixed, and this version has again."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        earlier = {fault for ancestor in line[2:] for fault in ancestor.faults}
        return [fault for fault in self.faults if fault in earlier and fault not in line[1].faults]

    def __str__(self) -> str:
        share = tr_later("{passed} of {total} agree") if self.of_judge else tr_later("{passed} of {total} pass")
        parts = [tr(share, passed=self.passes.count, total=self.passes.total)]
        parts.append(counted(self.critical, "critical error"))
        if self.faults:
            parts.append(counted(len(self.faults), "failed check"))
        if self.incomplete:
            left = tr_later("{left} still to measure") if self.unfinished else tr_later("{left} incomplete")
            parts.append(tr(left, left=self.incomplete))
        if self.swing is not None:
            parts.append(tr("swing {swing}", swing=figure(self.swing)))
        return joined(parts, ", ")


def unfinished(run: Run, trials: Sequence[Trial]) -> bool:
    """Whether there are calls that the server has yet to answer."""
    unanswered = any(failure.cause in FATAL | TRANSIENT for trial in trials for failure in trial.failures)
    return unanswered or len(trials) < run.planned


def _score(trial: Trial) -> str:
    listed = ", ".join(f"{name} {figure(part)}" for name, part in trial.components.items())
    return f"{figure(trial.score)} ({listed})" if listed else figure(trial.score)


def _failure(trials: Sequence[Trial]) -> str:
    failures = (failure for trial in trials if trial.status == "incomplete" for failure in trial.failures)
    words = tr_later("The {stage} stage failed: {message}")
    return next((tr(words, stage=tr_name(first.stage), message=retell(first.message)) for first in failures), "")
