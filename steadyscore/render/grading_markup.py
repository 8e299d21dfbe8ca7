"""A judge's trial: its score, analysis, length candidates and feedback."""

from collections.abc import Collection, Mapping, Sequence

from markupsafe import Markup

from steadyscore.base.inputs import as_text, flattened
from steadyscore.base.messages import retell, tr, tr_later, tr_name, trn
from steadyscore.base.records import Case, Trial
from steadyscore.base.words import counted, figure, percent, title
from steadyscore.judges.candidates import OVER_LIMIT_PENALTY
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES
from steadyscore.judges.grading import Grading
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
        parts.append(tr("A sentence was found false, so this is not a clear pass."))
    if judge.calibration and not result.in_doubt and not parts:
        parts.append(tr("At this score, people often disagree with the judge, or have not labelled any case yet."))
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
            m.muted(tr("The judge did not check whether the text covers them.")),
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
