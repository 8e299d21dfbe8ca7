"""Backing up, and deleting an article."""

import pytest

from dashboard.pipelines import labelling
from dashboard.store import open_store
from dashboard.store.database import TABLES
from tests.texts import BEES, GEMINI, KIMCHI

PHRASE = "유산균"


def everything(store):
    return "".join(str(store.query(f"FROM {table}")) for table in TABLES.values())


def test_a_backup_holds_what_is_still_in_the_log_and_works_as_a_database(cli, grade, store, tmp_path):
    trial_id = grade().json["id"]
    (tmp_path / "restored").mkdir()
    with store.lease.hold():
        labelling.rate(store, trial_id, {"feedback": 2}, rater="one")
        assert cli("backup", tmp_path / "restored" / "steadyscore.duckdb").code == 0
    restored = open_store(tmp_path / "restored")
    assert everything(restored) == everything(store)
    labelling.rate(restored, trial_id, {"feedback": 5}, rater="one")
    assert [label.value for label in restored.labels([trial_id])] == [5]


def test_a_backup_never_overwrites(cli, tmp_path):
    (tmp_path / "old.duckdb").write_text("precious")
    assert cli("backup", tmp_path / "old.duckdb").code == 2
    assert (tmp_path / "old.duckdb").read_text() == "precious"


@pytest.fixture
def article_file(tmp_path):
    (tmp_path / "doomed.txt").write_text(KIMCHI.article, encoding="utf-8")
    return tmp_path / "doomed.txt"


def test_deleting_an_article_removes_its_text_everywhere_and_keeps_the_rest(
    cli, grade, table, loopback, store, home, article_file
):
    rows = [{"id": it.id, "article": it.article, "summary": it.summaries["good"]} for it in (KIMCHI, BEES)]
    [run] = cli("run", table(rows), "--repeats", 2, "--model", GEMINI, "--json").json["runs"]
    labelling.rate(store, grade().json["id"], {"feedback": 1}, rater="one", comment=PHRASE)
    assert cli("ask", f"저장된 기사에서 {PHRASE}이 젖산을 만드는 과정 찾아줘").out.count(PHRASE) > 0
    assert cli("delete", article_file, "--yes").code == 0
    assert PHRASE not in everything(store)
    [left] = cli("report", "--json").json["runs"]
    assert (left["id"], left["cases"], left["pending"], left["calls"]) == (run["id"], run["cases"][1:], 0, 12)
    store.lease.close()
    assert not any(PHRASE.encode() in path.read_bytes() for path in home.iterdir() if path.is_file())


def test_nothing_is_deleted_without_a_yes(cli, grade, store, article_file):
    grade()
    assert cli("delete", article_file).code == 2
    assert PHRASE in everything(store)
