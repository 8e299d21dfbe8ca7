import pytest

from benchmarks.once import run_once
from steadyscore.base.records import Case
from steadyscore.judges.grading import Grading
from steadyscore.runs import versions


@pytest.fixture
def judge(store):
    """Grades through the runner, and gives the score with the rest of the output."""

    def run(article, summary, *, using="grounded", model="builtin:lexical", **inputs):
        case = Case.of(article=article, summary=summary, **inputs)
        trial = run_once(store, versions.find(store, using), case, model=model)
        assert trial.failures == []
        return trial.score, Grading.model_validate(trial.output)

    return run
