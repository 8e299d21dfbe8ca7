"""A room that votes at once: python -m benchmarks.voting

Thirty sessions, speaking the browser's own WebSocket protocol, open a review's rating page and
press Save together while a command-line run writes to the same database. A vote is acknowledged when its page says
so. Then one session reruns the page ten thousand times, to see whether memory grows.
"""

import asyncio
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import typer
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.driving import COMMAND, Dashboard
from benchmarks.loopback import LoopbackModel
from benchmarks.once import run_once
from steadyscore.judges.samples import sample_entries
from steadyscore.reports.ratings import tally
from steadyscore.reviews import meetings
from steadyscore.runs import versions
from steadyscore.store import open_store


class Phone:
    def __init__(self, socket: ClientConnection, token: str) -> None:
        self._socket = socket
        self._token = token
        self._stars: list[str] = []
        self._save = self._fragment = ""

    async def rerun(self, stars: int | None = None) -> bool:
        """Load the page, or with `stars` send its form. Says whether the page reported a saved rating."""
        message = BackMsg()
        state = message.rerun_script
        state.query_string, state.page_name = f"review={self._token}", "rate"
        if stars is not None:
            state.fragment_id = self._fragment
            for widget in self._stars:
                state.widget_states.widgets.add(id=widget, string_value=str(stars - 1))
            state.widget_states.widgets.add(id=self._save, trigger_value=True)
        await self._socket.send(message.SerializeToString())
        self._stars, saved = [], False
        while (reply := ForwardMsg.FromString(await self._socket.recv(False))).WhichOneof("type") != "script_finished":
            element = reply.delta.new_element
            saved |= "Saved." in element.html.body
            if element.feedback.id:
                self._stars.append(element.feedback.id)
            if element.button.label == "Save rating":
                self._save, self._fragment = element.button.id, reply.delta.fragment_id
        return saved


async def vote(phone: Phone, stars: int) -> float:
    started = time.perf_counter()
    if not await phone.rerun(stars):
        raise SystemExit("A vote was not acknowledged.")
    return time.perf_counter() - started


async def meeting(dashboard: Dashboard, home: Path, people: int, reruns: int) -> None:
    store, model = open_store(home), LoopbackModel(latency=0.2)
    version, case = versions.find(store, versions.DEFAULT), sample_entries()[0].case
    trial = run_once(store, version, case, model="builtin:lexical")
    review = meetings.create(store, "Benchmark", [[trial.id]])
    url = f"ws://127.0.0.1:{dashboard.port}/_stcore/stream"
    phones = [Phone(await connect(url, max_size=None), review.token) for _ in range(people)]
    for phone in phones:
        await phone.rerun()
    command = [*COMMAND, "run", "samples", "--repeats", "1000", "--model", "openai:loopback"]
    environment = {**os.environ, **model.environment, "STEADYSCORE_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as writer:
        try:
            while len(model.asked) < 50:
                await asyncio.sleep(0.1)
            for stars in range(1, 6):
                seconds = await asyncio.gather(*(vote(phone, stars) for phone in phones))
                stored = tally(store, review.id, trial.id).values["feedback"][stars]
                middle, slowest = statistics.median(seconds), max(seconds)
                print(f"{stored} of {people} stored; median {middle:.2f} s, slowest {slowest:.2f} s")
                await asyncio.sleep(2)
            if writer.poll() is not None:
                raise SystemExit("The command-line run ended before the voting did.")
        finally:
            writer.kill()
    for done in range(reruns + 1):
        await phones[0].rerun()
        if done % 1000 == 0:
            print(f"After {done:,} reruns: {dashboard.megabytes():.0f} MB", flush=True)


def main(people: int = 30, reruns: int = 10_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        dashboard = Dashboard(Path(folder))
        try:
            asyncio.run(meeting(dashboard, Path(folder), people, reruns))
        finally:
            dashboard.stop()


if __name__ == "__main__":
    typer.run(main)
