import pytest

from steadyscore.base.records import Case
from steadyscore.judges.grading import Grading
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, versions


@pytest.fixture
def judge(store):
    """Grades through the runner, and gives the score with the rest of the output."""

    def run(article, summary, *, using="grounded", model="builtin:lexical", **inputs):
        case = Case.of(article=article, summary=summary, **inputs)
        trial = running.run_once(store, versions.find(store, using), case, model=model, keys=Keys(), purpose="grade")
        assert trial.failures == []
        return trial.score, Grading.model_validate(trial.output)

    return run
