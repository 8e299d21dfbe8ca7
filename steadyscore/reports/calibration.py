"""Putting a run's scores on people's scale: the map, whether it helps, and where it stays unsure."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np

from steadyscore.base.errors import InputError
from steadyscore.base.messages import SOURCE, joined, speaking, tr, tr_later
from steadyscore.base.records import Json, Version
from steadyscore.base.words import counted, figure, percent
from steadyscore.judges.calibration import Calibration
from steadyscore.models.facts import is_service
from steadyscore.reports.case import CaseReport
from steadyscore.reports.labelled import RATE, Labelled, column, given
from steadyscore.reports.people import corrected
from steadyscore.runs import versions
from steadyscore.stats import monotone
from steadyscore.stats.intervals import Interval, Measured
from steadyscore.stats.monotone import Floats
from steadyscore.stats.scales import passes, scale_words
from steadyscore.store import Store

FEWEST = 10
AGREEMENTS = (0.8, 0.75, 0.7)
"""Unless a person asks for one, verdicts must reach the first of these at which most cases get one."""
LEAST_GAIN = 0.01
"""Of the error. A judge that knows nothing beats guessing by less than this about one time in ten."""
WORTHWHILE = 0.05
"""The share of the error that a calibration must remove to be advised."""


@dataclass(frozen=True)
class Calibrated:
    """A calibration of a run. It is fitted to single trials, since that is what a version grades."""

    labelled: Labelled
    asked: float | None = None
    """How often the verdicts outside the unsure band must agree with people."""
    pass_mark: float | None = None
    """On people's scale, if a person names one."""

    @cached_property
    def by_verdicts(self) -> bool:
        """Where people mostly gave verdicts alone, a score is mapped to the chance that they pass it."""
        scores, verdicts = given(self.labelled.human), given(self.labelled.passed)
        return scores < FEWEST <= verdicts or 2 * scores < verdicts

    @cached_property
    def _wanted(self) -> Floats:
        """What each case should get. For a judge whose lower scores are better, the chance is that of failing."""
        own = self.labelled
        verdicts = 1 - own.passed if own.report.lower_is_better else own.passed
        return np.where(np.isnan(own.scores), np.nan, verdicts if self.by_verdicts else own.human)

    @cached_property
    def labels(self) -> int:
        return given(self._wanted)

    @property
    def scale(self) -> Interval:
        return RATE if self.by_verdicts else self.labelled.report.people_scale

    def checked(self) -> "Calibrated":
        if self.labels < FEWEST:
            problem = "A calibration needs {fewest} labelled cases with a score, and this run has {labels}. Label more."
            raise InputError(tr(problem, fewest=FEWEST, labels=self.labels))
        if self.asked is not None and not 0.5 <= self.asked < 1:
            raise InputError(tr("Ask for an agreement of 0.5 or more, and under 1."))
        if self.pass_mark is not None and self.pass_mark not in self.scale:
            problem = "The pass mark {pass_mark:g} is outside the scale of {scale}."
            raise InputError(tr(problem, pass_mark=self.pass_mark, scale=scale_words(self.scale)))
        return self

    @cached_property
    def _trials(self) -> tuple[monotone.Ints, Floats, Floats, Floats]:
        """For each labelled trial: its case's place, its raw score, people's, and its share of one label's weight."""
        cases, known = self.labelled.report.cases, np.flatnonzero(~np.isnan(self._wanted))
        weights = np.maximum(self.labelled.sample(self._wanted)[0].weights, 1)
        repeats = np.array([len(cases[place].scored) for place in known])
        places, raw = known.repeat(repeats), column(score for place in known for score in _raw(cases[place]))
        return places, raw, self._wanted[places], weights[places] / weights[known].mean() / repeats.repeat(repeats)

    @cached_property
    def errors(self) -> dict[str, float]:
        """The root mean square error of each way to score, on labels that were held out by whole articles."""
        (places, raw, wanted, weights), report = self._trials, self.labelled.report
        groups = self.labelled.groups[places]
        after, guessing = monotone.held_out_errors(raw, wanted, weights, groups if np.ptp(groups) else places)
        if self.by_verdicts:
            dots = (dot for place in np.unique(places) for dot in report.cases[place].scored)
            raw = np.nan_to_num(column(dot.passed for dot in dots), nan=0.5)
            raw = 1 - raw if report.lower_is_better else raw
        return {"before": monotone.error(raw, wanted, weights), "after": after, "guessing": guessing}

    @cached_property
    def best(self) -> str:
        """Which of the errors is the lowest."""
        rival = min(("before", "guessing"), key=self.errors.__getitem__)
        return "after" if self.errors["after"] < (1 - LEAST_GAIN) * self.errors[rival] else rival

    @property
    def kept(self) -> bool:
        return self.best == "after"

    @property
    def worthwhile(self) -> bool:
        return self.kept and self.errors["after"] < (1 - WORTHWHILE) * self.errors["before"]

    @cached_property
    def mark(self) -> float | None:
        """The pass mark on people's scale. Where they have a scale of their own, it is where the judge's mark falls."""
        report = self.labelled.report
        if self.pass_mark is not None or self.by_verdicts:
            return 0.5 if self.pass_mark is None else self.pass_mark
        if report.run.pass_mark is None or report.same_scale:
            return report.run.pass_mark
        return round(float(self._curve(column([report.run.pass_mark]))[0]), 4)

    @cached_property
    def _curve(self) -> monotone.Curve:
        """The best of the three: the map, the raw score as it is, or people's mean for every case."""
        _, raw, wanted, weights = self._trials
        if self.best == "guessing":
            ends = np.unique([raw.min(), raw.max()])
            return monotone.Curve(ends, np.full(len(ends), np.average(wanted, weights=weights)))
        if self.best == "before" and not self.by_verdicts:
            ends = column([self.scale.low, self.scale.high])
            return monotone.Curve(ends, ends)
        return monotone.fit(raw, wanted, weights)

    @cached_property
    def _passed(self) -> Floats:
        """People's verdict on each case: their own, or else that of their score at the mark."""
        own = self.labelled
        if self.by_verdicts or self.mark is None:
            return own.passed
        said = column(case.people.passed for case in own.report.cases)
        scored = np.where(np.isnan(own.human), np.nan, own.report.sign * (own.human - self.mark) >= 0)
        return np.where(np.isnan(said), scored, said)

    @cached_property
    def agreement(self) -> float:
        if self.asked is not None:
            return self.asked
        raw, lower = self._trials[1].tolist(), self.labelled.report.lower_is_better
        for wanted, found in zip(AGREEMENTS, map(self._meeting, AGREEMENTS), strict=True):
            if fmean(found.passes(score, lower) is None for score in raw) <= 0.5:
                return wanted
        return AGREEMENTS[-1]

    @cached_property
    def calibration(self) -> Calibration:
        return self._meeting(self.agreement)

    def _meeting(self, agreement: float) -> Calibration:
        (places, raw, _, weights), (low, high) = self._trials, (self.scale.low, self.scale.high)
        curve = zip(self._curve.x.tolist(), self._curve.y.tolist(), strict=True)
        points = {round(x, 6): min(max(round(y, 4), low), high) for x, y in curve}
        mark = low if self.mark is None else self.mark
        low, high = min(low, mark), max(high, mark)
        found = Calibration(points=list(points.items()), range=(low, high), pass_mark=mark)
        if self.mark is None:
            return found
        scores, sign = column(map(found.score, raw.tolist())), self.labelled.report.sign
        band = monotone.unsure_band(sign * scores, self._passed[places] == 1, weights, sign * mark, agreement)
        if band is None:
            return found
        ends = sorted(min(max(round(sign * end, 4), low), high) for end in (band.low, band.high))
        return found.model_copy(update={"unsure": tuple(ends)})

    @cached_property
    def cases(self) -> list[tuple[float | None, str | None]]:
        """Each case's calibrated score and verdict."""
        return [self._case(case) for case in self.labelled.report.cases]

    def _case(self, case: CaseReport) -> tuple[float | None, str | None]:
        if not case.scores:
            return None, None
        raw, found = fmean(_raw(case)), self.calibration
        passed = found.passes(raw, self.labelled.report.lower_is_better)
        if passed is None or (case.unsure and case.scored[0].raw is None):
            return found.score(raw), "unsure"
        if self.mark is None:
            return found.score(raw), None
        return found.score(raw), "pass" if passed else "fail"

    @property
    def left_for_people(self) -> float:
        return fmean(verdict == "unsure" for _, verdict in self.cases)

    @cached_property
    def pass_rates(self) -> tuple[float | None, Measured | None]:
        """The judge's as it was, and people's."""
        report, mark = self.labelled.report, self.pass_mark
        if mark is None or self.by_verdicts:
            return report.pass_rate.value, self.labelled.pass_rate
        at_mark = sum(passes(score, mark, report.lower_is_better) for score in report.all_scores) / report.trials
        return at_mark if report.same_scale else report.pass_rate.value, self.labelled.among_all(self._passed, RATE)

    @property
    def headline(self) -> str:
        words = tr_later(
            "Calibrating gains nothing: its error is {after}, against {before} as it is and {guessing} by guessing."
        )
        if self.kept:
            words = tr_later(
                "Calibrating cuts the error against people from {before} to {after}. Guessing would give {guessing}."
            )
        gain = tr(words, **{name: figure(error) for name, error in self.errors.items()})
        blind = tr("The score says too little about what people think.") if self.best == "guessing" else None
        return self.labelled.report.told(joined([gain, blind]))

    @property
    def notes(self) -> list[str]:
        report, labels = self.labelled.report, counted(self.labels, "label")
        notes = [tr("The errors are on {labels}, with whole articles held out in turn.", labels=labels)]
        if self.by_verdicts:
            notes.append(tr("People gave verdicts, so a calibrated score is the chance of their verdict, from 0 to 1."))
        if self.mark is None:
            return [*map(report.told, notes), tr("There is no pass mark, so there are no verdicts.")]
        band = self.calibration.unsure
        words = tr_later("Its verdicts agree with people {wanted} of the time with no unsure band.")
        if band == self.calibration.range:
            words = tr_later("These labels show no verdicts that agree with people {wanted} of the time.")
        elif band:
            words = tr_later("For verdicts to agree with people {wanted} of the time, {low} to {high} is unsure.")
        low, high = map(figure, band or (None, None))
        notes.append(tr(words, wanted=percent(self.agreement), low=low, high=high))
        if not report.same_scale and not self.by_verdicts:
            notes.append(tr("On people's scale, the pass mark is {mark}.", mark=figure(self.mark)))
        left = tr_later("With scores beyond the labelled range, {left} of the cases are left for people.")
        return [*map(report.told, notes), tr(left, left=percent(self.left_for_people))]

    def _child(self, parent: Version, name: str) -> Version:
        """The calibrated version. It names the run's model, since the map is true of no other."""
        settings, model = parent.content()["settings"], self.labelled.report.run.model
        if not is_service(model) and not settings.get("default", {}).get("model"):
            settings["default"] = {**settings.get("default", {}), "model": model}
        options = {**parent.options, "calibration": self.calibration.model_dump(mode="json", exclude_none=True)}
        with speaking(SOURCE):
            description = self.labelled.report.told(tr("{version}, on people's scale.", version=parent.name))
        return parent.child(name, options=options, settings=settings, description=description)

    def saved(self, store: Store) -> Version | None:
        """The version that holds this very calibration, if there is one."""
        if not (parent := self.labelled.report.version):
            return None
        children = (each for each in versions.available(store) if each.parent == parent.id)
        return next((each for each in children if each.id == self._child(parent, each.name).id), None)

    def save(self, store: Store, name: str | None = None) -> Version | None:
        """Save the calibration as a child of the run's version. None without a gain, or for an imported run."""
        if not (self.kept and self.labelled.report.judge and (parent := self.labelled.report.version)):
            return None
        if not name and (earlier := self.saved(store)):
            return earlier
        usual = versions.free_name(store, f"{parent.name[:60].partition('+calibrated')[0]}+calibrated")
        return versions.save(store, self._child(parent, name or usual))

    def document(self, saved: Version | None) -> Json:
        (judge, people), mean = self.pass_rates, self.labelled.mean
        cases = zip(self.labelled.report.cases, self.cases, strict=True)
        return {
            "labels": self.labels,
            "error": self.errors,
            "kept": self.kept,
            "pass_rate": corrected(judge, people),
            "mean": corrected(self.labelled.report.mean, mean),
            "calibration": self.calibration.model_dump() | {"pass_mark": self.mark} if self.kept else None,
            "agreement": self.agreement,
            "left_for_people": self.left_for_people,
            "version": saved.name if saved else None,
            "headline": self.headline,
            "notes": self.notes,
            "warnings": self.labelled.warnings,
            "cases": [{"id": case.name, "calibrated": score, "verdict": verdict} for case, (score, verdict) in cases],
        }


def _raw(case: CaseReport) -> list[float]:
    """Its scores before any calibration."""
    return [score if dot.raw is None else dot.raw for dot, score in zip(case.scored, case.scores, strict=True)]
