"""A judge's trial: its score, analysis, length candidates and feedback."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from steadyscore.base.messages import retell, tr, tr_later, tr_name, trn
from steadyscore.base.records import Case, Trial
from steadyscore.base.texts import as_text, flattened
from steadyscore.base.words import counted, figure, percent, title
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES
from steadyscore.judges.grading import OVER_LIMIT_PENALTY, Grading
from steadyscore.judges.judge import Judge
from steadyscore.judges.marks import FALSE, Item, Mark
from steadyscore.render import markup as m
from steadyscore.render.breakdown_markup import breakdown_panel
from steadyscore.render.palette import ACCENT, GREY, colours
from steadyscore.text.quotes import locate

SENTENCE_SIGNS: dict[str, tuple[str, m.Tone, str]] = {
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
    sign, tone, words = SENTENCE_SIGNS[item.verdict]
    return sign, tone, tr(words, source=tr_name(judge.source_input))


def score_line(trial: Trial, result: Grading, judge: Judge, *facts: str) -> Markup:
    own = []
    if points := _items(result.marks, judge, KEY_POINTS):
        covered, count = sum(item.holds for item in points), len(points)
        own.append(trn("{covered} of {count} key point", "{covered} of {count} key points", count, covered=covered))
    if result.possible:
        still = tr("it could still be {low} to {high}", low=result.possible[0], high=result.possible[1])
        score = Markup("<span><b>{}</b> {}</span>").format(tr("No score"), still)
        chips = [m.chip(tr("Incomplete"), "warning")]
    else:
        score = Markup("<span><b>{}</b> / {:g}</span>").format(figure(trial.score), judge.final_scale.high)
        words, tone = _VERDICTS[trial.verdict]
        chips = [m.chip(tr(words), tone)]
        if result.range:
            own.append(tr("could be {low} to {high}", low=figure(result.range[0]), high=figure(result.range[1])))
        if "raw_score" in trial.output:
            own.append(tr("calibrated from {raw}", raw=figure(trial.output["raw_score"])))
    if result.over_limit:
        over = tr("Over the limit: {length:,} / {limit}", length=result.summary_length, limit=result.limit)
        chips.append(m.chip(over, "warning"))
    if false := sum(item.verdict in FALSE for item in _items(result.marks, judge, SENTENCES)):
        chips.append(m.chip(counted(false, "false sentence"), "bad"))
    return m.block("score", score, *chips, *map(Markup("<span>{}</span>").format, (*own, *facts)))


def _doubts(result: Grading, judge: Judge, *, keyless: bool) -> Markup:
    """Why a result is unsure, and how to settle it."""
    marks, parts = result.marks, []
    if any(item.verdict in FALSE for item in _items(marks, judge, SENTENCES)):
        parts.append(tr("A sentence was found false, so this is not a clear pass."))
    if judge.calibration and not result.in_doubt and not parts:
        parts.append(tr("At this score, people often disagree with the judge, or have not labelled any case yet."))
    elif any(mark.estimated for mark in marks):
        parts.append(tr("This judge only compares words, so it cannot tell whether the text is true."))
    elif result.in_doubt or not parts:
        parts.append(tr("The judge could not check everything, so it cannot say whether this passes."))
    parts.append(tr("To settle it, connect a model or ask a person.") if keyless else tr("To settle it, ask a person."))
    shown = [m.notice(" ".join(parts), "warning")]
    for kind, label in {SENTENCES: tr("Sentences in doubt"), KEY_POINTS: tr("Key points in doubt")}.items():
        if texts := [item.text for item in _items(marks, judge, kind) if item in result.in_doubt]:
            shown.append(m.details(f"{label} ({len(texts)})", m.bullets(texts)))
    return m.join(shown)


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
            marked = Markup('<mark class="sentence {}" title="{}">{}<sup>{}</sup></mark>')
            parts, text = [*parts, before, marked.format(tone, words, found, sign)], after
    return m.quoted(m.join([*parts, text]))


def graded(trial: Trial, case: Case, judge: Judge, *facts: str, keyless: bool = False) -> Markup:
    result, said = Grading.model_validate(trial.output), trial.output.get("explanation")
    cards = (
        m.card(tr("Analysis"), m.text(said) if said else _analysis(result, judge)),
        m.card(tr("Score breakdown"), breakdown_panel(trial, result, judge, case.inputs)),
        m.card(tr("Length candidates"), _candidates(result)) if judge.reference else None,
    )
    parts = (
        score_line(trial, result, judge, *facts),
        _doubts(result, judge, keyless=keyless) if trial.unsure else None,
        marked_text(case.text(judge.graded_input), result, judge),
        m.block("panels", m.grid(*cards)),
        feedback_panel(result) if result.feedback else None,
    )
    return m.join(parts)


def _analysis(result: Grading, judge: Judge) -> Markup:
    """What the judge found for each criterion, with false sentences first."""
    marks, tones, parts = result.marks, colours(judge), []
    for mark in sorted(marks, key=lambda mark: not any(item.verdict in FALSE for item in mark.items)):
        level = None if mark.level is None else m.chip(title(mark.level))
        parts.append(m.label(m.criterion(mark.criterion, tones), level, _split(mark.chances)))
        if judge.criterion(mark.criterion).kind == SENTENCES:
            parts += [_sentence(item, judge) for item in mark.items if not item.holds]
            if true := [_sentence(item, judge) for item in mark.items if item.holds]:
                heading = tr("{sentences}, with the evidence", sentences=counted(len(true), "supported sentence"))
                parts.append(m.details(heading, *true))
        elif mark.items:
            parts += map(_item, mark.items)
        else:
            parts.append(m.text(mark.analysis) if mark.analysis else m.muted(tr("This version asks for no analysis.")))
    if result.analysis.key_points and not _items(marks, judge, KEY_POINTS):
        unchecked = m.muted(tr("The judge did not check whether the text covers them."))
        parts += [m.label(tr("Key points")), m.bullets(result.analysis.key_points), unchecked]
    return m.join(parts) or m.muted(tr("There is no analysis: this version asks for none, or its stages failed."))


def _split(chances: Mapping[Any, float]) -> Markup | None:
    """How the votes or the model's probabilities fell."""
    said = ", ".join(f"{title(name)} {percent(chance)}" for name, chance in chances.items() if round(chance, 2))
    return Markup('<span class="muted">{}</span>').format(said) if said else None


def _point(item: Item, sign: Markup, *under: object) -> Markup:
    return m.block("point", sign, m.block("", m.block("", item.text), _split(item.chances), *under))


def _item(item: Item) -> Markup:
    quote = m.muted(f"“{item.quote}”") if item.quote and (item.verdict != "missed" or item.problem) else None
    sign = m.cell("?", "note", tr("In doubt")) if item.verdict == "unverified" else m.hit(item.holds)
    problem = m.notice(tr("Not counted. {problem}", problem=retell(item.problem)), "warning") if item.problem else None
    return _point(item, sign, quote, problem)


def _sentence(item: Item, judge: Judge) -> Markup:
    sign, tone, words = _verdict(item, judge)
    said = tr("Contradicted, and it is the main claim") if item.main and item.verdict == "contradicted" else words
    evidence = m.muted(f"{said}: “{item.quote}”" if item.quote else f"{said}. {retell(item.problem or '')}")
    return _point(item, m.cell(sign, tone, words), evidence)


def _candidates(result: Grading) -> Markup:
    if not result.candidates or result.limit is None:
        return m.muted(tr("No reference summary was written."))
    scale = 100 / (1.05 * max(result.limit, *(candidate.length for candidate in result.candidates)))
    parts = []
    for candidate in result.candidates:
        size = tr("{length:,} characters, penalty {penalty:,}", length=candidate.length, penalty=candidate.penalty)
        tone = ACCENT if candidate.selected else GREY
        parts += [
            m.label(size, m.chip(tr("Reference"), "good") if candidate.selected else None),
            m.bar([(candidate.length * scale, tone, True)], line=result.limit * scale, thin=True),
            m.text(candidate.text, "text" if candidate.selected else "text muted"),
        ]
    rule = tr(
        "The line marks the limit of {limit} characters. The penalty is 1 for each character under it, and {over} for "
        "each character over it.",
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
        (tr("Missed"), feedback.missed_points, tr("Nothing from the reference summary is missing.")),
        (tr("To improve"), feedback.improvements, tr("No suggestion.")),
    )
    cards = (m.card(name, m.bullets(items) if items else m.muted(empty)) for name, items, empty in lists)
    return m.grid(*cards, least=least)


def failures(trial: Trial) -> Markup:
    stages: dict[tuple[str, str], dict[str, None]] = {}
    for failure in trial.failures:
        stages.setdefault((failure.cause.words, failure.message), {})[title(failure.stage)] = None
    told = (
        tr("{stages} failed ({cause}). {message}", stages=", ".join(names), cause=tr(cause), message=retell(message))
        for (cause, message), names in stages.items()
    )
    return m.join(m.notice(words, "bad") for words in told)


def inputs_cards(case: Case, judge: Judge) -> Markup:
    """Everything that the judge read, in its order."""
    return text_cards({name: case.inputs[name] for name in (*judge.required, *judge.optional) if name in case.inputs})


def text_cards(given: Mapping[str, object]) -> Markup:
    return m.grid(*(m.card(title(name), _input(value)) for name, value in given.items()))


def _input(value: object) -> Markup:
    return m.bullets(value) if isinstance(value, list) and flattened(value) != value else m.quoted(as_text(value))
