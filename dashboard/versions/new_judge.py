"""Writing a judge without a file: from criteria, a prompt or a service."""

import streamlit as st

from dashboard import connecting
from dashboard.browser import kept
from dashboard.versions import reading, trying
from dashboard.versions.criteria_table import criteria_tables
from dashboard.versions.own_judge import own_judge
from dashboard.widgets import errors, show
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Version
from steadyscore.judges.judge import SUMMARY_INPUTS
from steadyscore.judges.kinds import judge_of
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.runs import previews, versions
from steadyscore.store import open_store

CRITERIA, PROMPT, SERVICE = KINDS = (tr_later("Criteria"), tr_later("My prompt"), tr_later("My service"))
_ABOUT = {
    CRITERIA: tr_later("List your criteria. Steadyscore writes the prompts, reads the replies and adds up the score."),
    PROMPT: tr_later(
        "Your prompt is sent as written, with only its inputs filled in. It may answer in JSON or in prose."
    ),
    SERVICE: tr_later("Each case is sent to your service as a JSON body, by POST."),
}
_START = [
    {
        "name": "accuracy",
        "ask": "Is everything in it correct?",
        "weight": 3,
        "levels": {"good": {"value": 1}, "fair": {"value": 0.5}, "poor": {"value": 0}},
    },
    {"name": "clarity", "ask": "Is it easy to read?", "weight": 1, "range": [1, 5]},
]


def new_judge(shown: Version) -> None:
    kind = kept(
        st.segmented_control, tr("Start from"), CRITERIA, "new-judge-kind", options=KINDS, format_func=tr, required=True
    )
    show(m.muted(tr(_ABOUT[kind])))
    with st.container(horizontal=True):
        name = kept(
            st.text_input, tr("Name"), versions.free_name(open_store(), "my judge"), "new-judge-name", width=280
        )
        inputs = trying.inputs_field(SUMMARY_INPUTS, "new-judge")
    with errors():
        content = {"name": name.strip(), "inputs": inputs}
        if kind == CRITERIA:
            criteria, _ = criteria_tables(_START, inputs, "new-judge")
            draft: Version | None = _tried(trying.drafted(content | {"criteria": criteria}))
        else:
            draft = own_judge(content, f"new-judge-{kind}", service=kind == SERVICE)
        if draft and st.button(tr("Save the judge"), type="primary", icon=":material/save:"):
            reading.save_and_show(draft, "new-judge")


def _tried(draft: Version) -> Version:
    trying.warn_about(draft)
    case, model = trying.one_case(draft)
    with errors():
        if case:
            with st.spinner(tr("Asking…")):
                tried = previews.try_case(open_store(), draft, case, model=model, keys=connecting.keys())
            show(grading_markup.failures(tried.trial), grading_markup.graded(tried.trial, case, judge_of(draft)))
            with st.expander(tr("The raw replies")):
                st.code("\n\n".join(call.reply for call in tried.calls), language=None, wrap_lines=True)
    return draft
