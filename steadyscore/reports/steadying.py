"""What would steady a run's judge, following the source of its swing, and what other weights or votes would give."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import Literal

from steadyscore.base.levers import Lever
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.sources import REPEAT, Source
from steadyscore.base.words import counted, figure
from steadyscore.judges import scoring
from steadyscore.judges.judge import Judge
from steadyscore.judges.scoring import Score
from steadyscore.judges.stages.listing import grading_stages
from steadyscore.models.facts import is_generative
from steadyscore.reports.grades import Marks, RunMarks, points_differ
from steadyscore.reports.run import RunReport
from steadyscore.reports.sources import Swing
from steadyscore.stats.intervals import variance
from steadyscore.stats.votes import median_leaves
from steadyscore.store import Store
from steadyscore.store.database import among, listed

VOTES = 3
BETTER_RANKS = 0.05
"""The gain in Spearman from which another wording is worth trying, given enough labels."""
FEWEST_LABELS = 10

Parts = tuple[float, dict[str, float]]
"""A trial's score, and the points of each thing that a vote decides apart."""


@dataclass(frozen=True)
class Forecast:
    swing: float | None
    mean: float | None
    """Before votes, which move it little."""
    cost_multiple: float


@dataclass(frozen=True, kw_only=True)
class NextStep:
    """Something to do next."""

    kind: Literal["vary", "steady", "slice", "rewrite", "calibrate", "label"]
    """The first three are a run with variants, a search with the `lever`, and the cases whose `tag` has the `value`."""
    what: str
    gain: str
    cost: str
    lever: Lever | None = None
    swing: tuple[float, float] | None = None
    """Before, and as expected after."""
    cost_multiple: float | None = None
    tag: str | None = None
    value: str | None = None

    def __str__(self) -> str:
        return f"{self.what.removesuffix('.')}. {self.gain} {self.cost}"


def steps(report: RunReport, found: dict[str, Swing], voted: Forecast | None, grading: float) -> list[NextStep]:
    """Ways to steady a judge, the best use of calls first. `voted` is the forecast for more votes, if worthwhile."""
    means = [*_means(report, found, 1 + (VOTES - 1) * grading)]
    if voted and voted.swing is not None and report.swing:
        what = tr("Ask the same question several times, and combine the votes.")
        means.append(_averaging(what, Lever.VOTES, REPEAT, (report.swing, voted.swing), voted.cost_multiple))
    means.sort(key=lambda step: step.swing[1] ** 2 - step.swing[0] ** 2 if step.swing else 0)
    vary = NextStep(
        kind="vary",
        what=tr("Vary the format and the wording."),
        gain=tr("It shows the swing that identical requests hide."),
        cost=tr("About {trials} for each source.", trials=counted(3 * len(report.cases), "trial")),
    )
    unvaried = [vary] if report.judge and found.keys() <= {REPEAT} else []
    return [*means[:2], *_best_wording(found.get(Source.WORDING)), *unvaried]


def _averaging(what: str, lever: Lever, source: str, swing: tuple[float, float], multiple: float) -> NextStep:
    before, after = map(figure, swing)
    words = tr_later("The swing by {source} could fall from {before} to about {after}.")
    if source != REPEAT:
        words = tr_later("The swing by {source} and repeats together could fall from {before} to about {after}.")
    gain = tr(words, source=tr_name(source), before=before, after=after)
    cost = tr("{cost:.1f}x the cost.", cost=multiple)
    return NextStep(kind="steady", what=what, gain=gain, cost=cost, lever=lever, swing=swing, cost_multiple=multiple)


def _means(report: RunReport, found: dict[str, Swing], multiple: float) -> Iterator[NextStep]:
    """Other prompts draw anew even the noise that identical votes would only repeat."""
    largest = next((swing for swing in found.values() if swing.source in list(Source)), None)
    if not largest or (report.version and not is_generative(report.run.model)):
        return
    if (interval := largest.interval) and interval.low > 0:
        what, lever = tr("Take the mean over three wordings, in place of identical votes."), Lever.WORDINGS
        if largest.source == Source.ORDER:
            what, lever = tr("Take the mean over three orders, in place of identical votes."), Lever.ORDERS
        before = math.hypot(largest.value, 0 if largest.includes_repeats else report.swing or 0)
        yield _averaging(what, lever, largest.source, (before, before / math.sqrt(VOTES)), multiple)


def _best_wording(swing: Swing | None) -> Iterator[NextStep]:
    """Each wording is set against the first, on the labelled cases that have both."""
    cases = [own for _, own in swing.cases if any(case.people.scores for case in own.values())] if swing else []
    if not swing or len(cases) < FEWEST_LABELS:
        return
    from steadyscore.stats.correlation import spearman

    names = list(dict.fromkeys(name for own in cases for name in own))
    first = "original" if "original" in names else min(names, default="")
    ranked = {}
    for name in names:
        both = [own for own in cases if name in own and first in own]
        people = [own[first].people.score or 0 for own in both]
        before, after = (spearman([own[each].mean or 0 for own in both], people) for each in (first, name))
        if len(both) >= FEWEST_LABELS and before is not None and after is not None and after >= before + BETTER_RANKS:
            ranked[name] = before, after
    if ranked:
        name = max(ranked, key=lambda name: ranked[name][1] - ranked[name][0])
        words = tr_later("Spearman {after:.2f} against {before:.2f}. It was picked on these labels, so expect less.")
        yield NextStep(
            kind="steady",
            what=swing.report.told(tr("Try wording {name}, which agrees best with people.", name=name)),
            gain=tr(words, before=ranked[name][0], after=ranked[name][1]),
            cost=tr("{cost:.1f}x the cost.", cost=1),
            lever=Lever.WORDING,
            cost_multiple=1,
        )


def grading_share(store: Store, report: RunReport) -> float:
    """How much of a run's spending votes would multiply: by cost, else tokens, else calls."""
    sql = f"""SELECT {among("stage")}, [sum(cost), sum(input_tokens + output_tokens), count(*)]
        FROM calls WHERE run_id = ? GROUP BY 1"""
    rows = dict(store.query(sql, listed(sorted(grading_stages(report.version))), report.run.id))
    pairs = zip(rows.get(True, ()), rows.get(False, (0, 0, 0)), strict=False)
    return next((float(part / (part + (rest or 0))) for part, rest in pairs if part), 1.0)


def by_median(report: RunReport) -> bool:
    """How its judge combines votes. An imported judge is taken to average them, which nearly always helps more."""
    return bool(report.judge and report.judge.combine == "median")


def votes_of(report: RunReport) -> int:
    return report.version.votes if report.version else 1


def forecast(
    report: RunReport,
    marks: RunMarks,
    *,
    votes: int,
    grading: float,
    judge: Judge | None = None,
    median: bool | None = None,
) -> Forecast:
    """Forecast the run with `votes` in all, or under another `judge`, from its stored grades.

    Votes combine as in the version, unless `median` says. What a median was taken of is not kept, so a run that took
    one has no forecast for other votes.
    """
    judge = judge or report.judge
    if marks and judge and not judge.calibration:
        cases = _rescored(marks, judge)
    else:
        cases = [[(dot.score or 0, dot.components) for dot in case.scored] for case in report.repeats]
    own, repeated = votes_of(report), [repeats for repeats in cases if len(repeats) > 1]
    left: float | None = own / votes
    if votes != own and (by_median(report) if median is None else median):
        left = median_leaves(_series(repeated), votes) if own == 1 else None
    variances = [variance([score for score, _ in repeats]) for repeats in repeated]
    scores = [score for repeats in cases for score, _ in repeats]
    return Forecast(
        swing=math.sqrt(left * fmean(variances)) if variances and left is not None else None,
        mean=fmean(scores) if scores else None,
        cost_multiple=1 + (votes / own - 1) * grading,
    )


def _rescored(marks: RunMarks, judge: Judge) -> list[list[Parts]]:
    @cache
    def score(shares: tuple[tuple[str, float], ...]) -> Score:
        return scoring.score(judge, dict(shares))

    def parts(trial: Marks, by_item: bool) -> Parts:
        found = score(tuple((mark.criterion, judge.criterion(mark.criterion).share(mark)) for mark in trial.marks))
        points = {mark.criterion: found.components[mark.criterion] for mark in trial.marks}
        for mark in (mark for mark in trial.marks if by_item and mark.items):
            each = points.pop(mark.criterion) / max(1, sum(item.holds for item in mark.items))
            points |= {f"{mark.criterion} {item.text}": each * item.holds for item in mark.items}
        return found.total, points

    cases = ((repeats, not points_differ(repeats)) for repeats in marks.values())
    return [[parts(trial, by_item) for trial in repeats] for repeats, by_item in cases]


def _series(cases: Sequence[Sequence[Parts]]) -> Iterator[list[float]]:
    """The repeats of each thing that a vote decides."""
    for repeats in cases:
        names = sorted({name for _, parts in repeats for name in parts})
        by_part = [[parts.get(name, 0.0) for _, parts in repeats] for name in names]
        yield from by_part or [[score for score, _ in repeats]]
