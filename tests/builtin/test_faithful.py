"""The lexical judge on the default version: what a teacher would expect of its scores."""

import pytest

from steadyscore.judges.samples import samples

ARTICLE = """\
솔내군이 지난 3월 도입한 호출 버스의 이용객이 여섯 달 만에 크게 늘었다.

호출 버스는 주민이 전화로 부르면 마을회관 앞까지 찾아간다. 현재 4대가 27개 마을을 다닌다.

버스를 기다리는 시간은 평균 90분에서 20분으로 줄었다. 노인들은 병원에 가기 편해졌다고 말한다.

주민들은 운행 확대에 찬성한다. 군은 내년에 버스 2대를 더 들여올 계획이다."""
PROSE = (
    "솔내군 호출 버스는 도입 여섯 달 만에 이용객이 늘었다. "
    "전화로 부르면 마을회관까지 와서 기다리는 시간이 20분으로 줄었다. "
    "주민들이 확대에 찬성해 군은 내년에 2대를 더 들인다."
)


@pytest.fixture
def faithful(judge):
    def run(summary, article=ARTICLE):
        score, result = judge(article, summary, using="faithful")
        return score, result.marks[-1].items, result

    return run


@pytest.mark.parametrize(
    ("summary", "least"),
    [
        (PROSE, 70),
        (
            "- 버스 이용객 늘어남\n- 전화하면 마을회관까지 옴\n- 대기 20분으로 줄어듦\n- 내년에 2대 추가함",
            60,
        ),
        (
            "전화하면 버스가 마을회관까지 와요. 조금만 기다려요. 타는 사람이 많아져서 내년에 버스를 더 산대요.",
            40,
        ),
        ("솔내군 호출 버스의 이용객이 늘었습니다. 전화로 부르면 마을회관까지 찾아갑니다.", 15),
    ],
    ids=["prose", "notes", "child", "part"],
)
def test_a_sound_summary_earns_credit_in_any_register(faithful, summary, least):
    score, sentences, _ = faithful(summary)
    assert score >= least
    assert {it.verdict for it in sentences} <= {"supported", "unverified"}


@pytest.mark.parametrize(
    ("old", "new", "evidence"),
    [
        ("이용객이 늘었다", "이용객이 감소했다", "크게 늘었다"),
        ("찬성해", "반대해", "찬성한다"),
        ("20분으로 줄었다", "20분으로 줄지 않았다", "90분에서 20분으로"),
        ("2대", "9대", "2대를 더"),
    ],
)
def test_a_false_sentence_costs_points_and_is_answered_from_the_article(faithful, old, new, evidence):
    score, sentences, result = faithful(PROSE.replace(old, new))
    [false] = [it for it in sentences if it.verdict == "contradicted"]
    assert (new in false.text, evidence in false.quote) == (True, True)
    assert score <= faithful(PROSE)[0] - 15
    assert any(new in line and evidence in line for line in result.feedback.improvements)


@pytest.mark.parametrize("sample", samples(), ids=lambda it: it.id)
def test_an_invented_sentence_lowers_the_score(faithful, sample):
    good, invented = (faithful(sample.every_summary[kind], sample.article) for kind in ("good", "invented"))
    assert (invented[0] < good[0], invented[1][-1].verdict) == (True, "absent")


def test_another_articles_summary_earns_nothing_though_one_sentence_could_belong(faithful):
    other = "가구 회사 나루목은 책상을 빌려주는 사업으로 적자에서 벗어났다. "
    other += "창업 기업들의 호응이 컸다. 내년에 더 확대할 계획이다."
    assert faithful(other)[0] <= 10


def test_one_synonym_moves_the_score_little(faithful):
    assert abs(faithful(PROSE.replace("이용객", "승객"))[0] - faithful(PROSE)[0]) <= 5


def test_an_opinion_covers_nothing(faithful):
    assert faithful("나는 호출 버스가 좋다고 생각한다. 우리 동네에도 버스가 왔으면 좋겠다.")[0] <= 10


def test_a_rhetorical_question_is_never_a_key_point(faithful):
    question = "호출 버스는 왜 마을 주민의 버스가 되었을까?"
    points = faithful(PROSE, f"{question} {ARTICLE}")[2].analysis.key_points
    assert points
    assert question not in points
