"""A run's figures and tables, for the Runs page and the HTML report alike."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.core.changes import Change
from dashboard.core.stats.agreement import ENOUGH_LABELS, Agreement
from dashboard.core.words import UNKNOWN, counted, figure, money, percent, title
from dashboard.reports.agreement import JudgeCheck
from dashboard.reports.causes import CallGroup
from dashboard.reports.comparison import RunComparison
from dashboard.reports.diagnosis import expectation, score_range
from dashboard.reports.grades import Marks, checklists, point_grid
from dashboard.reports.listing import answered_by
from dashboard.reports.probes import ProbeResult
from dashboard.reports.run import CaseReport, RunReport
from dashboard.ui import markup as m
from dashboard.ui.charts import signed

GRID_POINTS, GRID_REPEATS = 16, 20


def _two(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:.2f}"


def about(report: RunReport) -> Markup:
    run, usage = report.run, report.usage
    size = f"{counted(len(report.cases), 'case')} × {counted(run.repeats, 'repeat')}"
    facts = [run.version_name, answered_by(run, report.version), size]
    facts += [counted(usage.calls, "call"), f"cost {money(usage.cost)}"] if usage.calls else []
    return m.muted(" · ".join(filter(None, [*facts, f"run {run.id}", run.note])))


def figures(report: RunReport) -> Markup:
    icc, scores = report.reliability, report.all_scores
    return m.grid(
        m.stat(
            "Swing",
            figure(report.swing),
            m.span(report.swing_interval),
            "How far one case's score typically moves between repeats.",
        ),
        m.stat(
            "Mean",
            figure(report.mean),
            f"from {figure(min(scores))} to {figure(max(scores))}" if scores else "",
            "Over the trials that got a score.",
        ),
        m.stat(
            "Reliability (ICC)",
            _two(icc.value if icc else None),
            m.span(icc.interval if icc else None, _two),
            "Near 1, one score tells cases apart. Near 0, it is noise.",
        ),
        *(
            [
                m.rate_stat("Pass/fail flips", report.flips, "Cases that passed in one repeat and failed in another."),
                m.rate_stat("Pass rate", report.pass_rate, "Of all trials. An incomplete one has not passed."),
            ]
            if report.has_verdicts
            else []
        ),
        least=12,
    )


def part_swings(report: RunReport) -> Markup | None:
    rows = [(title(name), figure(swing)) for name, swing in report.part_swings.items()]
    return m.table(("Criterion", "Its own swing"), rows) if rows else None


def cases_table(report: RunReport, cases: Sequence[CaseReport]) -> Markup:
    rows = (
        (
            case.name,
            figure(case.mean),
            f"{figure(case.swing)} ({m.span(report.swing_interval_of([case]))})" if case.swing else figure(case.swing),
            score_range(case),
            f"{sum(case.verdicts)} of {len(case.trials)}" if case.verdicts else "",
            case.incomplete or "",
            expectation(case),
        )
        for case in cases
    )
    return m.table(("Case", "Mean", "Swing", "Range", "Passed", "Incomplete", "Expected"), rows)


def checklist_tables(repeats: Sequence[Marks]) -> Markup:
    return m.join(_checklist_table(repeats, criterion) for criterion in checklists(repeats))


def _checklist_table(repeats: Sequence[Marks], criterion: str) -> Markup:
    shown = repeats[:GRID_REPEATS]
    grid = point_grid(shown, criterion)
    rows = [
        (Markup("<b>{}</b>").format(point) if {True, False} <= set(row) else point, *map(m.hit, row))
        for point, row in list(grid.items())[:GRID_POINTS]
    ]
    note = "A column per repeat. Rows in bold flip; a dot means that the repeat did not judge it."
    if len(grid) > GRID_POINTS or len(repeats) > GRID_REPEATS:
        note += f" Shown: {len(rows)} of {counted(len(grid), 'row')}, {len(shown)} of {len(repeats):,} repeats."
    return m.join(
        [m.table((f"{title(criterion)}, by repeat", *(marks.repeat for marks in shown)), rows, "tight"), m.muted(note)]
    )


def calls_table(groups: Sequence[CallGroup]) -> Markup:
    rows = (
        (it.stage, it.model, it.served_model or UNKNOWN, (it.cause or "answered").replace("_", " "), f"{it.calls:,}")
        for it in groups
    )
    return m.table(("Stage", "Asked", "Served by", "Outcome", "Calls"), rows)


def probes_table(results: Sequence[ProbeResult]) -> Markup:
    rows = (
        (
            it.probe.name,
            "fall" if it.probe.should_lower else "not move",
            signed(it.mean),
            len(it.shifts),
            m.chip("As it should", "good") if it.holds else m.chip("Look closer", "warning"),
        )
        for it in results
    )
    return m.table(("Probe", "The score should", "Mean change", "Cases", ""), rows)


def comparison_verdict(comparison: RunComparison) -> Markup:
    """Warnings stand above the verdict that they qualify."""
    warnings = (m.notice(text, "warning") for text in comparison.warnings)
    return m.join([*warnings, m.headline(comparison.headline), *(m.notice(it.text) for it in comparison.notes)])


def comparison_figures(comparison: RunComparison) -> Markup:
    found = comparison.scores
    tiles = [
        (
            "Swing",
            found.difference,
            found.difference_interval,
            "Below zero, B swings less. A range that holds zero is undecided.",
        ),
        (
            "Mean",
            found.mean_shift,
            found.mean_shift_interval,
            "A steadier judge can also be a stricter or a kinder one.",
        ),
    ]
    known = [
        m.stat(f"{name}, B less A", figure(it), m.span(span), means)
        for name, it, span, means in tiles
        if it is not None
    ]
    return m.join([m.grid(*known, least=12), m.table(("", *comparison.names.values()), comparison.table)])


def changes_list(changes: Sequence[Change]) -> Markup:
    return m.join(part for it in changes for part in (m.label(it.what), _change(it)))


def _change(it: Change) -> Markup:
    """As a diff, 1 and 3 would read as 13."""
    if len(f"{it.before} {it.after}".split()) > 2:
        return m.diff(it.before, it.after)
    return m.quoted(f"{it.before or 'unset'} → {it.after or 'unset'}")


def verdict_figures(verdicts: Agreement) -> Markup:
    few = f"Too few labels to tell: it takes about {ENOUGH_LABELS} passes and {ENOUGH_LABELS} fails from people."
    return m.join(
        [
            m.notice(few, "warning") if verdicts.too_few else None,
            m.grid(
                m.rate_stat("Agreement", verdicts.agreement, "The judge and people gave the same verdict."),
                m.rate_stat("TPR", verdicts.tpr, "Of what people passed, the judge passed."),
                m.rate_stat("TNR", verdicts.tnr, "Of what people failed, the judge failed."),
                m.stat(
                    "Kappa",
                    _two(verdicts.kappa),
                    m.span(verdicts.kappa_interval, _two),
                    "Agreement beyond chance: 0 is none, 1 is full.",
                ),
                least=12,
            ),
            m.grid(
                m.rate_stat("People's pass rate", verdicts.human_pass_rate, "How often people passed."),
                m.rate_stat(
                    "The judge's pass rate", verdicts.judge_pass_rate, "Equal pass rates do not mean agreement."
                ),
                least=12,
            ),
        ]
    )


def agreement_figures(check: JudgeCheck) -> Markup:
    tiles = []
    if check.scored:
        over = f"over {counted(check.scored, 'case')}"
        tiles += [
            m.stat(
                "Spearman",
                _two(check.spearman),
                f"{over}, {m.span(check.spearman_interval, _two)}".strip(", "),
                "1 means that the judge ranks cases as people do.",
            ),
            m.stat(
                "Mean bias",
                figure(check.bias),
                f"{over}, {m.span(check.bias_interval)}".strip(", "),
                "Above zero, the judge is kinder than people.",
            ),
        ]
    alphas = {"verdicts": check.verdict_alpha, "scores": check.score_alpha}
    for kind in [kind for kind, alpha in alphas.items() if alpha is not None] or ["verdicts"]:
        detail = f"{counted(check.shared, 'case')} with two or more labels"
        meaning = "Krippendorff's alpha: how far people agree among themselves."
        tiles.append(m.stat(f"People's alpha, {kind}", _two(alphas[kind]), detail, meaning))
    if check.best_mark:
        mark, rate = check.best_mark
        meaning = "Chosen on these same labels, so expect a little less."
        tiles.append(m.stat("Best pass mark", figure(mark), f"would agree on {percent(rate.value)}", meaning))
    ties = m.muted(f"People split evenly on {counted(check.ties, 'case')}, left out here.") if check.ties else None
    return m.join([verdict_figures(check.verdicts) if check.verdicts else None, m.grid(*tiles, least=12), ties])
