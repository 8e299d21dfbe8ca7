"""What a person typed or chose is there after a reload, and what they replaced does not come back."""

from playwright.sync_api import expect

from benchmarks.loopback import Raw
from steadyscore.runs import versions
from tests.browser.actions import answered, choose, press, write
from tests.texts import BEES, GEMINI, KIMCHI


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def test_texts_neither_vanish_nor_come_back_and_can_be_erased(serve, visit, store):
    page = visit(serve().url)
    write(page, "Article", KIMCHI.article)
    write(page, "Summary", KIMCHI.summaries["good"])
    page.reload()
    expect(field(page, "Summary")).to_have_value(KIMCHI.summaries["good"])

    press(page, "More inputs.*")
    write(page, "Key points, one a line", "달에는 토끼가 산다.")
    page.keyboard.press("Escape")
    press(page, "Grade")
    expect(page.locator(".score b")).to_have_text("0")
    page.get_by_text(BEES.title).click()
    expect(field(page, "Article")).to_have_value(BEES.article)
    press(page, "Grade")
    expect(page.get_by_role("link", name="Open")).to_have_count(2)
    assert int(page.locator(".score b").inner_text()) > 70

    write(page, "Summary", "Not graded yet.")
    expect(page.get_by_text("The texts have changed")).to_be_visible()
    expect(page.locator(".score b")).to_have_count(0)
    page.get_by_role("link", name="Open").last.click()
    expect(field(page, "Article")).to_have_value(KIMCHI.article)
    expect(page.get_by_role("button", name="Bring back my ungraded text")).to_be_visible()

    page.get_by_text("Delete this article").click()
    press(page, "Erase it for good")
    expect(page.get_by_role("link", name="Open")).to_have_count(1)
    expect(field(page, "Article")).to_have_value("")
    press(page, "Bring back my ungraded text")
    expect(field(page, "Summary")).to_have_value("Not graded yet.")


def test_the_model_stays_and_a_double_click_pays_once_even_with_a_refused_key(serve, visit, loopback, store):
    loopback.script = lambda asked: Raw({"error": {"message": "API key not valid."}}, 401)
    page = visit(serve().url)
    choose(page, "Model", GEMINI)
    page.reload()
    expect(page.get_by_role("combobox", name="Model")).to_have_value(GEMINI)
    page.get_by_text(KIMCHI.title).click()
    expect(field(page, "Article")).to_have_value(KIMCHI.article)
    page.get_by_role("button", name="Grade 10 times").dblclick(delay=100)
    expect(page.get_by_role("button", name="Resume")).to_have_count(1)
    answered(page)
    page.reload()
    expect(page.get_by_text("API key not valid").locator("visible=true").first).to_be_visible()
    assert [run.model for run in store.runs()] == [GEMINI]

    loopback.script = lambda asked: asked.answer()
    press(page, "Resume")
    expect(page.locator(".scatterlayer .point")).to_have_count(10)
    expect(page.get_by_text("mean of 10 repeats")).to_be_visible()


def test_a_name_a_tab_and_unsaved_edits_stay_with_their_own_browser(serve, visit, store):
    url = serve().url
    page = visit(f"{url}/assistant")
    press(page, "Profile.*")
    write(page, "Your name", "평가자 하나")
    page.goto(f"{url}/review")
    expect(field(page, "Your name")).to_have_value("평가자 하나")

    page.goto(f"{url}/versions?version=gone")
    expect(page.get_by_text("There is no such version here.")).to_be_visible()
    page.goto(f"{url}/versions?version=single-prompt")
    page.get_by_role("tab", name="Edit a copy").click()
    expect(field(page, "The prompt")).not_to_be_empty()
    prompt = field(page, "The prompt").input_value() + "\nBe strict."
    write(page, "The prompt", prompt)
    write(page, "Name of the copy", "single-prompt (엄격)")
    page.reload()
    expect(field(page, "The prompt")).to_have_value(prompt)
    expect(field(visit(page.url), "The prompt")).not_to_have_value(prompt)

    press(page, "Save as a new version")
    expect(page.get_by_text("Saved as single-prompt (엄격).")).to_be_visible()
    assert "Be strict." in versions.find(store, "single-prompt (엄격)").prompts.popitem()[1]
    page.go_back()
    expect(field(page, "The prompt")).to_have_value(prompt.removesuffix("\nBe strict."))


def test_text_under_the_cursor_outlasts_back_a_reload_and_a_restart_and_each_tab_keeps_its_own(serve, visit):
    dashboard = serve()
    page = visit(f"{dashboard.url}/runs")
    page.get_by_role("link", name="Evaluate").click()
    field(page, "Article").fill("First.")
    page.go_back()
    expect(page.get_by_role("button", name="New run")).to_be_visible()
    page.wait_for_timeout(600)
    page.go_forward()
    expect(field(page, "Article")).to_have_value("First.")

    other = page.context.new_page()
    other.goto(dashboard.url)
    expect(field(other, "Article")).to_have_value("First.")
    answered(other)
    field(other, "Article").fill("The other tab's.")
    field(page, "Summary").fill("아직 쓰는 중")
    dashboard.restart()
    page.reload()
    expect(field(page, "Summary")).to_have_value("아직 쓰는 중")
    expect(field(page, "Article")).to_have_value("First.")


def test_fields_in_a_closed_popover_open_as_they_were_left(serve, visit, loopback):
    address = loopback.environment["OPENAI_BASE_URL"]
    page = visit(serve().url)
    press(page, "More inputs.*")
    write(page, "Key points, one a line", "하나")
    page.keyboard.press("Escape")
    press(page, "Connect a model.*")
    choose(page, "Server", "Another server")
    field(page, "Server's address").fill(address)
    key = page.get_by_label("Server's API key", exact=True)
    key.click()
    answered(page)
    expect(key).to_be_focused()
    key.fill("a-secret")
    key.press("Enter")
    answered(page)
    choose(page, "Its models", "my-model")
    press(page, "List models")
    expect(page.get_by_text("The server lists")).to_be_visible()
    expect(page.get_by_role("combobox", name="Its models")).to_have_value("my-model")
    page.reload()
    write(page, "Summary", "One action.")
    press(page, "한국어")
    press(page, "English")
    press(page, "Connect a model.*")
    expect(page.get_by_role("combobox", name="Server", exact=True)).to_have_value("Another server")
    expect(field(page, "Server's address")).to_have_value(address)
    page.keyboard.press("Escape")
    press(page, "More inputs.*")
    expect(field(page, "Key points, one a line")).to_have_value("하나")
    assert "a-secret" not in page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
