"""Fits the word check: a logistic regression from the entailment model's state at a word to "this word was swapped".

python -m benchmarks.word_check        about 15 minutes of one core

It learns from the contrast set's fitting texts and the samples, and only from readings that the model calls supported.
"""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.contrast.texts import ONE_WORD, Text, read_set
from steadyscore.judges.builtin.checking import CERTAIN, SUPPORTED, WIDE
from steadyscore.judges.samples import samples
from steadyscore.models import entailment
from steadyscore.text.clauses import clauses
from steadyscore.text.sentences import Sentence, joined, sentences_of
from steadyscore.text.stems import morphemes

TRUE = ("prose", "polite", "child", "banmal", "partial")
SWAPPED = ("swapped", *ONE_WORD)
SWAPS_A_CLAUSE = 2
SWAP_WEIGHT = 6
"""Against 1 for a true word, of which there are far more."""
PENALTY = 1500
RIVALS = (Path(__file__).parent / "contrast" / "rivals.txt").read_text(encoding="utf-8").splitlines()

Network = Callable[[str, str], tuple[entailment.Relation, list[entailment.Word]]]


class Example(NamedTuple):
    article: str
    state: Any
    swapped: bool
    weight: float


def examples(run: Network) -> Iterator[Example]:
    texts = [
        *read_set("fitting"),
        *(Text(each.id, "prose", each.article, each.summaries["good"]) for each in samples()),
    ]
    prose = {text.article: _clauses(text.summary) for text in texts if text.kind == "prose"}
    for text in texts:
        for clause in _clauses(text.summary):
            if text.kind in TRUE:
                yield from _true(run, text, clause)
            elif text.kind in SWAPPED and clause not in prose[text.article]:
                [original] = get_close_matches(clause, prose[text.article], 1, 0)
                for premise in _premises(run, text, clause):
                    yield from _swapped(run, text, premise, clause, original)


def _true(run: Network, text: Text, clause: str) -> Iterator[Example]:
    """A true clause's words, and rivals in their place."""
    for n, premise in enumerate(_premises(run, text, clause)):
        relation, words = run(premise, clause)
        if relation.entailment >= SUPPORTED:
            yield from (Example(text.article, state, False, 1) for _, state in words)
        if n == 0 and relation.entailment >= 0.5:
            rivals = list(dict.fromkeys(_with_rivals(clause)))
            random.Random(clause).shuffle(rivals)
            for rival in rivals[:SWAPS_A_CLAUSE]:
                yield from _swapped(run, text, premise, rival, clause)


def _swapped(run: Network, text: Text, premise: str, clause: str, original: str) -> Iterator[Example]:
    relation, words = run(premise, clause)
    if relation.entailment >= SUPPORTED:
        known = set(re.sub(r"[^\w\s]", "", original).split())
        new = [state for word, state in words if re.sub(r"\W", "", word) not in known]
        yield from (Example(text.article, state, True, SWAP_WEIGHT / len(new)) for state in new)


def _premises(run: Network, text: Text, clause: str) -> Iterator[str]:
    """As the judge reads a clause. The wide reading is slow, so only the prose and its swaps get one."""
    source = sentences_of(text.article)
    weights = source.weights(Sentence(clause).terms)
    if closest := joined(source.closest(weights, 3)):
        yield closest
    if text.kind in ("prose", *SWAPPED) and not (closest and run(closest, clause)[0].entailment >= CERTAIN):
        yield joined(source.around(weights, WIDE))


def _clauses(text: str) -> list[str]:
    return [clause for sentence in sentences_of(text) for clause in clauses(sentence.plain)]


def _with_rivals(clause: str) -> Iterator[str]:
    for group in (line.split() for line in RIVALS if not line.startswith("#")):
        for word in group:
            for found in re.finditer(rf"\b{word.lstrip('^')}" + r"\b" * word.isascii(), clause):
                unused = (rival for rival in group if rival.lstrip("^") not in clause)
                if fitting := [rival.lstrip("^") for rival in unused if _fits(rival, found)]:
                    yield clause[: found.start()] + random.Random(clause).choice(fitting) + clause[found.end() :]


def _fits(rival: str, found: re.Match[str]) -> bool:
    """A Korean rival must replace a verb, or a whole noun whose particle it can take."""
    if rival.isascii():
        return True
    part = next(part for part in morphemes(found.string) if part.end > found.start())
    if rival.startswith("^"):
        return part.tag[0] == "V"
    closed = {(ord(word[-1]) - ord("가")) % 28 > 0 for word in (rival, found[0])}
    agrees = len(closed) == 1 or found.string[found.end() :][:1] not in "이가을를은는과와으로"
    return part.tag in ("NNG", "NNP") and part.form == found[0] and agrees


def fitted(found: Sequence[Example]) -> tuple[Any, float]:
    """The weights and the bias."""
    states, swapped, worth = (np.array(column, np.float32) for column in list(zip(*found, strict=True))[1:])
    mean, spread = states.mean(0), states.std(0)
    states = (states - mean) / spread

    def loss(line: Any) -> tuple[float, Any]:
        weights = line[:-1].astype(np.float32)
        odds = states @ weights + np.float32(line[-1])
        errors = worth * (expit(odds) - swapped)
        cost = worth @ (np.logaddexp(0, odds) - swapped * odds) + PENALTY / 2 * weights @ weights
        return float(cost), np.append(errors @ states + PENALTY * weights, errors.sum()).astype(float)

    line = minimize(loss, np.zeros(states.shape[1] + 1), jac=True, method="L-BFGS-B").x
    weights = line[:-1] / spread
    return weights.astype(np.float32), float(line[-1] - mean @ weights)


def main() -> None:
    files = entailment.EntailmentModel(entailment.DEFAULT_MODEL).files()
    weights, bias = fitted(list(examples(cache(entailment.network(*files)))))
    np.savez(entailment.WORD_CHECK, weights=weights, bias=bias, model=entailment.fingerprint(files[-1]))


if __name__ == "__main__":
    main()
