"""Whether a run's judge is right, for whom, and what to do about it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from statistics import fmean

from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr, tr_later
from steadyscore.base.purposes import BATCHES
from steadyscore.base.records import Json
from steadyscore.base.words import counted, figure, percent, title
from steadyscore.reports import calibration
from steadyscore.reports.agreement import GOOD_AGREEMENT, SMALL_BIAS, TOPIC, JudgeCheck
from steadyscore.reports.calibration import Calibrated, corrected
from steadyscore.reports.case import CaseReport
from steadyscore.reports.grades import RunMarks
from steadyscore.reports.labelled import Labelled
from steadyscore.reports.run import RunReport
from steadyscore.reports.slices import Slice, Slices
from steadyscore.reports.steadying import Step
from steadyscore.stats.agreement import spearman
from steadyscore.stats.intervals import Estimate
from steadyscore.stats.sampling import FEWEST
from steadyscore.stats.scales import usual_top
from steadyscore.tables.columns import title_key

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


def rates(judge: float | None, people: Estimate | None, unsure: float | None = 0, *, whole: bool = False) -> str | None:
    """The two pass rates. `whole` says that people judged every case."""
    if judge is None or people is None:
        return None
    own = percent(judge)
    if unsure:
        own = tr("{passed} (and is unsure of {unsure})", passed=own, unsure=percent(unsure))
    if whole:
        return tr("It passes {judge}, and people pass {people}.", judge=own, people=percent(people.value))
    ends = {name: round(100 * end) for name, end in vars(people.interval).items()}
    words = tr_later("It passes {judge}, and people would pass about {people} ({low} to {high}).")
    return tr(words, judge=own, people=percent(people.value), **ends)


@dataclass(frozen=True)
class Rightness:
    report: RunReport
    check: JudgeCheck | None
    marks: RunMarks
    stars: Mapping[str, float]

    @property
    def applies(self) -> bool:
        """Whether the run was made to measure a judge, and has scores."""
        report = self.report
        return bool((report.judge or not report.version) and report.all_scores and report.run.purpose in BATCHES)

    @cached_property
    def labelled(self) -> Labelled:
        return self.check.labelled if self.check else Labelled(self.report)

    @cached_property
    def labels(self) -> int:
        return int(self.labelled.known.sum())

    @cached_property
    def slices(self) -> Slices:
        return Slices(self.labelled, self.stars)

    @cached_property
    def calibrated(self) -> Calibrated | None:
        """The run's calibration, or None with too few labels."""
        found = Calibrated(self.labelled)
        return found if found.labels >= calibration.FEWEST else None

    @cached_property
    def criteria(self) -> list[CriterionCheck]:
        """The criteria that both people and the judge scored, the least alike first."""
        pairs: dict[str, list[tuple[float, float]]] = {}
        for case in self.report.cases:
            own = self._criteria_of(case) if case.people.criteria else {}
            for name, theirs in case.people.criteria.items():
                if scores := own.get(title_key(name)):
                    pairs.setdefault(name, []).append((fmean(scores), theirs))
        found = []
        for name, both in pairs.items():
            judge, people = zip(*both, strict=True)
            bias = fmean(judge) - fmean(people) if usual_top(judge) == usual_top(people) else None
            found.append(CriterionCheck(name, len(both), spearman(judge, people), bias))
        return sorted(found, key=lambda each: each.spearman or 0)

    @property
    def criteria_table(self) -> tuple[list[str], list[list[str]]]:
        rows = [
            [title(each.name), f"{each.cases:,}", figure(each.spearman), figure(each.bias)] for each in self.criteria
        ]
        return [tr("Criterion"), tr("Cases"), tr("Spearman with people"), tr("Bias")], rows

    def _criteria_of(self, case: CaseReport) -> dict[str, list[float]]:
        """Each criterion's scores: as the judge gave them, on the criterion's own range where it has one."""
        found: dict[str, list[float]] = {}
        if (judge := self.report.judge) and judge.criteria:
            for mark in (mark for trial in self.marks.get(case.name, ()) for mark in trial.marks):
                low, high = judge.criterion(mark.criterion).range or (0, 1)
                found.setdefault(title_key(mark.criterion), []).append(low + mark.share * (high - low))
            return found
        for name, score in (item for dot in case.scored for item in (dot.parts or dot.components).items()):
            found.setdefault(title_key(name), []).append(score)
        return found

    @property
    def biased(self) -> bool:
        """Whether the judge is biased beyond chance, and by enough to matter."""
        (bias, interval), scale = self.labelled.bias, self.report.scale
        return bool(bias and interval and 0 not in interval and abs(bias) > SMALL_BIAS * (scale.high - scale.low))

    @cached_property
    def headline(self) -> str | None:
        """Whether the judge is right, in words. None until there are labels enough to lead with."""
        if not self.check or self.labels < FEWEST:
            return None
        rho, order = self.check.spearman, None
        if self.check.scored >= FEWEST and (rho or 0) < GOOD_AGREEMENT:
            order = tr("It does not rank cases as they do.")
            if (interval := self.check.spearman_interval) and interval.high > 0.3:
                order = tr("It ranks cases only loosely as they do (Spearman {rho:.2f}).", rho=rho)
        report, passing = self.report, None
        if report.has_verdicts:
            whole = len(report.people_passed) == len(report.cases)
            passing = rates(report.pass_rate.value, self.labelled.pass_rate, report.unsure.value, whole=whole)
        return joined([self._level(self.check), passing, order]) or None

    def _level(self, check: JudgeCheck) -> str | None:
        if not self.report.same_scale and check.spearman is not None:
            return tr("People score on another scale, so ranks are compared: Spearman {rho:.2f}.", rho=check.spearman)
        if check.scored >= FEWEST and check.bias is not None and check.bias_interval:
            if 0 in check.bias_interval:
                ends = {name: figure(end) for name, end in vars(check.bias_interval).items()}
                return tr("The judge shows no clear bias against people ({low} to {high}).", **ends)
            words = tr_later("The judge is {gap} points harsher than people.")
            if check.bias * self.labelled.sign > 0:
                words = tr_later("The judge is {gap} points kinder than people.")
            return tr(words, gap=figure(abs(check.bias)))
        if check.verdicts:
            share, cases = percent(check.verdicts.agreement.value), counted(check.verdicts.agreement.total, "case")
            return tr("The judge agrees with people on {share} of {cases}.", share=share, cases=cases)
        return None

    def findings(self) -> Iterator[Finding]:
        yield from (Finding(TOPIC, text, "warning") for text in self.labelled.warnings)
        checked = [each for each in self.criteria if each.cases >= FEWEST]
        if len(checked) > 1:
            least, off = checked[0], max(checked, key=lambda each: abs(each.bias or 0))
            words = tr_later("Of the criteria, {name} follows people least (Spearman {rho:.2f}).")
            order = tr(words, name=title(least.name), rho=least.spearman or 0)
            level = tr("{name} has the largest bias, {bias}.", name=title(off.name), bias=figure(off.bias))
            yield Finding(TOPIC, joined([order, level if off.bias else None]))
        if (check := self.check) and check.shared >= FEWEST and check.alpha is not None:
            words = tr_later(
                "On {cases}, the labellers agree with each other at an alpha of {alpha:.2f}, where 1 is full "
                "agreement. That is the judge's ceiling: it cannot be expected to agree with one of them more."
            )
            yield Finding(TOPIC, tr(words, cases=counted(check.shared, "case"), alpha=check.alpha))
        yield from self.slices.findings()

    @cached_property
    def steps(self) -> list[Step]:
        """What to do to make the judge right, the most useful first."""
        return list(self._steps()) if self.applies else []

    def _steps(self) -> Iterator[Step]:
        fitted, judge = self.calibrated, self.report.judge
        if main := self.slices.main_fault:
            yield self._look_at(main)
        if fitted and fitted.labels >= NEXT and min(fitted.errors.values()) > BARELY * fitted.errors["guessing"]:
            gain = tr("As it is, guessing comes about as close to people as its score does.")
            yield Step(
                kind="rewrite",
                what=tr("Rewrite the criteria, or try another model"),
                gain=gain,
                cost=tr("A run on these cases."),
            )
        elif fitted and fitted.worthwhile and (self.biased or not (judge and judge.calibration)):
            yield Step(kind="calibrate", what=tr("Calibrate"), gain=fitted.headline, cost=tr("No calls."))
        more, now = min(NEXT, len(self.report.cases) - self.labels), self.labelled.reach_after(0)
        if more and now > PRECISE:
            gain = tr("It shows whether the judge agrees with people.")
            if self.labelled.pass_rate:
                reach = {"now": 100 * now, "then": 100 * self.labelled.reach_after(more)}
                gain = tr(
                    "People's pass rate would be known to about ±{then:.1f} points, in place of ±{now:.1f}.", **reach
                )
            elif self.labels >= FEWEST and not self.labelled.picked:
                gain = tr("It narrows what is known of the judge's agreement with people.")
            cost = tr("{labels} from a person, and no calls.", labels=counted(more, "label"))
            yield Step(kind="label", what=tr("Label the next {count}", count=more), gain=gain, cost=cost)
        if not main and self.slices.standing_out:
            yield self._look_at(self.slices.standing_out[0])

    def _look_at(self, odd: Slice) -> Step:
        share = percent(len(odd.places) / len(self.report.cases))
        gain = joined([tr("It holds {share} of the cases.", share=share), self.slices.differences(odd)])
        what = tr("Look at “{name}”", name=odd.name)
        return Step(kind="slice", what=what, gain=gain, cost=tr("No calls."), tag=odd.tag, value=odd.value)

    def needs(self, reach: float = PRECISE) -> str:
        """How many more labels a precision needs."""
        more, points = self.labelled.labels_for(reach), f"{100 * reach:g}"
        if self.labelled.reach_after(more) > reach:
            return tr("This run has too few cases to give people's pass rate to ±{points} points.", points=points)
        if not more:
            return tr("People's pass rate is known to ±{points} points already.", points=points)
        return tr("People's pass rate to ±{points} points takes about {more:,} more labels.", points=points, more=more)

    def document(self, by: Sequence[str] = ()) -> Json:
        own, (rated, rho) = self.labelled, self.slices.following
        people = {
            "labels": self.labels,
            "same_scale": self.report.same_scale,
            "pass_rate": corrected(self.report.pass_rate.value, own.pass_rate),
            "mean": corrected(self.report.mean, own.mean),
            "criteria": [asdict(each) for each in self.criteria],
        }
        document: Json = {
            "people": people if self.labels or self.criteria else None,
            "satisfaction": {"cases": rated, "spearman": rho and rho.value} if rated else None,
            "tags": list(self.slices.tags),
        }
        return document | (
            {"slices": {tag: [each.document() for each in self.slices.by(tag)] for tag in by}} if by else {}
        )
