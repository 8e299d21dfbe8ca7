"""Finds what a version says to no effect, such as an input that its prompts never show to a model."""

import math
import re
from collections.abc import Iterator

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import Case, Version
from steadyscore.engine import verbatim
from steadyscore.judges.judge import OWN, Judge, is_judge, judge_of
from steadyscore.runs.answering import pipeline
from steadyscore.runs.rehearsal import Rehearsal

_reading: set[str] = set()
"""The ids of the versions that passed `check`."""


def check(version: Version) -> None:
    """Raises InputError for a judge that reads none of its inputs, since every case would be asked the same."""
    if version.id in _reading or not is_judge(version):
        return
    if len(unread := _unread(version)) == len(judge_of(version).required):
        fix = tr("Write {slot} where that text belongs.", slot=f"{{{{ {unread[-1]} }}}}")
        if others := ", ".join(_unfilled(version)):
            fix = tr(
                "Its prompt mentions {names}. If those are its inputs, add this line to the file: inputs: [{names}]",
                names=others,
            )
        problem = tr(
            "The prompts of {name} use none of its inputs ({inputs}), so it would never see the text to grade.",
            name=version.name,
            inputs=", ".join(unread),
        )
        raise InputError(f"{problem} {fix}")
    _reading.add(version.id)


def warnings(version: Version) -> list[str]:
    """A sentence for each thing that a valid version says to no effect."""
    found = [] if version.pipeline == OWN else list(_single_braces(version))
    if not is_judge(version):
        return found
    for name in _unfilled(version):
        words = tr_later("{written} will be sent exactly like that. To have it filled in, add {name} to `inputs`.")
        found.append(tr(words, written=f"{{{name}}}", name=name))
    for name in _unread(version):
        found.append(tr("No prompt uses the {name}, so the judge scores without seeing it.", name=name))
    return [*found, *_idle_weights(judge_of(version))]


def _single_braces(version: Version) -> Iterator[str]:
    words = tr_later(
        "The prompt for {stage} contains {written}, which will be sent exactly like that. To have it filled "
        "in, write {meant}."
    )
    for stage in pipeline(version.pipeline).stages_for(version):
        for name in stage.question.placeholders():
            if re.search(rf"(?<!\{{)\{{\s*{re.escape(name)}\s*\}}(?!\}})", version.prompts[stage.name]):
                yield tr(words, stage=tr_name(stage.name), written=f"{{{name}}}", meant=f"{{{{ {name} }}}}")


def _unread(version: Version) -> list[str]:
    """Each input is filled with a word of its own, which the grading prompts should then hold."""
    judge = judge_of(version)
    marks = {name: f"Input{n}mark." for n, name in enumerate(judge.required)}
    case = Case.of(**{name: [mark] if name in judge.lists else mark for name, mark in marks.items()})
    steps = [step for step in Rehearsal(version).steps(case) if not (judge.reference and step.stage.name == "feedback")]
    sent = " ".join(step.prompt for step in steps)
    return [name for name in marks if marks[name] not in sent]


def _unfilled(version: Version) -> list[str]:
    """What looks like a slot in a team's own prompt, but is no input."""
    judge = judge_of(version)
    if version.pipeline != OWN or judge.endpoint:
        return []
    [prompt] = version.prompts.values()
    return [name for name in verbatim.slots(prompt) if name not in judge.inputs]


def _idle_weights(judge: Judge) -> Iterator[str]:
    for criterion in judge.criteria:
        reweighing = [other for other in judge.criteria if criterion.name in other.reweigh]
        if criterion.deducts and (criterion.weight != 1 or reweighing):
            yield tr(
                "{name} only deducts points, so its weight has no effect. To change what it costs, edit `deducts`.",
                name=criterion.name,
            )
        elif always := [other.name for other in reweighing if not other.when]:
            yield tr(
                "The weight of {name} has no effect, because `reweigh` in {other} always replaces it.",
                name=criterion.name,
                other=always[0],
            )
    best = [max((part.values or judge.values).values(), default=None) for part in judge.components.values()]
    if best and None not in best and not (judge.score_at or judge.after):
        most = math.fsum(
            (value or 0) * part.weight for value, part in zip(best, judge.components.values(), strict=True)
        )
        if not math.isclose(most, judge.scale.high):
            yield tr(
                "The components can add up to {most:g}, but the range ends at {high:g}. Change the weights or "
                "the range.",
                most=most,
                high=judge.scale.high,
            )
