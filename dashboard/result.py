"""One trial, whichever pipeline made it."""

from collections.abc import Callable

import streamlit as st

from dashboard import progress
from dashboard.assistant import turn_result
from dashboard.rating import rate_result
from dashboard.runs.routing import router_result
from dashboard.trace import spending, trace
from dashboard.widgets import fold, show
from dashboard.write.result import reference_retention, writer_result
from steadyscore.base.messages import tr, tr_later, trn
from steadyscore.base.records import ELSEWHERE, SINGLE, Case, Trial
from steadyscore.base.words import figure, title
from steadyscore.engine.pipeline import family
from steadyscore.judges.grading import Grading
from steadyscore.judges.variants import ALTERED
from steadyscore.models.facts import LEXICAL, is_builtin
from steadyscore.render import contrast_markup, grading_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import colours
from steadyscore.reviews import labelling
from steadyscore.runs import grading
from steadyscore.runs.answering import answering
from steadyscore.store import open_store
from steadyscore.tables.yaml_files import to_yaml

_VERDICTS = {
    "pass": tr_later("Score {score}, a pass."),
    "fail": tr_later("Score {score}, a fail."),
    "unsure": tr_later("Score {score}, and unsure whether it passes."),
    None: tr_later("Score {score}."),
}


def judge_result(trial: Trial, case: Case) -> None:
    store, result = open_store(), Grading.model_validate(trial.output)
    run, judge = store.run(trial.run_id), grading.judge_behind(store, trial.run_id)
    version = store.version(run.version_id)
    model = ", ".join(answering(version, run.model)) if version and run.purpose not in ELSEWHERE else run.model
    by = tr("{version} on {model}", version=run.version_name, model=model)
    if model == LEXICAL:
        by = tr("{version} on {model}, an estimate from shared words", version=run.version_name, model=model)
    if version and trial.output.get(ALTERED):
        show(contrast_markup.changed_words(version, case, trial))
        case = grading.as_read(store, trial)
    show(grading_markup.graded(trial, case, judge, *spending(trial), by, keyless=is_builtin(model)))
    rate_result(trial, labelling.aspects(trial))
    if result.reference and (box := fold(tr("What the reference summary leaves out"), "retention", "filter_alt")):
        with box:
            reference_retention(case.text(judge.source_input), result.reference)
    withheld = result.feedback.withheld if result.feedback else []
    label = trn("{count} line of feedback withheld", "{count} lines of feedback withheld", len(withheld))
    if withheld and (box := fold(label, "withheld", "block")):
        why = tr(
            "These lines were left out. Each praises without evidence, or calls a point missed although the "
            "summary has it or the reference summary does not."
        )
        show(m.muted(why), m.bullets(withheld), into=box)


def plain_result(trial: Trial, case: Case) -> None:
    """Show a trial that has no view of its own, such as an imported one."""
    verdict = tr("No score.") if trial.score is None else tr(_VERDICTS[trial.verdict], score=figure(trial.score))
    tones = colours(None, trial.components)
    rows = [(m.criterion(name, tones), figure(points)) for name, points in trial.components.items()]
    show(m.headline(verdict), m.table((tr("Component"), tr("Points")), rows) if rows else None)
    for name, value in trial.output.items():
        show(m.label(title(name)), m.quoted(value if isinstance(value, str) else to_yaml({name: value})))


VIEWS: dict[str, Callable[[Trial, Case], None]] = {
    "judge": judge_result,
    "writer": writer_result,
    "router": router_result,
    "assistant": turn_result,
}
"""By pipeline family."""


def result(trial: Trial) -> None:
    store = open_store()
    run = store.run(trial.run_id)
    if trial.failures:
        with st.container(horizontal=True, vertical_alignment="center"):
            show(grading_markup.failures(trial))
            # Resuming makes all that a run lacks. Runs offers a spending cap for that, and a campaign has its own.
            if run.purpose in SINGLE:
                progress.resume_button(run, tr("Retry what failed"))
    VIEWS.get(family(run.pipeline), plain_result)(trial, store.case(trial.case_id))
    trace(trial)
