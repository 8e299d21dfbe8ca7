"""A run's report as one HTML file that needs no network and no script: a page for the meeting, then the detail."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from steadyscore.assistant.router.benchmark import Routing
from steadyscore.base.messages import current_language, joined, tr
from steadyscore.base.records import Purpose, Run
from steadyscore.base.words import figure, percent, title, whole_percents
from steadyscore.render import contrast_markup, people_markup, plots, report_markup, routing_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, run_colours, stylesheet
from steadyscore.reports import meeting, ratings
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.diagnosis import MOST_STEPS, Diagnosis, diagnose
from steadyscore.reports.grades import histograms
from steadyscore.reports.pairing import PairBy
from steadyscore.reports.probes import probe_results
from steadyscore.store import Store

MOST_CASES = 25
MOST_TAGS = 6
CASES_DRAWN = 8

_PAGE = Markup("""<!doctype html>
<html lang="{language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Steadyscore: {title}</title>
<style>{style}
body {{ font-family: system-ui, sans-serif; color: #1d2528; background: white; max-width: 44rem; margin: 2rem auto;
  padding: 0 1rem; font-size: 14px; print-color-adjust: exact; }}
h2 {{ margin: 1.6em 0 .5em; break-after: avoid; }} tr {{ break-inside: avoid; }}
.ss .scroll {{ max-height: none; }} @page {{ size: A4; margin: 12mm; }}
h1 {{ font-size: 1.25em; margin: 0; }} .sheet {{ break-after: page; margin-top: .8em; }}
@media print {{ body {{ margin: 0; max-width: none; font-size: 12px; }} }}
</style></head>
<body class="ss"><h1>{title}</h1>{body}</body></html>""")


def html_report(store: Store, run: Run, against: Run | None = None, pair_by: PairBy | None = None) -> str:
    """A run's report as one HTML file, with a comparison if another run is named."""
    diagnosis = diagnose(store, run)
    sections = [
        *_findings(diagnosis),
        *(_routing(store, diagnosis.section) if isinstance(diagnosis.section, Routing) else _swing(store, diagnosis)),
        *(_comparison(compare_stored(store, against, run, pair_by)) if against else ()),
        *(() if diagnosis.section else _people(store, diagnosis)),
    ]
    style, body = Markup(stylesheet()), m.join(sections)
    return _PAGE.format(language=current_language(), title=run.version_name, style=style, body=body)


def _heading(words: str) -> Markup:
    return Markup("<h2>{}</h2>").format(words)


def _bars(heading: str, shares: Mapping[str, float | None]) -> Markup:
    rows = ((title(name), percent(share), share or 0, ACCENT) for name, share in shares.items())
    return m.bars((heading, ""), rows)


def _findings(diagnosis: Diagnosis) -> Iterator[Markup]:
    yield report_markup.about(diagnosis.report)
    if not diagnosis.section:
        yield report_markup.what_swing_is()
    if diagnosis.right.applies:
        yield from (_sheet(diagnosis), _heading(tr("The detail")))
    yield m.headline(diagnosis.steadiness if diagnosis.right.applies else diagnosis.headline)
    yield m.notices(diagnosis.findings)


def _routing(store: Store, found: Routing) -> Iterator[Markup]:
    if found.labelled:
        yield from (routing_markup.figures(found), _heading(tr("Where messages went")), routing_markup.confusion(found))
        yield from (_heading(tr("Accuracy by route")), routing_markup.per_route(found))
    for kind, made in routing_markup.mistakes(found).items():
        if count := len(made):
            first = tr("{kind}: {count:,}, with the first {shown}", kind=tr(kind), count=count, shown=MOST_CASES)
            yield _heading(first if count > MOST_CASES else f"{tr(kind)}: {count:,}")
            yield m.bullets(routing_markup.mistake(store, kind, trials) for trials in made[:MOST_CASES])


def _swing(store: Store, diagnosis: Diagnosis) -> Iterator[Markup]:
    found = diagnosis.report
    cases = found.worst_first[:MOST_CASES]
    if found.run.purpose == Purpose.PROBE and (results := probe_results(found)):
        yield from (_heading(tr("Probes")), report_markup.probes_table(results))
    if swings := diagnosis.sources:
        yield from (_heading(tr("Swing by source")), report_markup.sources_table(found, swings))
    yield from (_heading(report_markup.order_of_cases(found)), report_markup.figures(found))
    yield from (plots.repeats([found], [[case] for case in cases]), report_markup.cases_table(found, cases))
    if len(found.cases) > MOST_CASES:
        shown = tr("These are {shown} of {total:,} cases.", shown=MOST_CASES, total=len(found.cases))
        yield m.muted(" ".join([shown, tr("The table exports hold them all.")]))
    if len(diagnosis.shares) > 1:
        shares = {name: points / 100 for name, points in whole_percents(diagnosis.shares).items()}
        yield from (_heading(tr("Share of the swing")), _bars(tr("Component"), shares))
    if parts := report_markup.part_swings(found):
        yield from (_heading(tr("Swing by criterion")), parts)
    if cases[0].swing:
        low, high = (store.trial(dot.id) for dot in cases[0].extremes)
        yield _heading(tr("Inside “{case}”", case=m.case_name(cases[0].name)))
        marks = diagnosis.marks.get(cases[0].name, [])
        yield report_markup.checklist_tables(marks)
        if counts := histograms(marks):
            given = (", ".join(f"{title(level)} × {n}" for level, n in own.items()) for own in counts.values())
            yield m.table((tr("Criterion"), tr("Grades given")), zip(map(title, counts), given, strict=True))
        if low and high:
            yield contrast_markup.side_by_side(low, high, found.judge, run_colours(found))
    if diagnosis.calls:
        yield from (_heading(tr("Calls")), report_markup.calls_table(diagnosis.calls))


def _comparison(found: RunComparison) -> Iterator[Markup]:
    a, b = found.a, found.b
    yield from (_heading(tr("Compared with {version}", version=a.run.version_name)), report_markup.about(a))
    yield report_markup.comparison_verdict(found)
    if found.routes:
        yield routing_markup.comparison_figures(found)
    else:
        yield from (plots.repeats([a, b], found.pairs[:MOST_CASES]), report_markup.comparison_figures(found))
    yield report_markup.changes_list(found.changes)


def _people(store: Store, diagnosis: Diagnosis) -> Iterator[Markup]:
    found, check = diagnosis.report, diagnosis.check
    yield _heading(found.told(tr("Agreement with people")))
    if check:
        yield report_markup.agreement_figures(check)
        yield m.bullets(people_markup.disagreement(found, case) for case in check.disagreements[:MOST_CASES])
    else:
        yield m.muted(tr("Agreement is not measured yet. It needs cases that both the judge and a person have judged."))
    right = diagnosis.right
    if right.criteria:
        yield m.table(*right.criteria_table)
    if right.calibrated:
        yield from (_heading(tr("Calibrate")), people_markup.calibration(right.calibrated))
    if tags := right.slices.offered[:MOST_TAGS]:
        yield from (_heading(tr("For whom")), *(m.table(*right.slices.table(tag)) for tag in tags))
    yield _heading(tr("Ratings"))
    if rated := ratings.satisfaction(store, run_id=found.run.id):
        yield people_markup.satisfaction_table(rated)
        yield from map(people_markup.complaint, ratings.worst_rated(store, run_id=found.run.id))
    elif not right.slices.following[0]:
        yield m.muted(tr("Nobody has rated this run's results."))


def _sheet(diagnosis: Diagnosis) -> Markup:
    """All that a meeting needs, on one page of A4."""
    right, (typical, widest) = diagnosis.right, meeting.swing_in_words(diagnosis.report.pooled)
    swing = tr("Graded again, a score moves: {typical}; {widest}.", typical=typical, widest=widest)
    steps = [m.join([m.bold(f"{step.what.rstrip('.')}."), step.gain, step.cost], " ") for step in diagnosis.steps]
    return m.block(
        "sheet",
        m.headline(meeting.recommendation(diagnosis)),
        m.text(joined([right.headline, swing if diagnosis.report.total_swing is not None else None])),
        m.grid(_passing(diagnosis), _agreeing(diagnosis), m.stat(tr("Swing"), typical, widest, ""), least=11),
        m.grid(*_pictures(diagnosis)[:2], least=16),
        *([m.label(tr("Next")), m.bullets(steps[:MOST_STEPS])] if steps else []),
        m.label(tr("Limits of the evidence")),
        m.bullets(meeting.limits(diagnosis)),
    )


def _passing(diagnosis: Diagnosis) -> Markup:
    report, unchecked = diagnosis.report, tr("Not checked against people.")
    if corrected := people_markup.corrected_figures(diagnosis.right):
        return corrected[0]
    if report.has_verdicts:
        return m.stat(tr("The judge's pass rate"), percent(report.pass_rate.value), "", unchecked)
    return m.stat(tr("Mean"), figure(report.mean), "", unchecked)


def _agreeing(diagnosis: Diagnosis) -> Markup:
    check, told = diagnosis.check, diagnosis.report.told
    if check and check.bias is not None:
        order = told(tr("Spearman with people: {rho}", rho=figure(check.spearman and round(check.spearman, 2))))
        return m.stat(told(tr("Bias against people")), figure(check.bias), m.span(check.bias_interval), order)
    if check and check.verdicts:
        return m.rate_stat(
            tr("Agreement"), check.verdicts.agreement, told(tr("The judge and people gave the same verdict."))
        )
    rho, interval = (check.spearman, check.spearman_interval) if check else (None, None)
    return m.stat(told(tr("Spearman with people")), figure(rho), m.span(interval), "")


def _pictures(diagnosis: Diagnosis) -> list[Markup]:
    """The report's pictures, the most telling first."""
    right, report = diagnosis.right, diagnosis.report.pooled
    odd = [plots.by_slice(right, each.tag) for each in right.slices.standing_out[:1]]
    repeats = plots.repeats([report], [[case] for case in report.worst_first[:CASES_DRAWN]])
    tagged = [plots.by_slice(right, tag) for tag in right.slices.offered[:1] if not odd]
    pictures = [plots.against_people(right, right.calibrated), *odd, repeats if report.swing else None, *tagged]
    pictures += [None if report.swing is None or report.swing else repeats, plots.spread(report)]
    return [picture for picture in pictures if picture]
