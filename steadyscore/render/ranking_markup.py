"""Several runs as a ranking, and as a grid of cases."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from steadyscore.base.messages import tr
from steadyscore.base.words import UNKNOWN, figure, money, percent
from steadyscore.render import markup as m
from steadyscore.reports.doubts import with_people
from steadyscore.reports.history import Row
from steadyscore.reports.ranking import Ranking
from steadyscore.reports.run import CaseReport, RunReport

MOST_CASES = 40


def names(rows: Sequence[Row]) -> list[str]:
    """As short as still tells them apart."""
    found = [row.note.name or row.run.version_name for row in rows]
    if len({row.model for row in rows}) > 1:
        found = [
            row.note.name or tr("{version} on {model}", version=name, model=row.model)
            for name, row in zip(found, rows, strict=True)
        ]
    counts = Counter(found)
    return [f"{name} ({row.run.id[-4:]})" if counts[name] > 1 else name for name, row in zip(found, rows, strict=True)]


def ranking(found: Ranking) -> Markup:
    header = (
        "",
        tr("Run"),
        tr("Swing"),
        tr("Mean"),
        tr("Reliability (ICC)"),
        tr("Agreement"),
        tr("Cost per trial"),
        "",
    )
    rows = (
        (
            n,
            it.name,
            f"{figure(it.report.swing)} ({m.span(it.report.swing_interval)})",
            figure(it.report.mean),
            f"{it.report.reliability.value:.2f}" if it.report.reliability else tr(UNKNOWN),
            percent(with_people(it.report).get("agreement")),
            money(it.cost),
            it.standing,
        )
        for n, it in enumerate(found.places, 1)
    )
    shared = found.places[0].report.cases
    grid = (
        (m.case_name(case.name), *(_cell(it.report, it.report.cases[n]) for it in found.places))
        for n, case in enumerate(shared[:MOST_CASES])
    )
    note = tr("Each cell is a mean ± its swing. ✗ missed the expected score, and ≈ is borderline at the pass mark.")
    if len(shared) > MOST_CASES:
        note += " " + tr("These are {shown} of {total:,} cases.", shown=MOST_CASES, total=len(shared))
    table = m.table((tr("Case"), *(it.name for it in found.places)), grid)
    return m.join([m.headline(found.headline), m.table(header, rows), table, m.muted(note)])


def _cell(report: RunReport, case: CaseReport) -> object:
    words = f"{figure(case.mean)} ± {figure(case.swing)}"
    if report.misses(case):
        return m.chip(f"{words} ✗", "bad")
    return m.chip(f"{words} ≈", "warning") if report.borderline(case) else words
