"""Setting a judge against people, from Python."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from steadyscore.base.errors import InputError
from steadyscore.front.actions import report, run_id
from steadyscore.front.judges import Judge
from steadyscore.front.results import Calibration, Ranking, Report, frame, result
from steadyscore.imports.importing import import_path
from steadyscore.reports import run as reporting
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.labelled import Labelled
from steadyscore.reports.ranking import rank_stored
from steadyscore.reviews import drawing
from steadyscore.runs import gathering
from steadyscore.runs.origin import Choices
from steadyscore.store import open_store
from steadyscore.tables.text import read_bytes

if TYPE_CHECKING:
    from pandas import DataFrame


def import_scores(
    file: str | os.PathLike[str],
    *,
    pass_mark: float | None = None,
    scale: str | None = None,
    score: str | None = None,
    columns: Mapping[str, str] = {},
    pass_words: Sequence[str] = (),
    better: Literal["higher", "lower"] | None = None,
    encoding: str | None = None,
) -> list[Report]:
    """A report for each run in a file of scores. `columns` gives roles by title. The rest are as for the command."""
    if better not in (None, "higher", "lower") or isinstance(pass_words, str):
        raise InputError('Give better as "higher" or "lower", and pass_words as a list.')
    named = tuple((role, title) for title, role in columns.items())
    given = Choices(score=score, named=named, passing=tuple(pass_words), better=better, encoding=encoding)
    imported = import_path(open_store(), Path(file), given, pass_mark=pass_mark, scale=scale)
    return [report(run.id) for run in imported.runs]


def gather(days: int = 7) -> list[Report]:
    """What was graded one at a time, as a run for each version and model."""
    return [report(run.id) for run in gathering.gather(open_store(), days)]


def calibrate(
    run: str | Report, *, name: str | None = None, agreement: float | None = None, pass_mark: float | None = None
) -> Calibration:
    """Maps the run's scores to people's scale, and saves that as a version if it helps."""
    found = Calibrated(Labelled(_reported(run)), agreement, pass_mark).checked()
    saved = found.save(open_store(), name)
    judge = Judge(saved, None if isinstance(run, str) else run._function) if saved else None
    return result(Calibration, found.document(saved), judge=judge)


def label(
    run: str | Report,
    filled: "str | os.PathLike[str] | DataFrame | None" = None,
    *,
    next: int = 30,
    output: str | os.PathLike[str] | None = None,
    rater: str | None = None,
) -> "DataFrame | Report":
    """Draws a blind sheet of the `next` cases. Given a `filled` one, it reads that back and gives the new report."""
    store, own = open_store(), _reported(run)
    if filled is None:
        return frame(drawing.next_sheet(store, own, next, Path(output) if output else None))
    if output:
        raise InputError("Give a filled sheet to read, or an output to write, and not both.")
    if isinstance(filled, str | os.PathLike):
        drawing.read_back(store, own, read_bytes(Path(filled)), Path(filled).name, rater)
    else:
        drawing.read_back(store, own, filled.to_json(orient="records", lines=True).encode(), "sheet", rater)
    return report(run)


def rank(*runs: str | Report | Iterable[str | Report]) -> Ranking:
    """Rank runs by their agreement with people. Give several, or a list of them."""
    given = (run for each in runs for run in ([each] if isinstance(each, str | Report) else each))
    found = rank_stored(open_store(), [open_store().run(run_id(run)) for run in given])
    return Ranking(headline=found.headline, json=found.document())


def _reported(run: str | Report) -> reporting.RunReport:
    """As it is now, with any labels that came since."""
    return reporting.report(open_store(), open_store().run(run_id(run)))
