import json
import math

import pytest

from steadyscore.base.errors import InputError
from steadyscore.tables.cases import Kind, read_cases
from tests.files.tables import SAVED, delimited, json_lines, workbook

ARTICLE = '다리는 1932년에 열렸고, 공사는 8년이 걸렸다.\n사람들은 "옷걸이"라고 불렀다; 지금도 그렇다.'
ROWS = [
    ["id", "article", "summary", "key_points", "human_score", "human_verdict"],
    ["good", ARTICLE, "다리는 8년 만에 열렸다.", "1932년 개통\n공사 8년", 82.5, "pass"],
    ["junk", ARTICLE, "사과는 빨개", None, 0, "fail"],
]


def read(rows, kind="judge"):
    return read_cases(delimited(rows).encode(), "cases.csv", kind)


def labels(entry):
    return {label.kind: label.value for label in entry.labels if label.kind != "tag:remark"}


def content(entries):
    return [(entry.name, entry.case.id, labels(entry)) for entry in entries]


def test_a_row_becomes_a_named_case_with_its_labels():
    good, junk = read(ROWS)
    assert good.case.inputs == {"article": ARTICLE, "summary": ROWS[1][2], "key_points": ["1932년 개통", "공사 8년"]}
    assert (good.name, labels(good)) == ("good", {"score": 82.5, "verdict": "pass"})
    assert (junk.name, labels(junk)) == ("junk", {"score": 0, "verdict": "fail"})
    assert {label.subject for label in good.labels} == {good.case.id}


@pytest.mark.parametrize("name", SAVED)
def test_however_it_is_saved_a_file_gives_the_same_cases(name):
    assert content(read_cases(SAVED[name](ROWS), name)) == content(read(ROWS))


@pytest.mark.parametrize(
    "header",
    [
        ["번호", "원문", "요약", "핵심 내용", "사람 점수", "사람 판정"],
        ["ID", "Article", "Summary", "keyPoints", "Human score (0-100)", "Human verdict [pass/fail]"],
    ],
)
def test_headers_may_be_korean_or_note_their_scale(header):
    assert content(read([header, *ROWS[1:]])) == content(read(ROWS))


def test_cases_without_ids_are_numbered():
    assert [entry.name for entry in read([row[1:] for row in ROWS])] == ["1", "2"]


@pytest.mark.parametrize(
    "cell",
    [
        '["It opened, at last", "It cost 1.5 million"]',
        "['It opened, at last', 'It cost 1.5 million']",
        "- It opened, at last\n- It cost 1.5 million",
        "It opened, at last | It cost 1.5 million",
        "It opened, at last; It cost 1.5 million",
        "1. It opened, at last 2. It cost 1.5 million",
        "① It opened, at last ② It cost 1.5 million",
    ],
)
def test_key_points_are_read_as_written_or_typed(cell):
    (entry,) = read([["article", "summary", "key_points"], ["a", "b", cell]])
    assert entry.case.inputs["key_points"] == ["It opened, at last", "It cost 1.5 million"]


def test_a_nan_from_pandas_is_an_empty_cell_and_not_a_text():
    data = json_lines([{"article": "a", "summary": "b", "weakness": math.nan, "human_score": math.nan}])
    (entry,) = read_cases(data, "cases.jsonl")
    assert (entry.case.inputs, entry.labels) == ({"article": "a", "summary": "b"}, ())


@pytest.mark.parametrize("band", ["0-10", "0 ~ 10", "0 to 10", "0–10"])
def test_a_band_is_a_range_however_it_is_typed(band):
    assert labels(read([["article", "summary", "band"], ["a", "b", band]])[0]) == {"band": "0-10"}


def test_router_cases_have_a_message_and_a_route():
    (entry,) = read([["message", "route"], ["Hello", "chat"]], "router")
    assert (entry.case.inputs, labels(entry)) == ({"message": "Hello"}, {"route": "chat"})


def test_an_article_merged_down_a_sheet_belongs_to_each_of_its_rows():
    rows = [["article", "summary"], [ARTICLE, "one"], [None, "two"]]
    data = workbook(rows, edit=lambda book: book.worksheets[0].merge_cells("A2:A3"))
    assert [entry.case.inputs["article"] for entry in read_cases(data, "cases.xlsx")] == [ARTICLE] * 2


def test_a_row_given_twice_is_one_case():
    assert content(read([*ROWS, ROWS[1]])) == content(read(ROWS))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("article,summary\n", "no rows of data"),
        ("article,abstract\na,b\n", "row 1: there is no column 'summary'.*Found: 'article', 'abstract'"),
        ("article,summary,Summary\na,b,c\n", "columns 2 .* and 3 .* could both be the summary"),
        ('Title\n\narticle,summary\n"two\nlines",b\nc,\n', "row 5: the summary is empty"),
        ("article,summary\na,b\nc,d, and e\n", "row 3: it has 3 cells.*Put quotes round"),
        ('article,summary\na,b\nc,"d\ne,f\n', "row 3: a quote opens a cell but does not close it"),
        ("id,article,summary\nx,a,b\nx,a,c\n", "row 3: the id 'x' already names a different case in row 2"),
        ("article,summary,band\na,b,10-0\n", "row 2: the band '10-0' is not a range"),
        ('article,summary,key_points\na,b,"[""c"""\n', "row 2: the key_points .* is not a list"),
        ('{"article": "a", "summary": "b"}\n\n{"article": "a",}\n', "line 3: this is not valid JSON"),
        ('{"article": "a", "summary": "b", "summary": "c"}\n', "line 1: .*could both be the summary"),
        ('[{"article": "a", "summary": "b"}, {"article": "a", "summary": [1]}]', "item 2: the summary .* is a list"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_cases(text.encode(), "cases.txt")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (workbook(ROWS, ROWS), "could be in any of the sheets"),
        (workbook([["article", "summary"], ["a", "#REF!"]]), "row 2: the summary shows the error #REF!"),
        (workbook([["article", "summary"], ["a", "=A2"]]), "row 2: the summary is a formula with no saved result"),
        (workbook(ROWS)[:-200], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(100), r"save it as \.xlsx"),
    ],
    ids=["two sheets", "error", "formula", "cut short", "xls"],
)
def test_a_bad_workbook_is_refused_with_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_cases(data, "cases.xlsx")


TALK = [{"speaker": "Customer", "text": "I will pay."}, {"speaker": "Agent", "text": "No, I will."}]


@pytest.mark.parametrize(
    ("value", "kept"),
    [
        (TALK, TALK),
        (json.dumps(TALK), TALK),
        (0, 0),
        ([1, 2.5], [1, 2.5]),
        ({"city": " 서울 "}, {"city": "서울"}),
        (["One.", "Two."], "One. Two."),
        ("[1] is a footnote", "[1] is a footnote"),
    ],
)
def test_a_teams_own_input_keeps_its_structure(value, kept):
    [entry] = read_cases(json_lines([{"given": value}]), "cases.jsonl", Kind(("given",)))
    assert entry.case.inputs == {"given": kept}


def test_a_conversation_as_the_article_keeps_its_speakers():
    [entry] = read_cases(json_lines([{"article": TALK, "summary": 1932}]), "cases.jsonl")
    assert entry.case.inputs == {"article": "Customer: I will pay.\nAgent: No, I will.", "summary": "1932"}


def test_a_tag_has_one_spelling_and_a_total_row_is_no_case():
    rows = [["id", "article", "summary", "genre"], *([n, "a", n, it] for n, it in enumerate(["news", "News.", "news"]))]
    assert [labels(entry) for entry in read([*rows, ["Total", "", "", ""]])] == [{"tag:genre": "news"}] * 3
