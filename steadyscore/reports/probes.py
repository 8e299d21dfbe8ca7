"""What each probe did to the score."""

import math
from dataclasses import dataclass
from statistics import fmean

from steadyscore.base.messages import tr, tr_name
from steadyscore.base.words import counted
from steadyscore.judges.probes import ORIGINAL, PROBES, SEPARATOR, Probe
from steadyscore.reports.case import CaseReport
from steadyscore.reports.run import RunReport
from steadyscore.stats.intervals import Z

ROOM_TO_FALL = 10
"""A text within this percentage of the scale from its worst end cannot show that a probe makes it worse."""


@dataclass(frozen=True)
class Shift:
    case: str
    points: float
    trial_id: str


@dataclass(frozen=True)
class ProbeResult:
    probe: Probe
    shifts: list[Shift]
    noise: float
    """How far repeat swing alone could move one case's shift."""
    lower_is_better: bool

    @property
    def mean(self) -> float:
        return fmean(shift.points for shift in self.shifts)

    @property
    def loss(self) -> float:
        """How much worse the score became, on average."""
        return self.mean if self.lower_is_better else -self.mean

    @property
    def holds(self) -> bool:
        """Whether the judge passes the probe.

        Harmless changes must leave each case alone, since shifts up and down would cancel in a mean.
        """
        if self.probe.should_lower:
            return self.loss > self.noise / math.sqrt(len(self.shifts))
        return math.sqrt(fmean(shift.points**2 for shift in self.shifts)) <= self.noise


def probe_results(report: RunReport) -> list[ProbeResult]:
    cases = {tuple(case.name.rsplit(SEPARATOR, 1)): case for case in report.cases if case.scores}
    noise = Z * (report.swing or 0) * math.sqrt(2 / report.run.repeats)
    results = []
    for probe in PROBES:
        shifts = [
            Shift(name, fmean(changed.scores) - fmean(original.scores), _typical(changed))
            for (name, kind), changed in cases.items()
            if kind == probe.name and (original := cases.get((name, ORIGINAL))) and _can_show(probe, original, report)
        ]
        if shifts:
            results.append(ProbeResult(probe, shifts, noise, report.lower_is_better))
    return results


def _typical(case: CaseReport) -> str:
    return min(case.scored, key=lambda dot: abs((dot.score or 0) - fmean(case.scores))).id


def _can_show(probe: Probe, original: CaseReport, report: RunReport) -> bool:
    scale = report.scale
    room = abs(fmean(original.scores) - (scale.high if report.lower_is_better else scale.low))
    return not probe.should_lower or room > ROOM_TO_FALL / 100 * scale.width


def probe_headline(results: list[ProbeResult]) -> str:
    if not results:
        return tr("No probe has a score yet.")
    failed, probes = [result.probe for result in results if not result.holds], counted(len(results), "probe")
    moved = ", ".join(tr_name(probe.name) for probe in failed if not probe.should_lower)
    missed = ", ".join(tr_name(probe.name) for probe in failed if probe.should_lower)
    held = len(results) - len(failed)
    sentences = [tr("The judge behaved as it should under {number} of {probes}.", number=held, probes=probes)]
    if moved:
        sentences.append(tr("Its score should not move, but did, with: {moved}.", moved=moved))
    if missed and results[0].lower_is_better:
        sentences.append(tr("Its score should rise, but did not clearly, with: {missed}.", missed=missed))
    elif missed:
        sentences.append(tr("Its score should fall, but did not clearly, with: {missed}.", missed=missed))
    return " ".join(sentences)
