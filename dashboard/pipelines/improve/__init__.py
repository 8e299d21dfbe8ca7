"""Improvement campaigns. `starting` fixes the plan, `campaign` says what comes next, and `steps` does it.

The one pipeline here is the reviser's: it is asked through the runner like any other.
"""

from dashboard.core.entries import Entry
from dashboard.core.records import Case
from dashboard.engine.context import Context
from dashboard.engine.runner import Outcome
from dashboard.engine.stages.improve import REVISE, Brief
from dashboard.pipelines.pipeline import Pipeline, Step
from dashboard.store import Store

SAMPLE = Entry("1", Case.of(instructions="(the prompt)", criteria="(the criteria)", failures=["(a failed case)"]))


def revise(store: Store, context: Context, case: Case) -> Outcome:
    revision = context.ask(REVISE, Brief(**case.inputs))
    return Outcome(output=revision.model_dump() if revision else {}, complete=revision is not None)


PIPELINES = {
    "improve.revise": Pipeline(
        run=revise,
        steps=lambda version, case: [Step(REVISE, Brief(**case.inputs))],
        stages=(REVISE,),
        inputs=("instructions", "criteria", "failures"),
        samples=lambda store: [SAMPLE],
    )
}
