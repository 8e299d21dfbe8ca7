"""A prompt engineer chases a swing. What needs no browser is in tests/runs/test_runs_page.py."""

import re

from playwright.sync_api import expect

from benchmarks.driving import settle
from steadyscore.runs import versions
from tests.browser.actions import press, tick
from tests.texts import MARKUP, OPENAI, swinging_logic


def test_a_new_run_keeps_its_place_through_a_newer_run_back_and_a_reload(
    serve, visit, loopback, monkeypatch, cases, cli, store, tmp_path
):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)
    loopback.script = swinging_logic("EXCELLENT", "GOOD", "GOOD", "WEAK", "GOOD")
    page = visit(f"{serve().url}/runs")
    press(page, "New run")
    page.get_by_text("A file", exact=True).click()
    page.locator("input[type=file]").set_input_files(cases)
    expect(page.get_by_text("10 trials, 52 calls, cost unknown")).to_be_visible()
    press(page, "Start")
    expect(page.get_by_text("Logic causes 100% of it.")).to_be_visible()
    dot = page.locator(".scatterlayer .point").first
    assert dot.bounding_box()["y"] < 900

    [run], [newer] = store.runs(), cli("run", cases, "--using", "single-prompt", "--json").json["runs"]
    dot.click(force=True)
    expect(page.get_by_role("link", name="Its run")).to_be_visible()
    page.go_back()
    expect(page.get_by_text(f"run {run.id}")).to_be_visible()

    page.get_by_role("link", name="What if").click()
    page.get_by_role("radio", name="5", exact=True).click()
    page.get_by_role("textbox", name="Name").fill("five")
    page.get_by_role("link", name="Trials and export").click()
    page.get_by_role("combobox", name="In the HTML report").click()
    page.get_by_role("option", name="single-prompt ·").click()
    expect(page).to_have_url(re.compile(f"against={newer['id']}"))
    settle(page)
    with page.expect_download() as download:
        press(page, "HTML report")
    download.value.save_as(tmp_path / "report.html")
    report = visit((tmp_path / "report.html").as_uri(), offline=True)
    expect(report.get_by_text("Compared with single-prompt")).to_be_visible()
    expect(report.locator(".plot i").first).to_be_visible()

    page.evaluate("history.go(-2)")
    expect(page.get_by_role("heading", name="What if")).to_be_visible()
    page.reload()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("five")
    page.get_by_role("button", name="Save as a version").dblclick()
    expect(page.get_by_role("link", name="Probe it")).to_be_visible()
    assert versions.named(store, "five").votes == 5


def test_markup_in_imported_names_stays_text_in_charts_and_a_tick_opens_its_run(serve, visit, table):
    rows = [
        {"case": case, "score": score, "version": MARKUP} for case in ("<b>bold</b> $x$", MARKUP) for score in (1, 4)
    ]
    page = visit(f"{serve().url}/runs")
    press(page, "Import")
    page.locator("input[type=file]").set_input_files(table(rows))
    press(page, "Import the file")
    expect(page.locator(".ytick text").first).to_have_text("<b>bold</b> $x$")
    expect(page.locator(".muted").first).to_contain_text(MARKUP)
    assert page.locator(".katex").count() == 0
    page.get_by_role("link", name="All runs").click()
    expect(page.locator("canvas td", has_text=MARKUP).first).to_be_attached()
    settle(page)
    tick(page, 0)
    page.get_by_role("link", name="Open").click()
    page.get_by_role("link", name="Trial", exact=False).filter(has_not_text="export").first.click()
    expect(page.get_by_text("<b>bold</b> $x$, repeat 1")).to_be_visible()
