"""Makes up the example log: python -m benchmarks.week > data/examples/made-up-week.csv

Its judge is 12 points too harsh, and 15 more on poems. Nothing else differs between slices.
"""

import csv
import random
import sys
from collections.abc import Iterator

GENRES = ("news", "essay", "story", "poem")


def rows(cases: int = 500, labelled: int = 100, repeats: int = 2) -> Iterator[tuple[object, ...]]:
    rng = random.Random(1)
    yield "case", "date", "genre", "class", "article", "score", "rating", "human_score", "rater"
    chosen = set(rng.sample(range(cases), labelled))
    for number in range(cases):
        article, worth = rng.randrange(60), min(max(rng.gauss(68, 14), 5), 98)
        genre, day = GENRES[article % len(GENRES)], f"2026-03-{2 + number * 7 // cases:02}"
        seen = worth - 12 - 15 * (genre == "poem") + rng.gauss(0, 5)
        rating = min(max(round(seen / 20 + rng.gauss(0.7, 0.8)), 1), 5) if rng.random() < 0.5 else ""
        label = (min(round(worth + rng.gauss(0, 4)), 100), "made up (model-labelled)") if number in chosen else ("", "")
        about = (f"s{number + 1}", day, genre, rng.choice("ABC"), f"a{article + 1}")
        for _ in range(repeats):
            yield *about, min(max(round(seen + rng.gauss(0, 4)), 0), 100), rating, *label


if __name__ == "__main__":
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows())
