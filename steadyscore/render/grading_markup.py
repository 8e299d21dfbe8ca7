"""A judge's trial: its score, analysis, breakdown, length candidates and feedback."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence

from markupsafe import Markup

from steadyscore.base.inputs import as_text, flattened
from steadyscore.base.messages import retell, tr, tr_later, tr_name, trn
from steadyscore.base.records import ROUNDING, Case, Trial
from steadyscore.base.words import counted, figure, percent, title
from steadyscore.judges.calibration import CALIBRATION
from steadyscore.judges.candidates import OVER_LIMIT_PENALTY
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES, Criterion
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge
from steadyscore.judges.marks import FALSE, Item, Mark
from steadyscore.judges.scoring import RELEVANCE
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, GREY, colours
from steadyscore.text.quotes import locate

_SENTENCES: dict[str, tuple[str, m.Tone, str]] = {
    "supported": ("✓", "good", tr_later("Supported")),
    "contradicted": ("✗", "bad", tr_later("Contradicted")),
    "absent": ("!", "warning", tr_later("Not in the {source}")),
    "unverified": ("?", "note", tr_later("In doubt: it could be neither confirmed nor refuted")),
}


_VERDICTS: dict[str | None, tuple[str, m.Tone]] = {
    "pass": (tr_later("Pass"), "good"),
    "fail": (tr_later("Fail"), "bad"),
    "unsure": (tr_later("Unsure"), "warning"),
}


def _items(marks: Sequence[Mark], judge: Judge, kind: str) -> list[Item]:
    return [item for mark in marks if judge.criterion(mark.criterion).kind == kind for item in mark.items]


def _verdict(item: Item, judge: Judge) -> tuple[str, m.Tone, str]:
    sign, tone, words = _SENTENCES[item.verdict]
    return sign, tone, tr(words, source=tr_name(judge.source_input))


def score_line(trial: Trial, result: Grading, judge: Judge, *facts: str) -> Markup:
    marks = result.marks
    if result.possible:
        low, high = result.possible
        still = tr("it could still be {low} to {high}", low=low, high=high)
        score = Markup("<span><b>{}</b> {}</span>").format(tr("No score"), still)
        chips = [m.chip(tr("Incomplete"), "warning")]
    else:
        score = Markup("<span><b>{}</b> / {:g}</span>").format(figure(trial.score), judge.final_scale.high)
        words, tone = _VERDICTS[trial.verdict]
        chips = [m.chip(tr(words), tone)]
        if "raw_score" in trial.output:
            facts = (tr("calibrated from {raw}", raw=figure(trial.output["raw_score"])), *facts)
        if result.range:
            facts = (tr("could be {low} to {high}", low=figure(result.range[0]), high=figure(result.range[1])), *facts)
    if result.over_limit:
        chips.append(
            m.chip(
                tr("Over the limit: {length:,} / {limit}", length=result.summary_length, limit=result.limit), "warning"
            )
        )
    if false := sum(item.verdict in FALSE for item in _items(marks, judge, SENTENCES)):
        chips.append(m.chip(counted(false, "false sentence"), "bad"))
    if points := _items(marks, judge, KEY_POINTS):
        covered = sum(item.holds for item in points)
        facts = (
            trn("{covered} of {count} key point", "{covered} of {count} key points", len(points), covered=covered),
            *facts,
        )
    return m.block("score", score, *chips, *(Markup("<span>{}</span>").format(fact) for fact in facts))


def doubts(result: Grading, judge: Judge, *, keyless: bool) -> Markup:
    """Why a result is unsure, and how to settle it."""
    marks, parts = result.marks, []
    if any(item.verdict in FALSE for item in _items(marks, judge, SENTENCES)):
        parts.append(tr("A sentence was found false, so this is no plain pass."))
    if judge.calibration and not result.in_doubt and not parts:
        parts.append(tr("People disagree with the judge too often at this score, or have labelled none like it."))
    elif any(mark.estimated for mark in marks):
        parts.append(tr("This judge only compares words, so it cannot tell whether the text is true."))
    elif result.in_doubt or not parts:
        parts.append(tr("The judge could not check everything, so it cannot say whether this passes."))
    parts.append(tr("To settle it, connect a model or ask a person.") if keyless else tr("To settle it, ask a person."))
    kinds = ((tr("Sentences in doubt"), SENTENCES), (tr("Key points in doubt"), KEY_POINTS))
    lists = (
        (label, [item.text for item in _items(marks, judge, kind) if item in result.in_doubt]) for label, kind in kinds
    )
    folded = (m.details(f"{label} ({len(texts)})", m.bullets(texts)) for label, texts in lists if texts)
    return m.join([m.notice(" ".join(parts), "warning"), *folded])


def marked_text(text: str, result: Grading, judge: Judge) -> Markup:
    """The graded text, with its sentences' verdicts, or else with the quotes that earned a point."""
    marks = result.marks
    if not (sentences := _items(marks, judge, SENTENCES)):
        quotes = (item.quote for mark in marks for item in mark.items if item.holds)
        return m.quoted(m.highlighted(text, filter(None, (locate(quote, text) for quote in quotes))))
    parts: list[object] = []
    for item in sentences:
        before, found, after = text.partition(item.text)
        if found:
            sign, tone, words = _verdict(item, judge)
            marked = Markup('<mark class="sentence {}" title="{}">{}<sup>{}</sup></mark>').format(
                tone, words, found, sign
            )
            parts, text = [*parts, before, marked], after
    return m.quoted(m.join([*parts, text]))


def graded(trial: Trial, case: Case, judge: Judge, *facts: str, keyless: bool = False) -> Markup:
    result = Grading.model_validate(trial.output)
    return m.join(
        [
            score_line(trial, result, judge, *facts),
            doubts(result, judge, keyless=keyless) if trial.unsure else None,
            marked_text(case.text(judge.graded_input), result, judge),
            panels(trial, result, judge, case.inputs),
            feedback_panel(result) if result.feedback else None,
        ]
    )


def panels(trial: Trial, result: Grading, judge: Judge, inputs: Collection[str]) -> Markup:
    said = trial.output.get("explanation")
    cards = (
        m.card(tr("Analysis"), m.text(said) if said else analysis_panel(result, judge)),
        m.card(tr("Score breakdown"), breakdown_panel(trial, result, judge, inputs)),
        m.card(tr("Length candidates"), candidates_panel(result)) if judge.reference else None,
    )
    return m.block("panels", m.grid(*cards))


def analysis_panel(result: Grading, judge: Judge) -> Markup:
    """What the judge found for each criterion, with false sentences first."""
    marks, tones, parts = result.marks, colours(judge), []
    for mark in sorted(marks, key=lambda mark: not any(item.verdict in FALSE for item in mark.items)):
        level = None if mark.level is None else m.chip(title(mark.level))
        parts.append(m.label(m.criterion(mark.criterion, tones), level, _split(mark.chances)))
        if judge.criterion(mark.criterion).kind == SENTENCES:
            parts += [_sentence(item, judge) for item in mark.items if not item.holds]
            if true := [_sentence(item, judge) for item in mark.items if item.holds]:
                parts.append(
                    m.details(
                        tr("{sentences}, with the evidence", sentences=counted(len(true), "supported sentence")), *true
                    )
                )
        elif mark.items:
            parts += map(_item, mark.items)
        else:
            parts.append(m.text(mark.analysis) if mark.analysis else m.muted(tr("This version asks for no analysis.")))
    if result.analysis.key_points and not _items(marks, judge, KEY_POINTS):
        parts += [
            m.label(tr("Key points")),
            m.bullets(result.analysis.key_points),
            m.muted(tr("They were not judged.")),
        ]
    return m.join(parts) or m.muted(tr("There is no analysis: this version asks for none, or its stages failed."))


def _split(chances: Mapping[str, float]) -> Markup | None:
    said = ", ".join(f"{title(name)} {percent(chance)}" for name, chance in chances.items() if round(chance, 2))
    return Markup('<span class="muted">{}</span>').format(said) if said else None


def _item(item: Item) -> Markup:
    quote = m.muted(f"“{item.quote}”") if item.quote and (item.verdict != "missed" or item.problem) else None
    sign = m.cell("?", "note", tr("In doubt")) if item.verdict == "unverified" else m.hit(item.holds)
    problem = m.notice(tr("Not counted. {problem}", problem=retell(item.problem)), "warning") if item.problem else None
    return m.block("point", sign, m.block("", m.block("", item.text), _votes(item), quote, problem))


def _sentence(item: Item, judge: Judge) -> Markup:
    sign, tone, words = _verdict(item, judge)
    said = tr("Contradicted, and it is the main claim") if item.main and item.verdict == "contradicted" else words
    evidence = m.muted(f"{said}: “{item.quote}”" if item.quote else f"{said}. {retell(item.problem or '')}")
    return m.block("point", m.cell(sign, tone, words), m.block("", m.block("", item.text), _votes(item), evidence))


def _votes(item: Item) -> Markup | None:
    return _split({str(verdict): chance for verdict, chance in item.chances.items()})


def breakdown_panel(trial: Trial, result: Grading, judge: Judge, inputs: Collection[str]) -> Markup:
    if not judge.criteria:
        return _own_breakdown(trial, judge)
    criteria, points, tones = judge.criteria_for(inputs), trial.components, colours(judge)
    marks, worth = {mark.criterion: mark for mark in result.marks}, judge.points(criteria)
    gate = judge.gate if judge.gate in criteria else None
    others = sum(points.get(name, 0) for name in worth if not gate or name != gate.name)
    relevant = 1 + points.get(RELEVANCE, 0) / others if gate and others else 1
    kept = math.prod(
        marks[criterion.name].share for criterion in criteria if criterion.deducts and criterion.name in marks
    )
    segments: list[tuple[float, str, bool]] = []
    rows: list[tuple[object, str, str]] = []
    for name, most in ((name, float(most)) for name, most in worth.items()):
        if name not in marks:
            segments.append((most, GREY, False))
            rows.append((m.criterion(name, tones), tr("not graded, of {points}", points=_points(most)), "?"))
            continue
        solid = points[name] * kept * (1 if gate and name == gate.name else relevant)
        segments += [(solid, tones[name], True), (most - solid, tones[name], False)]
        rows.append((m.criterion(name, tones), f"{_earned(marks[name])} × {_points(most)}", _points(points[name])))
    if gate and RELEVANCE in points:
        why = tr("keeps {share} of the rest", share=percent(relevant)) if relevant < 1 else tr("nothing taken")
        rows.append((m.criterion(RELEVANCE, tones), why, _points(points[RELEVANCE])))
    for name in (criterion.name for criterion in criteria if criterion.deducts):
        why = tr("not checked")
        if name in marks:
            share = marks[name].share
            why = tr("keeps {share}", share=percent(share)) if share < 1 else tr("nothing taken")
        rows.append((m.criterion(name, tones), why, _points(points[name]) if name in points else "?"))
    if ROUNDING in points:
        rows.append((m.criterion(ROUNDING, tones), tr("half up, once"), _points(points[ROUNDING])))
    if judge.calibration and CALIBRATION in points:
        rows.append((m.criterion(CALIBRATION, tones), tr("to people's scale"), _points(points[CALIBRATION])))
    total = Markup("<b>{}</b>").format(tr("none") if result.possible else figure(trial.score))
    table = m.table(
        (tr("Criterion"), tr("Grade × weight"), tr("Points")),
        [*rows, (Markup("<b>{}</b>").format(tr("Score")), "", total)],
    )
    return m.join([m.bar(segments), table, m.muted(" ".join(_notes(judge, criteria, points)))])


def _own_breakdown(trial: Trial, judge: Judge) -> Markup:
    """The breakdown for a judge that gives the score itself."""
    parts, tones, (low, high) = trial.output.get("parts", {}), colours(judge), judge.range
    raw = trial.output.get("raw_score", trial.score)
    stacked = parts and trial.components and not low and min(parts.values()) >= 0
    drawn = parts.items() if stacked else [("", (low if raw is None else raw) - low)]
    bar = m.bar((100 * points / (high - low), tones.get(name, ACCENT), True) for name, points in drawn)
    if not parts:
        return m.join([bar, m.muted(tr("The judge gives one number, so there is nothing to break down."))])
    rows = [
        *((m.criterion(name, tones), figure(part)) for name, part in parts.items()),
        (tr("Score"), figure(trial.score)),
    ]
    return m.join([bar, m.table((tr("Component"), tr("As the judge gave it")), rows)])


def _earned(mark: Mark) -> str:
    if mark.chances or any(item.chances for item in mark.items):
        return tr("mean {share:.2f}", share=mark.share)
    if any(item.verdict == "unverified" for item in mark.items):
        return tr("about {amount}", amount=f"{mark.share:.2f}")
    if mark.items:
        return f"{sum(item.holds for item in mark.items)}/{len(mark.items)}"
    return f"{title(mark.level or '')} ({_points(mark.share)})"


def _notes(judge: Judge, criteria: Sequence[Criterion], points: Mapping[str, float]) -> Iterator[str]:
    yield tr("Solid is earned, hatched is lost. The pass mark is {mark:g}.", mark=judge.final_pass_mark)
    if judge.gate and RELEVANCE in points:
        yield relevance_note(judge.gate)
    for costs in (criterion.deducts for criterion in criteria if criterion.deducts and points.get(criterion.name)):
        yield (
            tr(
                "A contradicted sentence takes {contradicted} of what is left, or {main} if it is the main claim. "
                "One that is not in the {source} takes {absent}, and one in doubt takes up to as much.",
                contradicted=percent(costs.contradicted),
                main=percent(costs.main_claim),
                source=tr_name(judge.source_input),
                absent=percent(costs.absent),
            )
        )


def relevance_note(gate: Criterion) -> str:
    return tr(
        "Relevance is being on topic: below {share} {criterion}, the other points shrink with it.",
        share=percent(gate.relevance),
        criterion=tr_name(gate.name),
    )


def _points(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def candidates_panel(result: Grading) -> Markup:
    if not result.candidates or result.limit is None:
        return m.muted(tr("No reference summary was written."))
    scale = 100 / (1.05 * max(result.limit, *(candidate.length for candidate in result.candidates)))
    parts = []
    for candidate in result.candidates:
        parts += [
            m.label(
                tr("{length:,} characters, penalty {penalty:,}", length=candidate.length, penalty=candidate.penalty),
                m.chip(tr("Reference"), "good") if candidate.selected else None,
            ),
            m.bar(
                [(candidate.length * scale, ACCENT if candidate.selected else GREY, True)],
                line=result.limit * scale,
                thin=True,
            ),
            m.text(candidate.text, "text" if candidate.selected else "text muted"),
        ]
    rule = tr(
        "The line is the limit, {limit}. A character under costs 1, and one over costs {over}.",
        limit=result.limit,
        over=OVER_LIMIT_PENALTY,
    )
    return m.join([*parts, m.muted(rule)])


def feedback_panel(result: Grading, *, least: int = 17) -> Markup:
    feedback = result.feedback
    if feedback is None:
        return m.notice(tr("There is no feedback for this trial."), "warning")
    lists = (
        (tr("Well understood"), feedback.well_understood, tr("Nothing yet.")),
        (tr("Missed"), feedback.missed_points, tr("Nothing that the reference says.")),
        (tr("To improve"), feedback.improvements, tr("No suggestion.")),
    )
    cards = (m.card(name, m.bullets(items) if items else m.muted(empty)) for name, items, empty in lists)
    return m.grid(*cards, least=least)


def failures(trial: Trial) -> Markup:
    stages: dict[tuple[str, str], list[str]] = {}
    for failure in trial.failures:
        stages.setdefault((failure.cause.words, failure.message), []).append(title(failure.stage))
    return m.join(
        m.notice(
            tr(
                "{stages} failed ({cause}). {message}",
                stages=", ".join(dict.fromkeys(names)),
                cause=tr(cause),
                message=retell(message),
            ),
            "bad",
        )
        for (cause, message), names in stages.items()
    )


def inputs_cards(case: Case, judge: Judge) -> Markup:
    """Everything that the judge read, in its order."""
    given = {name: case.inputs[name] for name in (*judge.required, *judge.optional) if name in case.inputs}
    return text_cards(given)


def text_cards(given: Mapping[str, object]) -> Markup:
    return m.grid(*(m.card(title(name), _input(value)) for name, value in given.items()))


def _input(value: object) -> Markup:
    return m.bullets(value) if isinstance(value, list) and flattened(value) != value else m.quoted(as_text(value))


def side_by_side(low: Trial, high: Trial, judge: Judge | None, tones: Mapping[str, str]) -> Markup:
    """A case's lowest and highest trial, with each row that differs marked."""
    rows: list[tuple[object, ...]] = []

    def compare(name: object, first: str, second: str) -> None:
        cell = Markup("<mark><b>{}</b></mark>").format if first != second else str
        rows.append((name, cell(first), cell(second)))

    compare(tr("Score"), figure(low.score), figure(high.score))
    marked = [Grading.model_validate(trial.output).marks if judge else [] for trial in (low, high)]
    numbers = [trial.components or trial.output.get("parts", {}) for trial in (low, high)]
    names = [name for name in numbers[0] | numbers[1] if name != ROUNDING]
    for name in names if len(names) > 1 or any(marked) else ():
        compare(m.criterion(name, tones), *(_points(points.get(name, 0)) for points in numbers))
        pair = [mark for marks in marked for mark in marks if mark.criterion == name]
        said = [_differences(own, other) for own, other in zip(pair, pair[::-1], strict=True)]
        if len(said) == 2 and any(said):
            rows.append(("", *said))
    explanations = [trial.output.get("explanation", "") for trial in (low, high)]
    if all(explanations):
        rows.append((tr("The judge said"), *(m.text(words, "text muted") for words in explanations)))
    header = tr("Lowest (repeat {repeat})", repeat=low.repeat), tr("Highest (repeat {repeat})", repeat=high.repeat)
    if low.variant != high.variant:
        header = m.variant_name(low.variant), m.variant_name(high.variant)
    return m.table(("", *header), rows, "halves")


def _differences(mark: Mark, other: Mark) -> Markup:
    if mark.level is not None:
        return m.muted(f"{title(mark.level)}. {mark.analysis or ''}")
    theirs = {(item.text, item.verdict) for item in other.items}
    unchecked = m.cell(*_SENTENCES["unverified"][:2], tr(_SENTENCES["unverified"][2]))
    return m.join(
        m.block("point muted", unchecked if item.verdict == "unverified" else m.hit(item.holds), item.text)
        for item in mark.items
        if (item.text, item.verdict) not in theirs
    )
