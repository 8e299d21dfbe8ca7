"""What a comparison of two runs says: its verdict, its warnings and its table."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean

from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr, tr_later, tr_name
from steadyscore.base.words import UNKNOWN, all_of, counted, figure, money, one_of, percent, title
from steadyscore.judges.changes import Change
from steadyscore.reports.case import CaseReport
from steadyscore.reports.doubts import (
    UNSURE_PAIRS,
    Doubt,
    cooled,
    tells_apart,
    tried,
    with_people,
)
from steadyscore.reports.gaps import gaps
from steadyscore.reports.pairing import PairBy, Pairing
from steadyscore.reports.ranking import agreement_with_people
from steadyscore.reports.run import RunReport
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


@dataclass(frozen=True)
class RunComparison:
    a: RunReport
    b: RunReport
    pairs: list[tuple[CaseReport, CaseReport]]
    """The cases that both runs have, worst swing first."""
    scores: stats.Comparison
    """It names no winner where a doubt rules one out."""
    changes: list[Change]
    paired_by: PairBy = "content"
    doubts: list[Doubt] = field(default_factory=list)
    varied: list[str] = field(default_factory=list)
    """The sources that both runs varied. With any, the swings are totals, over the variants that both have."""

    @cached_property
    def shared(self) -> dict[str, RunReport]:
        paired = Pairing(self.a, self.b, self.pairs, self.paired_by)
        return (paired.pooled if self.varied else paired).shared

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
    def names(self) -> dict[str, str]:
        runs = {"A": self.a.run, "B": self.b.run}
        called = {side: run.version_name for side, run in runs.items()}
        if called["A"] == called["B"]:
            by_model = self.a.run.model != self.b.run.model
            called = {side: f"{called[side]}, {run.model if by_model else run.id[-4:]}" for side, run in runs.items()}
        return {side.lower(): side if name == side else f"{side} ({name})" for side, name in called.items()}

    @property
    def veto(self) -> str:
        """Why there can be no winner, if that is so."""
        return next((doubt.veto for doubt in self.doubts if doubt.veto), "")

    @cached_property
    def routed(self) -> list[tuple[CaseReport, CaseReport]]:
        """For two routers, the labelled messages that both have tried."""
        routers = self.a.run.pipeline == self.b.run.pipeline == "router"
        return [pair for pair in self.pairs if routers and all(map(_tried, pair))]

    @cached_property
    def routes(self) -> stats.RateComparison | None:
        """Two routers, compared by which is right more often on each message.

        With one repeat, that is McNemar's test.
        """
        shares = [(right_share(a), right_share(b)) for a, b in self.routed]
        return stats.paired_rates([a > b for a, b in shares], [b > a for a, b in shares]) if shares else None

    @property
    def _accuracies(self) -> list[str]:
        return [percent(sum(map(right_share, side)) / len(side)) for side in zip(*self.routed, strict=True)]

    @cached_property
    def closer(self) -> str:
        """Which run ranks the cases more as people do, by a paired test: a, b or undecided."""
        _, rhos = (0, []) if self.unsure_pairs else agreement_with_people(list(self.shared.values()))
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
        if self.closer == "undecided":
            return self._steadiness
        lead = tr("Prefer {name}: it agrees better with people, beyond chance.", name=self.names[self.closer])
        if self.scores.steadier in (self.closer, "undecided"):
            return joined([lead, None if self.scores.steadier == "undecided" else self._steadiness])
        other = self.names[self.scores.steadier]
        return joined([lead, tr("{name} swings less, but repeating a worse answer is no gain.", name=other)])

    @property
    def _steadiness(self) -> str:
        if routes := self.routes:
            a, b = self._accuracies
            both = tr(
                "on {messages}, A is right {a} of the time and B {b}",
                messages=counted(len(self.routed), "message"),
                a=a,
                b=b,
            )
            if routes.better != "undecided":
                return tr("{name} is more accurate: {both}.", name=self.names[routes.better], both=both)
            if routes.only_a or routes.only_b:
                return tr("Undecided: {both}, which could be chance. More labelled messages would tell.", both=both)
            return tr("No difference: {both}, with the same misses.", both=both)
        found = self.scores
        if self.veto:
            return tr("No winner: {veto}.", veto=tr(self.veto))
        if self.a.run.pipeline.startswith("writer") and found.cases:
            doubt = [tr("The cases are too few, or too mixed, to rank them.")] if found.higher == "undecided" else []
            a, b = (figure(side["mean"]) for side in self.sides.values())
            return " ".join(
                [
                    tr(
                        "{names} keeps {a}% of the source's facts, and {names2} {b}%.",
                        names=self.names["a"],
                        a=a,
                        names2=self.names["b"],
                        b=b,
                    ),
                    *doubt,
                ]
            )
        if found.swing_a is None or found.swing_b is None:
            return tr("Undecided: telling which run is steadier needs two or more scores of a case in both.")
        if found.steadier != "undecided":
            low, high = map(figure, sorted((found.swing_a, found.swing_b)))
            verdict = tr(
                "{name} is steadier: it swings by {low}, against {high}.",
                name=self.names[found.steadier],
                low=low,
                high=high,
            )
            return " ".join([verdict, *self._what_was_varied, self._unseen(found.steadier)])
        if not found.swing_a and not found.swing_b:
            fewer = min("ab", key=lambda side: tried(self.shared[side]))
            return " ".join([tr("Neither run swings."), *self._what_was_varied, self._unseen(fewer)])
        more = [
            tr(what, number=count)
            for count, what in (
                (found.more_repeats, tr_later("{number:,} more repeats of each case")),
                (found.more_cases, tr_later("{number:,} more cases")),
            )
            if count
        ]
        advice = (
            tr("About {more} would decide.", more=one_of(more))
            if more
            else tr("No realistic number of repeats would part them.")
        )
        return tr(
            "Undecided: swings of {swing_a} and {swing_b} could be chance. {advice}",
            swing_a=figure(found.swing_a),
            swing_b=figure(found.swing_b),
            advice=" ".join([*self._what_was_varied, advice]),
        )

    @property
    def _what_was_varied(self) -> list[str]:
        if sources := ", ".join(map(tr_name, self.varied)):
            return [tr("That is the total swing, with {sources} varied.", sources=sources)]
        if cooled(self.changes) or not (self.scores.swing_a and self.scores.swing_b):
            return [tr("Only identical requests were compared, which can hide a swing: vary the format in both.")]
        return []

    @property
    def unsure_pairs(self) -> bool:
        """Whether a verdict waits for a person to say that cases of one name are the same."""
        return any(doubt.veto == UNSURE_PAIRS for doubt in self.doubts)

    def _unseen(self, side: str) -> str:
        trials = tried(self.shared[side])
        often = math.ceil(100 * unseen_rate(trials))
        return tr(
            "{trials} could have missed a rare jump that comes up to {often}% of the time.",
            trials=counted(trials, "trial"),
            often=often,
        )

    @property
    def table(self) -> list[tuple[str, str, str]]:
        """Each measure in words, for A and for B."""
        a, b = self.sides.values()
        rows = [(tr("Mean"), figure(a["mean"]), figure(b["mean"]))]
        swing = tr("Total swing on shared cases") if self.varied else tr("Swing on shared cases")
        rows.append((swing, figure(self.scores.swing_a), figure(self.scores.swing_b)))
        rows += [
            (tr(label), _two(a[measure]), _two(b[measure]))
            for measure, label in _MEASURES.items()
            if {a[measure], b[measure]} != {None}
        ]
        if self.routes:
            rows = [(tr("Route accuracy on shared messages"), self._accuracies[0], self._accuracies[1])]
        lacking = [f"{sum(case.incomplete for case in side):,}" for side in zip(*self.pairs, strict=True)]
        rows.append((tr("Incomplete trials"), lacking[0], lacking[1]))
        first, second = per_trial(self.a), per_trial(self.b)
        each = tr_later("{measure} per trial, all cases") if self._left_out else tr_later("{measure} per trial")
        for name in first | second:
            shown = money if name == "cost" else figure
            if first.get(name) is not None or second.get(name) is not None:
                rows.append((tr(each, measure=title(name)), shown(first.get(name)), shown(second.get(name))))
        return rows

    @property
    def _left_out(self) -> list[str]:
        others = {"A": len(self.a.cases) - len(self.pairs), "B": len(self.b.cases) - len(self.pairs)}
        return [
            tr("{cases} of {side}", cases=counted(count, "other case"), side=side)
            for side, count in others.items()
            if count
        ]

    @cached_property
    def warnings(self) -> list[str]:
        """What to know before believing the verdict."""
        return list(self._warnings())

    def _warnings(self) -> Iterator[str]:
        if len(self.changes) > 1:
            yield tr(
                "{number} things changed between the runs, so no single one can be given the credit.",
                number=len(self.changes),
            )
        yield from (doubt.text for doubt in self.doubts)
        if self._left_out:
            shared = counted(len(self.pairs), "shared case")
            yield tr(
                "The figures are over {shared}, and leave out {left_out}.",
                shared=shared,
                left_out=all_of(self._left_out),
            )
        for name, report, cases in zip(
            self.names.values(), (self.a, self.b), zip(*self.pairs, strict=True), strict=True
        ):
            planned = sum(report.run.repeats if report.version else len(case.trials) for case in cases)
            if lacking := planned - sum(len(case.trials) - case.incomplete for case in cases):
                yield tr(
                    "{name} lacks a score for {lacking:,} of {trials}.",
                    name=name,
                    lacking=lacking,
                    trials=counted(planned, "trial"),
                )
            if missing := gaps(replace(report, cases=list(cases)), name):
                yield missing

    @property
    def findings(self) -> list[Finding]:
        """The warnings, and then what else the verdict comes with."""
        return [*(Finding(TOPIC, text, "warning") for text in self.warnings), *self.notes]

    @property
    def notes(self) -> list[Finding]:
        if routes := self.routes:
            text = tr(
                "A does better on {messages}, and B on {only_b:,}.",
                messages=counted(routes.only_a, "message"),
                only_b=routes.only_b,
            )
            return [Finding(TOPIC, text)]
        found, notes = self.scores, []
        if found.steadier != "undecided" and not self.a.run.pipeline.startswith("writer"):
            notes.append(Finding(TOPIC, self._still_right(found.steadier)))
        if found.mean_shift is not None:
            words = _SHIFTS[
                (found.mean_shift > 0) - (found.mean_shift < 0), found.higher == "undecided" and bool(found.mean_shift)
            ]
            text = tr(words, cases=counted(found.cases, "shared case"), points=figure(abs(found.mean_shift)))
            notes.append(Finding(TOPIC, text))
        return notes

    def _still_right(self, side: str) -> str:
        own, other = self.sides[side], self.sides["a" if side == "b" else "b"]
        both = {
            measure: tr("{own} against {other}", own=_two(own[measure]), other=_two(other[measure]))
            for measure in _MEASURES
            if own[measure] is not None
        }
        apart = tr("These cases do not show that {side} can tell one from another.", side=side.upper())
        if tells_apart(self.shared[side]):
            apart = tr(
                "{side} tells cases apart: its reliability is {both}.", side=side.upper(), both=both["reliability"]
            )
        people = tr("Its agreement with people is unknown.")
        if "agreement" in both:
            people = tr("Its agreement with people is {both}.", both=both["agreement"])
        elif "spearman" in both:
            people = tr("Its Spearman with people is {both}.", both=both["spearman"])
        return f"{apart} {people}"


def _two(value: float | None) -> str:
    return tr(UNKNOWN) if value is None else f"{value:.2f}"


def right_share(case: CaseReport) -> float:
    """The share of a message's repeats that are right. One with no readable route is not."""
    return sum(bool(dot.passed) for dot in case.trials) / len(case.trials)


def _tried(case: CaseReport) -> bool:
    return any(dot.passed is not None or (dot.failed and case.people.values("route")) for dot in case.trials)


def per_trial(report: RunReport) -> dict[str, float | None]:
    """What a trial of this run takes on average, and the pipeline's own measures."""
    usage = report.usage
    totals = {
        "calls": usage.calls or None,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "model_seconds": usage.seconds,
        "cost": usage.cost,
    }
    each = {
        name: None if total is None or not report.trials else total / report.trials for name, total in totals.items()
    }
    return {**report.measures, **each}
