"""A prompt engineer chases a swing."""

import re
from itertools import cycle

from playwright.sync_api import expect

from benchmarks.driving import settle
from benchmarks.loopback import Raw
from steadyscore.base.paths import DATA
from tests.browser.actions import press, tick, write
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
    expect(page.get_by_text("10 trials, 52 calls, cost unknown")).to_be_visible()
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

    [fixed] = cli("run", cases, "--using", "faithful+3-votes-copy", "--repeats", 5, "--json").json["runs"]
    page.goto(f"{dashboard.url}/runs?run={fixed['id']}&tab=Compare")
    expect(page.get_by_text("2 things changed between the runs")).to_be_visible()
    page.get_by_role("tab", name="Probes").click()
    expect(page.get_by_role("button", name="Run the probes")).to_be_visible()
    page.get_by_role("tab", name="Trials and export").click()
    expect(page.get_by_role("combobox", name="In the HTML report")).to_have_value("No other run")
    page.get_by_role("combobox", name="In the HTML report").click()
    page.get_by_role("option", name="faithful ·").click()
    expect(page).to_have_url(re.compile("against="))
    settle(page)
    with page.expect_download() as download:
        press(page, "HTML report")
    download.value.save_as(tmp_path / "report.html")
    report = visit((tmp_path / "report.html").as_uri(), offline=True)
    expect(report.get_by_text("Compared with faithful")).to_be_visible()
    expect(report.locator(".plot i").first).to_be_visible()


def open_tab(page, name):
    expect(page.get_by_role("tab", name=name)).to_have_count(1)  # A stale set lingers during a rerun.
    page.get_by_role("tab", name=name).click()
    expect_tab(page, name)
    settle(page)


def expect_tab(page, name):
    expect(page.get_by_role("tab", name=name)).to_have_attribute("aria-selected", "true")


def test_a_judge_with_other_inputs_keeps_its_place_through_reloads_and_back(serve, visit, loopback, monkeypatch, cli):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)
    levels = cycle("상하중")
    loopback.script = lambda asked: asked.answer(**({"grade": next(levels)} if "정확성" in asked.prompt else {}))
    options = ("run", DATA / "support-replies.csv", "--using", "support-replies", "--repeats", 2, "--json")
    [plain] = cli(*options).json["runs"]
    page = visit(f"{serve().url}/runs")
    shown = page.get_by_text(f"run {plain['id']}")
    expect(page.get_by_text("정확성 causes 100% of it.")).to_be_visible()
    [voted] = cli(*options, "--votes", 3).json["runs"]
    page.locator(".scatterlayer .point").first.click(force=True)
    expect(page.get_by_role("link", name="Its run")).to_be_visible()
    page.go_back()
    expect(shown).to_be_visible()

    open_tab(page, "What if")
    page.get_by_role("radio", name="5", exact=True).click()
    page.get_by_role("textbox", name="Name").fill("five")
    page.get_by_role("textbox", name="Name").blur()
    open_tab(page, "Compare")
    expect(page.get_by_text("Over 4 shared cases")).to_be_visible()
    page.go_back()
    expect_tab(page, "What if")
    page.reload()
    expect(page.get_by_text("at 5.0x the cost")).to_be_visible()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("five")
    page.get_by_role("button", name="Save as a version").dblclick()
    page.get_by_role("link", name="Probe it").click()
    expect(page.get_by_role("combobox", name="Version to probe")).to_have_value("five")

    loopback.script = lambda asked: Raw({"error": {"message": "Wrong key."}}, 401)
    press(page, "Run the probes")
    expect(page.get_by_text("are not made yet")).to_be_visible()
    expect(page.get_by_text("Wrong key.")).to_have_count(1)
    page.go_back()
    expect(page.get_by_text("Probes of five")).to_be_visible()
    open_tab(page, "All runs")
    write(page, "Filter", voted["id"])
    tick(page, 0)
    page.get_by_role("link", name="Open").click()
    expect_tab(page, "Findings")
    expect(page.get_by_text(f"run {voted['id']}")).to_be_visible()
    open_tab(page, "What if")
    expect(page.get_by_text("3 (this run)")).to_be_visible()
    open_tab(page, "Probes")
    expect(page.get_by_text("A steady judge can still be blind.")).to_be_visible()


def test_numbered_cases_of_two_files_wait_for_a_person_to_pair_them(serve, visit, table, cli):
    for name, step in (("wild.csv", 9), ("calm.csv", 1)):
        rows = [{"case": case, "score": 50 + step * n} for case in range(6) for n in range(5)]
        cli("import", table(rows, name))
    url = f"{serve().url}/runs"
    page = visit(f"{url}?tab=Compare")
    warning, verdict = page.get_by_text("by their numbers alone"), page.get_by_text("No winner")
    assert warning.bounding_box()["y"] < verdict.bounding_box()["y"]
    page.get_by_text("Pair by name:").click()
    expect(page.get_by_text("B (calm) is steadier")).to_be_visible()
    page.reload()
    expect(page.get_by_text("B (calm) is steadier")).to_be_visible()
    page.goto(f"{url}?run=gone")
    expect(page.locator(".notice")).to_have_text(re.compile("no such run here.*choose another above"))
    expect(page.get_by_role("tab")).to_have_count(0)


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
    expect(page.locator("canvas td", has_text=MARKUP).first).to_be_attached()
    settle(page)
    assert page.locator(".katex").count() == 0


def test_the_examples_are_one_click_from_the_empty_page(serve, visit):
    page = visit(f"{serve().url}/runs")
    press(page, "Load the example runs")
    expect(page.get_by_text("Example: recorded with")).to_be_visible()
    expect(page.locator(".scatterlayer .point").first).to_be_visible()
