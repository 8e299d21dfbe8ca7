"""The routes for apps, the version in production, and ratings from a file."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.testclient import TestClient

from benchmarks.loopback import Raw
from dashboard import api
from dashboard.api_shapes import Graded
from steadyscore.reports import listing, ratings
from steadyscore.runs import metering
from tests.texts import GEMINI, KIMCHI, OPENAI

TEXTS = {"article": KIMCHI.article, "summary": KIMCHI.summaries["good"]}


@pytest.fixture
def client(monkeypatch, store):
    monkeypatch.setenv(api.TOKEN, "a-token-of-some-length")
    return TestClient(
        Starlette(routes=api.ROUTES),
        "http://127.0.0.1:8501",
        headers={"Authorization": "Bearer a-token-of-some-length"},
    )


def test_a_grading_has_the_commands_json_is_stored_and_can_be_rated(client, grade, store):
    graded, printed = client.post("/api/grade", json=TEXTS).json(), grade("--fresh").json
    assert {**graded, "id": ""} == {**printed, "id": ""}
    assert store.calls(store.trial(graded["id"]))
    for stars in (2, 5):
        assert (
            client.post("/api/ratings", json={"id": graded["id"], "rater": "u1", "feedback": stars}).status_code == 200
        )
    assert [(it.count, it.mean) for it in ratings.satisfaction(store)] == [(1, 5)]


@pytest.mark.parametrize("path", ["/api/grade", "/api/ratings"])
def test_a_route_needs_the_token_and_the_servers_own_name(client, monkeypatch, store, path):
    wrong = [{"Authorization": ""}, {"Authorization": "Bearer a-toke"}, {"Host": "rebound.example:8501"}]
    assert [client.post(path, json=TEXTS, headers=it).status_code for it in wrong] == [401, 401, 403]
    monkeypatch.setenv(api.TOKEN, "")
    assert client.post(path, json=TEXTS, headers={"Authorization": "Bearer "}).status_code == 401
    assert store.runs() == []


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("grade", b"{", 400, "Invalid JSON"),
        ("grade", b"[" * 100_000, 400, "Invalid JSON"),
        ("grade", b"[]", 400, "object"),
        ("grade", b" " * (api.MAX_BODY_BYTES + 1), 413, "2 MB"),
        ("grade", {"article": "a"}, 400, "summary is empty"),
        ("grade", {**TEXTS, "summary": 5}, 400, "summary"),
        ("grade", {**TEXTS, "sumary": "a"}, 400, "no input 'sumary'"),
        ("grade", {**TEXTS, "version": "data/versions/faithful.yaml"}, 400, "no version"),
        ("grade", {**TEXTS, "version": "router"}, 400, "not a judge"),
        ("ratings", {"id": "x", "rater": "u", "feedback": 3}, 404, "No result"),
        ("ratings", {"id": "x", "rater": "u", "feedback": True}, 400, "feedback"),
        ("ratings", {"id": "x", "rater": "u", "feedback": 6}, 400, "feedback"),
    ],
    ids=lambda it: str(it)[:12],
)
def test_a_bad_body_gets_a_json_error_and_stores_nothing(client, store, path, body, status, words):
    reply = client.post(f"/api/{path}", **{"content" if isinstance(body, bytes) else "json": body})
    assert (reply.status_code, words in reply.json()["error"], store.runs()) == (status, True, [])


def test_apps_get_the_version_in_production_with_its_inputs_and_a_failure_has_no_score(client, cli, loopback):
    cli("production", "grounded")
    history = cli("production", "support-replies", "--model", OPENAI, "--by", "qa", "--json").json["history"]
    assert [(it["version"], it["person"]) for it in history] == [("support-replies", "qa"), ("grounded", "host")]
    asked = {"policy": "7일 안에 환불된다.", "question": "환불되나요?", "reply": "네, 됩니다."}
    graded = client.post("/api/grade", json=asked).json()
    assert (graded["version"], graded["model"], graded["status"]) == ("support-replies", OPENAI, "complete")
    loopback.script = lambda asked: Raw({"error": {"message": "no"}}, 400)
    failed = client.post("/api/grade", json=asked).json()
    assert (failed["status"], failed["score"]) == ("incomplete", None)
    assert cli("production", "single-prompt").code == 2


def test_ratings_are_imported_all_or_none_and_an_export_reads_back(cli, grade, table, store):
    good = {"ID": grade().json["id"], "평가자": "u1", "Feedback": 4, "fairness": 2, "comment": "짧아요"}
    for bad, words in (({"ID": "nothing"}, "row 3: no result"), ({"Feedback": 4.5}, "row 3: the feedback '4.5'")):
        ran = cli("ratings", table([good, good | bad]))
        assert (ran.code, words in ran.err, ratings.rating_count(store)) == (2, True, 0)
    assert cli("ratings", table([good], "ratings.xlsx"), "--json").json == {"ratings": 2}
    assert cli("ratings", table(ratings.rating_rows(store)), "--json").json == {"ratings": 2}
    assert [(it.aspect, it.count, it.mean) for it in ratings.satisfaction(store)] == [
        ("fairness", 1, 2),
        ("feedback", 1, 4),
    ]


def test_a_short_token_opens_nothing_and_stops_the_start(client, cli, monkeypatch):
    monkeypatch.setenv(api.TOKEN, "x")
    assert client.post("/api/grade", json=TEXTS, headers={"Authorization": "Bearer x"}).status_code == 401
    assert "16 random characters" in cli("serve").err


@pytest.fixture
def live(client, loopback, monkeypatch):
    """Posts to a real server, whose one event loop sees clients come and go."""
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)
    server = uvicorn.Server(uvicorn.Config(client.app, log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listening:
        (thread := threading.Thread(target=server.run, args=[[listening]])).start()
        url, token = f"http://127.0.0.1:{listening.getsockname()[1]}/api", client.headers["authorization"]

        def post(body, key="", path="grade", timeout=60):
            headers = {"Authorization": token, "Idempotency-Key": key}
            return httpx2.post(f"{url}/{path}", json=body, headers=headers, timeout=timeout, verify=False)

        yield post
        server.should_exit = True
        thread.join()


def test_one_key_and_body_are_graded_and_paid_for_once(live, loopback):
    body, loopback.latency = {**TEXTS, "version": "single-prompt"}, 0.3
    with ThreadPoolExecutor(4) as pool:
        replies = [*pool.map(lambda _: live(body, "k1"), range(4)), live(body, "k1")]
    assert (len({reply.json()["id"] for reply in replies}), len(loopback.asked)) == (1, 1)
    assert live({**body, "summary": "다른 요약이다."}, "k1").status_code == 422
    assert live(body, "k2").json()["id"] != replies[0].json()["id"]


def test_nothing_more_is_paid_for_once_the_client_has_left_and_ratings_do_not_wait(live, loopback, monkeypatch):
    monkeypatch.setattr(api, "_pool", pool := ThreadPoolExecutor(1))
    answer = threading.Event()
    loopback.script = lambda asked: answer.wait(60) and asked.answer()
    for _ in range(3):
        with pytest.raises(httpx2.TimeoutException):
            live(TEXTS, timeout=0.4)
    assert live({"id": "x", "rater": "u", "feedback": 3}, path="ratings").status_code == 404
    answer.set()
    pool.shutdown()
    assert len(loopback.asked) <= 1


@pytest.mark.parametrize(
    ("refused", "status", "wait"), [(401, 503, None), (402, 503, None), (429, 429, "30"), (400, 200, None)]
)
def test_a_providers_refusal_has_its_status_and_none_of_its_words(live, loopback, refused, status, wait):
    loopback.script = lambda asked: Raw({"error": {"message": "Account acme-42."}}, refused, {"Retry-After": "30"})
    reply = live({**TEXTS, "version": "single-prompt"}, "k")
    assert (reply.status_code, reply.headers.get("retry-after"), "acme" in reply.text) == (status, wait, False)


@pytest.mark.parametrize(("name", "cap"), [(metering.GRADINGS, "3"), (metering.COST, "0.003")])
def test_a_day_has_caps_that_outlast_a_restart(client, loopback, monkeypatch, store, name, cap):
    monkeypatch.setenv("STEADYSCORE_MODEL", GEMINI)
    monkeypatch.setenv(name, cap)
    replies = []
    for _ in range(8):
        metering._day.cache_clear()
        replies.append(client.post("/api/grade", json={**TEXTS, "version": "single-prompt"}))
    assert (replies[2].status_code, replies[-1].status_code, name in replies[-1].text) == (200, 429, True)
    assert int(replies[-1].headers["retry-after"]) <= 24 * 3600
    assert store.query("SELECT sum(cost) <= 0.003 FROM calls") == [(True,)]


def test_a_judges_own_reply_comes_back_read_or_not_but_never_a_servers_error(client, cli, loopback, tmp_path):
    endpoint = f"endpoint: {{url: 'http://127.0.0.1:{loopback.server_port}/grade'}}"
    (tmp_path / "live.yaml").write_text(f"inputs: [talk, n]\nscore: total\n{endpoint}")
    loopback.script = lambda asked: Raw({"sum": 70})
    refused = cli("production", tmp_path / "live.yaml")
    assert (refused.code, "add score: sum" in refused.err, cli("production", "--json").json) == (
        2,
        True,
        {"history": []},
    )
    loopback.script = lambda asked: Raw({"total": 70, "tips": ["짧게"]})
    assert cli("production", tmp_path / "live.yaml").code == 0

    asked = {"talk": [{"role": "user", "content": "Hi"}], "n": 2}
    assert client.post("/api/grade", json=asked).json()["reply"] == {"total": 70, "tips": ["짧게"]}
    assert loopback.asked[-1].body == asked
    loopback.script = lambda asked: Raw("No idea.")
    unread = client.post("/api/grade", json=asked).json()
    assert (unread["score"], unread["reply"], "“No idea.”" in unread["failures"][0]["message"]) == (
        None,
        "No idea.",
        True,
    )
    for status in (200, 400):
        loopback.script = lambda asked, status=status: Raw({"error": "account acme-7 is overdue"}, status)
        assert "acme" not in client.post("/api/grade", json=asked).text


def test_the_description_covers_the_routes_and_every_field_that_they_give(client):
    described = client.get(api.DESCRIPTION, headers={"Authorization": ""}).json()
    assert {*described["paths"], api.DESCRIPTION} == {route.path for route in api.ROUTES}
    schemas = described["components"]["schemas"]
    graded = client.post("/api/grade", json=TEXTS).json()
    assert (graded.keys() - schemas["Graded"]["properties"], Graded.model_validate(graded).id) == (set(), graded["id"])
    assert schemas["Rating"]["required"] == ["id", "rater"]


def test_tags_and_ratings_from_an_app_reach_the_slices_of_a_gathered_run(client, cli, store):
    for kind, stars in (("good", 5), ("partial", 2)):
        body = {**TEXTS, "summary": KIMCHI.summaries[kind], "tags": {"kind": kind, "grade": 7}}
        client.post(
            "/api/ratings",
            json={"id": client.post("/api/grade", json=body).json()["id"], "rater": "u", "fairness": stars},
        )
    assert client.post("/api/grade", json={**TEXTS, "tags": {"kind": ["a"]}}).status_code == 400
    assert cli("gather", "--json").json["runs"][0]["id"] == cli("gather", "--json").json["runs"][0]["id"]
    [run] = cli("report", "latest", "--by", "kind", "--by", "week", "--json").json["runs"]
    assert [(each["value"], each["satisfaction"]) for each in run["slices"]["kind"]] == [("good", 5), ("partial", 2)]
    assert (run["calls"], sum(each["cases"] for each in run["slices"]["week"])) == (0, 2)
    assert not any(result.may_be_suggested for result in listing.showable(store))
