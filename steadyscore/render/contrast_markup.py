"""What differs between two trials of one case."""

from collections.abc import Mapping

from markupsafe import Markup

from steadyscore.base.messages import tr
from steadyscore.base.records import ROUNDING, Case, Trial, Version
from steadyscore.base.words import figure, title
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge
from steadyscore.judges.marks import Mark
from steadyscore.judges.variants import ALTERED, TEXT, words_of
from steadyscore.render import markup as m
from steadyscore.render.breakdown_markup import as_points
from steadyscore.render.grading_markup import SENTENCE_SIGNS
from steadyscore.runs.origin import imported_texts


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
        compare(m.criterion(name, tones), *(as_points(points[name]) if name in points else "?" for points in numbers))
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
    sign, tone, words = SENTENCE_SIGNS["unverified"]
    unchecked = m.cell(sign, tone, tr(words))
    return m.join(
        m.block("point muted", unchecked if item.verdict == "unverified" else m.hit(item.holds), item.text)
        for item in mark.items
        if (item.text, item.verdict) not in theirs
    )


def changed_words(version: Version | None, case: Case, after: Trial, before: Trial | None = None) -> Markup:
    """What one trial was shown and another was not. With no other, it is set against the case as it is."""

    def shown(trial: Trial | None) -> dict[str, str]:
        if version:
            return words_of(version, case) | (trial.output.get(ALTERED, {}) if trial else {})
        return {f"input:{name}": str(text) for name, text in imported_texts(case, trial or after).items()}

    old, new = shown(before), shown(after)
    names = {TEXT: tr("The graded text"), "inputs": tr("The order of the inputs")}
    return m.join(
        m.join([m.label(names.get(part) or title(part.partition(":")[2])), m.diff(old[part], text)])
        for part, text in new.items()
        if part in old and text != old[part]
    )
