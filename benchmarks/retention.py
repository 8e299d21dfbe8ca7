"""How quick retention is, and how often it blames the right step.

    python -m benchmarks.retention [REALSUMM.jsonl WIKINEWS.csv KLUE-NLI.jsonl]

Sentences are dropped from the sample articles, or from those in the first two files. The third measures rewording.
"""

import random
import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.people import articles, read_labelled
from steadyscore.judges.samples import samples
from steadyscore.text.splitting import sentences
from steadyscore.text.terms import language
from steadyscore.writer.facts import facts
from steadyscore.writer.retention import retention

STEPS = 5
SOURCE_CHARS = 10_000


def chain(source: Sequence[str], chance: random.Random, *, edit: bool) -> tuple[list[tuple[str, str]], dict[str, int]]:
    """Each step drops a tenth of the sentences. Gives the steps, and the step at which each sentence went."""
    left = {sentence: _edited(sentence, chance) if edit else sentence for sentence in source}
    steps, dropped = [], {}
    for step in range(STEPS):
        for sentence in chance.sample(list(left), min(len(left), max(1, len(source) // 10))):
            dropped[sentence] = step
            del left[sentence]
        steps.append((str(step), f"Draft {step}\n\n" + "\n\n".join(left.values())))
    return steps, dropped


def _edited(sentence: str, chance: random.Random) -> str:
    """No longer a copy, which retention would know at a glance, and yet with all of its facts."""
    opening = ("사실", "실제로") if language(sentence) == "Korean" else ("Indeed,", "Notably,")
    return f"{chance.choice(opening)} {sentence}"


def speed(written_in: str) -> str:
    """The samples are too short, so their words are dealt out into new sentences."""
    chance, source = random.Random(1), list[str]()
    known = [
        sentence
        for sample in samples()
        if language(sample.article) == written_in
        for sentence in sentences(sample.article)
    ]
    vocabulary = [word for sentence in known for word in sentence.split()[:-1] if word.isalnum()]
    while sum(len(sentence) + 1 for sentence in source) < SOURCE_CHARS:
        source.append(" ".join([*chance.sample(vocabulary, 10), chance.choice(known).split()[-1]]).capitalize())
    steps, _ = chain(source, chance, edit=True)
    wall, cpu = time.perf_counter(), time.process_time()
    found = retention("\n\n".join(source), steps)
    took = f"{time.perf_counter() - wall:.2f} s, {time.process_time() - cpu:.2f} s of CPU"
    return f"{written_in}, {SOURCE_CHARS:,} characters, {len(found.rows)} facts, {STEPS} steps: {took}"


def blame(texts: Iterable[str], *, edit: bool) -> str:
    chance, tally = random.Random(1), Counter[str]()
    for text in texts:
        source = [fact.text for fact in facts(text) if fact.whole]
        steps, dropped = chain(source, chance, edit=edit)
        for row in retention("\n\n".join(source), steps).rows:
            if not row.detail:
                kind = "dropped" if row.text in dropped else "kept"
                tally[kind] += 1
                tally[f"{kind} right"] += row.first_lost == dropped.get(row.text)
    return (
        f"{'Edited' if edit else 'Copied'} sentences: {tally['dropped right']:,} of {tally['dropped']:,} dropped ones "
        f"blamed on the right step; {tally['kept'] - tally['kept right']:,} of {tally['kept']:,} kept ones called lost"
    )


def rewording(pairs: Path) -> str:
    """Each pair's hypothesis is the source, and its premise the draft."""
    said: dict[bool, list[bool]] = {True: [], False: []}
    for pair in read_labelled(pairs, "held-out"):
        found = retention(pair.case.inputs["article"], [("Premise", pair.case.inputs["summary"])])
        said[pair.covered[0]].append(found.rows[0].first_lost is None)
    follow, others = (f"{sum(said[truth])} of {len(said[truth])}" for truth in (True, False))
    return f"Called kept: {follow} statements that follow from the draft, and {others} that do not"


def main(files: Sequence[str]) -> None:
    print(speed("Korean"), speed("English"), sep="\n")
    texts = list(articles(*map(Path, files[:2])).values()) if files else [sample.article for sample in samples()]
    print(f"{len(texts)} articles", blame(texts, edit=False), blame(texts, edit=True), sep="\n")
    if files[2:]:
        print(rewording(Path(files[2])))


if __name__ == "__main__":
    main(sys.argv[1:])
