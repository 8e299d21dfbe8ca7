"""Editing makes a child: the version itself never changes."""

import streamlit as st

from dashboard import choices
from dashboard.browser import discard, kept
from dashboard.versions import reading, rubric
from dashboard.versions.criteria_table import criteria_tables
from dashboard.widgets import errors, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json, Settings, Version
from steadyscore.judges.changes import changes
from steadyscore.judges.kinds import is_judge, judge_of
from steadyscore.models import facts
from steadyscore.render import markup as m
from steadyscore.runs import unread, versions
from steadyscore.runs.answering import run_model
from steadyscore.runs.catalog import pipeline
from steadyscore.store import open_store
from steadyscore.tables.yaml_files import from_yaml, to_yaml

UNSET = tr_later("Unset")
THINKING = (UNSET, "none", "minimal", "low", "medium", "high")


def edit(version: Version) -> None:
    store, key = open_store(), f"edit-{version.id}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        free = versions.free_name(store, f"{version.name[:70]}-copy")
        name = kept(st.text_input, tr("Name of the copy"), free, f"{key}-name", width=280)
        description = kept(st.text_input, tr("What it changes"), "", f"{key}-description")
        saving = st.button(tr("Save as a new version"), type="primary", icon=":material/save:")
        st.button(tr("Discard edits"), type="tertiary", on_click=discard, args=[key])
    verdict = st.container()
    edited: Json = {"description": description, **_prompts(version, key)}
    with st.expander(tr("Model settings for every stage")):
        edited["settings"]["default"] = _settings(version.settings.get("default", Settings()), f"{key}-default")
    edited["settings"] = {stage: settings for stage, settings in edited["settings"].items() if settings}
    scoring = None
    if is_judge(version):
        edited |= _asking(version, key)
        with errors():
            scoring = _scoring(version, key)
        if scoring is None:
            return
    options = None
    if not is_judge(version):
        with st.expander(tr("Options of the pipeline")):
            options = kept(st.text_area, tr("As YAML"), to_yaml(version.options), f"{key}-options", height=200)
    with verdict, errors():
        if options is not None:
            edited["options"] = from_yaml(options.strip() or "{}", tr("The options field"))
        child = version.child(name.strip(), **edited)
        child = versions.validated(
            version.child(name.strip(), **edited | (versions.with_judge(child, scoring) if scoring else {}))
        )
        changed = changes(version, child)
        if saving and not changed:
            raise InputError(tr("Nothing is changed yet."))
        if saving:
            reading.save_and_show(child, key)
        unseen = unread.warnings(child)
        for warning in [*unseen, *versions.without_effect(changed, child, run_model(child, choices.model()))]:
            show(m.notice(warning, "warning"))
        if changed and not unseen:
            show(m.notice(tr("Valid. Changed: {changes}.", changes=", ".join(it.what for it in changed)), "good"))


def _prompts(version: Version, key: str) -> Json:
    prompts, settings = {}, {}
    questions = {stage.name: stage.question for stage in pipeline(version.pipeline).stages_for(version)}
    for stage, tab in reading.stage_tabs(version).items():
        with tab:
            left, right = st.columns(2)
            with left:
                prompts[stage] = kept(
                    st.text_area, tr("The prompt"), version.prompts[stage], f"{key}-prompt-{stage}", height=430
                )
                known = ", ".join(questions[stage].placeholders())
                forms = "{{ name }}" if questions[stage].verbatim else "{{ name }}, {% if name %}…{% endif %}"
                show(m.muted(tr("Use {forms} with: {names}.", forms=forms, names=known)))
            with right:
                reading.preview(
                    version.model_copy(update={"prompts": {**version.prompts, stage: prompts[stage]}}), stage
                )
            with st.expander(tr("Model settings for this stage")):
                settings[stage] = _settings(version.settings.get(stage, Settings()), f"{key}-{stage}")
    return {"prompts": prompts, "settings": settings}


def _settings(given: Settings, key: str) -> Json:
    model = choices.model()
    if ignored := sorted(facts.ignored(model) & set(Settings.model_fields)):
        show(m.muted(tr("No effect on {model}: {settings}.", model=model, settings=", ".join(ignored))))
    with st.container(horizontal=True):
        found: Json = {
            "model": _optional(
                tr("Model"), given.model, f"{key}-model", tr("gemini:ID, openai:ID or strong. Unset: the run's.")
            ),
            "temperature": _optional(tr("Temperature"), given.temperature, f"{key}-temperature"),
            "thinking": kept(
                st.selectbox,
                tr("Thinking"),
                given.thinking or UNSET,
                f"{key}-thinking",
                options=THINKING,
                format_func=lambda it: tr(it) if it == UNSET else it,
            ),
            "max_tokens": _optional(tr("Token cap"), given.max_tokens, f"{key}-tokens"),
            "votes": _optional(
                tr("Own votes"), given.votes, f"{key}-own-votes", tr("In place of the version's votes.")
            ),
        }
    hint = tr("For a judge with criteria: the mark comes from the model's probabilities, so nothing is sampled.")
    found["expected"] = kept(st.checkbox, tr("Expected mark"), bool(given.expected), f"{key}-expected", help=hint) or ""
    return {name: value for name, value in found.items() if value not in ("", UNSET)}


def _optional(label: str, value: object, key: str, hint: str | None = None) -> str:
    """A text field, because a number field that starts with a value cannot be emptied."""
    return str(
        kept(st.text_input, label, "" if value is None else str(value), key, placeholder=tr(UNSET), help=hint)
    ).strip()


def _scoring(version: Version, key: str) -> Json:
    """Criteria can be added, dropped and renamed, unless the judge's own prompts describe them."""
    judge = judge_of(version)
    if judge.criteria and judge.prompt_style == "criteria":
        found = judge.content() | {"criteria": criteria_tables(judge.content()["criteria"], key)}
    else:
        found = rubric.scoring_fields(judge, key)
    return found | rubric.limit_fields(judge, key)


def _asking(version: Version, key: str) -> Json:
    st.subheader(tr("Scoring"), anchor=False)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = tr("Each criterion is asked this often. The marks are averaged; the first judges keep the median.")
        votes = kept(
            st.number_input, tr("Votes"), version.votes, f"{key}-votes", min_value=1, max_value=9, help=hint, width=150
        )
        hint = tr("The reference and its key points are made once per article, and reused.")
        pinned = kept(st.toggle, tr("Pinned preparation"), version.pinned, f"{key}-pinned", help=hint)
    return {"votes": votes, "pinned": pinned}
