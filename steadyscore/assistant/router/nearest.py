"""Labelling a message by the examples nearest to it.

Each example votes with its likeness to the message. The votes are weighted as in a linear support vector machine, so
that words which examples of every label share decide nothing.
"""

import math
import re
import threading
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from steadyscore.text.stems import stem
from steadyscore.text.terms import words

PASSES = 4
SLACK = 0.3
UNSEEN_RARITY = 3.0
OWN_CUE = 0.15
"""What a label gains when the text holds a cue of the group named after it."""
CUE_WEIGHT = 2.5
FEW_EXAMPLES = 400
"""Cues stand in for examples, so they count for less once there are more than this."""
SPELLING_WEIGHT = 0.5

Vector = tuple[NDArray[np.int_], NDArray[np.float64]]
"""The places of a text's features, and their values."""
Pairs = tuple[tuple[str, str], ...]
_learning = threading.Lock()


class Nearest:
    def __init__(self, examples: Pairs, cues: Pairs) -> None:
        labelled = [(label, text) for label, texts in examples for text in texts.splitlines() if text.strip()]
        self._cues = {name: _pattern(phrases) for name, phrases in cues if phrases.strip(", \n")}
        self._cueing = min(1, math.sqrt(FEW_EXAMPLES / (len(labelled) or 1)))
        found = [(label, text, self._features(text)) for label, text in labelled]
        self.counts = spread = Counter(feature for *_, features in found for feature in features)
        """How many examples have each feature."""
        self.words = {word for _, text, _ in found for word in words(text)}
        self._rarity = {feature: math.log(1 + len(found) / count) for feature, count in spread.items()}
        self._places, self._labels = {feature: n for n, feature in enumerate(spread)}, list(dict(examples))
        self._examples = [(label, text, self._vector(features)) for label, text, features in found]
        # Taken label by label, the examples of the last would have the last word.
        Random(0).shuffle(self._examples)
        self._votes = self._weigh()

    def scores(self, text: str) -> dict[str, float]:
        """How well the text matches each label: near 1 for a sure match, and near 0 for none."""
        (places, values), cued = self._vector(self._features(text)), self.cues_in(text)
        votes = zip(self._labels, values @ self._votes[places], strict=True)
        return {label: score + OWN_CUE * self._cueing if label in cued else score for label, score in votes}

    def closest(self, text: str, label: str) -> str | None:
        """The label's example that is most like the text, if any is like it at all."""
        (places, values), whole = self._vector(self._features(text)), np.zeros(len(self._places))
        whole[places] = values
        labelled = ((example, vector) for own, example, vector in self._examples if own == label)
        likeness, example = max((whole[at] @ weights, example) for example, (at, weights) in labelled)
        return example if likeness else None

    def cues_in(self, text: str) -> list[str]:
        flat = " ".join(unicodedata.normalize("NFKC", text).lower().replace("’", "'").split())
        return [name for name, pattern in self._cues.items() if pattern.search(flat)]

    def _features(self, text: str) -> dict[str, float]:
        said = words(text)
        features = {f"word {stem(word) or word}": 1.0 for word in said if not word[0].isdigit()}
        features |= {f"pair {a} {b}": SPELLING_WEIGHT for a, b in zip(["^", *said], [*said, "$"], strict=True)}
        for word in said:
            size, marked = (4 if word.isascii() else 2), f"<{word}>"
            features |= {marked[i : i + size]: SPELLING_WEIGHT for i in range(len(marked) - size + 1)}
        return features | {f"cue {name}": CUE_WEIGHT * self._cueing for name in self.cues_in(text)}

    def _vector(self, features: dict[str, float]) -> Vector:
        """Weigh the features, the rare ones more.

        Those that no example has still take their share, which lowers every score.
        """
        weights = {name: weight * self._rarity.get(name, UNSEEN_RARITY) for name, weight in features.items()}
        length, known = math.hypot(*weights.values()), [name for name in weights if name in self._places]
        places = np.array([self._places[name] for name in known], int)
        return places, np.array([weights[name] for name in known]) / length

    def _weigh(self) -> NDArray[np.float64]:
        """For each label, a weighted sum of the examples: its own score 1 or more, and the others 0 or less."""
        votes, weights = (np.zeros((len(rows), len(self._labels))) for rows in (self._places, self._examples))
        labels = np.array(self._labels)
        for _ in range(PASSES):
            for weight, (label, _, (places, values)) in zip(weights, self._examples, strict=True):
                own = labels == label
                step = (own - values @ votes[places] - SLACK * weight) / (1 + SLACK)
                step = np.where(own, np.maximum(step, -weight), np.minimum(step, -weight))
                weight += step
                votes[places] += np.outer(values, step)
        return votes


def _pattern(phrases: str) -> re.Pattern[str]:
    """Compile a list of cue phrases.

    A phrase in Latin letters is whole words unless it ends in *. Any other matches anywhere. ^ is the start.
    """
    by_start = defaultdict(list)
    for phrase in filter(None, map(str.strip, re.split("[,\n]", phrases.lower()))):
        bare = phrase.strip("^*")
        before = "^" if phrase.startswith("^") else "(?<![a-z])" if bare[:1].isascii() else ""
        after = "(?![a-z])" if bare[-1:].isascii() and not phrase.endswith("*") else ""
        by_start[before].append(re.escape(bare) + after)
    return re.compile("|".join(f"{before}(?:{'|'.join(rest)})" for before, rest in by_start.items()))


def learned(examples: Mapping[str, str], cues: Mapping[str, str]) -> Nearest:
    """The classifier for these examples, one a line. Trials that start together train it only once."""
    with _learning:
        return _learned(tuple(examples.items()), tuple(cues.items()))


_learned = lru_cache(maxsize=8)(Nearest)
