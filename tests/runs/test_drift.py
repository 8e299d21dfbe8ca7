"""One judge over time."""

import json
from contextlib import closing

import pytest

from benchmarks.loopback import LoopbackModel, Raw, Said
from steadyscore.reports.history import drift
from steadyscore.store.runs import annotate
from tests.texts import GEMINI, OPENAI


@pytest.fixture
def made(cli, cases, store, loopback):
    def run(served="old", model=GEMINI, source=cases):
        refusal = Raw({"error": {"message": "No."}}, 400)
        loopback.script = lambda asked: Said(json.dumps(asked.answer()), served_by=served) if served else refusal
        options = ("--using", "single-prompt", "--model", model, "--repeats", 2, "--json")
        return store.run(cli("run", source, *options).json["runs"][0]["id"])

    return run


@pytest.fixture
def imported(cli, table, store):
    def run(*options, shift=0, name="judge.csv", repeats=3, **columns):
        rows = [
            {"case": f"c{case}", "score": 20 + 10 * case + repeat + shift, **columns}
            for case in range(6)
            for repeat in range(repeats)
        ]
        return store.run(cli("import", table(rows, name), "--json", *options).json["runs"][0]["id"])

    return run


def runs_of(rows):
    return [row.run for row in rows]


def test_a_providers_swap_is_marked_and_a_chosen_model_is_another_judge(store, made, table):
    first, chosen, second = made(), made("other", OPENAI), made()
    made(source=table([{"article": "Bees dance to tell where food is.", "summary": "Bees dance."}]))
    swapped = made("new")
    found = drift(store, second)
    assert (runs_of(found.rows), runs_of(found.model_changes)) == ([first, second, swapped], [swapped])
    assert runs_of(drift(store, chosen).rows) == [chosen]


def test_a_model_of_the_same_name_on_another_server_is_another_judge(store, made, monkeypatch):
    first, second = made(model=OPENAI), made(model=OPENAI)
    with closing(LoopbackModel()) as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.environment["OPENAI_BASE_URL"])
        elsewhere = made(model=OPENAI)
    found = drift(store, first)
    assert (runs_of(found.rows), runs_of(drift(store, elsewhere).rows)) == ([first, second], [elsewhere])
    assert found.findings[-1].text == "Left out, since another server answered: 1 run."


def test_archived_and_failed_runs_take_no_part(store, made):
    archived, first, latest, failed = made("other"), made(), made(), made(None)
    annotate(store, [archived.id], archived=True)
    for viewed in (archived, latest, failed):
        found = drift(store, viewed)
        assert (runs_of(found.rows), found.model_changes) == ([first, latest], [])
        assert ("no worse" in found.headline, found.findings[0].text.endswith("1 run.")) == (True, True)


@pytest.mark.parametrize("texts", [{}, {"article": "Bees dance."}])
def test_imports_of_one_judge_on_the_same_cases_are_joined(store, imported, texts):
    first = imported(name="may.csv", version="ours", **texts)
    imported(name="theirs.csv", version="theirs", **texts)
    imported(name="other.csv", version="ours", article="Other cases, under the same names.")
    latest = imported(shift=9, name="june.csv", version="ours", **texts)
    found = drift(store, first)
    assert (runs_of(found.rows), "differs" in found.headline) == ([first, latest], True)
    assert "9 higher" in found.findings[0].text


def test_files_of_other_names_join_once_their_runs_share_a_name(store, imported):
    first, latest = imported(name="may.csv"), imported(shift=1, name="june.csv")
    assert runs_of(drift(store, latest).rows) == [latest]
    annotate(store, [first.id, latest.id], name="Ours")
    assert runs_of(drift(store, latest).rows) == [first, latest]


def test_a_file_that_is_read_twice_is_one_point_in_time(store, imported):
    first = imported()
    imported("--pass-mark", 50)
    assert runs_of(drift(store, first).rows) == [first]


@pytest.mark.parametrize(("options", "repeats", "why"), [(("--scale", "0-200"), 2, "scales"), ((), 1, "no swing")])
def test_runs_that_cannot_be_compared_have_not_drifted(store, imported, options, repeats, why):
    first = imported("--scale", "0-100")
    imported(*options, shift=1, repeats=repeats)
    found = drift(store, first)
    [finding] = found.findings
    assert ("cannot be compared" in found.headline, finding.tone, why in finding.text) == (True, "note", True)
