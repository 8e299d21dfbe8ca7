"""Writing a judge without a file, from criteria, a prompt or a service, and trying it on one case."""

import json
from collections.abc import Sequence

import streamlit as st

from dashboard import choices, connecting
from dashboard.browser import PRIVATE, drafts, fill, held, kept, picked
from dashboard.texts import as_typed
from dashboard.versions import reading
from dashboard.versions.criteria import criteria_tables, numbers_from, numbers_text
from dashboard.widgets import errors, literal, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Json, Version
from steadyscore.base.words import figure, title
from steadyscore.engine import verbatim
from steadyscore.judges import guessing, replies
from steadyscore.judges.files import version_from
from steadyscore.judges.judge import SUMMARY_INPUTS, Component, Judge, judge_of, usual_pass_mark
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.runs import grading, previews, unread, versions
from steadyscore.runs.answering import pipeline
from steadyscore.stats.intervals import Interval
from steadyscore.store import open_store

CRITERIA, PROMPT, SERVICE = tr_later("Criteria"), tr_later("My prompt"), tr_later("My service")
_ABOUT = {
    CRITERIA: tr_later("List your criteria. Steadyscore writes the prompts, reads the replies and adds up the score."),
    PROMPT: tr_later(
        "Your prompt is sent as written, with only its inputs filled in. It may answer in JSON or in prose."
    ),
    SERVICE: tr_later("Each case is sent to your service as a JSON body, by POST."),
}
_READING = ("score", "after", "values", "components", "reasoning", "range", "better", "pass_mark")
_START = [
    {
        "name": "accuracy",
        "ask": "Is everything in it correct?",
        "weight": 3,
        "levels": {"good": {"value": 1}, "fair": {"value": 0.5}, "poor": {"value": 0}},
    },
    {"name": "clarity", "ask": "Is it easy to read?", "weight": 1, "range": [1, 5]},
]


def new_judge(shown: Version) -> None:
    kinds = {kind: tr(kind) for kind in _ABOUT}
    kind = picked(st.segmented_control, tr("Start from"), CRITERIA, "new-judge-kind", kinds, required=True)
    show(m.muted(tr(_ABOUT[kind])))
    with st.container(horizontal=True):
        free = versions.free_name(open_store(), "my judge")
        name = kept(st.text_input, tr("Name"), free, "new-judge-name", width=280)
        inputs = inputs_field(SUMMARY_INPUTS, "new-judge")
    with errors():
        content = {"name": name.strip(), "inputs": inputs}
        if kind == CRITERIA:
            criteria, _ = criteria_tables(_START, inputs, "new-judge")
            draft: Version | None = _tried(_drafted(content | {"criteria": criteria}))
        else:
            draft = own_judge(content, f"new-judge-{kind}", service=kind == SERVICE)
        if draft and st.button(tr("Save the judge"), type="primary", icon=":material/save:"):
            reading.save_and_show(draft, "new-judge")


def _tried(draft: Version) -> Version:
    show(m.warnings(unread.warnings(draft)))
    case, model = _one_case(draft)
    with errors():
        if case:
            with st.spinner(tr("Asking…")):
                tried = previews.try_case(open_store(), draft, case, model=model, keys=connecting.keys())
            show(grading_markup.failures(tried.trial), grading_markup.graded(tried.trial, case, judge_of(draft)))
            with st.expander(tr("The raw replies")):
                st.code("\n\n".join(call.reply for call in tried.calls), language=None, wrap_lines=True)
    return draft


def inputs_field(start: Sequence[str], key: str) -> list[str]:
    hint = tr("The columns that a case has, with commas between them. The last one is graded.")
    listed = kept(st.text_input, tr("Inputs"), ", ".join(start), f"{key}-inputs", help=hint)
    return [name.strip() for name in listed.split(",") if name.strip()]


def _drafted(content: Json) -> Version:
    """The draft as a version. Raises InputError unless it is a valid judge."""

    def place(path: object) -> str:
        match path:
            case ("criteria", int(row), *_):
                return tr("Criterion {number}", number=row + 1)
        return tr("This judge")

    return versions.validated(version_from(content, place))


def _one_case(draft: Version) -> tuple[Case | None, str]:
    """The case, once its button is pressed, and the model. A conversation is typed as JSON."""
    judge, example = judge_of(draft), pipeline(draft.pipeline).example(open_store(), draft)
    st.subheader(tr("Try it"), anchor=False)
    typed = {}
    for column, name in zip(st.columns(len(judge.required)), judge.required, strict=True):
        text = kept(column.text_area, literal(title(name)), example.text(name), f"try-{name}", height=110)
        typed[name] = as_typed(text)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        model = choices.model_for(draft)
        pressed = st.button(tr("Try on one case"), icon=":material/play_arrow:", help=tr("Nothing is stored."))
    return grading.case_for(judge, typed) if pressed else None, model


def own_judge(content: Json, key: str, *, service: bool) -> Version | None:
    """The form for a team's own judge.

    `content` is the file that it starts from. None while nothing is written, or the tried reply cannot be read.
    """
    sent = _service(content, key) if service else _prompt(content, key)
    if not sent:
        return None
    start = Judge.model_validate({name: content[name] for name in _READING if name in content})
    asking = {name: value for name, value in content.items() if name not in _READING} | sent
    warnings = st.container()
    reply = _reply(_drafted(asking), key, guess=not content.keys() & {"prompt", "endpoint"})
    left, right = st.columns(2, gap="large")
    with left:
        show(m.label(tr("The raw reply")))
        if reply:
            st.code(reply, language=None, wrap_lines=True, height=260)
        else:
            show(m.muted(tr("Try it once, and its numbers are offered here.")))
    with right:
        reading = _places(start, guessing.leaves(reply), key) | _scale(start, key)
    with left, errors():
        draft = _drafted(asking | reading)
        show(m.warnings(unread.warnings(draft)), into=warnings)
        if reply:
            _show_reading(judge_of(draft), reply)
        return draft
    return None


def _prompt(content: Json, key: str) -> Json:
    system = kept(st.text_area, tr("System message, if any"), content.get("system", ""), f"{key}-system", height=90)
    given = content.get("prompt", "")
    start = given if isinstance(given, str) else verbatim.joined(verbatim.from_list(given))
    places = ", ".join(f"{{{name}}}" for name in content["inputs"])
    hint = tr(
        "Paste your prompt, or its messages as JSON. Where a text belongs, write its name: {places}.", places=places
    )
    prompt = kept(st.text_area, tr("The prompt"), start, f"{key}-prompt", height=220, placeholder=hint)
    return {"system": system if system.strip() else None, "prompt": prompt} if prompt.strip() else {}


def _service(content: Json, key: str) -> Json:
    start = content.get("endpoint", {})
    url = kept(st.text_input, "URL", start.get("url", ""), f"{key}-url", placeholder="http://127.0.0.1:9000/grade")
    left, right = st.columns(2)
    lines = "\n".join(f"{name}: {value}" for name, value in start.get("headers", {}).items())
    hint = "Authorization: Bearer ${STEADYSCORE_SECRET_JUDGE}"
    lines = kept(left.text_area, tr("Headers, one a line"), lines, f"{key}-headers{PRIVATE}", placeholder=hint)
    usual = json.dumps({name: f"{{{{ {name} }}}}" for name in content["inputs"]}, ensure_ascii=False)
    body = json.dumps(start["body"], ensure_ascii=False) if start else ""
    body = kept(right.text_area, tr("Body, as JSON"), body, f"{key}-body", placeholder=usual)
    pairs = (line.partition(":") for line in lines.splitlines() if line.strip())
    endpoint = {"url": url.strip(), "headers": {name.strip(): value.strip() for name, _, value in pairs}}
    try:
        return {"endpoint": endpoint | {"body": json.loads(body or usual)}} if url.strip() else {}
    except (ValueError, RecursionError) as error:
        problem = tr_later("The body is not JSON ({error}). Write, for example, {usual}")
        raise InputError(tr(problem, error=error, usual=usual)) from error


def _reply(draft: Version, key: str, *, guess: bool) -> str:
    """The reply to the last try, if that succeeded and asked what the draft now asks."""
    case, model = _one_case(draft)
    asked = json.dumps([draft.prompts, draft.options.get("endpoint")])
    with errors():
        if case:
            fill({f"{key}-reply{PRIVATE}": [asked, ""]})
            with st.spinner(tr("Asking…")):
                reply = previews.raw_reply(open_store(), draft, case, model=model, keys=connecting.keys())
            fill({f"{key}-reply{PRIVATE}": [asked, reply]})
            if guess:
                _guess("" if judge_of(draft).endpoint else " ".join(draft.prompts.values()), reply, key)
    answered, reply = held(f"{key}-reply{PRIVATE}", ("", ""))
    return str(reply) if answered == asked else ""


def _guess(prompt: str, reply: str, key: str) -> None:
    """Fills the fields that a person has not set."""
    low, high = guessing.likely_range(prompt, reply) or (0, 100)
    found, reading = guessing.leaves(reply), guessing.likely_reading(reply, Interval(low, high))
    score = reading.get("score")
    texts = {path: len(text) for path, text in found.items() if isinstance(text, str) and " " in text and score}
    guesses = {
        "score": score,
        "after": reading.get("after", ""),
        "parts": guessing.likely_components(found, score) if score else [],
        "why": max(texts, key=texts.__getitem__, default=None),
        "low": float(low),
        "high": float(high),
    }
    earlier = drafts().get(f"{key}-guesses", {})
    unset = [name for name in guesses if drafts().get(f"{key}-{name}") == earlier.get(name)]
    fill({f"{key}-{name}": guesses[name] for name in unset} | {f"{key}-guesses": guesses})


def _places(start: Judge, leaves: dict[str, object], key: str) -> Json:
    def options(field: str, first: object) -> Json:
        """What is chosen stays on offer, whatever the next reply holds."""
        chosen = held(f"{key}-{field}", first)
        paths = dict.fromkeys(filter(None, [*leaves, *(chosen if isinstance(chosen, list) else [chosen])]))
        offered = {"accept_new_options": True, "placeholder": tr("Choose one, or type a path")}
        return {"start": first, "key": f"{key}-{field}", "options": list(paths), **offered}

    hint = tr("Leave it empty for a reply of prose, or for the components' sum.")
    score = kept(st.selectbox, tr("Score"), **options("score", start.score_at), index=None, help=hint)
    hint = tr("In a reply of prose, the score follows the last of these words.")
    after = kept(st.text_input, tr("Or the score comes after"), start.after or "", f"{key}-after", help=hint)
    values = _values(start.values, f"{key}-values")
    known = {part.path: (name, part) for name, part in start.components.items()}
    paths = kept(st.multiselect, tr("Components"), **options("parts", list(known)))
    names = [path.rpartition(".")[2].strip('"')[-60:] for path in paths]
    components = {}
    for name, path in zip(names, paths, strict=True):
        name, part = known.get(path, (name if names.count(name) == 1 else path[-60:], Component(path="@")))
        with st.container(horizontal=True):
            label = tr("{name} weight", name=literal(name))
            weight = kept(st.number_input, label, float(part.weight), f"{key}-weight-{path}", format="%g", width=170)
            components[name] = {"path": path, "weight": weight, "values": _values(part.values, f"{key}-values-{path}")}
    return {
        "score": score,
        "after": after.strip() or None,
        "values": values,
        "components": components,
        "reasoning": kept(st.selectbox, tr("Reasoning"), **options("why", start.reasoning), index=None),
    }


def _values(start: dict[str, float], key: str) -> dict[str, float]:
    label = tr("Words that stand for numbers")
    return numbers_from(kept(st.text_input, label, numbers_text(start), key, placeholder="GOOD: 1, POOR: 0"), label)


def _scale(start: Judge, key: str) -> Json:
    """Ask for the range, direction and pass mark. The mark follows the other two until one is typed."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        low = kept(st.number_input, tr("Lowest score"), float(start.range[0]), f"{key}-low", format="%g")
        high = kept(st.number_input, tr("Highest score"), float(start.range[1]), f"{key}-high", format="%g")
        marking = st.container(width=130)
        lower = kept(st.toggle, tr("Lower is better"), start.lower_is_better, f"{key}-lower")
    found = {"range": [low, high], "better": "lower" if lower else "higher"}
    own = "" if start.pass_mark == usual_pass_mark(*start.range, start.better) else f"{start.pass_mark:.15g}"
    usual = f"{usual_pass_mark(low, high, found['better']):g}"
    mark = kept(marking.text_input, tr("Pass mark"), own, f"{key}-pass", placeholder=usual).strip()
    return found | {"pass_mark": mark} if mark else found


def _show_reading(judge: Judge, reply: str) -> None:
    found = replies.scored(judge, reply)
    parts = ", ".join(f"{name} {figure(part)}" for name, part in found.parts.items())
    words = tr_later("This reply is read as {score} out of {high}.")
    if parts:
        words = tr_later("This reply is read as {score} out of {high}: {parts}.")
    show(m.notice(tr(words, score=figure(found.score), high=f"{judge.scale.high:g}", parts=parts), "good"))
    if judge.range == (0, 100) and found.score <= 10:
        show(m.notice(tr("Does it really score out of 100? If not, change “Highest score”."), "warning"))
