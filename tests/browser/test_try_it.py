"""A learner on a Korean phone, and the host who watches."""

import threading

import httpx2
from playwright.sync_api import expect

from steadyscore.models.connecting import Keys
from steadyscore.reviews import links
from steadyscore.runs import versions
from tests.browser.actions import press
from tests.texts import KIMCHI, MARKUP, OPENAI

TOKEN = "a-token-of-some-length"
PHONE = {"width": 390, "height": 800, "locale": "ko-KR", "timezone_id": "Asia/Seoul"}


def test_a_learner_submits_and_rates_in_korean_and_the_host_sees_it(serve, visit, store):
    chosen = [versions.named(store, "faithful")]
    link = links.create(
        store, chosen, model="builtin:lexical", keys=Keys(), caps=links.Caps(), articles=[KIMCHI.article]
    )
    dashboard = serve("--share", environment={"STEADYSCORE_API_TOKEN": TOKEN})
    host = visit(dashboard.host_link)
    host.goto(f"{dashboard.url}/review?tab=Try-it+links&link={link.id}")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()

    phone = visit(url := f"{dashboard.url}/try?link={link.token}", **PHONE)
    summary = phone.get_by_role("textbox", name="내 요약")
    summary.fill("가" * 301)
    expect(phone.locator(".count")).to_contain_text("301 / 300자")
    expect(phone.locator(".count .chip")).to_be_visible()
    summary.fill(KIMCHI.summaries["good"])
    expect(phone.locator(".count .chip")).to_be_hidden()
    press(phone, "내 요약 채점하기")
    expect(phone.get_by_text("채점 기회가 4번")).to_be_visible()
    phone.get_by_role("radio", name="별 5개 중 2개").first.check()
    phone.get_by_role("textbox").last.fill(MARKUP)
    press(phone, "평가 저장")
    expect(host.get_by_text("faithful has 2.0 of 5 stars from 1 visitor.")).to_be_visible()
    expect(host.get_by_text(MARKUP)).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    phone.reload()
    expect(summary).to_have_value(KIMCHI.summaries["good"])
    expect(phone.locator(".score")).to_be_visible()
    stranger = visit(phone.url, **PHONE)
    expect(stranger.get_by_text("채점 기회가 5번")).to_be_visible()
    assert stranger.locator(".score").count() == 0
    stranger.goto(url.replace("/try?link", "/rate?review"))
    expect(stranger.locator(".notice.bad")).to_be_visible()
    texts = {"article": KIMCHI.article, "summary": "김치는 익는다."}
    for token, status in ((link.token, 401), (TOKEN, 200)):
        sent = httpx2.post(
            f"{dashboard.url}/api/grade", json=texts, headers={"Authorization": f"Bearer {token}"}, timeout=60
        )
        assert sent.status_code == status

    links.close(store, link)
    expect(host.get_by_text("This link is closed.")).to_be_visible()
    expect(phone.locator("main").get_by_text("열 수 없는 링크입니다")).to_be_visible()


def test_a_summary_outlives_reloads_and_a_lost_connection_and_its_result_arrives(serve, visit, store, loopback):
    released = threading.Event()
    loopback.script = lambda asked: released.wait(60) and asked.answer()
    link = links.create(store, [versions.named(store, "faithful")], model=OPENAI, keys=Keys(), caps=links.Caps())
    phone = visit(f"{serve().url}/try?link={link.token}", width=390)
    texts = {"Article": KIMCHI.article, "Your summary": KIMCHI.summaries["good"]}
    for label, text in texts.items():
        phone.get_by_label(label).fill(text)
    phone.reload()
    phone.context.set_offline(True)
    press(phone, "Grade my summary")
    expect(phone.get_by_text("No connection.")).to_be_visible()
    phone.context.set_offline(False)
    phone.get_by_role("button", name="Grade my summary").dblclick()
    expect(phone.locator("main").get_by_text("the result will still be here")).to_be_visible()
    phone.reload()
    released.set()
    expect(phone.get_by_role("heading", name="Your result")).to_be_focused()
    for label, text in texts.items():
        expect(phone.get_by_label(label)).to_have_value(text)
    assert len(links.find(store, link.id).submissions) == 1
    assert phone.evaluate("localStorage.length") == 0
