"""How often a router is right, and how it goes wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from steadyscore.assistant.router.routing import Decision, shown
from steadyscore.base.errors import UNREADABLE
from steadyscore.base.finding import Finding
from steadyscore.base.messages import tr
from steadyscore.base.records import Json, Run, Trial, Version
from steadyscore.base.words import counted, excerpt, percent
from steadyscore.stats.intervals import Interval, Rate
from steadyscore.store import Store

UNREAD, NO_REPLY = "(unreadable)", "(no reply)"
ENOUGH_MESSAGES, ENOUGH_PER_ROUTE = 100, 10
SWALLOWED = 0.25
"""A route swallows the others when it takes this share of their messages, and most of the wrong answers."""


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
    """A router's run, measured against its labels. `routes` and `tools` are the version's."""

    def __init__(self, routes: list[str], tools: list[str], trials: list[Routed]) -> None:
        self.routes, self.tools, self.trials = routes, tools, trials
        self.labelled = [routed for routed in trials if routed.expected.route]
        self.unreadable = [routed for routed in trials if routed.unreadable]
        self.accuracy = Accuracy.of(self.labelled)
        self.end_to_end = Accuracy.of(self.labelled, with_tools=True)
        reached = [routed for routed in self.labelled if routed.expected.tools and routed.right_route]
        self.tool_match = Accuracy.of(reached, with_tools=True)
        self.chance = 1 / len(routes)

    @cached_property
    def per_route(self) -> dict[str, Accuracy]:
        """The accuracy for each expected route, in the version's order."""
        groups: dict[str, list[Routed]] = {route: [] for route in self.routes}
        for routed in self.labelled:
            groups.setdefault(routed.expected.route or "", []).append(routed)
        return {route: Accuracy.of(own) for route, own in groups.items() if own}

    @cached_property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Trials by expected route, and then by predicted route."""
        counts = Counter((routed.expected.route, routed.predicted) for routed in self.labelled)
        columns = dict.fromkeys([*self.routes, *sorted(predicted for _, predicted in counts)])
        return {route: {predicted: counts[route, predicted] for predicted in columns} for route in self.per_route}

    @property
    def commonest(self) -> float:
        """What always answering the commonest label would get."""
        return max(rate.total for rate in self.per_route.values()) / len(self.labelled)

    @cached_property
    def wrong(self) -> list[Routed]:
        """Readable answers that differ from the labels."""
        missed = (routed for routed in self.labelled if routed.route and not routed.right)
        return [routed for routed in missed if not (routed.right_route and routed.trial.failures)]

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


def routing(store: Store, run: Run) -> Routing | None:
    """The report of a router's run."""
    if (version := store.version(run.version_id)) is None:
        return None
    trials = store.trials(run.id)
    cases = store.cases(list({trial.case_id for trial in trials}))
    routed = [Routed(**trial.output, trial=trial, message=cases[trial.case_id].inputs["message"]) for trial in trials]
    return Routing(list(version.options["routes"]), list(version.options.get("tools", ())), routed)


def along(store: Store, lineage: Sequence[Version], runs: Sequence[Run]) -> list[tuple[str, Accuracy]]:
    """Each version's name, with the accuracy of the first of its `runs` on the messages that all of those share."""
    first = {run.version_id: run for run in reversed(runs) if run.pipeline == "router"}
    chosen = [first[version.id] for version in lineage if version.id in first]
    found = [(run.version_name, own.labelled) for run in chosen if (own := routing(store, run)) and own.labelled]
    shared = set.intersection(*({routed.trial.case_id for routed in own} for _, own in found)) if found else set()
    return [
        (name, Accuracy.of([each for each in own if each.trial.case_id in shared])) for name, own in found if shared
    ]
