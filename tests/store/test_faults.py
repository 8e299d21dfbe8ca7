"""Crashes, full disks, other programs and other releases."""

import errno
import lzma
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import duckdb
import pytest
from filelock import FileLock

from benchmarks.driving import COMMAND
from steadyscore.base.records import Label
from steadyscore.store import lease, migrations, open_store
from steadyscore.store.database import TABLES
from tests.texts import OPENAI

KILL_AT = """
import os, signal, sys
from steadyscore.store import lease

class Doomed:
    def __init__(self, db): self.db, self.armed = db, False
    def __getattr__(self, name): return getattr(self.db, name)
    def execute(self, sql, *parameters):
        self.armed |= sys.argv[1] in sql
        return self.db.execute(sql, *parameters)
    def commit(self):
        if self.armed: os.kill(os.getpid(), signal.SIGKILL)
        self.db.commit()

connect = lease.duckdb.connect
lease.duckdb.connect = lambda **options: Doomed(connect(**options))
from steadyscore.cli import app
app(sys.argv)(sys.argv[2:])
"""


def killed_before_committing(statement, *command):
    return subprocess.run([sys.executable, "-c", KILL_AT, statement, *map(str, command)], check=False).returncode == -9


def label(n):
    return Label(subject="s", kind="feedback", value=3, rater=str(n))


def test_a_killed_run_keeps_what_it_acknowledged_and_resumes_without_paying_again(cli, cases, loopback, store):
    hold = threading.Event()
    loopback.script = lambda asked: (len(loopback.asked) < 14 or hold.wait(120)) and asked.answer()
    options = ("--using", "single-prompt", "--repeats", "20", "--concurrency", "2", "--model", OPENAI)
    with subprocess.Popen([*COMMAND, "run", cases, *options], stderr=subprocess.PIPE, text=True) as process:
        told = next(int(found[1]) for line in process.stderr if (found := re.match(r"(\d+) of 40 trials stored", line)))
        process.kill()
    hold.set()
    [run] = store.runs()
    kept = store.query("SELECT count(*) FROM calls")[0][0]
    assert told <= len(store.trials(run.id)) <= kept < 40
    loopback.asked.clear()
    [resumed] = cli("run", "--resume", run.id, "--json").json["runs"]
    assert (resumed["trials"], resumed["incomplete"], resumed["calls"], len(loopback.asked)) == (40, 0, 40, 40 - kept)


def test_a_killed_import_leaves_nothing_and_can_be_done_again(cli, table, store):
    file = table([{"case": n % 5, "score": n} for n in range(50)])
    assert killed_before_committing("INSERT INTO trials", "import", file)
    assert [store.query(f"FROM {name}") for name in TABLES.values()] == [[]] * len(TABLES)
    assert cli("import", file, "--json").json["runs"][0]["trials"] == 50


def test_a_killed_migration_is_done_again_from_its_start(store):
    assert killed_before_committing("CREATE TABLE cases", "report")
    store.append(label(1))
    assert store.query("SELECT number FROM migrations") == [(n + 1,) for n in range(len(migrations.MIGRATIONS))]


def test_a_later_migration_that_fails_leaves_the_earlier_format_whole(store, monkeypatch):
    store.append(label(1))
    store.lease.close()
    with monkeypatch.context() as later:
        later.setattr(
            migrations,
            "MIGRATIONS",
            [*migrations.MIGRATIONS, ("bad", lambda db: db.execute("DELETE FROM labels; FROM nothing"))],
        )
        with pytest.raises(duckdb.CatalogException):
            store.runs()
    assert len(store.labels(["s"])) == 1


def test_threads_and_another_process_write_at_once_and_lose_nothing(store, cases):
    with subprocess.Popen([*COMMAND, "run", cases, "--repeats", "10"], stdout=subprocess.DEVNULL) as process:
        written = 0
        with ThreadPoolExecutor(10) as pool:
            while process.poll() is None:
                written += len(list(pool.map(store.append, map(label, range(written, written + 10)))))
    assert (process.returncode, len(store.labels(["s"])), len(store.trials(store.runs()[0].id))) == (0, written, 20)


def test_no_thread_of_the_lease_outlives_a_program_that_ends_at_once():
    # The handler that is registered first runs last. A thread that wakes after it can abort the process.
    program = """import atexit, threading
atexit.register(lambda: print([thread.name for thread in threading.enumerate()]))
from steadyscore.store import open_store
open_store().runs()"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stdout.strip()) == (0, "['MainThread']")


def test_a_full_disk_is_named_and_what_was_stored_is_safe(cli, table, store):
    store.append(label(1))
    store.lease.close()
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)); import dashboard.__main__"
    file = table([{"case": n, "score": n} for n in range(500)])
    ran = subprocess.run(
        [sys.executable, "-B", "-c", full, "import", file], capture_output=True, text=True, check=False
    )
    assert (ran.returncode, "is full" in ran.stderr, "Traceback" in ran.stderr) == (1, True, False)
    assert (len(store.labels(["s"])), store.runs()) == (1, [])


def test_a_read_only_folder_is_named(cli, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    # Permissions do not bind root, as whom CI may run.
    monkeypatch.setattr(FileLock, "acquire", refuse)
    ran = cli("report")
    assert (ran.code, "read-only" in ran.err, "STEADYSCORE_HOME" in ran.err) == (1, True, True)


def test_a_database_that_another_program_holds_is_named_and_works_once_let_go(cli, store, monkeypatch):
    monkeypatch.setattr(lease, "OUTSIDER_SECONDS", 0)
    store.runs()
    store.lease.close()
    holder = "import duckdb, sys; db = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holder, store.lease.path], stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        ran = cli("report")
        process.communicate(b"\n")
    assert (ran.code, "Another program" in ran.err, cli("report").code) == (1, True, 0)


def test_a_database_from_a_newer_release_is_left_alone(cli, store):
    store.query("INSERT INTO migrations VALUES (99, 'from the future')")
    store.lease.close()
    ran = cli("report")
    assert (ran.code, "newer release" in ran.err) == (1, True)


def test_the_format_1_database_opens_whole(home, cli):
    home.mkdir()
    (home / "steadyscore.duckdb").write_bytes(lzma.decompress(Path(__file__).with_name("format-1.xz").read_bytes()))
    store = open_store(home)
    counts = {table: len(store.select(record, table)) for record, table in TABLES.items()}
    assert counts == {
        "cases": 3,
        "versions": 3,
        "runs": 2,
        "run_cases": 3,
        "trials": 6,
        "calls": 23,
        "labels": 5,
        "events": 3,
    }
    runs = {run["version"]: run for run in cli("report", "--json").json["runs"]}
    assert runs["three-votes"]["cases"][0]["scores"] == [85, 73]
    assert (runs["scores"]["swing"], runs["scores"]["agreement"]["agreement"]) == (1, 0.5)
    assert cli("versions", "three-votes", "--json").json["versions"][0]["votes"] == 3
    assert cli("export", runs["three-votes"]["id"], "--output", home / "report.html").code == 0


def test_a_suspended_process_that_holds_the_database_is_named_without_waiting_for_it(cli, store, monkeypatch):
    monkeypatch.setattr(lease, "SUSPENDED_SECONDS", 0.9)
    holder = "from steadyscore.store import *\nwith open_store().lease.hold(): print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holder], stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGSTOP)
        ran = cli("report")
        process.send_signal(signal.SIGCONT)
        process.communicate(b"\n")
    assert (ran.code, "suspended" in ran.err, cli("report").code) == (1, True, 0)


@pytest.mark.parametrize("command", ["import", "backup", "delete"])
def test_ctrl_c_inside_a_query_ends_in_a_sentence_and_changes_nothing(
    cli, grade, table, store, tmp_path, monkeypatch, command
):
    class Interrupted:
        def __init__(self, db):
            self.db = db

        def __getattr__(self, name):
            return getattr(self.db, name)

        def execute(self, sql, *parameters):
            if re.match(r"INSERT INTO (copy\.)?trials", sql):
                with suppress(KeyboardInterrupt):
                    signal.raise_signal(signal.SIGINT)
                raise RuntimeError("Query interrupted")  # What DuckDB makes of it.
            return self.db.execute(sql, *parameters)

    grade()
    store.lease.close()
    connect = duckdb.connect
    monkeypatch.setattr(duckdb, "connect", lambda **options: Interrupted(connect(**options)))
    words = {
        "import": [table([{"case": 1, "score": 2}])],
        "backup": [tmp_path / "copy.duckdb"],
        "delete": [tmp_path / "article.txt", "--yes"],
    }
    ran = cli(command, *words[command])
    assert (ran.code, "Interrupted" in ran.err, len(store.runs())) == (130, True, 1)
    assert list(tmp_path.rglob("*.part*")) == []


@pytest.mark.parametrize("command", ["report", "backup"])
def test_a_corrupt_block_is_named(cli, cases, store, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    cli("run", cases)
    store.lease.close()
    content = bytearray(store.lease.path.read_bytes())
    for place in range(300_000, len(content), 100_000):
        content[place] ^= 0xFF
    store.lease.path.write_bytes(content)
    ran = cli(command)
    assert (ran.code, "Restore a backup" in ran.err) == (1, True)
