from pathlib import Path

from playwright.sync_api import expect

from benchmarks.driving import settle
from tests.browser.actions import write

HIVES = "We put 3 hives on a library roof in Leeds."
IMAGE = "![x](https://example.org/x.png) <b>bees</b>"


def test_a_draft_shows_its_losses_downloads_and_goes_to_evaluate(loopback, serve, visit):
    loopback.script = lambda asked: asked.answer(title=IMAGE, body=HIVES, claims=[], warnings=[])
    page = visit(serve().url + "/write")
    expect(page.get_by_text("Writing needs a generative model")).to_be_visible()
    expect(page.get_by_test_id("stBaseButton-primary")).to_be_disabled()

    page.get_by_role("combobox", name="Model").click()
    page.get_by_role("option", name="gemini:gemini-3.5-flash-lite").click()
    expect(page.get_by_text("Turn an interview into a draft")).to_be_visible()
    page.get_by_text("A year of rooftop bees").click()
    expect(page.get_by_text("Attached for research")).to_be_visible()
    page.get_by_test_id("stBaseButton-primary").click()
    expect(page.get_by_text("3 of 15 facts (20%) reach the end. Writer loses the most")).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="Our first harvest").get_by_title("lost here")).to_have_count(1)
    expect(page.get_by_role("heading", name=IMAGE)).to_be_visible()
    settle(page)

    result = page.url
    page.get_by_role("button", name="Back to the material").click()
    write(page, "Questions and answers", "Q: What did you do?\nA: I baked bread.")
    expect(page.get_by_text("Attached for research")).to_have_count(0)

    page.goto(result)
    with page.expect_download() as download:
        page.get_by_role("button", name="Markdown").click()
    assert Path(download.value.path()).read_text() == f"# {IMAGE}\n\n{HIVES}\n"
    page.get_by_role("button", name="Send to Evaluate").click()
    expect(page.get_by_role("textbox", name="Summary")).to_have_value(f"# {IMAGE}\n\n{HIVES}")
