"""The one stage of a judge that a team already has: its prompt, or the request to its service."""

import json
from functools import partial
from typing import Any

from steadyscore.base.inputs import as_text
from steadyscore.base.records import Version
from steadyscore.engine import verbatim
from steadyscore.engine.stage import Question, Stage
from steadyscore.judges.endpoints import Endpoint
from steadyscore.judges.kinds import judge_of
from steadyscore.judges.replies import Scored, scored

PROMPT, REQUEST = "prompt", "request"


class Own(Question):
    verbatim = True

    inputs: dict[str, Any]
    endpoint: Endpoint | None = None
    """With one, the template is a JSON body."""

    def filling(self) -> dict[str, object]:
        if not self.endpoint:
            return {name: as_text(value) for name, value in self.inputs.items()}
        within = {name: _in_json(as_text(value))[1:-1] for name, value in self.inputs.items()}
        return {**within, **{verbatim.whole(name): _in_json(value) for name, value in self.inputs.items()}}


def _in_json(value: object) -> str:
    """Escaped so that it arrives intact, and so that no case can spell a secret's name."""
    return json.dumps(value, ensure_ascii=False).replace("$", "\\u0024")


def own_stage(version: Version) -> Stage[Own, Scored]:
    judge = judge_of(version)
    name, question = REQUEST if judge.endpoint else PROMPT, Own.reading(tuple(judge.inputs))
    return Stage(name, question, Scored, read=partial(scored, judge), schema=judge.reply_schema)
