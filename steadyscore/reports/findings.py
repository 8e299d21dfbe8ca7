"""What a run's scores and marks show, each in a sentence that points to a trial."""

from collections.abc import Iterator

from steadyscore.base.finding import Finding
from steadyscore.base.levers import Lever
from steadyscore.base.messages import retell, tr, tr_later
from steadyscore.base.words import counted, excerpt, figure
from steadyscore.reports.case import CaseReport, expectation, score_range
from steadyscore.reports.disagreements import witness
from steadyscore.reports.gaps import gaps
from steadyscore.reports.grades import RunMarks, flipping, point_grid, points_differ
from steadyscore.reports.run import RunReport

UNFINISHED = "unfinished"
GOOD_RELIABILITY = 0.75
_ITEMS = {
    "key_points": ("key point", tr_later("In “{case}”, the key point “{item}” counted in {hits} of {total} repeats.")),
    "checklist": ("item", tr_later("In “{case}”, the item “{item}” counted in {hits} of {total} repeats.")),
    "sentences": (
        "sentence",
        tr_later("In “{case}”, the sentence “{item}” was called true in {hits} of {total} repeats."),
    ),
}


def unfinished(report: RunReport, *, scored: bool) -> Iterator[Finding]:
    """Say which trials are unfinished. `scored` says whether each should have a score."""
    if report.pending:
        text = tr(
            "{pending:,} of {trials} are not made yet.",
            pending=report.pending,
            trials=counted(report.run.planned, "trial"),
        )
        yield Finding(UNFINISHED, f"{text} {retell(report.stop_reason or '')}".strip(), "warning")
    if report.incomplete and scored:
        text = tr(
            "{incomplete:,} of {trials} got no score. They stay out of the mean and the swing, and count as "
            "not passed.",
            incomplete=report.incomplete,
            trials=counted(report.trials, "trial"),
        )
        yield Finding(UNFINISHED, text, "warning", next(dot.id for dot in report.dots if not dot.complete))
    if missing := gaps(report, tr("The file")):
        yield Finding(UNFINISHED, missing, "warning")


def unsure(report: RunReport) -> Iterator[Finding]:
    if cases := [case for case in report.cases if case.unsure]:
        text = tr(
            "The judge is unsure whether {number:,} of {cases} pass. A person should look at those first.",
            number=len(cases),
            cases=counted(len(report.cases), "case"),
        )
        yield Finding("unsure", text, "warning", next(dot.id for dot in cases[0].trials if dot.unsure))


def missed(report: RunReport) -> Iterator[Finding]:
    expected = [case for case in report.cases if case.scores and (case.people.band or case.people.scores)]
    wrong = sorted(filter(report.misses, expected), key=report.misses, reverse=True)
    if wrong:
        case = wrong[0]
        text = tr(
            "{number:,} of {cases} with an expected score missed it. {name} scored {scores}, and should "
            "get {expectation}.",
            number=len(wrong),
            cases=counted(len(expected), "case"),
            name=_name(case),
            scores=score_range(case),
            expectation=expectation(case),
        )
        yield Finding("scores", text, "warning", witness(report, case).id)
    elif banded := sum(bool(case.people.band) for case in expected):
        # Only a note: wide bands, or bands that all overlap, are met by a judge that gives everything one score.
        text = tr("The mean is inside its band for every case that has one ({number:,}).", number=banded)
        yield Finding("scores", text)


def swinging(report: RunReport) -> Iterator[Finding]:
    if not report.swing:
        return
    worst, flips = max(report.worst_first, key=lambda case: case.swing or 0), report.flips
    if flips.count:
        case = next(case for case in report.worst_first if case.flips)
        text = tr(
            "{number:,} of {cases} passed in one repeat and failed in another.",
            number=flips.count,
            cases=counted(flips.total, "case"),
        )
        yield Finding("scores", text, "warning", case.extremes[0].id)
    if near := [case for case in report.worst_first if report.borderline(case)]:
        text = tr(
            "Borderline: in {number:,} of {cases} the swing spans the pass mark of {pass_mark}, so one score "
            "cannot settle pass or fail. Votes help most there.",
            number=len(near),
            cases=counted(len(report.cases), "case"),
            pass_mark=figure(report.run.pass_mark),
        )
        yield Finding("borderline", text, "warning", near[0].extremes[0].id, Lever.VOTES)
    text = tr("{name} swings most: it scored {scores}.", name=_name(worst), scores=score_range(worst))
    yield Finding("case", text, "note", worst.extremes[0].id)
    if (reliability := report.reliability) and reliability.value < GOOD_RELIABILITY:
        text = tr("One score is not enough to rank cases: reliability (ICC) is {value:.2f}.", value=reliability.value)
        yield Finding("scores", text, "warning", lever=Lever.VOTES)


def flipping_items(report: RunReport, marks: RunMarks) -> Iterator[Finding]:
    if differing := [repeats for repeats in marks.values() if points_differ(repeats)]:
        text = tr(
            "The key points differ between repeats in {number:,} of {cases}, so repeats are graded against "
            "different lists. Pinned preparation stops that.",
            number=len(differing),
            cases=counted(len(marks), "case"),
        )
        odd = next(trial for trial in differing[0] if points_differ([differing[0][0], trial]))
        yield Finding("case", text, "warning", odd.trial_id, Lever.PINNING)
    for criterion in report.judge.criteria if report.judge else ():
        flips = [(name, *flip) for name, repeats in marks.items() for flip in flipping(repeats, criterion.name)]
        if flips:
            name, item, hits, misses = max(flips, key=lambda flip: min(flip[2:]))
            noun, stood = _ITEMS[criterion.kind]
            text = tr(stood, case=excerpt(name), item=excerpt(item, 100), hits=hits, total=hits + misses)
            text += " " + tr("In all, {items} flipped.", items=counted(len(flips), noun))
            rarer = point_grid(marks[name], criterion.name)[item].index(hits < misses)
            yield Finding("case", text, "note", marks[name][rarer].trial_id, Lever.EXPECTED)


def _name(case: CaseReport) -> str:
    return f"“{excerpt(case.name)}”"
