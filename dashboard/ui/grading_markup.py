"""A judge's trial: its score, analysis, breakdown, length candidates and feedback."""

from markupsafe import Markup

from dashboard.core.grading import Grading
from dashboard.core.length import OVER_LIMIT_PENALTY
from dashboard.core.quotes import locate
from dashboard.core.records import Trial
from dashboard.core.rubric import RELEVANCE, ROUNDING, Rubric
from dashboard.core.words import figure, percent, title
from dashboard.ui import markup as m
from dashboard.ui.palette import ACCENT, GREY, colour


def score_line(trial: Trial, result: Grading, *facts: str) -> Markup:
    analysis = result.analysis
    if result.possible:
        low, high = result.possible
        score = Markup("<span><b>No score</b> it could still be {} to {}</span>").format(low, high)
        verdict = m.chip("Incomplete", "warning")
    else:
        score = Markup("<span><b>{}</b> / 100</span>").format(figure(trial.score))
        verdict = m.chip("Pass", "good") if trial.passed else m.chip("Fail", "bad")
    points = f"{sum(analysis.user_coverage)} of {len(analysis.user_coverage)} key points"
    over = m.chip(f"Over the limit: {result.summary_length:,} / {result.limit}", "warning")
    said = [Markup("<span>{}</span>").format(fact) for fact in ([points] if analysis.user_coverage else []) + [*facts]]
    return m.block("score", score, verdict, over if result.over_limit else None, *said)


def marked_summary(summary: str, result: Grading) -> Markup:
    analysis = result.analysis
    quotes = (found.quote for found, covered in zip(analysis.evidence, analysis.user_coverage, strict=True) if covered)
    return m.quoted(m.highlighted(summary, filter(None, (locate(quote, summary) for quote in quotes))))


def three_panels(trial: Trial, result: Grading, rubric: Rubric) -> Markup:
    return m.grid(
        m.card("Analysis", analysis_panel(result)),
        m.card("Score breakdown", breakdown_panel(trial, result, rubric)),
        m.card("Length candidates", candidates_panel(result)),
    )


def analysis_panel(result: Grading) -> Markup:
    analysis, parts = result.analysis, []
    if analysis.key_points:
        parts.append(m.label(m.criterion("coverage")))
    for point, covered, evidence in zip(analysis.key_points, analysis.user_coverage, analysis.evidence, strict=False):
        quote = m.muted(f"“{evidence.quote}”") if evidence.quote and (covered or evidence.problem) else None
        problem = m.notice(f"Not counted. {evidence.problem}", "warning") if evidence.problem else None
        parts.append(m.block("point", m.hit(covered), m.block("", m.block("", point), quote, problem)))
    if analysis.key_points and not analysis.user_coverage:
        parts += [m.bullets(analysis.key_points), m.muted("Their coverage was not judged.")]
    for name, graded in analysis.graded().items():
        if graded.grade:
            parts.append(m.label(m.criterion(name), m.chip(title(graded.grade))))
            parts.append(m.text(graded.analysis) if graded.analysis else m.muted("This version asks for no analysis."))
    return m.join(parts) or m.muted("There is no analysis: this version asks for none, or its stages failed.")


def breakdown_panel(trial: Trial, result: Grading, rubric: Rubric) -> Markup:
    if "overall" in trial.components:
        bar = m.bar([(trial.components["overall"], ACCENT, True)])
        return m.join([bar, m.muted("The model gave this number itself, so there is nothing to break down.")])
    analysis, weights = result.analysis, rubric.weights_for(critical=result.critical)
    earned, graded, points = analysis.earned(rubric), analysis.graded(), trial.components
    others = sum(points.get(name, 0) for name in weights if name != "coverage")
    kept = 1 + points.get(RELEVANCE, 0) / others if others else 1
    segments: list[tuple[float, str, bool]] = []
    rows: list[tuple[object, str, str]] = []
    for name, weight in weights.items():
        if name not in earned:
            segments.append((weight, GREY, False))
            rows.append((m.criterion(name), f"not graded, of {weight:g}", "?"))
            continue
        solid = points[name] * (1 if name == "coverage" else kept)
        segments += [(solid, colour(name), True), (weight - solid, colour(name), False)]
        if name == "coverage":
            how = f"{sum(analysis.user_coverage)}/{len(analysis.user_coverage)}"
        else:
            how = f"{title(graded[name].grade or '')} {float(earned[name]):g}"
        rows.append((m.criterion(name), f"{how} × {weight:g}", _points(points[name])))
    if RELEVANCE in points:
        why = f"keeps {percent(kept)} of the rest" if kept < 1 else "nothing taken"
        rows.append((m.criterion(RELEVANCE), why, _points(points[RELEVANCE])))
    if ROUNDING in points:
        rows.append((m.criterion(ROUNDING), "half up, once", _points(points[ROUNDING])))
    rows.append(
        (Markup("<b>Score</b>"), "", Markup("<b>{}</b>").format("none" if result.possible else figure(trial.score)))
    )
    notes = f"Solid is earned, hatched is lost. The pass mark is {rubric.pass_mark:g}."
    if points.get(RELEVANCE):
        notes += f" Below {percent(rubric.relevance)} coverage, the other criteria's points shrink with it."
    return m.join([m.bar(segments), m.table(("Criterion", "Grade × weight", "Points"), rows), m.muted(notes)])


def _points(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def candidates_panel(result: Grading) -> Markup:
    if not result.candidates:
        return m.muted("No reference summary was written.")
    scale = 100 / (1.05 * max(result.limit, *(candidate.length for candidate in result.candidates)))
    parts = []
    for candidate in result.candidates:
        parts += [
            m.label(
                f"{candidate.length:,} characters, penalty {candidate.penalty:,}",
                m.chip("Reference", "good") if candidate.selected else None,
            ),
            m.bar(
                [(candidate.length * scale, ACCENT if candidate.selected else GREY, True)],
                line=result.limit * scale,
                thin=True,
            ),
            m.text(candidate.text, "text" if candidate.selected else "text muted"),
        ]
    rule = f"The line is the limit, {result.limit}. A character under costs 1, and one over costs {OVER_LIMIT_PENALTY}."
    return m.join([*parts, m.muted(rule)])


def feedback_panel(result: Grading, *, least: int = 17) -> Markup:
    feedback = result.feedback
    if feedback is None:
        return m.notice("There is no feedback for this trial.", "warning")
    lists = (
        ("Well understood", feedback.well_understood, "Nothing yet."),
        ("Missed", feedback.missed_points, "Nothing that the reference says."),
        ("To improve", feedback.improvements, "No suggestion."),
    )
    cards = (m.card(name, m.bullets(items) if items else m.muted(empty)) for name, items, empty in lists)
    return m.grid(*cards, least=least)


def failures(trial: Trial) -> Markup:
    stages: dict[tuple[str, str], list[str]] = {}
    for failure in trial.failures:
        stages.setdefault((failure.cause.words, failure.message), []).append(failure.stage.replace("_", " "))
    return m.join(
        m.notice(f"{title(', '.join(dict.fromkeys(names)))} failed ({cause}). {message}", "bad")
        for (cause, message), names in stages.items()
    )


def side_by_side(low: Trial, high: Trial) -> Markup:
    """A case's lowest and highest trial, with each row that differs marked."""
    rows: list[tuple[object, ...]] = []

    def compare(name: object, first: str, second: str) -> None:
        cells = [Markup("<mark><b>{}</b></mark>").format(it) if first != second else it for it in (first, second)]
        rows.append((name, *cells))

    compare("Score", figure(low.score), figure(high.score))
    analyses = [Grading.model_validate(it.output).analysis for it in (low, high) if "analysis" in it.output]
    for name in (name for name in low.components | high.components if name not in (ROUNDING, "overall")):
        compare(m.criterion(name), *(_points(trial.components.get(name, 0)) for trial in (low, high)))
        graded = [analysis.graded().get(name) for analysis in analyses]
        if said := [m.muted(f"{title(it.grade)}. {it.analysis or ''}") for it in graded if it and it.grade]:
            rows.append(("", said[0], said[-1]))
        if name == "coverage" and analyses:
            seen = [dict(zip(it.key_points, it.user_coverage, strict=False)) for it in analyses]
            differing = [[(p, hit) for p, hit in own.items() if seen[0].get(p) != seen[1].get(p)] for own in seen]
            lists = [m.join(m.block("point muted", m.hit(hit), p) for p, hit in points) for points in differing]
            rows += [("", lists[0], lists[1])] if any(differing) else []
    if said := [m.text(it.output["explanation"], "text muted") for it in (low, high) if "explanation" in it.output]:
        rows += [("The judge said", said[0], said[1])] if len(said) == 2 else []
    return m.table(("", f"Lowest (repeat {low.repeat})", f"Highest (repeat {high.repeat})"), rows, "halves")
