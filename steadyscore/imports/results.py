"""Results made elsewhere: a table of scores, or what promptfoo, Inspect or DeepEval write."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import PurePath

from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.limits import MAX_ROWS
from steadyscore.base.messages import tr, tr_later
from steadyscore.imports import deepeval, inspect_log, promptfoo
from steadyscore.imports.imported import ImportedRun, ScoreTable
from steadyscore.imports.layouts import table_source
from steadyscore.imports.roles import COLUMNS
from steadyscore.imports.scores import Reader
from steadyscore.runs.origin import Choices
from steadyscore.tables.documents import documents, is_json
from steadyscore.tables.packed import Archive, is_zip, unpack
from steadyscore.tables.rows import check_rows
from steadyscore.tables.table import is_text, read_sheet
from steadyscore.tables.text import decode


def read_results(data: bytes, filename: str, choices: Choices) -> list[ImportedRun]:
    """The file's runs, whichever tool wrote it."""
    return Reader(open_results(data, filename, choices), choices, stem(filename)).runs()


def open_results(data: bytes, filename: str, choices: Choices) -> ScoreTable:
    content = unpack(data, filename)
    if is_zip(content) and (log := inspect_log.log_in(Archive(content, filename))):
        return _with_rows(inspect_log.inspect_source(log, filename, choices.score), filename)
    text = decode(content, filename, choices.encoding) if is_text(content) else ""
    found = (document for _, document in documents(text, filename))
    if is_json(text, filename) and (source := _tool(found, filename, choices.score)):
        return source
    named = (*choices.named, *([("score", choices.score)] if choices.score else ()))
    return table_source(read_sheet(content, filename, replace(COLUMNS, named=named), choices.encoding))


def stem(filename: str) -> str:
    path = PurePath(filename)
    return clean((path.with_suffix("") if path.suffix.lower() == ".gz" else path).stem) or "imported"


def _tool(found: Iterator[object], filename: str, score: str | None) -> ScoreTable | None:
    first = next(found, None)
    results = [first, *islice(found, MAX_ROWS)] if promptfoo.is_result(first) else promptfoo.results_in(first)
    tests = deepeval.tests_in(first)
    if results is None and not tests and not inspect_log.is_log(first):
        return None
    check_rows(len(results or tests), filename)
    if next(found, None) is not None:
        problem = tr_later("{filename} holds several exports, one after another. Import each from its own file.")
        raise InputError(tr(problem, filename=filename))
    if results is not None:
        return _with_rows(promptfoo.promptfoo_source(results, filename, stem(filename), score), filename)
    if tests:
        return _with_rows(deepeval.deepeval_source(tests, filename), filename)
    return _with_rows(inspect_log.inspect_source(first, filename, score), filename)


def _with_rows(source: ScoreTable | None, filename: str) -> ScoreTable:
    if source is None:
        raise InputError(tr("{filename} has no results. Export an evaluation that has run.", filename=filename))
    return source
