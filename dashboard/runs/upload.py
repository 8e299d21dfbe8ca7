"""An uploaded file, with our guess of each column's role for the person to check."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TypeVar

import streamlit as st

from dashboard import browser
from dashboard.browser import held, kept, picked
from dashboard.texts import kept_file
from dashboard.widgets import bound, go, literal, paging, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later, tr_name, trn
from steadyscore.base.records import Entry, digest
from steadyscore.base.words import counted, excerpt
from steadyscore.imports.imported import ImportedRun, UnclearFileError
from steadyscore.imports.importing import checked, import_results, last_import, without_marks
from steadyscore.imports.results import Reader, open_results, stem
from steadyscore.imports.roles import COLUMNS, is_score
from steadyscore.render import markup as m
from steadyscore.reports.causes import left_out_words, reading_words
from steadyscore.runs.origin import Choices
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import read_scale, usual_scale
from steadyscore.store import open_store
from steadyscore.tables.cases import Kind, cases_in, cases_sheet, likely_roles
from steadyscore.tables.columns import MissingColumnError
from steadyscore.tables.rows import folded
from steadyscore.tables.table import IGNORE, Roles, Sheet, having
from steadyscore.tables.text import EncodingError

T = TypeVar("T")

IMPORT = "import-scores"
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
    "generated": tr_later("Output, made anew each repeat"),
    "reply": tr_later("The judge's whole reply"),
    "error": tr_later("Marks a failure"),
    "setting": tr_later("Setting (a run each)"),
    "wording": tr_later("Variant: wording"),
    "order": tr_later("Variant: order"),
    "format": tr_later("Variant: format"),
    "paraphrase": tr_later("Variant: paraphrase"),
    "variant": tr_later("Another variant"),
}
LABEL_ROLES = {
    "human_score": tr_later("Human score"),
    "human_verdict": tr_later("Human verdict"),
    "human_criterion": tr_later("Human score of a criterion"),
    "rating": tr_later("Satisfaction rating"),
    "rater": tr_later("Who labelled"),
    "tag": tr_later("Tag"),
}
SHARED = (ONE_REPEAT, IGNORE, *COLUMNS.shared)
"""The roles that several columns may have."""
ANSWERS = {
    "score": tr_later("Choose one under “Which score”."),
    "words": tr_later("Choose the words that pass. The others fail."),
    "column": tr_later(
        "Choose what that column is: a setting, a variant, a criterion, or another text for a case each. If the rows "
        "are repeats all the same, leave it out."
    ),
}
ENCODINGS = {"cp949": tr_later("Korean (CP949)"), "cp1252": tr_later("Western (CP1252)")}


def cases(kind: Kind, field: str) -> list[Entry]:
    columns = literal(m.listed(kind.inputs))
    upload = kept_file(tr("CSV, TSV, XLSX or JSON Lines with {columns}", columns=columns), field)
    if not upload:
        return []
    key = f"{field}-{upload.file_id}-{digest(str(kind))}"
    sheet, encoding = _decoded(lambda code: cases_sheet(upload.getvalue(), upload.name, kind, encoding=code), key)
    names = {name: tr_name(name.replace("_", " ").capitalize()) for name in kind.columns().wanted}
    key = f"{key}-{encoding}"
    own = dict(held(f"{key}-roles", _once("roles", key, lambda: likely_roles(sheet, kind))))
    _choose_roles(sheet, roles := dict.fromkeys(sheet.titles, IGNORE) | own, own, names, key)
    if missing := [f"“{names[name]}”" for name in kind.inputs if name not in roles.values()]:
        raise InputError(
            trn(
                "Choose {roles} under the column that holds it.",
                "Choose {roles} under the columns that hold them.",
                len(missing),
                roles=m.listed(missing),
            )
        )
    entries, left_out = cases_in(sheet, kind, [(role, title) for title, role in roles.items()])
    show(m.muted(f"{counted(len(entries), 'case')}. {left_out_words(left_out) if left_out else ''}"))
    return entries


def scores() -> None:
    label = tr("A table of scores, or results of promptfoo, Inspect, DeepEval, Langfuse, LangSmith or MLflow")
    if not (upload := kept_file(label, IMPORT)):
        return
    key, data = f"{IMPORT}-{upload.file_id}", upload.getvalue()
    last = _once("last", key, lambda: last_import(open_store(), data))
    if last.choices != Choices():
        show(m.muted(tr("You imported this file before. Your choices then are filled in.")))
    choices, runs = _read(data, upload.name, key, last.choices)
    outline = st.container()
    with st.container(horizontal=True):
        scale = _scale([without_marks(run, last.scale) for run in runs], last.scale, key)
        hint = tr("Only if there are no verdicts")
        pass_mark = kept(st.number_input, tr("Pass mark"), None, f"{key}-pass", value=None, placeholder=hint)
        sides = {"": tr("As the file has it"), "higher": tr("Higher"), "lower": tr("Lower")}
        better = picked(st.selectbox, tr("Better scores are"), last.choices.better or "", f"{key}-better", sides)
    runs = [without_marks(run, scale) for run in runs]
    known = runs[0].origin.model_copy(update={"better": better or runs[0].origin.better})
    show(_outline(runs), m.muted(" ".join(reading_words(known))), m.warnings(known.warnings), into=outline)
    for run in runs:
        checked(run, scale, pass_mark)
    if st.button(tr("Import the file"), type="primary"):
        choices = choices.model_copy(update={"better": better or None})
        found = import_results(open_store(), data, upload.name, choices, pass_mark=pass_mark, scale=scale)
        added = trn("Imported {count} run.", "Imported {count} runs.", found.new)
        st.toast(added if found.new else tr("Imported before: no trial was added."))
        browser.discard(IMPORT)
        go("runs", run=found.runs[0].id)


def _read(data: bytes, filename: str, key: str, last: Choices) -> tuple[Choices, list[ImportedRun]]:
    """The person's choices, and the runs that they give. A question adds its control, which then stays."""
    words, first_score = [*map(folded, last.passing)], last.score or ""
    asked = dict(held(f"{key}-asked", {"words": words, "score": [*filter(None, [first_score])]}))
    own = dict(held(f"{key}-roles", _wide({title: role for role, title in last.named})))
    named = tuple(("score" if role == ONE_REPEAT else role, title) for title, role in own.items())
    score = held(f"{key}-score", first_score) or None
    choices = Choices(score=score, named=named, passing=held(f"{key}-words", last.passing))
    reader, problem = None, None
    try:
        source, encoding = _decoded(
            lambda code: open_results(data, filename, Choices(score=score, encoding=code)), key, score, last.encoding
        )
        asked["score"] = [*source.scores] or asked["score"]
        choices = choices.model_copy(update={"encoding": encoding})
        reader = Reader(source, choices, stem(filename))
        runs, roles = _once("runs", f"{key}-{choices}", lambda: (reader.runs(), reader.table.roles))
    except MissingColumnError:
        problem = tr("Choose “Score”, “Verdict” or “Criterion” under a column, and “Case” or a text under another.")
    except UnclearFileError as question:
        asked[question.about] = list(question.options)
        problem = f"{question} {tr(ANSWERS[question.about])}"
    except InputError as error:
        problem = str(error)
    browser.fill({f"{key}-asked": asked})
    if offered := sorted(asked["score"], key=lambda name: not is_score(name)):
        names = {"": tr("As the file has it")} | {name: name for name in offered}
        picked(st.selectbox, tr("Which score"), first_score if first_score in names else "", f"{key}-score", names)
    if reader:
        names = {role: tr(name) for role, name in SCORE_ROLES.items()}
        _choose_roles(reader.table.sheet, _wide(reader.table.roles if problem else roles), own, names, key)
    if asked["words"]:
        names = {word: word for word in asked["words"]}
        picked(st.multiselect, tr("Words that pass"), words, f"{key}-words", names, placeholder=tr("None"))
    if problem:
        raise InputError(problem)
    return choices, runs


def _wide(roles: Roles) -> Roles:
    scores = having(roles, "score")
    return roles | dict.fromkeys(scores if len(scores) > 1 else (), ONE_REPEAT)


def _decoded(
    read: Callable[[str | None], T], key: str, score: str | None = None, last: str | None = None
) -> tuple[T, str | None]:
    """What `read` makes of the file for this score, and its encoding if the person had to choose one."""
    if not held(f"{key}-encoding", last):
        with suppress(EncodingError):
            return _once("table", f"{key}-{score}", partial(read, None)), None
    names = {code: tr(ENCODINGS.get(code) or code) for code in filter(None, [last, *ENCODINGS])}
    label = tr("The encoding is not certain. Choose the one under which the texts below read right.")
    encoding = picked(st.selectbox, label, next(iter(names)), f"{key}-encoding", names)
    return _once("table", f"{key}-{score}-{encoding}", partial(read, encoding)), encoding


def _once(name: str, key: str, make: Callable[[], T]) -> T:
    """Read a file only once, though each change of a field runs the dialog again. Only the latest file is held."""
    made: tuple[str, T] | None = st.session_state.get(f"upload-{name}")
    if not made or made[0] != key:
        made = st.session_state[f"upload-{name}"] = (key, make())
    return made[1]


def _choose_roles(sheet: Sheet, roles: Roles, own: Roles, names: Mapping[str, str], key: str) -> None:
    """Each column's first cells under a choice of its role. `roles` are shown, and a change is a draft with `own`."""

    def choose(title: str, role: str) -> None:
        rivals = {"score": ("score", ONE_REPEAT), ONE_REPEAT: ("score",)}.get(role, () if role in SHARED else (role,))
        own.update(dict.fromkeys(having(roles, ONE_REPEAT), ONE_REPEAT))
        for rival in having(own, *rivals):
            del own[rival]
        own[title] = role
        # As pairs, since a browser would put an object's numeric keys in another order.
        browser.fill({f"{key}-roles": [[*pair] for pair in own.items()]})

    labels = {**names, **{role: tr(name) for role, name in LABEL_ROLES.items()}, IGNORE: tr("Leave out")}
    titles = [title for title in sheet.titles if roles[title] in labels and any(sheet.column(title))]
    field = partial(st.selectbox, options=labels, format_func=labels.__getitem__)
    with paging(titles, COLUMNS_IN_VIEW, key, horizontal=True) as shown:
        for title in shown:
            with st.container(width=190, gap="xxsmall"):
                bound(field, literal(excerpt(title, 40)), roles[title], partial(choose, title), key=f"{key}-as-{title}")
                show(m.muted(" · ".join(excerpt(text, 24) for text in islice(filter(None, sheet.column(title)), 3))))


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


def _scale(runs: Sequence[ImportedRun], last: Interval | None, key: str) -> Interval | None:
    """Ask for the judge's scale.

    One scale is offered only if it is likely for every run, so that unlike scales are not stated to be the same.
    """
    likely, *others = {last or run.origin.scale or usual_scale(_scores(run)) for run in runs}
    start = "" if others else tr("{low:.15g} to {high:.15g}", low=likely.low, high=likely.high)
    key = f"{key}-scale-{None if others else likely}"
    hint = tr("The lowest and highest score that the judge can give. We guess it from the scores, so check it.")
    text = kept(st.text_input, tr("Scale"), start, key, placeholder=tr("Guessed for each run"), help=hint)
    return read_scale(text) if text.strip() else None
