"""Length, scoring and parsing: the parts of judging that are pure functions."""

import json
import math
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as some

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.records import Case
from steadyscore.base.texts import length
from steadyscore.judges import scoring
from steadyscore.judges.builtin.scales import GRADES
from steadyscore.judges.grading import choose, penalty
from steadyscore.judges.judge import judge_of
from steadyscore.judges.marks import Mark
from steadyscore.judges.stages.listing import Stages
from steadyscore.models.parsing import parse
from steadyscore.runs import versions


def parallel(relevance=0):
    judge = judge_of(versions.builtin()["parallel"])
    coverage, *others = judge.criteria
    return judge.model_copy(update={"criteria": [coverage.model_copy(update={"relevance": relevance}), *others]})


JUDGE = parallel()
LOGIC = next(stage.answer for stage in Stages.of(JUDGE).grading if stage.name == "logic")


def earned(covered, points, *grades):
    names = ("logic", "expression", "critical_thinking")
    return {"coverage": covered / points, **dict(zip(names, map(GRADES.get, grades), strict=False))}


@pytest.mark.parametrize(("size", "limit"), [(1, 300), (1499, 300), (1500, 450), (2999, 450), (3000, 600)])
def test_the_limit_follows_the_articles_length(size, limit):
    assert JUDGE.limit(size) == limit


def test_decomposed_hangul_counts_and_hashes_as_composed():
    decomposed = unicodedata.normalize("NFD", "한글 요약")
    assert length(decomposed) == 5
    assert Case.of(summary=decomposed).id == Case.of(summary="한글 요약").id


def test_going_over_costs_three_times_as_much_as_staying_under():
    chosen = choose(["가" * 320, "가" * 250], 300)
    assert [(it.penalty, it.selected) for it in chosen] == [(60, False), (50, True)]


def test_the_shorter_candidate_wins_a_tie():
    assert [it.selected for it in choose(["a" * 310, "a" * 270], 300)] == [False, True]


@given(some.lists(some.integers(1, 900), min_size=1, max_size=5), some.sampled_from([300, 450, 600]))
def test_exactly_one_candidate_is_chosen_and_none_has_a_smaller_penalty(sizes, limit):
    chosen = choose(["가" * size for size in sizes], limit)
    [winner] = [it for it in chosen if it.selected]
    assert winner.penalty == min(penalty(size, limit) for size in sizes)
    assert [it.length for it in chosen] == sizes


def test_grades_become_points_by_their_weights():
    score = scoring.score(JUDGE, earned(4, 5, "GOOD", "VERY_GOOD"))
    assert (score.total, score.components) == (78, {"coverage": 40, "logic": 21, "expression": 17})


def test_critical_thinking_takes_its_weight_from_coverage_and_logic():
    score = scoring.score(JUDGE, earned(1, 1, "EXCELLENT", "EXCELLENT", "MODERATE"))
    assert score.components == {"coverage": 45, "logic": 25, "expression": 20, "critical_thinking": 5}


def test_a_half_rounds_up_once_at_the_end():
    assert scoring.score(JUDGE, earned(1, 4, "POOR", "POOR")).total == 13
    assert scoring.score(JUDGE, earned(1, 4, "VERY_GOOD", "POOR")).total == 38


def test_relevance_takes_every_point_from_a_fluent_summary_that_covers_nothing():
    score = scoring.score(parallel(relevance=0.4), earned(0, 4, "EXCELLENT", "EXCELLENT"))
    assert (score.total, score.components["relevance"]) == (0, -50)


@given(
    some.integers(1, 12).flatmap(lambda n: some.tuples(some.integers(0, n - 1), some.just(n))),
    some.lists(some.sampled_from([*GRADES]), min_size=2, max_size=3),
    some.sampled_from([0, 0.25, 0.4, 1]),
)
def test_components_add_up_and_one_more_key_point_never_lowers_a_score(coverage, grades, relevance):
    judge, (covered, points) = parallel(relevance), coverage
    shares = earned(covered, points, *grades)
    score = scoring.score(judge, shares)
    assert math.isclose(sum(score.components.values()), score.total, abs_tol=1e-9)
    assert 0 <= score.total <= scoring.score(judge, earned(covered + 1, points, *grades)).total <= 100
    marks = [Mark(criterion=name, share=share) for name, share in shares.items() if name != "logic"]
    low, high = scoring.possible(judge, marks, ["weakness"] * (len(grades) == 3))
    assert low <= score.total <= high


PROSE = some.text(some.characters(exclude_characters="{}<", exclude_categories=["Cs"]), max_size=40)
ANALYSES = some.text(some.characters(exclude_categories=["Cs"])).map(lambda text: f"a{text}z")


@given(ANALYSES, some.sampled_from([*GRADES]), PROSE, PROSE, some.booleans())
def test_json_is_found_in_any_fence_or_prose(analysis, grade, before, after, escaped):
    body = json.dumps({"logicAnalysis": analysis, "logicQuality": grade}, ensure_ascii=escaped)
    answer = parse(f"{before}\n```json\n{body}\n```\n{after}", LOGIC)
    assert answer.model_dump() == {"logicAnalysis": analysis, "logicQuality": grade}


@given(some.data())
def test_a_reply_cut_anywhere_is_never_an_answer(data):
    body = json.dumps({"logicAnalysis": "이유가 {분명}하다", "logicQuality": "GOOD"}, ensure_ascii=False)
    with pytest.raises(StageError):
        parse(body[: data.draw(some.integers(0, len(body) - 1))], LOGIC)


def test_two_different_answers_in_one_reply_are_not_guessed_between():
    one, other = (json.dumps({"logicAnalysis": "x", "logicQuality": grade}) for grade in ("POOR", "EXCELLENT"))
    with pytest.raises(StageError) as raised:
        parse(f"{one} or {other}", LOGIC)
    assert raised.value.cause == Cause.MALFORMED
