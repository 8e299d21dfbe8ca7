"""The reviser's pipeline, which is asked through the runner like any other."""

from steadyscore.base.entries import Entry
from steadyscore.base.records import Case
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.store import Store
from steadyscore.tuning.stages import REVISE, Brief

SAMPLE = Entry("1", Case.of(instructions="(the prompt)", criteria="(the criteria)", failures=["(a failed case)"]))


def revise(store: Store, context: Context, case: Case) -> Outcome:
    revision = context.ask(REVISE, Brief(**case.inputs))
    return Outcome(output=revision.model_dump() if revision else {}, complete=revision is not None)


PIPELINES = {
    "improve.revise": Pipeline(
        run=revise,
        stages=(REVISE,),
        inputs=("instructions", "criteria", "failures"),
        samples=lambda store: [SAMPLE],
    )
}
