import pytest

from benchmarks.once import run_once
from steadyscore.base.records import Case
from steadyscore.judges.grading import Grading
from steadyscore.runs import versions


@pytest.fixture
def judge(store):
    """Grades through the runner, and gives the trial with its output."""

    def run(article, summary, *, using="faithful", model="builtin:lexical", **inputs):
        case = Case.of(article=article, summary=summary, **inputs)
        trial = run_once(store, versions.find(store, using), case, model=model)
        assert trial.failures == []
        return trial, Grading.model_validate(trial.output)

    return run
