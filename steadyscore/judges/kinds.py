"""Which versions are judges, and the judge that such a version holds."""

from steadyscore.base.records import Run, Version
from steadyscore.judges.endpoints import Endpoint
from steadyscore.judges.judge import Judge

BY_CRITERIA, OWN = "judge.criteria", "judge.own"
"""The pipelines whose options are a judge file: code scores the criteria, or a prompt or service gives the score."""

_read: dict[str, Judge] = {}


def is_judge(made: Version | Run) -> bool:
    return made.pipeline in (BY_CRITERIA, OWN)


def judge_of(version: Version) -> Judge:
    if version.id not in _read:
        _read[version.id] = Judge.model_validate(version.options)
    return _read[version.id]


def endpoint_of(version: Version) -> Endpoint | None:
    return judge_of(version).endpoint if version.pipeline == OWN else None
