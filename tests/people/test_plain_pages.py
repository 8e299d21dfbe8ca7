"""The pages that links open, as a browser without script uses them, and the gate in front of everything."""

import html
import json
import math
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from benchmarks.loopback import Raw, Said
from dashboard import access, plain, server
from steadyscore.base.errors import StoreError
from steadyscore.base.paths import PAGES
from steadyscore.base.records import now
from steadyscore.models.connecting import Keys
from steadyscore.reports.ratings import tally
from steadyscore.reports.run import report
from steadyscore.reviews import drawing, links, meetings, visiting
from steadyscore.reviews.links import Caps
from steadyscore.runs import versions
from steadyscore.store import moment
from tests.texts import BEES, GEMINI, KIMCHI, MARKUP, OPENAI

GOOD = KIMCHI.summaries["good"]
HOSTS_PAGES = Route("/{rest:path}", lambda request: PlainTextResponse("The host's page"))
APP = server.gate(Starlette(routes=[*plain.ROUTES, HOSTS_PAGES]))


class Phone(TestClient):
    def __init__(self, url):
        super().__init__(APP, base_url="http://127.0.0.1")
        self.page = self.get(url)

    def submit(self, do, headers=None, **typed):
        """Submits the page's first form for that action."""
        forms = re.findall(r'<form [^>]*action="([^"]*)"(.*?)</form>', self.page.text, re.S)
        url, form = next(found for found in forms if f'name="do" value="{do}"' in found[1])
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
        sent = self.post(html.unescape(url), data=hidden | typed, headers=headers)
        if "<form" in sent.text:
            self.page = sent
        return sent


def shown(response):
    return html.unescape(re.search("<main.*</main>", response.text, re.S)[0])


@pytest.fixture
def review(store, grade):
    return meetings.create(store, MARKUP, [[grade().json["id"]]])


@pytest.fixture
def rater(review):
    return Phone(f"/rate?review={review.token}")


@pytest.fixture
def learner(store):
    def phone(name="faithful", model="builtin:lexical", **caps):
        chosen = [versions.named(store, name)]
        link = links.create(store, chosen, model=model, keys=Keys(), caps=Caps(**caps), articles=[KIMCHI.article])
        return link, Phone(f"/try?link={link.token}")

    return phone


def test_when_sharing_a_guest_opens_only_their_own_link(monkeypatch, review, store, grade):
    monkeypatch.setattr(access.sharing, "secret", "the-secret")
    private = grade(article=BEES.article, summary=BEES.summaries["good"]).json["id"]
    guest = Phone(f"/rate?review={review.token}&trial={private}&id={private}")
    assert GOOD in shown(guest.page)
    assert "Honeybees" not in guest.page.text
    for path in ("", "media/a.csv", "rate/more", "host/a/b", *(page.stem for page in PAGES.glob("*.py"))):
        assert guest.get(f"/{path}?review={review.token}").status_code == 403
    for url in ("/rate", f"/rate?review={review.id}", f"/try?link={review.token}"):
        assert guest.get(url).status_code == 404
    guest.cookies[access.HOST_COOKIE] = "the-secret"
    assert guest.get("/runs").text == "The host's page"


def test_another_sites_name_or_form_is_refused(rater, review, store):
    assert rater.get(rater.page.url, headers={"Host": "other.example"}).status_code == 403
    for origin in ("http://other.example", "http://127.0.0.1:9", "null"):
        assert rater.submit("rate", {"Origin": origin}, feedback="1").status_code == 403
    rater.cookies.clear()
    assert rater.submit("rate", feedback="1").status_code == 403
    assert store.query("FROM labels") == []
    assert rater.submit("rate", {"Origin": "http://127.0.0.1"}, feedback="1").status_code == 200


def test_a_page_is_small_loads_nothing_else_and_keeps_text_as_text(rater):
    page = rater.submit("rate", feedback="2", comment=f"</textarea>{MARKUP}")
    assert len(page.content) < 50_000
    assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'sha256-")
    assert (page.text.count("</textarea>"), page.text.count("<script"), page.text.count("<img")) == (1, 1, 0)
    assert MARKUP in shown(page)


def test_a_page_declares_the_browsers_language_or_the_chosen_one(rater):
    assert '<html lang="ko">' in rater.get(rater.page.url, headers={"Accept-Language": "ko-KR,en;q=0.8"}).text
    switched = rater.get(f"{rater.page.url}&language=ko")
    assert (switched.url, "평가 저장" in switched.text) == (rater.page.url, True)
    assert "1~5" in shown(rater.submit("rate", feedback=""))


def test_a_crowds_votes_are_all_stored_and_a_resent_form_counts_once(review, store):
    phones = [Phone(f"/rate?review={review.token}") for _ in range(20)]
    with ThreadPoolExecutor(40) as pool:
        pages = list(pool.map(lambda phone: phone.submit("rate", feedback="4"), phones * 2))
    assert all("Saved." in shown(page) for page in pages)
    assert tally(store, review.id, review.items[0][0]).values["feedback"] == {4: 20}


def test_asking_for_news_needs_the_database_only_once_there_is_some(rater, review, store, monkeypatch):
    monkeypatch.setattr(moment, "GLANCE_SECONDS", math.inf)
    url = f"{rater.page.url}&state"
    state = rater.get(url).text
    assert f'data-state="{state}"' in rater.page.text
    with monkeypatch.context() as patched:
        patched.delattr(type(store.lease), "hold")
        assert rater.get(url).text == state
    meetings.reveal(store, review, 0)
    assert f'data-state="{rater.get(url).text}"' in rater.get(rater.page.url).text
    assert rater.get(url).text != state


def test_a_vote_that_could_not_be_stored_is_not_called_saved(rater, store, monkeypatch):
    def full(records):
        raise StoreError("The disk that holds /home/someone is full.")

    monkeypatch.setattr(store, "insert", full)
    page = rater.submit("rate", feedback="4", comment="남는 말")
    assert (page.status_code, "남는 말" in page.text, "Saved." in shown(page)) == (503, True, False)
    assert "someone" not in page.text


@pytest.mark.parametrize(
    "typed", [{"feedback": "6"}, {"side": "B"}, {"reason": "mine"}, {"fairness": "3"}, {"comment": "가" * 20_000}]
)
def test_a_refused_rating_stores_nothing_and_keeps_what_was_typed(rater, store, typed):
    sent = {"feedback": "3", "comment": "남는 말", **typed}
    page = rater.submit("rate", **sent)
    assert (page.status_code, sent["comment"] in page.text, store.query("FROM labels")) == (400, True, [])


def test_a_form_past_the_limit_is_refused(rater):
    assert rater.submit("rate", feedback="3", comment="a" * 2**21).status_code == 413


def test_a_blind_pair_hides_the_scores_of_a_judge_that_gives_nothing_else(store, grade, loopback, tmp_path):
    (mine := tmp_path / "mine.yaml").write_text('prompt: "{{ article }} {{ summary }}"')
    loopback.script = lambda asked: Said("73")
    pair = [grade(*options).json["id"] for options in (["--using", mine, "--model", OPENAI], [])]
    review = meetings.create(store, "Blind", [pair])
    url = f"/rate?review={review.token}"
    assert not re.search("/ 100|mine on|Which is better", shown(Phone(url).page))
    meetings.reveal(store, review, 0)
    assert shown(Phone(url).page).count("</b> / 100") == 2


def test_a_used_up_link_says_so_before_anyone_writes_and_goes_on_once_its_cap_is_raised(learner, store):
    link, first = learner(gradings=1, gradings_each=2)
    assert "1 grading left." in shown(first.page)
    assert "Your result" in shown(first.submit("grade", summary=GOOD))
    second = Phone(f"/try?link={link.token}")
    assert re.search("used all of its gradings.*0 gradings left", shown(second.page), re.S)
    assert "김치는 시다." in shown(second.submit("grade", summary="김치는 시다."))
    links.change_caps(store, link, replace(link.caps, gradings=5), Keys())
    assert re.search("1 grading left.*Your result", shown(second.submit("grade", summary="김치는 시다.")), re.S)


def test_a_link_whose_money_is_spent_says_so_too(learner, store, loopback):
    link, phone = learner("single-prompt", GEMINI, cost=1)
    loopback.script = lambda asked: Said(json.dumps(asked.answer()), thinking_tokens=2000)
    phone.submit("grade", summary=GOOD)
    spent = links.find(store, link.id).spent
    for cap, words in ((3.5, "2 gradings left"), (1.5, "0 gradings left")):
        links.change_caps(store, link, replace(link.caps, cost=cap * spent), Keys())
        assert words in shown(phone.get(phone.page.url))


def test_failed_feedback_is_shown_and_asked_for_again_alone(learner, store, loopback):
    link, phone = learner(model=GEMINI, gradings=1, cost=1)
    loopback.script = lambda asked: Raw({"error": "No."}, 400) if "improvements" in asked.fields else asked.answer()
    assert "The feedback could not be written." in shown(phone.submit("grade", summary=GOOD))
    assert "still no feedback" in shown(phone.submit("retry"))
    [before], asked = store.trials(store.runs()[0].id), len(loopback.asked)
    loopback.script = lambda asked: asked.answer()
    page = shown(phone.submit("retry"))
    assert ("To improve" in page, "could not be written" in page, len(loopback.asked) - asked) == (True, False, 1)
    link, [(paid,)] = links.find(store, link.id), store.query("SELECT sum(cost) FROM calls")
    assert (store.trial(before.id).score, len(link.counted), link.spent) == (before.score, 1, pytest.approx(paid))


def test_a_reload_during_grading_shows_the_text_and_later_what_became_of_it(learner, loopback):
    asked, released = threading.Event(), threading.Event()
    loopback.script = lambda request: asked.set() or (released.wait(60) and Raw({"error": "account 42"}, 400))
    _, phone = learner("single-prompt", OPENAI)
    with ThreadPoolExecutor() as pool:
        pool.submit(phone.submit, "grade", summary=GOOD)
        assert asked.wait(60)
        during = shown(phone.get(phone.page.url))
        released.set()
    after = shown(phone.get(phone.page.url))
    assert (GOOD in during, "the result will still be here" in during) == (True, True)
    assert (GOOD in after, visiting.FAILED in after, "account 42" in after) == (True, True, False)


def test_a_grading_that_a_restart_cut_off_keeps_nobody_waiting(learner, store, monkeypatch):
    link, phone = learner()
    visitor = f"guest {phone.cookies[access.GUEST_COOKIE]}"
    links.LOG.write(store, link.id, "admitted", id="1", visitor=visitor, version_id="", case_id="", cost=0)
    assert "still being graded" in shown(phone.submit("grade", summary=GOOD))
    monkeypatch.setattr(links, "_STARTED", now())
    assert "Your result" in shown(phone.submit("grade", summary=GOOD))


def test_nobody_sees_or_retries_anothers_result(learner):
    _, phone = learner()
    url = phone.submit("grade", summary=GOOD).url
    stranger = Phone(url)
    assert GOOD not in shown(stranger.page)
    for do in ("rate", "retry"):
        assert stranger.post(url, data={"do": do, "feedback": "1"}).status_code == 400


def test_a_links_tags_stay_with_a_visitor_and_reach_their_case(learner, store):
    link, _ = learner()
    phone = Phone(f"/try?link={link.token}&tag.class=3-2")
    phone.submit("grade", summary=GOOD)
    [submission] = links.find(store, link.id).submissions
    tags = {label.kind: label.value for label in store.labels([submission.case_id])}
    assert (tags, "tag.class=3-2" in str(phone.page.url)) == ({"tag:class": "3-2", "tag:link": link.id}, True)


def test_a_labelling_link_shows_only_drawn_texts_and_takes_labels_until_it_is_closed(cli, table, store):
    cli("import", table([{"case": f"c{n}", "summary": f"Text {n} {MARKUP}", "score": 71 + n} for n in range(6)]))
    run = store.run("latest")
    drawn = drawing.next_cases(store, report(store, run), 2)
    drawing.open_link(store, run.id)
    url = f"/label?link={drawing.link_of(store, run.id)}"
    hidden = next(case for case in report(store, run).cases if case not in drawn)
    phone = Phone(f"{url}&case={hidden.case_id}")
    assert f"Text {hidden.name[1]}" not in shown(phone.page)
    assert (MARKUP in phone.page.text, re.search(r"\b7[1-6]\b", re.sub("<[^>]*>", " ", shown(phone.page)))) == (
        False,
        None,
    )
    assert phone.post(f"{url}&case={hidden.case_id}", data={"do": "label", "verdict": "pass"}).status_code == 400
    assert phone.submit("label", verdict="pass", score="700").status_code == 400
    phone.submit("label", verdict="pass", score="80")
    assert "labelled every case" in shown(phone.submit("label", verdict="fail"))
    assert sorted(report(store, run).people_passed.values()) == [False, True]
    drawing.close_link(store, run.id)
    assert phone.get(url).status_code == 404
