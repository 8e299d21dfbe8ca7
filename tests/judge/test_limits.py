"""What would hang, swamp the store or give a wrong mark is refused."""

import gzip
import json

import pytest

from benchmarks.loopback import Raw, Said
from steadyscore.judges.criteria import Criterion
from steadyscore.judges.marks import Item, mean_of
from tests.texts import GEMINI, KIMCHI, OPENAI

TRUTH = {"name": "truth", "checklist": "sentences"}


@pytest.fixture
def using(grade, loopback, tmp_path):
    def run(**fields):
        (tmp_path / "judge.yaml").write_text(json.dumps(fields))
        return grade("--using", tmp_path / "judge.yaml", "--model", OPENAI, article=KIMCHI.article * 50)

    return run


@pytest.mark.parametrize("step", ["[@,@]|", "to_string([@])|", "{a: @, b: @}|"])
def test_a_path_that_multiplies_the_reply_is_refused(using, loopback, step):
    ran = using(prompt="{{ article }} {{ summary }}", score="total", reasoning=step * 26 + "@")
    assert (ran.code, "copies the reply" in ran.err, loopback.asked) == (2, True, [])


def test_a_path_that_adds_parts_up_is_not(using, loopback):
    loopback.script = lambda asked: {"a": [10, 30], "b": [5], "c": 1}
    assert using(prompt="{{ article }} {{ summary }}", score="sum([avg(a), max(b), c])").json["score"] == 26


def test_a_prompt_that_repeats_a_text_past_the_limit_is_refused(using, loopback, store):
    ran = using(prompt="{{ article }}" * 3000 + "{{ summary }}")
    assert (ran.code, "1,000,000 characters" in ran.err, loopback.asked, store.runs()) == (2, True, [], [])


@pytest.mark.parametrize("model", [GEMINI, OPENAI])
@pytest.mark.parametrize("packed", [False, True])
def test_a_huge_reply_is_neither_read_nor_stored(grade, loopback, store, model, packed):
    huge = b" " * 6 * 2**20
    loopback.script = lambda asked: (
        Raw(gzip.compress(huge), headers={"content-encoding": "gzip"}) if packed else Raw(huge)
    )
    assert "limit of 5 MB" in grade("--using", "single-prompt", "--model", model).err
    assert store.query("SELECT reply FROM calls") == [("",)]


def test_a_checklist_of_sentences_with_nothing_verified_has_no_score(using, loopback):
    result = using(criteria=[TRUTH]).json
    assert (result["score"], result["failures"][0]["cause"]) == (None, "unverified")


def test_perfect_votes_average_to_a_perfect_mark():
    truth = Criterion(**TRUTH)
    verdicts = [("supported", "supported"), ("supported", "unverified"), ("unverified", "supported")]
    votes = [truth.marked(items=[Item(text=str(n), verdict=each) for n, each in enumerate(vote)]) for vote in verdicts]
    assert [truth.share(mark) for mark in (*votes, mean_of(votes))] == pytest.approx([1] * 4)


def test_a_resumed_conversation_goes_on_from_the_turn_that_failed(cli, cases, loopback, store):
    loopback.script = lambda asked: Said("No.") if "logicQuality" in asked.fields else asked.answer()
    [run] = cli("run", cases, "--using", "multi-turn", "--model", OPENAI, "--json").json["runs"]
    loopback.asked.clear()
    loopback.script = lambda asked: asked.answer()
    assert cli("run", "--resume", run["id"]).code == 0
    assert sorted(len(asked.turns) for asked in loopback.asked) == [5, 5, 7, 7, 9, 9]
