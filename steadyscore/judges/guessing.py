"""Where a reply's score and components seem to be. These are guesses for a person to confirm."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from itertools import islice

from steadyscore.judges import prose
from steadyscore.models.parsing import documents, without_thinking
from steadyscore.stats.intervals import Interval

MOST_OFFERED = 100
_BOOKKEEPING = re.compile(
    r"\b(?:u?u?id|index|idx|version|status|code|count|n|num|length|size|max|min|weight|threshold|confidence|cost|usage"
    r"|tokens?|time|timestamp|created|date|latency|duration|elapsed|took|ms|seconds|seed|temperature|meta|metadata"
    r"|ok|success|error|cached|번호|시간|배점|만점)\b"
)
_GROUP = re.compile(
    r"\b(?:scores?|parts|criteria|components|ratings|grades|breakdown|rubric|metrics|dimensions|점수)\b"
)
_RANGE = re.compile(
    r"(?<![\d.])([01])점?\s*(?:\([^()]{1,30}\)\s*)?(?:to|and|[-–~]|부터|에서)\s*(\d{1,3})(?!\.?\d|\s*(?:sentence|word|문장|개|줄|자))"
    r"|(\d{1,3})점 만점|out of (\d{1,3})"
)


def is_json(reply: str) -> bool:
    """Whether the whole reply is an object or a list of them. `[[7]]` is prose."""
    return bool(re.match(r"(?:```\w*)?[\s\[]*\{", reply) and re.search(r"\}[\s\]`]*$", reply[-50:]))


def leaves(reply: str) -> dict[str, object]:
    """The first values in a reply's JSON, or else in its labelled lines, by their JMESPath."""
    found = [document for document in documents(reply) if "{" in reply] or [prose.fields(without_thinking(reply))]
    return dict(islice(_leaves(found[-1], "", 0), MOST_OFFERED))


def _leaves(value: object, path: str, depth: int) -> Iterator[tuple[str, object]]:
    if not isinstance(value, dict | list):
        yield path.removeprefix(".") or "@", value
    elif depth < 10:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            step = f"[{key}]" if isinstance(key, int) else f".{_path_name(key)}"
            yield from _leaves(item, path + step, depth + 1)


def _path_name(key: str) -> str:
    return key if key.isidentifier() and key.isascii() else json.dumps(key, ensure_ascii=False)


def as_number(value: object) -> float | None:
    """A number, or a text or a verdict that stands for one."""
    if isinstance(value, int | float):
        return float(value) if abs(value) < 1e15 else None
    found = prose.leading(value, prose.VERDICTS, alone=True) if isinstance(value, str) else None
    return found.worth(prose.VERDICTS) if found else None


def _spaced(path: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", path).lower().strip()


def _measures(found: Mapping[str, object]) -> dict[str, float]:
    """The numbers that are not named as ids, times or counts."""
    numbers = {path: as_number(value) for path, value in found.items() if not _BOOKKEEPING.search(_spaced(path))}
    return {path: number for path, number in numbers.items() if number is not None}


def likely_score(found: Mapping[str, object], scale: Interval) -> str | None:
    """The one value that is most plainly named as the score, or else the only one in the range. None if in doubt."""
    measures = _measures(found)

    def plainness(path: str) -> tuple[bool, bool, bool, int]:
        name = _spaced(path.rpartition(".")[2])
        total, score = (bool(re.search(words, name)) for words in (prose.TOTAL, prose.SCORE))
        return total, bool(prose.SCORE_LABEL.fullmatch(name)), score, -path.count(".")

    named = [path for path in found if any(plainness(path)[:3]) and path in measures]
    if not named:
        within = [path for path, number in measures.items() if number in scale]
        return within[0] if len(within) == 1 == len(measures) else None
    named = [path for path in named if measures[path] in scale] or named
    best = [path for path in named if plainness(path) == max(map(plainness, named))]
    return best[0] if len(best) == 1 else None


def likely_components(found: Mapping[str, object], score: str | None) -> list[str]:
    """The numbers that add up or average to the score, or else those that are listed as scores."""
    measures = _measures(found)
    total = measures.pop(score or "", None)
    grouped = [path for path in measures if _GROUP.search(_spaced(path))]
    for paths in (grouped, list(measures)):
        added = math.fsum(measures[path] for path in paths)
        if total is not None and len(paths) > 1 and min(abs(added - total), abs(added / len(paths) - total)) < 0.06:
            return paths
    return grouped


def likely_reading(reply: str, scale: Interval) -> dict[str, str]:
    """The judge's field, `score` or `after`, that would say where the reply's score is. Empty if in doubt."""
    if not is_json(reply) and prose.score(prose.statements(without_thinking(reply), prose.VERDICTS)):
        return {}
    if any(isinstance(document, dict | list) for document in documents(reply) if "{" in reply):
        return {"score": path} if (path := likely_score(leaves(reply), scale)) else {}
    for words in (prose.TOTAL, prose.SCORE):
        marker = rf"(?:{words})(?: ?(?:{prose.SCORE}))? ?:(?= ?\W{{0,3}}\d)"
        if label := re.search(marker, prose.plain(reply), re.IGNORECASE):
            return {"after": label[0]}
    return {}


def closing_word(reply: str) -> str | None:
    """The word that the reply ends on, if it stands there as a grade does."""
    last = prose.plain(reply).rpartition("\n")[2]
    found = re.search(r"(?:^|: |\[\[)([^\W\d][\w+-]{0,19}(?: [A-Z]+)?)\W*$", last[-100:])
    return found[1] if found and prose.key(found[1]) not in prose.VERDICTS else None


def likely_range(prompt: str, reply: str) -> tuple[float, float] | None:
    """The one range that the prompt states, or 0 to 1 for a reply that is a verdict."""
    found = _RANGE.findall(prompt)
    ranges = {(float(low), float(high)) for low, high, _, _ in found if low and int(low) < int(high)}
    ranges = ranges or {(0.0, float(korean or english)) for _, _, korean, english in found if korean or english}
    if len(ranges) == 1:
        return ranges.pop()
    said = prose.score(prose.statements(reply, prose.VERDICTS))
    return (0, 1) if said and said.key in prose.VERDICTS else None
