"""Each option's probability, from a server that gives those of its tokens. An option is answered by one letter."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from string import ascii_uppercase

from pydantic import BaseModel

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.engine.stage import Chances, Choice
from steadyscore.models.transport import Request


class Alternative(BaseModel):
    token: str
    logprob: float | None


class ChosenToken(Alternative):
    top_logprobs: list[Alternative] = []


def lettered(request: Request, choices: Mapping[str, Choice]) -> Request:
    lines = ["This time, write none of the fields above. Reply with a JSON object that has one letter under each key."]
    for key, choice in choices.items():
        lines.append(f'"{key}": {choice.ask}')
        lines += [f"{letter}: {name}. {choice.options[name]}".strip() for letter, name in _letters(choice).items()]
    fields = {key: {"type": "string", "enum": list(_letters(choice))} for key, choice in choices.items()}
    schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    return replace(request, schema=schema).adding("\n".join(["\n", *lines]))


def not_given(said: str = "") -> StageError:
    advice = in_english(
        "The server gives no probabilities (logprobs), so the expected mark cannot be worked out. Use votes instead."
    )
    return StageError(Cause.REJECTED, advice, said=said)


def chances(tokens: Sequence[ChosenToken], choices: Mapping[str, Choice]) -> Chances:
    if not any(token.top_logprobs for token in tokens):
        raise not_given()
    text, ends = "".join(token.token for token in tokens), list(accumulate(len(token.token) for token in tokens))
    found = {}
    for key, choice in choices.items():
        places = [letter.start(1) for letter in re.finditer(rf'"{key}"\s*:\s*"?([A-Z])\b', text)]
        token = next((token for token, end in zip(tokens, ends, strict=True) if places and end > places[-1]), None)
        weights = dict.fromkeys(choice.options, 0.0)
        for other in token.top_logprobs if token else ():
            if other.logprob is not None and (name := _letters(choice).get(other.token.strip(' \n":,{}'))):
                weights[name] += math.exp(min(other.logprob, 0))
        if not (total := sum(weights.values())) > 0:
            problem = in_english("For {key}, the reply chose none of the options that were offered.", key=key)
            raise StageError(Cause.MALFORMED, problem)
        found[key] = {name: weight / total for name, weight in weights.items()}
    return Chances(chances=found)


def _letters(choice: Choice) -> dict[str, str]:
    return dict(zip(ascii_uppercase, choice.options, strict=False))
