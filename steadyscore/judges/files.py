"""A judge file as a version, and back. The file states the judge; prompts and settings have defaults."""

import json
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import cache

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.paths import DATA
from steadyscore.base.records import Json, Settings, Version
from steadyscore.engine import verbatim
from steadyscore.judges.calibration import Calibration
from steadyscore.judges.criteria import KEY_POINTS, Costs, Criterion, Level
from steadyscore.judges.endpoints import VARIABLE, Endpoint, check_credentials, secret_names
from steadyscore.judges.judge import BY_CRITERIA, OWN, Component, Judge, is_judge, judge_of
from steadyscore.judges.own import PROMPT, REQUEST
from steadyscore.judges.stages.criteria import GradingStage
from steadyscore.judges.stages.listing import Stages
from steadyscore.judges.stages.summary import Submission

SYSTEM = "system"
_OF_THE_VERSION = ("name", "parent", "description", "votes", "pinned", "settings", "prompts")
_SETTINGS = {"default": {"thinking": "minimal", "max_tokens": 8192}}
_PREPARATION = {
    "reference": ("judge/article", "judge/reference", "judge/json"),
    KEY_POINTS: ("judge/article", "judge/show-reference", "judge/key-points", "judge/json"),
    "rubric": ("judge/article", "judge/reference", "criteria/rubric", "judge/key-points", "judge/json"),
    "feedback": (
        *("judge/article", "judge/show-reference", "criteria/feedback", "judge/summary", "judge/findings"),
        *("criteria/false-sentences", "judge/json"),
    ),
}
_EXAMPLES = {
    "name": "name: my-judge",
    "inputs": "inputs: [question, reply]",
    "criteria": "criteria: [{name: tone, ask: Is it polite?, range: [1, 5]}]",
    "weight": "weight: 3",
    "levels": "levels: {good: 1, fair: 0.5, poor: 0}",
    "range": "range: [1, 5]",
    "checklist": "checklist: [greets the customer, gives a date]",
    "prompt": 'prompt: "Grade this from 0 to 100. {{ article }} / {{ summary }}"',
    "score": "score: result.total",
    "components": "components: {facts: parts.facts, style: parts.style}",
    "after": 'after: "[RESULT]"',
    "values": "values: {PASS: 1, FAIL: 0}",
    "better": "better: lower",
    "endpoint": "endpoint: {url: http://127.0.0.1:9000/grade}",
    "when": "when: [context]",
    "deducts": "deducts: {contradicted: 0.2, absent: 0.15}",
}

Place = Callable[[Sequence[str | int]], str]
"""Says where in the file a field stands."""


@cache
def prompt_from(*parts: str, language: str = "en") -> str:
    folder = DATA / "prompts" / ("" if language == "en" else language)
    return "\n".join((folder / f"{part}.md").read_text(encoding="utf-8") for part in parts)


def default_prompts(judge: Judge) -> dict[str, str]:
    """The prompt of each stage that has a usual one.

    Prompts in the style of a summary describe the criteria themselves, so the file gives those.
    """
    stages = Stages.of(judge)
    parts = {stage.name: _grading_prompt(stage) for stage in stages.grading if stage.question is not Submission}
    parts |= {name: _PREPARATION[name] for name in stages.preparation}
    if stages.feedback and judge.prompt_style == "criteria":
        parts["feedback"] = _PREPARATION["feedback"]
    return {stage: prompt_from(*names, language=judge.language) for stage, names in parts.items()}


def _grading_prompt(stage: GradingStage) -> tuple[str, ...]:
    if stage.sheet is None:
        return "criteria/opening", f"criteria/{stage.criteria[0].kind}", "judge/json"
    kinds, parts = {criterion.kind for criterion in stage.criteria}, ["criteria/opening", "criteria/sheet"]
    if KEY_POINTS in kinds:
        parts.append("criteria/sheet-points")
    if "scale" in kinds:
        parts.append("criteria/sheet-analyses" if stage.sheet.analysis else "criteria/sheet-grades")
    return *parts, "judge/json"


def is_judge_file(content: Json) -> bool:
    return "pipeline" not in content


def version_from(content: Json, place: Place = lambda path: tr("This judge")) -> Version:
    spec = {name: value for name, value in content.items() if name not in _OF_THE_VERSION}
    prompt, system, body = spec.pop(PROMPT, None), spec.pop(SYSTEM, None), None
    if isinstance(spec.get("endpoint"), dict):
        spec["endpoint"] = dict(spec["endpoint"])
        body = spec["endpoint"].pop("body", None)
    try:
        judge = Judge.model_validate(spec)
        own = _usual(judge) | {name: content[name] for name in _OF_THE_VERSION if name in content}
        draft = Version.model_validate({**own, "id": "", "pipeline": BY_CRITERIA if judge.criteria else OWN})
    except ValidationError as error:
        raise InputError(" ".join(_explained(problem, place) for problem in _one_per_field(error))) from error
    if sum(map(bool, (judge.criteria, prompt is not None, judge.endpoint))) != 1:
        problem = tr_later("{place}: give exactly one of criteria, prompt and endpoint, as in {example}.")
        raise InputError(tr(problem, place=place([]), example=_EXAMPLES[PROMPT]))
    if not judge.criteria and judge.reference:
        problem = tr_later("{place}: only a judge with `criteria` can have a reference summary. Remove the line.")
        raise InputError(tr(problem, place=place(["reference"])))
    if system is not None and prompt is None:
        raise InputError(
            tr("{place}: only a judge with a `prompt` can have `system`. Remove the line.", place=place([SYSTEM]))
        )
    others = dict(draft.prompts)
    if prompt is not None:
        system = others.pop(SYSTEM, None) if system is None else system
        prompts = {PROMPT: _template(prompt, system, place)}
    elif judge.endpoint:
        prompts = {REQUEST: _request(judge, body)}
    else:
        prompts, others = default_prompts(judge) | others, {}
    if others:
        problem = tr_later(
            "{place}: the prompt '{name}' would never be sent. Remove it, or make it part of the prompt."
        )
        raise InputError(tr(problem, place=place(["prompts"]), name=min(others)[:60]))
    return Version.of({**draft.content(), "prompts": prompts, "options": judge.content()})


def _template(prompt: object, system: object, place: Place) -> str:
    try:
        turns = verbatim.messages(prompt) if isinstance(prompt, str) else verbatim.from_list(prompt)
        if system:
            turns = [*verbatim.from_list([(SYSTEM, system)]), *turns]
    except ValueError as error:
        problem = tr_later("{place}: write a text in quotes, or a list of messages, in which {problem}.")
        raise InputError(tr(problem, place=place([PROMPT]), problem=error.args[0])) from error
    return verbatim.joined(turns)


def _request(judge: Judge, body: object) -> str:
    """A service's body as a template.

    In a body, `${name}` is otherwise a secret, so an input that is written so gets doubled braces.
    """
    body = {name: f"{{{{ {name} }}}}" for name in judge.inputs} if body is None else body
    text = json.dumps(body, ensure_ascii=False, indent=2, default=str)
    return VARIABLE.sub(lambda found: f"{{{{ {found[1]} }}}}" if found[1] in judge.inputs else found[0], text)


def _as_written(template: str) -> Json:
    """A prompt as the fields of a file."""
    turns = verbatim.messages(template)
    match turns:
        case _ if verbatim.joined(turns) != template:
            return {PROMPT: template}
        case [("user", prompt)]:
            return {PROMPT: prompt}
        case [("system", system), ("user", prompt)]:
            return {SYSTEM: system, PROMPT: prompt}
    return {PROMPT: [{"role": role, "content": text} for role, text in turns]}


def _usual(judge: Judge) -> Json:
    """The defaults of a version's own fields. A team's own prompt gets no settings that they did not ask for."""
    settings = _SETTINGS if judge.criteria else {}
    return {"description": "", "votes": 1, "pinned": judge.reference, "settings": settings, "prompts": {}}


def check_request(body: str) -> None:
    """Refuse a service's body unless it is JSON, and holds no secret as written."""
    try:
        secret_names(body)
        json.loads(body, object_hook=check_credentials)
    except ValueError as error:
        raise InputError(tr("The request's body is not valid: {error}.", error=error)) from error


def file_content(version: Version) -> Json:
    """What a file needs to hold to give this version again."""
    if not is_judge(version):
        return version.content()
    judge, content = judge_of(version), version.content()
    spec = {"inputs": judge.inputs, **judge.content()}
    content["prompts"] = dict(item for item in version.prompts.items() if item not in default_prompts(judge).items())
    if judge.endpoint:
        spec["endpoint"]["body"] = json.loads(content["prompts"].pop(REQUEST))
    elif not judge.criteria:
        spec |= _as_written(content["prompts"].pop(PROMPT))
    own = {
        name: content[name] for name in _OF_THE_VERSION if name in content and content[name] != _usual(judge).get(name)
    }
    heading = {name: own.pop(name) for name in _OF_THE_VERSION[:3] if name in own}
    # The criteria come last, so that a line added to the file adds one.
    last = {"criteria": spec.pop("criteria")} if judge.criteria else {}
    return {**heading, **spec, **own, **last}


def _one_per_field(error: ValidationError) -> list[ErrorDetails]:
    """The first few problems. A misspelt name leads, since it is often why another is missing."""
    problems: dict[object, ErrorDetails] = {}
    for problem in error.errors():
        problems.setdefault(problem["loc"][:3], problem)
    return sorted(problems.values(), key=lambda problem: problem["type"] != "extra_forbidden")[:3]


def _explained(problem: ErrorDetails, place: Place) -> str:
    path = problem["loc"]
    names = [step for step in path if isinstance(step, str) and step.replace("_", "").isalnum()]
    said = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        inner: dict[str, type[BaseModel]] = {
            "criteria": Criterion,
            "levels": Level,
            "deducts": Costs,
            "settings": Settings,
            "endpoint": Endpoint,
            "components": Component,
            "calibration": Calibration,
        }
        holder = next((inner[name] for name in reversed(names[:-1]) if name in inner), None)
        known = [field.alias or name for name, field in (holder or Judge).model_fields.items()]
        if holder in (None, Endpoint):
            known += ["body"] if holder else [*_OF_THE_VERSION, PROMPT, SYSTEM]
        close = get_close_matches(str(path[-1]).lower(), known, 1)
        absent = tr("{place}: there is no field '{field}'.", place=place(path), field=path[-1])
        fix = (
            tr("Write '{field}'.", field=close[0])
            if close
            else tr("The fields here are {fields}.", fields=", ".join(known))
        )
        return f"{absent} {fix}"
    if problem["type"] == "value_error":
        return f"{place(path)}: {said}."
    said, field = said.replace("Input ", "", 1).partition(" or instance")[0], ".".join(names)
    wrong = (
        tr("{place}: {field} is missing.", place=place(path), field=field)
        if problem["type"] == "missing"
        else f"{place(path)}: {field} {said[:1].lower()}{said[1:]}."
    )
    example = next((_EXAMPLES[name] for name in reversed(names) if name in _EXAMPLES), None)
    return f"{wrong} {tr('Write, for example, {example}.', example=example)}" if example else wrong
