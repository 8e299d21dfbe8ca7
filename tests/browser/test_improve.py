from playwright.sync_api import expect

from benchmarks.driving import settle
from dashboard.pipelines import versions
from tests.improve.story import MODEL, REASON, success


def test_a_person_reviews_sees_the_evidence_and_adopts_a_revision(loopback, serve, visit):
    loopback.script = success()
    dashboard = serve(environment={"STEADYSCORE_MODEL": MODEL})
    page = visit(f"{dashboard.url}/versions?version={versions.builtin()['titles'].id}&tab=Improve")
    page.get_by_role("button", name="Start the campaign").click()

    expect(page.get_by_text("The first outputs are ready")).to_be_visible()
    settle(page)
    expect(page.get_by_text("Cases by version")).to_be_hidden()
    page.get_by_role("radio", name="Fail").first.click()
    page.get_by_label("Why it fails").first.fill(REASON)
    page.get_by_role("radio", name="Pass").nth(1).click()
    page.get_by_role("button", name="Save the reviews").click()

    expect(page.get_by_text("The judge agrees with 2 of 2 reviews")).to_be_visible()
    settle(page)
    assert not loopback.script.briefs
    page.get_by_role("button", name="Go on").click()

    expect(page.get_by_text("v1 gains 2 of 4 held-out cases")).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="└─ v1")).to_contain_text("not measured")
    expect(page.locator("ins").last).to_contain_text("rule v1")
    expect(page.get_by_text(REASON)).to_be_visible()
    page.get_by_role("button", name="Yes, adopt it").click()
    expect(page.get_by_text("It was adopted by host as titles.")).to_be_visible()
    expect(page.get_by_role("link", name="Open the adopted version")).to_be_visible()
