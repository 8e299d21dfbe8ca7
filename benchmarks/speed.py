"""A run's CPU time, and how near it comes to the model's own pace: python -m benchmarks.speed [--beside CHECKOUT]

The whole command is measured, start-up and the report included, against a loopback model that takes 200 ms a call.
The checkout of a release takes turns with this one, and the ratio of their CPU times holds on a busy machine too.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import typer

from benchmarks.loopback import LoopbackModel
from steadyscore.judges.samples import sample_entries
from steadyscore.tables.export import table_bytes

HERE = Path(__file__).parent.parent
LATENCY = 0.2
CONCURRENCY = 32
CASES = 12
CALLS_PER_TRIAL = {"single-prompt": 1, "parallel": 5}
MODELS = {"openai": "openai:loopback", "gemini": "gemini:gemini-3.5-flash-lite"}


@dataclass(frozen=True)
class Used:
    cpu: float
    """Seconds of user and system time, over all threads."""
    seconds: float
    megabytes: float


def measure(checkout: Path, model: str, version: str, calls: int) -> Used:
    package = "steadyscore" if (checkout / "steadyscore" / "__main__.py").exists() else "dashboard"
    server = LoopbackModel(latency=LATENCY)
    with tempfile.TemporaryDirectory() as folder:
        cases = Path(folder, "cases.jsonl")
        cases.write_bytes(table_bytes([entry.case.inputs for entry in sample_entries()[:CASES]], ".jsonl"))
        repeats = calls // CASES // CALLS_PER_TRIAL[version]
        options = f"--using {version} --model {model} --repeats {repeats} --concurrency {CONCURRENCY} --json"
        environment = {**os.environ, **server.environment, "STEADYSCORE_HOME": folder, "PYTHONPATH": str(checkout)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", package, "run", cases, *options.split()],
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
    return Used(usage.ru_utime + usage.ru_stime, seconds, usage.ru_maxrss / 1024)


def _told(goes: list[Used], calls: int) -> str:
    cpu, seconds = median(go.cpu for go in goes), median(go.seconds for go in goes)
    ideal, memory = calls * LATENCY / CONCURRENCY, max(go.megabytes for go in goes)
    return f"{cpu:.1f} s of CPU in {seconds:.1f} s ({seconds / ideal:.2f}x the ideal), {memory:.0f} MB"


def main(
    beside: Path | None = None,
    version: str = "parallel",
    calls: list[int] = [600, 6000],  # noqa: B006
    provider: list[str] = list(MODELS),  # noqa: B006
    goes: int = 3,
) -> None:
    checkouts = [HERE, beside.resolve()] if beside else [HERE]
    models = [MODELS[name] for name in provider]
    for checkout in checkouts:
        for model in models:
            measure(checkout, model, version, CASES * CALLS_PER_TRIAL[version])  # So that its bytecode is compiled.
    for count in calls:
        for model in models:
            turns = [[measure(checkout, model, version, count) for checkout in checkouts] for _ in range(goes)]
            print(f"{count:,} calls, {version}, {model}: {_told([turn[0] for turn in turns], count)}")
            if beside:
                ratios = [own.cpu / other.cpu for own, other in turns]
                print(f"  {beside}: {_told([turn[1] for turn in turns], count)}")
                print(f"  CPU ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})", flush=True)


if __name__ == "__main__":
    typer.run(main)
