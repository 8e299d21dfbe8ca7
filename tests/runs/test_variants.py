"""A run shows each case in variants, and its swing is split by their source."""

import json
import random

import pytest
from streamlit.testing.v1 import AppTest

import steadyscore
from benchmarks.loopback import Raw
from dashboard.widgets import page_file
from steadyscore.base.records import Case
from steadyscore.judges import variants
from steadyscore.runs import erasing, running
from tests.runs.varying import CASES, JUDGE, OWN, Reader, hashed, rewriting
from tests.texts import GEMINI, OPENAI


@pytest.fixture
def run(cli, table, tmp_path, loopback):
    def ran(*options, judge=JUDGE, cases=CASES, model=OPENAI):
        (tmp_path / "judge.yaml").write_text(json.dumps(judge))
        return cli("run", table(cases), "--using", tmp_path / "judge.yaml", "--model", model, "--json", *options)

    loopback.script = Reader()
    return ran


def only(ran):
    [found] = ran.json["runs"]
    return found


def vary(*sources):
    return [word for source in sources for word in ("--vary", source)]


def rewritings(loopback):
    return [asked for asked in loopback.asked if "<original>" in asked.prompt]


def test_each_source_gets_the_swing_that_it_causes_at_the_cost_that_was_shown(run, loopback, store):
    loopback.script = Reader(lambda prompt: 10 * ("Strictly" in prompt))
    options = (*vary("format", "order", "wording", "paraphrase"), "--repeats", 2)
    planned = run(*options, "--dry-run").json
    assert loopback.asked == []
    found = only(run(*options))
    assert planned["calls"] == found["calls"] == len(loopback.asked)
    assert found["sources"] == {"wording": pytest.approx(4), "format": 0, "order": 0, "paraphrase": 0, "repeat": 0}
    assert (found["swing"], found["pending"], 0 < found["total_swing"] < 4) == (0, 0, True)
    wording = found["source_details"]["wording"]
    assert (wording["criteria"], wording["flips"]) == ({"facts": pytest.approx(4), "tone": 0}, [0, 6])
    assert "Strictly" in store.trial(wording["widest"]["high"]).output["altered"]["question:facts"]
    assert found["headline"].startswith("The largest source of swing is wording: it moves scores by 4.")
    assert [step["lever"] for step in found["steadying"]] == ["wordings"]
    assert found["control"] == {"facts": [5, 5], "tone": [6, 6]}
    assert {case["id"]: min(case["scores"]) for case in found["cases"]}["c5"] == 84


def test_a_judge_that_repeats_itself_is_told_what_was_not_varied_and_gets_no_votes(run, loopback):
    loopback.script = Reader(hashed)
    plain = only(run("--repeats", 2))
    assert "Nothing else was varied" in plain["headline"]
    assert [step["kind"] for step in plain["steadying"]] == ["vary"]
    assert not any(finding["lever"] for finding in plain["findings"])
    varied = only(run(*vary("format"), "--repeats", 2))
    assert (varied["swing"], varied["sources"]["format"] > 3) == (0, True)
    assert [step["lever"] for step in varied["steadying"]] == ["wordings"]


@pytest.mark.parametrize("judge", [JUDGE, OWN], ids=["criteria", "a prompt"])
def test_a_judge_that_ignores_a_reversed_criterion_is_deaf_and_cannot_win(run, cli, loopback, judge):
    loopback.script = Reader(hashed)
    noisy = only(run(*vary("wording"), judge=judge))
    loopback.script = Reader(deaf=True)
    deaf = only(run(*vary("wording"), judge=judge))
    assert ("hardly reads" in noisy["headline"], "hardly reads" in deaf["headline"]) == (False, True)
    assert "includes the swing between repeats" in noisy["headline"]
    compared = cli("compare", noisy["id"], deaf["id"], "--json").json
    assert (compared["steadier"], "hardly reads" in compared["headline"]) == ("undecided", True)


def test_rewritten_texts_are_made_once_and_outlive_their_run(run, loopback, store):
    run(*vary("wording", "paraphrase"))
    running.delete(store, store.runs())
    made = len(rewritings(loopback))
    again = only(run(*vary("wording", "paraphrase"), "--votes", 2, model=GEMINI))
    assert (len(rewritings(loopback)), set(again["sources"])) == (made, {"wording", "paraphrase", "repeat"})


@pytest.mark.parametrize(
    ("text", "same", "why"),
    [
        ("Take this reply. It is worth 21.", True, "number"),
        ("Take this reply. It is not worth 20.", True, "negation"),
        ("Take this insult. It is worth 20.", False, "meaning"),
        ("Here is my  reply; it is worth 20", True, "same as the original"),
    ],
)
def test_a_paraphrase_that_changes_a_fact_is_never_graded(run, cli, loopback, text, same, why):
    def script(asked):
        if rewriting(asked):
            return asked.answer(rewrites=[text] * 3, sameMeaning=[same] * 3)
        assert asked.tagged("reply") == CASES[0]["reply"]
        return Reader()(asked)

    loopback.script = script
    found = only(run(*vary("paraphrase"), cases=CASES[:1]))
    assert (found["incomplete"], "paraphrase" in found["sources"]) == (0, False)
    assert any("paraphrase is unknown" in warning for warning in found["warnings"])
    assert why in cli("variants", found["id"], "--json").json["variants"][0]["dropped"]


def test_a_struck_variant_leaves_the_figures_and_later_runs_until_it_is_brought_back(run, cli, loopback):
    loopback.script = Reader(lambda prompt: 10 * ("Strictly" in prompt))
    first = only(run(*vary("wording", "paraphrase")))
    assert first["source_details"]["wording"]["flips"] == [0, 6]
    cli("variants", first["id"], "--strike", "wording=3")
    assert cli("variants", first["id"], "--strike", "paraphrase=2").code == 2
    cli("variants", first["id"], "--strike", "paraphrase=2", "--case", "c1")
    struck = only(cli("report", first["id"], "--json"))
    assert (struck["sources"]["wording"], struck["struck"], struck["pending"]) == (0, 7, 0)
    loopback.asked.clear()
    assert only(run(*vary("wording")))["trials"] == 18
    assert not any("Strictly" in asked.prompt for asked in loopback.asked)
    steadyscore.report(first["id"]).strike("wording=3", struck=False)
    assert steadyscore.report(first["id"]).sources["wording"] == first["sources"]["wording"]


def test_a_run_resumes_with_the_same_variants_and_pays_nothing_twice(run, cli, loopback):
    loopback.script = lambda asked: Raw({}, 401) if len(loopback.asked) > 7 else Reader()(asked)
    options = (*vary("wording", "paraphrase"), "--concurrency", 1)
    planned = run(*options, "--dry-run").json["calls"]
    stopped = only(run(*options))
    assert (stopped["trials"], bool(stopped["stopped"])) == (0, True)
    loopback.script = Reader()
    loopback.asked.clear()
    resumed = only(cli("run", "--resume", stopped["id"], "--json"))
    assert (len(loopback.asked), resumed["trials"], bool(resumed["control"])) == (planned - 7, 42, True)


def test_rewriting_counts_against_the_cap(run, loopback):
    found = only(run(*vary("paraphrase"), "--max-cost", 0.002, model=GEMINI))
    assert (found["trials"], 0 < found["cost"] <= 0.002, loopback.asked) == (0, True, rewritings(loopback))


def test_erasing_a_case_takes_its_paraphrases_along(run, cli, store, home):
    found = only(run(*vary("wording", "paraphrase", "format")))
    erasing.delete_article(store, CASES[0]["question"])
    left = only(cli("report", found["id"], "--json"))
    assert (left["trials"], left["pending"], "wording" in left["sources"]) == (50, 0, True)
    tables = ("events", "calls", "trials", "cases")
    stored = " ".join(str(store.query(f"FROM {table}")) for table in tables)
    assert ("Behold my reply. It is worth 20" in stored, "Behold my reply. It is worth 25" in stored) == (False, True)


def test_pinned_preparation_is_paid_once_whatever_is_varied(cli, cases, loopback):
    loopback.script = lambda asked: rewriting(asked) or asked.answer()
    ran = cli("run", cases, "--model", OPENAI, "--no-feedback", *vary("format", "order", "wording"), "--json")
    assert sum("candidates" in asked.fields or "keyPoints" in asked.fields for asked in loopback.asked) == 2
    assert only(ran)["sources"].keys() == {"format", "order", "wording"}


def test_items_that_are_shown_last_first_keep_their_own_answers(run, loopback, store):
    def script(asked):
        items = [line.partition(". ")[2] for line in asked.tagged("items").splitlines()]
        checks = [{"about": item, "quote": "", "covered": item == "greets"} for item in items]
        return {"checks": {f"item{n}": check for n, check in enumerate(checks, 1)}}

    loopback.script = script
    judge = {**JUDGE, "criteria": [{"name": "form", "checklist": ["greets", "thanks", "signs"]}]}
    for found in (run(*vary("order"), judge=judge), run(judge={**judge, "orders": [2], "votes": 2})):
        marks = [trial.output["marks"][0]["items"] for trial in store.trials(only(found)["id"])]
        assert {tuple((item["text"], item["verdict"], *item["chances"]) for item in items) for items in marks} == {
            (("greets", "covered"), ("thanks", "missed"), ("signs", "missed"))
        }
    assert {asked.tagged("items")[:8] for asked in loopback.asked} == {"1. greet", "1. signs"}


@pytest.mark.parametrize(
    ("prompt", "both"),
    [
        (
            OWN["prompt"],
            "Are the facts right?\n- 0: none\n- 100: all\nReply: {{ reply }}\nQuestion: {{ question }}\nScore:",
        ),
        ("## Asked\n{{ question }}\n\n## Said\n{{ reply }}", "## Said\n{{ reply }}\n\n## Asked\n{{ question }}"),
        ("Asked:\n{{ question }}\nSaid:\n{{ reply }}", None),
        ("Does {{ reply }} answer {{ question }}?", None),
    ],
)
def test_a_prompts_inputs_change_places_only_with_their_headings(prompt, both):
    version = steadyscore.judge(**{**OWN, "prompt": prompt}).version
    assert variants.reordered(version, 4).prompts["prompt"] == (both or prompt)


@pytest.mark.parametrize("text", ["25", "좋은 요약이다.", 'He said "no". She left. It rained.', '{"a": "b c"}\n  d'])
def test_every_format_differs_and_keeps_the_words(text):
    formats = [variants.reformatted(text, number) for number in range(2, 25)]
    assert len({text, *formats}) == 24
    straight = {tuple(each.replace("“", '"').replace("”", '"').split()) for each in formats}
    assert straight == {tuple(text.split())}
    assert "{" not in text or not any("“" in each or "\n  d" not in each for each in formats)


def test_a_conversation_keeps_its_shape_in_another_format():
    version = steadyscore.judge(**OWN).version
    case = Case.of(question="Why?", reply=[{"role": "bot", "content": "Because it rains."}])
    assert variants.of_text(str.upper)(version, case)[1].inputs["reply"] == [
        {"role": "bot", "content": "BECAUSE IT RAINS."}
    ]


def test_a_function_can_vary_its_text_and_says_what_it_cannot(loopback):
    loopback.script = Reader()
    judge = steadyscore.function_judge(lambda question, reply: len(reply))
    found = steadyscore.run(CASES, using=judge, vary=["format", "paraphrase"], rewriter=OPENAI)
    assert (found.sources["format"] > 0, found.sources["paraphrase"] > 0, len(found.variants())) == (True, True, 18)
    for source, why in (
        ("order", "does not read prompts"),
        ("wording", "does not read prompts"),
        ("colour", "Choose from"),
    ):
        with pytest.raises(steadyscore.InputError, match=why):
            steadyscore.run(CASES, using=judge, vary=source)
    with pytest.raises(steadyscore.InputError, match="Rewriter"):
        steadyscore.run([{"question": "Why?", "reply": "So."}], using=judge, vary="paraphrase")


def test_a_files_columns_are_sources_and_verdicts_flip_under_each(cli, table):
    rows = [
        {"case": case, "wording": wording, "order": order, "score": base + 2 * (wording == "terse") + noise}
        for case, base in (("a", 2), ("b", 6))
        for wording in ("plain", "terse")
        for order in ("up", "down")
        for noise in (0, 1)
    ]
    found = only(cli("import", table(rows), "--pass-mark", 4, "--json"))
    assert found["sources"] == pytest.approx({"wording": (2 - 0.5 / 2) ** 0.5, "repeat": 0.5**0.5, "order": 0})
    assert [found["source_details"][source]["flips"] for source in ("wording", "order")] == [[1, 2], [0, 2]]


def test_frozen_noise_does_not_win_a_comparison_but_a_real_gain_does(run, cli, loopback):
    draws, options = random.Random(1), (*vary("format", "order"), "--repeats", 2, "--concurrency", 1)
    ids = []
    for shift in (lambda prompt: round(draws.gauss(0, 8)), hashed, lambda prompt: hashed(prompt) // 4):
        loopback.script = Reader(shift)
        ids.append(only(run(*options, judge=OWN))["id"])
    frozen, real = (cli("compare", ids[0], other, "--json").json for other in ids[1:])
    assert (frozen["steadier"], frozen["measure"], real["steadier"]) == ("undecided", "total_swing", "b")
    assert any("hide the swing" in warning for warning in frozen["warnings"])


def test_the_page_marks_the_changed_words_and_strikes_a_variant_out(run, loopback, store, monkeypatch):
    monkeypatch.setattr("streamlit.page_link", lambda *args, **options: None)
    loopback.script = Reader(lambda prompt: 10 * ("Behold" in prompt))
    found = only(run(*vary("paraphrase"), cases=CASES[:1]))

    def opened(name, **query):
        page = AppTest.from_file(page_file(name), default_timeout=60)
        page.query_params.update(query)
        page.session_state["detail-rewritten"] = True
        return page.run()

    def shown(page):
        assert not page.exception
        return " ".join(element.proto.body for element in page.get("html"))

    assert "<ins>Behold </ins>" in shown(opened("trial", id=found["source_details"]["paraphrase"]["widest"]["high"]))
    page = opened("runs")
    assert "It changes a number." in shown(page)
    next(button for button in page.button if button.label == "Strike out").click()
    page.session_state["detail-rewritten"] = True
    assert "Scores do not swing under what was varied" in shown(page.run())
