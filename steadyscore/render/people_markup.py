"""What people said, and how the judge agrees with them, for the pages and the HTML report alike."""

from collections.abc import Sequence

from markupsafe import Markup

from steadyscore.base.messages import joined, tr, tr_later, trn
from steadyscore.base.words import counted, figure, percent
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, GREY
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.case import CaseReport, expectation, score_range
from steadyscore.reports.people import by_a_model
from steadyscore.reports.ratings import ASPECTS, REASONS, Complaint, Contestant, Duel, Satisfaction
from steadyscore.reports.rightness import Rightness
from steadyscore.reports.run import RunReport

VERDICTS = {True: tr_later("pass"), False: tr_later("fail"), None: ""}


def disagreement(report: RunReport, case: CaseReport) -> Markup:
    people, said = case.people, dict[str, list[str]]()
    bands = [label for label in people.labels if label.kind == "band"]
    for words, labels in (
        (tr(VERDICTS[people.passed]), [label for label in people.labels if label.kind == "verdict"]),
        (expectation(case), bands[-1:] or [label for label in people.labels if label.kind == "score"]),
    ):
        if words:
            said.setdefault(tr("Model-labelled") if by_a_model(labels) else tr("People"), []).append(words)
    judged = (tr("unsure") if case.unsure else tr(VERDICTS[report.verdict(case)]), score_range(case))
    said[tr("The judge")] = [*filter(None, judged)] or [tr("no score")]
    line = " ".join(f"{who}: {', '.join(words)}." for who, words in said.items())
    reasons = m.muted(" / ".join(people.reasons)) if people.reasons else None
    return m.join([m.block("", Markup("<b>{}</b> {}").format(case.name, line)), reasons])


def satisfaction_table(found: Sequence[Satisfaction]) -> Markup:
    return m.records(
        {
            tr("Version and model"): m.join([rated.version, m.block("muted", rated.model)]),
            tr("What was rated"): tr(ASPECTS[rated.aspect]),
            tr("Mean of 5"): f"{rated.mean:.1f} ★",
            tr("95% interval"): m.span(rated.interval, "{:.1f}".format) or tr("one rating"),
            tr("Ratings"): f"{rated.count:,}",
        }
        for rated in found
    )


def comment(said: str) -> str:
    """A rater's comment. A reason from the list is translated, and their own words stay as they are."""
    reason, colon, own = said.partition(": ")
    return f"{tr(reason)}{colon}{own}" if reason in REASONS else said


def complaint(found: Complaint) -> Markup:
    heading = m.block("", Markup("<b>{:.1f} ★ {}</b>").format(found.mean, found.case))
    name, ratings = Contestant(found.version, found.model), counted(found.count, "rating")
    about = m.muted(tr("{name}, from {ratings}", name=name, ratings=ratings))
    return m.join([heading, about, m.bullets([*map(comment, found.comments)]) if found.comments else None])


def duel(found: Duel) -> Markup:
    words = [tr("How often it beat {other}.", other=found.other)]
    if found.draws:
        words.append(trn("{count} choice of neither left out.", "{count} choices of neither left out.", found.draws))
    return m.rate_stat(str(found.leader), found.wins, " ".join(words))


def corrected_figures(right: Rightness) -> list[Markup]:
    """What people would make of all the cases, beside what the judge does."""
    report, tiles = right.report, []
    if rate := right.labelled.pass_rate:
        judge = tr("The judge passes {share}.", share=percent(report.pass_rate.value)) if report.has_verdicts else ""
        tiles.append(
            m.stat(report.told(tr("People would pass")), percent(rate.value), m.span(rate.interval, percent), judge)
        )
    if mean := right.labelled.mean:
        judge = tr("The judge's mean is {mean}.", mean=figure(report.mean))
        tiles.append(
            m.stat(report.told(tr("People's mean would be")), figure(mean.value), m.span(mean.interval), judge)
        )
    return tiles


def calibration(found: Calibrated) -> Markup:
    names = {"before": tr("As it is"), "after": tr("Calibrated"), "guessing": tr("Guessing the mean")}
    worst = max(found.errors.values()) or 1
    rows = (
        (names[name], figure(error), error / worst, ACCENT if name == found.best else GREY)
        for name, error in found.errors.items()
    )
    errors = m.bars(("", found.labelled.report.told(tr("Error against people"))), rows)
    return m.join([m.text(found.headline), errors, m.muted(joined(found.notes))])
