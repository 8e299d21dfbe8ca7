"""Drawing cases for people to label, as a spreadsheet that reads back or behind a link. Neither shows a score."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json, Label, digest
from steadyscore.base.texts import clean
from steadyscore.reports.case import CaseReport
from steadyscore.reports.people import DRAWS, draws, population
from steadyscore.reports.run import RunReport
from steadyscore.runs.origin import imported_texts
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import scale_words
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.log import Log
from steadyscore.tables.columns import Columns
from steadyscore.tables.export import table_bytes
from steadyscore.tables.rows import Row
from steadyscore.tables.table import read_table
from steadyscore.tables.text import read_bytes, write_file

if TYPE_CHECKING:
    from numpy.random import Generator

LINKS = Log("labelling")
"""By run, so that a link goes when its run does."""
MOST_DRAWN = 10_000
CLOSED = tr_later("This link does not open anything. It may have been closed.")
_ANSWERS = ("human_score", "human_verdict")
_SHEET = Columns(("case",), ("key", "rater", "reason"), either=_ANSWERS)


@dataclass(frozen=True)
class Drawn:
    run_id: str
    cases: set[str]
    """The ids of those that were not erased since."""
    scale: Interval
    """The one that people score on."""


def drawn(store: Store, run_id: str) -> Drawn | None:
    if not (found := draws(store, run_id)):
        return None
    sql = f"SELECT case_id FROM run_cases WHERE run_id = ? AND {among('case_id')}"
    rows = store.query(sql, run_id, listed([case_id for draw in found for case_id in draw["chances"]]))
    return Drawn(run_id, {case_id for (case_id,) in rows}, Interval(**found[-1]["scale"]))


def waiting(report: RunReport) -> list[CaseReport]:
    """The cases that were drawn, and that nobody has labelled."""
    cases = {case.case_id: case for case in report.cases if not case.people.judged}
    return [cases[case_id] for draw in report.draws for case_id in draw if case_id in cases]


def draw(report: RunReport, count: int, rng: "Generator") -> dict[str, float]:
    """The chance of each case that is drawn, by its id. An unsure one is twice as likely as another of its score."""
    from steadyscore.reports.labelled import Labelled
    from steadyscore.stats import sampling

    own, mark, taken = Labelled(report), report.run.pass_mark, {each for draw in report.draws for each in draw}
    places = {case.case_id: n for n, case in enumerate(report.cases) if not own.known[n] and case.case_id not in taken}
    if not (ids := list(places)):
        return {}
    appeal = sampling.appeal(own.merit, own.passed, None if mark is None else report.sign * mark) * (1 + own.unsure)
    chosen, chances = sampling.draw(appeal[[*places.values()]], own.merit[[*places.values()]], count, rng)
    return {ids[place]: chance for place, chance in zip(chosen, chances.tolist(), strict=True)}


def next_cases(store: Store, report: RunReport, count: int) -> list[CaseReport]:
    """The cases to label next: those that still wait, and then new ones, whose chances are stored."""
    from numpy.random import default_rng

    if not 1 <= count <= MOST_DRAWN:
        raise InputError(tr("Ask for 1 to {most:,} cases.", most=MOST_DRAWN))
    if not report.all_scores or (report.version and not report.judge):
        raise InputError(tr("This run has no scores from a judge to check."))
    found, run_id = waiting(report)[:count], report.run.id
    if len(found) < count and (chances := draw(report, count - len(found), default_rng())):
        scale = vars(report.people_scale)
        DRAWS.write(store, population(store, run_id), "drawn", run=run_id, chances=chances, scale=scale)
        found += waiting(replace(report, draws=[chances]))
    if not found:
        raise InputError(tr("Every case of this run has a label."))
    return found


def texts(store: Store, run_id: str, case_ids: Sequence[str]) -> dict[str, Json]:
    """What a person reads, by the case's id. An import may lack the graded text, and they then find it by name."""
    cases = store.cases(case_ids)
    if store.run(run_id).version_id:
        return {case.id: case.inputs for case in cases.values()}
    found = {}
    for trial in store.first_trials(run_id, case_ids):
        graded = {"output": trial.output["graded"]} if "graded" in trial.output else {}
        given = imported_texts(cases[trial.case_id], trial) | graded
        found[trial.case_id] = given if given.keys() & {"summary", "output"} else {"case": trial.case_name, **given}
    return found


def _key(case: CaseReport) -> str:
    """Equal for the same case in any run. A spreadsheet leaves it alone, as it may not leave a name such as 1-2."""
    return f"k{case.content or digest(case.name)}"


def sheet(store: Store, report: RunReport, cases: Sequence[CaseReport]) -> list[Json]:
    answers = dict.fromkeys((*_ANSWERS, "reason", "rater"))
    rows, given = [], texts(store, report.run.id, [case.case_id for case in cases])
    for case in cases:
        own = (item for item in given[case.case_id].items() if item != ("case", case.name))
        shown = {f"{name}_input" if _SHEET.find([name]) else name: text for name, text in own}
        rows.append({"case": case.name, **shown, **answers, "key": _key(case)})
    return rows


def next_sheet(store: Store, report: RunReport, count: int, output: Path | None) -> list[Json]:
    """The sheet of the next cases, which is also written to `output`, unless that would lose labels."""
    if output:
        table_bytes([], output.suffix)  # A wrong name is refused before anything is drawn.
    if output and output.is_file() and _is_unread(report, output):
        problem = tr_later(
            "{filename} already has labels that have not been imported. Import them first, or choose another file name."
        )
        raise InputError(tr(problem, filename=output.name))
    rows = sheet(store, report, next_cases(store, report, count))
    if output:
        write_file(output, table_bytes(rows, output.suffix))
    return rows


def _is_unread(report: RunReport, path: Path) -> bool:
    labelled = {_key(case) for case in report.cases if case.people.judged}
    try:
        rows = read_table(read_bytes(path), path.name, _SHEET)
    except InputError:
        return False
    return any(row.text("key") not in labelled and any(map(row.text, _ANSWERS)) for row in rows)


def read_back(store: Store, report: RunReport, data: bytes, filename: str, rater: str | None = None) -> int:
    """Store all of a sheet's labels or none, and count their cases. The rater is by default the file's name."""
    by_key, by_name = ({known(case): case for case in report.cases} for known in (_key, lambda case: case.name))
    labels: dict[tuple[str, str, str], Label] = {}
    rows = [row for row in read_table(data, filename, _SHEET) if any(map(row.text, _ANSWERS))]
    for row in rows:
        case = by_key.get(row.text("key")) if row.text("key") else by_name.get(row.filled("case"))
        if case is None:
            raise row.refuse("case", tr("is not in this run. Name the run that the sheet was made from."))
        passed, who = row.verdict("human_verdict"), row.text("rater") or clean(rater or Path(filename).stem)
        if max(len(who), len(row.text("reason"))) > MAX_COMMENT_CHARS:
            raise row.error(tr("Keep each field under {most:,} characters.", most=MAX_COMMENT_CHARS))
        said = {"score": row.number("human_score"), "verdict": {True: "pass", False: "fail", None: None}[passed]}
        for kind, value in ((kind, value) for kind, value in said.items() if value is not None):
            label = Label(subject=case.case_id, kind=kind, value=value, rater=who, reason=row.text("reason"))
            if labels.setdefault((case.case_id, kind, who), label).value != value:
                twice = tr("has a different label in an earlier row. Add a 'rater' column that says who gave each one.")
                raise row.refuse("case", twice)
    if not labels:
        raise InputError(tr("{filename} has no labels. Fill in human_score or human_verdict.", filename=filename))
    _check_slips(report, rows)
    store.append(*labels.values())
    return len({label.subject for label in labels.values()})


def _check_slips(report: RunReport, rows: Sequence[Row]) -> None:
    """People may use a scale of their own, but a few scores outside the judge's, such as 44 for 4, are slips."""
    scores = [(row, score) for row in rows if (score := row.number("human_score")) is not None]
    outside = [row for row, score in scores if score not in report.scale]
    if outside and report.same_scale and 10 * len(outside) <= max(len(scores), 10) and len(scores) > 1:
        raise outside[0].refuse("human_score", tr("is outside the scale of {scale}.", scale=scale_words(report.scale)))


def link_of(store: Store, run_id: str) -> str | None:
    """The token of the run's open link."""
    return LINKS.history(store, run_id).latest.get("token")


def open_link(store: Store, run_id: str) -> None:
    if not link_of(store, run_id):
        LINKS.write(store, run_id, "opened", token=secrets.token_urlsafe(16))


def close_link(store: Store, run_id: str) -> None:
    LINKS.write(store, run_id, "closed")


def opened_by(store: Store, token: str) -> Drawn:
    for history in LINKS.holding(store, token, "token"):
        if history.latest.get("token") == token and (found := drawn(store, history[0].subject)):
            return found
    raise InputError(CLOSED)
