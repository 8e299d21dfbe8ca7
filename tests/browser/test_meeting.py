"""A meeting on a shared server, and who may open what."""

import re
import socket

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from benchmarks.loopback import Raw, Said
from steadyscore.reports.ratings import tally
from steadyscore.reviews import labelling, meetings
from steadyscore.store import upkeep
from tests.browser.actions import answered, press
from tests.texts import KIMCHI, MARKUP, OPENAI, REPLIES

PHONE = {"width": 390, "height": 800}
SCORED = '{"total": 4, "why": "그럭저럭"}'


def stars(page, count, nth=0):
    page.get_by_role("radio", name=f"{count} out of 5 stars").nth(nth).check()


def test_a_room_rates_blind_the_tally_fills_in_and_the_link_ends(serve, visit, cli, table, store):
    cases = table([{"article": KIMCHI.article, "summary": KIMCHI.summaries["good"]}])
    runs = cli("run", cases, "--using", "grounded", "--using", "parallel", "--json").json["runs"]
    review = meetings.create(store, "Blind", [[store.trials(run["id"])[0].id for run in runs]])
    dashboard = serve("--share")
    host = visit(dashboard.host_link)
    assert "host" not in host.url
    host.goto(f"{dashboard.url}/present?review={review.id}")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    expect(host.get_by_text(f"/rate?review={review.token}")).to_be_visible()

    phone = visit(f"{dashboard.url}/rate?review={review.token}", **PHONE)
    for page in (host, phone):
        assert not re.search("grounded|parallel|/ 100|fairness", page.inner_text("body"))
    expect(phone.get_by_text(re.compile("^[AB] · Item 1 of 1"))).to_have_count(2)
    for count in (2, 5):
        stars(phone, count)
        phone.get_by_role("textbox", name="Comment").first.fill(MARKUP)
        phone.get_by_role("button", name="Save rating").first.click()
        expect(host.get_by_text(f"A: Reference summary {count}.0 ★ (1)")).to_be_visible()
        phone.reload()
    expect(host.get_by_text(MARKUP)).to_be_visible()
    phone.get_by_role("radio", name="B", exact=True).click()
    expect(host.get_by_text("Better: A 0, B 1")).to_be_visible()

    press(host, "Reveal the score")
    expect(phone.get_by_text("Rate the fairness")).to_have_count(2)
    expect(phone.locator("main").get_by_text("grounded")).to_be_visible()
    meetings.close(store, review)
    expect(phone.locator("main")).to_contain_text(meetings.ENDED)
    expect(host.get_by_text("This review is closed.")).to_be_visible()
    expect(host.get_by_text("Scan to rate")).to_have_count(0)
    expect(phone.get_by_role("button", name="Save rating")).to_have_count(0)


def test_a_guest_gets_no_streamlit_session(serve, visit):
    dashboard = serve("--share")
    guest = visit(f"{dashboard.url}/host/a-wrong-secret", **PHONE)
    expect(guest.get_by_text("This page needs a link.")).to_be_visible()
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{dashboard.port}/_stcore/stream", proxy=None)


def test_without_share_the_server_listens_on_loopback_only_whatever_streamlit_is_told(serve, monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_ADDRESS", "0.0.0.0")
    dashboard = serve()
    socket.create_connection(("127.0.0.1", dashboard.port)).close()
    # Another loopback address reaches only a server that listens on every interface.
    with pytest.raises(OSError):
        socket.create_connection(("127.0.0.2", dashboard.port), timeout=2)


def test_a_second_vote_starts_empty_and_each_choice_counts_for_its_version_and_model(
    serve, visit, grade, store, loopback
):
    a, b, c = (grade("--using", *it).json["id"] for it in (["grounded"], ["parallel"], ["grounded", "--model", OPENAI]))
    first, second = (meetings.create(store, "Blind", [[a, other]]) for other in (b, c))
    url = serve().url
    page = visit(f"{url}/rate?review={first.token}")

    def tap(review, trial_id, says):
        page.get_by_role("radio", name="AB"[review.items[0].index(trial_id)], exact=True).click()
        expect(page.get_by_text(says)).to_be_visible()

    tap(first, a, "Your choice is saved.")
    page.goto(f"{url}/rate?review={second.token}")
    expect(page.get_by_text("You have not chosen.")).to_be_visible()
    tap(second, a, "Your choice is saved.")
    page.get_by_role("radio", name="No choice").click()
    expect(page.get_by_text("You have not chosen.")).to_be_visible()
    assert not tally(store, second.id, a).raters
    tap(second, c, "Your choice is saved.")
    assert [tally(store, it.id, a).values["preferred"] for it in (first, second)] == [{1: 1}, {0: 1}]

    meetings.reveal(store, second, 0)
    for model in ("builtin:lexical", OPENAI):
        expect(page.locator("main").get_by_text(f"grounded on {model}")).to_be_visible()


def test_a_draft_outlives_next_and_what_is_cleared_or_erased_does_not_count(
    serve, visit, cli, table, store, loopback, tmp_path
):
    """One item each from a team's criteria, its own prompt and its service."""
    own = "inputs: [question, reply]\nscore: total\nrange: [1, 5]\n"
    service = f'endpoint: {{url: "http://127.0.0.1:{loopback.server_port}/grade", body: {{text: "{{{{ reply }}}}"}}}}'
    judges = {
        REPLIES: lambda asked: asked.answer(),
        own + 'name: mine\nprompt: "{{ question }} {{ reply }}"\nreasoning: why': lambda _: Said(SCORED),
        own + f"name: live\n{service}": lambda _: Raw(SCORED),
    }
    trials = []
    for n, (text, loopback.script) in enumerate(judges.items(), 1):
        (tmp_path / "judge.yaml").write_text(text, encoding="utf-8")
        cases = table([{"question": "언제 오나요?", "reply": f"{n}일에 갑니다."}])
        ran = cli("run", cases, "--using", tmp_path / "judge.yaml", "--model", OPENAI, "--json")
        trials += store.trials(ran.json["runs"][0]["id"])
    review = meetings.create(store, "Replies", [[trial.id] for trial in trials])
    phone = visit(f"{serve().url}/rate?review={review.token}", **PHONE)

    stars(phone, 4)
    phone.get_by_role("textbox", name="Comment").press_sequentially("반쯤 쓴 말")
    meetings.present(store, review, 1)
    expect(phone.locator("main").get_by_text("The host is now on item 2.")).to_be_visible()
    expect(phone.get_by_role("textbox", name="Comment")).to_be_focused()
    phone.get_by_label("Reason").select_option("Too vague")
    phone.reload()
    for language in ("한국어", "English"):
        phone.get_by_role("link", name=language).click()
    phone.get_by_role("link", name="3", exact=True).click()
    expect(phone.locator("main").get_by_text("Your rating of item 1 is not saved yet.")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_text("Item 1 of 3: “1일에 갑니다.”")).to_be_visible()
    press(phone, "Save rating")
    expect(phone.get_by_text("Saved.")).to_be_visible()
    found = tally(store, review.id, trials[0].id)
    assert (found.values, found.comments) == ({"feedback": {4: 1}}, ["Too vague: 반쯤 쓴 말"])

    phone.get_by_label("Comment").fill("")
    phone.get_by_label("Reason").select_option("")
    press(phone, "Save rating")
    expect(phone.get_by_text("Saved.")).to_be_visible()
    assert tally(store, review.id, trials[0].id).comments == []
    phone.get_by_role("radio", name="1 out of 5 stars").check()
    phone.keyboard.press("ArrowLeft")
    phone.reload()
    phone.get_by_role("radio", name="No stars").focus()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        phone.keyboard.press(key)
    expect(phone.get_by_text("Your rating is withdrawn.")).to_be_visible()
    assert not tally(store, review.id, trials[0].id).raters

    phone.get_by_role("link", name="Go to item 2").click()
    expect(phone.get_by_text("그럭저럭")).to_be_visible()
    meetings.present(store, review, 2)
    expect(phone.locator("main").get_by_text("This judge gives only a score.")).to_be_visible()
    meetings.reveal(store, review, 2)
    expect(phone.locator("main").get_by_text("4 / 5")).to_be_visible()
    stars(phone, 3)
    upkeep.erase(store, [trials[2].case_id])
    press(phone, "Save rating")
    expect(phone.locator("main").get_by_text(labelling.ERASED)).to_be_visible()
    assert not tally(store, review.id, trials[2].id).raters


def test_a_double_click_gives_one_verdict_though_the_next_case_has_arrived(serve, visit, cli, cases, store):
    run = cli("run", cases, "--json").json["runs"][0]["id"]
    page = visit(f"{serve().url}/review?tab=Is+the+judge+right%3F")
    page.get_by_role("button", name="Fail").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(page.get_by_text("1 labelled, 1 to go.")).to_be_visible()
        expect(page.get_by_role("button", name="Pass")).to_be_visible()
        page.get_by_role("button", name="Fail").hover()
        answered(page)
    assert len(labelling.queue(store, run, "host")[1]) == 1
