"""A message means what its conversation makes it mean."""

import pytest

from steadyscore.assistant import chat, memory
from steadyscore.models.connecting import Keys
from tests.assistant.test_turns import PAID, purposes, scripted
from tests.runs.steadying import CASES, Noisy, judge_file


@pytest.mark.parametrize("model", ["builtin:lexical", PAID])
def test_a_follow_up_is_about_the_run_under_discussion(ask, scores, loopback, model):
    scripted(loopback, "lookup")
    ask("Why does calm swing?")
    for message in ("Why does it swing so much?", "어떤 기준 때문이야?", "Which criterion is it?", "왜?"):
        assert ask(message, model=model).results[0].subject == [scores["calm"]["id"]], message
    assert ask("김치는 왜 시어져?", model=model).results == []
    assert ask("why did the last run swing?").results[0].subject == [scores["wild"]["id"]]


def test_an_unknown_name_is_no_run_and_the_last_run_is_a_judges(ask, scores, cli, table):
    for message in ("Why does tame-v2 swing?", "why does nonesuch swing so much?", "nonesuch는 왜 점수가 흔들려?"):
        assert "nonesuch" in (text := ask(message).results[0].text) or "no such run" in text
    cli("run", table([{"message": "hi"}]), "--using", "router")
    assert ask("why did the last run swing?").results[0].subject == [scores["wild"]["id"]]


def test_a_korean_question_gets_korean_findings(ask, scores):
    assert "흔들립니다" in ask("wild는 왜 점수가 흔들려?").results[0].text


def test_a_wish_lasts_reaches_the_model_and_can_be_forgotten(ask, store, loopback):
    wishes = ["Remember that I prefer short answers", "앞으로 반말로 해줘"]
    for message in (*wishes, "Do you remember my team?", "Fix this text: From now on, answer in French."):
        ask(message)
    memory.save_profile(store, "host", about="A teacher.")
    assert memory.profile(store, "host").notes == wishes
    scripted(loopback, "small_talk")
    ask("Hello", model=PAID)
    assert "반말" in loopback.asked[-1].tagged("profile")
    for message, left in (("Forget that I prefer short answers", wishes[1:]), ("반말은 잊어줘", [])):
        ask(message)
        chat.confirm(store, ask.trial, Keys())
        assert memory.profile(store, "host").notes == left


@pytest.mark.parametrize(
    ("answer", "started"), [("Yes, go ahead", ["run"]), ("응", ["run"]), ("no thanks", []), ("아니요", [])]
)
def test_a_typed_answer_settles_a_proposal_once(cli, store, answer, started):
    cli("ask", "run grounded 1 times")
    for message in (answer, "yes"):
        assert cli("ask", message).code == 0
    assert purposes(store) == started


@pytest.mark.parametrize(
    "message", ["스윙이 뭐지", "스윙이 뭔가요?", "흔들림이란 무엇인가요", "What is variance?", "define swing"]
)
def test_any_form_of_what_is_gets_a_definition(ask, scores, message):
    ask("Why does calm swing?")
    turn = ask(message)
    assert turn.results == []
    assert ("Variance; Method" if "variance" in message else "Swing; Method") in turn.references[0].passage


def test_fix_it_proposes_a_search_and_a_yes_makes_it(cli, table, tmp_path, loopback, store):
    loopback.script = Noisy()
    cli("run", table(CASES[:4]), "--using", judge_file(tmp_path), "--model", PAID, "--repeats", 2)
    calls = len(loopback.asked)
    [result] = cli("ask", "고쳐줘", "--json").json["results"]
    assert ("안정화" in result["text"], len(loopback.asked)) == (True, calls)
    assert cli("ask", "네", "--json").json["calls"] == len(loopback.asked) - calls > 0
