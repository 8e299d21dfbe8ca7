"""Editing makes a child: the version itself never changes."""

import streamlit as st

from dashboard import choices
from dashboard.browser import discard, kept, picked
from dashboard.versions import reading
from dashboard.versions.criteria import criteria_tables, limit_fields, scoring_fields
from dashboard.versions.new_judge import inputs_field, own_judge
from dashboard.versions.reading import SETTINGS
from dashboard.widgets import errors, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import Json, Settings, Version
from steadyscore.judges.changes import changes
from steadyscore.judges.files import file_content
from steadyscore.judges.judge import OWN, is_judge, judge_of
from steadyscore.models import facts
from steadyscore.render import markup as m
from steadyscore.runs import previews, unread, versions
from steadyscore.runs.answering import pipeline, run_model
from steadyscore.store import open_store
from steadyscore.tables.yaml_files import from_yaml, to_yaml

THINKING = ("none", "minimal", "low", "medium", "high")


def edit(version: Version) -> None:
    store, key = open_store(), f"edit-{version.id}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        free = versions.free_name(store, f"{version.name[:70]}-copy")
        name = kept(st.text_input, tr("Name of the copy"), free, f"{key}-name", width=280)
        description = kept(st.text_input, tr("What it changes"), "", f"{key}-description")
        saving = st.button(tr("Save as a new version"), type="primary", icon=":material/save:")
        hint = tr("The corrected version takes over the name. The old version is hidden, and keeps its runs.")
        replacing = not versions.is_builtin(version) and st.button(tr("Save in its place"), help=hint)
        st.button(tr("Discard edits"), type="tertiary", on_click=discard, args=[key])
    verdict, edited = st.container(), None
    with errors():
        edited = _own(version, key) if version.pipeline == OWN else _edited(version, key)
    with verdict, errors():
        if edited is None:
            raise InputError(tr("It cannot be saved yet. The reason is further down."))
        if is_judge(version) and "calibration" in version.options:
            edited["options"] = {field: value for field, value in edited["options"].items() if field != "calibration"}
            show(m.muted(tr("The calibration would not fit an edited judge, so the copy has none. Calibrate it anew.")))
        edited["description"] = description or (version.description if replacing else "")
        child = versions.validated(version.child(version.name if replacing else name.strip(), **edited))
        changed = changes(version, child)
        if saving or replacing:
            if not changed:
                raise InputError(tr("Nothing is changed yet."))
            reading.save_and_show(child, key, replacing=version if replacing else None)
        idle = [] if version.pipeline == OWN else unread.warnings(child)
        show(m.warnings([*idle, *previews.without_effect(changed, child, run_model(child, choices.model()))]))
        if changed and not idle:
            names = ", ".join(change.words for change in changed)
            show(m.notice(tr("Valid. Changed: {changes}.", changes=names), "good"))


def _own(version: Version, key: str) -> Json | None:
    """Edit a team's own prompt or service, in the form in which one is written."""
    content = file_content(version)
    content["inputs"] = inputs_field(content["inputs"], key)
    draft = own_judge(content, key, service="endpoint" in content)
    [stage] = version.prompts
    with st.expander(tr("Model settings and votes")):
        settings = version.settings_for(stage).model_dump(exclude_none=True)
        typed = settings if "endpoint" in content else _settings(version.settings_for(stage), f"{key}-default")
        same = typed.keys() == settings.keys() and all(str(typed[name]) == str(settings[name]) for name in typed)
        edited = {"votes": _votes(version, key), **({} if same else {"settings": {"default": typed}})}
    return edited | {"prompts": draft.prompts, "options": draft.options} if draft else None


def _edited(version: Version, key: str) -> Json:
    edited = _prompts(version, key)
    with st.expander(tr("Model settings for every stage")):
        edited["settings"]["default"] = _settings(version.settings.get("default", Settings()), f"{key}-default")
    edited["settings"] = {stage: settings for stage, settings in edited["settings"].items() if settings}
    if not is_judge(version):
        with st.expander(tr("Options of the pipeline")):
            options = kept(st.text_area, tr("As YAML"), to_yaml(version.options), f"{key}-options", height=200)
        return edited | {"options": from_yaml(options.strip() or "{}", tr("The options field"))}
    st.subheader(tr("Scoring"), anchor=False)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        edited["votes"] = _votes(version, key)
        hint = tr("The reference and its key points are made once per article, and reused.")
        edited["pinned"] = kept(st.toggle, tr("Pinned preparation"), version.pinned, f"{key}-pinned", help=hint)
    return edited | versions.with_judge(version.child(version.name, **edited), *_scoring(version, key))


def _prompts(version: Version, key: str) -> Json:
    prompts, settings = {}, {}
    questions = {stage.name: stage.question for stage in pipeline(version.pipeline).stages_for(version)}
    for stage, tab in reading.stage_tabs(version).items():
        left, right = tab.columns(2)
        text = kept(left.text_area, tr("The prompt"), version.prompts[stage], f"{key}-prompt-{stage}", height=430)
        forms, known = "{{ name }}, {% if name %}…{% endif %}", ", ".join(questions[stage].placeholders())
        show(m.muted(tr("Use {forms} with: {names}.", forms=forms, names=known)), into=left)
        with right:
            reading.preview(version.model_copy(update={"prompts": version.prompts | {stage: text}}), stage)
        with tab.expander(tr("Model settings for this stage")):
            prompts[stage], settings[stage] = text, _settings(version.settings.get(stage, Settings()), f"{key}-{stage}")
    return {"prompts": prompts, "settings": settings}


def _settings(given: Settings, key: str) -> Json:
    def optional(name: str, hint: str | None = None) -> str:
        """A text field, since a number field that starts with a value cannot be emptied."""
        label, start = tr(SETTINGS[name]), "" if (value := getattr(given, name)) is None else str(value)
        return kept(st.text_input, label, start, f"{key}-{name}", placeholder=tr("Unset"), help=hint).strip()

    model, levels = choices.model(), {"": tr("Unset")} | {level: tr_name(level) for level in THINKING}
    if ignored := [tr(SETTINGS[name]) for name in sorted(facts.ignored(model) & SETTINGS.keys())]:
        show(m.muted(tr("No effect on {model}: {settings}.", model=model, settings=", ".join(ignored))))
    with st.container(horizontal=True):
        found: Json = {
            "model": optional("model", tr("gemini:ID, openai:ID or strong. Unset: the run's.")),
            "temperature": optional("temperature"),
            "thinking": picked(st.selectbox, tr("Thinking"), given.thinking or "", f"{key}-thinking", levels),
            "max_tokens": optional("max_tokens"),
            "votes": optional("votes", tr("In place of the version's votes.")),
        }
    hint = tr("For a judge with criteria: the mark comes from the model's probabilities, so nothing is sampled.")
    found["expected"] = kept(st.checkbox, tr("Expected mark"), bool(given.expected), f"{key}-expected", help=hint)
    return {name: value for name, value in found.items() if value}


def _scoring(version: Version, key: str) -> tuple[Json, dict[str, str]]:
    """The judge's content, and its criteria's new names. They keep theirs if the judge's own prompts describe them."""
    judge = judge_of(version)
    if judge.prompt_style != "criteria":
        return scoring_fields(judge, key) | limit_fields(judge, key), {}
    criteria, names = criteria_tables(judge.content()["criteria"], judge.required, key)
    return judge.content() | {"criteria": criteria} | limit_fields(judge, key), names


def _votes(version: Version, key: str) -> int:
    hint = tr("How often each criterion is asked. The marks are averaged. The earlier designs take their median.")
    return int(kept(st.number_input, tr("Votes"), version.votes, f"{key}-votes", step=1, help=hint, width=150))
