"""A judge is steadied, and its runs are kept in order."""

import re

from playwright.sync_api import expect

from steadyscore.store.runs import annotate
from tests.browser.actions import answered, press, tick, write
from tests.runs.steadying import CASES, Noisy, judge_file
from tests.texts import OPENAI


def test_from_a_finding_to_a_confirmed_version_and_a_ranking(serve, visit, loopback, cli, table, tmp_path, store):
    loopback.script = Noisy(cold=lambda worth: worth)
    cli("run", table(CASES), "--using", judge_file(tmp_path), "--model", OPENAI, "--repeats", 3)
    url = f"{serve().url}/runs"
    page = visit(url)
    page.get_by_role("link", name="Try temperature 0").click()
    expect(page.get_by_text("try: temperature 0.")).to_be_visible()
    page.get_by_role("spinbutton", name="Cap on calls").fill("30")
    page.keyboard.press("Enter")
    answered(page)
    page.get_by_role("button", name="Start the search").dblclick()
    expect(page.get_by_text("The cap of 30 calls is reached.")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Go on").click()
    press(page, "Go on with the search")
    expect(page.get_by_text("Temperature 0 for facts steadies noisy, at 1.0x the cost.")).to_be_visible()
    assert len({it.subject for it in store.events("steady")}) == 1
    press(page, "Use this version")
    expect(page.get_by_role("combobox", name="Version")).to_have_value("noisy+temperature")

    page.goto(f"{url}?tab=All+runs")
    answered(page)
    tick(page, 0)
    page.get_by_role("button", name="Name and note").click()
    write(page, "Name", "금요일")
    press(page, "Save")
    expect(page.locator("canvas td", has_text="금요일")).to_be_attached()
    answered(page)
    tick(page, 1)
    tick(page, 2)
    page.reload()
    expect(page.get_by_text("No ranking: these runs share 0 labelled cases")).to_be_visible()
    press(page, "Archive")
    expect(page.get_by_text("Every run is archived.")).to_be_visible()
    page.get_by_text("Archived", exact=True).click()
    answered(page)
    tick(page, 0)
    page.get_by_role("button", name="Delete").click()
    press(page, "Delete 1 run")
    expect(page.locator("canvas td", has_text="금요일")).to_have_count(0)
    answered(page)
    tick(page, 1)
    press(page, "Run again on these cases")
    press(page, "Start")
    page.get_by_role("tab", name="Over time").click()
    expect(page.get_by_text("Drift shows in two or more runs")).to_be_visible()
    annotate(store, [run.id for run in store.runs()], archived=False)
    page.reload()
    expect(page.get_by_text(re.compile("Of 2 runs on these cases, the latest is no worse"))).to_be_visible()
