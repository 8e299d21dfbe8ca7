"""The result under the form, its repeats, and earlier results."""

import streamlit as st

from dashboard import browser, choices, progress
from dashboard.evaluate import form
from dashboard.result import result
from dashboard.widgets import chart, errors, fold, link, literal, local, offset, show
from steadyscore.base.errors import Cause
from steadyscore.base.messages import retell, tr, tr_later, tr_name
from steadyscore.base.records import RESUMABLE, Case, Purpose, Run, Trial, run_of
from steadyscore.base.words import counted, excerpt, figure, title
from steadyscore.imports import examples
from steadyscore.judges.judge import Judge
from steadyscore.models.facts import LEXICAL
from steadyscore.render import charts
from steadyscore.render import markup as m
from steadyscore.reports.diagnosis import diagnose
from steadyscore.runs import erasing, grading, versions
from steadyscore.store import open_store
from steadyscore.text.copies import strings

PAGE_SIZE = 8
MOST_REPEAT_BUTTONS = 20


def outcome(trial_id: str) -> None:
    store = open_store()
    if (case := grading.case_of(store, trial_id)) is None:
        show(m.notice(tr("There is no such result here. It may have been deleted."), "warning"))
        return
    run, judge = store.run(run_of(trial_id)), grading.judge_behind(store, run_of(trial_id))
    if progress.follow(run.id):
        return
    if form.differs_from(case, judge):
        show(m.notice(tr("The texts have changed since the last result. Press Grade to score them.")))
        return
    trial = store.trial(trial_id)
    if run.purpose == Purpose.EXAMPLE:
        show(m.notice(tr("A recording, not a live result. {note}", note=retell(run.note))))
        show(m.muted(tr("It was recorded with release 0.1.0, in which a title alone could still earn points.")))
    if run.repeats > 1:
        _repeats(run, case, trial_id)
    elif trial is None:
        show(m.notice(tr("This grading was interrupted."), "warning"))
        link("runs", tr("Resume it on Runs"), "replay", run=run.id)
    if trial:
        if st.session_state.get("from-store") == trial.id:
            _stored(run, trial)
        unavailable = any(failure.cause == Cause.MODEL_UNAVAILABLE for failure in trial.failures)
        if unavailable and (version := store.version(run.version_id)) and choices.words_instead():
            form.grade(version, case, LEXICAL, repeats=1, fresh=False)
        result(trial)
    _erase(case, judge)


def _stored(run: Run, trial: Trial) -> None:
    store = open_store()
    with st.container(horizontal=True, vertical_alignment="center"):
        show(m.notice(tr("This is the stored result from {time}. No model was asked.", time=local(trial.created_at))))
        again = st.button(tr("Grade afresh"), icon=":material/refresh:")
    if again and (version := store.version(run.version_id)):
        with errors():
            form.grade(version, store.case(trial.case_id), run.model, repeats=1, fresh=True)


def _repeats(run: Run, case: Case, trial_id: str) -> None:
    diagnosis = diagnose(open_store(), run).of_case(case.id)
    report = diagnosis.report
    with st.container(border=True, gap="xsmall"):
        urgent = [finding for finding in diagnosis.findings if finding.topic in ("borderline", "causes", "unfinished")]
        show(m.headline(diagnosis.headline), m.notices(urgent))
        picked = chart(charts.dots([report], [report.cases], trial_id), "repeats") if report.all_scores else None
        show(m.muted(tr("A hollow dot is a verdict of unsure.")) if report.unsure.count else None)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            dots = report.dots[:MOST_REPEAT_BUTTONS]
            repeats = {dot.id: str(dot.repeat) if dot.complete else f"{dot.repeat} ⚠" for dot in dots}
            label = tr(
                "Swing is how much the same text's score moves. Click a dot or a number to open that repeat below."
            )
            shown, key = trial_id if trial_id in repeats else None, f"repeat-{trial_id}"
            if repeats:
                chosen = st.segmented_control(label, repeats, format_func=repeats.__getitem__, default=shown, key=key)
                picked = picked or chosen
            link("runs", tr("Diagnose on Runs"), "scatter_plot", run=run.id)
            if report.pending and run.purpose in RESUMABLE:
                progress.resume_button(run, tr("Resume"))
    if picked and picked != trial_id:
        st.query_params["trial"] = picked
        st.rerun()


def _erase(case: Case, judge: Judge) -> None:
    """Offer to erase one of the case's texts.

    A summary goes with its article. Of another judge's inputs, any may be the one that must not stay.
    """
    names = [judge.source_input] if judge.of_summaries else judge.required
    several = len(names) > 1
    label = tr("Delete one of these texts") if several else tr("Delete this {name}", name=literal(tr_name(names[0])))
    if box := fold(label, "erase", "delete"):
        with box, errors():
            name = names[0]
            if several:
                name = st.radio(tr("The text"), names, format_func=lambda name: literal(title(name)), horizontal=True)
            text = "\n".join(strings(case.inputs[name]))
            words = tr_later("This erases the {name} with everything graded against it: trials, calls and labels.")
            cases = counted(len(erasing.cases_holding(open_store(), text)), "case")
            show(m.text(f"{tr(words, name=tr_name(name))} {tr('The text appears in {cases}.', cases=cases)}"))
            st.button(tr("Erase it for good"), on_click=_erase_text, args=[text])


def _erase_text(text: str) -> None:
    with errors():
        st.session_state["erased"] = erasing.delete_article(open_store(), text)
        browser.drop_erased()
        form.start_over({})


def erased() -> None:
    """Say, once, what was erased."""
    if deleted := st.session_state.pop("erased", None):
        show(*(m.notice(line) for line in deleted.lines))


def recording() -> None:
    """Offer a recorded LLM's repeats.

    The built-in judges never swing, so someone without a key would otherwise see no swing here.
    """
    hint = tr("Five repeats of one Korean summary, as a real model graded them.")
    if st.button(tr("See a recorded LLM swing"), icon=":material/history:", type="tertiary", help=hint):
        st.query_params["trial"] = examples.recorded_repeats(open_store(), versions.DEFAULT)
        st.rerun()


def earlier() -> None:
    store = open_store()
    total = store.count_runs([grading.PURPOSE])
    if not total:
        show(m.muted(tr("Pick a sample and press Grade. Every result is kept, and will be listed here.")))
        return
    st.subheader(tr("Earlier results"), anchor=False)
    rows = st.container(gap="xsmall")
    for graded in grading.earlier(store, limit=PAGE_SIZE, offset=offset(total, PAGE_SIZE, "earlier")):
        mean = tr("mean of {count} repeats", count=graded.scored) if graded.scored > 1 else ""
        facts = [local(graded.created_at), graded.version, graded.model, mean]
        judge = grading.judge_behind(store, run_of(graded.trial_id))
        names = dict.fromkeys((judge.source_input, judge.graded_input))
        texts = " → ".join(excerpt(graded.case.text(name), 45) for name in names)
        with rows, st.container(horizontal=True, vertical_alignment="center", wrap=False):
            score = m.chip(tr("no score"), "warning") if graded.score is None else m.chip(figure(graded.score))
            show(m.block("", m.join([score, texts], " ")), m.muted(" · ".join(filter(None, facts))))
            link("evaluate", tr("Open"), "arrow_forward", trial=graded.trial_id)
