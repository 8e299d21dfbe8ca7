"""An uploaded file, with our guess of each column's role for the person to check."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

import streamlit as st

from dashboard.widgets import go, literal, paged, show
from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.messages import retell, tr, tr_later, tr_name, trn
from steadyscore.base.words import counted, excerpt
from steadyscore.imports.foreign import WhichScoreError
from steadyscore.imports.imported import ImportedRun
from steadyscore.imports.importing import check, import_results
from steadyscore.imports.results import Results, open_results
from steadyscore.imports.roles import is_score, score_roles
from steadyscore.render import markup as m
from steadyscore.reports.causes import left_out_words
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import read_scale, usual_scale
from steadyscore.store import open_store
from steadyscore.tables.cases import Kind, cases_in, cases_sheet, likely_roles
from steadyscore.tables.columns import MissingColumnError, Named
from steadyscore.tables.sheet import IGNORE, Roles, Sheet

T = TypeVar("T")

COLUMNS_IN_VIEW = 24
RUNS_IN_VIEW = 10
ONE_REPEAT = "repeated score"
"""The score in a wide table, where a person must be able to give it to several columns."""
SCORE_ROLES = {
    "case": tr_later("Case"),
    "score": tr_later("Score"),
    ONE_REPEAT: tr_later("Score of one repeat"),
    "criterion": tr_later("Criterion"),
    "reasoning": tr_later("Reasoning"),
    "verdict": tr_later("Verdict"),
    "repeat": tr_later("Repeat number"),
    "version": tr_later("Version (a run each)"),
    "model": tr_later("Model (a run each)"),
    "metric": tr_later("Metric (a run each)"),
    "article": tr_later("Article"),
    "summary": tr_later("Summary"),
    "text": tr_later("Another text"),
    "human_score": tr_later("Human score"),
    "human_verdict": tr_later("Human verdict"),
}


def cases(kind: Kind) -> list[Entry]:
    columns = literal(m.listed(kind.inputs))
    upload = st.file_uploader(tr("CSV, TSV, XLSX or JSON Lines with {columns}", columns=columns))
    if not upload:
        return []
    key = f"{upload.file_id}-{kind}"
    sheet = _once("sheet", key, lambda: cases_sheet(upload.getvalue(), upload.name, kind))
    names = {name: tr_name(name.replace("_", " ").capitalize()) for name in kind.columns().wanted}
    named = _roles(sheet, _once("roles", key, lambda: likely_roles(sheet, kind)), names, key)
    if missing := [names[name] for name in kind.inputs if name not in dict(named)]:
        roles = m.listed(f"“{it}”" for it in missing)
        raise InputError(
            trn(
                "Choose {roles} under the column that holds it.",
                "Choose {roles} under the columns that hold them.",
                len(missing),
                roles=roles,
            )
        )
    entries, left_out = cases_in(sheet, kind, named)
    show(m.muted(f"{counted(len(entries), 'case')}. {left_out_words(left_out) if left_out else ''}"))
    return entries


def scores() -> None:
    upload = st.file_uploader(
        tr("A table of scores (CSV, TSV, XLSX, JSON), or results of promptfoo, Inspect or DeepEval")
    )
    if not upload:
        return
    key = upload.file_id
    results = _once("results", key, lambda: open_results(upload.getvalue(), upload.name))
    score, named, runs = _read(results, key)
    show(_outline(runs), m.muted(left_out_words(runs[0].left_out)) if runs[0].left_out else None)
    show(*(m.notice(retell(it), "warning") for it in runs[0].warnings))
    with st.container(horizontal=True):
        scale = _scale(runs, key)
        pass_mark = st.number_input(
            tr("Pass mark"), value=None, placeholder=tr("Only if there are no verdicts"), key=key
        )
    check(runs, scale, pass_mark)
    if st.button(tr("Import the file"), type="primary"):
        found = import_results(
            open_store(), upload.getvalue(), upload.name, score=score, pass_mark=pass_mark, scale=scale, named=named
        )
        st.toast(
            trn("Imported {count} run.", "Imported {count} runs.", found.new)
            if found.new
            else tr("Imported before: no trial was added.")
        )
        go("runs", run=found.runs[0].id)


def _read(results: Results, key: str) -> tuple[str | None, Named, list[ImportedRun]]:
    """The person's choice of score or of columns, and the runs that it gives."""
    sheet = results.content
    if not isinstance(sheet, Sheet):
        score = _which_score(results, key)
        return score, (), results.runs(score)
    shared = (ONE_REPEAT, "criterion", "reasoning", "text")
    names = {role: tr(name) for role, name in SCORE_ROLES.items()}
    chosen = _roles(sheet, _once("roles", key, lambda: _guessed(sheet)), names, key, shared)
    named = [("score" if role == ONE_REPEAT else role, title) for role, title in chosen]
    try:
        return None, named, results.runs(None, named)
    except MissingColumnError:
        raise InputError(
            tr("Choose “Score”, “Verdict” or “Criterion” under a column, and “Case” or a text under another.")
        ) from None


def _guessed(sheet: Sheet) -> Roles:
    roles = score_roles(sheet)
    wide = [title for title, role in roles.items() if role == "score"]
    return roles | dict.fromkeys(wide if len(wide) > 1 else (), ONE_REPEAT)


def _which_score(results: Results, key: str) -> str | None:
    options: list[str | None] = [*sorted(results.score_names, key=lambda name: not is_score(name))]
    with suppress(WhichScoreError):
        results.runs()
        options.insert(0, None)
    if len(options) == 1:
        return options[0]
    return st.selectbox(
        tr("Which score"), options, format_func=lambda it: it or tr("As the file has it"), key=f"{key}-score"
    )


def _once(name: str, key: str, make: Callable[[], T]) -> T:
    """Each change of a field runs the dialog again. Only the latest file is held."""
    held: tuple[str, T] | None = st.session_state.get(f"upload-{name}")
    if not held or held[0] != key:
        held = st.session_state[f"upload-{name}"] = (key, make())
    return held[1]


def _roles(sheet: Sheet, roles: Roles, names: Mapping[str, str], key: str, shared: Collection[str] = ()) -> Named:
    """Each column's first cells under a choice of its role, which is kept in `roles`."""

    def choose(title: str) -> None:
        role = st.session_state[f"{key}-{title}"]
        rivals = {"score": ("score", ONE_REPEAT), ONE_REPEAT: ("score",)}.get(role, () if role in shared else (role,))
        roles.update({other: IGNORE for other, held in roles.items() if held in rivals} | {title: role})

    labels = {**names, IGNORE: tr("Leave out")}
    grid = st.container(horizontal=True)
    for title in paged([it for it in sheet.titles if sheet.filled[it] or roles[it] != IGNORE], COLUMNS_IN_VIEW, key):
        st.session_state[field := f"{key}-{title}"] = roles[title]
        with grid.container(width=190, gap="xxsmall"):
            label = literal(excerpt(title, 40))
            st.selectbox(label, labels, format_func=labels.__getitem__, key=field, on_change=choose, args=(title,))
            show(m.muted(" · ".join(excerpt(str(row.cells[title]), 24) for row in sheet.filled[title][:3])))
    return [(role, title) for title, role in roles.items()]


def _outline(runs: Sequence[ImportedRun]) -> object:
    rows = []
    for run in runs[:RUNS_IN_VIEW]:
        given, cases = _scores(run), len({trial.case for trial in run.trials})
        span = m.extent(min(given), max(given)) if given else tr("none")
        rows.append((run.version, f"{cases:,}", f"{len(run.trials):,}", f"{len(run.trials) - len(given):,}", span))
    hidden = len(runs) - RUNS_IN_VIEW
    more = m.muted(trn("And {count} more run.", "And {count} more runs.", hidden)) if hidden > 0 else None
    return m.block("", m.table((tr("Run"), tr("Cases"), tr("Trials"), tr("Incomplete"), tr("Scores")), rows), more)


def _scores(run: ImportedRun) -> list[float]:
    return [trial.score for trial in run.trials if trial.score is not None]


def _scale(runs: Sequence[ImportedRun], key: str) -> Interval | None:
    """One scale is offered only if it is likely for every run, so that unlike scales are not stated to be the same."""
    likely = {run.scale or usual_scale(_scores(run)) for run in runs}
    start = "".join(tr("{low:.15g} to {high:.15g}", low=it.low, high=it.high) for it in likely if len(likely) == 1)
    hint = tr("The lowest and highest score that the judge can give. We guess it from the scores, so check it.")
    text = st.text_input(
        tr("Scale"), start, key=f"{key}-scale-{start}", placeholder=tr("Guessed for each run"), help=hint
    )
    return read_scale(text) if text.strip() else None
