"""Results made elsewhere: scores files, promptfoo's exports and Inspect's logs."""

from itertools import islice
from pathlib import PurePath

from dashboard.core.entries import ImportedRun
from dashboard.core.errors import InputError
from dashboard.core.length import clean
from dashboard.core.limits import MAX_REPEATS, MAX_ROWS
from dashboard.files import inspect_log, promptfoo
from dashboard.files.documents import documents, is_json
from dashboard.files.packed import Archive, is_zip, unpack
from dashboard.files.scores import read_scores
from dashboard.files.table import is_text
from dashboard.files.text import decode


def read_results(data: bytes, filename: str, score: str | None = None) -> list[ImportedRun]:
    """The file's runs, whichever tool wrote it. `score` names the column, metric or value to take as the score."""
    content = unpack(data, filename)
    path = PurePath(filename)
    name = clean((path.with_suffix("") if path.suffix.lower() == ".gz" else path).stem) or "imported"
    runs = _from_tool(content, filename, name, score) or read_scores(content, filename, name, score)
    for trial in (trial for run in runs for trial in run.trials):
        if not 1 <= trial.repeat <= MAX_REPEATS:
            raise InputError(
                f"{filename}: repeat {trial.repeat:,} of {trial.case!r} is outside the limit of 1 to {MAX_REPEATS:,}. "
                "Keep fewer repeats."
            )
    return runs


def _from_tool(content: bytes, filename: str, name: str, score: str | None) -> list[ImportedRun]:
    if is_zip(content) and inspect_log.is_archive(archive := Archive(content, filename)):
        return [inspect_log.read_archive(archive, name, score)]
    if not is_text(content) or not is_json(text := decode(content, filename), filename):
        return []
    found = (document for _, document in documents(text, filename))
    first = next(found, None)
    if promptfoo.is_result(first):
        return promptfoo.read_promptfoo([first, *islice(found, MAX_ROWS)], filename, name, score)
    results = promptfoo.results_in(first)
    if results is None and not inspect_log.is_log(first):
        return []
    if next(found, None) is not None:
        raise InputError(f"{filename} holds several exports, one after another. Import each from its own file.")
    if results is None:
        return [inspect_log.read_log(first, filename, name, score)]
    return promptfoo.read_promptfoo(results, filename, name, score)
