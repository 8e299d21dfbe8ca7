import gzip
import io
import zipfile

import pytest

from steadyscore.base import limits
from steadyscore.base.errors import InputError
from steadyscore.tables.cases import read_cases
from steadyscore.tables.export import table_bytes
from steadyscore.tables.text import read_bytes
from tests.files.tables import json_lines, read_results, workbook

SMALL = 2**20


@pytest.fixture
def small_unpacked_limit(monkeypatch):
    monkeypatch.setattr("steadyscore.tables.text.MAX_UNPACKED_BYTES", SMALL)


def with_sheet(xml):
    source = zipfile.ZipFile(io.BytesIO(workbook([["case", "score"]])))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, xml if name.endswith("sheet1.xml") else source.read(name))
    return buffer.getvalue()


def test_a_file_past_the_size_limit_is_refused_from_disk_and_as_an_upload(tmp_path):
    with (path := tmp_path / "big.csv").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit"):
        read_bytes(path)
    with pytest.raises(InputError, match="larger than the limit"):
        read_cases(bytes(limits.MAX_FILE_BYTES + 1), "big.csv")


@pytest.mark.parametrize(
    "make",
    [
        lambda: gzip.compress(bytes(SMALL + 1)),
        lambda: with_sheet(bytes(SMALL)),
        lambda: table_bytes([{"case": "a" * 10_000, "score": 1}] * 200, ".parquet"),
    ],
    ids=["gzip", "zip", "parquet"],
)
def test_a_small_file_that_unpacks_past_the_limit_is_refused(make, small_unpacked_limit):
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        read_results(make(), "small")


@pytest.mark.parametrize(
    "make",
    [
        lambda count: b"case,score\n" + b"a,1\n" * count + b'a,"never closed',
        lambda count: b'{"case": "a", "score": 1}\n' * count + b"{never closed",
        lambda count: workbook([["case", "score"], *[["a", 1]] * count, ["a", "#REF!"]]),
    ],
    ids=["csv", "jsonl", "xlsx"],
)
def test_too_many_rows_are_refused_before_the_rest_is_parsed(make, monkeypatch):
    for module in ("rows", "table"):
        monkeypatch.setattr(f"steadyscore.tables.{module}.MAX_ROWS", 100)
    with pytest.raises(InputError, match="limit of 100 rows"):
        read_results(make(101), "long")


@pytest.mark.parametrize("depth", [limits.MAX_NESTING, 100_000])
def test_json_nested_past_the_limit_is_refused(depth):
    with pytest.raises(InputError, match="line 1: the JSON nests more than"):
        read_results(b'{"case": "a", "score": 1, "x": ' + b"[" * depth + b"]" * depth + b"}", "deep.jsonl")


def test_repeats_are_read_up_to_the_limit_and_refused_past_it():
    data = b"case,score\n" + b"a,1\n" * limits.MAX_REPEATS
    assert len(read_results(data, "scores.csv")[0].trials) == limits.MAX_REPEATS
    with pytest.raises(InputError, match=f"row {limits.MAX_REPEATS + 2}: .* past the limit"):
        read_results(data + b"a,1\n", "scores.csv")


@pytest.mark.parametrize(
    "past", [{"article": "가" * (limits.MAX_TEXT_CHARS + 1)}, {"key_points": ["p"] * (limits.MAX_KEY_POINTS + 1)}]
)
def test_a_case_past_a_limit_is_refused_by_its_row_and_never_cut(past):
    within = {"article": "가" * limits.MAX_TEXT_CHARS, "summary": "b", "key_points": ["p"] * limits.MAX_KEY_POINTS}
    with pytest.raises(InputError, match=r"line 2: .*the limit is"):
        read_cases(json_lines([within, {**within, **past}]), "cases.jsonl")
