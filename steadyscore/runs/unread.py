"""Finds the inputs that a version's prompts never show to a model."""

import re

from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Version
from steadyscore.judges.kinds import is_judge, judge_of
from steadyscore.runs.catalog import pipeline
from steadyscore.runs.rehearsal import Rehearsal


def warnings(version: Version) -> list[str]:
    """For a valid version. Each input is filled with a word of its own, which the grading prompts should then hold."""
    known = pipeline(version.pipeline)
    found = [
        tr(
            "The {stage} prompt has {written}, which is sent as it stands. To fill it in, write {meant}.",
            stage=stage.name,
            written=f"{{{name}}}",
            meant=f"{{{{ {name} }}}}",
        )
        for stage in known.stages_for(version)
        for name in stage.question.placeholders()
        if re.search(rf"(?<!\{{)\{{\s*{re.escape(name)}\s*\}}(?!\}})", version.prompts[stage.name])
    ]
    if is_judge(version):
        judge = judge_of(version)
        marks = {name: f"Input{n}mark." for n, name in enumerate(judge.required)}
        case = Case.of(**{name: [mark] if name in judge.lists else mark for name, mark in marks.items()})
        steps = [it for it in Rehearsal(version).steps(case) if not (judge.reference and it.stage.name == "feedback")]
        sent = " ".join(step.prompt for step in steps)
        found += [
            tr("No prompt reads the {name}, so the score is given without it.", name=name)
            for name in marks
            if marks[name] not in sent
        ]
    return found
