"""How often a router is right, and how it goes wrong."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from steadyscore.assistant.router.decision import Decision
from steadyscore.base.errors import UNREADABLE
from steadyscore.base.finding import Finding
from steadyscore.base.messages import tr
from steadyscore.base.records import Json, Run, Trial, Version
from steadyscore.base.words import counted, excerpt, percent
from steadyscore.stats.intervals import Interval, Rate
from steadyscore.store import Store

PIPELINE = "router"
UNREAD, NO_REPLY = "(unreadable)", "(no reply)"
ENOUGH_MESSAGES, ENOUGH_PER_ROUTE = 100, 10
SWALLOWED = 0.25
"""A route swallows the others when it takes this share of their messages, and most of the wrong answers."""


@dataclass(frozen=True)
class Accuracy(Rate):
    messages: int

    @property
    def interval(self) -> Interval | None:
        """As wide as for one trial of each message: asking the same message again is little new evidence."""
        found = Rate(round((self.value or 0) * self.messages), self.messages).interval
        return found and found.including(self.value or 0)


@dataclass(frozen=True)
class Routed:
    trial: Trial
    message: str
    decision: Decision

    @property
    def unreadable(self) -> bool:
        return any(failure.cause in UNREADABLE for failure in self.trial.failures)

    @property
    def predicted(self) -> str:
        return self.decision.route or (UNREAD if self.unreadable else NO_REPLY)

    @property
    def answer(self) -> tuple[str, ...]:
        return self.predicted, *sorted(self.decision.tools)


@dataclass(frozen=True)
class Routing:
    routes: list[str]
    """The version's."""
    tools: list[str]
    trials: list[Routed]

    @cached_property
    def labelled(self) -> list[Routed]:
        return [routed for routed in self.trials if routed.decision.expected.route]

    @cached_property
    def accuracy(self) -> Accuracy:
        """How often the route is right. A trial with no readable route counts as wrong."""
        return _route_accuracy(self.labelled)

    @cached_property
    def tool_match(self) -> Accuracy:
        """How often the tools are right, where they are labelled and the route was right."""
        reached = [routed for routed in self.labelled if routed.decision.expected.tools and routed.decision.right_route]
        return _accuracy(reached, lambda decision: decision.right)

    @cached_property
    def end_to_end(self) -> Accuracy:
        return _accuracy(self.labelled, lambda decision: decision.right)

    @cached_property
    def per_route(self) -> dict[str, Accuracy]:
        """The accuracy for each expected route, in the version's order."""
        groups: dict[str, list[Routed]] = {route: [] for route in self.routes}
        for routed in self.labelled:
            groups.setdefault(routed.decision.expected.route or "", []).append(routed)
        return {route: _route_accuracy(own) for route, own in groups.items() if own}

    @cached_property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Trials by expected route, and then by predicted route."""
        counts = Counter((routed.decision.expected.route, routed.predicted) for routed in self.labelled)
        columns = dict.fromkeys([*self.routes, *sorted(predicted for _, predicted in counts)])
        return {route: {predicted: counts[route, predicted] for predicted in columns} for route in self.per_route}

    @property
    def chance(self) -> float:
        return 1 / len(self.routes)

    @property
    def commonest(self) -> Rate:
        """What always answering the commonest label would get."""
        return Rate(max((rate.total for rate in self.per_route.values()), default=0), len(self.labelled))

    @cached_property
    def wrong(self) -> list[Routed]:
        """Readable answers that differ from the labels."""
        missed = (routed for routed in self.labelled if routed.decision.route and not routed.decision.right)
        return [routed for routed in missed if not (routed.decision.right_route and routed.trial.failures)]

    @cached_property
    def unreadable(self) -> list[Routed]:
        return [routed for routed in self.trials if routed.unreadable]

    @cached_property
    def flips(self) -> list[list[Routed]]:
        """The complete trials of each message that got different routes or tools in different repeats."""
        repeats: dict[str, list[Routed]] = defaultdict(list)
        for routed in self.trials:
            if not routed.trial.failures:
                repeats[routed.trial.case_name].append(routed)
        return [own for own in repeats.values() if len({routed.answer for routed in own}) > 1]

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
        return [*self._labels(), *self._size(), *self._confusions(), *self._unsteady()]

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
        tools = dict.fromkeys(tool for routed in self.labelled for tool in routed.decision.expected.tools)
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
            yield Finding(
                "labels", tr("The accuracy leaves out {trials} with no label.", trials=counted(bare, "trial"))
            )

    def _size(self) -> Iterator[Finding]:
        if not (interval := self.accuracy.interval):
            return
        if self.accuracy.messages < ENOUGH_MESSAGES:
            text = tr(
                "The set is too small to trust: {messages}. A small set often has only easy messages, so the true "
                "accuracy may be below even the likely range. Label at least {enough_messages}.",
                messages=counted(self.accuracy.messages, "message"),
                enough_messages=ENOUGH_MESSAGES,
            )
            yield Finding("routes", text, "warning")
        elif thin := [
            route for route in self.routes if self.per_route.get(route, Accuracy(0, 0, 0)).messages < ENOUGH_PER_ROUTE
        ]:
            text = tr(
                "These routes have fewer than {enough_per_route} messages each, which is too few to trust: {names}.",
                enough_per_route=ENOUGH_PER_ROUTE,
                names=excerpt(", ".join(thin), 120),
            )
            yield Finding("routes", text, "warning")
        if len(self.per_route) > 1 and interval.low <= (self.commonest.value or 0):
            text = tr(
                "It is not clearly better than always choosing the commonest label, which would get {value}.",
                value=percent(self.commonest.value),
            )
            yield Finding("routes", text, "warning")

    def _confusions(self) -> Iterator[Finding]:
        misrouted = [routed for routed in self.wrong if not routed.decision.right_route]
        if not misrouted:
            return
        [(route, taken)] = Counter(routed.predicted for routed in misrouted).most_common(1)
        others = sum(routed.decision.expected.route != route for routed in self.labelled)
        if taken >= max(3, SWALLOWED * others) and taken > len(misrouted) / 2:
            text = tr(
                "“{route}” swallows the other routes: it took {taken:,} of the {others:,} trials that belong "
                "elsewhere. Narrow its description, or give the others more examples.",
                route=route,
                taken=taken,
                others=others,
            )
            example = next(routed.trial.id for routed in misrouted if routed.predicted == route)
            yield Finding("confusion", text, "warning", example)
            return
        pairs = [(routed.decision.expected.route, routed.predicted) for routed in misrouted]
        [(pair, count)] = Counter(pairs).most_common(1)
        text = tr(
            "The commonest mistake is to send “{expected}” messages to “{predicted}”. It happened in {trials}.",
            expected=pair[0],
            predicted=pair[1],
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
            text = tr(
                "{trials} got no reply, which counts against the accuracy. Resume the run.",
                trials=counted(len(unanswered), "trial"),
            )
            yield Finding("causes", text, "warning", unanswered[0].trial.id)
        if self.flips:
            text = tr("The answer flips between repeats for {messages}.", messages=counted(len(self.flips), "message"))
            yield Finding("mistakes", text, "warning", self.flips[0][0].trial.id)


def _accuracy(trials: Sequence[Routed], right: Callable[[Decision], bool]) -> Accuracy:
    messages = {routed.trial.case_id for routed in trials}
    return Accuracy(sum(right(routed.decision) for routed in trials), len(trials), len(messages))


def _route_accuracy(trials: Sequence[Routed]) -> Accuracy:
    return _accuracy(trials, lambda decision: decision.right_route)


def routing(store: Store, run: Run) -> Routing | None:
    """The report of a router's run, or None for any other run."""
    version = store.version(run.version_id) if run.pipeline == PIPELINE else None
    if version is None:
        return None
    trials = store.trials(run.id)
    cases = store.cases(list({trial.case_id for trial in trials}))
    routed = [
        Routed(trial, cases[trial.case_id].inputs["message"], Decision.model_validate(trial.output)) for trial in trials
    ]
    return Routing(list(version.options["routes"]), list(version.options.get("tools", ())), routed)


def raw_reply(store: Store, trial: Trial) -> str:
    """The last reply that could not be read."""
    return next((call.reply for call in reversed(store.calls(trial)) if call.cause in UNREADABLE), "")


def along(store: Store, lineage: Sequence[Version], runs: Sequence[Run]) -> list[tuple[Run, Accuracy]]:
    """For each version, the first of its runs in `runs`, with its accuracy on the messages that all of those share."""
    first = {run.version_id: run for run in reversed(runs)}
    chosen = [first[version.id] for version in lineage if version.id in first]
    found = [(run, own.labelled) for run in chosen if (own := routing(store, run)) and own.labelled]
    shared = set.intersection(*({routed.trial.case_id for routed in own} for _, own in found)) if found else set()
    if not shared:
        return []
    return [(run, _route_accuracy([routed for routed in own if routed.trial.case_id in shared])) for run, own in found]
