"""Turns a model's answer into a mark, taking a verdict only where its evidence stands."""

from collections.abc import Iterator, Sequence
from typing import Any

from steadyscore.base.messages import in_english
from steadyscore.base.records import Case
from steadyscore.base.texts import clean
from steadyscore.engine.stage import Answer, Chances
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES, Criterion
from steadyscore.judges.judge import Judge
from steadyscore.judges.marks import Item, Mark, Verdict
from steadyscore.judges.questions import GradingCall
from steadyscore.judges.stages import sheet
from steadyscore.judges.stages.criteria import ItemCheck, SentenceCheck
from steadyscore.text.quotes import likeness, locate, nearest_sentence, overloaded, quote_problem, quoted_sentence

PLAINLY_BETTER = 0.3
"""How much more of a key point's words another quote must hold to be taken as the one that the model meant."""


def marks_in(call: GradingCall, case: Case, answer: Answer) -> list[Mark]:
    """A mark for each criterion that the call graded."""
    judge, said = call.stage.judge, answer.model_dump()
    source, text = (case.inputs[name] for name in (judge.source_input, judge.graded_input))

    def mark(criterion: Criterion) -> Mark:
        if criterion.kind == "scale":
            analysis, grade = sheet.field_names(criterion) if call.stage.sheet else ("analysis", "grade")
            level = said[grade] if isinstance(said[grade], str) else f"{said[grade]:g}"
            return criterion.marked(level=level, analysis=clean(said.get(analysis, "")) or None)
        answers = call.in_order(said[sheet.COVERAGE] if call.stage.sheet else said["checks"].values())
        if criterion.kind == SENTENCES:
            pairs = zip(call.items, map(SentenceCheck.model_validate, answers), strict=True)
            return criterion.marked(items=[_sentence(sentence, check, source) for sentence, check in pairs])
        checks = [ItemCheck.model_validate(check) for check in answers]
        if criterion.kind == KEY_POINTS:
            points = call.items or [clean(point) for point in said[sheet.POINTS]]
            items = list(_points(judge, points, checks, text, source))
            return criterion.marked(items=items if judge.quotes == "trusted" else _rationed(items, text))
        return criterion.marked(
            items=[_item(item, check, text) for item, check in zip(call.items, checks, strict=True)]
        )

    return [mark(criterion) for criterion in call.criteria]


def expected(call: GradingCall, case: Case, given: Chances, analysis: str | None) -> Mark:
    """The mark that a model's probabilities give.

    Nothing that was sampled may move it, so code finds the quotes, and `analysis` is only shown.
    """
    judge, [criterion] = call.stage.judge, call.criteria
    source, text = (case.inputs[name] for name in (judge.source_input, judge.graded_input))
    spreads: list[dict[Any, float]] = call.in_order(given.chances.values())
    likeliest = [max(spread, key=spread.__getitem__) for spread in spreads]
    if criterion.kind == "scale":
        return criterion.marked(level=likeliest[0], analysis=analysis, chances=spreads[0])

    def item(words: str, verdict: Verdict, spread: dict[Verdict, float]) -> Item:
        within = {KEY_POINTS: text, SENTENCES: "" if verdict == "absent" else source}.get(criterion.kind)
        quote = nearest_sentence(words, within) if within else ""
        if criterion.kind == KEY_POINTS and (problem := quote_problem(words, quote, text, source)):
            return Item(text=words, verdict="missed", quote=quote, problem=problem if verdict == "covered" else None)
        return Item(text=words, verdict=verdict, quote=quote, chances=spread)

    items = list(map(item, call.items, likeliest, spreads))
    return criterion.marked(items=_rationed(items, text) if criterion.kind == KEY_POINTS else items)


def _checked(text: str, check: ItemCheck, quote: str, problem: str | None) -> Item:
    if check.covered is False or problem:
        return Item(text=text, verdict="missed", quote=quote, problem=problem if check.covered else None)
    return Item(text=text, verdict="covered" if check.covered else "unverified", quote=quote)


def _item(item: str, check: ItemCheck, text: str) -> Item:
    """A checklist's item. One such as "no jargon" needs no quote, but a quote that is given must be in the text."""
    quote = clean(check.quote)
    return _checked(
        item, check, quote, in_english("The quote is not in the text.") if quote and not locate(quote, text) else None
    )


def _points(judge: Judge, points: Sequence[str], checks: Sequence[ItemCheck], text: str, source: str) -> Iterator[Item]:
    """The key points, with their quotes checked.

    Models tend to list their quotes in the text's order, so a point takes a neighbour's that plainly suits it.
    """
    claimed = [clean(check.quote) for check in checks if check.covered and locate(clean(check.quote), text)]
    for point, check in zip(points, checks, strict=True):
        quote = clean(check.quote)
        if judge.quotes == "trusted":
            yield _checked(point, check, quote, None)
            continue
        best = max(claimed, key=lambda other: likeness(point, other), default=quote)
        if judge.prompt_style == "criteria" and likeness(point, best) >= likeness(point, quote) + PLAINLY_BETTER:
            quote = best
        # A point in doubt claims nothing of its quote.
        yield _checked(point, check, quote, quote_problem(point, quote, text, source) if check.covered else None)


def _rationed(points: Sequence[Item], text: str) -> list[Item]:
    """Takes back the points that rest on a sentence too short to state them all."""
    refused = overloaded([(point.text, point.quote if point.holds else "") for point in points], text)
    problem = in_english("The quote is too short to state this point as well.")
    return [
        Item(text=point.text, verdict="missed", quote=point.quote, problem=problem) if n in refused else point
        for n, point in enumerate(points)
    ]


def _sentence(sentence: str, check: SentenceCheck, source: str) -> Item:
    if check.verdict not in ("supported", "contradicted"):
        return Item(text=sentence, verdict=check.verdict, doubt=check.doubt)
    if quote := quoted_sentence(clean(check.evidence), source):
        return Item(text=sentence, verdict=check.verdict, quote=quote)
    if check.verdict == "supported":
        problem = in_english("The judge called it supported, but its evidence is not in the source.")
        return Item(text=sentence, verdict="unverified", problem=problem)
    problem = in_english("The judge called it contradicted, but its evidence is not in the source.")
    return Item(text=sentence, verdict="absent", problem=problem)


def reconciled(judge: Judge, marks: Sequence[Mark]) -> list[Mark]:
    """Ties the sentences to the key points: it marks the main claim, and a contradicted sentence covers nothing.

    Models also doubt true sentences, so a lone doubt about another claim costs only its own deduction.
    """
    kinds = {mark.criterion: judge.criterion(mark.criterion).kind for mark in marks}
    points = [item for mark in marks if kinds[mark.criterion] == KEY_POINTS for item in mark.items]
    sentences = [item for mark in marks if kinds[mark.criterion] == SENTENCES for item in mark.items]
    if not (points and sentences):
        return list(marks)
    main = _about(points[0], sentences)
    denied = [sentence for sentence in sentences if sentence.verdict == "contradicted"]
    denials = [sentence.text for sentence in denied if len(denied) > 1 or sentence is main]

    def revised(item: Item, kind: str) -> Item:
        if kind == KEY_POINTS and item.verdict != "missed" and any(locate(item.quote, denial) for denial in denials):
            return Item(
                text=item.text, verdict="missed", quote=item.quote, problem=in_english("The source says otherwise.")
            )
        return item.model_copy(update={"main": True}) if item is main else item

    items = ([revised(item, kinds[mark.criterion]) for item in mark.items] for mark in marks)
    changed = (mark.model_copy(update={"items": own}) for mark, own in zip(marks, items, strict=True))
    return [judge.criterion(mark.criterion).valued(mark) for mark in changed]


def _about(point: Item, sentences: Sequence[Item]) -> Item | None:
    """The sentence that was quoted for the point, if it or its evidence has enough of the point's words to tell."""
    quoted = (sentence for sentence in sentences if locate(point.quote, sentence.text))
    return next((said for said in quoted if likeness(point.text, f"{said.text} {said.quote}") >= PLAINLY_BETTER), None)
