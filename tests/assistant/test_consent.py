"""Consent is an exact yes, stop stops, and forgetting asks."""

import subprocess
import threading

import pytest

from benchmarks.driving import COMMAND
from steadyscore.assistant import memory, proposals
from steadyscore.engine.control import Limits
from steadyscore.models.connecting import Keys
from steadyscore.runs import running
from steadyscore.tuning.steady import steps
from tests.assistant.test_turns import PAID, confirmed, purposes
from tests.runs.steadying import CASES, Noisy, judge_file

WISH = "Remember that I prefer short answers"


@pytest.fixture
def gate(loopback):
    """Calling it holds the model's replies back until `opened`. `reached` is set by the first request."""

    def close():
        script = loopback.script

        def held(asked):
            close.reached.set()
            close.opened.wait(30)
            return script(asked)

        loopback.script = held

    close.reached, close.opened = threading.Event(), threading.Event()
    yield close
    close.opened.set()


@pytest.fixture
def going(ask, store, loopback, gate):
    """The job of a run that the host confirmed by the button, which waits on its first call."""
    loopback.script = lambda asked: asked.answer(
        route="capability", calls=[{"tool": "start_run", "names": ["single-prompt"], "topic": "", "repeats": 3}]
    )
    ask("run single-prompt 3 times", model=PAID)
    gate()
    job = running.start(store, confirmed(store, ask.trial), Keys(), Limits(concurrency=1))
    assert gate.reached.wait(30)
    yield job
    job.control.cancel()
    gate.opened.set()
    job.thread.join()


def stops(job):
    return job.control._stopped.wait(5)


@pytest.mark.parametrize("unclear", [("네?", "yes?", "네...", "ok"), ("좋아", "어", "해줘", "please")])
def test_an_unclear_answer_starts_nothing_and_leaves_the_question_open(cli, store, unclear):
    cli("ask", "run grounded 1 times")
    for message in unclear:
        assert cli("ask", message, "--json").json["tools"] == ["ask_again"]
    assert purposes(store) == []
    cli("ask", "네.")
    assert purposes(store) == ["run"]


@pytest.mark.parametrize("answer", ["stop", "취소", "Forget it"])
def test_a_refused_proposal_takes_no_later_yes(cli, store, answer):
    for message in (WISH, "run grounded 1 times", answer, "yes"):
        cli("ask", message)
    assert (purposes(store), memory.profile(store, "host").notes) == ([], [WISH])


@pytest.mark.parametrize("message", ["Stop!", "실행 멈춰 주세요", "no"])
def test_stop_stops_what_the_person_started(ask, going, gate, loopback, message):
    calls = len(loopback.asked)
    assert ask(message).results[0].details
    assert stops(going)
    gate.opened.set()
    going.thread.join()
    assert len(loopback.asked) == calls
    assert ask("stop").said.startswith("Nothing that you started here is running.")


def test_other_words_and_other_people_stop_nothing(ask, going, store):
    for message in ("don't stop", "멈추지 마", "How do I stop the swing?"):
        assert "stop" not in ask(message).decision.tools
    assert ask("stop", person="guest").results[0].details == []


def test_stop_reaches_another_process_and_the_run_can_go_on_later(ask, going, gate, store):
    proposal = ask.trial
    assert "Stopping" in subprocess.run([*COMMAND, "ask", "stop"], capture_output=True, text=True, check=True).stdout
    assert stops(going)
    gate.opened.set()
    going.thread.join()
    assert running.execute(store, confirmed(store, proposal), Keys()).stop_reason is None


def test_stop_stops_a_search(ask, cli, table, tmp_path, loopback, store, gate):
    loopback.script = Noisy()
    cli("run", table(CASES[:4]), "--using", judge_file(tmp_path), "--model", PAID, "--repeats", 2)
    ask("고쳐줘")
    confirmed(store, ask.trial)
    gate()
    job = steps.start(store, proposals.work(store, ask.trial)[1], Keys(), Limits())
    assert gate.reached.wait(30)
    ask("그만")
    stopped = stops(job)
    gate.opened.set()
    job.thread.join()
    assert stopped


def test_forgetting_shows_what_will_go_and_waits_for_a_yes(cli, store):
    cli("ask", WISH)
    for answer, left in (("no", [WISH]), ("yes", [])):
        asked = cli("ask", "Forget it", "--json").json
        assert (asked["results"][0]["details"], memory.profile(store, "host").notes) == ([WISH], [WISH])
        cli("ask", answer)
        assert memory.profile(store, "host").notes == left
    cli("ask", WISH)
    cli("ask", "--confirm", asked["id"])
    assert memory.profile(store, "host").notes == [WISH]
