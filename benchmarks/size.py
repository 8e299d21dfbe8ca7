"""A year of use: python -m benchmarks.size FOLDER

Fills FOLDER with 100,000 trials and 1,000,000 calls, and with a database a tenth the size, unless they are there
already. One run of 100 Korean trials is really made, against the loopback model. The others are copies in which every
syllable is swapped for another, so that they are distinct texts to the compressor. Then it times a report in both
databases, and every page in the large one.
"""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

import typer
from playwright.sync_api import Page, sync_playwright

from benchmarks.driving import COMMAND, Dashboard, launch, settle
from benchmarks.loopback import LoopbackModel
from steadyscore.base.records import Case, Entry
from steadyscore.judges.builtin.scales import GRADES
from steadyscore.judges.samples import sample_entries
from steadyscore.models.connecting import Keys
from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.documents import run_document
from steadyscore.reviews import labelling, meetings
from steadyscore.runs import running, versions
from steadyscore.store import Store, open_store
from steadyscore.text.stems import is_hangul
from steadyscore.text.terms import language

TRIALS_PER_RUN = 100
COPIES_AT_ONCE = 10
_RUN = "printf('%08x%06x', 1700000000 + n, n)"
_MOVED = f"replace({{0}}, $run, {_RUN}) AS {{0}}"
_CASE = "substr(md5({0} || n), 1, 16) AS {0}"
_SWAPPED = "translate({0}, getvariable('syllables'), getvariable('orders')[n]) AS {0}"
_COPIES = {
    "cases": [_CASE.format("id"), _SWAPPED.format("inputs")],
    "runs": [_MOVED.format("id")],
    "run_cases": [_MOVED.format("run_id"), _CASE.format("case_id")],
    "trials": [*map(_MOVED.format, ("id", "run_id")), _CASE.format("case_id"), _SWAPPED.format("output")],
    "calls": [
        *map(_MOVED.format, ("id", "run_id", "trial_id")),
        _CASE.format("key"),
        *map(_SWAPPED.format, ("request", "reply", "answer")),
    ],
    "labels": [_MOVED.format("subject")],
}


def _korean_entries() -> list[Entry]:
    found = [entry for entry in sample_entries() if language(entry.case.inputs["article"]) == "Korean"]
    return list(islice(cycle(found), 10))


def fill(store: Store, runs: int) -> None:
    turn = count()
    model = LoopbackModel(lambda asked: asked.answer(logicQuality=list(GRADES)[next(turn) % 5]))
    os.environ.update(model.environment)
    # Ten calls a trial: the reference, two votes on each of four criteria, and the feedback.
    version = versions.find(store, "parallel").child("ten-calls", pinned=False, votes=2)
    entries = [Entry(entry.name, Case.of(**entry.case.inputs, weakness="근거가 적다")) for entry in _korean_entries()]
    run = running.create(store, version, entries, model="openai:loopback", keys=Keys(), repeats=10)
    running.execute(store, [run], Keys())
    model.close()
    for trial in store.trials(run.id)[::10]:
        labelling.rate(store, trial.id, {"feedback": 1 + next(turn) % 5}, rater="benchmark")
    syllables = sorted(
        set(filter(is_hangul, "".join(text for entry in entries for text in entry.case.inputs.values())))
    )
    orders = ["".join(Random(n).sample(syllables, len(syllables))) for n in range(runs)]
    with store.lease.hold() as db:
        db.execute("SET VARIABLE syllables = ?", ["".join(syllables)])
        db.execute("SET VARIABLE orders = ?", [orders])
        for table in _COPIES:
            db.execute(f"CREATE TEMP TABLE one_{table} AS SELECT * EXCLUDE seq FROM {table}")
        for first in range(1, runs, COPIES_AT_ONCE):
            numbers = f"range({first}, {min(first + COPIES_AT_ONCE, runs)}) numbers(n)"
            for table, changes in _COPIES.items():
                rows = f"SELECT * EXCLUDE n REPLACE ({', '.join(changes)}) FROM {numbers}, one_{table}"
                rows += " ORDER BY n, created_at"
                db.execute(f"INSERT INTO {table} BY NAME {rows}".replace("$run", f"'{run.id}'"))
    store.lease.close()


def median_seconds(work: Callable[[], object], times: int = 5) -> float:
    """After one untimed go, which warms things up."""
    seconds = []
    for _ in range(times + 1):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds[1:])


def time_report(home: Path) -> None:
    store = open_store(home)
    [run] = store.runs(limit=1)
    [(trials, calls)] = store.query("SELECT (SELECT count(*) FROM trials), (SELECT count(*) FROM calls)")
    inside = median_seconds(lambda: run_document(diagnose(store, run)))
    store.lease.close()
    environment = {**os.environ, "STEADYSCORE_HOME": str(home)}
    whole = median_seconds(
        partial(subprocess.run, [*COMMAND, "report", run.id], env=environment, capture_output=True, check=True)
    )
    size = store.lease.path.stat().st_size / 2**20
    print(f"{trials:,} trials, {calls:,} calls, {size:,.0f} MB: report {inside * 1000:.0f} ms, command {whole:.2f} s")


def open_page(page: Page, url: str) -> None:
    page.goto(url)
    settle(page)
    if page.locator('[data-testid="stException"], .notice.bad').count():
        raise SystemExit(f"{url} shows an error.")


def time_pages(home: Path) -> None:
    store = open_store(home)
    trial = store.trials(store.runs(limit=1)[0].id)[0].id
    review = meetings.create(store, "Benchmark", [[trial]])
    store.lease.close()
    paths = [f"?trial={trial}", "runs", "runs?tab=Compare", "runs?tab=All+runs", f"trial?id={trial}", "versions"]
    paths += ["review", "review?tab=Meetings", "review?tab=Is+the+judge+right%3F", f"present?review={review.id}"]
    dashboard = Dashboard(home, environment={"STEADYSCORE_MODEL": "builtin:lexical"})
    try:
        with sync_playwright() as playwright:
            page = launch(playwright).new_page()
            for path in ["", *paths, "write", "assistant"]:
                seconds = median_seconds(partial(open_page, page, f"{dashboard.url}/{path}"), 3)
                print(f"{seconds:.2f} s  /{path[:32]}", flush=True)
        print(f"The server's peak memory: {dashboard.megabytes('VmHWM'):.0f} MB")
    finally:
        dashboard.stop()


def main(folder: Path, trials: int = 100_000) -> None:
    homes = {folder / "tenth": trials // 10, folder / "whole": trials}
    for home, size in homes.items():
        if not home.exists():
            fill(open_store(home), size // TRIALS_PER_RUN)
        time_report(home)
    time_pages(folder / "whole")


if __name__ == "__main__":
    typer.run(main)
