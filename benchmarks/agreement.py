"""How well a judge agrees with people, measured through the product's own runner.

    python -m benchmarks.agreement FILE... [--model M] [--using V] [--part held-out|fit|all] [--every N]

A FILE is a cases file with `human_score` or `human_verdict`; JSON Lines with `key_points` and `human_coverage`, as
REALSumm; or JSON Lines with `summary`, `key_point` and `label`, as KLUE-NLI.
Prints a Markdown table. With no FILE, only the timings.
"""

import argparse
import math
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.people import Labelled, auc, balanced_accuracy, read_labelled
from steadyscore.base.errors import InputError
from steadyscore.base.records import Case, Entry, Trial, Version
from steadyscore.engine.control import Control, Limits
from steadyscore.judges.grading import Grading
from steadyscore.judges.samples import samples
from steadyscore.models.connecting import Keys, default_model
from steadyscore.runs import running, versions
from steadyscore.stats.correlation import spearman, spearman_interval
from steadyscore.store import Store, open_store
from steadyscore.text.quotes import nearest_sentence, quote_problem

Line = tuple[str, str]
"""A measure and its result."""

TIMED_SIZES = (3_000, 5_000, 100_000)
TIMED_REPEATS = 3


def partial_spearman(x: Sequence[float], y: Sequence[float], held: Sequence[float]) -> float | None:
    """The rank correlation of x and y that `held` does not explain; None when it explains all of either."""
    xy, x_held, y_held = spearman(x, y), spearman(x, held) or 0.0, spearman(y, held) or 0.0
    left = (1 - x_held**2) * (1 - y_held**2)
    return None if xy is None or left < 1e-12 else (xy - x_held * y_held) / math.sqrt(left)


@dataclass(frozen=True)
class Judge:
    store: Store
    version: Version
    model: str
    concurrency: int

    def grade(self, cases: Sequence[Case]) -> list[Trial | None]:
        """In the order of `cases`, with None for a trial that is incomplete or was never made."""
        entries = [Entry(str(number), case) for number, case in enumerate(cases)]
        run = running.create(self.store, self.version, entries, model=self.model, keys=Keys())
        control = running.execute(self.store, [run], Keys(), Control(Limits(concurrency=self.concurrency)))
        if control.stop_reason:
            print(f"The run stopped early. {control.stop_reason}", file=sys.stderr)
        complete = {trial.case_name: trial for trial in self.store.trials(run.id) if trial.status == "complete"}
        return [complete.get(entry.name) for entry in entries]


def agreement(rows: Sequence[Labelled], trials: Sequence[Trial | None]) -> Iterator[Line]:
    graded = [(row, trial) for row, trial in zip(rows, trials, strict=True) if trial]
    yield "Complete trials", f"{len(graded):,} of {len(rows):,}"
    claims = [(row, Grading.model_validate(trial.output).analysis.user_coverage) for row, trial in graded]
    claims = [(row, said) for row, said in claims if row.covered and len(said) == len(row.covered)]
    if claims:
        judge, people = [x for _, said in claims for x in said], [x for row, _ in claims for x in row.covered]
        yield 'Balanced accuracy of "covered"', f"{_number(balanced_accuracy(judge, people))} ({len(people):,} points)"
    if shares := [(statistics.mean(said), row.score) for row, said in claims if row.score is not None]:
        yield "Spearman of coverage with people", _correlation([x for x, _ in shares], [y for _, y in shares])
    if (area := auc([row for row, _ in graded], [trial.score or 0 for _, trial in graded])) is not None:
        yield "AUC of the score for people's verdicts, within an article", _number(area)
    scored = [
        (trial.score, row.score, len(row.case.inputs["summary"]))
        for row, trial in graded
        if trial.score is not None and row.score is not None
    ]
    if scored:
        scores, human, lengths = zip(*scored, strict=True)
        yield "Spearman of the score with people", _correlation(scores, human)
        yield "The same, with length held fixed", _number(partial_spearman(scores, human, lengths))
        yield "Spearman of length alone with people", _number(spearman(lengths, human))


def rejections(rows: Sequence[Labelled]) -> Iterator[Line]:
    """People gave no quotes, so each point gets the summary's one sentence that shares most words with it."""
    refused = []
    for row in rows:
        article, summary = row.case.inputs["article"], row.case.inputs["summary"]
        points = zip(row.case.inputs.get("key_points", ()), row.covered, strict=False)
        accepted = [point for point, covered in points if covered]
        refused += [
            bool(quote_problem(point, nearest_sentence(point, summary), summary, article)) for point in accepted
        ]
    if refused:
        rate = f"{statistics.mean(refused):.1%} ({sum(refused)} of {len(refused):,})"
        yield "Points that people accepted and the quote check rejects", rate


def timings(judge: Judge) -> Iterator[Line]:
    """Whole runs of one case, storage included. Each text is new, so that no cache has seen it."""
    longest = max(samples(), key=lambda sample: len(sample.article))
    summary = longest.summaries["good"]
    judge.grade([Case.of(article=samples()[0].article, summary=samples()[0].summaries["good"])])
    for size in TIMED_SIZES:
        clock, processor = [], []
        for repeat in range(TIMED_REPEATS):
            mark = f"({size // 1000}-{repeat})"
            article = "\n\n".join(longest.article.replace("다.", f"다{mark}{n or ''}.") for n in range(40))[:size]
            case = Case.of(article=article, summary=summary.replace("다.", f"다{mark}."))
            started, used = time.perf_counter(), time.process_time()
            if judge.grade([case]) != [None]:
                clock.append(time.perf_counter() - started)
                processor.append(time.process_time() - used)
        taken = f"{statistics.median(clock):.2f} s ({statistics.median(processor):.2f} s of CPU)" if clock else "failed"
        yield f"One {size:,}-character article, once loaded", taken


def _correlation(x: Sequence[float], y: Sequence[float]) -> str:
    rho = spearman(x, y)
    interval = spearman_interval(rho, len(x))
    return _number(rho) + (f" ({interval.low:.2f} to {interval.high:.2f})" if interval else "")


def _number(value: float | None) -> str:
    return "unknown" if value is None else f"{value:.3f}"


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--model", default=default_model(Keys()))
    parser.add_argument("--using", default=versions.DEFAULT, help="a version's name, or its exported file")
    parser.add_argument(
        "--part", choices=("held-out", "fit", "all"), default="held-out", help="of each file's articles"
    )
    parser.add_argument("--every", type=int, default=1, metavar="N", help="grade only every Nth row")
    parser.add_argument("--concurrency", type=int, default=Limits().concurrency)
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be 1 or more")
    return options


def _report(options: argparse.Namespace, store: Store) -> None:
    judge = Judge(store, versions.find(store, options.using), options.model, options.concurrency)
    files = {path: read_labelled(path, options.part, options.every) for path in options.files}
    print(f"| Data ({options.part}) | Measure | {judge.model}, {judge.version.name} |\n|---|---|---|")
    for path, rows in files.items():
        for measure, result in (*agreement(rows, judge.grade([row.case for row in rows])), *rejections(rows)):
            print(f"| {path.name} | {measure} | {result} |", flush=True)
    for measure, result in timings(judge):
        print(f"| A sample, median of {TIMED_REPEATS} | {measure} | {result} |", flush=True)


def main() -> None:
    options = _options()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            _report(options, open_store(Path(folder)))
        except InputError as error:
            print(error, file=sys.stderr)
            sys.exit(2)


if __name__ == "__main__":
    main()
