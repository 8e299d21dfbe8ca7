import unicodedata

import pytest

from steadyscore.text.figures import figures
from steadyscore.text.splitting import sentences
from steadyscore.text.stems import stem
from steadyscore.text.terms import UNNAMED_LANGUAGE, language, names, numbers, terms


@pytest.mark.parametrize(
    "forms",
    [
        "정부 정부는 정부가 정부에서는 정부로부터",
        "발표했다 발표한다 발표하고 발표하였으며 발표합니다",
        "생긴다 생겼다 생깁니다",
        "영화 영화입니다 영화였다",
        "물이 물을 물에서",
        "dance dances dancing danced",
        "buy bought",
        "stop stopped",
        "speed speeds",
        "높다 높았다 높습니다 높아요",
        "돕는다 도왔다",
        "오른다 올랐다",
    ],
)
def test_the_forms_of_a_word_share_a_stem(forms):
    stems = {stem(form) for form in forms.split()}
    assert len(stems) == 1
    assert stems != {""}


def test_terms_leave_out_function_words_and_counters():
    assert terms("그러나 주민 3명이 대피했다") == ["주민", "대피", "3"]
    assert terms("It was one of them") == []


def test_decomposed_hangul_has_the_same_terms():
    text = "주민들이 마을에서 대피했다"
    assert terms(unicodedata.normalize("NFD", text)) == terms(text)


@pytest.mark.parametrize("text", ["473,000 won", "47만 3천 원", "0.473 million won", "473 thousand"])
def test_a_number_has_one_value_however_it_is_written(text):
    assert numbers(text) == ["473000"]


def test_footnotes_list_marks_and_paragraph_references_are_not_numbers():
    assert numbers("1. It rained[2] for twenty-five days (paragraph 4), on one farm.") == ["25"]


@pytest.mark.parametrize(
    ("written", "agrees"), [("about 500 people", True), ("500 people", False), ("about 900 people", False)]
)
def test_only_an_honest_rounding_agrees_with_its_source(written, agrees):
    assert figures(written)[0].agrees_with(figures("478 people")[0]) is agrees


@pytest.mark.parametrize(
    "parts",
    [
        ["Dr. Lee paid $3.50 for it.", "She left."],
        ["비가 왔다.", '그는 "둑이 무너졌다."라고 말했다.'],
        ["비가 많이 왔다", "둑이 무너졌다"],
        ["2020. 3. 5. 회의가 열렸다.", "모두 왔다."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(parts):
    assert sentences(" ".join(parts)) == parts


def test_a_missing_space_does_not_join_korean_sentences():
    assert sentences("물에 잠겼다.100m 도로도 끊겼다.") == ["물에 잠겼다.", "100m 도로도 끊겼다."]


def test_a_heading_is_a_sentence_and_a_wrapped_line_is_not():
    text = "Floods\n\nThe river rose over\nthe old bridge."
    assert sentences(text) == ["Floods", "The river rose over\nthe old bridge."]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("GCF 사무국이 송도에 온다.", "Korean"),
        ("The fund will move to Songdo.", "English"),
        ("El fondo se muda a la ciudad de Songdo con los socios.", "Spanish"),
        ("基金は松島に移る。", "Japanese"),
        ("12345", UNNAMED_LANGUAGE),
    ],
)
def test_the_language_is_named(text, name):
    assert language(text) == name


def test_names_are_found_and_ordinary_first_words_are_not():
    assert names("Floods hit New Delhi. Rao said so. Many left.") == ["New Delhi", "Rao"]
    assert names("김민수 교수는 부산에서 마크롱 대통령을 만났다.") == ["김민수", "부산", "마크롱"]
