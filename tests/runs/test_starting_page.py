"""Importing, starting, resuming and steadying on the Runs page."""

import pytest

from benchmarks.loopback import Raw
from steadyscore.base.records import trial_id
from steadyscore.runs import versions
from tests.pages import labelled, press, text, value
from tests.runs.steadying import CASES, Noisy, judge_file
from tests.texts import KIMCHI, MARKUP, OPENAI


def dialog(page, opener):
    """Opens it, and gives a function that sets a field in it. AppTest shuts a dialog unless it is opened again."""

    def change(element, *value):
        element.set_value(*value) if value else element.click()
        return text(press(page, opener))

    press(page, opener)
    return change


def sent(file):
    return file.name, file.read_bytes(), "text/csv"


def test_the_examples_are_one_click_from_the_empty_page_and_a_writers_trial_opens(browse, store):
    page = browse("runs")
    assert "No runs yet." in text(page)
    press(page, "Load the example runs")
    assert "Example: recorded with" in text(browse.follow())
    [(run,)] = store.query("SELECT id FROM runs WHERE pipeline = 'writer.direct'")
    assert "Trace: every request and reply" in [fold.label for fold in browse("trial", id=trial_id(run, 1, 1)).expander]


def test_an_imports_columns_get_their_roles_and_a_scale_that_does_not_fit_is_refused(browse, table, cli):
    rows = [
        {"who": "lake", "mark": facts + 20, "사실성": facts, "문체": 20, "summary": "It rained.", MARKUP: MARKUP}
        for facts in (5, 25, 15)
    ]
    change = dialog(page := browse("runs"), "Import")
    change(page.file_uploader[0], sent(table(rows)))
    assert labelled(page.selectbox, "사실성").value == "criterion"
    change(labelled(page.selectbox, "mark"), "score")
    assert "Kept as tags: “**bold**" in change(labelled(page.selectbox, "who"), "case")
    change(labelled(page.selectbox, "Better scores are"), "lower")
    assert "outside the scale of 1 to 5" in change(labelled(page.text_input, "Scale"), "1-5")
    change(labelled(page.text_input, "Scale"), "0-50")
    change(labelled(page.button, "Import the file"))

    [run] = cli("report", "--json").json["runs"]
    assert (run["scale"], run["better"]) == ([0, 50], "lower")
    assert "사실성 causes 100% of it." in text(browse("runs", case="lake"))
    assert "It rained." in text(browse.follow("Open the lowest"))


def test_an_imports_file_and_choices_survive_a_reload_and_are_gone_once_it_is_imported(browse, table, cli):
    rows = [{"who": "lake", "verdict": word} for word in ("keep", "redo", "keep")]
    change = dialog(page := browse("runs"), "Import")
    change(page.file_uploader[0], sent(table(rows)))
    change(labelled(page.selectbox, "who"), "case")
    change(labelled(page.multiselect, "Words that pass"), ["keep"])
    change(labelled(page.text_input, "Scale"), "0-2")
    change(labelled(page.number_input, "Pass mark"), 0.5)
    change(labelled(page.selectbox, "Better scores are"), "higher")

    change = dialog(page := browse("runs"), "Import")
    assert "Using rows.csv" in text(page)
    assert labelled(page.multiselect, "Words that pass").options == ["keep", "redo"]
    assert [value(page, label) for label in ("who", "Pass mark", "Better scores are")] == ["case", 0.5, "higher"]
    change(labelled(page.button, "Import the file"))
    [run] = cli("report", "--json").json["runs"]
    assert (run["scale"], run["mean"]) == ([0, 2], pytest.approx(2 / 3))
    assert "Using rows.csv" not in text(press(browse("runs"), "Import"))


def test_runs_that_were_started_together_are_resumed_together(browse, table, loopback, monkeypatch, cli, store):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)
    loopback.script = lambda asked: Raw({"error": {"message": "Wrong key."}}, 401)
    change = dialog(page := browse("runs"), "New run")
    change(page.multiselect[0], [versions.named(store, name).id for name in ("faithful", "faithful-ko")])
    change(labelled(page.segmented_control, "Cases"), "A file")
    change(page.file_uploader[0], sent(table([{"made": KIMCHI.summaries["good"], "source": KIMCHI.article}])))
    assert labelled(page.selectbox, "source").value == "article"
    change(labelled(page.button, "Start"))

    page = browse.follow()
    assert text(page).count("Wrong key.") == 1
    loopback.script = lambda asked: asked.answer()
    assert "Scores do not swing" in text(press(page, "Resume"))
    assert [(run["trials"], run["incomplete"]) for run in cli("report", "--json").json["runs"]] == [(5, 0)] * 2


def test_from_a_finding_through_a_cap_to_a_confirmed_version(browse, loopback, cli, table, tmp_path, store):
    loopback.script = Noisy(cold=lambda worth: worth)
    cli("run", table(CASES), "--using", judge_file(tmp_path), "--model", OPENAI, "--repeats", 3)
    browse("runs")
    page = browse.follow("Try temperature 0")
    assert "only: temperature 0." in text(page)
    labelled(page.number_input, "Cap on calls").set_value(30).run()
    assert "The cap of 30 calls is reached." in text(press(page, "Start the search"))

    page = browse("runs", **page.query_params)
    labelled(page.number_input, "Cap on calls").set_value(None).run()
    assert "Temperature 0 for facts steadies noisy" in text(press(page, "Go on with the search"))
    assert len({event.subject for event in store.events("steady")}) == 1
    press(page, "Use this version")
    assert page.session_state["judge-version"] == versions.named(store, "noisy+temperature").id


def test_a_forecast_is_saved_and_probed_and_a_refused_key_is_told_once(
    browse, loopback, cli, table, tmp_path, monkeypatch
):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)
    loopback.script = Noisy()
    cli("run", table(CASES[:2]), "--using", judge_file(tmp_path), "--repeats", 3)
    page = browse("runs", tab="What if")
    assert "at 5.0x the cost" in text(labelled(page.segmented_control, "Votes").set_value(5).run())
    press(page, "Save as a version")
    page = browse.follow("Probe it")
    loopback.script = lambda asked: Raw({"error": {"message": "Wrong key."}}, 401)
    asked = dict(press(page, "Run the probes").query_params)
    shown = text(browse.follow())
    assert ("are not made yet" in shown, shown.count("Wrong key.")) == (True, 1)
    assert "Probes of noisy+5-votes" in text(browse("runs", **asked))
