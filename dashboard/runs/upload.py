"""An uploaded file, with our guess of each column's role for the person to check."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Literal, TypeVar

import streamlit as st

from dashboard.texts import kept_file
from dashboard.widgets import go, literal, paged, show
from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.messages import retell, tr, tr_later, tr_name, trn
from steadyscore.base.words import counted, excerpt
from steadyscore.imports.imported import ImportedRun, UnclearFileError
from steadyscore.imports.importing import checked, import_results, last_import, without_marks
from steadyscore.imports.results import open_results, stem
from steadyscore.imports.roles import COLUMNS, is_score
from steadyscore.imports.scores import Reader
from steadyscore.render import markup as m
from steadyscore.reports.causes import left_out_words, reading_words
from steadyscore.runs.origin import Choices
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import read_scale, usual_scale
from steadyscore.store import open_store
from steadyscore.tables.cases import Kind, cases_in, cases_sheet, likely_roles
from steadyscore.tables.columns import MissingColumnError
from steadyscore.tables.rows import folded
from steadyscore.tables.sheet import IGNORE, Roles, Sheet, having
from steadyscore.tables.text import EncodingError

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
        "Choose what that column is: a setting, a variant, or another text for a case each. If the rows are repeats "
        "all the same, leave it out."
    ),
}
ENCODINGS = {"cp949": tr_later("Korean (CP949)"), "cp1252": tr_later("Western (CP1252)")}


def cases(kind: Kind, field: str) -> list[Entry]:
    columns = literal(m.listed(kind.inputs))
    upload = kept_file(tr("CSV, TSV, XLSX or JSON Lines with {columns}", columns=columns), field)
    if not upload:
        return []
    key = f"{upload.file_id}-{kind}"
    sheet, encoding = _decoded(
        lambda encoding: cases_sheet(upload.getvalue(), upload.name, kind, encoding=encoding), key, key
    )
    names = {name: tr_name(name.replace("_", " ").capitalize()) for name in kind.columns().wanted}
    own = _once("roles", f"{key}-{encoding}", lambda: likely_roles(sheet, kind))
    _choose_roles(sheet, roles := dict.fromkeys(sheet.titles, IGNORE) | own, own, names, key)
    if missing := [names[name] for name in kind.inputs if name not in roles.values()]:
        raise InputError(
            trn(
                "Choose {roles} under the column that holds it.",
                "Choose {roles} under the columns that hold them.",
                len(missing),
                roles=m.listed(f"“{name}”" for name in missing),
            )
        )
    entries, left_out = cases_in(sheet, kind, [(role, title) for title, role in roles.items()])
    show(m.muted(f"{counted(len(entries), 'case')}. {left_out_words(left_out) if left_out else ''}"))
    return entries


def scores() -> None:
    upload = st.file_uploader(
        tr("A table of scores, or results of promptfoo, Inspect, DeepEval, Langfuse, LangSmith or MLflow")
    )
    if not upload:
        return
    key, data = upload.file_id, upload.getvalue()
    last = _once("last", key, lambda: last_import(open_store(), data))
    if last.choices != Choices():
        show(m.muted(tr("You imported this file before. Your choices then are filled in.")))
    choices, runs = _read(data, upload.name, key, last.choices)
    outline = st.container()
    with st.container(horizontal=True):
        scale = _scale([without_marks(run, last.scale) for run in runs], last.scale, key)
        pass_mark = st.number_input(
            tr("Pass mark"), value=None, placeholder=tr("Only if there are no verdicts"), key=key
        )
        sides: dict[Literal["higher", "lower"] | None, str] = {
            None: tr("As the file has it"),
            "higher": tr("Higher"),
            "lower": tr("Lower"),
        }
        start = [*sides].index(last.choices.better)
        better = st.selectbox(tr("Better scores are"), sides, start, sides.__getitem__, key=f"{key}-better")
    runs = [without_marks(run, scale) for run in runs]
    with outline:
        known = runs[0].origin.model_copy(update={"better": better or runs[0].origin.better})
        show(_outline(runs), m.muted(" ".join(reading_words(known))))
        show(*(m.notice(retell(warning), "warning") for warning in known.warnings))
    for run in runs:
        checked(run, scale, pass_mark)
    if st.button(tr("Import the file"), type="primary"):
        choices = choices.model_copy(update={"better": better})
        found = import_results(open_store(), data, upload.name, choices, pass_mark=pass_mark, scale=scale)
        st.toast(
            trn("Imported {count} run.", "Imported {count} runs.", found.new)
            if found.new
            else tr("Imported before: no trial was added.")
        )
        go("runs", run=found.runs[0].id)


def _read(data: bytes, filename: str, key: str, last: Choices) -> tuple[Choices, list[ImportedRun]]:
    """The person's choices, and the runs that they give. A question adds its control, which then stays."""
    asked: dict[str, list[str]] = _once(
        "asked", key, lambda: {"words": [*map(folded, last.passing)], "score": [*filter(None, [last.score])]}
    )
    own = _once("roles", key, lambda: _wide({title: role for role, title in last.named}))
    score = st.session_state.get(f"{key}-score", last.score)
    named = tuple(("score" if role == ONE_REPEAT else role, title) for title, role in own.items())
    choices = Choices(score=score, named=named, passing=st.session_state.get(f"{key}-words", last.passing))
    reader, problem = None, None
    try:
        source, encoding = _decoded(
            lambda encoding: open_results(data, filename, Choices(score=score, encoding=encoding)),
            key,
            f"{key}-{score}",
            last.encoding,
        )
        asked["score"] = [*source.scores] or asked["score"]
        choices = choices.model_copy(update={"encoding": encoding})
        reader = Reader(source, choices, stem(filename))
        runs = _once("runs", f"{key}-{choices}", lambda: (reader.runs(), reader.roles))
    except MissingColumnError:
        problem = tr("Choose “Score”, “Verdict” or “Criterion” under a column, and “Case” or a text under another.")
    except UnclearFileError as question:
        asked[question.about] = question.options
        problem = f"{question} {tr(ANSWERS[question.about])}"
    except InputError as error:
        problem = str(error)
    if asked["score"]:
        options = [None, *sorted(asked["score"], key=lambda name: not is_score(name))]
        start = options.index(last.score) if last.score in options else 0
        st.selectbox(
            tr("Which score"), options, start, lambda name: name or tr("As the file has it"), key=f"{key}-score"
        )
    if reader:
        names = {role: tr(name) for role, name in SCORE_ROLES.items()}
        _choose_roles(reader.sheet, _wide(reader.roles if problem else runs[1]), own, names, key)
    if asked["words"]:
        chosen = [word for word in map(folded, last.passing) if word in asked["words"]]
        st.multiselect(tr("Words that pass"), asked["words"], chosen, key=f"{key}-words", placeholder=tr("None"))
    if problem:
        raise InputError(problem)
    return choices, runs[0]


def _wide(roles: Roles) -> Roles:
    scores = having(roles, "score")
    return roles | dict.fromkeys(scores if len(scores) > 1 else (), ONE_REPEAT)


def _decoded(read: Callable[[str | None], T], key: str, version: str, last: str | None = None) -> tuple[T, str | None]:
    """What `read` makes of the file, and its encoding if the person had to choose one."""
    doubts = _once("doubts", key, lambda: [*filter(None, [last])])
    if not doubts:
        try:
            return _once("table", version, lambda: read(None)), None
        except EncodingError:
            doubts.append(key)
    options = list(dict.fromkeys([*filter(None, [last]), *ENCODINGS]))
    encoding = st.selectbox(
        tr("The encoding is not certain. Choose the one under which the texts below read right."),
        options,
        format_func=lambda code: tr(ENCODINGS.get(code) or code),
        key=f"{key}-encoding",
    )
    return _once("table", f"{version}-{encoding}", lambda: read(encoding)), encoding


def _once(name: str, key: str, make: Callable[[], T]) -> T:
    """Read a file only once, though each change of a field runs the dialog again. Only the latest file is held."""
    held: tuple[str, T] | None = st.session_state.get(f"upload-{name}")
    if not held or held[0] != key:
        held = st.session_state[f"upload-{name}"] = (key, make())
    return held[1]


def _choose_roles(sheet: Sheet, roles: Roles, own: Roles, names: Mapping[str, str], key: str) -> None:
    """Each column's first cells under a choice of its role. `roles` are shown, and a change is kept in `own`."""

    def choose(title: str) -> None:
        role = st.session_state[f"{key}-column-{title}"]
        rivals = {"score": ("score", ONE_REPEAT), ONE_REPEAT: ("score",)}.get(role, () if role in SHARED else (role,))
        own.update(dict.fromkeys(having(roles, ONE_REPEAT), ONE_REPEAT))
        for rival in having(own, *rivals):
            del own[rival]
        own[title] = role

    labels = {**names, **{role: tr(name) for role, name in LABEL_ROLES.items()}, IGNORE: tr("Leave out")}
    grid = st.container(horizontal=True)
    titles = [title for title in sheet.titles if roles[title] in labels and any(sheet.column(title))]
    for title in paged(titles, COLUMNS_IN_VIEW, key):
        st.session_state[field := f"{key}-column-{title}"] = roles[title]
        with grid.container(width=190, gap="xxsmall"):
            label = literal(excerpt(title, 40))
            st.selectbox(label, labels, format_func=labels.__getitem__, key=field, on_change=choose, args=(title,))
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
    likely = {last or run.origin.scale or usual_scale(_scores(run)) for run in runs}
    start = ""
    if len(likely) == 1:
        [scale] = likely
        start = tr("{low:.15g} to {high:.15g}", low=scale.low, high=scale.high)
    hint = tr("The lowest and highest score that the judge can give. We guess it from the scores, so check it.")
    text = st.text_input(
        tr("Scale"), start, key=f"{key}-scale-{start}", placeholder=tr("Guessed for each run"), help=hint
    )
    return read_scale(text) if text.strip() else None
