"""Whether a run's judge agrees with people. The unit is the case: repeats of one case are not fresh evidence."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr, tr_later
from steadyscore.base.words import counted, figure, percent
from steadyscore.reports.case import CaseReport
from steadyscore.reports.labelled import Labelled, column, given, weighted_mean
from steadyscore.reports.people import GOOD_AGREEMENT, TOPIC
from steadyscore.reports.run import RunReport
from steadyscore.stats import agreement as stats
from steadyscore.stats import correlation
from steadyscore.stats.intervals import Interval, Rate, WeightedRate, worth_of

SMALL_BIAS = 0.05
"""As a share of the scale."""
_GAPS = {
    -1: tr_later("Over {cases}, the judge scores {gap} lower than people on average."),
    0: tr_later("Over {cases}, the judge scores the same as people on average."),
    1: tr_later("Over {cases}, the judge scores {gap} higher than people on average."),
}


class JudgeCheck(Labelled):
    """The judge set against people. Each figure weighs a label by the cases that it stands for."""

    @cached_property
    def cases(self) -> list[CaseReport]:
        return [case for case in self.report.cases if case.trials and case.people.judged]

    @cached_property
    def _decided(self) -> list[tuple[CaseReport, bool, float]]:
        """The cases that have people's verdict, with it and its weight."""
        people, weights = self.report.people_passed, self.weights(self.passed).tolist()
        weighted = zip(self.report.cases, weights, strict=True)
        return [(case, people[case.name], weight) for case, weight in weighted if case.trials and case.name in people]

    @cached_property
    def verdicts(self) -> stats.Agreement | None:
        """None unless both people and the judge gave verdicts."""
        sure = [(case, passed, weight) for case, passed, weight in self._decided if not case.unsure]
        pairs = [(passed, self.report.verdict(case)) for case, passed, _ in sure]
        return stats.agreement(pairs, [weight for *_, weight in sure]) if sure and self.report.has_verdicts else None

    @property
    def left_unsure(self) -> int:
        """Labelled cases that stay out of those, because the judge was unsure."""
        return sum(case.unsure for case, *_ in self._decided)

    @cached_property
    def best_mark(self) -> tuple[float, Rate] | None:
        sign, scored = self.report.sign, [each for each in self._decided if each[0].scores]
        labels = [(sign * (case.mean or 0), passed) for case, passed, _ in scored]
        best = stats.best_pass_mark(labels, [weight for *_, weight in scored])
        return best and (sign * best[0], best[1])

    @cached_property
    def scored(self) -> int:
        """Cases with both a human score and the judge's."""
        return given(self.human + self.scores)

    @cached_property
    def spearman(self) -> float | None:
        return correlation.spearman(self.scores, self.human, weights=self.weights(self.human + self.scores))

    @cached_property
    def spearman_interval(self) -> Interval | None:
        weights = self.weights(self.human + self.scores).tolist()
        return correlation.spearman_interval(self.spearman, round(worth_of(weights), 6)) if self.scored else None

    @property
    def unordered(self) -> bool:
        """Whether there are labels enough, and yet nothing shows that it ranks cases as people do."""
        return self.scored >= stats.ENOUGH_LABELS and not (self.spearman_interval and self.spearman_interval.low > 0)

    @cached_property
    def bias(self) -> float | None:
        """None where people score on another scale."""
        return weighted_mean(self.gaps, self.weights(self.gaps))

    @cached_property
    def bias_interval(self) -> Interval | None:
        return self.sample(self.gaps)[0].plain_mean(self.gaps).interval if given(self.gaps) > 1 else None

    @property
    def biased(self) -> bool:
        """Whether the judge is biased beyond chance, and by enough to matter."""
        sure = self.bias_interval is not None and 0 not in self.bias_interval
        return sure and abs(self.bias or 0) > SMALL_BIAS * self.report.scale.width

    @cached_property
    def verdict_alpha(self) -> float | None:
        return stats.krippendorff_alpha([case.people.verdicts for case in self.cases], "nominal")

    @cached_property
    def score_alpha(self) -> float | None:
        return stats.krippendorff_alpha([case.people.scores for case in self.cases], "interval")

    @property
    def alpha(self) -> float | None:
        return self.score_alpha if self.verdict_alpha is None else self.verdict_alpha

    @cached_property
    def shared(self) -> int:
        """Cases that two or more people labelled."""
        return sum(max(len(case.people.verdicts), len(case.people.scores)) > 1 for case in self.cases)

    @property
    def ties(self) -> int:
        """Cases left out because people split evenly."""
        return sum(bool(case.people.verdicts) and case.people.passed is None for case in self.cases)

    @cached_property
    def disagreements(self) -> list[CaseReport]:
        report, decided = self.report, self._decided if self.verdicts else []
        differing = {case.name for case, passed, _ in decided if not case.unsure and report.verdict(case) != passed}
        cases = (case for case in self.cases if case.name in differing or report.misses(case))
        return sorted(cases, key=lambda case: (case.name not in differing, -report.misses(case)))

    def findings(self) -> Iterator[Finding]:
        """How the judge's scores, and then its verdicts, stand against people's."""
        if self.scored:
            yield self._of_scores()
        if self.verdicts:
            yield self._of_verdicts(self.verdicts)

    def _of_scores(self) -> Finding:
        """Good takes both level and order: giving every case people's mean would have no bias."""
        report, bias, level, order = self.report, self.bias, self.bias_interval, self.spearman_interval
        ranking = None
        if self.unordered:
            ranking = tr("Nothing shows that it ranks cases as people do.")
        elif order:
            ranking = tr("Its ranking of them has a Spearman of {rho:.2f} with people's.", rho=self.spearman)
        if bias is None:
            scale = tr("People's scores are on another scale than the judge's, so no bias is given and ranks are used.")
            return Finding(TOPIC, joined([scale, ranking]), "warning")
        gap = tr(_GAPS[int(np.sign(bias))], cases=counted(self.scored, "case"), gap=figure(abs(bias)))
        chance = tr("That gap could be chance.") if bias and (level is None or 0 in level) else None
        unbiased = level is not None and max(-level.low, level.high) <= SMALL_BIAS * report.scale.width
        ordered = self.scored >= stats.ENOUGH_LABELS and order is not None and order.low >= GOOD_AGREEMENT
        good = unbiased and ordered and not any(map(report.misses, report.cases))
        text = joined([gap, chance, ranking])
        return Finding(TOPIC, text, "warning" if self.biased or self.unordered else "good" if good else "note")

    def _of_verdicts(self, verdicts: stats.Agreement) -> Finding:
        report, matched, unsure = self.report, verdicts.agreement, self.left_unsure
        cases, judge, people = counted(matched.total, "case"), verdicts.judge_pass_rate, verdicts.human_pass_rate
        words = [
            tr("The judge's verdict matches people's in {number:,} of {cases}.", number=matched.count, cases=cases),
            tr("It passes {judge:,} of them, and people pass {people:,}.", judge=judge.count, people=people.count),
        ]
        if isinstance(matched, WeightedRate):
            weighted = tr_later("Weighted by their chances of being drawn, that is an agreement of {share}.")
            words.insert(1, tr(weighted, share=percent(matched.value)))
        if any(not case.people.verdicts for case, *_ in self._decided):
            rule = tr_later("A score of {mark} or more from people counts as a pass.")
            if report.lower_is_better:
                rule = tr_later("A score of {mark} or less from people counts as a pass.")
            words.append(tr(rule, mark=figure(report.run.pass_mark)))
        if verdicts.silent:
            words.append(tr("It gave no verdict on {silent:,} of them.", silent=verdicts.silent))
        if unsure:
            words.append(tr("That leaves out {cases} where it was unsure.", cases=counted(unsure, "case")))
        doubt = shortfall(verdicts)
        text = joined([*words, doubt])
        return Finding(TOPIC, text, "warning" if doubt else "note" if unsure > matched.total else "good")


def shortfall(verdicts: stats.Agreement) -> str | None:
    """Why this agreement cannot be called good, if it cannot."""
    if verdicts.too_few:
        return tr("The labels are too few to tell much.")
    if not verdicts.beats_chance:
        return tr("That is no better than chance.")
    passing, interval = verdicts.human_pass_rate.value or 0, verdicts.agreement.interval
    if interval and interval.low <= max(passing, 1 - passing):
        words = tr_later("Passing every case would match people in {number:,}, which it does not clearly beat.")
        if passing < 0.5:
            words = tr_later("Failing every case would match people in {number:,}, which it does not clearly beat.")
        return tr(words, number=(verdicts.tnr if passing < 0.5 else verdicts.tpr).total)
    if (verdicts.kappa or 0) < GOOD_AGREEMENT:
        words = tr_later("Its agreement beyond chance is weak: kappa is {kappa:.2f}, and good starts at {good}.")
        return tr(words, kappa=verdicts.kappa, good=GOOD_AGREEMENT)
    return None


def with_people(report: RunReport) -> dict[str, float]:
    """The measures of agreement that its labels allow."""
    if not (check := report.check):
        return {}
    measures = {"agreement": check.verdicts.agreement.value if check.verdicts else None, "spearman": check.spearman}
    return {name: value for name, value in measures.items() if value is not None}


def correlations(shared: Sequence[RunReport]) -> tuple[int, list[correlation.Correlation]]:
    """How many labels these runs share, and if enough, each one's Spearman with people's scores, or else verdicts."""
    first, verdicts = Labelled(shared[0]), column(case.people.passed for case in shared[0].cases)
    people = verdicts if 2 * given(first.human) < given(verdicts) else first.human * max(own.sign for own in shared)
    known = ~np.isnan(people)
    if given(people) < stats.ENOUGH_LABELS or not np.ptp(people[known]):
        return given(people), []
    judges, weights = [Labelled(own).merit[known] for own in shared], first.weights(people)[known]
    return given(people), correlation.correlations(judges, people[known], first.groups[known], weights)
