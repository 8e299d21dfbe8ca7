"""A run's figures and tables, for the Runs page and the HTML report alike."""

import re
from collections.abc import Callable, Mapping, Sequence

from markupsafe import Markup

from steadyscore.base.errors import Cause
from steadyscore.base.messages import joined, retell, tr, tr_later, tr_name, trn
from steadyscore.base.words import UNKNOWN, counted, figure, money, percent, title
from steadyscore.judges.changes import Change
from steadyscore.render import markup as m
from steadyscore.render.charts import signed
from steadyscore.reports.agreement import JudgeCheck
from steadyscore.reports.case import CaseReport, expectation, score_range
from steadyscore.reports.causes import CallGroup
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.grades import Marks, checklists, point_grid
from steadyscore.reports.listing import answered_by
from steadyscore.reports.probes import ProbeResult
from steadyscore.reports.run import RunReport
from steadyscore.reports.sources import Swing
from steadyscore.stats.agreement import ENOUGH_LABELS, Agreement
from steadyscore.stats.intervals import Interval

GRID_POINTS, GRID_REPEATS = 16, 20
_OWN_WORDS = ("model", "thinking", "calls", "key_points", "quotes", "combine", "better", "checklist", "prompt_style")
_INNER_KEY = re.compile(r'(?<=")(means|values?|path|weight|contradicted|main_claim|absent)(?=": )')


def _two(value: float | None) -> str:
    return tr(UNKNOWN) if value is None else f"{value:.2f}"


def _likely(swing: float | None, interval: Interval | None) -> str:
    return f"{figure(swing)} ({m.span(interval)})" if swing else figure(swing)


def about(report: RunReport) -> Markup:
    run, usage = report.run, report.usage
    varied = any(dot.variant for dot in report.dots)
    size = f"{counted(len(report.cases), 'case')} × {counted(run.repeats, 'trial' if varied else 'repeat')}"
    facts = [*dict.fromkeys([run.version_name, answered_by(run, report.version)]), size]
    if usage.calls:
        facts += [counted(usage.calls, "call"), tr("cost {amount}", amount=money(usage.cost))]
    return m.muted(" · ".join(filter(None, [*facts, tr("run {id}", id=run.id), run.note and retell(run.note)])))


def what_swing_is() -> Markup:
    words = tr("Swing is how far the score typically moves when the same text is graded again. Lower is steadier.")
    return m.muted(words)


def figures(report: RunReport) -> Markup:
    """The main figures, as far as the run can tell them."""
    scores, tiles = report.all_scores, []
    if report.swing is not None:
        meaning = tr("How far one case's score typically moves between repeats.")
        tiles.append(m.stat(tr("Swing"), figure(report.swing), m.span(report.swing_interval), meaning))
    ends = tr("from {low} to {high}", low=figure(min(scores)), high=figure(max(scores))) if scores else ""
    tiles.append(m.stat(tr("Mean"), figure(report.mean), ends, tr("Over the trials that got a score.")))
    if icc := report.reliability:
        meaning = tr("Near 1, one score tells cases apart. Near 0, it is noise.")
        tiles.append(m.stat(tr("Reliability (ICC)"), _two(icc.value), m.span(icc.interval, _two), meaning))
    if report.flips.total:
        meaning = tr("Cases that passed in one repeat and failed in another.")
        tiles.append(m.rate_stat(tr("Pass/fail flips"), report.flips, meaning))
    if report.has_verdicts:
        meaning = tr("Of all trials. An incomplete one has not passed.")
        tiles.append(m.rate_stat(tr("The judge's pass rate"), report.pass_rate, meaning))
    if report.unsure.count:
        tiles.append(m.rate_stat(tr("Unsure"), report.unsure, tr("Of all trials. These neither passed nor failed.")))
    return m.grid(*tiles, least=12)


def part_swings(report: RunReport) -> Markup | None:
    rows = [(title(name), figure(swing)) for name, swing in report.part_swings.items()]
    return m.table((tr("Criterion"), tr("Its own swing")), rows) if rows else None


def order_of_cases(report: RunReport) -> str:
    """A heading that says what `worst_first` goes by in this run."""
    if report.total_swing:
        return tr("Scores, with the cases that swing most first")
    if any(map(report.misses, report.cases)):
        return tr("Scores, with the cases that miss their expected score first")
    return tr("Scores, with the worst first")


def cases_table(report: RunReport, cases: Sequence[CaseReport]) -> Markup:
    varied = any(dot.variant for dot in report.dots)
    rows = (
        (
            m.case_name(case.name),
            figure(case.mean),
            *([figure(case.total_swing)] if varied else []),
            _likely(case.swing, report.swing_interval_of([case])),
            score_range(case),
            m.out_of(sum(case.verdicts), len(case.trials)) if case.verdicts else "",
            case.incomplete or "",
            expectation(case),
        )
        for case in cases
    )
    swings = [tr("Total swing"), tr("Swing between repeats")] if varied else [tr("Swing")]
    return m.table((tr("Case"), tr("Mean"), *swings, tr("Range"), tr("Passed"), tr("Incomplete"), tr("Expected")), rows)


def sources_table(report: RunReport, swings: Mapping[str, Swing]) -> Markup:
    criteria = dict.fromkeys(name for swing in swings.values() for name in swing.criteria)
    shown = criteria if len(criteria) > 1 else {}
    rows = (
        (
            tr_name(source),
            _likely(swing.value, swing.interval),
            m.out_of(swing.flips.count, swing.flips.total) if swing.flips.total else "",
            *(figure(swing.criteria.get(name)) for name in shown),
        )
        for source, swing in swings.items()
    )
    header, total = (tr("Source of swing"), tr("Swing"), tr("Pass/fail flips")), figure(report.total_swing)
    note = tr("Sources overlap, so they do not add up. Over all trials it is {total}.", total=total)
    return m.join([m.table((*header, *map(title, shown)), rows), m.muted(note)])


def checklist_tables(repeats: Sequence[Marks]) -> Markup:
    return m.join(_checklist_table(repeats, name) for name in checklists(repeats) if point_grid(repeats, name))


def _checklist_table(repeats: Sequence[Marks], criterion: str) -> Markup:
    shown = repeats[:GRID_REPEATS]
    grid = point_grid(shown, criterion)
    rows = [
        (m.bold(point) if {True, False} <= set(row) else point, *map(m.hit, row))
        for point, row in list(grid.items())[:GRID_POINTS]
    ]
    note = tr("Each column is a repeat. A row in bold changed between repeats. A dot means that it was not judged.")
    if len(grid) > GRID_POINTS or len(repeats) > GRID_REPEATS:
        note += " " + tr(
            "Shown: {rows} of {all_rows}, {repeats} of {all_repeats:,} repeats.",
            rows=len(rows),
            all_rows=counted(len(grid), "row"),
            repeats=len(shown),
            all_repeats=len(repeats),
        )
    header = (tr("{criterion}, by repeat", criterion=title(criterion)), *(marks.repeat for marks in shown))
    return m.join([m.table(header, rows, "tight"), m.muted(note)])


def calls_table(groups: Sequence[CallGroup]) -> Markup:
    return m.records(
        {
            tr("Stage"): tr_name(group.stage),
            tr("Asked"): group.model,
            tr("Served by"): group.served_model or tr(UNKNOWN),
            tr("Outcome"): tr(Cause(group.cause).words) if group.cause else tr("answered"),
            tr("Calls"): f"{group.calls:,}",
        }
        for group in groups
    )


def probes_table(results: Sequence[ProbeResult]) -> Markup:
    def row(result: ProbeResult) -> tuple[object, ...]:
        worse = tr("rise") if result.lower_is_better else tr("fall")
        should = worse if result.probe.should_lower else tr("not move")
        verdict = m.chip(tr("As it should"), "good") if result.holds else m.chip(tr("Look closer"), "warning")
        return tr_name(result.probe.name), should, signed(result.mean), len(result.shifts), verdict

    return m.table((tr("Probe"), tr("The score should"), tr("Mean change"), tr("Cases"), ""), map(row, results))


def comparison_verdict(comparison: RunComparison) -> Markup:
    """A comparison's verdict, under the warnings that qualify it."""
    notes = (m.notice(note.text) for note in comparison.notes)
    return m.join([m.warnings(comparison.warnings), m.headline(comparison.headline), *notes])


def comparison_figures(comparison: RunComparison) -> Markup:
    found, tiles = comparison.scores, []
    if found.difference is not None:
        meaning = tr("Below zero, B swings less. A range that holds zero is undecided.")
        likely = m.span(found.difference_interval)
        tiles.append(m.stat(tr("Swing, B less A"), figure(found.difference), likely, meaning))
    if found.mean_shift is not None:
        meaning = tr("A steadier judge can also be a stricter or a kinder one.")
        tiles.append(m.stat(tr("Mean, B less A"), figure(found.mean_shift), m.span(found.mean_shift_interval), meaning))
    return m.join([m.grid(*tiles, least=12), m.table(("", *comparison.names.values()), comparison.table)])


def changes_list(changes: Sequence[Change]) -> Markup:
    return m.join(part for change in changes for part in (m.label(change.words), _change(change)))


def _change(change: Change) -> Markup:
    """One change, as a diff unless it is short: as a diff, 1 and 3 would read as 13."""
    before, after = (value_words(change.what.rpartition(".")[2], value) for value in (change.before, change.after))
    if len(f"{change.before} {change.after}".split()) > 2:
        return m.diff(before, after)
    return m.quoted(" → ".join(value or tr("unset") for value in (before, after)))


def value_words(key: str, value: object) -> str:
    """A value from a version's file. The format's own words are translated, and a person's stay as they are."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if key in _OWN_WORDS or text in ("true", "false"):
        return tr_name(text)
    return _INNER_KEY.sub(lambda inner: tr_name(inner[0]), text) if key in ("levels", "deducts", "components") else text


def verdict_figures(verdicts: Agreement, told: Callable[[str], str] = str) -> Markup:
    few = tr_later("Too few labels to tell: it takes about {count} passes and {count} fails from people.")
    kappa = _two(verdicts.kappa), m.span(verdicts.kappa_interval, _two)
    agreeing = [
        m.rate_stat(tr("Agreement"), verdicts.agreement, told(tr("The judge and people gave the same verdict."))),
        m.rate_stat("TPR", verdicts.tpr, told(tr("Of what people passed, the judge passed."))),
        m.rate_stat("TNR", verdicts.tnr, told(tr("Of what people failed, the judge failed."))),
        m.stat(tr("Kappa"), *kappa, tr("Agreement beyond chance: 0 is none, 1 is full.")),
    ]
    people = m.rate_stat(told(tr("People's pass rate")), verdicts.human_pass_rate, told(tr("How often people passed.")))
    caveat = tr("Equal pass rates do not mean agreement.")
    judge = m.rate_stat(tr("The judge's pass rate"), verdicts.judge_pass_rate, caveat)
    warning = m.notice(told(tr(few, count=ENOUGH_LABELS)), "warning") if verdicts.too_few else None
    return m.join([warning, m.grid(*agreeing, least=12), m.grid(people, judge, least=12)])


def agreement_figures(check: JudgeCheck) -> Markup:
    tiles, told = [], check.report.told
    if check.scored:
        over = trn("over {count} case", "over {count} cases", check.scored)
        ranks = _two(check.spearman), joined([over, m.span(check.spearman_interval, _two)], ", ")
        tiles.append(m.stat(tr("Spearman"), *ranks, told(tr("1 means that the judge ranks cases as people do."))))
        bias = figure(check.bias), joined([over, m.span(check.bias_interval)], ", ")
        tiles.append(m.stat(tr("Mean bias"), *bias, told(tr("Above zero, the judge scores higher than people."))))
    alphas = [(tr("People's alpha, verdicts"), check.verdict_alpha), (tr("People's alpha, scores"), check.score_alpha)]
    for name, alpha in [(name, alpha) for name, alpha in alphas if alpha is not None] or alphas[:1]:
        detail = trn("{count} case with two or more labels", "{count} cases with two or more labels", check.shared)
        meaning = told(tr("Krippendorff's alpha: how far people agree among themselves."))
        tiles.append(m.stat(told(name), _two(alpha), detail, meaning))
    if check.best_mark:
        mark, rate = check.best_mark
        meaning = tr("Chosen on these same labels, so expect a little less.")
        detail = tr("would agree on {share}", share=percent(rate.value))
        tiles.append(m.stat(tr("Best pass mark"), figure(mark), detail, meaning))
    split = told(tr("People split evenly on {cases}, left out here.", cases=counted(check.ties, "case")))
    ties = m.muted(split) if check.ties else None
    return m.join([verdict_figures(check.verdicts, told) if check.verdicts else None, m.grid(*tiles, least=12), ties])
