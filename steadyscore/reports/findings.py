"""What a run's scores and marks show, each in a sentence that points to a trial."""

from collections.abc import Iterator

from steadyscore.base.finding import Finding
from steadyscore.base.levers import Lever
from steadyscore.base.messages import joined, retell, tr, tr_later
from steadyscore.base.words import counted, excerpt, figure
from steadyscore.reports.case import CaseReport, Dot, expectation, score_range
from steadyscore.reports.grades import RunMarks, flipping, point_grid, points_differ
from steadyscore.reports.run import RunReport

UNFINISHED = "unfinished"
GOOD_RELIABILITY = 0.75
_NOUNS = {"key_points": "key point", "checklist": "item", "sentences": "sentence"}
_STOOD = {
    "key_points": tr_later("In “{case}”, the key point “{item}” counted in {hits} of {total} repeats."),
    "checklist": tr_later("In “{case}”, the item “{item}” counted in {hits} of {total} repeats."),
    "sentences": tr_later("In “{case}”, the sentence “{item}” was called true in {hits} of {total} repeats."),
}


def unfinished(report: RunReport, *, scored: bool) -> Iterator[Finding]:
    """Say which trials are unfinished. `scored` says whether each should have a score."""
    if report.pending:
        planned = counted(report.run.planned, "trial")
        text = tr("{pending:,} of {trials} are not made yet.", pending=report.pending, trials=planned)
        yield Finding(UNFINISHED, joined([text, retell(report.stop_reason or "")]), "warning")
    if report.incomplete and scored:
        words = tr_later(
            "{incomplete:,} of {trials} got no score. They stay out of the mean and the swing, and count as not passed."
        )
        text = tr(words, incomplete=report.incomplete, trials=counted(report.trials, "trial"))
        yield Finding(UNFINISHED, text, "warning", next(dot.id for dot in report.dots if not dot.complete))
    if missing := gaps(report, tr("The file")):
        yield Finding(UNFINISHED, missing, "warning")


def gaps(report: RunReport, name: str) -> str | None:
    """Warn of repeats that a file leaves out, since those are often its failures and outliers."""
    if report.version or any(dot.variant for dot in report.dots):
        return None
    last = max((dot.repeat for dot in report.dots), default=0)
    short = [case for case in report.cases if len(case.trials) < last]
    if not short:
        return None
    case = min(short, key=lambda case: max(dot.repeat for dot in case.trials) == len(case.trials))
    repeat = min(set(range(1, last + 1)).difference(dot.repeat for dot in case.trials))
    full = last * len(report.cases)
    words = tr_later(
        "{name} has gaps: {full:,} of {repeats} have no row, such as repeat {repeat} of “{name2}”. If "
        "the missing ones failed or stood out, the swing is larger than it looks."
    )
    missing, repeats = full - report.trials, counted(full, "repeat")
    return tr(words, name=name, full=missing, repeats=repeats, repeat=repeat, name2=excerpt(case.name))


def unsure(report: RunReport) -> Iterator[Finding]:
    if cases := [case for case in report.cases if case.unsure]:
        words = tr_later("The judge is unsure whether {number:,} of {cases} pass. A person should look at those first.")
        text = of_cases(words, len(cases), len(report.cases))
        yield Finding("unsure", text, "warning", next(dot.id for dot in cases[0].trials if dot.unsure))


def missed(report: RunReport) -> Iterator[Finding]:
    expected = [case for case in report.cases if case.scores and (case.people.band or case.people.scores)]
    if wrong := list(filter(report.misses, expected)):
        words = tr_later(
            "{number:,} of {cases} with an expected score missed it. {name} scored {scores}, and should "
            "get {expectation}."
        )
        case = max(wrong, key=report.misses)
        text = of_cases(words, len(wrong), len(expected), **_scored(case), expectation=expectation(case))
        yield Finding("scores", text, "warning", witness(report, case).id)
    elif banded := sum(bool(case.people.band) for case in expected):
        # Only a note: wide bands, or bands that all overlap, are met by a judge that gives everything one score.
        text = tr("The mean is inside its band for every case that has one ({number:,}).", number=banded)
        yield Finding("scores", text)


def witness(report: RunReport, case: CaseReport) -> Dot:
    """Of the trials with the opposite verdict, or else of all, the one that is furthest from what is expected."""
    people, passed = case.people, report.people_passed.get(case.name)
    wanted = passed if report.verdict(case) != passed else None
    opposed = [dot for dot in case.trials if wanted is not None and dot.complete and dot.passed is (not wanted)]

    def distance(dot: Dot) -> float:
        if dot.score is None:
            return float("-inf")
        if opposed:
            return -dot.score if wanted else dot.score
        if people.band:
            return max(people.band.low - dot.score, dot.score - people.band.high)
        return 0 if people.score is None else abs(dot.score - people.score)

    return max(opposed or case.trials, key=distance)


def swinging(report: RunReport) -> Iterator[Finding]:
    if not report.swing:
        return
    if flipped := [case for case in report.worst_first if case.flips]:
        words = tr_later("{number:,} of {cases} passed in one repeat and failed in another.")
        yield Finding("scores", of_cases(words, len(flipped), report.flips.total), "warning", flipped[0].extremes[0].id)
    if near := [case for case in report.worst_first if report.borderline(case)]:
        words = tr_later(
            "Borderline: in {number:,} of {cases} the swing spans the pass mark of {pass_mark}, so one score "
            "cannot settle pass or fail. Votes help most there."
        )
        text = of_cases(words, len(near), len(report.cases), pass_mark=figure(report.run.pass_mark))
        yield Finding("borderline", text, "warning", near[0].extremes[0].id, Lever.VOTES)
    worst = max(report.worst_first, key=lambda case: case.swing or 0)
    yield Finding("case", tr("{name} swings most: it scored {scores}.", **_scored(worst)), "note", worst.extremes[0].id)
    if (reliability := report.reliability) and reliability.value < GOOD_RELIABILITY:
        text = tr("One score is not enough to rank cases: reliability (ICC) is {value:.2f}.", value=reliability.value)
        yield Finding("scores", text, "warning", lever=Lever.VOTES)


def flipping_items(report: RunReport, marks: RunMarks) -> Iterator[Finding]:
    if differing := [repeats for repeats in marks.values() if points_differ(repeats)]:
        words = tr_later(
            "The key points differ between repeats in {number:,} of {cases}, so repeats are graded against "
            "different lists. Pinned preparation stops that."
        )
        odd = next(trial for trial in differing[0] if points_differ([differing[0][0], trial]))
        yield Finding("case", of_cases(words, len(differing), len(marks)), "warning", odd.trial_id, Lever.PINNING)
    for criterion in report.judge.criteria if report.judge else ():
        if flips := [(name, *flip) for name, repeats in marks.items() for flip in flipping(repeats, criterion.name)]:
            name, item, hits, misses = max(flips, key=lambda flip: min(flip[2:]))
            text = tr(
                _STOOD[criterion.kind], case=excerpt(name), item=excerpt(item, 100), hits=hits, total=hits + misses
            )
            in_all = tr("In all, {items} flipped.", items=counted(len(flips), _NOUNS[criterion.kind]))
            rarer = point_grid(marks[name], criterion.name)[item].index(hits < misses)
            yield Finding("case", joined([text, in_all]), "note", marks[name][rarer].trial_id, Lever.EXPECTED)


def of_cases(words: str, number: int, total: int, **values: object) -> str:
    """A message about {number} of so many {cases}."""
    return tr(words, number=number, cases=counted(total, "case"), **values)


def _scored(case: CaseReport) -> dict[str, str]:
    return {"name": f"“{excerpt(case.name)}”", "scores": score_range(case)}
