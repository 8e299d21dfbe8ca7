"""Editing makes a child: the version itself never changes."""

import streamlit as st

from dashboard import choices
from dashboard.browser import discard, kept
from dashboard.versions import reading, rubric, trying
from dashboard.versions.criteria_table import criteria_tables
from dashboard.versions.own_judge import own_judge
from dashboard.versions.reading import SETTINGS
from dashboard.widgets import errors, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import Json, Settings, Version
from steadyscore.judges.changes import changes
from steadyscore.judges.files import file_content
from steadyscore.judges.kinds import OWN, is_judge, judge_of
from steadyscore.models import facts
from steadyscore.render import markup as m
from steadyscore.runs import inspecting, unread, versions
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
        for warning in [*idle, *inspecting.without_effect(changed, child, run_model(child, choices.model()))]:
            show(m.notice(warning, "warning"))
        if changed and not idle:
            names = ", ".join(change.words for change in changed)
            show(m.notice(tr("Valid. Changed: {changes}.", changes=names), "good"))


def _own(version: Version, key: str) -> Json | None:
    """Edit a team's own prompt or service, in the form in which one is written."""
    content = file_content(version)
    content["inputs"] = trying.inputs_field(content["inputs"], key)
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
        with tab:
            left, right = st.columns(2)
            with left:
                prompts[stage] = kept(
                    st.text_area, tr("The prompt"), version.prompts[stage], f"{key}-prompt-{stage}", height=430
                )
                known = ", ".join(questions[stage].placeholders())
                forms = "{{ name }}, {% if name %}…{% endif %}"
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
        show(
            m.muted(
                tr(
                    "No effect on {model}: {settings}.",
                    model=model,
                    settings=", ".join(tr(SETTINGS.get(name, name)) for name in ignored),
                )
            )
        )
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
                format_func=lambda option: tr(option) if option == UNSET else tr_name(option),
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
    """Ask for an optional number, in a text field, since a number field that starts with a value cannot be emptied."""
    return str(
        kept(st.text_input, label, "" if value is None else str(value), key, placeholder=tr(UNSET), help=hint)
    ).strip()


def _scoring(version: Version, key: str) -> tuple[Json, dict[str, str]]:
    """The judge's content, and its criteria's new names. They keep theirs if the judge's own prompts describe them."""
    judge = judge_of(version)
    if judge.prompt_style != "criteria":
        return rubric.scoring_fields(judge, key) | rubric.limit_fields(judge, key), {}
    criteria, names = criteria_tables(judge.content()["criteria"], judge.required, key)
    return judge.content() | {"criteria": criteria} | rubric.limit_fields(judge, key), names


def _votes(version: Version, key: str) -> int:
    hint = tr("How often each criterion is asked. The marks are averaged. The earlier designs take their median.")
    return int(kept(st.number_input, tr("Votes"), version.votes, f"{key}-votes", step=1, help=hint, width=150))
