"""Dashboards that are forked from one process, which has done the imports that would be most of each one's start."""

import multiprocessing
import os
import sys

from benchmarks.driving import Dashboard

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        "dashboard.server",
        "dashboard.runs.overview",
        "google.genai",
        "openai",
        "pandas",
        "plotly.graph_objects",
        __name__,
    ]
)


def _serve(arguments, environment, log, printed):
    from steadyscore.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(log.parent)
    os.dup2(printed.fileno(), sys.stdout.fileno())
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    sys.argv = ["steadyscore", *arguments]
    main()


class ForkedDashboard(Dashboard):
    def _launch(self):
        self._printed, theirs = FORKS.Pipe(duplex=False)
        self.process = FORKS.Process(target=_serve, args=(self._arguments, self._environment, self._log, theirs))
        self.process.start()
        theirs.close()
        return os.read(self._printed.fileno(), 4096).decode()

    def stop(self):
        self.process.kill()
        self.process.join()
        self._printed.close()
