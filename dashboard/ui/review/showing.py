"""A review's item, as the room and the raters see it. Until the reveal it holds no score, grade or version."""

from dataclasses import dataclass

from markupsafe import Markup

from dashboard.core.errors import InputError
from dashboard.core.grading import Grading
from dashboard.core.records import Case, Trial
from dashboard.pipelines.reviews import Review
from dashboard.store import open_store
from dashboard.ui import grading_markup
from dashboard.ui import markup as m

SIDES = "AB"


@dataclass(frozen=True)
class Item:
    case: Case
    trials: list[Trial]
    revealed: bool

    @classmethod
    def of(cls, review: Review, item: int) -> "Item":
        store = open_store()
        trials = [trial for trial in map(store.trial, review.items[item]) if trial]
        if len(trials) < len(review.items[item]):
            raise InputError("This item's article was deleted.")
        return cls(store.case(trials[0].case_id), trials, item in review.revealed)

    @property
    def paired(self) -> bool:
        return len(self.trials) > 1

    def summary(self) -> Markup:
        return m.join([m.label("The reader's summary"), m.quoted(self.case.inputs["summary"])])

    def result(self, side: int) -> Markup:
        trial = self.trials[side]
        graded, score = Grading.model_validate(trial.output), m.muted("The judge's score is hidden for now.")
        if self.revealed:
            score = grading_markup.score_line(trial, graded, open_store().run(trial.run_id).version_name)
        return m.join(
            [
                m.headline(SIDES[side]) if self.paired else None,
                score,
                m.label("Reference summary"),
                m.text(graded.reference),
                m.label("Feedback"),
                grading_markup.feedback_panel(graded, least=18),
            ]
        )
