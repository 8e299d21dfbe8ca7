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


@dataclass(frozen=True)
class Routing:
    routes: list[str]
    """The version's."""
    tools: list[str]
    trials: list[Routed]

    @cached_property
    def labelled(self) -> list[Routed]:
        return [it for it in self.trials if it.decision.expected.route]

    @cached_property
    def accuracy(self) -> Accuracy:
        """Of the route. A trial with no readable route is not right."""
        return _accuracy(self.labelled, lambda it: it.right_route)

    @cached_property
    def tool_match(self) -> Accuracy:
        """Among the messages that are labelled with tools and were routed rightly."""
        reached = [it for it in self.labelled if it.decision.expected.tools and it.decision.right_route]
        return _accuracy(reached, lambda it: it.right)

    @cached_property
    def end_to_end(self) -> Accuracy:
        return _accuracy(self.labelled, lambda it: it.right)

    @cached_property
    def per_route(self) -> dict[str, Accuracy]:
        """By expected route, in the version's order."""
        groups: dict[str, list[Routed]] = {route: [] for route in self.routes}
        for it in self.labelled:
            groups.setdefault(it.decision.expected.route or "", []).append(it)
        return {route: _accuracy(own, lambda it: it.right_route) for route, own in groups.items() if own}

    @cached_property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Trials by expected route, and then by predicted route."""
        counts = Counter((it.decision.expected.route, it.predicted) for it in self.labelled)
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
        missed = (it for it in self.labelled if it.decision.route and not it.decision.right)
        return [it for it in missed if not (it.decision.right_route and it.trial.failures)]

    @cached_property
    def unreadable(self) -> list[Routed]:
        return [it for it in self.trials if it.unreadable]

    @cached_property
    def flips(self) -> list[list[Routed]]:
        """The complete trials of each message that got different routes or tools in different repeats."""
        repeats: dict[str, list[Routed]] = defaultdict(list)
        for it in self.trials:
            if not it.trial.failures:
                repeats[it.trial.case_name].append(it)
        return [own for own in repeats.values() if len({(it.predicted, *sorted(it.decision.tools)) for it in own}) > 1]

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
        tools = dict.fromkeys(tool for it in self.labelled for tool in it.decision.expected.tools)
        for kind, said, known in ((tr("routes"), self.per_route, self.routes), (tr("tools"), tools, self.tools)):
            if strange := [name for name in said if name not in known]:
                text = tr(
                    "The labels name {kind} that this version does not have, so it cannot get them right: {names}. "
                    "Put your own {kind} in a copy of the version.",
                    kind=kind,
                    names=excerpt(", ".join(strange), 120),
                )
                yield Finding("confusion", text, "warning")
        if self.labelled and (bare := len(self.trials) - len(self.labelled)):
            yield Finding(
                "labels", tr("Left out of the accuracy for want of a label: {trials}.", trials=counted(bare, "trial"))
            )

    def _size(self) -> Iterator[Finding]:
        if not (interval := self.accuracy.interval):
            return
        if self.accuracy.messages < ENOUGH_MESSAGES:
            text = tr(
                "The set is too small to trust: {messages}. A small set tends to hold only the easy ones, which "
                "no interval allows for. Label at least {enough_messages}.",
                messages=counted(self.accuracy.messages, "message"),
                enough_messages=ENOUGH_MESSAGES,
            )
            yield Finding("routes", text, "warning")
        elif thin := [
            it for it in self.routes if self.per_route.get(it, Accuracy(0, 0, 0)).messages < ENOUGH_PER_ROUTE
        ]:
            text = tr(
                "Too few messages (under {enough_per_route}) to trust for: {names}.",
                enough_per_route=ENOUGH_PER_ROUTE,
                names=excerpt(", ".join(thin), 120),
            )
            yield Finding("routes", text, "warning")
        if len(self.per_route) > 1 and interval.low <= (self.commonest.value or 0):
            text = tr(
                "It is not clearly better than always giving the commonest label: {value}.",
                value=percent(self.commonest.value),
            )
            yield Finding("routes", text, "warning")

    def _confusions(self) -> Iterator[Finding]:
        misrouted = [it for it in self.wrong if not it.decision.right_route]
        if not misrouted:
            return
        [(route, taken)] = Counter(it.predicted for it in misrouted).most_common(1)
        others = sum(it.decision.expected.route != route for it in self.labelled)
        if taken >= max(3, SWALLOWED * others) and taken > len(misrouted) / 2:
            text = tr(
                "“{route}” swallows the other routes: it took {taken:,} of the {others:,} trials that belong "
                "elsewhere. Narrow its description, or give the others more examples.",
                route=route,
                taken=taken,
                others=others,
            )
            yield Finding("confusion", text, "warning", next(it.trial.id for it in misrouted if it.predicted == route))
            return
        pairs = [(it.decision.expected.route, it.predicted) for it in misrouted]
        [(pair, count)] = Counter(pairs).most_common(1)
        text = tr(
            "The commonest mistake is “{pair}” taken for “{pair2}”, in {trials}.",
            pair=pair[0],
            pair2=pair[1],
            trials=counted(count, "trial"),
        )
        yield Finding("confusion", text, "note", misrouted[pairs.index(pair)].trial.id)

    def _unsteady(self) -> Iterator[Finding]:
        if self.unreadable:
            text = tr(
                "{number:,} of {trials} got an unreadable reply. These are not right, but they are a fault of "
                "format, and are listed apart from the wrong answers.",
                number=len(self.unreadable),
                trials=counted(len(self.trials), "trial"),
            )
            yield Finding("mistakes", text, "warning", self.unreadable[0].trial.id)
        if unanswered := [it for it in self.trials if it.trial.failures and not it.unreadable]:
            text = tr(
                "{trials} got no reply, which counts as not right. Resume the run.",
                trials=counted(len(unanswered), "trial"),
            )
            yield Finding("causes", text, "warning", unanswered[0].trial.id)
        if self.flips:
            text = tr("The answer flips between repeats for {messages}.", messages=counted(len(self.flips), "message"))
            yield Finding("mistakes", text, "warning", self.flips[0][0].trial.id)


def _accuracy(trials: Sequence[Routed], right: Callable[[Decision], bool]) -> Accuracy:
    return Accuracy(sum(right(it.decision) for it in trials), len(trials), len({it.trial.case_id for it in trials}))


def routing(store: Store, run: Run) -> Routing | None:
    """None for a run that is not a router's."""
    version = store.version(run.version_id) if run.pipeline == PIPELINE else None
    if version is None:
        return None
    trials = store.trials(run.id)
    cases = store.cases(list({trial.case_id for trial in trials}))
    routed = [Routed(it, cases[it.case_id].inputs["message"], Decision.model_validate(it.output)) for it in trials]
    return Routing(list(version.options["routes"]), list(version.options.get("tools", ())), routed)


def raw_reply(store: Store, trial: Trial) -> str:
    """The last reply that could not be read."""
    return next((call.reply for call in reversed(store.calls(trial)) if call.cause in UNREADABLE), "")


def along(store: Store, lineage: Sequence[Version], runs: Sequence[Run]) -> list[tuple[Run, Accuracy]]:
    """For each version, the first of its runs in `runs`, with its accuracy on the messages that all of those share."""
    chosen = [run for version in lineage for run in [it for it in runs if it.version_id == version.id][:1]]
    found = [(run, own.labelled) for run in chosen if (own := routing(store, run)) and own.labelled]
    shared = set.intersection(*({it.trial.case_id for it in own} for _, own in found)) if found else set()
    return [
        (run, _accuracy([it for it in own if it.trial.case_id in shared], lambda it: it.right_route))
        for run, own in found
        if shared
    ]
