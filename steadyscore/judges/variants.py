"""The one way to alter a case or a version: a variant is a function from the two to the two, as they are graded."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from steadyscore.base.records import Case, Version
from steadyscore.base.texts import last_words, turns
from steadyscore.judges.judge import BY_CRITERIA, judge_of
from steadyscore.judges.stages.listing import grading_stages
from steadyscore.text.copies import strings
from steadyscore.text.splitting import sentences

Variant = Callable[[Version, Case], tuple[Version, Case]]

ALTERED = "altered"
"""The field of a trial's output that holds the words which its variant changed, under the keys of `words_of`."""
TEXT = "text"
ORDERS = {2: {"lists"}, 3: {"inputs"}, 4: {"lists", "inputs"}}
"""What each order reverses."""
WIDENED_GAPS = 6
"""A format widens one in so many of the gaps between words."""
_CODE = re.compile(r"[`{}=]|</")
_ITEM = r"^(?:[-*•]|(?:\w+ )?\d+점?[.:)]) [^\n{}]*$(?:\n[ \t]+[^\n{}]*$)*"
_LIST = re.compile(rf"{_ITEM}(?:\n{_ITEM})+", re.MULTILINE)


def graded_text(version: Version, case: Case) -> str:
    """The text that variants alter: a conversation's last turn, or the longest text in any other input."""
    value = case.inputs.get(judge_of(version).graded_input)
    return last_words(value) or max(strings(value), key=len, default="")


def of_text(change: Callable[[str], str]) -> Variant:
    """The variant that changes the graded text. The case keeps its id."""

    def variant(version: Version, case: Case) -> tuple[Version, Case]:
        name, text = judge_of(version).graded_input, graded_text(version, case)

        def changed(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: changed(part) for key, part in value.items()}
            if isinstance(value, list):
                return [*value[:-1], changed(value[-1])] if turns(value) else [changed(part) for part in value]
            return change(text) if value == text else value

        return version, case.model_copy(update={"inputs": {**case.inputs, name: changed(case.inputs.get(name))}})

    return variant


def of_version(change: Callable[[Version], Version]) -> Variant:
    return lambda version, case: (change(version), case)


def other_quotes(text: str) -> str:
    straight = text.translate(str.maketrans("“”‘’", "\"\"''"))
    return straight if straight != text else re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’")


def reformatted(text: str, number: int) -> str:
    """The same words in a format that differs for every number. Code keeps its quote marks and its lines."""
    prose = not _CODE.search(text)
    parts = re.split(r"(?<=\S) (?=\S)", other_quotes(text) if prose and number % 2 else text)
    period = min(len(parts) - 1, WIDENED_GAPS) or 1
    wider, first = divmod(number - 2, period)
    for place in range(first, len(parts) - 1 or 1, period):
        parts[place] += " " * (wider + 1)
    text = " ".join(parts)
    for sentence in sentences(text)[:-1] if prose and number % 3 == 1 else ():
        text = text.replace(f"{sentence} ", f"{sentence}\n", 1)
    return text


def _states_criteria(version: Version) -> bool:
    """Whether its questions are in its criteria. Otherwise they are in its prompts."""
    return version.pipeline == BY_CRITERIA and judge_of(version).prompt_style == "criteria"


def reordered(version: Version, number: int) -> Version:
    content, judge = version.content(), judge_of(version)
    if _states_criteria(version):
        content["options"]["reverse"] = sorted(ORDERS[number].symmetric_difference(judge.reverse))
        return Version.of(content)
    for stage in grading_stages(version):
        prompt = version.prompts[stage]
        if "lists" in ORDERS[number]:
            prompt = _LIST.sub(lambda found: "\n".join(re.findall(_ITEM, found[0], re.MULTILINE)[::-1]), prompt)
        content["prompts"][stage] = _inputs_reversed(prompt, judge.inputs) if "inputs" in ORDERS[number] else prompt
    return Version.of(content)


def _inputs_reversed(prompt: str, inputs: list[str]) -> str:
    """Reverse the order of a prompt's inputs, if each is a paragraph or line with its own heading and no more."""
    slot = rf"\{{ *(?:{'|'.join(map(re.escape, inputs))}) *\}}"
    headed = re.compile(rf"(?=[^{{]*\w[^{{]*\{{)[^{{}}.!?]{{1,40}}\{{?{slot}(?:[^\w{{]|</\w+>)*")
    for separator in ("\n\n", "\n"):
        parts = prompt.split(separator)
        places = [place for place, part in enumerate(parts) if re.search(slot, part)]
        if len(places) > 1 and all(headed.fullmatch(parts[place]) for place in places):
            moved = dict(zip(places, reversed(places), strict=True))
            return separator.join(parts[moved.get(place, place)] for place in range(len(parts)))
    return prompt


def questions(version: Version) -> dict[str, str]:
    """The words that say what is judged, by criterion or stage. Preparation is no part of them."""
    judge = judge_of(version)
    if _states_criteria(version):
        found = {criterion.name: criterion.ask for criterion in judge.criteria if criterion.ask}
    else:
        found = {stage: prompt for stage, prompt in version.prompts.items() if stage in grading_stages(version)}
    return found | {f"{name} {n}": text for name, texts in judge.wordings.items() for n, text in enumerate(texts, 2)}


def reworded(version: Version, new: Mapping[str, str], *, opposite: bool = False) -> Version:
    """A copy with each question replaced by the text that it maps to. An opposite also reverses the levels."""
    content = version.content()
    content["prompts"] = {stage: new.get(prompt, prompt) for stage, prompt in version.prompts.items()}
    for texts in content["options"].get("wordings", {}).values():
        texts[:] = [new.get(text, text) for text in texts]
    for criterion, written in zip(judge_of(version).criteria, content["options"].get("criteria", ()), strict=True):
        if criterion.ask in new:
            written["ask"] = new[criterion.ask]
        if opposite and criterion.levels:
            pairs = zip(criterion.levels.items(), reversed(criterion.levels.values()), strict=True)
            written["levels"] = {name: {"value": own.value, "means": other.means} for (name, own), other in pairs}
    return Version.of(content)


def voters(version: Version) -> list[Version]:
    """The forms of a version that its later votes ask in turn, where its judge file gives them wordings or orders."""
    judge = judge_of(version)
    changes: list[Callable[[Version], Version]] = [partial(reordered, number=number) for number in judge.orders]
    for turn in range(max(map(len, judge.wordings.values()), default=0)):
        asked = questions(version)
        new = {asked[name]: texts[turn % len(texts)] for name, texts in judge.wordings.items() if name in asked}
        changes.append(partial(reworded, new=new))
    return [change(version) for change in changes]


def words_of(version: Version, case: Case) -> dict[str, str]:
    """All that a variant can change, as a person would read it."""
    judge = judge_of(version)
    words = {TEXT: graded_text(version, case)}
    if not _states_criteria(version):
        return words | {f"question:{stage}": text for stage, text in questions(version).items()}
    step = -1 if "lists" in judge.reverse else 1
    for criterion in judge.criteria:
        items = criterion.checklist[::step] if isinstance(criterion.checklist, list) else []
        words[f"question:{criterion.name}"] = "\n".join(
            [criterion.described(judge.language, backwards=step < 0), *items]
        )
    return words | {"inputs": ", ".join(judge.shown_inputs)}
