"""A version as it stands, where it came from, and its file."""

import re

import streamlit as st
from markupsafe import Markup

from dashboard.core.adapter import judge_of, judges
from dashboard.core.changes import changes
from dashboard.core.criteria import Criterion
from dashboard.core.judges import Judge
from dashboard.core.records import Version
from dashboard.core.words import counted, figure, title
from dashboard.pipelines import unread, versions
from dashboard.pipelines.pipeline import family
from dashboard.store import open_store
from dashboard.ui import markup as m
from dashboard.ui import report_markup
from dashboard.ui.browser import discard
from dashboard.ui.palette import colours
from dashboard.ui.widgets import choose_in_url, errors, go, literal, show


def version_picker() -> Version | None:
    """None when the URL names a version that is not here. It may give a name in place of an id."""
    store, wanted = open_store(), st.query_params.get("version")
    offered = {version.id: version for version in versions.available(store)}
    if used := store.version(wanted) or next((it for it in offered.values() if it.name == wanted), None):
        offered.setdefault(used.id, used)
        st.query_params["version"] = used.id
    names = {it.id: f"{it.name} · {family(it.pipeline)} · {it.id[:6]}" for it in offered.values()}
    unknown = {wanted: "Choose a version"} if wanted and not used else {}
    return offered.get(choose_in_url("Version", unknown | names, "version", hide_label=True))


def file_buttons(version: Version) -> None:
    content = versions.to_file(version)
    st.download_button(
        "Export",
        content,
        re.sub(r"[^\w .+-]", "_", version.name) + ".yaml",
        "application/yaml",
        icon=":material/download:",
        on_click="ignore",
        help="A file for git.",
    )
    with st.popover("Import", icon=":material/upload:"), errors():
        upload = st.file_uploader("A judge file, or an exported version", ["yaml", "yml"])
        if upload:
            added = versions.from_file(upload.getvalue(), upload.name)
            if versions.name_taken(open_store(), added):
                show(m.notice(f"Another version is called {added.name}. Give this one a name of its own.", "warning"))
                added = versions.renamed(
                    added, st.text_input("Name", versions.free_name(open_store(), added.name[:70]))
                )
            if st.button("Add this version"):
                save_and_show(added)


def save_and_show(version: Version, form: str | None = None) -> None:
    """`form` starts the keys of the fields that it was written in, which are then emptied."""
    st.session_state["just-saved"] = versions.save(open_store(), version).id
    if form:
        discard(form)
    go("versions", version=version.id, tab="Read")


def stage_tabs(version: Version) -> dict[str, "st.delta_generator.DeltaGenerator"]:
    stages = versions.stages_in_order(open_store(), version)
    drawn = st.tabs([literal(title(stage)) for stage in stages], key="stage", bind="query-params")
    return dict(zip(stages, drawn, strict=True))


def preview(version: Version, stage: str) -> None:
    show(m.label("As a model would get it, for a sample case"))
    with errors():
        rendered = versions.preview(open_store(), version, stage)
        if rendered is None:
            show(m.muted("The sample case does not reach this stage."))
        else:
            st.code(rendered, language=None, wrap_lines=True, height=420)


def _criteria(judge: Judge) -> Markup | None:
    def row(criterion: Criterion) -> tuple[object, ...]:
        worth = judge.points(judge.criteria_for(criterion.when)).get(criterion.name)
        points = "deducts" if worth is None else figure(float(worth))
        scale = ", ".join(f"{title(name)} {level.value:g}" for name, level in (criterion.levels or {}).items())
        if criterion.range:
            scale = "{:g} to {:g}".format(*criterion.range)
        elif listed := criterion.checklist:
            scale = f"Checklist: {title(listed).lower() if isinstance(listed, str) else '; '.join(listed)}"
        when = f", with {' or '.join(criterion.when)}" if criterion.when else ""
        return m.criterion(criterion.name, colours(judge)), points + when, scale

    return m.table(("Criterion", "Points", "Scale"), map(row, judge.criteria)) if judge.criteria else None


def read(version: Version) -> None:
    if st.session_state.get("just-saved") == version.id:
        show(m.notice(f"Saved as {version.name}. Choose it on Evaluate, or under New run on Runs.", "good"))
    show(*(m.notice(warning, "warning") for warning in unread.warnings(version)))
    facts = [counted(version.votes, "vote"), "pinned preparation" if version.pinned else "fresh preparation"]
    judge = judge_of(version) if judges(version) else None
    if judge:
        facts += [f"inputs {', '.join(judge.required)}", f"pass mark {judge.pass_mark:g}"]
        facts += [f"limits {' / '.join(map(str, judge.limits))}"] * judge.reference
        facts += [f"sent to {judge.endpoint.host}"] if judge.endpoint else []
        facts += [f"{name} at {path}" for name, path in {"score": judge.score_at, **judge.components}.items() if path]
    show(
        m.headline(version.description or version.name), m.muted(" · ".join(facts)), _criteria(judge) if judge else None
    )
    for stage, tab in stage_tabs(version).items():
        with tab:
            left, right = st.columns(2)
            with left:
                show(m.label("The prompt"))
                st.code(version.prompts[stage], language=None, wrap_lines=True, height=420)
                settings = version.settings_for(stage).model_dump(exclude_none=True)
                show(m.muted(", ".join(f"{name}: {value}" for name, value in settings.items()) or "No model settings."))
            with right:
                preview(version, stage)


def lineage(version: Version) -> None:
    store = open_store()
    line, listed = versions.lineage(store, version), versions.available(store, family(version.pipeline))
    children = [other.name for other in listed if other.parent == version.id]
    show(
        m.headline(" → ".join(it.name for it in line) if len(line) > 1 else f"{version.name} has no parent."),
        m.muted(f"Its children: {', '.join(children)}." if children else "Nothing was copied from it yet."),
    )
    others = {other.id: other for other in [*reversed(line), *listed] if other.id != version.id}
    if others:
        other = others[st.selectbox("Changes from", others, format_func=lambda it: others[it].name, width=320)]
        show(report_markup.changes_list(changes(other, version)) or m.muted("Only the name differs."))
