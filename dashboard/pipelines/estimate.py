"""How many calls a run will make, and about what they will cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from dashboard.backends.models import price, run_model, stage_model
from dashboard.core.entries import Entry
from dashboard.core.records import Version
from dashboard.core.words import counted, money
from dashboard.engine.prompts import render
from dashboard.pipelines.catalog import pipeline
from dashboard.pipelines.pipeline import Step

BYTES_PER_TOKEN = 4
"""In UTF-8 this is about right for English and Korean alike."""
OUTPUT_TOKENS_PER_FIELD = 120


@dataclass(frozen=True)
class Estimate:
    trials: int
    calls: int
    """Without retries, and as if nothing were pinned yet."""
    cost: float | None

    def __str__(self) -> str:
        cost = "cost unknown" if self.cost is None else f"about {money(self.cost)}" if self.cost else "free"
        return f"{counted(self.trials, 'trial')}, {counted(self.calls, 'call')}, {cost}"


def _fields(step: Step) -> int:
    """A checklist's answer has one for each item."""
    return len(getattr(step.question, "items", ())) or len(step.stage.answer.model_fields)


def estimate(versions: Sequence[Version], entries: Sequence[Entry], *, model: str, repeats: int) -> Estimate:
    calls = 0
    tokens: dict[str, tuple[int, int]] = {}
    for version in versions:
        prepared = set()
        for entry in entries:
            for step in pipeline(version.pipeline).steps(version, entry.case):
                prompt = render(version.prompts[step.stage.name], step.question)
                times = step.votes * repeats
                if step.preparation and version.pinned:
                    times = int(hash(prompt) not in prepared)
                    prepared.add(hash(prompt))
                name = stage_model(run_model(version, model), version.settings_for(step.stage.name))
                read, written = tokens.get(name, (0, 0))
                tokens[name] = (
                    read + times * len(prompt.encode()) // BYTES_PER_TOKEN,
                    written + times * _fields(step) * OUTPUT_TOKENS_PER_FIELD,
                )
                calls += times
    # Prices rise for very long prompts, so price a typical call rather than the total.
    prices = [price(name, read // calls, written // calls) for name, (read, written) in tokens.items()]
    cost = None if None in prices else calls * sum(each or 0 for each in prices)
    return Estimate(len(versions) * len(entries) * repeats, calls, cost)
