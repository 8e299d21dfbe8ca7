"""The judge with a stage for each criterion: `grounded`, `parallel` and `multi-turn`."""

from functools import partial
from typing import Any

from steadyscore.base.length import clean
from steadyscore.base.records import Case, Version
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Step
from steadyscore.engine.prompts import placeholders
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Stage
from steadyscore.judges.grading import Analysis
from steadyscore.judges.marking import analyse, grade, options, pick, scored
from steadyscore.judges.questions import about_article, about_summary, with_grades, with_reference
from steadyscore.judges.stages import summary as stages
from steadyscore.judges.stages.summary import Submission
from steadyscore.store import Store
from steadyscore.text.terms import sentences

STAGES: tuple[Stage[Any, Any], ...] = (
    stages.REFERENCE,
    stages.KEY_POINTS,
    stages.COVERAGE,
    stages.OWN_COVERAGE,
    stages.LOGIC,
    stages.EXPRESSION,
    stages.CRITICAL_THINKING,
    stages.FEEDBACK,
)


def judge(store: Store, context: Context, case: Case) -> Outcome:
    version = context.version
    if options(version).conversation:
        context.converse()

    article = about_article(version, case)
    candidates, reference = pick(context.prepare(stages.REFERENCE, article), article.limit)
    prepared = None
    if reference and _prepares_points(version, case):
        prepared = context.prepare(stages.KEY_POINTS, with_reference(article, reference))
    points = [clean(point) for point in prepared.key_points] if prepared else None

    question = about_summary(article, case, reference=reference, key_points=points)
    if options(version).offer_sentences:
        question = question.model_copy(update={"quotable": list(dict.fromkeys(sentences(question.summary)))})
    ready = [stage for stage in _grading_stages(version, case, question) if _has_its_inputs(version, stage, question)]
    answers = context.together(*(partial(grade, context, stage, question) for stage in ready))
    analysis = analyse(version, question, answers)

    feedback = None
    if reference and analysis.user_coverage and options(version).feedback:
        feedback = context.ask(stages.FEEDBACK, with_grades(question, analysis))
    return scored(version, question, analysis, candidates, feedback)


def steps(version: Version, case: Case) -> list[Step]:
    article = about_article(version, case)
    reference, points = "(the reference summary)", ["(a key point)"] * article.point_count
    prepares = _prepares_points(version, case)
    question = about_summary(article, case, reference=reference, key_points=points if prepares else None)
    graded = Analysis(key_points=points[:1] * 2, user_coverage=[True, False], logic_quality="GOOD", logic_analysis="…")
    return [
        Step(stages.REFERENCE, article, preparation=True),
        *([Step(stages.KEY_POINTS, with_reference(article, reference), preparation=True)] if prepares else []),
        *(Step(stage, question, version.votes_for(stage.name)) for stage in _grading_stages(version, case, question)),
        *([Step(stages.FEEDBACK, with_grades(question, graded))] if options(version).feedback else []),
    ]


def _prepares_points(version: Version, case: Case) -> bool:
    return "key_points" not in case.inputs and (version.pinned or options(version).check_quotes)


def _grading_stages(version: Version, case: Case, question: Submission) -> list[Stage[Submission, Any]]:
    given = bool(question.key_points) or _prepares_points(version, case)
    coverage: Stage[Submission, Any] = stages.COVERAGE if given else stages.OWN_COVERAGE
    return [coverage, stages.LOGIC, stages.EXPRESSION, *([stages.CRITICAL_THINKING] if question.critical else [])]


def _has_its_inputs(version: Version, stage: Stage[Submission, Any], question: Submission) -> bool:
    """When preparation failed, the stages that do not read it still run."""
    if stage is stages.COVERAGE and not question.key_points:
        return False
    return bool(question.reference) or "reference" not in placeholders(version.prompts[stage.name], Submission)
