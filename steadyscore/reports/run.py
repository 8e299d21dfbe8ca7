"""A run's scores and what they cost. Outputs and call bodies stay in the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from statistics import fmean
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from steadyscore.base.messages import reworded
from steadyscore.base.records import Run, Version
from steadyscore.judges.judge import Judge, is_judge, judge_of
from steadyscore.reports import people
from steadyscore.reports.case import CaseReport, Dot, weighed
from steadyscore.reports.grades import responses
from steadyscore.runs import running
from steadyscore.runs.origin import Origin, contents, origin
from steadyscore.runs.varying import Variants
from steadyscore.stats import swing as stats
from steadyscore.stats.intervals import Interval, Rate, rate_over_cases
from steadyscore.stats.scales import usual_scale
from steadyscore.store import Store

if TYPE_CHECKING:
    from steadyscore.reports.agreement import JudgeCheck

WIDE_OF_THE_MARK = 0.25
"""A mean this share of the scale away from the human score is wrong, not merely different."""


@dataclass(frozen=True)
class Usage:
    calls: int
    input_tokens: int | None
    output_tokens: int | None
    """Thinking included."""
    cost: float | None
    """None when the price of any answered call is unknown."""
    seconds: float | None
    """Summed over the calls."""


@dataclass(frozen=True)
class RunReport:
    run: Run
    version: Version | None
    cases: list[CaseReport]
    usage: Usage
    measures: dict[str, float]
    """The mean of each figure that the pipeline lists under `measures` in its output."""
    stop_reason: str | None
    origin: Origin = field(default_factory=Origin)
    struck: int = 0
    """The trials of variants that a person struck out. They are in no figure."""
    control: dict[str, Rate] = field(default_factory=dict)
    """By criterion, the cases whose mark turned round when its meaning was reversed."""
    articles: dict[str, str] = field(default_factory=dict)
    """By case id, equal for cases that share their source text. Empty where no case has a label or a tag."""
    draws: list[dict[str, float]] = field(default_factory=list)
    """For each draw of cases to label, their chances by their ids."""

    @property
    def judge(self) -> Judge | None:
        return judge_of(self.version) if self.version and is_judge(self.version) else None

    @property
    def lower_is_better(self) -> bool:
        return (self.judge or self.origin).better == "lower"

    @property
    def sign(self) -> int:
        """Times this, a higher score is the better one."""
        return -1 if self.lower_is_better else 1

    @cached_property
    def repeats(self) -> list[CaseReport]:
        """Each set of identical requests: a case, or one variant of a case. Every swing is measured within these."""
        return [variant for case in self.cases for variant in case.variants.values()]

    @cached_property
    def dots(self) -> list[Dot]:
        return [dot for case in self.cases for dot in case.trials]

    @property
    def trials(self) -> int:
        return len(self.dots)

    @cached_property
    def incomplete(self) -> int:
        return sum(case.incomplete for case in self.cases)

    @property
    def pending(self) -> int:
        return self.run.planned - self.trials - self.struck

    @property
    def unfinished(self) -> int:
        """Trials that resuming would make or mend."""
        return self.pending + sum(dot.failed for dot in self.dots)

    @cached_property
    def scores(self) -> dict[str, list[float]]:
        return {case.name: case.scores for case in self.repeats}

    @cached_property
    def all_scores(self) -> list[float]:
        return [score for case in self.cases for score in case.scores]

    @property
    def mean(self) -> float | None:
        return fmean(self.all_scores) if self.all_scores else None

    @cached_property
    def swing(self) -> float | None:
        return stats.swing(self.scores)

    @cached_property
    def total_swing(self) -> float | None:
        """The swing over all of a case's trials, whichever variant they are of."""
        return stats.swing({case.name: case.scores for case in self.cases})

    @cached_property
    def pooled(self) -> "RunReport":
        """The run with the total as its swing."""
        return replace(self, cases=[case.pooled() for case in self.cases])

    @cached_property
    def swing_interval(self) -> Interval | None:
        return self.swing_interval_of(self.cases)

    def swing_interval_of(self, cases: Sequence[CaseReport]) -> Interval | None:
        scores = {own.name: own.scores for case in cases for own in case.variants.values()}
        return stats.swing_interval(scores, self.widest)

    @property
    def widest(self) -> float:
        """How far two scores can lie apart. The true scale may be wider than a guessed one, which so sets no bound."""
        return self.scale.width if self.stated_scale else inf

    @cached_property
    def reliability(self) -> stats.Reliability | None:
        return stats.icc(self.scores)

    @cached_property
    def shares(self) -> dict[str, float]:
        """Each component's share of the swing, largest first. Only trials that have components take part."""
        made = {
            own.name: [(dot.score or 0, dot.components) for dot in own.scored if dot.components] for own in self.repeats
        }
        return largest_first(stats.shares(made))

    @cached_property
    def part_swings(self) -> dict[str, float]:
        """The swing of each criterion that is no component of the score, in its own units. Largest first."""
        scored = [dot for case in self.cases for dot in case.scored]
        shared = {name for dot in scored for name in dot.components}
        found = {}
        for name in dict.fromkeys(name for dot in scored for name in dot.parts if name not in shared):
            given = {own.name: [dot.parts[name] for dot in own.scored if name in dot.parts] for own in self.repeats}
            found[name] = stats.swing(given)
        return largest_first(found)

    @cached_property
    def worst_first(self) -> list[CaseReport]:
        """The cases by swing, then by distance from what people expect, then from the worst score to the best."""
        by_score = sorted(self.cases, key=lambda case: -inf if case.mean is None else self.sign * case.mean)
        return sorted(by_score, key=lambda case: (-(case.total_swing or 0), -self.misses(case)))

    @property
    def best_scored(self) -> list[CaseReport]:
        """The cases, from the best mean to the worst. Those without a score come last."""
        return sorted(self.cases, key=lambda case: inf if case.mean is None else -self.sign * case.mean)

    @property
    def has_verdicts(self) -> bool:
        return self.run.pass_mark is not None or any(dot.passed is not None or dot.unsure for dot in self.dots)

    @property
    def pass_rate(self) -> Rate:
        """The trials that pass. Incomplete and unsure ones stay in the denominator."""
        trials = [len(case.trials) for case in self.cases if self.has_verdicts]
        return rate_over_cases(sum(sum(case.verdicts) for case in self.cases), trials)

    @property
    def unsure(self) -> Rate:
        """The unsure trials, out of all of them."""
        return rate_over_cases(sum(dot.unsure for dot in self.dots), [len(case.trials) for case in self.cases])

    @property
    def flips(self) -> Rate:
        """Of the cases with two repeated verdicts or more, those that both passed and failed."""
        repeated = sum(any(len(own.verdicts) > 1 for own in case.variants.values()) for case in self.cases)
        return Rate(sum(case.flips for case in self.cases), repeated)

    @cached_property
    def scale(self) -> Interval:
        """The judge's scale, or the one stated for an imported run, or else the usual one that holds the scores."""
        if self.judge:
            return self.judge.final_scale
        return Interval(0, 100) if self.version else self.origin.scale or usual_scale(self.all_scores)

    @property
    def stated_scale(self) -> Interval | None:
        """The scale, or None where it is a guess."""
        return self.scale if self.version else self.origin.scale

    def verdict(self, case: CaseReport) -> bool | None:
        said = people.verdict(case.verdicts, case.scores, self.run.pass_mark, self.lower_is_better)
        return None if case.unsure else said

    @cached_property
    def check(self) -> "JudgeCheck | None":
        """The judge set against people. None if no case has both a result and a human verdict or score."""
        if not any(dot.complete for case in self.cases if case.people.judged for dot in case.trials):
            return None
        from steadyscore.reports.agreement import JudgeCheck

        return JudgeCheck(self)

    @cached_property
    def model_labelled(self) -> int:
        """The cases that a model scored, passed or failed, as a whole or by a criterion."""
        given = (label for case in self.cases for label in case.people.labels if people.by_a_model([label]))
        return len({label.subject for label in given if label.kind.startswith(("score", "verdict"))})

    def told(self, message: str) -> str:
        """A message about its labels, which must not call a model's labels people's."""
        return reworded(message, people.NOT_PEOPLE) if self.model_labelled else message

    @cached_property
    def same_scale(self) -> bool:
        """Whether people's scores are on the judge's scale. A few that look otherwise may just be misses."""
        said = [case.people for case in self.cases if case.people.scores]
        top = self.scale.high if self.stated_scale else 0
        return len(said) < 5 or people.on_one_scale(said, self.all_scores, self.run.pass_mark, top)

    @cached_property
    def people_scale(self) -> Interval:
        given = [score for case in self.cases for score in case.people.scores]
        return self.scale.including(self.scale.low, *given) if self.same_scale else usual_scale(given)

    @cached_property
    def people_passed(self) -> dict[str, bool]:
        """People's verdicts by case name, for the cases that have one."""
        opinions = [case.people for case in self.cases]
        said = people.people_verdicts(opinions, self.all_scores, self.run.pass_mark, self.lower_is_better)
        return {case.name: passed for case, passed in zip(self.cases, said, strict=True) if passed is not None}

    def borderline(self, case: CaseReport) -> bool:
        """Whether the case's swing spans the pass mark."""
        mark = self.run.pass_mark
        return bool(case.swing and mark is not None and abs(fmean(case.scores) - mark) <= case.swing)

    def misses(self, case: CaseReport) -> float:
        """How far the case's mean lies from what people expect of it; 0 if it is near enough."""
        if case.mean is None:
            return 0
        if band := case.people.band:
            return max(band.low - case.mean, case.mean - band.high, 0)
        if case.people.score is None or not self.same_scale:
            return 0
        scale, gap = self.scale.including(case.people.score), abs(case.mean - case.people.score)
        return gap if gap > WIDE_OF_THE_MARK * scale.width else 0


def largest_first(figures: Mapping[str, float | None]) -> dict[str, float]:
    """Those that are known."""
    known = {name: value for name, value in figures.items() if value is not None}
    return dict(sorted(known.items(), key=lambda item: -item[1]))


def per_trial(report: RunReport) -> dict[str, float | None]:
    """What a trial of this run takes on average, and the pipeline's own measures."""
    usage = report.usage
    counts = {"calls": usage.calls or None, "input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}
    totals = {**counts, "model_seconds": usage.seconds, "cost": usage.cost}
    each = {
        name: total / report.trials if report.trials and total is not None else None for name, total in totals.items()
    }
    return {**report.measures, **each}


_TRIALS = """
SELECT case_name, to_json(list({
    'id': id, 'repeat': repeat, 'complete': status = 'complete', 'score': score, 'passed': passed, 'unsure': unsure,
    'components': components, 'failed': json_array_length(failures) > 0, 'variant': variant,
    'parts': coalesce(CASE WHEN ? THEN output -> 'parts' END, '{}'), 'raw': CASE WHEN ? THEN output -> 'raw_score' END
} ORDER BY repeat))
FROM current_trials WHERE run_id = ? GROUP BY case_name
"""
_DOTS = TypeAdapter(list[Dot])
COST = "CASE WHEN NOT bool_or(cost IS NULL AND (cause IS NULL OR input_tokens IS NOT NULL)) THEN sum(cost) END"
_USAGE = f"""
SELECT count(*), sum(input_tokens), sum(output_tokens + coalesce(thinking_tokens, 0)), {COST}, sum(seconds)
FROM calls WHERE run_id = ?
"""
_MEASURES = """
SELECT measure.key, avg(measure.value) FROM (
    SELECT unnest(map_entries(from_json(output -> 'measures', '"MAP(VARCHAR, DOUBLE)"'))) AS measure
    FROM current_trials WHERE run_id = ? AND status = 'complete'
) WHERE measure.value IS NOT NULL GROUP BY ALL ORDER BY ALL
"""


def report(store: Store, run: Run) -> RunReport:
    with store.lease.hold():
        places = store.run_cases(run.id)
        version = store.version(run.version_id)
        # Outputs are large, so they are opened only where they can hold parts.
        judge = judge_of(version) if version and is_judge(version) else None
        has_parts, has_raw = not version or bool(judge and judge.components), bool(judge and judge.calibration)
        stored = store.query(_TRIALS, has_parts, has_raw, run.id)
        usage, measures = Usage(*store.query(_USAGE, run.id)[0]), dict(store.query(_MEASURES, run.id))
        said = people.opinions(store, [place.case_id for place in places])
        articles = people.articles(store, run.id, judge.source_input if judge else "article") if said else {}
        draws = [draw["chances"] for draw in people.draws(store, run.id)]
        stop_reason = stops[-1].data["reason"] if (stops := running.LOG.history(store, run.id)) else None
        known = Origin() if version else origin(store, run.id)
        content = {place.case_id: place.case_id for place in places} if version else contents(store, run.id)
    made = {name: _DOTS.validate_json(trials) for name, trials in stored}
    kept, control = made, {}
    if version and (variants := Variants(store, run, version)).rewritten:
        kept = {name: [dot for dot in own if not variants.is_struck(dot.variant, name)] for name, own in made.items()}
        control = responses(variants)
    dots, struck = weighed(kept), sum(len(made[name]) - len(own) for name, own in kept.items())
    named = ((place.name, place.case_id) for place in places)
    cases = [
        CaseReport(name, case_id, dots.get(name, []), said[case_id], content.get(case_id)) for name, case_id in named
    ]
    return RunReport(run, version, cases, usage, measures, stop_reason, known, struck, control, articles, draws)
