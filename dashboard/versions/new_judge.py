"""Writing a judge without a file: from criteria, a prompt or a service."""

import json

import streamlit as st

from dashboard import choices, connecting
from dashboard.browser import drafts, kept
from dashboard.versions import reading
from dashboard.versions.criteria_table import criteria_tables
from dashboard.widgets import errors, literal, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Json, Version
from steadyscore.base.words import excerpt, figure, title
from steadyscore.judges import replies
from steadyscore.judges.files import version_from
from steadyscore.judges.judge import Judge
from steadyscore.judges.kinds import judge_of
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.runs import grading, previews, unread, versions
from steadyscore.runs.catalog import pipeline
from steadyscore.store import open_store

CRITERIA, PROMPT, SERVICE = KINDS = (tr_later("Criteria"), tr_later("My prompt"), tr_later("My service"))
_ABOUT = {
    CRITERIA: tr_later(
        "Name what matters. The prompts and the replies' shapes are written for you, and code adds up the score."
    ),
    PROMPT: tr_later("Your prompt is sent exactly as written, with only its {{ inputs }} filled in."),
    SERVICE: tr_later("Each case is sent to your service as a JSON body, by POST."),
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
_BARE = tr_later("(the whole reply is the number)")


def new_judge(_: Version) -> None:
    kind = kept(
        st.segmented_control, tr("Start from"), CRITERIA, "new-judge-kind", options=KINDS, format_func=tr, required=True
    )
    show(m.muted(tr(_ABOUT[kind])))
    with st.container(horizontal=True):
        name = kept(
            st.text_input, tr("Name"), versions.free_name(open_store(), "my judge"), "new-judge-name", width=280
        )
        hint = tr("The columns that a case has, with commas between them. The last one is graded.")
        listed = kept(st.text_input, tr("Inputs"), "article, summary", "new-judge-inputs", help=hint)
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
        if st.button(tr("Save the judge"), type="primary", icon=":material/save:"):
            reading.save_and_show(draft, "new-judge")


def _version(content: Json) -> Version:
    def place(path: object) -> str:
        match path:
            case ("criteria", int(row), *_):
                return tr("Criterion {number}", number=row + 1)
        return tr("This judge")

    return versions.validated(version_from(content, place))


def _criteria(inputs: list[str]) -> Json:
    return {"criteria": criteria_tables(_START, "new-judge")}


def _prompt(inputs: list[str]) -> Json:
    places = ", ".join(f"{{{{ {name} }}}}" for name in inputs)
    hint = tr("Paste your prompt. Where a text belongs, write its name: {places}.", places=places)
    prompt = kept(st.text_area, tr("The prompt"), "", "new-judge-prompt", height=220, placeholder=hint)
    return {"prompt": prompt} if prompt.strip() else {}


def _service(inputs: list[str]) -> Json:
    url = kept(st.text_input, "URL", "", "new-judge-url", placeholder="http://127.0.0.1:9000/grade")
    left, right = st.columns(2)
    hint = "Authorization: Bearer ${STEADYSCORE_SECRET_JUDGE}"
    lines = kept(left.text_area, tr("Headers, one a line"), "", "new-judge-headers", placeholder=hint)
    usual = json.dumps({name: f"{{{{ {name} }}}}" for name in inputs}, ensure_ascii=False)
    body = kept(right.text_area, tr("Body, as JSON"), "", "new-judge-body", placeholder=usual)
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
        raise InputError(
            tr("The body is not JSON ({error}). Write, for example, {usual}", error=error, usual=usual)
        ) from error


def _one_case(draft: Version) -> tuple[Case | None, str]:
    """The case, once its button is pressed, and the model."""
    judge, example = judge_of(draft), pipeline(draft.pipeline).example(open_store(), draft).inputs
    st.subheader(tr("Try it"), anchor=False)
    typed = {}
    for column, name in zip(st.columns(len(judge.required)), judge.required, strict=True):
        text = "\n".join(example[name]) if name in judge.lists else example[name]
        typed[name] = kept(column.text_area, literal(title(name)), text, f"try-{name}", height=110)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        model = choices.model_for(draft)
        pressed = st.button(tr("Try on one case"), icon=":material/play_arrow:", help=tr("Nothing is stored."))
    return grading.case_for(judge, typed) if pressed else None, model


def _try_criteria(draft: Version, case: Case | None, model: str) -> None:
    with errors():
        if case:
            with st.spinner(tr("Asking…")):
                tried = previews.try_case(open_store(), draft, case, model=model, keys=connecting.keys())
            show(grading_markup.failures(tried.trial), grading_markup.graded(tried.trial, case, judge_of(draft)))
            with st.expander(tr("The raw replies")):
                st.code("\n\n".join(call.reply for call in tried.calls), language=None, wrap_lines=True)


def _try_own(draft: Version, content: Json, case: Case | None, model: str) -> Version:
    """Shows the raw reply, and gives the draft with the places of its numbers."""
    key = f"new-judge-reply-{'endpoint' in content}"
    with errors():
        if case:
            with st.spinner(tr("Asking…")):
                drafts()[key] = previews.raw_reply(open_store(), draft, case, model=model, keys=connecting.keys())
    reply = drafts().get(key)
    left, right = st.columns(2, gap="large")
    with left:
        show(
            m.label(tr("The raw reply")),
            None if reply else m.muted(tr("Try it once, and its numbers are offered here.")),
        )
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
    key = f"new-judge-{hash(tuple(leaves))}"

    def shown(path: str) -> str:
        return f"{path} = {excerpt(str(leaves[path]), 30)}" if path in leaves else tr(path) if path == _BARE else path

    options = [*numbers, _BARE]
    offered = {"format_func": shown, "accept_new_options": True, "placeholder": tr("Choose one, or type a path")}
    score = kept(st.selectbox, tr("Score"), likeliest, f"{key}-score", options=options, **offered)
    others = [path for path in numbers if path != score]
    parts = kept(st.multiselect, tr("Components"), others[:8], f"{key}-{score}-parts", options=others, **offered)
    first = texts[0] if texts else None
    reasoning = kept(st.selectbox, tr("Reasoning"), first, f"{key}-why", options=texts, index=None, **offered)
    with st.container(horizontal=True):
        low = kept(st.number_input, tr("Lowest score"), 0.0, "new-judge-low", format="%g")
        high = kept(st.number_input, tr("Highest score"), 100.0, "new-judge-high", format="%g")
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
    score, high = figure(found.score), f"{judge.scale.high:g}"
    if parts:
        return tr("This reply is read as {score} out of {high}: {parts}.", score=score, high=high, parts=parts)
    return tr("This reply is read as {score} out of {high}.", score=score, high=high)
