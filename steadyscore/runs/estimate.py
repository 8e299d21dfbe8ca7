"""How many calls a run will make, and about what they will cost."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field

from steadyscore.base.messages import tr
from steadyscore.base.records import Call, Case, Entry, Json, Version
from steadyscore.base.words import counted, money
from steadyscore.judges.judge import is_judge, judge_of
from steadyscore.models.connecting import Keys
from steadyscore.runs.answering import pipeline
from steadyscore.runs.rehearsal import PlannedCall, Rehearsal

BYTES_PER_TOKEN = 4
"""In UTF-8 this is about right for English and Korean alike."""
OUTPUT_TOKENS_PER_FIELD = 120
SEARCHES_PER_CALL = 2
MOST_REHEARSED = 40


@dataclass(frozen=True)
class Estimate:
    trials: int
    calls: int
    """Without retries, and as if nothing were pinned yet."""
    cost: float | None

    @property
    def price(self) -> str:
        if self.cost is None:
            return tr("cost unknown")
        return tr("about {amount}", amount=money(self.cost)) if self.cost else tr("free")

    def __str__(self) -> str:
        return f"{counted(self.trials, 'trial')}, {counted(self.calls, 'call')}, {self.price}"


@dataclass(frozen=True)
class Workload:
    """Trials of one case that are still to be made, and the answers that each of them has paid for."""

    case: Case
    trials: int
    answered: Mapping[str, Json] = field(default_factory=dict)


def estimate(
    versions: Sequence[Version], entries: Sequence[Entry], *, model: str, repeats: int, keys: Keys
) -> Estimate:
    work = [Workload(entry.case, repeats) for entry in entries]
    return total(estimate_of(version, model, work, keys) for version in versions)


def total(estimates: Iterable[Estimate]) -> Estimate:
    trials, calls, costs = zip((0, 0, 0), *map(astuple, estimates), strict=True)
    return Estimate(sum(trials), sum(calls), None if None in costs else sum(costs))


def estimate_of(
    version: Version, model: str, work: Sequence[Workload], keys: Keys, pins: Mapping[str, Call] | None = None
) -> Estimate:
    """Estimate one version's work by rehearsing it. Of a long list, evenly spaced cases stand for the rest."""
    sample, rehearsal = work[:: math.ceil(len(work) / MOST_REHEARSED) or 1], Rehearsal(version, model, pins)
    trials = sum(each.trials for each in work)
    per_trial = trials / (sum(each.trials for each in sample) or 1)
    per_source = _sources(version, work) / (_sources(version, sample) or 1)
    calls, costs = 0.0, list[float | None]()
    for each in sample:
        for step in rehearsal.steps(each.case, each.answered):
            times, price = per_source if step.pinned else each.trials * per_trial, _price(step, keys)
            calls += times
            costs.append(None if price is None else times * price)
    return Estimate(trials, round(calls), None if None in costs else sum(filter(None, costs)))


def _sources(version: Version, work: Sequence[Workload]) -> int:
    """How many different texts there are to prepare for."""
    name = judge_of(version).source_input if is_judge(version) else pipeline(version.pipeline).inputs[0]
    return len({str(each.case.inputs.get(name)) for each in work})


def _price(step: PlannedCall, keys: Keys) -> float | None:
    # A checklist's answer has a field for each item.
    fields = len(getattr(step.question, "items", ())) or len(step.stage.answer.model_fields)
    # In hundreds, so that few prices need working out.
    read = round(len(step.prompt.encode()) // BYTES_PER_TOKEN, -2)
    searches = SEARCHES_PER_CALL * step.question.searches_web()
    return keys.price(step.model, read, fields * OUTPUT_TOKENS_PER_FIELD, searches)
