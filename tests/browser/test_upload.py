"""A team brings its own files."""

from playwright.sync_api import expect

from benchmarks.loopback import Raw
from tests.browser.actions import answered, choose, press, write
from tests.texts import KIMCHI, MARKUP, OPENAI


def upload(page, file):
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog").get_by_text(file.name)).to_be_visible()
    answered(page)


def test_columns_get_their_roles_and_runs_started_together_finish_together(
    serve, visit, table, loopback, monkeypatch, cli
):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)
    page = visit(f"{serve().url}/runs")
    press(page, "Import")
    rows = [
        {"who": "lake", "mark": facts + 20, "사실성": facts, "문체": 20, "summary": "It rained.", MARKUP: MARKUP}
        for facts in (5, 25, 15)
    ]
    upload(page, table(rows))
    expect(page.get_by_role("combobox", name="사실성")).to_have_value("Criterion")
    choose(page, "mark", "Score")
    choose(page, "who", "Case")
    expect(page.get_by_text("Kept as tags: “**bold**")).to_be_visible()
    choose(page, "Better scores are", "Lower")
    write(page, "Scale", "1-5")
    expect(page.get_by_text("outside the scale of 1 to 5")).to_be_visible()
    write(page, "Scale", "0-50")
    press(page, "Import the file")
    expect(page.get_by_text("사실성 causes 100% of it.")).to_be_visible()
    [run] = cli("report", "--json").json["runs"]
    assert (run["scale"], run["better"]) == ([0, 50], "lower")
    page.get_by_role("link", name="Open the lowest").click()
    expect(page.get_by_text("It rained.")).to_be_visible()
    page.go_back()

    loopback.script = lambda asked: Raw({"error": {"message": "Wrong key."}}, 401)
    press(page, "New run")
    choose(page, "Versions", "single-prompt")
    page.keyboard.press("Tab")
    page.get_by_text("A file", exact=True).click()
    upload(page, table([{"made": KIMCHI.summaries["good"], "source": KIMCHI.article}], "cases.csv"))
    expect(page.get_by_role("combobox", name="source")).to_have_value("Article")
    press(page, "Start")
    press(page, "Resume: 10 trials")
    loopback.script = lambda asked: asked.answer()
    press(page, "Resume")
    expect(page.get_by_text("Scores do not swing")).to_be_visible()
    assert [(run["trials"], run["incomplete"]) for run in cli("report", "--json").json["runs"][:2]] == [(5, 0)] * 2
