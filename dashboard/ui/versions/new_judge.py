"""Writing a judge without a file: from criteria, a prompt or a service."""

import json

import streamlit as st

from dashboard.core.adapter import judge_of
from dashboard.core.errors import InputError
from dashboard.core.judges import Judge
from dashboard.core.records import Case, Json, Version
from dashboard.core.words import excerpt, figure, title
from dashboard.engine import replies
from dashboard.pipelines import grading, trying, unread, versions
from dashboard.pipelines.catalog import pipeline
from dashboard.pipelines.judge_files import version_from
from dashboard.store import open_store
from dashboard.ui import choices, grading_markup
from dashboard.ui import markup as m
from dashboard.ui.versions import reading
from dashboard.ui.versions.criteria_table import criteria_tables
from dashboard.ui.widgets import errors, literal, show

CRITERIA, PROMPT, SERVICE = KINDS = ("Criteria", "My prompt", "My service")
_ABOUT = {
    CRITERIA: "Name what matters. The prompts and the replies' shapes are written for you, and code adds up the score.",
    PROMPT: "Your prompt is sent exactly as written, with only its {{ inputs }} filled in.",
    SERVICE: "Each case is sent to your service as a JSON body, by POST.",
}
_START = [
    {
        "name": "accuracy",
        "ask": "Is everything in it correct?",
        "weight": 3,
        "levels": {"good": {"value": 1}, "fair": {"value": 0.5}, "poor": {"value": 0}},
    },
    {"name": "clarity", "ask": "Is it easy to read?", "weight": 1, "range": [1, 5]},
]
_BARE = "(the whole reply is the number)"


def new_judge(_: Version) -> None:
    kind = st.segmented_control(
        "Start from", KINDS, default=CRITERIA, required=True, key="new-kind", persist_state="session"
    )
    show(m.muted(_ABOUT[kind]))
    with st.container(horizontal=True):
        name = st.text_input(
            "Name", versions.free_name(open_store(), "my judge"), key="new-name", persist_state="session", width=280
        )
        hint = "The columns that a case has, with commas between them. The last one is graded."
        listed = st.text_input("Inputs", "article, summary", help=hint, key="new-inputs", persist_state="session")
    inputs = [it.strip() for it in listed.split(",") if it.strip()]
    with errors():
        fields = {CRITERIA: _criteria, PROMPT: _prompt, SERVICE: _service}[kind](inputs)
        if not fields:
            return
        content = {"name": name.strip(), "inputs": inputs, **fields}
        draft = _version(content)
        for warning in unread.warnings(draft):
            show(m.notice(warning, "warning"))
        case, model = _one_case(draft)
        if kind == CRITERIA:
            _try_criteria(draft, case, model)
        else:
            draft = _try_own(draft, content, case, model)
        if st.button("Save the judge", type="primary", icon=":material/save:"):
            reading.save_and_show(draft)


def _version(content: Json) -> Version:
    def place(path: object) -> str:
        match path:
            case ("criteria", int(row), *_):
                return f"Criterion {row + 1}"
        return "This judge"

    return versions.validated(version_from(content, place))


def _criteria(inputs: list[str]) -> Json:
    return {"criteria": criteria_tables(_START, "new")}


def _prompt(inputs: list[str]) -> Json:
    hint = "Paste your prompt. Where a text belongs, write " + " or ".join(f"{{{{ {name} }}}}" for name in inputs) + "."
    prompt = st.text_area("The prompt", height=220, placeholder=hint, key="new-prompt", persist_state="session")
    return {"prompt": prompt} if prompt.strip() else {}


def _service(inputs: list[str]) -> Json:
    url = st.text_input("URL", placeholder="http://127.0.0.1:9000/grade", key="new-url", persist_state="session")
    left, right = st.columns(2)
    hint = "Authorization: Bearer ${STEADYSCORE_SECRET_JUDGE}"
    lines = left.text_area("Headers, one a line", placeholder=hint, key="new-headers", persist_state="session")
    usual = json.dumps({name: f"{{{{ {name} }}}}" for name in inputs}, ensure_ascii=False)
    body = right.text_area("Body, as JSON", placeholder=usual, key="new-body", persist_state="session")
    headers = {
        name.strip(): value.strip() for name, _, value in (it.partition(":") for it in lines.splitlines() if it.strip())
    }
    try:
        return (
            {"endpoint": {"url": url.strip(), "headers": headers, "body": json.loads(body or usual)}}
            if url.strip()
            else {}
        )
    except (ValueError, RecursionError) as error:
        raise InputError(f"The body is not JSON ({error}). Write, for example, {usual}") from error


def _one_case(draft: Version) -> tuple[Case | None, str]:
    """The case, once its button is pressed, and the model."""
    judge, example = judge_of(draft), pipeline(draft.pipeline).example(open_store(), draft).inputs
    st.subheader("Try it", anchor=False)
    typed = {}
    for column, name in zip(st.columns(len(judge.required)), judge.required, strict=True):
        text = "\n".join(example[name]) if name in judge.lists else example[name]
        typed[name] = column.text_area(literal(title(name)), text, 110, key=f"try-{name}", persist_state="session")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        model = choices.model_for(draft)
        pressed = st.button("Try on one case", icon=":material/play_arrow:", help="Nothing is stored.")
    return grading.case_for(judge, typed) if pressed else None, model


def _try_criteria(draft: Version, case: Case | None, model: str) -> None:
    with errors():
        if case:
            with st.spinner("Asking…"):
                tried = trying.try_case(open_store(), draft, case, model=model, keys=choices.keys())
            show(grading_markup.failures(tried.trial), grading_markup.graded(tried.trial, case, judge_of(draft)))
            with st.expander("The raw replies"):
                st.code("\n\n".join(call.reply for call in tried.calls), language=None, wrap_lines=True)


def _try_own(draft: Version, content: Json, case: Case | None, model: str) -> Version:
    """Shows the raw reply, and gives the draft with the places of its numbers."""
    kept = f"new-reply-{'endpoint' in content}"
    with errors():
        if case:
            with st.spinner("Asking…"):
                st.session_state[kept] = trying.raw_reply(draft, case, model=model, keys=choices.keys())
    reply = st.session_state.get(kept)
    left, right = st.columns(2, gap="large")
    with left:
        show(m.label("The raw reply"), None if reply else m.muted("Try it once, and its numbers are offered here."))
        if reply:
            st.code(reply, language=None, wrap_lines=True, height=260)
    with right:
        draft = _version(content | _places(replies.leaves(reply or "")))
        with errors():
            if reply:
                show(m.notice(_read_as(judge_of(draft), reply), "good"))
    return draft


def _places(leaves: dict[str, object]) -> Json:
    numbers = {path: number for path, it in leaves.items() if (number := replies.as_number(it)) is not None}
    texts = [path for path, it in leaves.items() if isinstance(it, str) and path not in numbers]
    likeliest = max(
        numbers,
        key=lambda path: (_last(path).lower() in ("score", "total", "점수", "총점"), -path.count("."), numbers[path]),
        default=_BARE,
    )
    key = f"new-{hash(tuple(leaves))}"

    def shown(path: str) -> str:
        return f"{path} = {excerpt(str(leaves[path]), 30)}" if path in leaves else path

    options = [*numbers, _BARE]
    score = st.selectbox("Score", options, options.index(likeliest), shown, f"{key}-score", accept_new_options=True)
    others = [path for path in numbers if path != score]
    parts = st.multiselect("Components", others, others[:8], shown, f"{key}-{score}-parts", accept_new_options=True)
    reasoning = st.selectbox("Reasoning", texts, 0 if texts else None, shown, f"{key}-why", accept_new_options=True)
    with st.container(horizontal=True):
        low = st.number_input("Lowest score", value=0.0, format="%g", key="new-low", persist_state="session")
        high = st.number_input("Highest score", value=100.0, format="%g", key="new-high", persist_state="session")
    names = [_last(path) for path in parts]
    components = {name if names.count(name) == 1 else path[-60:]: path for name, path in zip(names, parts, strict=True)}
    return {
        "score": None if score == _BARE else score,
        "components": components,
        "reasoning": reasoning,
        "range": [low, high],
    }


def _last(path: str) -> str:
    return path.rpartition(".")[2].strip('"')[-60:]


def _read_as(judge: Judge, reply: str) -> str:
    found = replies.scored(judge, reply)
    parts = ", ".join(f"{name} {figure(part)}" for name, part in found.parts.items())
    return f"This reply is read as {figure(found.score)} out of {judge.scale.high:g}" + (
        f": {parts}." if parts else "."
    )
