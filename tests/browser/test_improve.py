from playwright.sync_api import expect

from benchmarks.loopback import Raw
from steadyscore.runs import versions
from tests.browser.actions import answered, press, write
from tests.improve.story import MODEL, REASON, Story, success


def say(page, verdict, nth=0):
    page.get_by_role("radio", name=verdict).nth(nth).click()
    answered(page)


def test_a_person_reviews_retries_a_rejected_request_and_opens_the_adopted_version(loopback, serve, visit, store):
    story = success()
    loopback.script = lambda asked: Raw("Not today", 400) if "instructions" in asked.fields else story(asked)
    dashboard = serve(environment={"STEADYSCORE_MODEL": MODEL})
    page = visit(f"{dashboard.url}/versions?version={versions.builtin()['titles'].id}&tab=Improve")
    press(page, "Start the campaign")

    expect(page.get_by_text("The first outputs are ready")).to_be_visible()
    answered(page)
    expect(page.get_by_text("Cases by version")).to_be_hidden()
    say(page, "Fail")
    say(page, "Pass", 1)
    page.get_by_label("Why it fails").first.fill(REASON)
    press(page, "Save the reviews")
    expect(page.get_by_text("The judge agrees with 2 of 2 reviews")).to_be_visible()
    press(page, "Go on")

    expect(page.get_by_text("The reviser did not answer")).to_be_visible()
    answered(page)
    expect(page.get_by_text("Not today")).to_have_count(1)
    loopback.script = story
    press(page, "Resume")
    expect(page.get_by_text("v1 gains 2 of 4 held-out cases")).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="└─ v1")).to_contain_text("not measured")
    expect(page.locator("ins").last).to_contain_text("rule v1")
    expect(page.get_by_text(REASON)).to_be_visible()
    press(page, "Yes, adopt it")
    expect(page.get_by_text("It was adopted by host as titles.")).to_be_visible()
    page.get_by_role("link", name="Open the adopted version").click()
    expect(page.get_by_role("tab", name="Read")).to_have_attribute("aria-selected", "true")
    expect(page.get_by_text("Write a title by rule v1.").first).to_be_visible()


def test_unsaved_verdicts_outlive_a_name_and_a_page_change_and_go_on_saves_them(loopback, serve, visit, cli, store):
    loopback.script = Story()
    cli("improve", "titles", "--model", MODEL, "--pause", "--by-hand", "--repeats", 1)
    page = visit(f"{serve().url}/versions?tab=Improve")

    def come_back():
        expect(page.get_by_text("Open campaigns (1)")).to_be_visible()
        page.get_by_role("link", name="Open").click()
        expect(page.get_by_text("The first outputs are ready")).to_be_visible()
        answered(page)

    come_back()
    say(page, "Fail")
    press(page, "Go on")
    expect(page.get_by_text("Say why bus fails")).to_be_visible()
    page.get_by_label("Why it fails").first.fill(REASON)
    write(page, "Your name", "민아")
    page.goto(page.url.partition("?")[0] + "?tab=Improve")
    come_back()
    expect(page.get_by_text("1 review not saved yet.")).to_be_visible()
    press(page, "Go on")
    expect(page.get_by_text("Write revision 1 of 3")).to_be_visible()
    assert store.query("SELECT rater, value ->> '$', reason FROM labels") == [("민아", "fail", REASON)]

    press(page, "End this campaign")
    press(page, "End it for good")
    expect(page.get_by_text("It was ended by 민아.")).to_be_visible()
