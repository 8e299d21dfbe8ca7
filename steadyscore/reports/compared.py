"""What a comparison of two runs says: its verdict, its warnings and its table."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr, tr_later, tr_name
from steadyscore.base.words import UNKNOWN, all_of, counted, figure, money, one_of, percent, title
from steadyscore.judges.changes import Change
from steadyscore.reports.agreement import correlations, with_people
from steadyscore.reports.case import CaseReport
from steadyscore.reports.doubts import UNSURE_PAIRS, Doubt, cooled, tells_apart, tried
from steadyscore.reports.findings import gaps
from steadyscore.reports.pairing import Pair, Pairing
from steadyscore.reports.run import per_trial
from steadyscore.stats import comparison as stats
from steadyscore.stats.intervals import ALPHA, unseen_rate

TOPIC = "comparison"
_MEASURES = {
    "reliability": tr_later("Tells cases apart (ICC)"),
    "agreement": tr_later("Agreement"),
    "spearman": tr_later("Spearman with people"),
}
_SHIFTS = {
    (0, False): tr_later("Over {cases}, B scores the same as A on average."),
    (1, False): tr_later("Over {cases}, B scores {points} higher than A on average."),
    (1, True): tr_later("Over {cases}, B scores {points} higher than A on average, which could be chance."),
    (-1, False): tr_later("Over {cases}, B scores {points} lower than A on average."),
    (-1, True): tr_later("Over {cases}, B scores {points} lower than A on average, which could be chance."),
}
"""By the sign of the shift, and whether it is in doubt."""
_MORE = {
    "more_repeats": tr_later("{number:,} more repeats of each case"),
    "more_cases": tr_later("{number:,} more cases"),
}


@dataclass(frozen=True)
class RunComparison(Pairing):
    """Two judges, with the cases that swing most first. Its subclasses speak of other kinds of run."""

    scores: stats.Comparison
    """Of the total swings, if both runs were varied. It names no winner where a doubt rules one out."""
    changes: list[Change]
    doubts: list[Doubt]
    routed: list[Pair]
    """For two routers, the labelled messages that both have tried."""

    @cached_property
    def routes(self) -> stats.RateComparison | None:
        """Which router is right more often on each message. With one repeat, that is McNemar's test."""
        shares = [(right_share(a), right_share(b)) for a, b in self.routed]
        return stats.paired_rates([a > b for a, b in shares], [b > a for a, b in shares]) if shares else None

    @cached_property
    def sides(self) -> dict[str, dict[str, float | None]]:
        """The figures of each run over the cases that both have scored."""
        return {
            side: {
                "mean": fmean(fmean(case.scores) for case in report.cases) if report.cases else None,
                "reliability": report.reliability.value if report.reliability else None,
                **dict.fromkeys(("agreement", "spearman")),
                **with_people(report),
            }
            for side, report in self.shared.items()
        }

    @property
    def veto(self) -> str:
        """Why there can be no winner, if that is so."""
        return next((doubt.veto for doubt in self.doubts if doubt.veto), "")

    @property
    def unsure_pairs(self) -> bool:
        """Whether a verdict waits for a person to say that cases of one name are the same."""
        return any(doubt.veto == UNSURE_PAIRS for doubt in self.doubts)

    @cached_property
    def closer(self) -> str:
        """Which run ranks the cases more as people do, by a paired test: a, b or undecided."""
        _, rhos = (0, []) if self.unsure_pairs else correlations(list(self.shared.values()))
        if not rhos:
            return "undecided"
        if rhos[0].beats(rhos[1], ALPHA):
            return "a"
        return "b" if rhos[1].beats(rhos[0], ALPHA) else "undecided"

    @property
    def preferred(self) -> str:
        """The run to prefer. Being right comes before being steady."""
        return self.scores.steadier if self.closer == "undecided" else self.closer

    @property
    def headline(self) -> str:
        closer, steadier = self.closer, self.scores.steadier
        if closer == "undecided":
            return self._verdict()
        lead = self._told(tr("Prefer {name}: it agrees better with people, beyond chance.", name=self.names[closer]))
        if steadier in (closer, "undecided"):
            return joined([lead, self._verdict() if steadier == closer else None])
        other = tr("{name} swings less, but repeating a worse answer is no gain.", name=self.names[steadier])
        return joined([lead, other])

    def _told(self, message: str) -> str:
        return self.shared["a"].told(message)

    def _verdict(self) -> str:
        found = self.scores
        if self.veto:
            return tr("No winner: {veto}.", veto=tr(self.veto))
        if found.swing_a is None or found.swing_b is None:
            return tr("Undecided: telling which run is steadier needs two or more scores of a case in both.")
        if found.steadier != "undecided":
            name, (low, high) = self.names[found.steadier], map(figure, sorted((found.swing_a, found.swing_b)))
            verdict = tr("{name} is steadier: it swings by {low}, against {high}.", name=name, low=low, high=high)
            return joined([verdict, self._what_was_varied(), _unseen(tried(self.shared[found.steadier]))])
        if not found.swing_a and not found.swing_b:
            fewer = min(map(tried, self.shared.values()))
            return joined([tr("Neither run swings."), self._what_was_varied(), _unseen(fewer)])
        advice = tr("No realistic number of repeats would part them.")
        if more := [tr(words, number=count) for name, words in _MORE.items() if (count := getattr(found, name))]:
            advice = tr("About {more} would decide.", more=one_of(more))
        words = tr_later("Undecided: swings of {swing_a} and {swing_b} could be chance. {advice}")
        advice = joined([self._what_was_varied(), advice])
        return tr(words, swing_a=figure(found.swing_a), swing_b=figure(found.swing_b), advice=advice)

    def _what_was_varied(self) -> str | None:
        if sources := ", ".join(map(tr_name, self.varied)):
            return tr("That is the total swing, with {sources} varied.", sources=sources)
        if cooled(self.changes) or not (self.scores.swing_a and self.scores.swing_b):
            return tr("Only identical requests were compared, which can hide a swing: vary the format in both.")
        return None

    @property
    def table(self) -> list[tuple[str, str, str]]:
        """Each measure in words, for A and for B."""
        lacking = [f"{sum(case.incomplete for case in side):,}" for side in zip(*self.pairs, strict=True)]
        rows = [*self._main_rows(), (tr("Incomplete trials"), lacking[0], lacking[1])]
        first, second = per_trial(self.a), per_trial(self.b)
        each = tr_later("{measure} per trial, all cases") if self._left_out else tr_later("{measure} per trial")
        for name in first | second:
            shown = money if name == "cost" else figure
            if first.get(name) is not None or second.get(name) is not None:
                rows.append((tr(each, measure=title(name)), shown(first.get(name)), shown(second.get(name))))
        return rows

    def _main_rows(self) -> Iterator[tuple[str, str, str]]:
        a, b = self.sides.values()
        yield tr("Mean"), figure(a["mean"]), figure(b["mean"])
        swing = tr("Total swing on shared cases") if self.varied else tr("Swing on shared cases")
        yield swing, figure(self.scores.swing_a), figure(self.scores.swing_b)
        for measure, label in _MEASURES.items():
            if {a[measure], b[measure]} != {None}:
                yield self._told(tr(label)), _two(a[measure]), _two(b[measure])

    @property
    def _left_out(self) -> list[str]:
        others = {"A": len(self.a.cases) - len(self.pairs), "B": len(self.b.cases) - len(self.pairs)}
        words = tr_later("{cases} of {side}")
        return [tr(words, cases=counted(count, "other case"), side=side) for side, count in others.items() if count]

    @cached_property
    def warnings(self) -> list[str]:
        """What to know before believing the verdict."""
        found = [doubt.text for doubt in self.doubts]
        if len(self.changes) > 1:
            words = tr_later("{number} things changed between the runs, so no single one can be given the credit.")
            found.insert(0, tr(words, number=len(self.changes)))
        if self._left_out:
            words = tr_later("The figures are over {shared}, and leave out {left_out}.")
            found.append(tr(words, shared=counted(len(self.pairs), "shared case"), left_out=all_of(self._left_out)))
        for side, (name, report) in enumerate(zip(self.names.values(), (self.a, self.b), strict=True)):
            cases = [pair[side] for pair in self.pairs]
            planned = sum(report.run.repeats if report.version else len(case.trials) for case in cases)
            if lacking := planned - sum(len(case.trials) - case.incomplete for case in cases):
                words = tr_later("{name} lacks a score for {lacking:,} of {trials}.")
                found.append(tr(words, name=name, lacking=lacking, trials=counted(planned, "trial")))
            if missing := gaps(replace(report, cases=cases), name):
                found.append(missing)
        return found

    @property
    def findings(self) -> list[Finding]:
        """The warnings, and then what else the verdict comes with."""
        return [*(Finding(TOPIC, text, "warning") for text in self.warnings), *self.notes]

    @property
    def notes(self) -> list[Finding]:
        return [Finding(TOPIC, text) for text in self._notes() if text]

    def _notes(self) -> list[str | None]:
        return [self._still_right(), self._shift()]

    def _shift(self) -> str | None:
        if (shift := self.scores.mean_shift) is None:
            return None
        words = _SHIFTS[(shift > 0) - (shift < 0), self.scores.higher == "undecided" and bool(shift)]
        return tr(words, cases=counted(self.scores.cases, "shared case"), points=figure(abs(shift)))

    def _still_right(self) -> str | None:
        """Whether the steadier run still tells cases apart, and agrees with people."""
        if (side := self.scores.steadier) == "undecided":
            return None
        own, other = self.sides[side], self.sides["a" if side == "b" else "b"]
        known = (measure for measure in _MEASURES if own[measure] is not None)
        both = {name: tr("{own} against {other}", own=_two(own[name]), other=_two(other[name])) for name in known}
        words = tr_later("These cases do not show that {side} can tell one from another.")
        if tells_apart(self.shared[side]):
            words = tr_later("{side} tells cases apart: its reliability is {both}.")
        people = tr("Its agreement with people is unknown.")
        if "agreement" in both:
            people = tr("Its agreement with people is {both}.", both=both["agreement"])
        elif "spearman" in both:
            people = tr("Its Spearman with people is {both}.", both=both["spearman"])
        return joined([tr(words, side=side.upper(), both=both.get("reliability")), self._told(people)])


class WriterComparison(RunComparison):
    """Two writers, whose scores are the share of the facts that they keep."""

    def _verdict(self) -> str:
        if self.veto or not self.scores.cases:
            return super()._verdict()
        words = tr_later("{names} keeps {a}% of the source's facts, and {names2} {b}%.")
        kept = {side: figure(figures["mean"]) for side, figures in self.sides.items()}
        doubt = tr("The cases are too few, or too mixed, to rank them.") if self.scores.higher == "undecided" else None
        return joined([tr(words, names=self.names["a"], names2=self.names["b"], **kept), doubt])

    def _notes(self) -> list[str | None]:
        return [self._shift()]


class RouterComparison(RunComparison):
    """Two routers, on labelled messages."""

    def _accuracy(self, side: int) -> str:
        return percent(fmean(right_share(pair[side]) for pair in self.routed))

    def _verdict(self) -> str:
        assert self.routes
        words = tr_later("on {messages}, A is right {a} of the time and B {b}")
        both = tr(words, messages=counted(len(self.routed), "message"), a=self._accuracy(0), b=self._accuracy(1))
        if self.routes.better != "undecided":
            return tr("{name} is more accurate: {both}.", name=self.names[self.routes.better], both=both)
        if self.routes.only_a or self.routes.only_b:
            return tr("Undecided: {both}, which could be chance. More labelled messages would tell.", both=both)
        return tr("No difference: {both}, with the same misses.", both=both)

    def _main_rows(self) -> Iterator[tuple[str, str, str]]:
        yield tr("Route accuracy on shared messages"), self._accuracy(0), self._accuracy(1)

    def _notes(self) -> list[str | None]:
        assert self.routes
        words = tr_later("A does better on {messages}, and B on {only_b:,}.")
        return [tr(words, messages=counted(self.routes.only_a, "message"), only_b=self.routes.only_b)]


def _unseen(trials: int) -> str:
    words = tr_later("{trials} could have missed a rare jump that comes up to {often}% of the time.")
    return tr(words, trials=counted(trials, "trial"), often=math.ceil(100 * unseen_rate(trials)))


def _two(value: float | None) -> str:
    return tr(UNKNOWN) if value is None else f"{value:.2f}"


def right_share(case: CaseReport) -> float:
    """The share of a message's repeats that are right. One with no readable route is not."""
    return sum(bool(dot.passed) for dot in case.trials) / len(case.trials)
