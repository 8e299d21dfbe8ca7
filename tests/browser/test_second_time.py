"""What a person typed or chose is there after a reload, and what they replaced does not come back."""

from playwright.sync_api import expect

from steadyscore.runs import versions
from tests.browser.actions import answered, choose, press, write


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def test_a_name_a_tab_and_unsaved_edits_stay_with_their_own_browser(serve, visit, store):
    page = visit(f"{serve().url}/versions?version=single-prompt&tab=Production")
    write(page, "Your name", "평가자 하나")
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
    page.get_by_role("tab", name="Production").click()
    expect(field(page, "Your name")).to_have_value("평가자 하나")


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


def test_the_criteria_table_keeps_an_edit_through_a_change_of_language_and_drops_it_on_discard(serve, visit):
    page = visit(f"{serve().url}/versions?tab=Edit a copy&version=support-replies")
    page.get_by_test_id("stDataFrame").first.dblclick(position={"x": 60, "y": 52})
    page.locator(".gdg-input").fill("points")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Out of 100 points: points")).to_be_visible()
    press(page, "한국어")
    expect(page.get_by_text("100점 기준 배점: points")).to_be_visible()
    press(page, "English")
    press(page, "Discard edits")
    expect(page.get_by_text("Out of 100 points: 정확성")).to_be_visible()
    expect(page.get_by_test_id("glide-cell-1-0").first).to_have_text("정확성")
