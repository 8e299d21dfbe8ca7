"""A prompt engineer chases a swing."""

import re

from playwright.sync_api import expect

from benchmarks.driving import settle
from tests.browser.actions import press
from tests.texts import MARKUP, OPENAI, swinging_logic


def test_from_the_empty_page_to_a_cause_a_fix_and_a_comparison(
    serve, visit, loopback, monkeypatch, cases, cli, tmp_path
):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)
    loopback.script = swinging_logic("EXCELLENT", "GOOD", "GOOD", "WEAK", "GOOD")
    dashboard = serve()
    page = visit(f"{dashboard.url}/runs")
    expect(page.get_by_text("No runs yet.")).to_be_visible()
    press(page, "New run")
    page.get_by_text("A file", exact=True).click()
    page.locator("input[type=file]").set_input_files(cases)
    expect(page.get_by_text("10 trials, 42 calls, cost unknown")).to_be_visible()
    press(page, "Start")
    expect(page.get_by_text("Logic causes 100% of it.")).to_be_visible()
    expect(page.get_by_text("Lowest and highest trial")).to_be_visible()

    page.get_by_role("tab", name="What if").click()
    page.get_by_role("radio", name="3", exact=True).click()
    press(page, "Save as a version")
    page.get_by_role("link", name="Saved. Open it").click()
    expect(page.get_by_text("3 votes · pinned preparation")).to_be_visible()
    page.get_by_role("tab", name="Edit a copy").click()
    prompt = page.get_by_role("textbox", name="The prompt").first
    for text, answer in (
        ("{{ articel }}", "no placeholder 'articel'"),
        ("Be brief. {{ article }}", "Valid. Changed: prompts.reference."),
    ):
        prompt.fill(text)
        prompt.blur()
        expect(page.get_by_text(answer).first).to_be_visible()
    press(page, "Save as a new version")
    expect(page.get_by_role("combobox", name="Version").first).to_have_value(re.compile("3-votes-copy"))

    [fixed] = cli("run", cases, "--using", "grounded+3-votes-copy", "--repeats", 5, "--json").json["runs"]
    page.goto(f"{dashboard.url}/runs?run={fixed['id']}&tab=Compare")
    expect(page.get_by_text("2 things changed between the runs")).to_be_visible()
    page.get_by_role("tab", name="Probes").click()
    expect(page.get_by_role("button", name="Run the probes")).to_be_visible()
    page.get_by_role("tab", name="Trials and export").click()
    with page.expect_download() as download:
        press(page, "HTML report")
    download.value.save_as(tmp_path / "report.html")
    report = visit((tmp_path / "report.html").as_uri(), offline=True)
    expect(report.get_by_text("Compared with grounded")).to_be_visible()
    expect(report.locator(".scatterlayer .point").first).to_be_visible()


def test_markup_in_imported_names_stays_text_on_the_page_and_in_charts(serve, visit, table):
    rows = [
        {"case": case, "score": score, "version": MARKUP} for case in ("<b>bold</b> $x$", MARKUP) for score in (1, 4)
    ]
    page = visit(f"{serve().url}/runs")
    press(page, "Import")
    page.locator("input[type=file]").set_input_files(table(rows))
    press(page, "Import the file")
    expect(page.locator(".ytick text").first).to_have_text("<b>bold</b> $x$")
    expect(page.locator(".muted").first).to_contain_text(MARKUP)
    page.get_by_role("link", name="Trial").first.click()
    expect(page.get_by_text("<b>bold</b> $x$, repeat 1")).to_be_visible()
    page.go_back()
    page.get_by_role("tab", name="All runs").click()
    expect(page.get_by_text("Swing 2.12, mean 2.5")).to_be_visible()
    settle(page)
    assert page.locator(".katex").count() == 0


def test_the_examples_are_one_click_from_the_empty_page(serve, visit):
    page = visit(f"{serve().url}/runs")
    press(page, "Load the example runs")
    expect(page.get_by_text("Example: recorded with SmolLM2")).to_be_visible()
    expect(page.locator(".scatterlayer .point").first).to_be_visible()
