"""A judge that a team already has: a prompt sent as written, or a service."""

import json
import math
from functools import partial
from statistics import fmean
from typing import Any

from steadyscore.base.records import Case, Version
from steadyscore.base.texts import as_text, flattened
from steadyscore.engine import verbatim
from steadyscore.engine.context import Context
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Question, Stage
from steadyscore.judges.endpoints import Endpoint
from steadyscore.judges.extra_votes import voted
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import judge_of
from steadyscore.judges.marks import median
from steadyscore.judges.replies import Scored, scored
from steadyscore.judges.variants import voters
from steadyscore.stats.scales import passes
from steadyscore.store import Store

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


def run(store: Store, context: Context, case: Case) -> Outcome:
    """Ask a team's prompt or service about one case, and combine its votes into a score."""
    judge = judge_of(context.version)
    asked = question(context.version, case)
    others = [(version, asked) for version in voters(context.version)]
    ballot = partial(context.votes, own_stage(context.version), asked, others=others)
    [votes] = voted(context, judge, [ballot], lambda first: first[0][0].score)
    result = Grading(limit=None, summary_length=len(case.text(judge.graded_input)), over_limit=False, critical=False)
    if not votes:
        result = result.model_copy(update={"possible": (judge.scale.low, judge.scale.high)})
        return Outcome(output={**result.model_dump(mode="json"), "reply": context.unread_reply}, complete=False)
    if judge.combine == "median":
        votes = [median(votes, lambda vote: vote.score)]
    score = fmean(vote.score for vote in votes)
    shared = [name for name in votes[0].parts if all(name in vote.parts for vote in votes)]
    parts = {name: fmean(vote.parts[name] for vote in votes) for name in shared}
    typical = min(votes, key=lambda vote: abs(vote.score - score))
    return Outcome(
        output={**result.model_dump(mode="json"), **typical.model_dump(exclude={"score"}), "parts": parts},
        complete=True,
        score=score,
        passed=passes(score, judge.pass_mark, judge.lower_is_better),
        # Parts on another scale stay in the output, where a report can find how they weigh up.
        components=parts if math.isclose(math.fsum(parts.values()), score, abs_tol=1e-9) else {},
    )


def question(version: Version, case: Case) -> Own:
    judge = judge_of(version)
    inputs = {name: flattened(case.inputs[name]) for name in judge.inputs}
    return own_stage(version).question(inputs=inputs, endpoint=judge.endpoint)
