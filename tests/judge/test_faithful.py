"""The default judge, with a scripted model."""

import json

import pytest

from benchmarks.loopback import Said
from steadyscore.text.splitting import sentences
from tests.texts import BEES, GEMINI, KIMCHI, OPENAI, swinging_logic

GOOD = sentences(KIMCHI.summaries["good"])
POINTS = [
    "김치는 유산균이 젖산을 만드는 발효로 익는다.",
    "소금이 썩게 하는 균을 억누른다.",
    "익는 속도는 온도가 정한다.",
    "재료를 깨끗이 씻어야 한다.",
]
SOURCE = "익는 속도는 온도가 정한다."


def model(verdicts=(), quotes=(0, 1, 3, 4), evidence=SOURCE, **fields):
    """Every point is covered by its own sentence, and every sentence is supported, unless told otherwise."""

    def script(asked):
        answer = asked.answer(keyPoints=POINTS, **fields)
        for n, check in enumerate(answer.get("checks", {}).values()):
            if "covered" in check:
                check["quote"] = GOOD[quotes[n]]
            else:
                check.update(evidence=evidence, verdict=dict(verdicts).get(n, "supported"))
        return answer

    return script


@pytest.fixture
def graded(grade, loopback):
    def run(script, **texts):
        loopback.script = script
        result = grade("--model", OPENAI, "--fresh", **texts).json
        assert result["score"] is None or sum(result["components"].values()) == pytest.approx(result["score"])
        return result

    return run


def test_a_true_summary_loses_nothing_on_the_faithfulness_line(graded):
    result = graded(model())
    assert result["components"] == {"coverage": 50, "logic": 21, "expression": 14, "relevance": 0, "faithfulness": 0}
    assert [item["text"] for item in result["marks"][-1]["items"]] == GOOD


@pytest.mark.parametrize(("verdict", "score"), [("absent", 72), ("contradicted", 68)])
def test_one_doubted_sentence_costs_points_on_its_own_line_and_leaves_the_verdict_unsure(graded, verdict, score):
    result = graded(model({3: verdict}))
    assert (result["score"], result["passed"], result["components"]["coverage"]) == (score, None, 50)


def test_a_summary_that_reverses_the_main_claim_fails_however_well_it_is_written(graded):
    result = graded(model({0: "contradicted"}, logicQuality="EXCELLENT", expressionAccuracy="EXCELLENT"))
    assert (result["score"], result["passed"], result["analysis"]["userCoverage"][0]) == (44, False, False)


def test_feedback_names_the_false_sentence_and_what_the_article_says_and_does_not_praise_it(graded):
    praise = [
        {"evidence": text, "point": point} for text, point in ((GOOD[3], "false"), (GOOD[1], "true"), ("", "bare"))
    ]
    feedback = graded(model({3: "contradicted"}, wellUnderstood=praise))["feedback"]
    assert (feedback["wellUnderstood"], {"false", "bare"} <= set(feedback["withheld"])) == (["true"], True)
    assert GOOD[3] in feedback["improvements"][0]
    assert SOURCE in feedback["improvements"][0]


def test_a_loosely_copied_sentence_of_the_article_is_shown_as_the_article_has_it(graded):
    assert graded(model(evidence="김치가 익는 속도는 온도가 결정한다"))["marks"][-1]["items"][0]["quote"] == SOURCE


def test_a_verdict_whose_evidence_is_not_in_the_article_is_not_taken(graded):
    items = graded(model({0: "contradicted"}, evidence="고래는 바다에서 노래한다."))["marks"][-1]["items"]
    assert [item["verdict"] for item in items] == ["absent", *["unverified"] * 4]


def test_quotes_listed_in_another_order_still_reach_their_key_points(graded):
    analysis = graded(model(quotes=(1, 0, 4, 3)))["analysis"]
    assert analysis["userCoverage"] == [True] * 4
    assert [it["quote"] for it in analysis["evidence"]] == [GOOD[n] for n in (0, 1, 3, 4)]


def test_a_point_that_the_reader_made_is_not_called_missed(graded):
    missed = [{"referenceQuote": POINTS[1], "point": "소금"}, {"referenceQuote": "탄산가스가 난다", "point": "탄산"}]
    feedback = graded(model(candidates=[f"{POINTS[1]} 탄산가스가 난다."], missedPoints=missed))["feedback"]
    assert feedback["missedPoints"] == ["탄산"]


def test_without_the_sentence_check_there_is_no_score(graded):
    result = graded(lambda asked: Said("?") if '"verdict"' in asked.prompt else model()(asked))
    assert (result["score"], result["possible"]) == (None, [0, 85])


def test_the_sentences_offered_as_quotes_hold_nothing_that_a_strict_schema_refuses(grade, loopback):
    summary = 'Bees "dance" on\nthe comb to show where flowers are.'
    assert grade("--model", OPENAI, article=BEES.article, summary=summary).code == 0
    [asked] = (it for it in loopback.asked if "key point, repeated" in it.prompt)
    assert '"enum": ["Bees \'dance\' on the comb to show where flowers are."]' in json.dumps(asked.schema)


def test_a_very_long_summary_is_checked_whole_in_a_bounded_number_of_parts(grade, loopback):
    summary = " ".join(f"Bee {n} flew home." for n in range(500))
    items = grade("--model", GEMINI, article=BEES.article, summary=summary).json["marks"][-1]["items"]
    assert (len(items) <= 40, " ".join(item["text"] for item in items)) == (True, summary)


def test_votes_take_the_mean_of_the_marks(cli, table, loopback):
    loopback.script = swinging_logic("POOR", "EXCELLENT", "EXCELLENT")
    file = table([{"article": KIMCHI.article, "summary": KIMCHI.summaries["good"]}])
    [run] = cli("run", file, "--votes", 3, "--model", OPENAI, "--json").json["runs"]
    assert run["cases"][0]["components"]["logic"] == 20


@pytest.mark.parametrize("using", ["faithful", "grounded"])
def test_a_run_can_skip_feedback_and_gets_the_same_scores(cli, cases, loopback, using):
    def run(*options):
        loopback.asked.clear()
        [found] = cli("run", cases, "--using", using, "--model", OPENAI, "--json", *options).json["runs"]
        return found["cases"], sum("improvements" in asked.fields for asked in loopback.asked)

    (scores, asked), skipping = run(), run("--no-feedback")
    assert (asked, skipping) == (2, (scores, 0))
