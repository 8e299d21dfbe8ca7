import csv
import io
import json
import math
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from steadyscore.base.errors import InputError
from steadyscore.base.records import Case
from steadyscore.tables.cases import read_cases
from steadyscore.tables.export import TABLE_FORMATS, table_bytes
from tests.files.tables import read_results

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "'=1+1"]
every_format = pytest.mark.parametrize("suffix", TABLE_FORMATS)


def trial(case, repeat, score, verdict):
    return {
        "version": "근거 2",
        "case": case,
        "repeat": repeat,
        "score": score,
        "verdict": verdict,
        "human_score": 2.5,
        "human_verdict": "fail",
        "created_at": datetime(2026, 1, 2, 3, 4, 5),
        "article": '다리는 "옷걸이"라고,\n불렸다.',
        "summary": "=사과",
        "output": {"keyPoints": ["개통"]},
    }


@every_format
def test_an_export_reads_back_as_a_scores_file(suffix):
    cells = [("007", 1, 72, "pass"), ("007", 2, None, None), ("=다리", 1, -0.125, "fail")]
    (run,) = read_results(table_bytes([trial(*row) for row in cells], suffix), f"export{suffix}")
    assert run.version == "근거 2"
    assert [(one.case, one.repeat, one.score, one.passed) for one in run.trials] == [
        ("007", 1, 72, True),
        ("007", 2, None, None),
        ("=다리", 1, -0.125, False),
    ]
    assert {(one.human_score, one.human_passed) for one in run.trials} == {(2.5, False)}


@every_format
def test_a_run_without_a_complete_trial_reads_back(suffix):
    (run,) = read_results(table_bytes([trial("a", 1, math.nan, None)], suffix), f"export{suffix}")
    assert [one.score for one in run.trials] == [None]


@every_format
def test_awkward_text_comes_back_unchanged(suffix):
    texts = [*FORMULAS, "#REF!", "_x0041_", "a\x00b\x1b", "a\u2028b", "가😀" * 20_000]
    rows = [{"article": text, "summary": "b", "key_points": ["c; d", "e"]} for text in texts]
    assert [entry.case.inputs for entry in read_cases(table_bytes(rows, suffix), f"export{suffix}")] == rows


@pytest.mark.parametrize("suffix", [".csv", ".jsonl"])
@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(text=st.text(" \t\r\n\"',;|=-a가", max_size=12))
def test_separators_and_quotes_in_any_order_come_back_as_the_same_case(suffix, text):
    row = {"article": f"{text}.", "summary": f"다리{text}"}
    (entry,) = read_cases(table_bytes([row], suffix), f"export{suffix}")
    assert entry.case.id == Case.of(**row).id


def test_a_formula_stays_text_in_csv_while_a_negative_number_stays_a_number():
    data = table_bytes([{"=name": text, "points": -5} for text in FORMULAS], ".csv")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert rows == [["'=name", "points"], *([f"'{text}", "-5"] for text in FORMULAS)]


def test_a_formula_stays_text_in_xlsx():
    sheet = load_workbook(io.BytesIO(table_bytes([{"=name": text} for text in FORMULAS], ".xlsx"))).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"]] == [(text, "s") for text in ["=name", *FORMULAS]]


def test_csv_starts_with_the_mark_by_which_excel_knows_utf8():
    assert table_bytes([{"요약": "사과"}], ".csv") == b"\xef\xbb\xbf" + "요약\r\n사과\r\n".encode()


def test_json_lines_keep_korean_and_structure():
    data = table_bytes([trial("a", 1, 72, "pass")], ".jsonl")
    assert "개통".encode() in data
    assert json.loads(data)["output"] == {"keyPoints": ["개통"]}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".parquet"])
def test_a_table_without_rows_keeps_its_columns(suffix):
    with pytest.raises(InputError, match="no rows of data"):
        read_results(table_bytes([], suffix, ["case", "score"]), f"export{suffix}")


def test_an_unknown_format_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"\.csv, \.xlsx, \.jsonl, \.parquet"):
        table_bytes([], ".xls")
