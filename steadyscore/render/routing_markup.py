"""A router run's figures, tables and charts, for the Runs page and the HTML report alike."""

from collections import Counter
from collections.abc import Sequence

import plotly.graph_objects as go
from markupsafe import Markup

from steadyscore.assistant.router.decision import Choice
from steadyscore.assistant.router.report import NO_REPLY, UNREAD, Accuracy, Routed, Routing
from steadyscore.base.messages import retell, tr, tr_name
from steadyscore.base.records import Json, Run
from steadyscore.base.words import excerpt, percent
from steadyscore.render import charts
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, GREY
from steadyscore.reports.compared import RunComparison, right_share
from steadyscore.stats.intervals import Interval

MESSAGE_LENGTH = 160


def choice(chosen: Choice) -> str:
    return f"{chosen.route}: {' + '.join(chosen.tools)}" if chosen.tools else chosen.route or tr("no route")


def figures(found: Routing) -> Markup:
    return m.grid(
        m.rate_stat(
            tr("Route accuracy"),
            found.accuracy,
            tr("How often the route is right. An unreadable reply counts as wrong."),
        ),
        m.rate_stat(
            tr("Tool match"),
            found.tool_match,
            tr("How often the tools are right, among messages that took the right route and have labelled tools."),
        ),
        m.rate_stat(
            tr("End to end"),
            found.end_to_end,
            tr("How often both the route and the tools are right, among all messages."),
        ),
        m.stat(
            tr("Chance"),
            percent(found.chance),
            tr("always choosing the commonest label gets {share}", share=percent(found.commonest.value)),
            tr("The accuracy of choosing a route at random."),
        ),
        least=12,
    )


def confusion(found: Routing) -> Markup:
    cell = Markup('<span class="cell {}" style="width:100%;min-width:2.6em;padding:.25em 0;background:{}">{}</span>')

    def shaded(count: int, total: int, right: bool) -> Markup:
        tint = f"color-mix(in srgb, var(--tone) {18 + 47 * count // total}%, transparent)" if count else "var(--wash)"
        return cell.format("good" if right else "bad", tint, f"{count:,}" if count else "·")

    rows = (
        (route, *(shaded(count, sum(row.values()), predicted == route) for predicted, count in row.items()))
        for route, row in found.confusion.items()
    )
    unrouted = {UNREAD: tr("(unreadable)"), NO_REPLY: tr("(no reply)")}
    columns = (unrouted.get(route, route) for route in next(iter(found.confusion.values())))
    note = tr("Each row is the right route, and each column is the route that was chosen. Red cells are the mistakes.")
    return m.join([m.table(("", *columns), rows), m.muted(note)])


def mistake(routed: Routed) -> Markup:
    got, wanted = m.chip(choice(routed.decision), "bad"), m.chip(choice(routed.decision.expected), "good")
    verdict = Markup(tr("{answer} should be {label}")).format(answer=got, label=wanted)
    return m.block("", m.join([excerpt(routed.message, MESSAGE_LENGTH), verdict], " "))


def flip(repeats: Sequence[Routed]) -> Markup:
    answers = Counter(choice(routed.decision) for routed in repeats)
    chips = (m.chip(f"{answer} × {count}", "warning") for answer, count in answers.most_common())
    return m.block("", m.join([excerpt(repeats[0].message, MESSAGE_LENGTH), *chips], " "))


def unreadable(routed: Routed, raw: str) -> Markup:
    why = "; ".join(f"{tr_name(failure.stage)}: {retell(failure.message)}" for failure in routed.trial.failures)
    return m.join([m.label(excerpt(routed.message, MESSAGE_LENGTH)), m.muted(why), m.quoted(raw or tr("(empty)"))])


def _error_bars(rates: Sequence[Accuracy]) -> Json:
    ends = [(rate.value or 0, rate.interval or Interval(0, 1)) for rate in rates]
    above, below = [span.high - value for value, span in ends], [value - span.low for value, span in ends]
    return {"array": above, "arrayminus": below, "color": ACCENT, "thickness": 1.5}


def per_route(found: Routing) -> charts.Figure:
    rates = list(found.per_route.values())
    dots = go.Scatter(
        y=list(range(len(rates))),
        x=[rate.value for rate in rates],
        error_x=_error_bars(rates),
        text=[tr("{share} of {messages:,}", share=percent(rate.value), messages=rate.messages) for rate in rates],
        textposition="top center",
        mode="markers+text",
        marker={"color": ACCENT, "size": 11},
        cliponaxis=False,
        hoverinfo="skip",
    )
    x = {"range": [-0.08, 1.08], "tickformat": ".0%"}
    figure = charts.canvas([dots], 50 + 46 * len(rates), x=x, y=charts.rows_axis(list(found.per_route)))
    return figure.add_vline(found.chance, line={"color": GREY, "dash": "dot", "width": 1.5})


def lineage(steps: Sequence[tuple[Run, Accuracy]]) -> charts.Figure:
    rates, places = [rate for _, rate in steps], list(range(len(steps)))
    line = go.Scatter(
        x=places,
        y=[rate.value for rate in rates],
        error_y=_error_bars(rates),
        text=[percent(rate.value) for rate in rates],
        textposition="bottom right",
        mode="lines+markers+text",
        line={"shape": "hv", "color": ACCENT},
        marker={"size": 11},
        hoverinfo="skip",
    )
    names = [charts.literal(run.version_name) for run, _ in steps]
    x = {"tickvals": places, "ticktext": names, "range": [-0.4, len(steps) - 0.6], "showgrid": False}
    return charts.canvas([line], 280, x=x, y={"range": [0, 1.05], "tickformat": ".0%"})


def comparison_figures(found: RunComparison) -> Markup:
    def points(share: float) -> str:
        return f"{round(share * 100, 1) + 0.0:+g}"

    gap = found.routes and m.stat(
        tr("Accuracy, B minus A") if found.a.run.repeats == found.b.run.repeats == 1 else tr("Messages won, B minus A"),
        tr("{gap} points", gap=points(found.routes.difference or 0)),
        m.span(found.routes.interval, points),
        tr(
            "The difference per hundred messages, comparing both runs on the same ones. If the range includes zero, "
            "neither is clearly better."
        ),
    )
    return m.join([gap and m.grid(gap), m.table(("", *found.names.values()), found.table)])


def parted(found: RunComparison, own: Routing) -> list[tuple[Markup, str]]:
    """The messages on which one run does better, each with a trial that the other missed."""
    messages = {routed.trial.case_id: routed.message for routed in own.trials}
    rows = []
    for a, b in found.routed:
        if right_share(a) != right_share(b):
            winner, loser = ("B", a) if right_share(b) > right_share(a) else ("A", b)
            words = [
                m.chip(tr("{side} is better", side=winner), "good" if winner == "B" else "bad"),
                excerpt(messages[b.case_id], 100),
            ]
            rows.append((m.join(words, " "), next(dot.id for dot in loser.trials if not dot.passed)))
    return rows
