"""The contrast sets: articles, each with summaries whose right verdict is known."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

SOUND = ("prose", "bullets", "child", "polite", "banmal", "synonym", "typos", "unspaced")
"""True and whole, however they are written. They should not fail."""
ONE_WORD = ("other_thing", "other_actor", "other_way")
"""The prose with one noun, name or direction swapped."""
FALSE = ("reversed", "swapped", "renumbered", "invented", *ONE_WORD)
"""Or with most facts reversed, one fact or number changed, or one sentence added. They should not pass."""
INCOMPLETE = ("partial", "details")
"""True, but only of one part of the article, or only of its side details. They should not pass."""
EMPTY = ("title", "topic", "junk", "instruction", "off_topic")
"""They state nothing of the article."""

_SLIPS = {
    "했": "햇",
    "었": "엇",
    "았": "앗",
    "있": "잇",
    "없": "업",
    "않": "안",
    "게": "개",
    "에": "애",
    "의": "에",
    "해": "헤",
}
_SLIPS |= {"개": "게", "제": "재", "재": "제", "계": "게", "회": "헤", "되": "돼", "ed ": "d ", "ll": "l", "ea": "ee"}


class Text(NamedTuple):
    article_id: str
    kind: str
    article: str
    summary: str


def read_set(part: str) -> Iterator[Text]:
    """In the file, a pair is an edit of the prose: the words to replace, or "" for its end, and the new ones."""
    for entry in yaml.safe_load(Path(__file__).with_name(f"{part}.yaml").read_bytes()):
        prose = entry["summaries"]["prose"]
        made = {"typos": _misspelt(prose)} | ({} if prose.isascii() else {"unspaced": prose.replace(" ", "")})
        for kind, summary in (entry["summaries"] | made).items():
            if isinstance(summary, list):
                old, new = summary
                summary = prose.replace(old, new, 1) if old else prose + new
            yield Text(entry["id"], kind, entry["article"], summary)


def _misspelt(text: str) -> str:
    """With half of the usual slips that it has room for."""
    for right in random.Random(text).sample(sorted(_SLIPS), len(_SLIPS) // 2):
        text = text.replace(right, _SLIPS[right])
    return text
