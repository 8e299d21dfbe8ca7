"""The routes for apps, the version in production, and ratings from a file."""

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from benchmarks.loopback import Raw
from dashboard.reports import ratings
from dashboard.ui import api
from tests.texts import KIMCHI, OPENAI

TEXTS = {"article": KIMCHI.article, "summary": KIMCHI.summaries["good"]}


@pytest.fixture
def client(monkeypatch, store):
    monkeypatch.setenv(api.TOKEN, "a-token")
    return TestClient(
        Starlette(routes=api.ROUTES), "http://127.0.0.1:8501", headers={"Authorization": "Bearer a-token"}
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
