"""How big a run's swing is, where it comes from, and what would stop it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from steadyscore.base.finding import Finding
from steadyscore.base.levers import Lever
from steadyscore.base.messages import joined, retell, tr, tr_later
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import ROUNDING, Run
from steadyscore.base.sources import REPEAT
from steadyscore.base.words import counted, excerpt, figure, percent, title
from steadyscore.engine.pipeline import Section
from steadyscore.judges.calibration import CALIBRATION
from steadyscore.judges.kinds import is_judge, judge_of
from steadyscore.judges.scoring import RELEVANCE
from steadyscore.reports import sources, steadying
from steadyscore.reports.agreement import JudgeCheck, agreement_findings, judge_check
from steadyscore.reports.causes import CallGroup, call_groups, causes
from steadyscore.reports.control import unheard
from steadyscore.reports.disagreements import witness
from steadyscore.reports.gaps import gaps
from steadyscore.reports.grades import RunMarks, flipping, point_grid, points_differ, run_marks
from steadyscore.reports.probes import probe_headline, probe_results
from steadyscore.reports.ratings import stars_by_case
from steadyscore.reports.run import CaseReport, RunReport, report
from steadyscore.reports.server import ServerReport, server_report
from steadyscore.reports.steadying import Step
from steadyscore.reports.what_if import Forecast, by_median, forecast, grading_share, votes_of
from steadyscore.runs.catalog import pipeline
from steadyscore.runs.varying import Variants
from steadyscore.stats.weighing import BASE
from steadyscore.store import Store

if TYPE_CHECKING:
    from steadyscore.reports.rightness import Rightness

GOOD_RELIABILITY = 0.75
NOTABLE = 0.05
WORTHWHILE = 0.9
"""Votes are worth a mention when they leave less than this share of the swing."""


_ITEMS = {
    "key_points": ("key point", tr_later("In “{case}”, the key point “{item}” counted in {hits} of {total} repeats.")),
    "checklist": ("item", tr_later("In “{case}”, the item “{item}” counted in {hits} of {total} repeats.")),
    "sentences": (
        "sentence",
        tr_later("In “{case}”, the sentence “{item}” was called true in {hits} of {total} repeats."),
    ),
}


@dataclass(frozen=True)
class Diagnosis:
    report: RunReport
    marks: RunMarks
    calls: list[CallGroup]
    grading: float
    """The share of the spending that votes multiply."""
    section: Section | None = None
    """For a run that is measured by something other than its swing, as a router's is."""
    server: ServerReport = field(default_factory=ServerReport)
    variants: Variants | None = None
    stars: dict[str, float] = field(default_factory=dict)
    """The mean rating of each case's results, by its id."""

    @cached_property
    def sources(self) -> dict[str, sources.Swing]:
        """Largest first, and empty unless something besides repeats was varied."""
        found = sources.swings(self.report) if any(dot.variant for dot in self.report.dots) else {}
        return found if found.keys() - {REPEAT} else {}

    @cached_property
    def steadying(self) -> list[steadying.Step]:
        """What to do about the swing, the best use of further calls first."""
        if self.section or self.report.run.purpose == Purpose.PROBE or self.report.total_swing is None:
            return []
        return steadying.steps(self.report, self.sources, self._more_votes, self.grading)

    @cached_property
    def _more_votes(self) -> Forecast | None:
        """If they are worth a mention."""
        voted = self.with_votes(3 if votes_of(self.report) == 1 else 9) if self.can_vote else None
        return (
            voted if voted and voted.swing is not None and voted.swing < WORTHWHILE * (self.report.swing or 0) else None
        )

    @cached_property
    def right(self) -> "Rightness":
        """Whether the judge is right. Its module waits until now, so that grading a case need not load NumPy."""
        from steadyscore.reports.rightness import Rightness

        return Rightness(self.report, self.check, self.marks, self.stars)

    @property
    def steps(self) -> list[Step]:
        """What to do next, the most useful first. Being right comes before being steady."""
        return [*self.right.steps, *self.steadying]

    @cached_property
    def check(self) -> JudgeCheck | None:
        return judge_check(self.report)

    @property
    def can_vote(self) -> bool:
        """Whether its trials can stand in for votes, which do nothing for a judge that repeats itself."""
        version = self.report.version
        if self.report.swing == 0:
            return False
        if version is None or not is_judge(version):
            return version is None
        judge = judge_of(version)
        uneven = (
            judge.votes_within is not None
            or judge.wordings
            or judge.orders
            or any(it.votes or it.expected for it in version.settings.values())
        )
        return not uneven and (version.votes == 1 or not by_median(self.report))

    def of_case(self, case_id: str) -> "Diagnosis":
        """As if the run held this case alone."""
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
            return tr(
                "The mean score is {mean}. A swing needs two or more scores of the same case.", mean=figure(report.mean)
            )
        if not report.swing and report.origin.cached:
            return tr("The swing is unknown: the repeats are copies from a cache.")
        if not report.swing:
            wrong = sum(bool(report.misses(case)) for case in report.cases)
            but = tr(
                "But steady is not right: the labels expect another score for {cases}.", cases=counted(wrong, "case")
            )
            same = tr(
                "Scores do not swing between identical requests. Nothing else was varied, so another format or "
                "wording may still move them."
            )
            return f"{same} {but}" if wrong else same
        swing = figure(report.swing)
        sentences = [
            tr("Scores swing by {swing} points between repeats.", swing=swing)
            if report.version
            else tr("Scores swing by {swing} between repeats.", swing=swing)
        ]
        sentences += [self._blame()] if len(self.shares) > 1 else []
        votes = 3 if votes_of(report) == 1 else 9
        if voted := self._more_votes:
            left, cost = figure(voted.swing), voted.cost_multiple
            sentences.append(
                tr(
                    "{votes} votes would cut it to about {left}, at {cost:.1f}x the cost.",
                    votes=votes,
                    left=left,
                    cost=cost,
                )
                if report.version
                else tr(
                    "The mean of {votes} votes would cut it to about {left}, at {cost:.1f}x the cost.",
                    votes=votes,
                    left=left,
                    cost=cost,
                )
            )
        return " ".join(sentences)

    @cached_property
    def shares(self) -> dict[str, float]:
        """Of the components that a person can do something about, largest first."""
        shares = self.report.shares
        # A calibration stretches the swing of every criterion alike.
        rest = 1 - shares.get(CALIBRATION, 0)
        return {name: shares[name] / rest for name in shares if name not in (ROUNDING, BASE, CALIBRATION) and rest}

    def _blame(self) -> str:
        """Relevance is worked out from one criterion, so it is counted with that, and never as a cause of its own."""
        shares, gate = dict(self.shares), self.report.judge and self.report.judge.gate
        following = shares.pop(RELEVANCE, 0) if gate else 0
        if gate:
            shares[gate.name] = shares.get(gate.name, 0) + following
        main = max(shares, key=shares.__getitem__)
        share = percent(shares[main]) if round(shares[main], 2) <= 1 else tr("all")
        if gate and main == gate.name and following >= NOTABLE:
            return tr(
                "{main}, with the relevance that follows it, causes {share} of it.", main=title(main), share=share
            )
        return tr("{main} causes {share} of it.", main=title(main), share=share)

    @cached_property
    def findings(self) -> list[Finding]:
        """Warnings first."""
        by_source = sources.findings(self.report, self.sources, self.variants)
        people = [*(agreement_findings(self.report, self.check) if self.check else ()), *self.right.findings()]
        own = (
            self.section.findings
            if self.section
            else [*self._unsure(), *people, *self._wrong(), *by_source, *self._swing(), *self._points()]
        )
        of_calls = causes(self.report, self.calls, self.server.fixed_temperature)
        found = [*self._unfinished(), *own, *of_calls, *self.server.findings]
        return sorted(found, key=lambda finding: finding.tone != "warning")

    def _unfinished(self) -> Iterator[Finding]:
        report = self.report
        if report.pending:
            text = tr(
                "{pending:,} of {trials} are not made yet.",
                pending=report.pending,
                trials=counted(report.run.planned, "trial"),
            )
            yield Finding("unfinished", f"{text} {retell(report.stop_reason or '')}".strip(), "warning")
        if report.incomplete and not self.section:
            text = tr(
                "{incomplete:,} of {trials} got no score. They stay out of the mean and the swing, and count as "
                "not passed.",
                incomplete=report.incomplete,
                trials=counted(report.trials, "trial"),
            )
            yield Finding("unfinished", text, "warning", next(dot.id for dot in report.dots if not dot.complete))
        if missing := gaps(report, tr("The file")):
            yield Finding("unfinished", missing, "warning")

    def _unsure(self) -> Iterator[Finding]:
        if cases := [case for case in self.report.cases if case.unsure]:
            text = tr(
                "The judge is unsure whether {number:,} of {cases} pass. A person should look at those first.",
                number=len(cases),
                cases=counted(len(self.report.cases), "case"),
            )
            yield Finding("unsure", text, "warning", next(dot.id for dot in cases[0].trials if dot.unsure))

    def _wrong(self) -> Iterator[Finding]:
        report = self.report
        expected = [case for case in report.cases if case.scores and (case.people.band or case.people.scores)]
        wrong = sorted(filter(report.misses, expected), key=report.misses, reverse=True)
        if wrong:
            case = wrong[0]
            text = tr(
                "{number:,} of {cases} with an expected score missed it. {name} scored {scores}, and should "
                "get {expectation}.",
                number=len(wrong),
                cases=counted(len(expected), "case"),
                name=_name(case),
                scores=score_range(case),
                expectation=expectation(case),
            )
            yield Finding("scores", text, "warning", witness(report, case).id)
        elif banded := sum(bool(case.people.band) for case in expected):
            # Only a note: wide bands, or bands that all overlap, are met by a judge that gives everything one score.
            text = tr("The mean is inside its band for every case that has one ({number:,}).", number=banded)
            yield Finding("scores", text)

    def _swing(self) -> Iterator[Finding]:
        report = self.report
        if not report.swing:
            return
        worst, flips = max(report.worst_first, key=lambda case: case.swing or 0), report.flips
        if flips.count:
            case = next(case for case in report.worst_first if case.flips)
            text = tr(
                "{number:,} of {cases} passed in one repeat and failed in another.",
                number=flips.count,
                cases=counted(flips.total, "case"),
            )
            yield Finding("scores", text, "warning", case.extremes[0].id)
        if near := [case for case in report.worst_first if report.borderline(case)]:
            text = tr(
                "Borderline: in {number:,} of {cases} the swing spans the pass mark of {pass_mark}, so one score "
                "cannot settle pass or fail. Votes help most there.",
                number=len(near),
                cases=counted(len(report.cases), "case"),
                pass_mark=figure(report.run.pass_mark),
            )
            yield Finding("borderline", text, "warning", near[0].extremes[0].id, Lever.VOTES)
        text = tr("{name} swings most: it scored {scores}.", name=_name(worst), scores=score_range(worst))
        yield Finding("case", text, "note", worst.extremes[0].id)
        if (reliability := report.reliability) and reliability.value < GOOD_RELIABILITY:
            text = tr(
                "One score is not enough to rank cases: reliability (ICC) is {value:.2f}.", value=reliability.value
            )
            yield Finding("scores", text, "warning", lever=Lever.VOTES)

    def _points(self) -> Iterator[Finding]:
        if differing := [repeats for repeats in self.marks.values() if points_differ(repeats)]:
            text = tr(
                "The key points differ between repeats in {number:,} of {cases}, so repeats are graded against "
                "different lists. Pinned preparation stops that.",
                number=len(differing),
                cases=counted(len(self.marks), "case"),
            )
            odd = next(trial for trial in differing[0] if points_differ([differing[0][0], trial]))
            yield Finding("case", text, "warning", odd.trial_id, Lever.PINNING)
        for criterion in self.report.judge.criteria if self.report.judge else ():
            flips = [(name, *it) for name, repeats in self.marks.items() for it in flipping(repeats, criterion.name)]
            if flips:
                name, item, hits, misses = max(flips, key=lambda flip: min(flip[2:]))
                noun, stood = _ITEMS[criterion.kind]
                text = tr(stood, case=excerpt(name), item=excerpt(item, 100), hits=hits, total=hits + misses)
                text += " " + tr("In all, {items} flipped.", items=counted(len(flips), noun))
                rarer = point_grid(self.marks[name], criterion.name)[item].index(hits < misses)
                yield Finding("case", text, "note", self.marks[name][rarer].trial_id, Lever.EXPECTED)


def diagnose(store: Store, run: Run) -> Diagnosis:
    found = report(store, run)
    return Diagnosis(
        found,
        {name: marks for name, marks in run_marks(store, run.id).items() if name in found.scores},
        call_groups(store, run.id),
        grading_share(store, run.id),
        pipeline(run.pipeline).section(store, run) if found.version else None,
        server_report(store, found),
        Variants(store, run, found.version) if found.version else None,
        stars_by_case(store, run),
    )


def score_range(case: CaseReport) -> str:
    if not case.scores:
        return tr("nothing")
    low, high = min(case.scores), max(case.scores)
    return figure(low) if low == high else tr("{low} to {high}", low=figure(low), high=figure(high))


def expectation(case: CaseReport) -> str:
    if band := case.people.band:
        return tr("{low} to {high}", low=figure(band.low), high=figure(band.high))
    return "" if case.people.score is None else figure(case.people.score)


def _name(case: CaseReport) -> str:
    return f"“{excerpt(case.name)}”"
