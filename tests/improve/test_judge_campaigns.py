import json
from collections import Counter

import pytest

from benchmarks.loopback import Said
from steadyscore.judges.samples import samples
from steadyscore.reviews import labelling
from steadyscore.runs import versions
from steadyscore.runs.erasing import delete_article
from steadyscore.tables.cases import read_cases
from steadyscore.tuning.improve import starting
from steadyscore.tuning.improve.campaign import find
from tests.improve.story import MODEL
from tests.texts import REPLIES


@pytest.fixture
def cases(tmp_path):
    rows = (
        {"id": f"{n}{verdict}", "article": f"Article {n}.", "summary": f"A {verdict} of {n}.", "human_verdict": verdict}
        for n in range(5)
        for verdict in ("pass", "fail")
    )
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path / "cases.jsonl"


def judge(original):
    """Scores as `original` says, until the revised prompt makes it exact."""

    def script(asked):
        summary = asked.tagged("summary")
        exact = 90 if "pass" in summary else 10
        return asked.answer(
            instructions="Be strict.", score=exact if "Be strict" in asked.prompt else original(summary)
        )

    return script


def test_a_judge_is_revised_against_labels_that_stay_frozen(improve, loopback, cases, store):
    loopback.script = judge(lambda summary: 90)
    paused = improve("single-prompt", "--model", MODEL, "--cases", cases, "--pause").json
    assert paused["agreement"] == {"agreement": 0.5, "tpr": 1, "tnr": 0}
    assert "no better than chance" in paused["warnings"][0]

    for mark in find(store, paused["id"]).original.marks:
        labelling.judge_case(store, mark.case.id, passed=True, rater="file")
    found = improve("--resume", paused["id"]).json
    assert [(it["passes"], it["critical"]) for it in found["versions"]] == [(3, 3), (6, 0)]
    assert (found["holdout"]["outcome"], found["holdout"]["gain"]) == ("better", 2)
    [brief] = [asked.prompt for asked in loopback.asked if "instructions" in asked.fields]
    assert {n for n in "01234" if f"Article {n}" in brief} == {name[0] for name in found["plan"]["development"]}

    adopted = versions.find(store, improve("--resume", found["id"], "--adopt").json["adopted"])
    assert adopted.options == versions.builtin()["single-prompt"].options
    assert all(slot in adopted.prompts["overall"] for slot in ("{{ article }}", "{{ summary }}", "Be strict."))


def test_a_judge_that_agrees_as_often_and_swings_less_is_better(improve, loopback, cases):
    seen = Counter()
    entries = read_cases(cases.read_bytes(), cases.name)
    missed = next(it for it in starting.split(entries, 40)[0] if "fail" in it.name).case.inputs["summary"]

    def unsteady(summary):
        seen[summary] += 1
        return (60 if "pass" in summary or summary == missed else 0) + 13 * (seen[summary] % 4)

    loopback.script = judge(unsteady)
    found = improve("single-prompt", "--model", MODEL, "--cases", cases, "--repeats", 4).json
    assert (found["holdout"]["outcome"], found["holdout"]["gain"]) == ("better", 0)
    assert "swings less" in found["reason"]


def test_a_judge_can_meet_a_lower_goal_with_a_false_pass_left(improve, loopback, cases):
    stubborn = {
        next(it.name[0] for it in part) for part in starting.split(read_cases(cases.read_bytes(), cases.name), 40)
    }
    mended = judge(lambda summary: 90)
    loopback.script = lambda asked: (
        mended(asked) | ({"score": 90} if asked.tagged("summary")[-2:-1] in stubborn else {})
    )
    found = improve("single-prompt", "--model", MODEL, "--cases", cases, "--goal", 80, "--repeats", 1).json
    assert [it["critical"] for it in (*found["versions"], *found["holdout"]["versions"])] == [3, 1, 2, 1]
    assert found["waiting_for"] == "decide"


def test_the_split_keeps_an_articles_summaries_together_whatever_their_order(cases):
    entries = read_cases(cases.read_bytes(), cases.name)
    development, held_out = starting.split(entries, 40)
    assert (len(development), len(held_out)) == (6, 4)
    assert not {it.name[0] for it in development} & {it.name[0] for it in held_out}
    assert starting.split(entries[::-1], 40)[1] == held_out[::-1]


def test_cases_without_both_verdicts_are_refused(improve, cases):
    cases.write_text(cases.read_text().replace('"fail"}', '"pass"}'))
    assert "10 verdicts, all alike" in improve("grounded", "--cases", cases).json["error"]


def test_without_a_generative_model_it_says_so_and_measures_a_persons_revision(improve, cases, tmp_path):
    cases.write_text(cases.read_text().replace("A pass of", "Unrelated"))
    waiting = improve("grounded", "--cases", cases, "--revisions", 1, "--repeats", 1).json
    assert waiting["waiting_for"] == "write"
    assert any("Revising needs a generative model" in it for it in waiting["warnings"])
    assert any("does not read prompts" in it for it in waiting["warnings"])
    (tmp_path / "new.txt").write_text("Be fair.")
    found = improve("--resume", waiting["id"], "--revision", tmp_path / "new.txt").json
    assert (found["stopped"], len(found["versions"])) == ("limit", 2)


def test_deleting_a_held_out_article_erases_it_and_ends_the_campaign(improve, loopback, store):
    paused = improve("single-prompt", "--model", MODEL, "--pause", "--repeats", 1).json
    assert paused["plan"]["raters"] == ["sample (model-labelled)"]
    held_out = next(it for it in samples() if paused["plan"]["sealed"][0].startswith(it.id))
    delete_article(store, held_out.article)
    assert store.query("SELECT count(*) FROM cases WHERE (inputs ->> 'article') = ?", held_out.article) == [(0,)]
    found = improve("--resume", paused["id"]).json
    assert (found["stopped"], found["waiting_for"]) == ("incomplete", None)
    assert "deleted" in found["reason"]


def test_a_campaign_whose_cases_are_all_deleted_can_still_be_read(improve, loopback, cases, store):
    loopback.script = judge(lambda summary: 90)
    campaign = improve("single-prompt", "--model", MODEL, "--cases", cases, "--repeats", 1).json["id"]
    for n in range(5):
        delete_article(store, f"Article {n}.")
    found = improve("--resume", campaign).json
    assert (found["stopped"], found["holdout"], found["versions"][1]["cases"]) == ("incomplete", None, [])
    assert improve("--resume", campaign, "--adopt").code == 2


@pytest.fixture
def replies(table):
    """Every case has the same policy."""
    rows = [
        {"policy": "No refunds.", "question": f"Question {n}?", "reply": f"A {it} for {n}.", "human_verdict": it}
        for n in range(5)
        for it in ("pass", "fail")
    ]
    return table(rows, "replies.csv")


def adopted_from(improve, store, tmp_path, judge_file, *options):
    (tmp_path / "judge.yaml").write_text(judge_file, encoding="utf-8")
    found = improve(tmp_path / "judge.yaml", "--model", MODEL, "--repeats", 1, *options).json
    return versions.find(store, improve("--resume", found["id"], "--adopt").json["adopted"])


def test_a_criterion_is_revised_with_every_input_in_sight(improve, loopback, store, tmp_path, replies):
    def script(asked):
        strict = "Be strict" in asked.prompt and "fail" in asked.tagged("reply")
        return asked.answer(
            instructions="Be strict.", grade="하" if strict else "상" if "정확성" in asked.prompt else 5
        )

    loopback.script = script
    adopted = adopted_from(
        improve, store, tmp_path, REPLIES.replace("[question", "[policy, question"), "--cases", replies
    )
    assert ["Be strict" in adopted.prompts[name] for name in ("정확성", "tone")] == [True, False]
    [brief] = [asked.prompt for asked in loopback.asked if "instructions" in asked.prompt]
    assert all(it in brief for it in ("Policy: No refunds.", "Question: Question", "Output: A fail", "tone 25"))


def test_a_revised_own_prompt_keeps_its_inputs(improve, loopback, store, tmp_path, replies):
    def script(asked):
        if "<instructions>" in asked.prompt:
            return asked.answer(instructions="Be strict with {{ reply }}")
        return Said("1" if "Be strict with A fail" in asked.prompt else "5")

    loopback.script = script
    own = 'name: mine\ninputs: [question, reply]\nprompt: "Grade {{ question }} / {{ reply }}"\nrange: [1, 5]'
    adopted = adopted_from(improve, store, tmp_path, own, "--cases", replies)
    assert adopted.prompts == {"prompt": "question:\n{{ question }}\n\nBe strict with {{ reply }}"}


def test_the_samples_bands_give_the_same_verdicts_on_another_range(improve, loopback, store, tmp_path):
    loopback.script, verdicts = lambda asked: Said("1"), []
    for high in (100, 5):
        (tmp_path / "judge.yaml").write_text(f'prompt: "{{{{ article }}}} {{{{ summary }}}}"\nrange: [0, {high}]')
        started = improve(tmp_path / "judge.yaml", "--model", MODEL, "--repeats", 1, "--pause", "--cases", "samples")
        verdicts.append(find(store, started.json["id"]).plan.verdicts)
    assert verdicts[0] == verdicts[1]


def test_a_service_says_why_it_has_no_campaign(improve, loopback, tmp_path):
    endpoint = f'{{url: "http://127.0.0.1:{loopback.server_port}/grade", body: {{text: "{{{{ summary }}}}"}}}}'
    (tmp_path / "live.yaml").write_text(f"endpoint: {endpoint}\nscore: total")
    assert "live is a service, so Steadyscore cannot see" in improve(tmp_path / "live.yaml").json["error"]


def test_a_case_that_disagrees_in_one_repeat_points_at_that_repeat(improve, loopback, cases, store):
    seen = Counter()
    loopback.script = judge(lambda summary: seen.update([summary]) or (90 if seen[summary] == 2 else 10))
    paused = improve("single-prompt", "--model", MODEL, "--cases", cases, "--pause", "--concurrency", 1).json
    marks = find(store, paused["id"]).original.marks
    assert {(mark.human, mark.witness.score) for mark in marks} == {(True, 10), (False, 90)}
