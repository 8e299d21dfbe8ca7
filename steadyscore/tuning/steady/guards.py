"""Why a judge is not worth steadying, or a candidate may not win however little it swings.

Each check gives a sentence, or None.
"""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from steadyscore.base.messages import in_english, joined, tr, tr_name
from steadyscore.base.words import figure, percent
from steadyscore.reports.agreement import with_people
from steadyscore.reports.case import CaseReport
from steadyscore.reports.doubts import FEWEST_TO_RANK, LESS_AGREEMENT, NEARLY_ALL, SQUEEZED, tells_apart
from steadyscore.reports.probes import probe_results
from steadyscore.reports.run import RunReport
from steadyscore.stats.correlation import spearman, spearman_interval
from steadyscore.stats.intervals import Z, mean_interval

MORE_FAILURES = 0.1
MORE_ERROR = 0.05
"""Of the scale, or of the verdicts."""
MOST_SHIFT = 0.15
"""Of the scale. With no labels, the original's means are all that is known of what is right."""
SAME_ORDER = 0.5


def pointless(name: str, report: RunReport) -> str | None:
    """The warning for a judge that seems no better than chance. Labels decide where they can, and else its scores."""
    cases, sign = [case for case in report.cases if case.scores], -1 if report.lower_is_better else 1
    scored = [(band.low + band.high) / 2 if (band := case.people.band) else case.people.score for case in cases]
    passed = [None if case.people.passed is None else sign * case.people.passed for case in cases]
    follows = {_follows(cases, scored), _follows(cases, passed)} - {None}
    why = tr("Its scores are not shown to follow the labels better than chance would.")
    if not follows and len(cases) >= FEWEST_TO_RANK and report.total_swing is not None:
        follows = {bool((icc := report.pooled.reliability) and icc.interval.low > 0)}
        why = tr(
            "It is not shown to tell these cases apart better than chance would, unless they all deserve one score."
        )
    return tr("Steadying {version} may be pointless. {why}", version=name, why=why) if follows == {False} else None


def _follows(cases: Sequence[CaseReport], labels: Sequence[float | None]) -> bool | None:
    """Whether the judge ranks the cases as these labels do. None if they are too few, or all alike."""
    pairs = [(fmean(case.scores), label) for case, label in zip(cases, labels, strict=True) if label is not None]
    if len(pairs) < FEWEST_TO_RANK or len({label for _, label in pairs}) < 2:
        return None
    rho = spearman(*zip(*pairs, strict=True)) or 0
    interval = spearman_interval(rho, len(pairs))
    return rho >= SAME_ORDER or bool(interval and interval.low > 0)


def unusable(original: RunReport, candidate: RunReport) -> str | None:
    lacking = [report.incomplete / max(report.trials, 1) for report in (original, candidate)]
    if lacking[1] > lacking[0] + MORE_FAILURES or candidate.swing is None:
        return in_english("{share} of its trials got no score.", share=percent(lacking[1]))
    [(score, count)] = Counter(candidate.all_scores).most_common(1)
    before = original.all_scores.count(score) / len(original.all_scores)
    share = count / len(candidate.all_scores)
    if len(candidate.cases) > 1 and share >= NEARLY_ALL and share > before and not tells_apart(candidate):
        if share < 1:
            return in_english("It gives nearly every case the score {score}.", score=figure(score))
        return in_english("It gives every case the score {score}.", score=figure(score))
    return None


def less_right(original: RunReport, candidate: RunReport) -> str | None:
    pairs = [(a, b) for a, b in zip(original.cases, candidate.cases, strict=True) if a.scores and b.scores]
    before, after = [fmean(a.scores) for a, _ in pairs], [fmean(b.scores) for _, b in pairs]
    # How far the two swings alone could move a figure over these cases. With few cases, that is far.
    variances = ((report.swing or 0) ** 2 / max(len(report.all_scores), 1) for report in (original, candidate))
    noise = Z * math.sqrt(sum(variances))
    if tells_apart(original) and original.reliability:
        kept = (candidate.reliability.spread if candidate.reliability else 0) / original.reliability.spread
        if 1 - kept > max(1 - SQUEEZED, noise * math.sqrt(2) / original.reliability.spread):
            return in_english(
                "It tells good and bad cases apart less well: their scores spread only {share} as widely as before.",
                share=percent(kept),
            )
    width = original.scale.high - original.scale.low
    if worsening := error_changes(original, candidate):
        ranks = [with_people(report).get("spearman", 0) for report in (original, candidate)]
        reordered = len(worsening) >= FEWEST_TO_RANK and ranks[0] - ranks[1] >= LESS_AGREEMENT
        worse = reordered or fmean(worsening) > max(MORE_ERROR, noise / width)
        return in_english("It agrees less with the labels.") if worse else None
    shift = fmean(abs(a - b) for a, b in zip(before, after, strict=True)) if pairs else 0
    if shift > max(MOST_SHIFT * width, original.swing or 0):
        return in_english(
            "It changes the cases' scores by {shift} on average, and there are no labels to show that the new "
            "ones are right.",
            shift=figure(shift),
        )
    if tells_apart(original) and len(pairs) >= FEWEST_TO_RANK and (spearman(before, after) or 0) < SAME_ORDER:
        return in_english(
            "It ranks the cases differently, and there are no labels to show that the new order is right."
        )
    return None


def error_changes(original: RunReport, candidate: RunReport) -> list[float]:
    """For each labelled case that both have scored, how much more wrong the candidate is."""
    width, pairs = original.scale.high - original.scale.low, zip(original.cases, candidate.cases, strict=True)
    errors = [(_error(a, width), _error(b, width)) for a, b in pairs if a.scores and b.scores]
    return [b - a for a, b in errors if a is not None and b is not None]


def more_right(original: RunReport, candidate: RunReport) -> bool:
    """Whether the candidate is nearer to the labels by more than chance."""
    interval = mean_interval(error_changes(original, candidate))
    return interval is not None and interval.high < 0


def _error(case: CaseReport, width: float) -> float | None:
    """How wrong a trial of this case is on average, from 0 to 1."""
    people, errors = case.people, []
    if band := people.band:
        errors.append(fmean(max(band.low - score, score - band.high, 0) for score in case.scores) / width)
    elif (wanted := people.score) is not None:
        errors.append(fmean(abs(score - wanted) for score in case.scores) / width)
    if people.passed is not None and case.verdicts:
        errors.append(fmean(verdict != people.passed for verdict in case.verdicts))
    return fmean(errors) if errors else None


def fails_probes(original: RunReport, candidate: RunReport, swing: float) -> str | None:
    """Name the probes that only the original passes. The runs have one repeat, so `swing` stands for their noise."""
    before, failed = {result.probe.name: result for result in probe_results(original)}, []
    for now in probe_results(candidate):
        if (then := before.get(now.probe.name)) is None:
            continue
        # Many probes are checked, so each is allowed more than one alone would be.
        noise = 1.5 * Z * swing * math.sqrt(2 / len(now.shifts))
        if now.probe.should_lower:
            worse = then.loss > noise and now.loss < then.loss / 3
        else:
            worse = abs(now.mean) > abs(then.mean) + noise
        if worse:
            failed.append(now.probe.name)
    names = joined(map(tr_name, failed), ", ")
    return in_english("It fails probes that the original passes: {probes}.", probes=names) if failed else None
