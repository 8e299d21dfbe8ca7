"""The form for a team's own prompt or service, new or saved: what is sent, one try, and how the reply is read."""

import json

import streamlit as st

from dashboard import connecting
from dashboard.browser import PRIVATE, drafts, fill, held, kept
from dashboard.versions import trying
from dashboard.widgets import errors, literal, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json, Version
from steadyscore.base.words import figure
from steadyscore.engine import verbatim
from steadyscore.judges import guessing, replies
from steadyscore.judges.judge import Component, Judge, usual_pass_mark
from steadyscore.judges.kinds import judge_of
from steadyscore.render import markup as m
from steadyscore.runs import previews
from steadyscore.stats.intervals import Interval
from steadyscore.store import open_store

_READING = ("score", "after", "values", "components", "reasoning", "range", "better", "pass_mark")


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
    reply = _reply(trying.drafted(asking), key, guess=not content.keys() & {"prompt", "endpoint"})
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
        draft = trying.drafted(asking | reading)
        with warnings:
            trying.warn_about(draft)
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
    case, model = trying.one_case(draft)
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
    fill({f"{key}-{name}": guesses[name] for name in unset})
    fill({f"{key}-guesses": guesses})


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
    return trying.numbers_from(
        kept(st.text_input, label, trying.numbers_text(start), key, placeholder="GOOD: 1, POOR: 0"), label
    )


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
