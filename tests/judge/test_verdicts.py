"""A verdict is pass, fail or unsure, wherever it goes."""

import pytest

from steadyscore.judges import scoring
from steadyscore.judges.judge import judge_of
from steadyscore.judges.marks import Item
from steadyscore.runs import versions
from steadyscore.text.splitting import sentences
from tests.texts import KIMCHI, OPENAI

JUDGE = judge_of(versions.builtin()["faithful"])


def marks(points, sentences, level="EXCELLENT"):
    def listed(name, verdicts):
        return JUDGE.criterion(name).marked(
            items=[Item(text=str(n), verdict=each) for n, each in enumerate(verdicts.split())]
        )

    scales = [JUDGE.criterion(name).marked(level=level) for name in ("logic", "expression")]
    return [listed("coverage", points), *scales, listed("faithfulness", sentences)]


@pytest.mark.parametrize(
    ("points", "sentences", "level", "scores", "passed"),
    [
        ("covered covered", "supported", "EXCELLENT", (100, 100), True),
        ("covered unverified", "supported", "EXCELLENT", (75, 100), True),
        ("covered unverified", "supported", "MODERATE", (50, 75), None),
        ("missed unverified", "supported", "MODERATE", (0, 50), False),
        ("covered covered", "supported unverified", "EXCELLENT", (80, 100), None),
        ("covered covered", "supported absent", "EXCELLENT", (85, 85), None),
        ("covered missed", "contradicted contradicted", "EXCELLENT", (48, 48), False),
    ],
)
def test_the_verdict_follows_what_is_in_doubt(points, sentences, level, scores, passed):
    given = marks(points, sentences, level)
    assert (scoring.in_doubt(JUDGE, given), scoring.passes(JUDGE, given, scores)) == (scores, passed)


@pytest.fixture
def doubting(loopback):
    """The model finds evidence in the article only for the good summary's sentences."""

    def script(asked):
        answer = asked.answer(logicQuality="EXCELLENT", expressionAccuracy="EXCELLENT")
        checks = answer.get("checks", {}).values()
        for check, sentence in zip(checks, sentences(KIMCHI.summaries["good"]) * 9, strict=False):
            if "evidence" in check and check["about"] in KIMCHI.summaries["good"]:
                check["evidence"] = KIMCHI.article[:40]
            elif "quote" in check:
                check["quote"] = sentence
        if "keyPoints" in answer:
            answer["keyPoints"] = (sentences(KIMCHI.summaries["good"]) * 9)[: len(answer["keyPoints"])]
        return answer

    loopback.script = script
    return f"{KIMCHI.summaries['good']} 김치는 우주에서도 익는다."


def test_an_unsure_grading_says_what_is_in_doubt(grade, doubting):
    result = grade("--model", OPENAI, summary=doubting).json
    assert (result["verdict"], result["passed"], result["range"]) == ("unsure", None, [80, 100])
    assert result["in_doubt"] == ["김치는 우주에서도 익는다."]


def test_unsure_cases_are_counted_gated_exported_and_left_out_of_agreement(cli, table, doubting, tmp_path):
    rows = [
        {"summary": KIMCHI.summaries["good"], "human_verdict": "pass"},
        {"summary": doubting, "human_verdict": "fail"},
    ]
    [run] = cli("run", table([{"article": KIMCHI.article, **row} for row in rows]), "--model", OPENAI, "--json").json[
        "runs"
    ]
    assert ([case["verdict"] for case in run["cases"]], run["unsure"], run["pass_rate"]) == (["pass", "unsure"], 1, 0.5)
    assert (run["agreement"]["agreement"], run["agreement"]["tnr"], run["agreement"]["unsure"]) == (1, None, 1)
    assert [cli("report", run["id"], "--max-unsure", most).code for most in (0.5, 0.4)] == [0, 1]
    cli("export", run["id"], "--output", tmp_path / "out.csv")
    [again] = cli("import", tmp_path / "out.csv", "--json").json["runs"]
    assert [case["verdict"] for case in again["cases"]] == ["pass", "unsure"]
