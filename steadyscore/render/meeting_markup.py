"""A review's item, as the room and the raters see it. Until the reveal it holds no grade, version or case name."""

from markupsafe import Markup

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_name
from steadyscore.base.words import excerpt, title
from steadyscore.judges.grading import Grading
from steadyscore.judges.marks import Mark
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.reports.ratings import Contestant
from steadyscore.reviews import labelling
from steadyscore.reviews.meetings import Review
from steadyscore.runs import grading
from steadyscore.store import Store

SIDES = "AB"
OPEN_CHARS = 300
"""A longer input starts folded, so that the result stays in view."""


class MeetingItem:
    def __init__(self, store: Store, review: Review, item: int) -> None:
        self.trials = [trial for trial in map(store.trial, review.items[item]) if trial]
        if len(self.trials) < len(review.items[item]):
            raise InputError(labelling.ERASED)
        self.case = store.case(self.trials[0].case_id)
        self.runs = [store.run(trial.run_id) for trial in self.trials]
        self.judges = [grading.judge_behind(store, trial.run_id) for trial in self.trials]
        self.revealed, self.paired = item in review.revealed, len(self.trials) > 1
        self.number, self.total = item + 1, len(review.items)

    @property
    def place(self) -> str:
        return tr("Item {number} of {total}", number=self.number, total=self.total)

    @property
    def name(self) -> str:
        return f"{self.place}: “{excerpt(labelling.texts(self.case, self.judges[0])[1], 30)}”"

    def aspects(self, side: int) -> list[str]:
        """What can be rated of that side now."""
        return [aspect for aspect in labelling.aspects(self.trials[side]) if self.revealed or aspect != "fairness"]

    @property
    def choosable(self) -> bool:
        """Whether this is a pair that is still blind, and both of whose sides show something to choose by."""
        return self.paired and not self.revealed and all(self.aspects(side) for side in range(2))

    def inputs(self) -> Markup:
        judge, parts = self.judges[0], []
        others, graded = labelling.texts(self.case, judge)
        for name, text in others.items():
            long = len(text) > OPEN_CHARS
            parts += [m.details(title(name), m.quoted(text))] if long else [m.label(title(name)), m.text(text)]
        heading = tr("The {graded} that was graded", graded=tr_name(judge.graded_input))
        return m.join([*parts, m.label(heading), m.quoted(graded)])

    def result(self, side: int) -> Markup:
        trial, judge, run = self.trials[side], self.judges[side], self.runs[side]
        graded, score = Grading.model_validate(trial.output), m.muted(tr("The judge's score is hidden for now."))
        if self.revealed:
            score = grading_markup.score_line(trial, graded, judge, str(Contestant(run.version_name, run.model)))
        parts = [m.headline(SIDES[side]) if self.paired else None, score]
        if graded.reference:
            parts += [m.label(tr("Reference summary")), m.text(graded.reference)]
        if graded.feedback:
            parts += [m.label(tr("Feedback")), grading_markup.feedback_panel(graded, least=18)]
        elif said := list(filter(None, [*map(self._said, graded.marks), trial.output.get("explanation")])):
            parts += [m.label(tr("Feedback")), m.bullets(said)]
        return m.join(parts)

    def _said(self, mark: Mark) -> Markup | None:
        held = tr("{held} of {total}", held=sum(item.holds for item in mark.items), total=len(mark.items))
        level = tr_name(mark.level) if mark.level else held
        words = m.join([m.chip(level) if self.revealed else None, mark.analysis], " ")
        return Markup("<b>{}</b> {}").format(title(mark.criterion), words) if words else None
