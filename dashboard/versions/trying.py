"""What the forms for a judge share: its inputs, its draft, and one case to try it on."""

import json
from collections.abc import Mapping, Sequence

import streamlit as st

from dashboard import choices
from dashboard.browser import kept
from dashboard.texts import as_typed
from dashboard.widgets import literal, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Json, Version
from steadyscore.base.words import title
from steadyscore.judges.files import version_from
from steadyscore.judges.kinds import judge_of
from steadyscore.render import markup as m
from steadyscore.runs import grading, unread, versions
from steadyscore.runs.catalog import pipeline
from steadyscore.store import open_store
from steadyscore.tables.yaml_files import from_yaml


def inputs_field(start: Sequence[str], key: str) -> list[str]:
    hint = tr("The columns that a case has, with commas between them. The last one is graded.")
    listed = kept(st.text_input, tr("Inputs"), ", ".join(start), f"{key}-inputs", help=hint)
    return [name.strip() for name in listed.split(",") if name.strip()]


def numbers_text(numbers: Mapping[str, float]) -> str:
    """Names with their numbers, as one line to edit."""
    quoted = {name: name if name.isidentifier() else json.dumps(name, ensure_ascii=False) for name in numbers}
    return ", ".join(f"{quoted[name]}: {number:.15g}" for name, number in numbers.items())


def numbers_from(text: str, field: str) -> dict[str, float]:
    found = from_yaml(f"{{{text}}}", field)
    if not all(isinstance(number, int | float) for number in found.values()):
        raise InputError(tr("{field}: give each name its number, as in GOOD: 1, POOR: 0.", field=field))
    return found


def drafted(content: Json) -> Version:
    """The draft as a version. Raises InputError unless it is a valid judge."""

    def place(path: object) -> str:
        match path:
            case ("criteria", int(row), *_):
                return tr("Criterion {number}", number=row + 1)
        return tr("This judge")

    return versions.validated(version_from(content, place))


def warn_about(draft: Version) -> None:
    show(*(m.notice(warning, "warning") for warning in unread.warnings(draft)))


def one_case(draft: Version) -> tuple[Case | None, str]:
    """The case, once its button is pressed, and the model. A conversation is typed as JSON."""
    judge, example = judge_of(draft), pipeline(draft.pipeline).example(open_store(), draft)
    st.subheader(tr("Try it"), anchor=False)
    typed = {}
    for column, name in zip(st.columns(len(judge.required)), judge.required, strict=True):
        text = kept(column.text_area, literal(title(name)), example.text(name), f"try-{name}", height=110)
        typed[name] = as_typed(text)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        model = choices.model_for(draft)
        pressed = st.button(tr("Try on one case"), icon=":material/play_arrow:", help=tr("Nothing is stored."))
    return grading.case_for(judge, typed) if pressed else None, model
