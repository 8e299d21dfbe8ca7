"""How near a run comes to the model's own pace: python -m benchmarks.speed

The whole command is timed, start-up and the report included, against a loopback model that takes 200 ms a call.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import typer

from benchmarks.driving import COMMAND
from benchmarks.loopback import LoopbackModel
from steadyscore.judges.samples import sample_entries
from steadyscore.tables.export import table_bytes

LATENCY = 0.2
CONCURRENCY = 32
CASES = 12
CALLS_PER_TRIAL = {"single-prompt": 1, "parallel": 5}
CALLS = (600, 6000)
MODELS = ("openai:loopback", "gemini:gemini-3.5-flash-lite")


def measure(model: str, version: str, calls: int) -> str:
    server = LoopbackModel(latency=LATENCY)
    with tempfile.TemporaryDirectory() as folder:
        cases = Path(folder, "cases.jsonl")
        cases.write_bytes(table_bytes([entry.case.inputs for entry in sample_entries()[:CASES]], ".jsonl"))
        repeats = calls // CASES // CALLS_PER_TRIAL[version]
        options = f"--using {version} --model {model} --repeats {repeats} --concurrency {CONCURRENCY} --json"
        environment = {**os.environ, **server.environment, "STEADYSCORE_HOME": folder}
        started = time.perf_counter()
        process = subprocess.Popen(
            [*COMMAND, "run", cases, *options.split()],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert process.stdout
        [run] = json.load(process.stdout)["runs"]
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    server.close()
    if not run["calls"] == len(server.asked) == calls or run["incomplete"]:
        raise SystemExit(f"{len(server.asked)} calls were made, {run['calls']} stored, {run['incomplete']} incomplete.")
    ratio = seconds / (calls * LATENCY / CONCURRENCY)
    return f"{seconds:.1f} s, {ratio:.2f}x the ideal, {usage.ru_maxrss / 1024:.0f} MB"


def main(version: str = "parallel") -> None:
    for calls in CALLS:
        for model in MODELS:
            print(f"{calls:,} calls, {version}, {model}: {measure(model, version, calls)}", flush=True)


if __name__ == "__main__":
    typer.run(main)
