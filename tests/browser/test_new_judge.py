"""A team brings its own judge, without writing a file."""

from itertools import cycle

from playwright.sync_api import expect

from benchmarks.loopback import Raw, Said
from steadyscore.runs import versions
from tests.browser.actions import answered, choose, press, write
from tests.texts import GEMINI, KIMCHI, REPLIES


def test_a_service_is_tried_saved_and_its_swing_is_traced_to_a_component(serve, visit, loopback):
    facts = cycle([50, 20])
    loopback.script = lambda asked: Raw({"total": (it := next(facts)) + 30, "parts": {"사실성": it, "style": 30}})
    url = serve().url
    page = visit(f"{url}/versions?tab=New judge")
    page.get_by_text("My service").click()
    write(page, "URL", f"http://127.0.0.1:{loopback.server_port}/grade")
    expect(page.get_by_text(f"sent to the service at 127.0.0.1:{loopback.server_port}")).to_be_visible()
    assert loopback.asked == []
    press(page, "Try on one case")
    expect(page.get_by_text("This reply is read as 80 out of 100: 사실성 50, style 30.")).to_be_visible()
    press(page, "Save the judge")
    expect(page.get_by_text("Saved as my judge.")).to_be_visible()

    page.get_by_role("link", name="Evaluate").click()
    page.get_by_text(KIMCHI.title).click()
    answered(page)
    choose(page, "Version", "my judge")
    press(page, "Grade 10 times")
    expect(page.get_by_text("사실성 causes 100% of it.")).to_be_visible()


def test_a_prompt_is_sent_as_written_and_evaluate_asks_for_a_judges_own_inputs(
    serve, visit, loopback, store, monkeypatch
):
    monkeypatch.setenv("STEADYSCORE_MODEL", GEMINI)
    versions.save(store, versions.from_file(REPLIES.encode(), "replies.yaml"))
    loopback.script = lambda asked: Said("70")
    url = serve().url
    page = visit(f"{url}/versions?tab=New judge")
    page.get_by_text("My prompt").click()
    write(page, "The prompt", "채점하세요. {question} / {answer}")
    expect(page.get_by_text("write inputs: [question, answer]")).to_be_visible()
    write(page, "The prompt", "채점하세요. {{ summary }}")
    write(page, "Summary", "짧다.")
    press(page, "Try on one case")
    expect(page.get_by_text("This reply is read as 70 out of 100.")).to_be_visible()
    assert [asked.prompt for asked in loopback.asked] == ["채점하세요. 짧다."]

    loopback.script = lambda asked: asked.answer()
    page.get_by_role("link", name="Evaluate").click()
    expect(page.get_by_role("button", name="Grade 10 times")).to_be_visible()
    choose(page, "Version", "replies")
    write(page, "Question", "환불되나요?")
    write(page, "Reply", "네, 7일 안에 됩니다.")
    press(page, "Grade")
    expect(page.locator(".score b")).to_have_text("81")
    expect(page.get_by_role("heading", name="Score breakdown")).to_be_visible()
    expect(page.get_by_role("heading", name="Length candidates")).to_have_count(0)


def test_the_criteria_table_keeps_an_edit_through_a_change_of_language_and_drops_it_on_discard(serve, visit):
    page = visit(f"{serve().url}/versions?tab=Edit a copy&version=faithful")
    page.get_by_test_id("stDataFrame").first.dblclick(position={"x": 60, "y": 52})
    page.locator(".gdg-input").fill("points")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Out of 100 points: points 50")).to_be_visible()
    press(page, "한국어")
    expect(page.get_by_text("100점 기준 배점: points 50")).to_be_visible()
    press(page, "English")
    press(page, "Discard edits")
    expect(page.get_by_text("Out of 100 points: coverage 50")).to_be_visible()
    expect(page.get_by_test_id("glide-cell-1-0").first).to_have_text("coverage")
