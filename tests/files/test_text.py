import random

import pytest

from steadyscore.base.errors import InputError
from steadyscore.tables.text import decode, read_bytes
from tests.files.tables import workbook

KOREAN = [
    "사과는 빨개",
    "다리는 1932년에 열렸다.\r\n공사는 8년이 걸렸다.",
    "다만 KTX의 경우 일반선로로는 SRT보다 느리다",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("text", KOREAN)
def test_korean_is_read_in_the_encodings_that_editors_save(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


def test_western_windows_text_keeps_its_accents_and_quotes():
    text = "The café opened in 1932 – “at last”, said José."
    assert decode(text.encode("cp1252"), "a.txt") == text


@pytest.mark.parametrize("text", ["", "ㅋㅋㅋㅋ ㅁㄴㅇㄹ", "!!!@@@### ★★★", "😀😀😀", "∑∫√∞≈ ±×÷"])
def test_a_junk_summary_is_still_text(text):
    assert decode(text.encode(), "a.txt") == text


def test_a_charset_named_in_the_text_is_not_obeyed():
    text = 'The page says <meta charset="windows-1252">, 하지만 아니다.'
    assert decode(text.encode(), "a.txt") == text


@pytest.mark.parametrize("data", [random.Random(0).randbytes(4000), workbook([["a"]])], ids=["noise", "workbook"])
def test_a_binary_file_is_refused_with_the_way_to_save_it(data):
    with pytest.raises(InputError, match=r"a\.txt is not plain text.*Save it as UTF-8"):
        decode(data, "a.txt")


def test_a_path_that_cannot_be_read_says_why(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        read_bytes(tmp_path / "missing.txt")
    with pytest.raises(InputError, match="cannot be read"):
        read_bytes(tmp_path)


@pytest.mark.parametrize("sign", ["€5", "£5", "5°", "it’s", "é", "—", "½", "한"])
@pytest.mark.parametrize("sentences", [0, 3, 5000])
def test_valid_utf8_is_never_taken_for_another_encoding(sign, sentences):
    text = f"{'The ferry leaves at noon, and is back by six. ' * sentences}A ticket is {sign} today."
    assert decode(text.encode(), "a.txt") == text


def test_a_few_korean_words_among_english_are_never_garbled():
    data = "".join(f"요약{n},The answer was right and clear\n" for n in range(30)).encode("cp949")
    with pytest.raises(InputError, match=r"could be in CP949 .* or CP1252"):
        decode(data, "a.csv")
