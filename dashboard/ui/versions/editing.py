"""Editing makes a child: the version itself never changes."""

import streamlit as st

from dashboard.backends import models
from dashboard.core.adapter import BY_CRITERIA, FROM_FILES, judge_of, judges
from dashboard.core.changes import changes
from dashboard.core.errors import InputError
from dashboard.core.records import Json, Settings, Version
from dashboard.pipelines import unread, versions
from dashboard.pipelines.catalog import pipeline
from dashboard.store import open_store
from dashboard.ui import choices
from dashboard.ui import markup as m
from dashboard.ui.versions import reading, rubric
from dashboard.ui.versions.criteria_table import criteria_tables
from dashboard.ui.widgets import errors, show

THINKING = ("minimal", "low", "medium", "high")


def edit(version: Version) -> None:
    store, key = open_store(), f"edit-{version.id}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input(
            "Name of the copy",
            versions.free_name(store, f"{version.name[:70]}-copy"),
            key=f"{key}-name",
            persist_state="session",
            width=280,
        )
        description = st.text_input("What it changes", key=f"{key}-description", persist_state="session")
        saving = st.button("Save as a new version", type="primary", icon=":material/save:")
    verdict = st.container()
    edited: Json = {"description": description, **_prompts(version, key)}
    with st.expander("Model settings for every stage"):
        edited["settings"]["default"] = _settings(version.settings.get("default", Settings()), f"{key}-default")
    edited["settings"] = {stage: settings for stage, settings in edited["settings"].items() if settings}
    scoring = None
    if judges(version):
        edited |= _asking(version, key)
        with errors():
            scoring = _scoring(version, key)
        if scoring is None:
            return
    options = None
    if version.pipeline not in FROM_FILES:
        with st.expander("Options of the pipeline"):
            options = st.text_area(
                "As YAML", versions.to_yaml(version.options), 200, key=f"{key}-options", persist_state="session"
            )
    with verdict, errors():
        if options is not None:
            edited["options"] = versions.from_yaml(options.strip() or "{}", "The options field")
        child = version.child(name.strip(), **edited)
        child = versions.validated(
            version.child(name.strip(), **edited | (versions.with_judge(child, scoring) if scoring else {}))
        )
        changed = changes(version, child)
        if saving and not changed:
            raise InputError("Nothing is changed yet.")
        if saving:
            reading.save_and_show(child)
        unseen = unread.warnings(child)
        for warning in [*unseen, *versions.without_effect(changed, child, models.run_model(child, choices.model()))]:
            show(m.notice(warning, "warning"))
        if changed and not unseen:
            show(m.notice(f"Valid. Changed: {', '.join(it.what for it in changed)}.", "good"))


def _prompts(version: Version, key: str) -> Json:
    prompts, settings = {}, {}
    questions = {stage.name: stage.question for stage in pipeline(version.pipeline).stages_for(version)}
    for stage, tab in reading.stage_tabs(version).items():
        with tab:
            left, right = st.columns(2)
            with left:
                prompts[stage] = st.text_area(
                    "The prompt", version.prompts[stage], 430, key=f"{key}-prompt-{stage}", persist_state="session"
                )
                known = ", ".join(questions[stage].placeholders())
                conditions = "" if questions[stage].verbatim else " and {% if name %}…{% endif %}"
                show(m.muted(f"Use {{{{ name }}}}{conditions} with: {known}."))
            with right:
                reading.preview(
                    version.model_copy(update={"prompts": {**version.prompts, stage: prompts[stage]}}), stage
                )
            with st.expander("Model settings for this stage"):
                settings[stage] = _settings(version.settings.get(stage, Settings()), f"{key}-{stage}")
    return {"prompts": prompts, "settings": settings}


def _settings(given: Settings, key: str) -> Json:
    model = choices.model()
    if ignored := sorted(models.ignored(model) & set(Settings.model_fields)):
        show(m.muted(f"No effect on {model}: {', '.join(ignored)}."))
    level = THINKING.index(given.thinking) if given.thinking else None
    with st.container(horizontal=True):
        found = {
            "model": st.text_input(
                "Model",
                given.model or "",
                placeholder="The run's",
                help="gemini:ID, openai:ID, or strong.",
                key=f"{key}-model",
                persist_state="session",
            ).strip()
            or None,
            "temperature": _optional("Temperature", given.temperature, f"{key}-temperature"),
            "thinking": st.selectbox(
                "Thinking",
                (None, *THINKING),
                0 if level is None else level + 1,
                format_func=lambda it: it or "Unset",
                key=f"{key}-thinking",
                persist_state="session",
            ),
            "max_tokens": _optional("Token cap", given.max_tokens, f"{key}-tokens"),
        }
    return {name: value for name, value in found.items() if value is not None}


def _optional(label: str, value: float | None, key: str) -> str | None:
    """A text field, because a number field that starts with a value cannot be emptied."""
    shown = "" if value is None else str(value)
    return st.text_input(label, shown, placeholder="Unset", key=key, persist_state="session").strip() or None


def _scoring(version: Version, key: str) -> Json:
    """A judge file's criteria can be added, dropped and renamed. The first judges have fixed ones."""
    judge = judge_of(version)
    if version.pipeline == BY_CRITERIA:
        found = judge.content() | {"criteria": criteria_tables(judge.content()["criteria"], key)}
    else:
        found = rubric.scoring_fields(judge, key)
    return found | rubric.limit_fields(judge, key)


def _asking(version: Version, key: str) -> Json:
    st.subheader("Scoring", anchor=False)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = "Each criterion is asked this often. The marks are averaged; the first judges keep the median."
        votes = st.number_input(
            "Votes", 1, 9, version.votes, help=hint, key=f"{key}-votes", persist_state="session", width=150
        )
        hint = "The reference and its key points are made once per article, and reused."
        pinned = st.toggle(
            "Pinned preparation", version.pinned, help=hint, key=f"{key}-pinned", persist_state="session"
        )
    return {"votes": votes, "pinned": pinned}
