"""Whether a run's judge is right, for whom, and what to do about it.

What needs numpy is imported only once there are labels, tags or ratings, since every run ends in a report.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING

from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr, tr_later
from steadyscore.base.records import BATCHES, Json
from steadyscore.base.words import counted, figure, percent, title
from steadyscore.reports.case import CaseReport
from steadyscore.reports.grades import RunMarks
from steadyscore.reports.people import GOOD_AGREEMENT, TOPIC, by_a_model, corrected
from steadyscore.reports.run import RunReport
from steadyscore.reports.steadying import NextStep
from steadyscore.stats.intervals import Measured
from steadyscore.stats.scales import usual_top
from steadyscore.tables.columns import title_key

if TYPE_CHECKING:
    from steadyscore.reports.agreement import JudgeCheck
    from steadyscore.reports.calibration import Calibrated
    from steadyscore.reports.labelled import Labelled
    from steadyscore.reports.slices import Slice, Slices

FEWEST = 5
"""Fewer labels than this are not led with."""
NEXT = 30
BARELY = 0.97
"""A judge whose error, even calibrated, is more than this share of guessing's tells next to nothing."""
PRECISE = 0.05
"""A pass rate whose interval reaches no further than this to either side needs no more labels."""


@dataclass(frozen=True)
class CriterionCheck:
    name: str
    cases: int
    spearman: float | None
    bias: float | None
    """None where the judge marks it on another scale."""


def rates(report: RunReport, judge: float | None, people: Measured | None, unsure: float | None = 0) -> str | None:
    """The two pass rates."""
    if judge is None or people is None:
        return None
    own = percent(judge)
    if unsure:
        own = tr("{passed} (and is unsure of {unsure})", passed=own, unsure=percent(unsure))
    words = tr_later("It passes {judge}, and people would pass about {people} ({low} to {high}).")
    if len(report.people_passed) == len(report.cases):
        words = tr_later("It passes {judge}, and people pass {people}.")
    ends = {name: round(100 * end) for name, end in vars(people.interval).items()}
    return report.told(tr(words, judge=own, people=percent(people.value), **ends))


@dataclass(frozen=True)
class Rightness:
    report: RunReport
    marks: RunMarks
    stars: Mapping[str, float]

    @property
    def applies(self) -> bool:
        """Whether the run was made to measure a judge, and has scores."""
        report = self.report
        return bool((report.judge or not report.version) and report.all_scores and report.run.purpose in BATCHES)

    @cached_property
    def labels(self) -> int:
        return sum(case.people.judged for case in self.report.cases)

    @cached_property
    def _sliced(self) -> bool:
        """Whether there are tags or ratings."""
        return bool(self.stars) or any(case.people.tags or case.people.rating is not None for case in self.report.cases)

    @cached_property
    def labelled(self) -> "Labelled":
        from steadyscore.reports.labelled import Labelled

        return self.report.check or Labelled(self.report)

    @cached_property
    def slices(self) -> "Slices":
        from steadyscore.reports.slices import Slices

        return Slices(self.labelled, self.stars)

    @cached_property
    def calibrated(self) -> "Calibrated | None":
        """The run's calibration, or None with too few labels."""
        from steadyscore.reports import calibration

        found = calibration.Calibrated(self.labelled)
        return found if found.labels >= calibration.FEWEST else None

    @cached_property
    def criteria(self) -> list[CriterionCheck]:
        """The criteria that both people and the judge scored, the least alike first."""
        pairs, found = defaultdict(list), []
        for case in (case for case in self.report.cases if case.people.criteria):
            own = self._criteria_of(case)
            for name, theirs in case.people.criteria.items():
                if scores := own[title_key(name)]:
                    pairs[name].append((fmean(scores), theirs))
        for name, both in pairs.items():
            from steadyscore.stats.correlation import spearman

            judge, people = zip(*both, strict=True)
            bias = fmean(judge) - fmean(people) if usual_top(judge) == usual_top(people) else None
            found.append(CriterionCheck(name, len(both), spearman(judge, people), bias))
        return sorted(found, key=lambda each: each.spearman or 0)

    @property
    def criteria_table(self) -> tuple[list[str], list[list[str]]]:
        header = [tr("Criterion"), tr("Cases"), self.report.told(tr("Spearman with people")), tr("Bias")]
        rows = [[title(own.name), f"{own.cases:,}", figure(own.spearman), figure(own.bias)] for own in self.criteria]
        return header, rows

    def _criteria_of(self, case: CaseReport) -> dict[str, list[float]]:
        """Each criterion's scores: as the judge gave them, on the criterion's own range where it has one."""
        found = defaultdict(list)
        if (judge := self.report.judge) and judge.criteria:
            for mark in (mark for trial in self.marks.get(case.name, ()) for mark in trial.marks):
                low, high = judge.criterion(mark.criterion).range or (0, 1)
                found[title_key(mark.criterion)].append(low + mark.share * (high - low))
            return found
        for name, score in (item for dot in case.scored for item in (dot.parts or dot.components).items()):
            found[title_key(name)].append(score)
        return found

    @cached_property
    def headline(self) -> str | None:
        """Whether the judge is right, in words. None until there are labels enough to lead with."""
        report, passing, order = self.report, None, None
        if not (check := report.check) or self.labels < FEWEST:
            return None
        if report.has_verdicts:
            passing = rates(report, report.pass_rate.value, check.pass_rate, report.unsure.value)
        if check.scored >= FEWEST and (check.spearman or 0) < GOOD_AGREEMENT:
            order = tr("It does not rank cases as they do.")
            if check.spearman_interval and check.spearman_interval.high > 0.3:
                order = tr("It ranks cases only loosely as they do (Spearman {rho:.2f}).", rho=check.spearman)
        return report.told(joined([self._level(check), passing, order])) or None

    def _level(self, check: "JudgeCheck") -> str | None:
        if not self.report.same_scale and check.spearman is not None:
            return tr("People score on another scale, so ranks are compared: Spearman {rho:.2f}.", rho=check.spearman)
        if check.scored >= FEWEST and check.bias is not None and check.bias_interval:
            if 0 in check.bias_interval:
                ends = {name: figure(end) for name, end in vars(check.bias_interval).items()}
                return tr("The judge shows no clear bias against people ({low} to {high}).", **ends)
            words = tr_later("The judge is {gap} points harsher than people.")
            if check.bias * self.report.sign > 0:
                words = tr_later("The judge is {gap} points kinder than people.")
            return tr(words, gap=figure(abs(check.bias)))
        if check.verdicts:
            share, cases = percent(check.verdicts.agreement.value), counted(check.verdicts.agreement.total, "case")
            return tr("The judge agrees with people on {share} of {cases}.", share=share, cases=cases)
        return None

    def findings(self) -> Iterator[Finding]:
        yield from (replace(finding, text=self.report.told(finding.text)) for finding in self._of_labels())
        yield from self.slices.findings() if self._sliced else ()

    def _of_labels(self) -> Iterator[Finding]:
        check = self.report.check
        yield from check.findings() if check else ()
        yield from (Finding(TOPIC, text, "warning") for text in (self.labelled.warnings if self.labels else ()))
        if whose := self.whose_labels:
            yield Finding(TOPIC, whose)
        checked = [each for each in self.criteria if each.cases >= FEWEST]
        if len(checked) > 1:
            least, off = checked[0], max(checked, key=lambda each: abs(each.bias or 0))
            words = tr_later("Of the criteria, {name} follows people least (Spearman {rho:.2f}).")
            order = tr(words, name=title(least.name), rho=least.spearman or 0)
            level = tr("{name} has the largest bias, {bias}.", name=title(off.name), bias=figure(off.bias))
            yield Finding(TOPIC, joined([order, level if off.bias else None]))
        if check and check.shared >= FEWEST and check.alpha is not None:
            words = tr_later(
                "On {cases}, the labellers agree with each other at an alpha of {alpha:.2f}, where 1 is full "
                "agreement. That is the judge's ceiling: it cannot be expected to agree with one of them more."
            )
            yield Finding(TOPIC, tr(words, cases=counted(check.shared, "case"), alpha=check.alpha))

    @property
    def whose_labels(self) -> str | None:
        """Says so if a model gave any."""
        if by_a_model(label for case in self.report.cases for label in case.people.judgements):
            return tr("The labels are a model's, and no person's.")
        cases = counted(self.report.model_labelled, "case")
        return tr("A model gave labels to {cases}.", cases=cases) if self.report.model_labelled else None

    @cached_property
    def steps(self) -> list[NextStep]:
        """What to do to make the judge right, the most useful first."""
        return list(self._steps()) if self.applies else []

    def _steps(self) -> Iterator[NextStep]:
        report, fitted, free = self.report, self.calibrated if self.labels else None, tr("No calls.")
        main, odd = (self.slices.main_fault, self.slices.standing_out) if self._sliced else (None, [])
        recalibrated = report.judge and report.judge.calibration and not (report.check and report.check.biased)
        if main:
            yield self._look_at(main)
        if fitted and fitted.labels >= NEXT and min(fitted.errors.values()) > BARELY * fitted.errors["guessing"]:
            what, cost = tr("Rewrite the criteria, or try another model"), tr("A run on these cases.")
            gain = report.told(tr("As it is, guessing comes about as close to people as its score does."))
            yield NextStep(kind="rewrite", what=what, gain=gain, cost=cost)
        elif fitted and fitted.worthwhile and not recalibrated:
            yield NextStep(kind="calibrate", what=tr("Calibrate"), gain=fitted.headline, cost=free)
        more = min(NEXT, len(report.cases) - self.labels)
        if more and (not self.labels or self.labelled.reach_after(0) > PRECISE):
            cost = tr("{labels} from a person, and no calls.", labels=counted(more, "label"))
            yield NextStep(
                kind="label", what=tr("Label the next {count}", count=more), gain=self._gain(more), cost=cost
            )
        if odd and not main:
            yield self._look_at(odd[0])

    def _gain(self, more: int) -> str:
        """What so many more labels would show."""
        if self.labels + more < FEWEST:
            words = tr_later(
                "That is a start. It takes {fewest} labelled cases to tell anything, so run more cases too."
            )
            return tr(words, fewest=FEWEST)
        if self.labels < FEWEST or self.labelled.picked:
            return tr("It shows whether the judge agrees with people.")
        if not self.labelled.pass_rate:
            return tr("It narrows what is known of the judge's agreement with people.")
        now, then = (100 * self.labelled.reach_after(count) for count in (0, more))
        words = tr_later("People's pass rate would be known to about ±{then:.1f} points, in place of ±{now:.1f}.")
        return self.report.told(tr(words, now=now, then=then))

    def _look_at(self, odd: "Slice") -> NextStep:
        share = percent(len(odd.places) / len(self.report.cases))
        gain = joined([tr("It holds {share} of the cases.", share=share), self.slices.differences(odd)])
        what = tr("Look at “{name}”", name=odd.name)
        return NextStep(kind="slice", what=what, gain=gain, cost=tr("No calls."), tag=odd.tag, value=odd.value)

    def needs(self, reach: float = PRECISE) -> str:
        """How many more labels a precision needs."""
        more = self.labelled.labels_for(reach)
        words = tr_later("People's pass rate to ±{points} points takes about {more:,} more labels.")
        if self.labelled.reach_after(more) > reach:
            words = tr_later("This run has too few cases to give people's pass rate to ±{points} points.")
        elif not more:
            words = tr_later("People's pass rate is known to ±{points} points already.")
        return self.report.told(tr(words, points=f"{100 * reach:g}", more=more))

    def document(self, by: Sequence[str] = ()) -> Json:
        report, document = self.report, dict[str, object](people=None, satisfaction=None, tags=[])
        if self.labels or self.criteria:
            document["people"] = {
                "labels": self.labels,
                "model_labelled": report.model_labelled,
                "same_scale": report.same_scale,
                "pass_rate": corrected(report.pass_rate.value, self.labelled.pass_rate),
                "mean": corrected(report.mean, self.labelled.mean),
                "criteria": [asdict(each) for each in self.criteria],
            }
        if self._sliced:
            rated, rho = self.slices.following
            document["satisfaction"] = {"cases": rated, "spearman": rho and rho.value} if rated else None
            document["tags"] = list(self.slices.tags)
        if by:
            document["slices"] = {tag: [each.document() for each in self.slices.by(tag)] for tag in by}
        return document
