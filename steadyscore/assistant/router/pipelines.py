"""Benchmarking a router on labelled messages: those that ship with it, and those that people corrected."""

import threading
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from steadyscore.assistant.router import keyless, report
from steadyscore.assistant.router.routing import ROUTE, TOOLS, Destination, RouterOptions
from steadyscore.base.entries import Entry
from steadyscore.base.paths import DATA
from steadyscore.base.records import Case, Label, run_of
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.reports.people import Opinion, opinions
from steadyscore.store import Store, conversations
from steadyscore.tables.cases import KINDS, read_cases

SUITE = DATA / "router" / "suite.csv"
RATER = "suite (model-labelled)"
_reading = threading.Lock()


def shipped() -> list[Entry]:
    return [
        replace(entry, labels=tuple(label.model_copy(update={"rater": RATER}) for label in entry.labels))
        for entry in read_cases(SUITE.read_bytes(), SUITE.name, "router")
    ]


def corrected(store: Store) -> list[Entry]:
    """The messages that people corrected. A turn's case also names the person, but these are the message alone."""
    entries = []
    for n, (message, rater, route, tools) in enumerate(conversations.corrections(store), 1):
        case, said = Case.of(message=message), {"route": route, "capability": tools}
        labels = (Label(subject=case.id, kind=kind, value=value, rater=rater) for kind, value in said.items())
        entries.append(Entry(f"chat-{n}", case, tuple(labels)))
    return entries


@lru_cache(maxsize=1)
def _labels(store: Store, run_id: str) -> defaultdict[str, Opinion]:
    """The labels of a run's cases, read once: a query for each trial would take longer than the routing."""
    return opinions(store, [place.case_id for place in store.run_cases(run_id)])


def benchmark(store: Store, context: Context, case: Case) -> Outcome:
    """Route one message. If it is labelled, it scores 100 for the right route and 0 for a wrong one."""
    options = RouterOptions.model_validate(context.version.options)
    decision, _ = options.decide(context, options.sorting(case.inputs["message"]), Destination())
    with _reading:
        labels = _labels(store, run_of(context.trial_id))[case.id].labels
    decision = decision.model_copy(update={"expected": options.labelled(labels)})
    passed = decision.right_route if decision.route and decision.expected.route else None
    score = None if context.failures or passed is None else 100.0 * passed
    return Outcome(output=decision.model_dump(), complete=not context.failures, score=score, passed=passed)


PIPELINES = {
    "router": Pipeline(
        run=benchmark,
        stages=(ROUTE, TOOLS),
        inputs=("message",),
        columns=lambda _: KINDS["router"],
        samples=lambda store: list({entry.case.id: entry for entry in (*shipped(), *corrected(store))}.values()),
        options=RouterOptions,
        keyless=keyless.ANSWERS.get,
        section=report.routing,
    )
}
