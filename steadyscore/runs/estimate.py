"""How many calls a run will make, and about what they will cost."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from steadyscore.base.entries import Entry
from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Version
from steadyscore.base.words import counted, money
from steadyscore.engine.pipeline import Step
from steadyscore.engine.prompts import render
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import stage_model
from steadyscore.runs.answering import run_model
from steadyscore.runs.catalog import pipeline

BYTES_PER_TOKEN = 4
"""In UTF-8 this is about right for English and Korean alike."""
OUTPUT_TOKENS_PER_FIELD = 120
SEARCHES_PER_CALL = 2


@dataclass(frozen=True)
class Estimate:
    trials: int
    calls: int
    """Without retries, and as if nothing were pinned yet."""
    cost: float | None

    def __str__(self) -> str:
        cost = tr("about {amount}", amount=money(self.cost)) if self.cost else tr("free")
        if self.cost is None:
            cost = tr("cost unknown")
        return f"{counted(self.trials, 'trial')}, {counted(self.calls, 'call')}, {cost}"


@dataclass(frozen=True)
class Work:
    """The trials of one case that are still to be made."""

    case: Case
    trials: int
    answered: Mapping[str, int] = field(default_factory=dict)
    """By stage, the answers that those trials have paid for."""
    prepared: Collection[str] = ()
    """The stages that any trial of the case has an answer to."""


def _fields(step: Step) -> int:
    """A checklist's answer has one for each item."""
    return len(getattr(step.question, "items", ())) or len(step.stage.answer.model_fields)


def estimate(
    versions: Sequence[Version], entries: Sequence[Entry], *, model: str, repeats: int, keys: Keys
) -> Estimate:
    work = [Work(entry.case, repeats) for entry in entries]
    return estimate_of([(version, model, work) for version in versions], keys)


def estimate_of(runs: Sequence[tuple[Version, str, Sequence[Work]]], keys: Keys) -> Estimate:
    """Each run is a version, the chosen model and its cases."""
    calls, costs = 0, list[float | None]()
    for version, model, work in runs:
        for step, size, times in _asked(version, work):
            name = stage_model(run_model(version, model), version.settings_for(step.stage.name))
            searches = SEARCHES_PER_CALL * (step.question.searches_web() and name.startswith("gemini:"))
            # In hundreds, so that few prices need working out.
            read = round(size // BYTES_PER_TOKEN, -2)
            each = keys.price(name, read, _fields(step) * OUTPUT_TOKENS_PER_FIELD, searches)
            costs.append(None if each is None else times * each)
            calls += times
    cost = None if None in costs else sum(filter(None, costs))
    return Estimate(sum(case.trials for *_, work in runs for case in work), calls, cost)


def _asked(version: Version, work: Sequence[Work]) -> Iterator[tuple[Step, int, int]]:
    """Each step that is still to be asked, with its prompt's size in bytes and how often."""
    prepared: set[int] = set()
    # A case that has its preparation comes first, since others with the same article share it.
    for case in sorted(work, key=lambda it: not it.prepared):
        answered = Counter(case.answered)
        for step in pipeline(version.pipeline).steps(version, case.case):
            name = step.stage.name
            prompt, times = render(version.prompts[name], step.question), step.votes * case.trials
            if step.preparation and version.pinned:
                times = int(hash(prompt) not in prepared and name not in case.prepared)
                prepared.add(hash(prompt))
            times, answered[name] = max(times - answered[name], 0), max(answered[name] - times, 0)
            if times:
                yield step, len(prompt.encode()), times
