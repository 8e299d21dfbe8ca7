"""Results made elsewhere: scores files, and what promptfoo, Inspect and DeepEval write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import PurePath

from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.limits import MAX_REPEATS, MAX_ROWS
from steadyscore.base.messages import tr
from steadyscore.imports import deepeval, inspect_log, promptfoo
from steadyscore.imports.foreign import WhichScoreError
from steadyscore.imports.imported import ImportedRun
from steadyscore.imports.scores import scores_in, scores_sheet
from steadyscore.tables.columns import Named
from steadyscore.tables.documents import documents, is_json
from steadyscore.tables.packed import Archive, is_zip, unpack
from steadyscore.tables.sheet import Sheet
from steadyscore.tables.table import is_text
from steadyscore.tables.text import decode

_Reader = Callable[[str | None], list[ImportedRun]]
"""Takes the name of the score."""


def read_results(data: bytes, filename: str, score: str | None = None, *, named: Named = ()) -> list[ImportedRun]:
    """The file's runs, whichever tool wrote it. `score` names the column, metric or value to take as the score."""
    return open_results(data, filename, score, named).runs(score, named)


@dataclass(frozen=True)
class Results:
    """A file that has been parsed, so that a preview can read it in one way after another."""

    filename: str
    content: Sheet | _Reader

    def runs(self, score: str | None = None, named: Named = ()) -> list[ImportedRun]:
        if isinstance(self.content, Sheet):
            runs = scores_in(self.content, self.filename, stem(self.filename), score, named)
        elif named:
            raise InputError(
                tr(
                    "{filename} is a tool's own export and not a table, so it has no columns to name.",
                    filename=self.filename,
                )
            )
        else:
            runs = self.content(score)
        return _within_limits(runs, self.filename)

    @cached_property
    def score_names(self) -> Sequence[str]:
        """Those that a tool's export can be read by, which its reader lists when it is asked for any other."""
        try:
            self.runs("\0")
        except WhichScoreError as error:
            return error.names
        return ()


def open_results(data: bytes, filename: str, score: str | None = None, named: Named = ()) -> Results:
    content = unpack(data, filename)
    return Results(filename, _tool(content, filename, stem(filename)) or scores_sheet(content, filename, score, named))


def stem(filename: str) -> str:
    path = PurePath(filename)
    return clean((path.with_suffix("") if path.suffix.lower() == ".gz" else path).stem) or "imported"


def _within_limits(runs: list[ImportedRun], filename: str) -> list[ImportedRun]:
    for trial in (trial for run in runs for trial in run.trials):
        if not 1 <= trial.repeat <= MAX_REPEATS:
            raise InputError(
                tr(
                    "{filename}: repeat {repeat:,} of {case!r} is outside the limit of 1 to {limit:,}. Keep fewer "
                    "repeats.",
                    filename=filename,
                    repeat=trial.repeat,
                    case=trial.case,
                    limit=MAX_REPEATS,
                )
            )
    return runs


def _tool(content: bytes, filename: str, name: str) -> _Reader | None:
    if is_zip(content) and inspect_log.is_archive(archive := Archive(content, filename)):
        return lambda score: [inspect_log.read_archive(archive, name, score)]
    if not is_text(content) or not is_json(text := decode(content, filename), filename):
        return None
    found = (document for _, document in documents(text, filename))
    first = next(found, None)
    if promptfoo.is_result(first):
        return partial(promptfoo.read_promptfoo, [first, *islice(found, MAX_ROWS)], filename, name)
    results, tests = promptfoo.results_in(first), deepeval.tests_in(first)
    if results is None and not tests and not inspect_log.is_log(first):
        return None
    if next(found, None) is not None:
        raise InputError(
            tr("{filename} holds several exports, one after another. Import each from its own file.", filename=filename)
        )
    if results is not None:
        return partial(promptfoo.read_promptfoo, results, filename, name)
    if tests:
        return partial(deepeval.read_deepeval, tests, filename, name)
    return lambda score: [inspect_log.read_log(first, filename, name, score)]
