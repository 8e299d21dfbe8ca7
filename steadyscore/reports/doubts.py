"""Ways in which a run can swing less than another, and be no steadier a judge."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from steadyscore.base.messages import joined, tr, tr_later, tr_name
from steadyscore.base.sources import Source
from steadyscore.base.words import counted, figure, percent, title
from steadyscore.judges.changes import Change
from steadyscore.reports.agreement import with_people
from steadyscore.reports.case import CaseReport, extent
from steadyscore.reports.grades import unheard
from steadyscore.reports.pairing import Pairing
from steadyscore.reports.run import RunReport
from steadyscore.stats import comparison as stats
from steadyscore.stats.correlation import spearman, spearman_interval
from steadyscore.stats.intervals import mean_interval, unseen_rate
from steadyscore.stats.scales import scale_words
from steadyscore.stats.swing import unseen

NEARLY_ALL = 0.8
TELLS_APART = 0.5
"""The reliability from which a judge's scores say more about the case than about the repeat."""
SQUEEZED = 0.75
"""A judge that spreads the cases over less than this share of the other's range may be steady for that alone."""
COMMON_JUMP = 0.05
LESS_AGREEMENT = 0.15
FEWEST_TO_RANK = 5
FROZEN, FROZEN_IF_STILL = 0.9, 2 / 3
"""The share of a judge's swing that counts as kept. Scores that never move are measured more surely."""
UNSURE_PAIRS = tr_later("these may not be the same cases")


class Doubt(NamedTuple):
    text: str
    veto: str = ""
    """If it rules out a winner: why, as the end of a sentence."""


def unlike(paired: Pairing, *, chosen: bool) -> Iterator[Doubt]:
    """Whether the runs can be set against each other at all. `chosen` is a person's word that the pairs are right."""
    if _scales_differ(paired.a, paired.b):
        words = tr_later(
            "A {a}, and B {b}. Swings on two scales cannot be compared: put both runs on one, and state it."
        )
        text = tr(words, a=_scale_words(paired.a), b=_scale_words(paired.b))
        yield Doubt(text, tr("the runs are on different scales"))
    for side, report in (("A", paired.a), ("B", paired.b)):
        if report.origin.cached:
            text = tr("Some repeats of {side} are copies from a cache, so it swings more than it shows.", side=side)
            yield Doubt(text, tr("copies are not repeats"))
    if paired.certain:
        return
    veto, advice = ("", "") if chosen else (UNSURE_PAIRS, tr("If they are the same, choose to pair by name."))
    if differing := paired.texts_differ:
        text = tr("Cases are paired by name, but the texts differ in {pairs}.", pairs=counted(differing, "pair"))
        yield Doubt(joined([text, advice]), veto)
    elif all(re.fullmatch(r"\W*\d+", a.name) for a, _ in paired.pairs) and not _ranked_alike(paired):
        text = tr("Cases are paired by their numbers alone, which unrelated files share too.")
        yield Doubt(joined([text, advice]), veto)
    else:
        yield Doubt(tr("Cases are paired by name, with no texts to confirm that they are the same."))


def _scales_differ(a: RunReport, b: RunReport) -> bool:
    """Whether the runs score on different scales. One that is not stated shows only in how high the scores go."""
    if a.stated_scale and b.stated_scale:
        return a.stated_scale != b.stated_scale
    lower, higher = sorted((a.all_scores, b.all_scores), key=_top)
    if len(set(lower)) == 1 and min(higher) <= lower[0] <= max(higher):
        return False
    return 0 < _top(lower) * (3 if a.scale.high == b.scale.high else 1.5) <= _top(higher)


def _top(scores: list[float]) -> float:
    return max(map(abs, scores), default=0)


def _scale_words(report: RunReport) -> str:
    if scale := report.stated_scale:
        return tr("has a scale of {scale}", scale=scale_words(scale))
    return tr("scored {low} to {high}", low=figure(min(report.all_scores)), high=figure(max(report.all_scores)))


def _ranked_alike(paired: Pairing) -> bool:
    a, b = (_means(report) for report in paired.shared.values())
    interval = spearman_interval(spearman(a, b), len(a))
    return bool(interval and interval.low > 0 and len(a) > 5)


def _means(report: RunReport) -> list[float]:
    return [fmean(case.scores) for case in report.cases]


def hollow(paired: Pairing, found: stats.Comparison, repeats: stats.Comparison, cold: bool) -> Iterator[Doubt]:
    """What a run's lead may rest on. `found` is of the totals if variants allow, and `repeats` never is.

    `cold` says that the runs differ in their temperature alone.
    """
    if found.steadier != "undecided":
        winner, loser = paired.shared[found.steadier], paired.shared["a" if found.steadier == "b" else "b"]
        name, lead = paired.names[found.steadier], abs((found.swing_a or 0) ** 2 - (found.swing_b or 0) ** 2)
        yield from _blunt(winner, loser, name) if len(winner.cases) > 1 else ()
        yield from _less_right(winner, loser, name)
        yield from _untried(winner, loser, name, lead)
        yield from _frozen(winner, loser, name, bool(paired.varied)) if cold else ()
        yield from _deaf(winner, loser, name) if Source.WORDING in paired.varied else ()
    if paired.varied and repeats.steadier not in ("undecided", found.steadier):
        words = tr_later(
            "{name} repeats itself more closely, but is not shown to move less once {sources} is varied. "
            "It may only hide the swing."
        )
        yield Doubt(tr(words, name=paired.names[repeats.steadier], sources=", ".join(map(tr_name, paired.varied))))


def _untried(winner: RunReport, loser: RunReport, name: str, lead: float) -> Iterator[Doubt]:
    rate = unseen_rate(tried(winner))
    jump = math.sqrt(lead / (rate * (1 - rate)))
    if rate >= COMMON_JUMP and jump <= _top(winner.all_scores + loser.all_scores):
        words = tr_later("The trials are few: a rare jump of {jump} in {name} would undo its lead. Add repeats.")
        yield Doubt(tr(words, jump=figure(jump), name=name))


def _frozen(winner: RunReport, loser: RunReport, name: str, varied: bool) -> Iterator[Doubt]:
    """A lead in the total swing claims more than one in repeats, so there frozen noise must be ruled out."""
    if stray := frozen(loser, winner):
        words = tr_later("{name} lies {stray} from the other's mean for a case. Its noise is frozen, not gone.")
        yield Doubt(tr(words, name=name, stray=figure(stray)), tr("{name} only hides the swing", name=name))
    elif varied and frozen(loser, winner, at_most=True):
        words = tr_later("The noise of {name} may be frozen, not gone. More cases or repeats would tell.")
        yield Doubt(tr(words, name=name), tr("{name} may only hide the swing", name=name))


def _deaf(winner: RunReport, loser: RunReport, name: str) -> Iterator[Doubt]:
    own, other = (with_people(report).get("spearman") for report in (winner, loser))
    if unheard(winner.control):
        text = tr("{name} keeps its marks even when a criterion is reversed.", name=name)
        yield Doubt(text, tr("{name} swings less, but hardly reads the criteria", name=name))
    elif not winner.control and own is not None and own <= (other or 0) - LESS_AGREEMENT:
        text = tr("No control shows that the judge reads its criteria. One that does not looks steady.")
        yield Doubt(text, tr("{name} swings less, but may not read the criteria", name=name))


def cooled(changed: Sequence[Change]) -> bool:
    """Whether two runs differ in their temperature alone, and so sample the same judge."""
    return bool(changed) and all(change.what.endswith(".temperature") for change in changed)


def frozen(warm: RunReport, cold: RunReport, *, at_most: bool = False) -> float | None:
    """How far a colder run's scores lie from the same judge's means, if that is most of the swing that it had.

    With `at_most`, how far they may lie, if that is all of it. Labels that show the colder one to be nearer to the
    truth, beyond chance, clear it.
    """
    pairs = [(a, b) for a, b in zip(warm.cases, cold.cases, strict=True) if min(len(a.scores), len(b.scores)) > 1]
    if len(pairs) < FEWEST_TO_RANK or not warm.swing:
        return None
    fixed = unseen([a.scores for a, _ in pairs], [b.scores for _, b in pairs], at_most=at_most)
    stray = math.hypot(fixed, cold.swing or 0)
    if stray < (1 if at_most else FROZEN if cold.swing else FROZEN_IF_STILL) * warm.swing:
        return None
    gain = mean_interval([_error(a) - _error(b) for a, b in pairs if a.people.scores and b.people.scores])
    return None if gain and gain.low > 0 else stray


def _error(case: CaseReport) -> float:
    return fmean(abs(score - (case.people.score or 0)) for score in case.scores)


def tried(report: RunReport) -> int:
    """The trials in which a jump would have shown."""
    return sum(len(case.scores) for case in report.repeats if len(case.scores) > 1)


def tells_apart(report: RunReport) -> bool:
    return bool((icc := report.reliability) and icc.value >= TELLS_APART and icc.interval.low > 0)


def _blunt(winner: RunReport, loser: RunReport, name: str) -> Iterator[Doubt]:
    veto = tr("{name} swings less, but hardly tells cases apart", name=name)
    [(score, count)] = Counter(winner.all_scores).most_common(1)
    if (share := count / len(winner.all_scores)) >= NEARLY_ALL:
        ceiling, flat = score == winner.scale.high >= max(loser.all_scores), not tells_apart(winner)
        given = tr("{score}, the ceiling of its scale", score=figure(score)) if ceiling else figure(score)
        words = tr_later("{name} is steady because it gives everything {given}.")
        if share < 1:
            words = tr_later("{name} is steady because it gives nearly everything {given}, in {share} of its trials.")
        text = tr(words, name=name, given=given, share=percent(share))
        lumped = [other for own, other in zip(winner.cases, loser.cases, strict=True) if score in own.scores]
        if (ceiling and flat) or tells_apart(replace(loser, cases=lumped)):
            yield Doubt(text, veto)
            return
        if flat:
            yield Doubt(" ".join([text, tr("Add cases that deserve other scores.")]))
    if not tells_apart(loser) or not loser.reliability:
        return
    kept = (winner.reliability.spread if winner.reliability else 0) / loser.reliability.spread
    if kept < SQUEEZED and not (kept and _still_steadier(winner, loser, 1 / kept)):
        words = tr_later("{name} is steady because it scores cases alike: their means run from {own}, not {other}.")
        yield Doubt(tr(words, name=name, own=extent(_means(winner)), other=extent(_means(loser))), veto)


def _still_steadier(winner: RunReport, loser: RunReport, stretch: float) -> bool:
    """Whether a run is still steadier once its scores are stretched to spread the cases as the other's do."""
    a = {str(n): [stretch * score for score in case.scores] for n, case in enumerate(winner.repeats)}
    return stats.compare(a, {str(n): case.scores for n, case in enumerate(loser.repeats)}).steadier == "a"


def _less_right(winner: RunReport, loser: RunReport, name: str) -> Iterator[Doubt]:
    own, other = with_people(winner), with_people(loser)
    if worse := [key for key in own if key in other and round(other[key] - own[key], 9) >= LESS_AGREEMENT]:
        words = tr_later("{measure} {own:.2f} against {other:.2f}")
        figures = "; ".join(tr(words, measure=title(key), own=own[key], other=other[key]) for key in worse)
        text = tr("{name} swings less, but agrees less with people ({figures}).", name=name, figures=figures)
        yield Doubt(winner.told(text))
