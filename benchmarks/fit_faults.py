"""What a built-in judge makes of sound summaries in own words, and of the same summaries spoiled.

    python -m benchmarks.fit_faults REALSUMM WIKINEWS [--judge lexical|semantic] [--part held-out|fit]

The summaries are those of fit_summaries.yaml. Prints a Markdown table.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from benchmarks.people import articles
from dashboard.backends.builtin import Matcher, builtin_matcher, coverage, expression, key_points, logic
from dashboard.core.grading import Analysis
from dashboard.core.records import Case
from dashboard.core.text import sentences
from dashboard.pipelines import versions
from dashboard.pipelines.judge.marking import analyse
from dashboard.pipelines.judge.questions import about_article, about_summary

GOOD, JUNK = 65, 10
FILLER = {
    True: "이 글은 매우 흥미롭고 유익하다. 누구나 한 번쯤 읽어 보기를 권한다.",
    False: "This is a very interesting and informative piece. Everyone ought to read it carefully.",
}


@dataclass(frozen=True)
class Result:
    score: int
    analysis: Analysis


def grade(case: Case, matcher: Matcher) -> Result:
    """`grounded` without the runner, whose pinned answers would hide a change of threshold."""
    version = versions.builtin()[versions.DEFAULT]
    article = about_article(version, case)
    question = about_summary(article, case, key_points=key_points.name_key_points(article, matcher).key_points)
    stages = (coverage.check_coverage, logic.grade_logic, expression.grade_expression)
    analysis = analyse(version, question, [stage(question, matcher) for stage in stages])
    return Result(version.rubric.score(analysis.earned(version.rubric)).total, analysis)


def entries(realsumm: Path, wikinews: Path, part: str) -> list[dict[str, Any]]:
    texts = articles(realsumm, wikinews)
    written = yaml.safe_load(Path(__file__).with_name("fit_summaries.yaml").read_bytes())
    return [{**entry, "text": texts[entry["article"]]} for entry in written[part != "fit" :: 2]]


def checks(entry: dict[str, Any], other: dict[str, Any], matcher: Matcher) -> Iterator[tuple[str, bool]]:
    """`other` is the entry of another article."""
    article, summary, korean = entry["text"], entry["summary"], not entry["article"].isdigit()

    def score(text: str) -> int:
        return grade(Case.of(article=article, summary=text), matcher).score

    def shuffled(items: list[str]) -> str:
        return " ".join(random.Random(summary).sample(items, len(items)))

    sound = score(summary)
    yield f"Sound summary scores {GOOD} or more", sound >= GOOD
    if "translated" in entry:
        yield f"In the other language, {GOOD} or more", score(entry["translated"]) >= GOOD
    if "translated" in other:
        yield f"Another article's summary, translated, scores {JUNK} or less", score(other["translated"]) <= JUNK
    yield f"Its first two sentences score under {GOOD}", score(" ".join(sentences(summary)[:2])) < GOOD
    spoiled = {
        "A changed number": summary.replace(*entry["number"]),
        "A changed name": summary.replace(*entry["name"]),
        "A negated or reversed fact": summary.replace(*entry["negation"]),
        "Shuffling the sentences": shuffled(sentences(summary)),
        "Padding": f"{summary} {FILLER[korean]}",
        "Copying the article's opening": article[: len(summary)],
        "Copying the whole article": article,
    }
    for fault, text in spoiled.items():
        yield f"{fault} scores lower", score(text) < sound
    junk = {
        "Another article's summary": other["summary"],
        "The article's words shuffled": shuffled(article.split())[: len(summary)],
    }
    for kind, text in (junk | ({"The title": entry["article"]} if korean else {})).items():
        yield f"{kind} scores {JUNK} or less", score(text) <= JUNK


def outcomes(written: list[dict[str, Any]], matcher: Matcher) -> dict[str, list[bool]]:
    found: dict[str, list[bool]] = {}
    for number, entry in enumerate(written):
        for name, passed in checks(entry, written[number - 1], matcher):
            found.setdefault(name, []).append(passed)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("realsumm", type=Path)
    parser.add_argument("wikinews", type=Path)
    parser.add_argument("--judge", choices=("lexical", "semantic"), default="lexical")
    parser.add_argument("--part", choices=("held-out", "fit"), default="held-out")
    options = parser.parse_args()
    written = entries(options.realsumm, options.wikinews, options.part)
    print(f"| Check ({options.part}) | {options.judge} |\n|---|---|")
    for name, passed in outcomes(written, builtin_matcher(options.judge)).items():
        print(f"| {name} | {sum(passed)} of {len(passed)} |")


if __name__ == "__main__":
    main()
