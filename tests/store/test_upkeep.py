"""Backing up."""

from steadyscore.reviews import labelling
from steadyscore.store import open_store
from steadyscore.store.database import TABLES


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
