"""A router run's figures, tables and charts, for the Runs page and the HTML report alike."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from steadyscore.assistant.router.benchmark import Accuracy, Routed, Routing
from steadyscore.assistant.router.routing import shown
from steadyscore.base.errors import UNREADABLE
from steadyscore.base.messages import retell, tr, tr_later, tr_name
from steadyscore.base.words import excerpt, percent
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT
from steadyscore.render.plots import Axis, Plot
from steadyscore.reports.compared import RunComparison
from steadyscore.stats.intervals import Interval
from steadyscore.store import Store

MESSAGE_LENGTH = 160
WRONG, UNREAD, FLIPS = tr_later("Wrong answers"), tr_later("Unreadable replies"), tr_later("Flips")


def figures(found: Routing) -> Markup:
    route = tr("How often the route is right. An unreadable reply counts as wrong.")
    tools = tr("How often the tools are right, among messages that took the right route and have labelled tools.")
    both = tr("How often both the route and the tools are right, among all messages.")
    commonest = tr("always choosing the commonest label gets {share}", share=percent(found.commonest))
    return m.grid(
        m.rate_stat(tr("Route accuracy"), found.accuracy, route),
        m.rate_stat(tr("Tool match"), found.tool_match, tools),
        m.rate_stat(tr("End to end"), found.end_to_end, both),
        m.stat(tr("Chance"), percent(found.chance), commonest, tr("The accuracy of choosing a route at random.")),
        least=12,
    )


def confusion(found: Routing) -> Markup:
    cell = Markup('<span class="cell {}" style="width:100%;min-width:2.6em;padding:.25em 0;background:{}">{}</span>')

    def shaded(count: int, total: int, right: bool) -> Markup:
        tint = f"color-mix(in srgb, var(--tone) {18 + 47 * count // total}%, transparent)" if count else "var(--wash)"
        return cell.format("good" if right else "bad", tint, f"{count:,}" if count else "·")

    rows = (
        (shown(route), *(shaded(count, sum(row.values()), predicted == route) for predicted, count in row.items()))
        for route, row in found.confusion.items()
    )
    note = tr("Each row is the right route, and each column is the route that was chosen. Red cells are the mistakes.")
    return m.join([m.table(("", *map(shown, next(iter(found.confusion.values())))), rows), m.muted(note)])


def mistakes(found: Routing) -> dict[str, list[list[Routed]]]:
    """For each kind of mistake, every one that was made, as the trials that show it."""
    wrong, unread = ([[routed] for routed in trials] for trials in (found.wrong, found.unreadable))
    return {WRONG: wrong, UNREAD: unread, FLIPS: found.flips}


def mistake(store: Store, kind: str, trials: Sequence[Routed]) -> Markup:
    routed, message = trials[0], excerpt(trials[0].message, MESSAGE_LENGTH)
    if kind == UNREAD:
        why = "; ".join(f"{tr_name(failure.stage)}: {retell(failure.message)}" for failure in routed.trial.failures)
        raw = next((call.reply for call in reversed(store.calls(routed.trial)) if call.cause in UNREADABLE), "")
        return m.join([m.label(message), m.muted(why), m.quoted(raw or tr("(empty)"))])
    if kind == FLIPS:
        said = [m.chip(f"{answer} × {count}", "warning") for answer, count in Counter(map(str, trials)).most_common()]
    else:
        got, wanted = m.chip(str(routed), "bad"), m.chip(str(routed.expected), "good")
        said = [Markup(tr("{answer} should be {label}")).format(answer=got, label=wanted)]
    return m.block("", m.join([message, *said], " "))


def accuracies(named: Sequence[tuple[str, Accuracy]], chance: float) -> Markup:
    """A row for each accuracy, under a route's or a version's name."""
    plot = Plot(Axis(Interval(0, 100), "%"), Axis.of_rows([name for name, _ in named]))
    marks = [plot.across(x=100 * chance)]
    for row, (_, rate) in enumerate(named):
        span, value = rate.interval or Interval(0, 1), 100 * (rate.value or 0)
        words = tr("{share} of {messages:,}", share=percent(rate.value), messages=rate.messages)
        line = plot.line([(100 * span.low, -row), (100 * span.high, -row)], ACCENT)
        marks += [line, plot.dots([(value, -row)]), plot.name((value, 0.3 - row), words)]
    caption = tr("Each line is a 95% interval. The dotted line is chance.")
    return plot.drawn(*marks, caption=caption, height=1 + 3 * len(named))


def per_route(found: Routing) -> Markup:
    return accuracies([(shown(route), rate) for route, rate in found.per_route.items()], found.chance)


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
