"""What /api/grade adds to a model's time, and whether memory levels off: python -m benchmarks.serving

Each round sends 50 requests at once, each with a summary of its own, to a loopback model that takes 200 ms.
`--checkout` names a release to measure in place of this one.
"""

import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import typer

from benchmarks.driving import Dashboard
from benchmarks.loopback import LoopbackModel
from benchmarks.speed import HERE
from steadyscore.judges.samples import samples
from steadyscore.store import open_store

LATENCY, AT_ONCE, TOKEN = 0.2, 50, "a-token-for-the-benchmark"


def _grade(port: int, version: str, number: int) -> float:
    sample = samples()[0]
    body = json.dumps(
        {"article": sample.article, "summary": f"{sample.summaries['good']} ({number})", "version": version}
    )
    connection, started = HTTPConnection("127.0.0.1", port), time.perf_counter()
    connection.request("POST", "/api/grade", body.encode(), {"Authorization": f"Bearer {TOKEN}"})
    if (reply := json.load(connection.getresponse())).get("status") != "complete":
        raise SystemExit(f"Request {number} failed: {reply}")
    connection.close()
    return time.perf_counter() - started


def main(requests: int = 10_000, version: str = "single-prompt", checkout: Path = HERE) -> None:
    model = LoopbackModel(latency=LATENCY)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(AT_ONCE) as pool:
        environment = {**model.environment, "STEADYSCORE_API_TOKEN": TOKEN, "STEADYSCORE_MODEL": "openai:loopback"}
        environment["PYTHONPATH"] = str(checkout.resolve())
        dashboard, seconds = Dashboard(Path(folder), environment=environment), list[float]()
        try:
            time.sleep(1)
            _grade(dashboard.port, version, -1)
            started = dashboard.cpu_seconds()
            for start in range(0, requests, AT_ONCE):
                seconds += pool.map(lambda n: _grade(dashboard.port, version, n), range(start, start + AT_ONCE))
                model.asked.clear()
                if len(seconds) % max(requests // 10, AT_ONCE) == 0:
                    print(f"{len(seconds):,} requests: {dashboard.megabytes():.0f} MB", flush=True)
            cpu = (dashboard.cpu_seconds() - started) / len(seconds)
        finally:
            dashboard.stop()
        [(stored,)] = open_store(Path(folder)).query("SELECT count(*) - 1 FROM trials")
        open_store(Path(folder)).lease.close()
    median, high = statistics.median(seconds) - LATENCY, statistics.quantiles(seconds, n=20)[-1] - LATENCY
    print(f"{stored:,} of {len(seconds):,} stored, for {cpu * 1000:.1f} ms of CPU each.")
    print(f"Added: {median:.2f} s at the median, {high:.2f} s at the 95th percentile.")


if __name__ == "__main__":
    typer.run(main)
