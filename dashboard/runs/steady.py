"""Steady it: the search's plan, its progress and what it found."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import plotly.graph_objects as go
import streamlit as st

from dashboard import choices, connecting, progress, widgets
from dashboard.browser import kept, picked
from dashboard.evaluate.form import VERSION
from dashboard.runs.picking import View, view_link
from dashboard.runs.starting import again_button
from dashboard.widgets import errors, link, show
from steadyscore.base.levers import Lever
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import ELSEWHERE, Purpose, Run
from steadyscore.base.words import counted, figure
from steadyscore.engine.control import Limits
from steadyscore.judges.changes import changes
from steadyscore.models.facts import is_builtin, is_service
from steadyscore.render import charts, report_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import GOOD, GREY, SERIES
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.run import RunReport
from steadyscore.runs import limiting, plans
from steadyscore.store import open_store
from steadyscore.tuning.steady import guards, levers, planning, search, steps

NEW = "new"


def applies(report: RunReport) -> bool:
    return bool(report.judge and report.run.purpose != Purpose.PROBE)


def tries(report: RunReport) -> dict[Lever, Callable[[], None]]:
    """For each lever that can work here, a link to the plan that tries it alone."""
    if not (report.version and applies(report) and report.cases):
        return {}
    usable = levers.possible(report.version, open_store().case(report.cases[0].case_id), report.run.model, None)
    to_plan = partial(view_link, View.STEADY, search=NEW)
    labels = {lever: tr("Try {lever}", lever=tr(lever.words).lower()) for lever in usable}
    return {lever: partial(to_plan, label, lever=lever.value) for lever, label in labels.items()}


def steady(diagnosis: Diagnosis) -> None:
    store, report = open_store(), diagnosis.report
    earlier = search.started_from(store, report.run)
    wanted = st.query_params.get("search")
    if wanted == NEW or not earlier:
        _plan(report)
        return
    found = search.load(store, wanted if wanted in earlier else earlier[0])
    if progress.follow(found.id):
        return
    _outcome(found, store.find_run(found.setup.run) or report.run)
    with st.container(horizontal=True):
        link("runs", tr("Search again"), "refresh", run=report.run.id, tab=View.STEADY, search=NEW)
        for other in (other for other in earlier[:6] if other != found.id):
            label = tr("The search of {when}", when=widgets.local(search.load(store, other).created_at))
            link("runs", label, "history", run=report.run.id, tab=View.STEADY, search=other)


def _limits(key: str, now: Limits) -> Limits:
    counts = partial(st.number_input, min_value=1, value=None, placeholder=tr("None"), width=200)
    calls = kept(counts, tr("Cap on calls"), now.max_calls, f"{key}-calls")
    return replace(progress.limits_fields(key, now), max_calls=calls)


def _plan(report: RunReport) -> None:
    store, run, version = open_store(), report.run, report.version
    assert version
    aim = tr("Find the cheapest version of {version} that swings less and is no less right.", version=version.name)
    show(m.headline(aim), m.warnings(filter(None, [guards.pointless(version.name, report)])))
    key = f"steady-{run.id}"
    fields, answer = st.columns(2, gap="large")
    with fields:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            own = run.purpose not in ELSEWHERE and not is_builtin(run.model)
            model = run.model if own else choices.model_for(version)
            points = partial(st.number_input, min_value=0.0, value=None, placeholder=tr("Clearly less"), width=250)
            goal = kept(points, tr("Swing to reach"), None, f"{key}-goal")
        levers = {lever.value: tr(lever.words) for lever in Lever}
        asked, hint = [name for name in levers if name == st.query_params.get("lever")], tr("All that can work")
        names = picked(st.multiselect, tr("Levers"), asked, f"{key}-levers-{''.join(asked)}", levers, placeholder=hint)
        only = [Lever(name) for name in names]
        hint = tr("Optional: gemini:ID or openai:ID")
        stronger = kept(st.text_input, tr("A stronger model"), "", f"{key}-stronger", placeholder=hint).strip()
    with answer, errors():
        with fields:
            limits = _limits("steady", Limits())
        if is_builtin(model):
            show(m.notice(tr("A built-in judge never swings. Use “Connect a model”, and choose an LLM under “Model”.")))
            return
        plan = planning.plan(
            version,
            plans.run_cases(store, run),
            model=model,
            keys=connecting.keys(),
            limits=limits,
            max_swing=goal,
            only=only or None,
            stronger=stronger or None,
            run=run.id,
        )
        show(m.label(tr("The plan, on {model}", model=model)), m.bullets(plan.lines))
        show(m.warnings(plan.setup.warnings))
        if st.button(tr("Start the search"), type="primary", icon=":material/play_arrow:"):
            st.query_params["search"] = started = plan.start(store)
            _go_on(started, limits)


def _go_on(search_id: str, limits: Limits) -> None:
    steps.start(open_store(), search_id, connecting.keys(), limits).thread.join(progress.QUICK_SECONDS)
    st.rerun()


def _outcome(found: search.Search, run: Run) -> None:
    confirmed = found.confirmation
    show(m.headline(found.headline), found.advice and m.text(found.advice))
    show(m.warnings([*found.warnings, *(confirmed.warnings if confirmed else ())]))
    with st.container(horizontal=True, vertical_alignment="center"):
        if found.winner and st.button(tr("Use this version"), type="primary", icon=":material/check:"):
            st.session_state[VERSION] = found.winner.id
            if not is_service(found.setup.model):
                st.session_state["chosen-model"] = found.setup.model
            widgets.go("evaluate")
        if found.winner:
            again_button(run, "winner", tr("Run it on my cases"), version=found.winner, model=found.setup.model)
        if confirmed:
            runs = {"run": confirmed.b.run.id, "against": confirmed.a.run.id}
            link("runs", tr("See the confirmation"), "compare_arrows", **runs, tab="Compare")
        if not found.ended:
            with st.popover(tr("Go on"), icon=":material/replay:"), errors():
                limits = _limits(f"go-on-{found.id}", limiting.kept(open_store(), [found.id]))
                show(m.muted(tr("The caps count what the search has spent already.")))
                if st.button(tr("Go on with the search"), type="primary"):
                    _go_on(found.id, limits)
        show(m.muted(found.spent))
    if found.swing is not None and found.candidates:
        left, right = st.columns([2, 3], gap="large")
        with left:
            widgets.chart(_swing_and_cost(found), "candidates")
        luck = tr("A version can look good in the search by luck. Rely on the swings of the confirming runs.")
        show(m.table([tr(heading) for heading in search.HEADER], found.rows), m.muted(luck), into=right)
    if found.winner:
        st.subheader(tr("The change"), anchor=False)
        show(report_markup.changes_list(changes(found.original, found.winner)))


def _short_name(candidate: search.Candidate) -> str:
    votes = candidate.name.removesuffix("-votes")
    return counted(int(votes), "vote") if votes.isdigit() else tr_name(candidate.name)


def _swing_and_cost(found: search.Search) -> charts.Figure:
    tones = {"chosen": GOOD, "dropped": GREY}
    tried = (each for each in found.candidates.values() if each.swing is not None)
    points = [(_short_name(each), each.cost_multiple, each.swing, tones.get(each.fate, SERIES[0])) for each in tried]
    points.append((tr_name(search.ORIGINAL), 1.0, found.swing, SERIES[1]))
    _, costs, swings, colours = zip(*points, strict=True)
    hover = tr_later("{name}: {swing} at {cost:.1f}x")
    dots = go.Scatter(
        x=costs,
        y=swings,
        # Dropped candidates crowd around the original, where their names would cover one another.
        text=["" if colour == GREY else charts.literal(name) for name, *_, colour in points],
        hovertext=[
            tr(hover, name=charts.literal(name), swing=figure(swing), cost=cost) for name, cost, swing, _ in points
        ],
        hoverinfo="text",
        mode="markers+text",
        textposition="middle right",
        cliponaxis=False,
        marker={"size": 14, "color": colours},
    )
    x = {"title": tr("Cost, against the original"), "ticksuffix": "x", "range": [0.8 * min(costs), 1.3 * max(costs)]}
    return charts.canvas([dots], 320, x=x, y={"title": tr("Swing"), "rangemode": "tozero"})
