"""How big a run's swing is, where it comes from, and what would stop it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr, tr_later
from steadyscore.base.records import ROUNDING, Purpose, Run
from steadyscore.base.sources import REPEAT
from steadyscore.base.words import counted, figure, title, whole_percents
from steadyscore.engine.pipeline import Section
from steadyscore.judges.calibration import CALIBRATION
from steadyscore.judges.judge import RELEVANCE, is_judge, judge_of
from steadyscore.reports import causes, findings, sources, steadying
from steadyscore.reports.grades import RunMarks, run_marks, unheard
from steadyscore.reports.probes import probe_headline, probe_results
from steadyscore.reports.ratings import stars_by_case
from steadyscore.reports.rightness import Rightness
from steadyscore.reports.run import RunReport, report
from steadyscore.reports.steadying import Forecast, NextStep, by_median, forecast, votes_of
from steadyscore.runs.answering import pipeline
from steadyscore.runs.varying import Variants
from steadyscore.stats.weighing import BASE
from steadyscore.store import Store

if TYPE_CHECKING:
    from steadyscore.reports.agreement import JudgeCheck

MOST_STEPS = 3
"""How many next steps are put before a person."""
NOTABLE_PERCENT = 5
WORTHWHILE = 0.9
"""Votes are worth a mention when they leave less than this share of the swing."""


@dataclass(frozen=True)
class Diagnosis:
    report: RunReport
    marks: RunMarks
    calls: list[causes.CallGroup]
    grading: float
    """The share of the spending that votes multiply."""
    section: Section | None
    """For a run that is measured by something other than its swing, as a router's is."""
    of_the_server: list[Finding]
    fixed_temperature: set[str]
    variants: Variants | None
    stars: dict[str, float]
    """The mean rating of each case's results, by its id."""

    @cached_property
    def sources(self) -> dict[str, sources.Swing]:
        """The swing from each source, largest first. Empty unless something besides repeats was varied."""
        found = sources.swings(self.report) if any(dot.variant for dot in self.report.dots) else {}
        return found if found.keys() - {REPEAT} else {}

    @cached_property
    def steadying(self) -> list[NextStep]:
        """What to do about the swing, the best use of further calls first."""
        if self.section or self.report.run.purpose == Purpose.PROBE or self.report.total_swing is None:
            return []
        return steadying.steps(self.report, self.sources, self._more_votes, self.grading)

    @property
    def _next_votes(self) -> int:
        return 3 if votes_of(self.report) == 1 else 9

    @cached_property
    def _more_votes(self) -> Forecast | None:
        """The forecast for more votes, if they are worth a mention."""
        if not self.can_vote or (voted := self.with_votes(self._next_votes)).swing is None:
            return None
        return voted if voted.swing < WORTHWHILE * (self.report.swing or 0) else None

    @cached_property
    def right(self) -> Rightness:
        return Rightness(self.report, self.marks, self.stars)

    @property
    def steps(self) -> list[NextStep]:
        """What to do next, the most useful first. Being right comes before being steady."""
        return [*self.right.steps, *self.steadying]

    @property
    def check(self) -> "JudgeCheck | None":
        return self.report.check

    @property
    def can_vote(self) -> bool:
        """Whether its trials can stand in for votes, which do nothing for a judge that repeats itself."""
        version = self.report.version
        if self.report.swing == 0:
            return False
        if version is None or not is_judge(version):
            return version is None
        judge, own_votes = judge_of(version), any(each.votes or each.expected for each in version.settings.values())
        uneven = judge.votes_within is not None or judge.wordings or judge.orders or own_votes
        return not uneven and (version.votes == 1 or not by_median(self.report))

    def of_case(self, case_id: str) -> "Diagnosis":
        """The diagnosis as if the run held this case alone."""
        [case, *_] = (case for case in self.report.cases if case.case_id == case_id)
        run = self.report.run.model_copy(update={"planned": self.report.run.repeats})
        marks = {name: marks for name, marks in self.marks.items() if name == case.name}
        return replace(self, report=replace(self.report, run=run, cases=[case]), marks=marks)

    def with_votes(self, votes: int) -> Forecast:
        return forecast(self.report, self.marks, votes=votes, grading=self.grading)

    @cached_property
    def headline(self) -> str:
        return joined([self.right.headline, self.steadiness])

    @cached_property
    def steadiness(self) -> str:
        report = self.report
        if self.section:
            return self.section.headline
        if report.run.purpose == Purpose.CHAT:
            return tr("This run is one turn of a conversation, so it has no score. Its trial holds the reply.")
        if report.run.purpose == Purpose.PROBE:
            return probe_headline(probe_results(report))
        if not report.all_scores:
            return tr("No trial has a score yet.") if report.pending else tr("No trial got a score.")
        if self.sources:
            deaf = [tr("But the judge hardly reads its criteria.")] if unheard(report.control) else []
            return " ".join([sources.headline(self.sources), *deaf])
        if report.swing is None:
            mean = figure(report.mean)
            return tr("The mean score is {mean}. A swing needs two or more scores of the same case.", mean=mean)
        return self._swinging() if report.swing else self._still()

    def _still(self) -> str:
        if self.report.origin.cached:
            return tr("The swing is unknown: the repeats are copies from a cache.")
        same = tr(
            "Scores do not swing between identical requests. Nothing else was varied, so another format or "
            "wording may still move them."
        )
        wrong = sum(bool(self.report.misses(case)) for case in self.report.cases)
        but = tr("But steady is not right: the labels expect another score for {cases}.", cases=counted(wrong, "case"))
        return joined([same, but if wrong else None])

    def _swinging(self) -> str:
        swings = tr_later("Scores swing by {swing} points between repeats.")
        votes = tr_later("{votes} votes would cut it to about {left}, at {cost:.1f}x the cost.")
        if not self.report.version:
            swings = tr_later("Scores swing by {swing} between repeats.")
            votes = tr_later("The mean of {votes} votes would cut it to about {left}, at {cost:.1f}x the cost.")
        sentences = [tr(swings, swing=figure(self.report.swing)), self._blame() if len(self.shares) > 1 else None]
        if voted := self._more_votes:
            sentences.append(tr(votes, votes=self._next_votes, left=figure(voted.swing), cost=voted.cost_multiple))
        return joined(sentences)

    @cached_property
    def shares(self) -> dict[str, float]:
        """The swing's shares among the components that a person can act on, largest first. They add up to 1."""
        # Rounding and a calibration only pass on the swing of the criteria.
        own = {name: share for name, share in self.report.shares.items() if name not in (ROUNDING, BASE, CALIBRATION)}
        whole = sum(own.values())
        return {name: share / whole for name, share in own.items()} if whole > 0 else {}

    def _blame(self) -> str:
        """Say what causes the swing.

        Relevance is worked out from one criterion, so it is counted with that, and never as a cause of its own.
        """
        shares, gate = whole_percents(self.shares), self.report.judge and self.report.judge.gate
        following = shares.pop(RELEVANCE, 0) if gate else 0
        if gate:
            shares[gate.name] = shares.get(gate.name, 0) + following
        main = max(shares, key=shares.__getitem__)
        share = f"{shares[main]}%" if shares[main] <= 100 else tr("all")
        words = tr_later("{main} causes {share} of it.")
        if gate and main == gate.name and following >= NOTABLE_PERCENT:
            words = tr_later("{main}, with the relevance that follows it, causes {share} of it.")
        return tr(words, main=title(main), share=share)

    @cached_property
    def findings(self) -> list[Finding]:
        """Every finding. Warnings come first, led by those on trials that are missing and on why they are."""
        report = self.report
        found = [*findings.unfinished(report, scored=not self.section)]
        if self.section:
            found += self.section.findings
        else:
            found += [*findings.unsure(report), *self.right.findings(), *findings.missed(report)]
            found += sources.findings(report, self.sources, self.variants)
            found += [*findings.swinging(report), *findings.flipping_items(report, self.marks)]
        found += [*causes.causes(report, self.calls, self.fixed_temperature), *self.of_the_server]
        warnings = [finding for finding in found if finding.tone == "warning"]
        warnings.sort(key=lambda finding: finding.topic not in (findings.UNFINISHED, causes.TOPIC))
        return [*warnings, *(finding for finding in found if finding.tone != "warning")]


def diagnose(store: Store, run: Run) -> Diagnosis:
    found = report(store, run)
    return Diagnosis(
        found,
        {name: marks for name, marks in run_marks(store, run.id).items() if name in found.scores},
        causes.call_groups(store, run.id),
        steadying.grading_share(store, found),
        pipeline(run.pipeline).section(store, run) if found.version else None,
        list(causes.of_the_server(store, found)),
        causes.fixed_temperature(store, run.id),
        Variants(store, run, found.version) if found.version else None,
        stars_by_case(store, run),
    )
