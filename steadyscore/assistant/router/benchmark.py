"""Benchmarking a router on labelled messages: how often it is right, and how it goes wrong."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from steadyscore.assistant.router import keyless
from steadyscore.assistant.router.routing import ROUTE, TOOLS, Decision, Destination, RouterOptions, shown
from steadyscore.base.errors import UNREADABLE
from steadyscore.base.finding import Finding
from steadyscore.base.messages import tr
from steadyscore.base.paths import DATA
from steadyscore.base.records import Case, Entry, Json, Label, Run, Trial, Version, run_of
from steadyscore.base.words import counted, excerpt, percent
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.reports.people import Opinion, opinions
from steadyscore.stats.intervals import Interval, Rate
from steadyscore.store import Store, conversations
from steadyscore.tables.cases import KINDS, read_cases

SUITE = DATA / "router" / "suite.csv"
RATER = "suite (model-labelled)"
UNREAD, NO_REPLY = "(unreadable)", "(no reply)"
ENOUGH_MESSAGES, ENOUGH_PER_ROUTE = 100, 10
SWALLOWED = 0.25
"""A route swallows the others when it takes this share of their messages, and most of the wrong answers."""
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


def _route_one(store: Store, context: Context, case: Case) -> Outcome:
    """Route one message. If it is labelled, it scores 100 for the right route and 0 for a wrong one."""
    options = RouterOptions.model_validate(context.version.options)
    decision, _ = options.decide(context, options.sorting(case.inputs["message"]), Destination())
    with _reading:
        labels = _labels(store, run_of(context.trial_id))[case.id].labels
    decision = decision.model_copy(update={"expected": options.labelled(labels)})
    passed = decision.right_route if decision.route and decision.expected.route else None
    score = None if context.failures or passed is None else 100.0 * passed
    return Outcome(output=decision.model_dump(), complete=not context.failures, score=score, passed=passed)


class Routed(Decision, frozen=True):
    trial: Trial
    message: str

    @property
    def unreadable(self) -> bool:
        return any(failure.cause in UNREADABLE for failure in self.trial.failures)

    @property
    def predicted(self) -> str:
        return self.route or (UNREAD if self.unreadable else NO_REPLY)


@dataclass(frozen=True)
class Accuracy(Rate):
    messages: int

    @classmethod
    def of(cls, trials: Sequence[Routed], *, with_tools: bool = False) -> Self:
        """How often the route is right. A trial with no readable route counts as wrong."""
        right = sum(routed.right if with_tools else routed.right_route for routed in trials)
        return cls(right, len(trials), len({routed.trial.case_id for routed in trials}))

    @property
    def interval(self) -> Interval | None:
        """As wide as for one trial of each message: asking the same message again is little new evidence."""
        found = Rate(round((self.value or 0) * self.messages), self.messages).interval
        return found and found.including(self.value or 0)


class Routing:
    """A router's run, measured against its labels."""

    def __init__(self, store: Store, run: Run) -> None:
        version, trials = store.version(run.version_id), store.trials(run.id)
        assert version
        cases = store.cases(list({trial.case_id for trial in trials}))
        messages = {case_id: case.inputs["message"] for case_id, case in cases.items()}
        self.routes, self.tools = list(version.options["routes"]), list(version.options.get("tools", ()))
        self.trials = [Routed(**trial.output, trial=trial, message=messages[trial.case_id]) for trial in trials]
        self.labelled = [routed for routed in self.trials if routed.expected.route]
        self.unreadable = [routed for routed in self.trials if routed.unreadable]
        self.accuracy = Accuracy.of(self.labelled)
        self.end_to_end = Accuracy.of(self.labelled, with_tools=True)
        reached = [routed for routed in self.labelled if routed.expected.tools and routed.right_route]
        self.tool_match = Accuracy.of(reached, with_tools=True)
        missed = (routed for routed in self.labelled if routed.route and not routed.right)
        self.wrong = [routed for routed in missed if not (routed.right_route and routed.trial.failures)]
        """Readable answers that differ from the labels."""
        groups: dict[str, list[Routed]] = {route: [] for route in self.routes}
        for routed in self.labelled:
            groups.setdefault(routed.expected.route or "", []).append(routed)
        self.per_route = {route: Accuracy.of(own) for route, own in groups.items() if own}
        """The accuracy for each expected route, in the version's order."""
        self.chance = 1 / len(self.routes)
        self.commonest = max(map(len, groups.values())) / (len(self.labelled) or 1)
        """What always answering the commonest label would get."""

    @cached_property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Trials by expected route, and then by predicted route."""
        counts = Counter((routed.expected.route, routed.predicted) for routed in self.labelled)
        columns = dict.fromkeys([*self.routes, *sorted(predicted for _, predicted in counts)])
        return {route: {predicted: counts[route, predicted] for predicted in columns} for route in self.per_route}

    @cached_property
    def flips(self) -> list[list[Routed]]:
        """The complete trials of each message that got different routes or tools in different repeats."""
        repeats: dict[str, list[Routed]] = defaultdict(list)
        for routed in self.trials:
            if not routed.trial.failures:
                repeats[routed.trial.case_name].append(routed)
        return [own for own in repeats.values() if len({(routed.route, *sorted(routed.tools)) for routed in own}) > 1]

    @property
    def headline(self) -> str:
        if not self.trials:
            return tr("No message is routed yet.")
        if not (interval := self.accuracy.interval):
            return tr("These messages have no labels, so accuracy is unknown. Add a route column to the file.")
        return tr(
            "The route is right for {value} of {messages} (likely {low} to {high}). Chance would get {chance}.",
            value=percent(self.accuracy.value),
            messages=counted(self.accuracy.messages, "message"),
            low=percent(interval.low),
            high=percent(interval.high),
            chance=percent(self.chance),
        )

    @property
    def findings(self) -> list[Finding]:
        doubts = (Finding("routes", text, "warning") for text in self._doubts())
        return [*self._labels(), *doubts, *self._confusions(), *self._unsteady()]

    def document(self) -> Json:
        interval = self.accuracy.interval
        return {
            "accuracy": self.accuracy.value,
            "accuracy_interval": [interval.low, interval.high] if interval else None,
            "chance": self.chance,
            "tool_accuracy": self.tool_match.value,
            "end_to_end_accuracy": self.end_to_end.value,
            "per_route": {route: rate.value for route, rate in self.per_route.items()},
            "confusion": self.confusion,
            "wrong": len(self.wrong),
            "unreadable": len(self.unreadable),
            "flips": len(self.flips),
        }

    def _labels(self) -> Iterator[Finding]:
        tools = dict.fromkeys(tool for routed in self.labelled for tool in routed.expected.tools)
        for kind, said, known in ((tr("routes"), self.per_route, self.routes), (tr("tools"), tools, self.tools)):
            if strange := [name for name in said if name not in known]:
                text = tr(
                    "Some labels use {kind} that this version does not have, so it can never get them right: {names}. "
                    "Copy the version, and add your own {kind} to the copy.",
                    kind=kind,
                    names=excerpt(", ".join(strange), 120),
                )
                yield Finding("confusion", text, "warning")
        if self.labelled and (bare := len(self.trials) - len(self.labelled)):
            text = tr("The accuracy leaves out {trials} with no label.", trials=counted(bare, "trial"))
            yield Finding("labels", text)

    def _doubts(self) -> Iterator[str]:
        """Reasons not to trust the accuracy."""
        if not (interval := self.accuracy.interval):
            return
        ample = [route for route, rate in self.per_route.items() if rate.messages >= ENOUGH_PER_ROUTE]
        if self.accuracy.messages < ENOUGH_MESSAGES:
            yield tr(
                "The set is too small to trust: {messages}. A small set often has only easy messages, so the true "
                "accuracy may be below even the likely range. Label at least {enough_messages}.",
                messages=counted(self.accuracy.messages, "message"),
                enough_messages=ENOUGH_MESSAGES,
            )
        elif thin := [shown(route) for route in self.routes if route not in ample]:
            yield tr(
                "These routes have fewer than {enough_per_route} messages each, which is too few to trust: {names}.",
                enough_per_route=ENOUGH_PER_ROUTE,
                names=excerpt(", ".join(thin), 120),
            )
        if len(self.per_route) > 1 and interval.low <= self.commonest:
            yield tr(
                "It is not clearly better than always choosing the commonest label, which would get {value}.",
                value=percent(self.commonest),
            )

    def _confusions(self) -> Iterator[Finding]:
        if not (misrouted := [routed for routed in self.wrong if not routed.right_route]):
            return
        pairs = [(routed.expected.route or "", routed.predicted) for routed in misrouted]
        taken = [predicted for _, predicted in pairs]
        [(route, count)] = Counter(taken).most_common(1)
        others = sum(routed.expected.route != route for routed in self.labelled)
        if count >= max(3, SWALLOWED * others) and count > len(misrouted) / 2:
            text = tr(
                "“{route}” swallows the other routes: it took {taken:,} of the {others:,} trials that belong "
                "elsewhere. Narrow its description, or give the others more examples.",
                route=shown(route),
                taken=count,
                others=others,
            )
            yield Finding("confusion", text, "warning", misrouted[taken.index(route)].trial.id)
        else:
            [(pair, count)] = Counter(pairs).most_common(1)
            text = tr(
                "The commonest mistake is to send “{expected}” messages to “{predicted}”. It happened in {trials}.",
                expected=shown(pair[0]),
                predicted=shown(pair[1]),
                trials=counted(count, "trial"),
            )
            yield Finding("confusion", text, "note", misrouted[pairs.index(pair)].trial.id)

    def _unsteady(self) -> Iterator[Finding]:
        if self.unreadable:
            text = tr(
                "{number:,} of {trials} got an unreadable reply. These count against the accuracy. They are listed "
                "apart from the wrong answers, because the fault is in their format.",
                number=len(self.unreadable),
                trials=counted(len(self.trials), "trial"),
            )
            yield Finding("mistakes", text, "warning", self.unreadable[0].trial.id)
        if unanswered := [routed for routed in self.trials if routed.trial.failures and not routed.unreadable]:
            trials = counted(len(unanswered), "trial")
            text = tr("{trials} got no reply, which counts against the accuracy. Resume the run.", trials=trials)
            yield Finding("causes", text, "warning", unanswered[0].trial.id)
        if self.flips:
            text = tr("The answer flips between repeats for {messages}.", messages=counted(len(self.flips), "message"))
            yield Finding("mistakes", text, "warning", self.flips[0][0].trial.id)


def along(store: Store, lineage: Sequence[Version], runs: Sequence[Run]) -> list[tuple[str, Accuracy]]:
    """Each version's name, with the accuracy of the first of its `runs` on the messages that all of those share."""
    first = {run.version_id: run for run in reversed(runs) if run.pipeline == "router"}
    chosen = (first[version.id] for version in lineage if version.id in first)
    found = [(run.version_name, own) for run in chosen if (own := Routing(store, run).labelled)]
    shared = set.intersection(*({routed.trial.case_id for routed in own} for _, own in found)) if found else set()
    kept = ((name, [routed for routed in own if routed.trial.case_id in shared]) for name, own in found)
    return [(name, Accuracy.of(own)) for name, own in kept if own]


PIPELINES = {
    "router": Pipeline(
        run=_route_one,
        stages=(ROUTE, TOOLS),
        inputs=("message",),
        columns=lambda _: KINDS["router"],
        samples=lambda store: list({entry.case.id: entry for entry in (*shipped(), *corrected(store))}.values()),
        options=RouterOptions,
        keyless=keyless.ANSWERS.get,
        section=Routing,
    )
}
