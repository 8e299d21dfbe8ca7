"""Labelling a message by the examples nearest to it.

Each example votes with its likeness to the message. The votes are weighted as in a linear support vector machine, so
that words which examples of every label share decide nothing. Importing numpy would take longer than the learning.
"""

import math
import re
import threading
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import mul
from random import Random

from steadyscore.text.stems import stem
from steadyscore.text.terms import words

PASSES = 4
SLACK = 0.3
UNSEEN_RARITY = 3.0
OWN_CUE = 0.15
"""What a label gains when the text holds a cue of the group named after it."""
CUE_WEIGHT = 2.5
SPELLING_WEIGHT = 0.5

Vector = dict[str, float]
Pairs = tuple[tuple[str, str], ...]
_learning = threading.Lock()


class Nearest:
    def __init__(self, examples: Mapping[str, Sequence[str]], cues: Mapping[str, str]) -> None:
        self._cues = {name: _pattern(phrases) for name, phrases in cues.items() if phrases.strip(", \n")}
        found = [(label, text, self._features(text)) for label, texts in examples.items() for text in texts]
        spread = Counter(feature for *_, features in found for feature in features)
        self._rarity = {feature: math.log(1 + len(found) / count) for feature, count in spread.items()}
        self._examples = [(label, text, self._vector(features)) for label, text, features in found]
        # Taken label by label, the examples of the last would have the last word.
        Random(0).shuffle(self._examples)
        self._votes = {label: self._weigh(label) for label in examples}

    def scores(self, text: str) -> dict[str, float]:
        """By label: near 1 for a sure match, and near 0 for none."""
        vector, cued = self._vector(self._features(text)), self.cues_in(text)
        return {label: _dot(vector, votes) + OWN_CUE * (label in cued) for label, votes in self._votes.items()}

    def closest(self, text: str, label: str) -> str | None:
        """The label's example that is most like the text, if any is like it at all."""
        vector = defaultdict(float, self._vector(self._features(text)))
        likeness, example = max((_dot(other, vector), it) for own, it, other in self._examples if own == label)
        return example if likeness else None

    def cues_in(self, text: str) -> list[str]:
        flat = " ".join(unicodedata.normalize("NFKC", text).lower().replace("’", "'").split())
        return [name for name, pattern in self._cues.items() if pattern.search(flat)]

    def _features(self, text: str) -> Vector:
        said = words(text)
        features = {f"word {stem(word) or word}": 1.0 for word in said if not word[0].isdigit()}
        features |= {f"pair {a} {b}": SPELLING_WEIGHT for a, b in zip(["^", *said], said, strict=False)}
        for word in said:
            size, marked = (4 if word.isascii() else 2), f"<{word}>"
            features |= {marked[i : i + size]: SPELLING_WEIGHT for i in range(len(marked) - size + 1)}
        return features | {f"cue {name}": CUE_WEIGHT for name in self.cues_in(text)}

    def _vector(self, features: Vector) -> Vector:
        """Rare features count for more. Those that no example has still take their share, which lowers every score."""
        weights = {it: weight * self._rarity.get(it, UNSEEN_RARITY) for it, weight in features.items()}
        length = math.hypot(*weights.values())
        return {it: weight / length for it, weight in weights.items() if it in self._rarity}

    def _weigh(self, label: str) -> Vector:
        """The sum of the examples, weighted so that the label's own score 1 or more and the others 0 or less."""
        votes, weights = dict.fromkeys(self._rarity, 0.0), [0.0] * len(self._examples)
        for _ in range(PASSES):
            for n, (own, _, vector) in enumerate(self._examples):
                step = ((own == label) - _dot(vector, votes) - SLACK * weights[n]) / (1 + SLACK)
                step = max(step, -weights[n]) if own == label else min(step, -weights[n])
                if step:
                    weights[n] += step
                    for feature, value in vector.items():
                        votes[feature] += step * value
        return votes


def _dot(vector: Vector, other: Vector) -> float:
    return float(sum(map(mul, vector.values(), map(other.__getitem__, vector))))


def _pattern(phrases: str) -> re.Pattern[str]:
    """A phrase in Latin letters is whole words unless it ends in *. Any other matches anywhere. ^ is the start."""

    def one(phrase: str) -> str:
        bare = phrase.strip("^*")
        before = "^" if phrase.startswith("^") else "(?<![a-z])" if bare[:1].isascii() else ""
        after = "(?![a-z])" if bare[-1:].isascii() and not phrase.endswith("*") else ""
        return before + re.escape(bare) + after

    return re.compile("|".join(one(it) for it in map(str.strip, re.split("[,\n]", phrases.lower())) if it))


def learned(examples: Mapping[str, str], cues: Mapping[str, str]) -> Nearest:
    """`examples` holds one a line. The trials of a run start together, and learn once between them."""
    with _learning:
        return _learned(tuple(examples.items()), tuple(cues.items()))


@lru_cache(maxsize=8)
def _learned(examples: Pairs, cues: Pairs) -> Nearest:
    return Nearest({label: [it for it in lines.splitlines() if it.strip()] for label, lines in examples}, dict(cues))
