import pytest

import steadyscore.writer.retention
from steadyscore.base.errors import InputError
from steadyscore.judges.samples import samples
from steadyscore.writer.facts import facts
from steadyscore.writer.retention import MAX_STEPS, retention

ENGLISH = [
    "Our team moved the billing service to Postgres in March.",
    "The migration cut query time from 420 ms to 35 ms.",
    "Priya Raman led the rollout across 12 regions.",
    "Refunds are automatic, except for orders above $500.",
    'The manager said, "We should have done this years ago."',
    "The runbook is at https://example.com/run?id=7.",
    "We did not lose any customer data.",
    "One engineer wrote the tests, and another reviewed the deployment scripts.",
    "Support tickets fell by 18% after launch.",
]
KOREAN = [
    "우리 팀은 3월에 결제 서비스를 새 데이터베이스로 옮겼다.",
    "이전 후 조회 시간이 420밀리초에서 35밀리초로 줄었다.",
    "김민수 팀장이 12개 지역의 배포를 이끌었다.",
    "50만 원이 넘는 주문을 제외하고 환불은 자동으로 처리된다.",
    '담당자는 "진작 했어야 하는 일이었다"고 말했다.',
    "절차서는 https://example.com/run에 있다.",
    "고객 데이터는 유실되지 않았다.",
    "다만 주말에는 점검 때문에 접속이 느리다.",
    "출시 뒤 고객 문의가 18% 감소했다.",
    "박지영은 부산에서 교육을 맡았다.",
]
REWORDED_ENGLISH = """# How We Made Billing Faster

In March, we migrated our billing service over to Postgres. Queries that took 420 ms now take 35 ms thanks to the
migration. The rollout, spanning twelve regions, was headed by Priya Raman. Unless an order exceeds $500, it gets
refunded automatically. Our manager remarked that we should have done it years ago. You can find the runbook
[here](https://example.com/run?id=7). No customer data was lost. Tests were written by one engineer. A second went over
the deployment scripts. After we launched, there were 18 percent fewer support tickets."""
REWORDED_KOREAN = """3월, 저희는 결제 서비스를 새로운 데이터베이스로 이전했습니다.
그 결과 420밀리초 걸리던 조회가 35밀리초 만에 끝납니다. 12개 지역 배포는 김민수 팀장이 주도했습니다.
환불은 자동 처리되지만 500,000원 초과 주문은 예외입니다. 담당자는 진작 했어야 하는 일이라고 했습니다.
자세한 절차는 https://example.com/run 을 참고하세요. 고객 데이터 유실은 없었습니다.
단, 점검이 있는 주말에는 접속 속도가 떨어집니다. 고객 문의는 출시 이후 18퍼센트 줄었습니다.
부산 교육은 박지영이 담당했습니다."""


def follow(source, *texts, **options):
    return retention(source, [(f"Step {n}", text) for n, text in enumerate(texts, 1)], **options)


def lost(found):
    return [step["lost"] for step in found.document()["steps"]]


@pytest.mark.parametrize("source", [ENGLISH, KOREAN])
def test_each_dropped_sentence_is_blamed_on_the_step_that_dropped_it(source):
    found = follow(" ".join(source), *(" ".join(source[n:]) for n in range(len(source) + 1)))
    assert lost(found) == [[], *([sentence] for sentence in source)]
    assert (found.kept(0), found.kept()) == (1, 0)


@pytest.mark.parametrize("source", [" ".join(ENGLISH), " ".join(KOREAN), *(it.article for it in samples())])
def test_an_unchanged_or_only_laid_out_text_loses_and_adds_nothing(source):
    found = follow(source, source, source.replace(". ", ".\n- "), " ".join(source.split()))
    assert (lost(found), found.additions) == ([[], [], []], [])


@pytest.mark.parametrize(("source", "reworded"), [(ENGLISH, REWORDED_ENGLISH), (KOREAN, REWORDED_KOREAN)])
def test_rewording_is_not_loss(source, reworded):
    found = follow(" ".join(source), reworded)
    assert (lost(found), found.additions) == ([[]], [])


@pytest.mark.parametrize(
    ("source", "old", "new", "kind", "text", "state"),
    [
        (ENGLISH, "12 regions", "21 regions", "number", "12 regions", "altered"),
        (ENGLISH, " across 12 regions", "", "number", "12 regions", "lost"),
        (ENGLISH, "Priya Raman", "Priya Shah", "name", "Priya Raman", "altered"),
        (ENGLISH, " to Postgres", "", "name", "Postgres", "lost"),
        (ENGLISH, "years ago", "months ago", "quotation", "We should have done this years ago.", "altered"),
        (ENGLISH, ", except for orders above $500", "", "exception", "except for orders above $500", "lost"),
        (ENGLISH, "orders above $500", "gift cards", "exception", "except for orders above $500", "altered"),
        (ENGLISH, "id=7", "id=8", "link", "https://example.com/run?id=7", "altered"),
        (ENGLISH, "did not lose any", "did lose", "statement", ENGLISH[6], "altered"),
        (ENGLISH, "420 ms to 35 ms", "35 ms to 420 ms", "statement", ENGLISH[1], "altered"),
        (
            ENGLISH,
            ", and another reviewed the deployment scripts",
            "",
            "phrase",
            "reviewed the deployment scripts",
            "lost",
        ),
        (ENGLISH, "fell", "rose", "statement", ENGLISH[8], "altered"),
        (KOREAN, "18%", "81%", "number", "18%", "altered"),
        (KOREAN, "김민수", "이정훈", "name", "김민수", "altered"),
        (KOREAN, "박지영은", "최수진은", "statement", KOREAN[9], "altered"),
        (KOREAN, "진작", "언젠가", "quotation", "진작 했어야 하는 일이었다", "altered"),
        (KOREAN, "50만 원이 넘는 주문을 제외하고 ", "", "exception", "50만 원이 넘는 주문을 제외하고", "lost"),
        (KOREAN, "https://example.com/run에", "위키에", "link", "https://example.com/run", "lost"),
        (KOREAN, "유실되지 않았다", "유실되었다", "statement", KOREAN[6], "altered"),
        (KOREAN, "감소", "증가", "statement", KOREAN[8], "altered"),
    ],
)
def test_a_change_inside_a_sentence_is_named_at_its_step_and_harms_no_other_sentence(
    source, old, new, kind, text, state
):
    whole = " ".join(source)
    found = follow(whole, whole, whole.replace(old, new), whole.replace(old, new))
    [row] = [row for row in found.rows if (row.kind, row.text) == (kind, text)]
    assert [fate.state for fate in row.fates] == ["kept", state, state]
    assert {other.sentence for other in found.rows if other.first_lost is not None} == {row.sentence}
    assert lost(found)[2] == []


OFFERS = (
    "다음 달부터 만 65세 이상 시민은 시내버스와 지하철을 무료로 탄다. "
    "온라인 서점은 영수증이 있으면 책값을 전액 돌려준다. "
    "신제품은 방수가 되고 배터리가 이틀 간다."
)


def test_a_member_a_condition_a_date_and_a_clause_are_each_lost_at_their_own_step():
    first = OFFERS.replace("와 지하철을", "를")
    second = first.replace("영수증이 있으면 ", "")
    third = second.replace("다음 달부터 ", "").replace("되고 배터리가 이틀 간다", "된다")
    found = follow(OFFERS, first, second, third)
    assert lost(found) == [["지하철을"], ["영수증이 있으면"], ["다음 달부터", "이틀", "배터리가 이틀 간다"]]


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("계약은 이사회가 승인하면 다음 달에 체결된다.", "회사는 다음 달에 계약을 체결할 예정이다."),
        ("신청은 구청 누리집이나 동 주민센터에서 할 수 있다.", "신청은 구청 누리집에서 할 수 있습니다."),
        ("전시관은 주말에만 문을 연다.", "전시관은 주말에 문을 연다."),
        ("경찰이 시민을 밀쳤다.", "시민이 경찰을 밀쳤다."),
        ("The shop stands beside the station.", "The shop stands beside the harbour."),
    ],
)
def test_no_loss_is_not_said_of_a_changed_meaning(source, draft):
    found = follow(source, draft)
    assert "No loss" not in found.headline
    assert found.kept() < 1


def test_a_statement_in_wholly_other_words_is_unsure_and_one_with_nothing_in_its_place_is_lost():
    source = [ENGLISH[0], "Customers were delighted.", ENGLISH[6]]
    found = follow(" ".join(source), f"{source[0]} Everybody loved it. {source[2]}", " ".join(source[::2]))
    steps = found.document()["steps"]
    assert [(step["unsure"], step["lost"]) for step in steps] == [([source[1]], []), ([], [source[1]])]


def test_a_dropped_phrase_stays_lost_when_a_later_step_alters_its_sentence():
    dropped = OFFERS.replace("다음 달부터 ", "")
    found = follow(OFFERS, OFFERS, dropped, dropped.replace("65세", "70세"))
    [row] = [row for row in found.rows if row.text == "다음 달부터"]
    assert [fate.state for fate in row.fates] == ["kept", "lost", "lost"]


def test_a_span_in_other_units_is_neither_lost_nor_invented_and_a_number_has_no_ending():
    found = follow("공사는 석 달 걸린다. 작업은 밤 10시까지다.", "공사는 3개월 걸린다. 작업은 밤 10시까지다.")
    assert (found.headline, found.additions) == ("No loss was found in 4 facts.", [])
    assert [row.text for row in found.rows if row.kind == "number"] == ["석 달", "10시"]


@pytest.mark.parametrize(
    ("old", "new", "harmed"),
    [
        ("오전", "오후", True),
        ("무료", "유료", True),
        ("까지", "부터", True),
        ("12개월", "1년", False),
        ("12개월", "12년", True),
    ],
)
def test_an_opposite_alters_a_sentence_and_the_same_span_in_another_unit_does_not(old, new, harmed):
    source = "회원은 가입 후 12개월 동안 매일 오전 9시까지 주차장을 무료로 쓴다."
    assert bool(lost(follow(source, source.replace(old, new)))[0]) == harmed


def test_a_look_alike_does_not_stand_in_for_a_dropped_sentence():
    source = [f"Team {it} cut its build time to 12 minutes last quarter." for it in ("Alpha", "Beta", "Gamma")]
    reworded = "Last quarter Team Beta got its build time down to 12 minutes."
    assert lost(follow(" ".join(source), " ".join(source[1:]), reworded)) == [[source[0]], [source[2]]]


def test_a_fact_that_comes_back_is_kept_and_its_loss_is_still_blamed():
    found = follow(" ".join(ENGLISH), " ".join(ENGLISH[1:]), " ".join(ENGLISH))
    assert (lost(found), found.kept()) == ([[ENGLISH[0]], []], 1)


def test_what_has_no_basis_is_listed_once_at_its_first_step():
    source = " ".join(ENGLISH)
    padded = source.replace("12 regions", "12 regions with Initech") + " Volcanoes erupt beneath distant glaciers."
    found = follow(source, source, padded, padded.replace("beneath", "under"))
    assert [(it.kind, it.text, it.step) for it in found.additions] == [
        ("name", "Initech", 1),
        ("statement", "Volcanoes erupt beneath distant glaciers.", 1),
    ]
    assert (
        steadyscore.writer.retention.follow(
            source, [("Step", padded)], background="Volcanoes erupt under glaciers, says Initech."
        ).additions
        == []
    )


def test_an_interviews_questions_are_not_facts():
    interview = "Q: Tell me about the 2024 launch.\nA: It took 9 weeks.\n\n질문: 비용은?\n답변: 예산을 지켰습니다."
    assert [fact.text for fact in facts(interview)] == ["It took 9 weeks.", "9 weeks", "예산을 지켰습니다."]


@pytest.mark.parametrize(
    ("source", "texts", "message"),
    [
        (" \n", ["x"], "states no facts"),
        ("word " * 20_001, ["x"], "The source has 100,004 characters"),
        ("A fact.", ["x" * 100_001], "Step 1 has 100,001 characters"),
        ("A fact.", ["x"] * (MAX_STEPS + 1), "from 1 to 20 steps"),
    ],
    ids=["empty", "long source", "long step", "many steps"],
)
def test_bad_input_is_refused(source, texts, message):
    with pytest.raises(InputError, match=message):
        follow(source, *texts)


def test_the_command_prints_what_each_step_kept_and_lost(cli, tmp_path):
    files = [tmp_path / name for name in ("source.txt", "one.txt", "two.txt")]
    for path, sentences in zip(files, (KOREAN, KOREAN, KOREAN[:-1]), strict=True):
        path.write_bytes(" ".join(sentences).encode("cp949"))
    ran = cli("retention", *files, "--json")
    first, second = ran.json["steps"]
    assert (ran.code, first["kept"], first["lost"], second["lost"]) == (0, 1, [], [KOREAN[-1]])
    assert 0.8 < second["kept"] < 1
    assert f"lost statement: {KOREAN[-1]}" in cli("retention", *files).out
    assert cli("retention", files[0], tmp_path / "absent.txt").code == 2
    assert cli("retention", *files, "--model", "gemini:any").code == 2
