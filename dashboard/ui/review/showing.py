"""A review's item, as the room and the raters see it. Until the reveal it holds no score, grade or version."""

from dataclasses import dataclass

from markupsafe import Markup

from dashboard.core.adapter import marks_of
from dashboard.core.errors import InputError
from dashboard.core.grading import Grading
from dashboard.core.judges import Judge
from dashboard.core.records import Case, Trial
from dashboard.pipelines import grading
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
    judges: list[Judge]

    @classmethod
    def of(cls, review: Review, item: int) -> "Item":
        store = open_store()
        trials = [trial for trial in map(store.trial, review.items[item]) if trial]
        if len(trials) < len(review.items[item]):
            raise InputError("This item's article was deleted.")
        judges = [grading.judge_behind(store, trial.run_id) for trial in trials]
        return cls(store.case(trials[0].case_id), trials, item in review.revealed, judges)

    @property
    def paired(self) -> bool:
        return len(self.trials) > 1

    @property
    def context(self) -> dict[str, str]:
        """The inputs besides the graded one."""
        judge = self.judges[0]
        return {name: self.case.inputs[name] for name in judge.texts if name != judge.graded_input}

    def summary(self) -> Markup:
        name = self.judges[0].graded_input
        return m.join([m.label(f"The {name} that was graded"), m.quoted(self.case.inputs[name])])

    def result(self, side: int) -> Markup:
        trial, judge = self.trials[side], self.judges[side]
        graded, score = Grading.model_validate(trial.output), m.muted("The judge's score is hidden for now.")
        if self.revealed:
            score = grading_markup.score_line(trial, graded, judge, open_store().run(trial.run_id).version_name)
        parts = [m.headline(SIDES[side]) if self.paired else None, score]
        if graded.reference:
            parts += [m.label("Reference summary"), m.text(graded.reference)]
        if graded.feedback:
            parts += [m.label("Feedback"), grading_markup.feedback_panel(graded, least=18)]
        elif said := list(
            filter(None, [*(it.analysis for it in marks_of(graded, judge)), trial.output.get("explanation")])
        ):
            parts += [m.label("What the judge said"), m.bullets(said)]
        return m.join(parts)
