"""What people said, as HTML, for the pages and the HTML report alike."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.core.words import counted
from dashboard.reports.diagnosis import expectation, score_range
from dashboard.reports.disagreements import by_a_model
from dashboard.reports.pairs import Contestant, Duel
from dashboard.reports.ratings import ASPECTS, Complaint, Satisfaction
from dashboard.reports.run import CaseReport, RunReport
from dashboard.ui import markup as m

VERDICTS = {True: "pass", False: "fail", None: ""}


def disagreement(report: RunReport, case: CaseReport) -> Markup:
    people, said = case.people, dict[str, list[str]]()
    bands = [it for it in people.labels if it.kind == "band"]
    for words, labels in (
        (VERDICTS[people.passed], [it for it in people.labels if it.kind == "verdict"]),
        (expectation(case), bands[-1:] or [it for it in people.labels if it.kind == "score"]),
    ):
        if words:
            said.setdefault("Model-labelled" if by_a_model(labels) else "People", []).append(words)
    said["The judge"] = [it for it in (VERDICTS[report.verdict(case)], score_range(case)) if it] or ["no score"]
    line = " ".join(f"{who}: {', '.join(words)}." for who, words in said.items())
    reasons = m.muted(" / ".join(people.reasons)) if people.reasons else None
    return m.join([m.block("", Markup("<b>{}</b> {}").format(case.name, line)), reasons])


def satisfaction_table(found: Sequence[Satisfaction]) -> Markup:
    rows = (
        (
            m.join([it.version, m.block("muted", it.model)]),
            ASPECTS[it.aspect],
            f"{it.mean:.1f} ★",
            m.span(it.interval, "{:.1f}".format) or "one rating",
            f"{it.count:,}",
        )
        for it in found
    )
    return m.table(("Version and model", "What was rated", "Mean of 5", "95% interval", "Ratings"), rows)


def complaint(found: Complaint) -> Markup:
    heading = m.block("", Markup("<b>{:.1f} ★ {}</b>").format(found.mean, found.case))
    about = m.muted(f"{Contestant(found.version, found.model)}, from {counted(found.count, 'rating')}")
    return m.join([heading, about, m.bullets(found.comments) if found.comments else None])


def duel(found: Duel) -> Markup:
    draws = f" {counted(found.draws, 'choice')} of neither left out." if found.draws else ""
    return m.rate_stat(str(found.leader), found.wins, f"How often it beat {found.other}.{draws}")
