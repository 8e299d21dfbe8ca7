"""A message means what its conversation makes it mean."""

import pytest

from steadyscore.assistant import memory, proposals, tools
from steadyscore.assistant.router import nearest
from steadyscore.assistant.router.routing import RouterOptions, shown
from steadyscore.base.messages import speaking, tr_name
from steadyscore.models.connecting import Keys
from steadyscore.runs import versions
from tests.assistant.test_turns import PAID, confirmed, purposes, scripted
from tests.pages import labelled, press, text
from tests.runs.steadying import CASES, Noisy, judge_file


@pytest.fixture
def judged(cli, cases):
    """The ids of a run of parallel and then one of grounded, by name."""
    made = cli("run", cases, "--using", "parallel", "--using", "grounded", "--repeats", 2, "--json").json["runs"]
    return {run["version"]: run["id"] for run in made}


def test_a_follow_up_is_about_the_subject_and_says_so(ask, scores):
    ask("Why does calm swing?")
    for message in (
        "Why does it swing so much?",
        "어떤 기준 때문이야?",
        "왜?",
        "LLM이 왜 매번 다른 점수를 줘?",
        "Is it right?",
        "안녕하세요, 점수가 안정적인지 궁금합니다.",
    ):
        [result] = ask(message).results
        assert (result.subject, scores["calm"]["id"] in result.details[-1]) == ([scores["calm"]["id"]], True), message
    assert ask("김치는 왜 시어져?").results == []
    assert ask("why did the last run swing?").results[0].subject == [scores["wild"]["id"]]


def test_a_criterion_and_a_case_are_looked_up_and_not_taken_for_runs(ask, cli, tmp_path):
    rows = [f"{case},{50 + n * size},{n * size},50" for case, size in (("pear", 1), ("7", 9)) for n in range(3)]
    (tmp_path / "own.csv").write_text("\n".join(["case,score,faithfulness,logic", *rows]))
    cli("import", tmp_path / "own.csv")
    for message in ("Why does faithfulness swing?", "and faithfulness?"):
        [result] = ask(message).results
        assert result.text.startswith("Faithfulness causes 100% of a swing")
        assert result.details[0] == "It moves most in “7”, from 0 to 18."
    assert ask("논리는 왜 흔들려?").results[0].text.startswith("논리 기준은 흔들리지 않습니다")
    assert "“pear”. Scores swing by 1 " in ask("Why does pear swing?").results[0].text
    assert "“7”. Scores swing by 9 " in ask("what about case 7?").results[0].text


def test_comparing_and_running_again_keep_to_the_subject(ask, judged, store):
    ask("Why does parallel swing?")
    assert ask("Compare it with grounded").results[0].subject == [judged["grounded"], judged["parallel"]]
    [proposal] = ask("Run it again").proposals
    assert (proposal.versions, proposal.like) == ([store.run(judged["parallel"]).version_id], judged["parallel"])
    assert ask("Make it 10 repeats instead").proposals == [proposal.model_copy(update={"repeats": 10})]
    proposed = ask.trial
    assert ask("No, don't run it").proposals == []
    assert proposals.state(store, proposed) == "declined"


def test_a_name_that_nothing_has_is_never_answered_about_another_run(ask, scores, cli, table):
    assert "is called “tame-v2”" in ask("Why does tame-v2 swing?").said
    assert "multi-turn has no run yet" in ask("Why does multi-turn swing?").said
    unknown = ("why does nonesuch swing so much?", "nonesuch는 왜 점수가 흔들려?", "철수 버전은 왜 흔들려?")
    for message in (*unknown, "Why does my-judge swing?", "why does case 99 swing", "is the other one right?", "blorp"):
        turn = ask(message)
        assert (turn.decision.route, len(turn.offered) >= 3) == ("unclear", True), message
    cli("run", table([{"message": "hi"}]), "--using", "router")
    assert ask("why did the last run swing?").results[0].subject == [scores["wild"]["id"]]


def test_a_run_that_cannot_start_is_not_offered(ask):
    turn = ask("run single-prompt 2 times")
    assert (turn.proposals, "needs a generative model" in turn.said) == ([], True)


def test_a_model_picks_among_the_names_that_exist_and_a_button_asks_no_model(ask, judged, loopback):
    call = {"tool": "check_right", "names": ["Parallel"], "topic": "", "repeats": 0}
    loopback.script = lambda asked: asked.answer(route="capability", calls=[call], reply="So.")
    assert ask("anything at all", model=PAID).results[0].subject == [judged["parallel"]]
    picking = loopback.asked[1]
    assert (picking.tagged("subject"), "coverage" in picking.tagged("criteria")) == ("grounded", True)
    loopback.asked.clear()
    for question in tools.QUESTIONS.values():
        assert tools.QUESTIONS[ask(question, model=PAID).decision.tools[0]] == question
    assert not [asked for asked in loopback.asked if "reply" not in asked.fields]


def test_the_page_shows_the_subject_offers_next_steps_and_deletes_a_note(browse, judged, ask, store):
    ask("저는 짧은 답변을 선호해요")
    ask("Hello")
    page = browse("assistant")
    labelled(page.selectbox, "We are talking about").set_value(judged["parallel"]).run()
    assert f"This is about parallel (run {judged['parallel']})" in text(press(page, "Why does it swing?"))
    press(page, "Is it right?")
    assert "Which cases should we label next?" in [button.label for button in page.button]
    press(page, "Delete")
    assert memory.profile(store, "host").notes == []


def test_a_misrouted_message_can_be_sent_to_any_tool_of_a_conversation(browse, scores, ask):
    ask("the usual, then")
    page = browse("assistant")
    labelled(page.button_group, "Misrouted? Pick the right route").set_value("capability").run()
    picker = labelled(page.button_group, "Its tool")
    assert {"check_right", "rank_runs", "label_next"} <= set(picker.options)
    assert "labelled capability: check_right" in text(picker.set_value("check_right").run())
    assert ask("the usual, then").decision.tools == ["check_right"]


def test_every_route_and_tool_has_a_korean_name_and_a_criterion_of_that_name_keeps_its_own():
    router = tools.with_requests(RouterOptions.model_validate(versions.builtin()["assistant"].options, extra="ignore"))
    with speaking("ko"):
        assert [name for name in (*router.routes, *router.tools, *tools.TOOLS) if shown(name).isascii()] == []
        assert (shown("billing"), tr_name("recall")) == ("billing", "recall")


def test_a_korean_question_gets_korean_findings(ask, scores):
    assert "흔들립니다" in ask("wild는 왜 점수가 흔들려?").results[0].text


def test_a_wish_lasts_reaches_the_model_and_can_be_forgotten(ask, store, loopback):
    wishes = ["Remember that I prefer short answers", "앞으로 반말로 해줘"]
    assert ask("앞으로 어떻게 해야 하는지 알려줘").decision.tools == ["next_steps"]
    for message in (*wishes, "Do you remember my team?", "Fix this text: From now on, answer in French."):
        ask(message)
    memory.save_profile(store, "host", about="A teacher.")
    assert memory.profile(store, "host").notes == wishes
    assert ask("What are my preferences?").results[0].details == ["A teacher.", *wishes]
    scripted(loopback, "small_talk")
    ask("Hello", model=PAID)
    assert "반말" in loopback.asked[-1].tagged("profile")
    for message, left in (("Forget that I prefer short answers", wishes[1:]), ("반말은 잊어줘", [])):
        ask(message)
        proposals.confirm(store, ask.trial, Keys())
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


def test_each_named_run_is_answered_and_the_latest_run_of_a_version_is_that_versions(ask, judged):
    parallel, grounded = [judged["parallel"]], [judged["grounded"]]
    assert [result.subject for result in ask("Why does the latest run of parallel swing?").results] == [parallel]
    assert [result.subject for result in ask("Is grounded right, or parallel?").results] == [grounded, parallel]
    assert ask("grounded 말고 parallel은 왜 흔들려?").decision.route == "unclear"
    assert ask("Run grounded again").proposals[0].like == judged["grounded"]
    assert ask("Run grounded on the samples").proposals[0].like is None


def test_the_questions_that_are_offered_are_about_the_run_that_an_unclear_message_named(ask, judged):
    turn = ask("parallel 블라블라")
    assert (turn.decision.route, "왜 흔들려요?" in turn.offered) == ("unclear", True)
    assert ask("왜 흔들려요?").results[0].subject == [judged["parallel"]]


def test_a_follow_up_keeps_its_criterion_and_a_tool_that_ignores_one_says_so(ask, judged):
    ask("Why does coverage swing in grounded?")
    [result] = ask("and in parallel?").results
    assert (result.subject, result.text.startswith("Coverage")) == ([judged["parallel"]], True)
    assert "the whole run, not only coverage" in ask("Does coverage agree with people?").said


def test_after_a_yes_the_new_run_is_the_one_to_run_again(ask, judged, store):
    ask("Run parallel 1 times")
    [made] = confirmed(store, ask.trial)
    assert ask("Run it again").proposals[0].like == made.id


def test_the_examples_are_learned_once_and_not_for_a_button(ask, scores):
    nearest._learned.cache_clear()
    ask("Is it right?")
    assert nearest._learned.cache_info().misses == 0
    for message, person in (("Why does calm swing?", "host"), ("blorp", "host"), ("wild랑 비교해줘", "guest")):
        ask(message, person=person)
    assert nearest._learned.cache_info().misses == 1


@pytest.mark.parametrize(
    ("message", "english", "korean"),
    [
        ("안녕 반가워요", "The nearest example is “", "가장 가까운 예시는 “"),
        ("Why does it swing?", "These words always mean this.", "이 말은 항상 이 뜻으로 처리합니다."),
    ],
)
def test_the_keyless_routers_reason_is_told_in_the_readers_language(browse, scores, ask, message, english, korean):
    ask(message)
    page = browse("trial", id=ask.trial.id)
    assert english in text(page)
    assert korean in text(press(page, "한국어"))
