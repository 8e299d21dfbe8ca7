"""A version as it stands, where it came from, and its file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import streamlit as st
from markupsafe import Markup

from dashboard import choices
from dashboard.browser import discard
from dashboard.widgets import choose_in_url, errors, go, link, literal, show, tabs_in_url
from steadyscore.base.errors import InputError
from steadyscore.base.messages import retell, tr, tr_later, tr_name
from steadyscore.base.records import Version
from steadyscore.base.words import counted, figure, title
from steadyscore.engine.pipeline import family
from steadyscore.judges import scoring
from steadyscore.judges.changes import changes
from steadyscore.judges.criteria import Criterion
from steadyscore.judges.judge import Judge, is_judge, judge_of
from steadyscore.render import breakdown_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import colours
from steadyscore.runs import previews, unread, versions
from steadyscore.store import open_store

SETTINGS = {
    "model": tr_later("Model"),
    "temperature": tr_later("Temperature"),
    "thinking": tr_later("Thinking"),
    "max_tokens": tr_later("Token cap"),
    "votes": tr_later("Own votes"),
    "expected": tr_later("Expected mark"),
}


def version_picker() -> Version | None:
    """The version that the URL names by id or name, or None if it is not here."""
    store, wanted = open_store(), st.query_params.get("version")
    listed = choices.in_order(versions.available(store)).values()
    offered = {version.id: version for version in listed if not choices.is_earlier(version)}
    used = None
    with suppress(InputError):
        used = versions.named(store, wanted or "")
    if used:
        offered.setdefault(used.id, used)
        st.query_params["version"] = used.id
    names = {
        version.id: f"{version.name} · {tr_name(family(version.pipeline))} · {version.id[:6]}"
        for version in offered.values()
    }
    unknown = {wanted: tr("Choose a version")} if wanted and not used else {}
    return offered.get(choose_in_url(tr("Version"), unknown | names, "version", hide_label=True))


def file_buttons(version: Version) -> None:
    content, file = versions.to_file(version), re.sub(r"[^\w .+-]", "_", version.name) + ".yaml"
    hint, icon = tr("A file for git."), ":material/download:"
    st.download_button(tr("Export"), content, file, "application/yaml", icon=icon, on_click="ignore", help=hint)
    with st.popover(tr("Import"), icon=":material/upload:"), errors():
        if upload := st.file_uploader(tr("A judge file, or an exported version"), versions.SUFFIXES):
            store, added = open_store(), versions.from_file(upload.getvalue(), upload.name)
            if versions.name_taken(store, added):
                taken = tr("Another version is called {name}. Give this one a name of its own.", name=added.name)
                show(m.notice(taken, "warning"))
                added = versions.renamed(added, st.text_input(tr("Name"), versions.free_name(store, added.name[:70])))
            if st.button(tr("Add this version")):
                save_and_show(added)


def listing_buttons(version: Version) -> None:
    """Let the person hide a version, or find one that is not in the box."""
    store = open_store()
    unlisted = versions.unlisted(store)
    if all(other.id != version.id for other in versions.available(store)):
        with errors():
            if st.button(tr("Add to the lists"), icon=":material/visibility:"):
                save_and_show(version)
    elif not versions.is_builtin(version):
        hint = tr("It leaves the lists. Its runs and links keep working.")
        hide = partial(versions.hide, store, version)
        st.button(tr("Hide"), icon=":material/visibility_off:", help=hint, on_click=hide)
    with st.popover(tr("Earlier designs"), type="tertiary", key=f"earlier-designs-{version.id}"):
        show(m.muted(tr("The built-in judges that led up to the default, from the simplest on.")))
        for name in choices.LADDER:
            link("versions", literal(name), version=name, tab=st.query_params.get("tab", "Read"))
    if unlisted:
        with st.popover(tr("Not listed"), type="tertiary", help=tr("Hidden, or only run from a file.")):
            for other in unlisted[:30]:
                link("versions", literal(f"{other.name} · {other.id[:6]}"), version=other.id)


def save_and_show(version: Version, form: str | None = None, replacing: Version | None = None) -> None:
    """Save a version and open it. `form` starts the keys of the fields that it was written in, which are emptied."""
    version = versions.save(open_store(), version, replacing)
    st.session_state["just-saved"] = version.id
    if form:
        discard(form)
    go("versions", version=version.id, tab="Read")


def stage_tabs(version: Version) -> dict[str, Any]:
    stages = previews.stages_in_order(open_store(), version)
    return tabs_in_url({stage: literal(title(stage)) for stage in stages}, "stage")


def preview(version: Version, stage: str) -> None:
    show(m.label(tr("As a model would get it, for a sample case")))
    with errors():
        rendered = previews.preview(open_store(), version, stage)
        if rendered is None:
            show(m.muted(tr("The sample case does not reach this stage.")))
        else:
            st.code(rendered, language=None, wrap_lines=True, height=420)


def _criteria(judge: Judge) -> Markup | None:
    def row(criterion: Criterion) -> tuple[object, ...]:
        worth = scoring.worth(judge.criteria_for(criterion.when)).get(criterion.name)
        points = tr("deducts") if worth is None else figure(float(worth))
        scale = ", ".join(f"{title(name)} {level.value:g}" for name, level in (criterion.levels or {}).items())
        if criterion.range:
            scale = tr("{low} to {high}", low=f"{criterion.range[0]:g}", high=f"{criterion.range[1]:g}")
        elif listed := criterion.checklist:
            items = title(listed).lower() if isinstance(listed, str) else "; ".join(listed)
            scale = tr("Checklist: {items}", items=items)
        if inputs := ", ".join(title(name).lower() for name in criterion.when):
            points = tr("{points}, with any of: {inputs}", points=points, inputs=inputs)
        return m.criterion(criterion.name, colours(judge)), points, scale

    return m.table((tr("Criterion"), tr("Points"), tr("Scale")), map(row, judge.criteria)) if judge.criteria else None


def _terms(version: Version, judge: Judge | None) -> Iterator[str]:
    """Explain the page's own words, for someone who sees it for the first time."""
    if version.pinned:
        yield tr("Pinned preparation, such as an article's key points, is made once and then reused.")
    if judge:
        yield tr("The swing is how much the same text's score moves between gradings. Votes and pinning reduce it.")
    if judge and judge.gate:
        yield breakdown_markup.relevance_note(judge.gate)


def _facts(judge: Judge) -> Iterator[str]:
    yield tr("inputs {names}", names=", ".join(map(tr_name, judge.required)))
    yield tr("pass mark {mark:g}", mark=judge.final_pass_mark)
    if judge.reference:
        yield tr("limits {limits}", limits=" / ".join(map(str, judge.limits)))
    if judge.endpoint:
        yield tr("sent to {host}", host=judge.endpoint.host)
    paths = {tr_name("score"): judge.score_at} | {name: part.path for name, part in judge.components.items()}
    yield from (tr("{name} at {path}", name=name, path=path) for name, path in paths.items() if path)
    if judge.after:
        yield tr("score after {marker}", marker=judge.after)
    if judge.lower_is_better:
        yield tr("lower is better")


def read(version: Version) -> None:
    if all(other.id != version.id for other in versions.available(open_store())):
        show(m.notice(tr("This version is not on the lists. Its runs and links still work.")))
    elif st.session_state.get("just-saved") == version.id:
        saved = tr("Saved as {name}. Choose it on Evaluate, or under New run on Runs.", name=version.name)
        show(m.notice(saved, "good"))
    judge = judge_of(version) if is_judge(version) else None
    preparation = tr("pinned preparation") if version.pinned else tr("fresh preparation")
    show(
        m.warnings(unread.warnings(version)),
        m.headline(tr_name(retell(version.description)) or version.name),
        m.muted(" · ".join([counted(version.votes, "vote"), preparation, *(_facts(judge) if judge else ())])),
        _criteria(judge) if judge else None,
        m.muted(terms) if (terms := " ".join(_terms(version, judge))) else None,
    )
    for stage, tab in stage_tabs(version).items():
        left, right = tab.columns(2)
        settings = version.settings_for(stage).model_dump(exclude_none=True)
        named = (f"{tr(SETTINGS[name])}: {report_markup.value_words(name, value)}" for name, value in settings.items())
        with left:
            show(m.label(tr("The prompt")))
            st.code(version.prompts[stage], language=None, wrap_lines=True, height=420)
            show(m.muted(", ".join(named) or tr("No model settings.")))
        with right:
            preview(version, stage)


def lineage(version: Version) -> None:
    store = open_store()
    line, listed = versions.lineage(store, version), versions.available(store, family(version.pipeline))
    descent = " → ".join(step.name for step in line) if line[1:] else tr("{name} has no parent.", name=version.name)
    children = ", ".join(other.name for other in listed if other.parent == version.id)
    copies = tr("Its children: {names}.", names=children) if children else tr("Nothing was copied from it yet.")
    show(m.headline(descent), m.muted(copies))
    if others := {other.id: other for other in [*reversed(line), *listed] if other.id != version.id}:
        names = {other.id: other.name for other in others.values()}
        other = others[choose_in_url(tr("Changes from"), names, "from", width=320)]
        show(report_markup.changes_list(changes(other, version)) or m.muted(tr("Only the name differs.")))
