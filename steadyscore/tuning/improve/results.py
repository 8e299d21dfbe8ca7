"""How a version did on a set of cases. A generator's trials and a judge's are both read as marks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from steadyscore.base.entries import Entry
from steadyscore.base.errors import FATAL, TRANSIENT
from steadyscore.base.limits import MAX_TEXT_CHARS
from steadyscore.base.messages import joined, retell, tr, tr_later, tr_name
from steadyscore.base.records import Case, Run, Trial, Version
from steadyscore.base.words import counted, excerpt, figure, title
from steadyscore.judges.judge import Judge
from steadyscore.judges.kinds import judge_of
from steadyscore.reports.people import Opinion, is_unsure, majority, opinions
from steadyscore.reviews import labelling
from steadyscore.runs import plans
from steadyscore.stats.intervals import Rate
from steadyscore.stats.swing import swing
from steadyscore.store import Store
from steadyscore.tuning.improve.plan import CampaignPlan


@dataclass(frozen=True, kw_only=True)
class CaseResult:
    """One case under one version."""

    name: str
    case: Case
    trials: list[Trial]
    complete: bool
    right: list[bool]
    """For each complete repeat: the output passed, or the judge agreed with people."""
    clean: list[bool]
    """The same, and no standing check failed."""
    critical: bool
    reasons: list[str]
    """What people said of this output."""
    faults: list[str]
    """The standing checks that fail here."""
    human: bool | None
    output: str
    why: str
    given: dict[str, str] = field(default_factory=dict)
    """The inputs that the output was made from, or is judged against."""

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


@dataclass(frozen=True, kw_only=True)
class Measurement:
    name: str
    """v0 for the original, then v1, v2 and so on."""
    version: Version
    run: Run | None
    """None once all of its cases are deleted."""
    marks: list[CaseResult]
    unfinished: bool
    of_judge: bool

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
    def reviews(self) -> Rate:
        """Of the outputs that people reviewed, those that they passed."""
        verdicts = [mark.human for mark in self.marks if mark.human is not None]
        return Rate(sum(verdicts), len(verdicts))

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

    def regressions(self, parent: "Measurement") -> list[str]:
        """The cases that the parent passed and this version fails."""
        passed = {mark.name for mark in parent.marks if mark.passed}
        return [mark.name for mark in self.marks if mark.complete and not mark.passed and mark.name in passed]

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


def read(store: Store, plan: CampaignPlan, name: str, version_id: str, run_id: str) -> Measurement:
    version, run, of_judge = store.version(version_id), store.find_run(run_id), plan.kind == "judge"
    assert version, "versions are never deleted"
    trials = store.trials(run_id, outputs=not of_judge)
    by_name = defaultdict(list)
    for trial in trials:
        by_name[trial.case_name].append(trial)
    marks = []
    if run:
        entries = plans.run_cases(store, run)
        said = opinions(store, [entry.case.id for entry in entries] if of_judge else [trial.id for trial in trials])
        for entry in entries:
            own = by_name[entry.name]
            complete = sum(trial.status == "complete" for trial in own) == run.repeats
            if of_judge:
                marks.append(
                    _judge_mark(judge_of(version), entry, own, complete, plan.verdicts[entry.name], said[entry.case.id])
                )
            else:
                marks.append(_generator_mark(entry, own, complete, said[own[0].id] if own else Opinion()))
    waiting = run is not None and unfinished(run, trials)
    return Measurement(name=name, version=version, run=run, marks=marks, unfinished=waiting, of_judge=of_judge)


def _reasons(said: Opinion, *, passed: bool) -> list[str]:
    value = "pass" if passed else "fail"
    return list(dict.fromkeys(label.reason for label in said.labels if label.value == value and label.reason))


def _generator_mark(entry: Entry, trials: list[Trial], complete: bool, said: Opinion) -> CaseResult:
    done = [trial for trial in trials if trial.status == "complete"]
    reasons = _reasons(said, passed=False)
    found = [fault for trial in trials for fault in trial.output.get("faults", ())]
    worst = min(trials, key=lambda trial: (trial.status == "complete", bool(trial.passed)), default=None)
    notes = [retell(worst.output.get("too_long", "")), worst.output.get("analysis")] if worst else []
    return CaseResult(
        name=entry.name,
        case=entry.case,
        trials=trials,
        complete=complete,
        right=[bool(trial.passed) for trial in done],
        clean=[bool(trial.passed) and not trial.output.get("faults") for trial in done],
        critical=any(trial.output.get("verdict") == "critical" for trial in trials),
        reasons=reasons,
        faults=list(dict.fromkeys([*reasons, *found])),
        human=said.passed,
        output=next((trial.output["output"] for trial in trials if trial.output), ""),
        given={"text": entry.case.inputs["text"]},
        why=_failure(trials) or " ".join(filter(None, notes)),
    )


def _judge_mark(
    judge: Judge, entry: Entry, trials: list[Trial], complete: bool, wanted: bool, said: Opinion
) -> CaseResult:
    """To pass what people failed is a judge's critical error."""
    done = [trial for trial in trials if trial.status == "complete"]
    right, reasons = [trial.passed == wanted for trial in done], _reasons(said, passed=wanted)
    given, graded = labelling.texts(entry.case, judge)
    return CaseResult(
        name=entry.name,
        case=entry.case,
        trials=trials,
        complete=complete,
        right=right,
        clean=right,
        critical=not wanted and any(trial.passed for trial in done),
        reasons=reasons,
        faults=[] if all(right) else reasons,
        human=wanted,
        output=graded,
        given=given,
        why=_failure(trials) or (tr("Scored {scores}.", scores="; ".join(map(_score, done))) if done else ""),
    )


def _score(trial: Trial) -> str:
    parts = trial.components or trial.output.get("parts", {})
    listed = ", ".join(f"{name} {figure(part)}" for name, part in parts.items())
    return f"{figure(trial.score)} ({listed})" if parts else figure(trial.score)


def _failure(trials: Sequence[Trial]) -> str:
    failures = (failure for trial in trials if trial.status == "incomplete" for failure in trial.failures)
    first = next(failures, None)
    return (
        tr("The {stage} stage failed: {message}", stage=tr_name(first.stage), message=retell(first.message))
        if first
        else ""
    )
