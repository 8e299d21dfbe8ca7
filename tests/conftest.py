"""Every test has a data folder of its own, no key, and the lexical judge as its default."""

import gc
import json
import sys
from dataclasses import dataclass

import duckdb
import pytest
from hypothesis import settings

from benchmarks.loopback import LoopbackModel
from steadyscore.cli import main
from steadyscore.engine import pace
from steadyscore.engine.control import Control
from steadyscore.models import prompted
from steadyscore.store import open_store
from steadyscore.tables.export import table_bytes
from tests.pages import Browser, page_link
from tests.texts import KIMCHI

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

OUTSIDE = ("GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GEMINI_BASE_URL", "OPENAI_API_KEY", "OPENAI_BASE_URL")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in (*OUTSIDE, "STEADYSCORE_URL", "STEADYSCORE_TIMEOUT", "STEADYSCORE_API_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("STEADYSCORE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("STEADYSCORE_MODEL", "builtin:lexical")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def app_tests(monkeypatch):
    """AppTest leaves its script as `__main__`, which a forked dashboard would run again. It also reads every
    installed package's metadata for each page, in search of components, of which we use none."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr("streamlit.components.v2.manifest_scanner.scan_component_manifests", list)


@pytest.fixture(autouse=True)
def one_query_thread(monkeypatch):
    """On the tests' small tables, sharing a query among threads doubles its cost."""
    connect = duckdb.connect
    monkeypatch.setattr(
        duckdb, "connect", lambda *path, config=(), **options: connect(*path, config=dict(config, threads=1), **options)
    )


def pytest_collection_finish():
    """What is imported by now stays to the end, so the garbage collector need not go through it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def store(home):
    yield open_store(home)
    open_store(home).lease.close()


@pytest.fixture
def loopback(monkeypatch):
    """Both real SDKs point at this model. Set its `script`, and read what it was `asked`."""
    model = LoopbackModel()
    for name, value in model.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(prompted, "backoff", lambda failures: 0)
    yield model
    model.close()


@pytest.fixture
def browse(monkeypatch, home):
    """Opens the host's pages under AppTest. `went` holds where a page sent the browser."""
    browser = Browser()
    monkeypatch.setattr("dashboard.access.guest", lambda: str(home))
    monkeypatch.setattr("dashboard.access.is_private", lambda: True)
    # AppTest cannot watch a progress bar, so a page waits for the work that it starts.
    monkeypatch.setattr("dashboard.progress.QUICK_SECONDS", 60)
    monkeypatch.setattr("streamlit.page_link", page_link)
    monkeypatch.setattr(
        "streamlit.switch_page", lambda page, query_params: browser.went.append((page.stem, query_params))
    )
    return browser


class Clock:
    """Time that passes only when a call waits. `told` holds what the run said of each wait."""

    def __init__(self):
        self.now, self.told = 0.0, set()

    def monotonic(self):
        return self.now

    def wait(self, control, seconds):
        self.told.add(control.delay)
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(pace, "time", clock := Clock())
    monkeypatch.setattr(Control, "wait", lambda control, seconds: clock.wait(control, seconds))
    return clock


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs `steadyscore` in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["steadyscore", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def grade(cli, tmp_path):
    """`steadyscore grade --json`, by default of a good Korean summary."""

    def run(*options, article=KIMCHI.article, summary=KIMCHI.summaries["good"]):
        for name, text in (("article", article), ("summary", summary)):
            (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
        return cli("grade", tmp_path / "article.txt", tmp_path / "summary.txt", "--json", *options)

    return run


@pytest.fixture
def table(tmp_path):
    """Writes rows to a file of the given name."""

    def write(rows, name="rows.csv"):
        (tmp_path / name).write_bytes(table_bytes(rows, (tmp_path / name).suffix))
        return tmp_path / name

    return write


@pytest.fixture
def cases(table):
    """A cases file: a good and a partial summary of one article."""
    rows = [{"id": kind, "article": KIMCHI.article, "summary": KIMCHI.summaries[kind]} for kind in ("good", "partial")]
    return table(rows, "cases.csv")
