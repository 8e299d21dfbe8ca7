"""What would steady a run's judge, following the source of its swing."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from steadyscore.base.levers import Lever
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.sources import REPEAT, Source
from steadyscore.base.words import counted, figure
from steadyscore.models.facts import is_generative
from steadyscore.reports.run import RunReport
from steadyscore.reports.sources import Swing
from steadyscore.reports.what_if import Forecast
from steadyscore.stats.agreement import spearman

VOTES = 3
BETTER_RANKS = 0.05
"""The gain in Spearman from which another wording is worth trying, given enough labels."""
FEWEST_LABELS = 10


@dataclass(frozen=True, kw_only=True)
class Step:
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


def steps(report: RunReport, found: dict[str, Swing], voted: Forecast | None, grading: float) -> list[Step]:
    """Ways to steady a judge, the best use of calls first. `voted` is the forecast for more votes, if worthwhile."""
    means = [*_means(report, found, 1 + (VOTES - 1) * grading)]
    if voted and voted.swing is not None and report.swing:
        what = tr("Ask the same question several times, and combine the votes.")
        means.append(_averaging(what, Lever.VOTES, REPEAT, (report.swing, voted.swing), voted.cost_multiple))
    means.sort(key=lambda step: step.swing[1] ** 2 - step.swing[0] ** 2 if step.swing else 0)
    vary = Step(
        kind="vary",
        what=tr("Vary the format and the wording."),
        gain=tr("It shows the swing that identical requests hide."),
        cost=tr("About {trials} for each source.", trials=counted(3 * len(report.cases), "trial")),
    )
    unvaried = [vary] if report.judge and found.keys() <= {REPEAT} else []
    return [*means[:2], *_best_wording(found.get(Source.WORDING)), *unvaried]


def _averaging(what: str, lever: Lever, source: str, swing: tuple[float, float], multiple: float) -> Step:
    before, after = map(figure, swing)
    words = tr_later("The swing by {source} could fall from {before} to about {after}.")
    if source != REPEAT:
        words = tr_later("The swing by {source} and repeats together could fall from {before} to about {after}.")
    gain = tr(words, source=tr_name(source), before=before, after=after)
    cost = tr("{cost:.1f}x the cost.", cost=multiple)
    return Step(kind="steady", what=what, gain=gain, cost=cost, lever=lever, swing=swing, cost_multiple=multiple)


def _means(report: RunReport, found: dict[str, Swing], multiple: float) -> Iterator[Step]:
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


def _best_wording(swing: Swing | None) -> Iterator[Step]:
    """Each wording is set against the first, on the labelled cases that have both."""
    cases = [own for _, own in swing.cases if any(case.people.scores for case in own.values())] if swing else []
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
        yield Step(
            kind="steady",
            what=tr("Try wording {name}, which agrees best with people.", name=name),
            gain=tr(words, before=ranked[name][0], after=ranked[name][1]),
            cost=tr("{cost:.1f}x the cost.", cost=1),
            lever=Lever.WORDING,
            cost_multiple=1,
        )
