import io
import json

import pytest

from benchmarks.loopback import Asked, Raw
from steadyscore.cli import improve as command
from steadyscore.runs import versions
from steadyscore.tuning.improve import starting
from tests.improve.story import DEVELOPMENT, HELD_OUT, MODEL, REASON, TEXTS, Story, setback, success


def saw_held_out(requests):
    return any(TEXTS[name] in asked.prompt for asked in requests for name in HELD_OUT)


def test_a_version_is_adopted_only_after_the_held_out_result_and_a_yes(reviewed, improve, store):
    story = success()
    ran = reviewed(story, "--repeats", 1)
    found = ran.json
    assert (ran.code, found["stopped"], found["holdout_opened"], found["adopted"]) == (0, "goal", True, None)
    assert (found["waiting_for"], found["holdout"]["outcome"], found["holdout"]["gain"]) == ("decide", "better", 2)
    assert found["agreement"] == {"agreement": 1, "tpr": 1, "tnr": 1}
    assert [it["human_quality"] for it in found["versions"]] == ["5 of 6 passed", "not measured"]
    assert REASON in story.briefs[0].tagged("reasons")
    assert not saw_held_out(story.briefs)
    assert versions.available(store) == list(versions.builtin().values())

    judged = story.judged.total()
    adopted = versions.find(store, improve("--resume", found["id"], "--adopt").json["adopted"])
    original = versions.builtin()["titles"]
    assert adopted in versions.available(store)
    assert adopted.prompts == {**original.prompts, "generate": "{{ text }}\n\nWrite a title by rule v1."}
    assert (adopted.options, adopted.parent) == (original.options, original.id)
    assert story.judged.total() == judged
    assert improve("--resume", found["id"], "--decline").code == 2


def test_a_campaign_that_goes_wrong_keeps_its_versions_and_never_opens_the_held_out_set(
    reviewed, improve, loopback, store
):
    story = setback()
    ran = reviewed(story, "--repeats", 1)
    found = ran.json
    assert (ran.code, found["stopped"], found["holdout_opened"], found["adopted"]) == (1, "incomplete", False, None)
    assert [
        (it["parent"], it["passes"], it["total"], it["critical"], it["incomplete"]) for it in found["versions"]
    ] == [
        (None, 5, 6, 1, 0),
        ("v0", 5, 6, 0, 0),
        ("v1", 4, 6, 1, 0),
        ("v1", 4, 6, 0, 1),
    ]
    assert [it["regressions"] for it in found["versions"]] == [[], ["sleep"], ["refund"], ["bus"]]
    assert [it["returned"] for it in found["versions"]] == [[], [], [], [REASON]]
    assert f"v3 brings back a fixed fault in bus: “{REASON}”" in found["findings"]
    assert "rule v1" in story.briefs[2].tagged("instructions")
    assert "rule v2" in story.briefs[2].tagged("tried")
    assert not saw_held_out(loopback.asked)
    assert all(store.version(it["id"]) for it in found["versions"])

    assert (found["waiting_for"], story.judged["v3 water"]) == ("resume", 2)
    assert improve("--resume", found["id"], "--adopt").code == 2

    story.verdicts["v3 water"], before = "pass", story.judged.copy()
    assert improve("--resume", found["id"]).json["stopped"] == "limit"
    assert story.judged - before == {"v3 water": 1}


@pytest.mark.parametrize("field", ["output", "verdict", "instructions"])
def test_a_rejected_request_uses_up_nothing_is_told_once_and_can_be_retried(cli, improve, loopback, field):
    story = success()
    loopback.script = lambda asked: Raw({"error": {"message": "No."}}, 400) if field in asked.fields else story(asked)
    ran = cli("improve", "titles", "--model", MODEL, "--repeats", 1)
    assert (ran.code, " ".join((ran.out + ran.err).split()).count("said: No.")) == (1, 1)
    [waiting] = improve("--list").json["campaigns"]
    assert (waiting["waiting_for"], len(waiting["versions"])) == ("resume", 1)

    loopback.script = story
    assert improve("--resume", waiting["id"]).json["waiting_for"] == "decide"
    assert len(story.briefs) == 1


def test_a_campaign_is_listed_until_it_is_ended(cli, improve, loopback):
    loopback.script = success()
    first, second = (improve("titles", "--model", MODEL, "--pause", "--repeats", 1).json["id"] for _ in range(2))
    assert [it["id"] for it in improve("--list").json["campaigns"]] == [second, first]
    ended = improve("--resume", second, "--end", "--as", "editor")
    assert (ended.code, ended.json["reason"]) == (0, "Nothing is adopted. It was ended by editor.")
    assert [it in cli("improve", "--list").out for it in (first, second)] == [True, False]
    assert improve("--resume", second, "--end").code == 2


def test_without_a_terminal_it_runs_to_the_limit_and_warns_that_the_judge_is_unchecked(improve, loopback):
    loopback.script = Story({f"v{n} bus": "fail" for n in range(3)})
    ran = improve("titles", "--model", MODEL, "--revisions", 2, "--repeats", 1)
    assert (ran.code, ran.json["stopped"], ran.json["adopted"], ran.json["best"]) == (0, "limit", None, "v0")
    assert [it["parent"] for it in ran.json["versions"]] == [None, "v0", "v0"]
    assert "The judge is unchecked" in ran.err
    assert not saw_held_out(loopback.asked)


@pytest.mark.parametrize(
    ("held_out", "outcome"),
    [({"v0 library": ["pass", "fail"], "v0 rent": "pass"}, "undecided"), ({"v1 bakery": "critical"}, "worse")],
)
def test_a_gain_within_the_swing_or_with_a_critical_error_cannot_be_adopted(reviewed, improve, held_out, outcome):
    found = reviewed(success(**held_out), "--repeats", 1).json
    assert found["holdout"]["gain"] > 0
    assert (found["holdout"]["outcome"], found["stopped"], found["waiting_for"]) == (outcome, "goal", None)
    assert improve("--resume", found["id"], "--adopt").code == 2


def test_a_fault_that_the_judge_misses_still_blocks_the_goal(reviewed):
    found = reviewed(Story(faulty={"v1 bus"}), "--revisions", 1, "--repeats", 1).json
    assert [(it["passes"], it["failed_checks"]) for it in found["versions"]] == [(6, {REASON: ["bus"]})] * 2
    assert (found["stopped"], found["holdout_opened"]) == ("limit", False)
    assert "no better than chance" in found["warnings"][0]


def test_code_fails_a_title_of_31_characters_that_the_judge_passed(improve, loopback):
    decomposed = "\u1100\u1161" * 28 + " !"
    loopback.script = Story(titles={"v0 bus": decomposed, "v0 refund": "가" * 29 + " !"})
    [first] = improve("titles", "--model", MODEL, "--pause", "--repeats", 1).json["versions"]
    assert [it["result"] for it in first["cases"][:2]] == ["pass", "fail"]
    assert "31 characters" in first["cases"][1]["why"]


def test_an_interrupted_campaign_resumes_without_paying_twice(improve, loopback):
    story = Story({"v0 bus": "fail", "v1 bus": "fail"})
    loopback.script = lambda asked: Raw("Down", 503) if asked.tagged("output") == "v1 water" else story(asked)
    ran = improve("titles", "--model", MODEL, "--repeats", 1, "--revisions", 1)
    assert (ran.code, ran.json["stopped"], ran.json["waiting_for"]) == (1, "incomplete", "resume")

    loopback.script, loopback.asked = story, []
    assert improve("--resume", ran.json["id"]).json["stopped"] == "limit"
    assert [asked.tagged("output") for asked in loopback.asked] == ["v1 water"]


def test_the_spending_cap_covers_the_whole_campaign(reviewed, improve, loopback):
    found = reviewed(success(), "--repeats", 1, "--max-cost", 0.007, model="gemini:gemini-2.5-flash").json
    assert (found["stopped"], len(found["versions"])) == ("limit", 2)
    assert "spending cap" in found["reason"]
    assert 0.005 < found["spent"] <= 0.007
    calls = len(loopback.asked)
    improve("--resume", found["id"])
    assert len(loopback.asked) == calls


def test_an_unusable_or_repeated_revision_is_spent_but_not_measured(reviewed):
    story = success()
    story.revisions = ["Use {{ secrets }}.", versions.builtin()["titles"].prompts["generate"]]
    found = reviewed(story, "--revisions", 2, "--repeats", 1).json
    assert (found["stopped"], len(found["versions"])) == ("limit", 1)
    assert "No revision could be measured" in found["reason"]
    assert "no placeholder 'secrets'" in found["findings"][0]
    assert "the same as those of v0" in found["findings"][1]


def test_a_person_can_write_the_revision_and_decline_it(reviewed, improve, tmp_path):
    story = success()
    waiting = reviewed(story, "--by-hand", "--repeats", 1).json
    assert waiting["waiting_for"] == "write"
    (tmp_path / "new.txt").write_text("Follow rule v1.")
    assert improve("--resume", waiting["id"], "--revision", tmp_path / "new.txt").json["waiting_for"] == "decide"
    declined = improve("--resume", waiting["id"], "--decline", "--as", "editor").json
    assert (declined["adopted"], story.briefs) == (None, [])
    assert "declined by editor" in declined["reason"]

    again = improve("titles", "--model", MODEL, "--pause", "--repeats", 1).json
    assert "1 earlier campaign opened the same held-out set" in again["warnings"][-1]
    assert again["versions"][0]["human_quality"] == "not measured"


def test_at_a_terminal_it_asks_for_reviews_and_for_the_yes(cli, store, loopback, monkeypatch):
    loopback.script = success()
    monkeypatch.setattr(command.common, "at_a_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("n\nNo card\n" + "y\n" * (len(DEVELOPMENT) + 1)))
    ran = cli("improve", "titles", "--model", MODEL, "--repeats", 1)
    assert "Agreement 100% (6 of 6), TPR 100% (5 of 5), TNR 100% (1 of 1)" in ran.err
    assert f"adopted by host as {versions.available(store, 'generator')[-1].name}" in ran.out


def test_a_pasted_prompt_runs_on_its_own_texts_and_criteria(improve, loopback, store, tmp_path):
    versions.save(store, starting.own_generator("slogans", "Write a slogan.", "It rhymes.", None))
    (tmp_path / "texts.jsonl").write_text("\n".join(json.dumps({"text": it}) for it in ("Soap", "Tea", "Ink")))
    found = improve("slogans", "--model", MODEL, "--cases", tmp_path / "texts.jsonl").json
    assert (found["reason"], found["holdout_opened"]) == (
        "Nothing is adopted. The original already meets the goal.",
        False,
    )
    assert len([asked for asked in loopback.asked if asked.prompt.endswith("</text>\n\nWrite a slogan.")]) == 2
    assert {asked.tagged("criteria") for asked in loopback.asked} == {"", "It rhymes."}


def test_a_judges_summariser_is_measured_alone_and_adopted_into_that_judge(improve, loopback, store):
    def script(asked):
        return asked.answer(
            candidates=["Good." if "Be exact" in asked.prompt else "Bad."],
            verdict="pass" if asked.tagged("output") == "Good." else "fail",
            instructions="Be exact, in {{ limit }} characters.",
        )

    loopback.script = script
    found = improve("grounded", "--stage", "reference", "--model", MODEL, "--repeats", 1).json
    adopted = versions.find(store, improve("--resume", found["id"], "--adopt").json["adopted"])
    grounded = versions.builtin()["grounded"]
    assert (adopted.pipeline, adopted.parent) == (grounded.pipeline, grounded.id)
    assert adopted.prompts == {**grounded.prompts, "reference": "{{ article }}\n\nBe exact, in {{ limit }} characters."}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "Name a version"),
        (("titles",), "needs a generative model"),
        (("reviser",), "neither a generator nor a judge"),
        (("titles", "--stage", "verdict"), "cannot change 'verdict'"),
        (("titles", "--goal", 0), "goal"),
        (("titles", "--adopt"), "with --resume"),
        (("titles", "--model", MODEL, "--max-cost", 1), "price of openai:scripted is unknown"),
        (("titles", "--model", MODEL, "--reviser", "grounded"), "not a reviser"),
        (("--resume", "nope"), "no campaign 'nope'"),
        (("--resume", "nope", "--revisions", 9), "plan cannot change"),
    ],
)
def test_bad_input_is_refused_before_any_call(improve, loopback, arguments, message):
    ran = improve(*arguments)
    assert (ran.code, loopback.asked) == (2, [])
    assert message in ran.json["error"]


def test_a_review_needs_a_development_case_and_a_reason_for_a_fail(improve, loopback):
    loopback.script = Asked.answer
    campaign = improve("titles", "--model", MODEL, "--pause", "--repeats", 1).json["id"]
    assert "Say why bus fails" in improve("--resume", campaign, "--fail", "bus").json["error"]
    assert "no output for 'rent'" in improve("--resume", campaign, "--pass", "rent").json["error"]
