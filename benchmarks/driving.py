"""The real dashboard in a process of its own, and a real browser, for tests and benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright

COMMAND = (sys.executable, "-P", "-m", "dashboard")
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
"""The shell has no window to draw, so it is the quickest."""
_QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")


class Dashboard:
    def __init__(
        self, home: Path, *options: str, environment: Mapping[str, str] | None = None, command: Sequence[str] = COMMAND
    ) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._command, self._arguments = command, ["--port", str(self.port), *options]
        self._environment = {**os.environ, **(environment or {}), "STEADYSCORE_HOME": str(home)}
        self._log = home / "server.log"
        home.mkdir(parents=True, exist_ok=True)
        self.start()

    def start(self) -> None:
        self.announcement = self._launch()
        printed = re.search(r"http://[^/\s]+(\S*)", self.announcement)
        if not printed:
            raise RuntimeError(f"The dashboard did not start.\n{self.log}")
        self.host_link = self.url + printed[1]

    def _launch(self) -> str:
        """Starts the process, and returns what it prints first."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *self._arguments],
                env=self._environment,
                cwd=self._log.parent,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        assert self.process.stdout
        return self.process.stdout.readline()

    def stop(self) -> None:
        self.process.kill()
        self.process.communicate()

    def restart(self) -> None:
        self.stop()
        self.start()

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def megabytes(self, field: str = "VmRSS") -> float:
        """The memory in use, or with VmHWM its peak. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        """User and system time so far. Linux only."""
        ticks = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


def settle(page: Page) -> None:
    """Wait until the page's script has run to its end, and what is in view is drawn."""
    page.wait_for_function(
        """() => document.querySelector('[data-test-script-state="notRunning"] .ss') && ![
            ...document.querySelectorAll('[data-testid="stSkeleton"]')
        ].some(it => it.checkVisibility() && it.getBoundingClientRect().top < innerHeight)""",
        polling=50,
    )
