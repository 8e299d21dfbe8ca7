"""A writer's trial, and the retention of a judge's reference summary."""

import streamlit as st
from markupsafe import Markup

from dashboard.evaluate.form import evaluate
from dashboard.rating import rate_result
from dashboard.trace import spending
from dashboard.widgets import errors, fold, show
from dashboard.write.retention import fact_grid, measured, step_cards
from steadyscore.base.messages import retell, tr, tr_name
from steadyscore.base.records import Case, Trial
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.store import open_store
from steadyscore.writer.writing import Checked, SetAside, Writing

_TONES: dict[str, m.Tone] = {"supported": "good", "partly supported": "warning", "refuted": "bad"}


def writer_result(trial: Trial, case: Case) -> None:
    result = Writing.model_validate(trial.output)
    show(m.headline(_headline(trial, result)), m.muted(_about(trial, result)))
    if result.dropped and not result.texts[0].text:
        words = tr("No fact in the brief passed the check against the source, so the later steps had no facts.")
        show(m.notice(words, "bad"))
    show(result.retention and step_cards(result.retention))
    left, right = st.columns([2, 3], gap="large")
    with left:
        if result.draft:
            _draft(trial, case, result.draft)
        show(*_notes(result))
    with right:
        if result.retention:
            fact_grid(result.retention, f"facts-{trial.id}")
    if result.draft:
        rate_result(trial, ["draft"])
    if box := fold(tr("The source, and the text after each step"), "step-texts", "notes"):
        texts = [(tr("Source"), case.inputs["answers"]), *((made.step, made.text) for made in result.texts)]
        cards = (m.card(tr_name(name), m.block("box scroll", m.formatted(text))) for name, text in texts)
        show(m.grid(*cards, least=24), into=box)


def reference_retention(article: str, reference: str) -> None:
    why = tr("A summary has to leave things out. But the feedback can only point to what the reference kept.")
    with errors():
        found, judge = measured(article, [(tr("Reference summary"), reference)])
        show(m.label(found.headline), m.muted(why))
        fact_grid(found, "reference-facts", judge)


def _headline(trial: Trial, result: Writing) -> str:
    if trial.status == "complete" and result.retention:
        return result.retention.headline
    if trial.status == "complete":
        return tr("The source states no facts, so there is no retention to measure.")
    if not result.texts:
        return tr("Nothing was written.")
    return tr("Unfinished. This is the work up to the {step} step.", step=tr_name(result.texts[-1].step))


def _about(trial: Trial, result: Writing) -> str:
    run, calls = open_store().run(trial.run_id), open_store().calls(trial, bodies=False)
    sizes = [counted(int(result.measures[f"{noun}s"]), noun) for noun in ("character", "citation")]
    by = tr("{version} on {model}", version=run.version_name, model=run.model)
    return " · ".join(filter(None, [by, *sizes, counted(len(calls), "call"), *spending(trial), retell(run.note)]))


def _draft(trial: Trial, case: Case, draft: str) -> None:
    title, _, body = draft.partition("\n\n")
    show(m.card(title.removeprefix("# "), m.formatted(body)))
    row, file = st.container(horizontal=True), (f"{draft}\n", f"draft-{trial.id}.md", "text/markdown")
    row.download_button(tr("Markdown"), *file, icon=":material/download:", on_click="ignore")
    hint = tr("Grade it as a summary of the source.")
    if row.button(tr("Send to Evaluate"), icon=":material/fact_check:", help=hint):
        evaluate(case.inputs["answers"], draft)


def _notes(result: Writing) -> list[Markup]:
    sections = {
        tr("The Editor could not fix"): [m.notice(retell(warning), "warning") for warning in result.warnings],
        tr("The Marketer changed"): [m.notice(retell(change), "warning") for change in result.changes],
        tr("Dropped from the brief by validation"): [_set_aside(fact, "bad") for fact in result.dropped],
        tr("Research"): [_checked(claim) for claim in result.research],
        tr("Kept out of every search"): [_set_aside(claim, "note") for claim in result.withheld],
        tr("The reviews found"): [m.notice(problem) for problem in result.problems],
    }
    return [m.join([m.label(name), *parts]) for name, parts in sections.items() if parts]


def _set_aside(item: SetAside, tone: m.Tone) -> Markup:
    return m.notice(m.join([item.text, m.block("muted", retell(item.reason))]), tone)


def _checked(item: Checked) -> Markup:
    tone = _TONES.get(item.verdict, "note")
    details = (m.block("muted", line) for line in (retell(item.analysis), *map(str, item.sources)))
    return m.notice(m.join([m.chip(tr_name(item.verdict), tone), " ", item.claim, *details]), tone)
