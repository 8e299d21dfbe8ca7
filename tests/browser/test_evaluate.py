"""The main job, end to end."""

import threading

from playwright.sync_api import expect

from benchmarks.driving import settle
from benchmarks.loopback import KEY
from tests.browser.actions import choose, press, write
from tests.texts import GEMINI, KIMCHI, MARKUP, swinging_logic


def test_a_korean_result_fits_a_laptop_and_a_phone_and_takes_stars(serve, visit):
    page = visit(serve().url)
    write(page, "Article", KIMCHI.article)
    write(page, "Summary", f"{KIMCHI.summaries['good']} {MARKUP}")
    press(page, "Grade")
    expect(page.locator(".box").first).to_contain_text(MARKUP)
    assert page.locator(".box mark").count() > 0
    panels = [page.get_by_role("heading", name=name) for name in ("Analysis", "Score breakdown", "Length candidates")]
    [top] = {panel.bounding_box()["y"] for panel in panels}
    assert top < 900 - 200, "The panels must begin on the first screen, with room for their first lines."

    page.set_viewport_size({"width": 390, "height": 800})
    assert len({panel.bounding_box()["x"] for panel in panels}) == 1

    page.get_by_role("radio", name="4 out of 5 stars").first.click()
    press(page, "Save rating")
    expect(page.get_by_text("Saved.")).to_be_visible()


def test_repeats_on_a_typed_key_are_paid_once_survive_a_reload_and_each_dot_opens_its_trial(
    serve, visit, loopback, monkeypatch, home, store
):
    for name in ("GEMINI_API_KEY", "STEADYSCORE_MODEL"):
        monkeypatch.delenv(name)
    reloaded, swinging = threading.Event(), swinging_logic("EXCELLENT", *["WEAK"] * 9)
    loopback.script = lambda asked: reloaded.wait(120) and swinging(asked)
    page = visit(serve().url)
    press(page, "Connect a model.*")
    choose(page, "Server", "Gemini")
    page.get_by_label("Gemini API key", exact=True).fill(KEY)
    page.keyboard.press("Enter")
    expect(page.get_by_role("combobox", name="Model", exact=True)).to_have_value(GEMINI)
    page.keyboard.press("Escape")
    page.get_by_text(KIMCHI.title).click()
    expect(page.get_by_role("textbox", name="Article")).to_have_value(KIMCHI.article)
    page.get_by_role("button", name="Grade 10 times").dblclick(delay=100)
    expect(page.get_by_text("0 of 10 trials")).to_be_visible()
    page.reload()
    expect(page.get_by_text("0 of 10 trials")).to_be_visible()
    expect(page.get_by_role("combobox", name="Model", exact=True)).to_have_value(GEMINI)
    reloaded.set()
    expect(page.get_by_text("Logic causes 100% of it.")).to_be_visible()

    settle(page)
    [run] = store.runs()
    dots = page.locator(".scatterlayer .point")
    expect(dots).to_have_count(10)
    shown = page.locator(".score b").inner_text()
    scores = sorted({round(trial.score) for trial in store.trials(run.id)})
    other = (min if shown == str(scores[1]) else max)(dots.all(), key=lambda dot: dot.bounding_box()["x"])
    other.hover(force=True)
    page.locator(".hovertext").wait_for()
    other.click(force=True)
    expect(page.locator(".score b")).to_have_text(str(sum(scores) - int(shown)))
    page.get_by_text("Trace: every request and reply").click()
    expect(page.get_by_text('"responseSchema"')).to_be_visible()
    assert KEY not in page.content() + (home / "server.log").read_text()
