"""One table, in the ways that programs and people save it."""

import csv
import gzip
import io
import json
import unicodedata
from statistics import fmean

from openpyxl import Workbook

from steadyscore.imports import results
from steadyscore.runs.origin import Choices
from steadyscore.stats.swing import swing


def read_results(data, filename, score=None, **choices):
    return results.read_results(data, filename, Choices(score=score, **choices))


def figures(run):
    """An imported run's mean and swing, to three decimals."""
    repeats = {}
    for trial in (trial for trial in run.trials if trial.score is not None):
        repeats.setdefault((trial.case, trial.variant), []).append(trial.score)
    found = swing(repeats)
    return round(fmean(score for own in repeats.values() for score in own), 3), found and round(found, 3)


def delimited(rows, separator=",", newline="\r\n"):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator, lineterminator=newline).writerows(rows)
    return buffer.getvalue()


def records(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def json_lines(documents):
    return "".join(json.dumps(document, ensure_ascii=False) + "\n" for document in documents).encode()


def workbook(*sheets, edit=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _titled(rows):
    return [["Summary test, December"], [], *rows]


def _spaced(rows):
    return [line for row in rows for line in (row, [None] * len(row))]


def _renamed(rows, spell):
    return [[spell(name) for name in rows[0]], *rows[1:]]


SAVED = {
    "semicolons.csv": lambda rows: delimited(rows, ";").encode(),
    "bars.csv": lambda rows: delimited(rows, "|").encode(),
    "tabs.tsv": lambda rows: delimited(rows, "\t").encode(),
    "declared-separator.csv": lambda rows: ("sep=;\r\n" + delimited(rows, ";")).encode(),
    "unix.csv": lambda rows: delimited(rows, newline="\n").encode(),
    "bom.csv": lambda rows: delimited(rows).encode("utf-8-sig"),
    "cp949.csv": lambda rows: delimited(rows).encode("cp949"),
    "unicode-text.txt": lambda rows: delimited(rows, "\t").encode("utf-16"),
    "decomposed.csv": lambda rows: unicodedata.normalize("NFD", delimited(rows)).encode(),
    "title.csv": lambda rows: delimited(_titled(rows), ";").encode(),
    "empty-rows.csv": lambda rows: delimited(_spaced(rows)).encode(),
    "capitals.csv": lambda rows: delimited(_renamed(rows, lambda name: f" {name.upper().replace('_', ' ')} ")).encode(),
    "reordered.csv": lambda rows: delimited([["remark", *reversed(row)] for row in rows]).encode(),
    "joined.csv": lambda rows: b"".join(delimited([rows[0], row]).encode("utf-8-sig") for row in rows[1:]),
    "packed.csv.gz": lambda rows: gzip.compress(delimited(rows).encode()),
    "lines.jsonl": lambda rows: json_lines(records(rows)),
    "array.json": lambda rows: json.dumps(records(rows), indent=2).encode(),
    "wrapped.json": lambda rows: json.dumps({"rows": records(rows)}).encode(),
    "plain.xlsx": workbook,
    "title-and-gaps.xlsx": lambda rows: workbook(_titled(_spaced(rows))),
    "second-sheet.xlsx": lambda rows: workbook([["Read me first"]], rows),
    "workbook-misnamed.csv": workbook,
}
