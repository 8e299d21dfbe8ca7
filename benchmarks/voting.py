"""A room that votes at once: python -m benchmarks.voting [--released FOLDER]

Phones open a review's link, keep asking for news as its script does, and press Save together while a command-line
run writes to the same database. A vote's time runs from sending it to the answer that says it is saved.

With the checkout of a release whose rating page was made with Streamlit, that release's own benchmark takes turns
with this one, so that both meet the same load.
"""

import asyncio
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlencode

import typer

from benchmarks.driving import COMMAND, Dashboard
from benchmarks.loopback import LoopbackModel
from benchmarks.once import run_once
from steadyscore.judges.samples import sample_entries
from steadyscore.reports.ratings import tally
from steadyscore.reviews import meetings
from steadyscore.runs import versions
from steadyscore.store import open_store

ASK_EVERY_SECONDS = 2
RELEASED_PEOPLE = 30
# That benchmark prints no percentile, so each vote's time is printed as it is measured.
_RELEASED = f"""
from benchmarks import voting
vote = voting.vote
async def timed(*arguments):
    print("vote", seconds := await vote(*arguments))
    return seconds
voting.vote = timed
voting.main({RELEASED_PEOPLE}, -1)
"""


class Phone:
    """It speaks HTTP by hand: 200 clients of a library would take more of the machine than the server does."""

    def __init__(self, port: int, token: str) -> None:
        self._port, self._url, self._cookie = port, f"/rate?review={token}&item=1", ""
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def _ask(self, line: str, headers: str = "", body: str = "") -> bytes:
        """As a browser does, it uses an idle connection again, and a new one if the server has closed that."""
        reused = bool(self._idle)
        reader, writer = self._idle.pop() if reused else await asyncio.open_connection("127.0.0.1", self._port)
        own = f"Host: 127.0.0.1:{self._port}\r\nCookie: {self._cookie}\r\nContent-Length: {len(body)}\r\n"
        writer.write(f"{line} HTTP/1.1\r\n{own}{headers}\r\n{body}".encode())
        try:
            head = await reader.readuntil(b"\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionError):
            if not reused:
                raise
            return await self._ask(line, headers, body)
        answer = head + await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        self._idle.append((reader, writer))
        return answer

    async def load(self) -> int:
        """Gives the bytes of a first visit, uncompressed. The page's policy lets it fetch nothing more."""
        page = await self._ask(f"GET {self._url}")
        self._cookie = re.findall(r"set-cookie: ([^;]*)", page.decode())[0]
        return len(page)

    async def watch(self) -> None:
        await asyncio.sleep(random.random() * ASK_EVERY_SECONDS)
        while True:
            await asyncio.sleep(ASK_EVERY_SECONDS)
            await self._ask(f"GET {self._url}&state")

    async def vote(self, stars: int) -> float:
        form = {"do": "rate", "side": "A", "reference": stars, "feedback": stars, "reason": "", "comment": ""}
        started = time.perf_counter()
        if b"Saved." not in await self._ask(f"POST {self._url}", "Accept: application/json\r\n", urlencode(form)):
            raise SystemExit("A vote was not acknowledged.")
        return time.perf_counter() - started


async def meeting(dashboard: Dashboard, home: Path, people: int) -> list[float]:
    store, model = open_store(home), LoopbackModel(latency=0.2)
    version, case = versions.find(store, versions.DEFAULT), sample_entries()[0].case
    trial = run_once(store, version, case, model="builtin:lexical")
    review = meetings.create(store, "Benchmark", [[trial.id]])
    phones = [Phone(dashboard.port, review.token) for _ in range(people)]
    print(f"A first load: {max(await asyncio.gather(*(phone.load() for phone in phones))) / 1000:.0f} kB")
    watching, times = [asyncio.create_task(phone.watch()) for phone in phones], []
    command = [*COMMAND, "run", "samples", "--repeats", "1000", "--model", "openai:loopback"]
    environment = {**os.environ, **model.environment, "STEADYSCORE_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as writer:
        try:
            while len(model.asked) < 50:
                await asyncio.sleep(0.1)
            for stars in range(1, 6):
                times += (seconds := await asyncio.gather(*(phone.vote(stars) for phone in phones)))
                stored = (await asyncio.to_thread(tally, store, review.id, trial.id)).values["feedback"][stars]
                print(f"{stored} of {people} stored; {summary(seconds)}", flush=True)
                await asyncio.sleep(2)
            await asyncio.gather(*(phone.vote(3) for phone in phones * 2))
            print(f"Each sent twice: {tally(store, review.id, trial.id).values['feedback'][3]} of {people} count")
            if writer.poll() is not None:
                raise SystemExit("The command-line run ended before the voting did.")
        finally:
            writer.kill()
            model.close()
            for task in watching:
                task.cancel()
    return times


def released_times(checkout: Path) -> list[float]:
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    printed = subprocess.check_output([sys.executable, "-c", _RELEASED], cwd=checkout, env=environment, text=True)
    return [float(seconds) for seconds in re.findall(r"^vote (\S+)", printed, re.M)]


def slow(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=20)[-1]


def summary(seconds: Sequence[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, 95th percentile {slow(seconds):.2f} s"


def main(people: int = 200, turns: int = 3, released: Path | None = None) -> None:
    now, then = list[float](), list[float]()
    for _ in range(turns):
        with tempfile.TemporaryDirectory() as folder:
            dashboard = Dashboard(Path(folder))
            try:
                now += asyncio.run(meeting(dashboard, Path(folder), people))
            finally:
                dashboard.stop()
                open_store(Path(folder)).lease.close()
        if released:
            then += (seconds := released_times(released))
            print(f"The release, {RELEASED_PEOPLE} people: {summary(seconds)}")
        print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores", flush=True)
    print(f"In all, {people} people: {summary(now)}")
    if then:
        print(f"The release, {RELEASED_PEOPLE} people: {summary(then)}. Ratio {slow(now) / slow(then):.2f}")


if __name__ == "__main__":
    typer.run(main)
