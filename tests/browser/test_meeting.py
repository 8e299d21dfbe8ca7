"""A meeting on a shared server, and who may open what."""

import re
import socket

import pytest
from playwright.sync_api import expect

from benchmarks.driving import settle
from dashboard.paths import PAGES
from dashboard.pipelines import reviews
from tests.browser.actions import press
from tests.texts import BEES, KIMCHI, MARKUP

PHONE = {"width": 390, "height": 800}
NO_ENTRY = "This page needs a link."


def test_a_room_rates_blind_the_tally_fills_in_and_the_link_ends(serve, visit, grade, store):
    for name in ("grounded", "parallel"):
        grade("--using", name)
    dashboard = serve("--share")
    host = visit(dashboard.host_link)
    assert "host" not in host.url
    host.goto(f"{dashboard.url}/review?tab=Meetings")
    host.get_by_text("Two versions, blind").click()
    expect(host.get_by_text("The other")).to_be_visible()
    settle(host)
    press(host, "Create and present")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    [review] = reviews.listed(store)
    expect(host.get_by_text(f"/rate?review={review.token}")).to_be_visible()

    phone = visit(f"{dashboard.url}/rate?review={review.token}", **PHONE)
    for page in (host, phone):
        assert not re.search("grounded|parallel|/ 100|fairness", page.inner_text("body"))
    for stars in (2, 5):
        phone.get_by_role("radio", name=f"{stars} out of 5 stars").first.click()
        phone.get_by_role("textbox", name="Comment").first.fill(MARKUP)
        phone.get_by_role("button", name="Save rating").first.click()
        expect(host.get_by_text(f"A: Reference summary {stars}.0 ★ (1)")).to_be_visible()
        phone.reload()
        settle(phone)
    expect(host.get_by_text(MARKUP)).to_be_visible()
    phone.get_by_role("radio", name="B", exact=True).click()
    expect(host.get_by_text("Better: A 0, B 1")).to_be_visible()

    press(host, "Reveal the score")
    expect(phone.get_by_text("Rate the fairness")).to_have_count(2)
    expect(phone.get_by_text("grounded")).to_be_visible()
    host.get_by_role("link", name="Leave").click()
    press(host, "Close")
    expect(phone.get_by_text(reviews.ENDED)).to_be_visible()
    expect(phone.get_by_role("button", name="Save rating")).to_have_count(0)


def test_without_the_host_link_no_page_opens_but_a_raters_own_review(serve, visit, grade, store):
    private = grade(article=BEES.article, summary=BEES.summaries["good"]).json["id"]
    other, review = (reviews.create(store, "Friday", [[trial]]) for trial in (private, grade().json["id"]))
    dashboard = serve("--share")
    page = visit(f"{dashboard.url}/host/a-wrong-secret", **PHONE)
    expect(page.get_by_text(NO_ENTRY)).to_be_visible()
    for token in ("", other.id):
        page.goto(f"{dashboard.url}/rate?review={token}")
        expect(page.get_by_text(reviews.ENDED)).to_be_visible()

    query = f"review={review.token}&trial={private}&id={private}&run={private.partition('-')[0]}"
    page.goto(f"{dashboard.url}/rate?{query}")
    expect(page.get_by_text(KIMCHI.summaries["good"])).to_be_visible()
    assert "Honeybees" not in page.content()
    for name in sorted({"", *(path.stem for path in PAGES.glob("*.py"))} - {"rate"}):
        page.goto(f"{dashboard.url}/{name}?{query}")
        expect(page.get_by_text(NO_ENTRY)).to_be_visible()
        assert page.get_by_test_id("stMain").locator("button, a, input, textarea").count() == 0
        assert "Honeybees" not in page.content()


def test_without_share_the_server_listens_on_loopback_only_whatever_streamlit_is_told(serve, monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_ADDRESS", "0.0.0.0")
    dashboard = serve()
    socket.create_connection(("127.0.0.1", dashboard.port)).close()
    # Another loopback address reaches only a server that listens on every interface.
    with pytest.raises(OSError):
        socket.create_connection(("127.0.0.2", dashboard.port), timeout=2)


def test_labelling_is_blind_and_ends_in_the_agreement(serve, visit, cli, cases):
    cli("run", cases)
    page = visit(f"{serve().url}/review?tab=Is+the+judge+right%3F")
    for done in range(2):
        expect(page.get_by_text(f"{done} labelled, {2 - done} to go.")).to_be_visible()
        settle(page)
        assert not re.search("/ 100|good|partial|Kappa", page.get_by_role("tabpanel").inner_text())
        page.get_by_role("textbox", name="Reason").fill("빠진 내용이 많다")
        press(page, "Fail")
    expect(page.get_by_text("Too few labels to tell")).to_be_visible()
    expect(page.get_by_text("빠진 내용이 많다")).to_be_visible()
    page.get_by_role("link", name="Analysis").click()
    expect(page.get_by_role("heading", name="Score breakdown")).to_be_visible()
