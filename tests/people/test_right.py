"""Whether a judge is right, for whom, and what to do about it."""

import csv
import random
import re
from statistics import fmean

import pytest

import steadyscore
from benchmarks.loopback import Said
from steadyscore.reports.history import all_runs
from steadyscore.reports.people import DRAWS, population
from steadyscore.reports.run import report
from steadyscore.reviews import drawing
from steadyscore.runs import versions
from steadyscore.stats.correlation import spearman
from tests.texts import KIMCHI


def log(size=300, labelled=range(0, 300, 3), judge=lambda worth, n: worth - 20, noise=4):
    rng, rows = random.Random(0), []
    for n in range(size):
        worth = rng.randint(40, 95)
        score = min(max(round(judge(worth, n) + rng.gauss(0, noise)), 0), 100)
        rows.append({"case": f"c{n}", "score": score, "human_score": worth if n in labelled else None})
    return rows


def passing(rows):
    return fmean(row["human_score"] >= 60 for row in rows)


TRUTH = log(labelled=range(300))


@pytest.fixture
def imported(cli, table):
    def run(rows, *options):
        return cli("import", table(rows), "--pass-mark", 60, "--json", *options).json["runs"][0]

    return run


def test_the_headline_leads_with_the_bias_and_both_pass_rates(imported):
    run = imported(log())
    rate = run["people"]["pass_rate"]
    assert re.match(
        r"The judge is (19|20)\.?\d? points harsher than people\. It passes \d+%, and people", run["headline"]
    )
    assert rate["judge"] < rate["low"] < passing(TRUTH) < rate["high"]
    assert [step["kind"] for step in run["next"]] == ["calibrate", "label"]


def test_labels_that_were_picked_give_no_pass_rate_until_some_are_drawn(imported, cli, tmp_path):
    lowest = sorted(range(300), key=lambda n: TRUTH[n]["score"])[:60]
    run = imported(log(labelled=lowest))
    assert run["people"]["pass_rate"]["people"] is None
    assert "no random sample" in str(run["warnings"])
    cli("label", "latest", "--next", 120, "-o", tmp_path / "sheet.csv")
    rate = cli("label", "latest", filled(tmp_path / "sheet.csv"), "--json").json["people"]["pass_rate"]
    assert rate["people"] == pytest.approx(passing(TRUTH), abs=0.1)


def test_another_scale_gives_ranks_and_a_map_to_it(imported, cli):
    run = imported([row | {"human_score": row["human_score"] / 20} for row in TRUTH])
    assert (run["agreement"]["bias"], "another scale" in run["headline"], "missed it" in str(run)) == (
        None,
        True,
        False,
    )
    found = cli("calibrate", "latest", "--pass-mark", 3, "--json").json
    assert found["error"]["after"] < 0.25
    assert found["pass_rate"]["people"] == pytest.approx(passing(TRUTH))


def test_criteria_labels_show_which_one_disagrees(imported):
    rng = random.Random(0)
    rows = [
        {
            "case": n,
            "score": n,
            "facts": n % 5 + 1,
            "tone": rng.randint(1, 5),
            "human_facts": n % 5 + 1,
            "human_tone": 5 - n % 2,
        }
        for n in range(40)
    ]
    tone, facts = imported(rows)["people"]["criteria"]
    assert (tone["name"], tone["bias"] < -1, facts["spearman"], facts["bias"]) == ("tone", True, 1, 0)


@pytest.mark.parametrize(
    ("gate", "code"),
    [(("--min-spearman", 0.9), 0), (("--min-spearman", 0.99), 1), (("--max-bias", 25), 0), (("--max-bias", 10), 1)],
)
def test_gates_on_the_correlation_and_the_bias(imported, cli, gate, code):
    imported(log())
    assert cli("report", *gate).code == code


def test_a_judge_that_passes_everyone_meets_no_agreement_gate(imported, cli):
    imported([{"case": n, "score": 90, "human_verdict": "pass" if n else "fail"} for n in range(20)])
    ran = cli("report", "--min-agreement", 0.9)
    assert (ran.code, "one verdict" in ran.err) == (1, True)


def test_an_exported_file_is_a_baseline_in_another_database(cli, cases, table, tmp_path, monkeypatch):
    cli("run", cases, "--repeats", 2)
    cli("export", "latest", "-o", same := tmp_path / "baseline.csv")
    rows = list(csv.DictReader(same.read_text("utf-8-sig").splitlines(keepends=True)))
    monkeypatch.setenv("STEADYSCORE_HOME", str(tmp_path / "ci"))
    cli("run", cases, "--repeats", 2)
    ran = cli("report", "latest", "--baseline", same, "--json")
    assert (ran.code, ran.json["comparison"]["paired_by"], ran.json["comparison"]["mean_shift"]) == (0, "content", 0)
    kinder = table([{"case": row["case"], "score": float(row["score"]) + 5} for row in rows])
    assert cli("report", "latest", "--baseline", kinder, "--json").json["comparison"]["mean_shift"] == -5
    assert len(cli("report", "--json").json["runs"]) == 1


def test_calibrating_an_import_gives_each_case_a_score_and_no_version(imported, cli):
    imported([*log(), {"case": "beyond", "score": 100}])
    found = cli("calibrate", "latest", "--json").json
    *cases, beyond = found["cases"]
    assert (found["labels"], found["version"], beyond["verdict"]) == (100, None, "unsure")
    assert found["error"]["after"] < 5 < found["error"]["guessing"] < found["error"]["before"]
    assert fmean(abs(case["calibrated"] - row["human_score"]) for case, row in zip(cases, TRUTH, strict=True)) < 4


def test_a_higher_agreement_leaves_more_for_people_and_is_met(imported, cli):
    imported(log(noise=10))
    loose, strict = (cli("calibrate", "latest", "--agreement", it, "--json").json for it in (0.6, 0.9))
    said = [(case["verdict"], row["human_score"] >= 60) for case, row in zip(strict["cases"], TRUTH, strict=True)]
    assert loose["left_for_people"] < strict["left_for_people"] < 0.7
    assert fmean((verdict == "pass") == passed for verdict, passed in said if verdict != "unsure") >= 0.9


@pytest.mark.parametrize("judge", [lambda worth, n: worth, lambda worth, n: 50])
def test_calibrating_a_right_or_a_blind_judge_gains_nothing(imported, cli, judge):
    imported(log(judge=judge, noise=1))
    found = cli("calibrate", "latest", "--json").json
    assert (found["kept"], found["calibration"], "gains nothing" in found["headline"]) == (False, None, True)


def test_verdicts_alone_calibrate_to_a_chance(imported, cli):
    imported([{**row, "human_score": None, "human_verdict": str(row["human_score"] >= 60)} for row in TRUTH])
    found = cli("calibrate", "latest", "--json").json
    assert found["kept"]
    assert fmean(case["verdict"] == "pass" for case in found["cases"]) == pytest.approx(passing(TRUTH), abs=0.08)


def test_lower_scores_may_be_the_better_ones(cli, table):
    turned = [
        {name: 100 - it if name != "case" and it is not None else it for name, it in row.items()} for row in log()
    ]
    [run] = cli("import", table(turned), "--better", "lower", "--pass-mark", 40, "--json").json["runs"]
    found = cli("calibrate", "latest", "--json").json
    assert "harsher" in run["headline"]
    assert found["pass_rate"]["low"] < passing(TRUTH) < found["pass_rate"]["high"]
    assert fmean(case["verdict"] == "pass" for case in found["cases"]) == pytest.approx(passing(TRUTH), abs=0.08)


def test_too_few_labels_cannot_be_calibrated(imported, cli):
    imported(log(labelled=range(5)))
    assert cli("calibrate", "latest").code == 2


def test_a_calibrated_version_grades_on_peoples_scale_with_the_same_calls(store):
    asked = []

    def length(text):
        asked.append(text)
        return {"letters": len(text), "bonus": 2}

    cases = [{"text": "x" * n, "human_score": 1 + n / 10} for n in range(5, 41)]
    found = steadyscore.calibrate(steadyscore.run(cases, using=steadyscore.function_judge(length)), pass_mark=3)
    asked.clear()
    good, poor, beyond = (steadyscore.grade(text="x" * n, using=found.judge) for n in (30, 10, 90))
    assert (found.version, len(asked), good.json["raw_score"]) == ("length+calibrated", 3, 32)
    assert [good.score, poor.score, sum(good.components.values())] == pytest.approx([4, 2, 4])
    assert [good.verdict, poor.verdict, beyond.verdict] == ["pass", "fail", "unsure"]
    again = steadyscore.run(cases, using=found.judge)
    assert (again.json["scale"], again.json["agreement"]["bias"]) == ([1, 5], pytest.approx(0))
    assert steadyscore.calibrate(again).json["calibration"]["points"] == found.json["calibration"]["points"]
    saved = versions.named(store, found.version)
    assert versions.from_file(versions.to_file(saved).encode(), "judge.yaml").id == saved.id


def test_a_calibration_cannot_pass_a_summary_with_a_false_sentence(store):
    generous = {"points": [[0, 90], [100, 100]], "range": [0, 100], "pass_mark": 60}
    parent = versions.named(store, "faithful")
    versions.save(store, parent.child("generous", options={**parent.options, "calibration": generous}))
    false = KIMCHI.summaries["good"] + " 김치는 1923년에 프랑스 파리에서 로봇이 발명했다."
    found = steadyscore.grade(KIMCHI.article, false, using="generous")
    assert (found.score >= 90, found.verdict) == (True, "unsure")
    assert sum(found.components.values()) == pytest.approx(found.score)


def filled(path, shift=0, name="filled.csv"):
    rows, truth = list(csv.DictReader(path.read_text("utf-8-sig").splitlines())), {row["case"]: row for row in TRUTH}
    with (path.parent / name).open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"human_score": truth[row["case"]]["human_score"] + shift} for row in rows)
    return path.parent / name


def test_a_sheet_is_blind_waits_until_it_is_read_and_reads_back(imported, cli, tmp_path, store):
    imported(log(labelled=()))
    first, again = (cli("label", "latest", "--next", 30, "-o", tmp_path / "sheet.csv", "--json").json for _ in "12")
    assert (first["cases"] == again["cases"], len(set(first["cases"])), first["more_labels"] > 100) == (True, 30, True)
    assert (tmp_path / "sheet.csv").read_text("utf-8-sig").startswith("case,human_score,human_verdict,reason,rater,key")
    sheet = filled(tmp_path / "sheet.csv")
    assert cli("label", "latest", "--next", 5, "-o", sheet).code == 2
    assert cli("label", "latest", sheet, "--json").json["labels"] == 30
    cli("label", "latest", filled(tmp_path / "sheet.csv", 1, "another.csv"))
    assert "ceiling" in cli("report", "latest").out
    later = cli("label", "latest", "--next", 10, "-o", sheet, "--json").json["cases"]
    assert not set(later) & set(first["cases"])
    assert [len(draw) for draw in report(store, store.run("latest")).draws] == [30, 10]


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ({"case": "nobody"}, "not in this run"),
        ({"human_score": 700}, "outside the scale"),
        ({"case": "c0"}, "a different label"),
    ],
)
def test_a_sheet_with_one_bad_row_adds_nothing(imported, cli, table, bad, words):
    imported(log(labelled=()))
    rows = [{"case": f"c{n}", "human_score": 50 + n} for n in range(12)]
    ran = cli("label", "latest", table([*rows, {"case": "c20", "human_score": 70} | bad], "sheet.csv"))
    assert (ran.code, words in ran.err, "row 14" in ran.err) == (2, True, True)
    assert cli("report", "--json").json["runs"][0]["people"] is None


def test_unsure_cases_are_likelier_to_be_drawn(imported, store):
    imported([{"case": n, "score": 60, "verdict": "pass" if n % 2 else "unsure"} for n in range(200)])
    drawn = drawing.next_cases(store, report(store, store.run("latest")), 60)
    [chances] = report(store, store.run("latest")).draws
    assert {(case.unsure, round(chances[case.case_id], 3)) for case in drawn} == {(True, 0.4), (False, 0.2)}


def test_labels_with_unequal_chances_speak_for_all_the_cases(imported, cli, table, store):
    """The judge is right about 9 cases in 10. All of the others are drawn, and one in nine of those."""
    hard = {n for n in range(400) if n % 10 == 0}
    rows = [{"case": n, "score": 20 + n * 7 % 61, "genre": "ab"[n < 200]} for n in range(400)]
    truth = [100 - row["score"] if row["case"] in hard else row["score"] for row in rows]
    run = store.run(imported(rows, "--scale", "0-100")["id"])
    drawn = [n for n in range(400) if n in hard or n % 10 == 5]
    chances = {store.run_cases(run.id)[n].case_id: 1 if n in hard else 1 / 9 for n in drawn}
    DRAWS.write(store, population(store, run.id), "drawn", run=run.id, chances=chances, scale={"low": 0, "high": 100})
    cli("label", run.id, table([{"case": n, "human_score": truth[n]} for n in drawn], "sheet.csv"))
    [found] = cli("report", run.id, "--by", "genre", "--json").json["runs"]
    scores, matched, total = [row["score"] for row in rows], *found["agreement"]["counts"]["agreement"]
    agreeing = fmean((own >= 60) == (theirs >= 60) for own, theirs in zip(scores, truth, strict=True))
    assert matched / total < 0.75 < found["agreement"]["agreement"] == pytest.approx(agreeing, abs=0.01)
    assert all_runs(store)[0].agreement == found["agreement"]["agreement"]
    assert found["agreement"]["spearman"] == pytest.approx(spearman(scores, truth), abs=0.03)
    biases = [fmean(scores[n] - truth[n] for n in half) for half in (range(200, 400), range(200))]
    assert [each["bias"] for each in found["slices"]["genre"]] == pytest.approx(biases, abs=0.02)
    other = imported([row | {"score": row["score"] + 1} for row in rows], "--scale", "0-100")["id"]
    ranked = cli("rank", other, run.id, "--json").json["runs"]
    assert [each["spearman"] for each in ranked] == pytest.approx([found["agreement"]["spearman"]] * 2)


@pytest.mark.parametrize(
    ("language", "word", "of_real_people", "lead"),
    [
        ("en", "[Pp]eople", "Have people|left for people", "the labels would pass about 75%"),
        ("ko", "사람", "사람이 (확인|봐야|다는|아니라)", "라벨은 약 75%"),
    ],
)
def test_a_models_labels_are_not_called_peoples(cli, tmp_path, language, word, of_real_people, lead):
    cli("examples", "--week")
    cli("export", "latest", "-o", tmp_path / "page.html", "--language", language)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert (lead in page, re.findall(f".{{20}}{word}", re.sub(of_real_people, "", page))) == (True, [])


def test_a_few_of_a_models_labels_are_counted_and_peoples_own_words_stay(imported):
    rows = [
        row | {"rater": "Kim" if n % 2 else "gpt (model-labelled)", "topic": "people" if n < 90 else "things"}
        for n, row in enumerate(log(judge=lambda worth, n: worth - 10 - 20 * (n < 90)))
    ]
    run = imported(rows)
    assert "harsher than the labels" in run["headline"]
    assert all(words in str(run["findings"]) for words in ("A model gave labels to 50 cases.", "“topic: people”"))


def judges(**noises):
    rng = random.Random(1)
    return [
        {
            "model": name,
            "case": row["case"],
            "score": row["human_score"] + rng.gauss(0, noise) + rng.gauss(0, swing),
            "human_score": row["human_score"],
        }
        for name, (noise, swing) in noises.items()
        for row in TRUTH[:80]
    ]


def test_a_ranking_goes_by_people_and_marks_ties(cli, table):
    rows = judges(poor=(30, 0), good=(5, 0), alike=(5, 0))
    ids = [run["id"] for run in cli("import", table(rows), "--json").json["runs"]]
    found = cli("rank", *ids, "--json").json
    assert [(run["name"] == "poor", run["tied_with_best"]) for run in found["runs"]] == [
        (False, True),
        (False, True),
        (True, False),
    ]
    assert (found["cheapest"], steadyscore.rank(ids).headline) == (None, found["headline"])


def test_several_models_make_a_run_each_and_the_cheapest_of_the_best_is_named(cli, table, loopback, tmp_path):
    (judge := tmp_path / "judge.yaml").write_text('inputs: [text]\nprompt: "Grade <{{ text }}>"\n')
    loopback.script = lambda asked: Said(re.search(r"<(\d+)>", asked.prompt)[1])
    models = ("gemini:gemini-3.5-flash", "gemini:gemini-3.1-flash-lite")
    cases = table([{"text": str(n), "human_score": n + 3 * (n % 3)} for n in range(20, 32)])
    runs = cli("run", cases, "--using", judge, "--model", models[0], "--model", models[1], "--json").json["runs"]
    assert [run["model"] for run in runs] == list(models)
    ran = cli("rank", *(run["id"] for run in runs), "--json")
    assert ran.json.get("cheapest") == runs[1]["id"], ran.err


def test_compare_prefers_the_judge_that_agrees_to_the_steadier(cli, table):
    rng, rows = random.Random(0), judges(steady=(25, 0), right=(2, 0))
    rows = [row | {"score": row["score"] + rng.gauss(0, 4) * (row["model"] == "right")} for row in rows * 3]
    ids = [run["id"] for run in cli("import", table(rows), "--scale", "-100-200", "--json").json["runs"]]
    found = cli("compare", *ids, "--json").json
    assert (found["steadier"], found["preferred"], found["headline"][:16]) == ("a", "b", "Prefer B (right)")


def test_the_example_week_flags_its_one_planted_slice(cli):
    cli("examples", "--week")
    [run] = cli("report", "latest", "--by", "genre", "--by", "class", "--by", "week", "--json").json["runs"]
    assert [each["value"] for own in run["slices"].values() for each in own if each["stands_out"]] == ["poem"]
    assert [(each["value"], each["cases"]) for each in run["slices"]["week"]] == [("2026-03-02", 500)]
    assert (run["next"][0]["value"], run["satisfaction"]["spearman"] > 0.5) == ("poem", True)
    assert "genre" in cli("report", "latest", "--by", "colour").err


def test_a_slice_that_people_score_lower_too_differs_but_does_not_stand_out(imported, cli):
    rows = log(judge=lambda worth, n: worth)
    imported(
        [
            row | {"level": "low" if truth["human_score"] < 55 else "usual"}
            for row, truth in zip(rows, TRUTH, strict=True)
        ]
    )
    low, _ = cli("report", "latest", "--by", "level", "--json").json["runs"][0]["slices"]["level"]
    assert (low["differs_in"], low["stands_out"]) == (["mean"], False)


def test_a_slice_becomes_a_set_that_another_judge_can_run(imported):
    texts = ({"article": KIMCHI.article, "summary": text} for text in KIMCHI.summaries.values())
    imported([{"case": n, **own, "score": 50, "genre": "ab"[n < 2]} for n, own in enumerate(texts)])
    again = steadyscore.run(steadyscore.report().save_slice("genre", "b"))
    assert (again.incomplete, again.slices("genre")[["value", "cases"]].values.tolist()) == (0, [["b", 2]])


@pytest.mark.parametrize(("language", "words"), [("en", "typically ±"), ("ko", "근거의 한계")])
def test_the_report_opens_with_a_page_for_the_meeting_and_is_small(cli, tmp_path, language, words):
    cli("examples", "--week")
    cli("export", "latest", "-o", tmp_path / "page.html", "--language", language)
    page = (tmp_path / "page.html").read_text("utf-8")
    sheet = page[page.index('class="sheet"') : page.index("<h2>")]
    assert (words in sheet, "poem" in sheet, sheet.count("<figure"), sheet.count("card stat")) == (True, True, 2, 3)
    assert (len(page) < 100_000, "<script" in page) == (True, False)


def test_a_stray_label_is_named_and_does_not_put_people_on_another_scale(cli, table):
    rows = [{"id": n, "score": n % 5 + 1, "human_score": n % 5 + 1 if n else -1} for n in range(100)]
    [run] = cli("import", table(rows), "--pass-mark", 4, "--json").json["runs"]
    assert (run["people"]["same_scale"], run["agreement"]["agreement"]) == (True, 1)
    assert any("1 label, such as -1" in finding["text"] for finding in run["findings"])


def test_imported_runs_that_differ_in_temperature_alone_are_checked_for_frozen_noise(cli, table):
    def score(case, temperature, repeat):
        return 5 * case + random.Random(f"{case} {temperature} {repeat * temperature}").gauss(10, 3)

    cells = [(case, temperature, repeat) for case in range(16) for temperature in (1, 0) for repeat in range(5)]
    rows = [dict(zip(("case", "temperature", "repeat"), cell, strict=True), score=score(*cell)) for cell in cells]
    runs = cli("import", table(rows), "--json").json["runs"]
    assert "only hides the swing" in cli("compare", *(run["id"] for run in runs)).out


@pytest.mark.parametrize("labelled", [False, True])
@pytest.mark.parametrize(("frozen", "steadier"), [((2, -2, 2, -2, 2, -2), "undecided"), ((0,) * 6, "b")])
def test_a_colder_run_wins_on_its_total_only_once_frozen_noise_is_ruled_out(cli, table, labelled, frozen, steadier):
    noise = {1: [(-5, -3, -1, 1, 3, 5)] * 6, 0: [(shift,) * 6 for shift in frozen]}
    rows = [
        {"case": f"c{case}", "temperature": temperature, "format": f"f{variant}", "score": 20 + 12 * case + shift}
        | ({"human_score": 20 + 12 * case - frozen[case] * (case < 2) * 3} if labelled else {})
        for temperature, cases in noise.items()
        for case, shifts in enumerate(cases)
        for variant, shift in enumerate(shifts)
    ]
    runs = cli("import", table(rows), "--json").json["runs"]
    found = cli("compare", *(run["id"] for run in runs), "--json").json
    assert (found["steadier"], "may be frozen" in str(found["warnings"])) == (steadier, steadier != "b")


def test_repeats_do_not_narrow_the_pass_rate_and_three_labels_are_only_a_start(cli, table, store):
    def imported(repeats):
        rows = [{"id": case, "repeat": n, "score": 20 + n} for case in "abc" for n in range(repeats)]
        return cli("import", table(rows), "--scale", "0-100", "--pass-mark", 60, "--json").json["runs"][0]

    once, often = (report(store, store.run(imported(repeats)["id"])).pass_rate for repeats in (1, 20))
    assert (often.value, often.total, often.interval.high) == (0, 60, pytest.approx(once.interval.high))
    assert often.interval.high > 0.5
    [gain] = [step["gain"] for step in imported(20)["next"] if step["kind"] == "label"]
    assert "run more cases" in gain
