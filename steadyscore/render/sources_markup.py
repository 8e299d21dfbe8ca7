"""A run's swing by source, for the Runs page and the HTML report alike."""

from collections.abc import Mapping

import plotly.graph_objects as go
from markupsafe import Markup

from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import Case, Trial, Version
from steadyscore.base.words import figure, title
from steadyscore.judges.variants import ALTERED, TEXT, words_of
from steadyscore.render import charts
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT
from steadyscore.reports.run import RunReport
from steadyscore.reports.sources import Swing
from steadyscore.runs.origin import imported_texts


def chart(swings: Mapping[str, Swing]) -> charts.Figure:
    values = [swing.value for swing in swings.values()]
    bars = go.Bar(x=values, orientation="h", marker={"color": ACCENT}, text=[*map(figure, values)], hoverinfo="skip")
    x = {"visible": False, "range": [0, 1.2 * max(values) or 1]}
    drawn = [bars.update(textposition="outside", textfont={"size": 15})]
    return charts.canvas(drawn, 30 + 42 * len(values), x=x, y=charts.rows_axis([*map(tr_name, swings)]))


def table(report: RunReport, swings: Mapping[str, Swing]) -> Markup:
    criteria = list(dict.fromkeys(name for swing in swings.values() for name in swing.criteria))
    criteria = criteria if len(criteria) > 1 else []
    rows = (
        (
            tr_name(source),
            f"{figure(swing.value)} ({m.span(swing.interval)})" if swing.value else figure(swing.value),
            m.out_of(swing.flips.count, swing.flips.total) if swing.flips.total else "",
            *(figure(swing.criteria.get(name)) for name in criteria),
        )
        for source, swing in swings.items()
    )
    header = (tr("Source of swing"), tr("Swing"), tr("Pass/fail flips"), *map(title, criteria))
    total = tr(
        "Sources overlap, so they do not add up. Over all trials it is {total}.", total=figure(report.total_swing)
    )
    return m.join([m.table(header, rows), m.muted(total)])


def changed_words(version: Version | None, case: Case, after: Trial, before: Trial | None = None) -> Markup:
    """What one trial was shown and another was not. With no other, it is set against the case as it is."""

    def shown(trial: Trial | None) -> dict[str, str]:
        if version:
            return words_of(version, case) | (trial.output.get(ALTERED, {}) if trial else {})
        return {f"input:{name}": str(text) for name, text in imported_texts(case, trial or after).items()}

    old, new = shown(before), shown(after)
    names = {TEXT: tr("The graded text"), "inputs": tr("The order of the inputs")}
    return m.join(
        m.join([m.label(names.get(part) or title(part.partition(":")[2])), m.diff(old[part], text)])
        for part, text in new.items()
        if part in old and text != old[part]
    )
