"""The judges that grade in a single call: `single-prompt`, `grades`, `grades-cot` and `article-rubric`."""

from typing import Any

from steadyscore.base.length import clean
from steadyscore.base.records import Case, Version
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Step
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Stage
from steadyscore.judges.grading import Analysis
from steadyscore.judges.marking import analyse, grade, grading, pick, scored, vetted
from steadyscore.judges.questions import about_article, about_summary
from steadyscore.judges.stages import summary as stages
from steadyscore.judges.stages.summary import Submission
from steadyscore.store import Store


def overall(store: Store, context: Context, case: Case) -> Outcome:
    """The model gives the number itself."""
    question = about_summary(about_article(context.version, case), case)
    answer = grade(context, stages.OVERALL, question)
    if answer is None:
        return Outcome(output=grading(question, possible=(0, 100)).model_dump(mode="json"), complete=False)
    candidates, reference = pick(answer, question.limit)
    feedback = vetted(answer.feedback, reference, earned_praise=answer.score > 0)
    return Outcome(
        output=grading(question, candidates=candidates, feedback=feedback).model_dump(mode="json"),
        complete=True,
        score=answer.score,
        passed=answer.score >= context.version.rubric.pass_mark,
        components={"overall": answer.score},
    )


def grades(stage: Stage[Submission, Any], store: Store, context: Context, case: Case) -> Outcome:
    question = about_summary(about_article(context.version, case), case)
    answer = grade(context, stage, question)
    candidates, reference = pick(answer, question.limit)
    question = question.model_copy(update={"reference": reference})
    analysis = analyse(context.version, question, [answer])
    return scored(context.version, question, analysis, candidates, answer and answer.feedback)


def steps(stage: Stage[Submission, Any], version: Version, case: Case) -> list[Step]:
    return [Step(stage, about_summary(about_article(version, case), case), version.votes_for(stage.name))]


def by_rubric(store: Store, context: Context, case: Case) -> Outcome:
    version, article = context.version, about_article(context.version, case)
    rubric = context.prepare(stages.ARTICLE_RUBRIC, article)
    if rubric is None:
        return scored(version, about_summary(article, case), Analysis(), [], None)
    candidates, reference = pick(rubric, article.limit)
    question = about_summary(
        article,
        case,
        reference=reference,
        key_points=[clean(point) for point in rubric.key_points],
        rubric=f"Logic: {rubric.logic_standard}\nExpression: {rubric.expression_standard}",
    )
    answer = grade(context, stages.RUBRIC_GRADES, question)
    analysis = analyse(version, question, [answer])
    return scored(version, question, analysis, candidates, answer.feedback if answer else None)


def rubric_steps(version: Version, case: Case) -> list[Step]:
    article = about_article(version, case)
    points = ["(a key point)"] * article.point_count
    question = about_summary(article, case, reference="(the reference)", key_points=points, rubric="(the rubric)")
    votes = version.votes_for(stages.RUBRIC_GRADES.name)
    return [Step(stages.ARTICLE_RUBRIC, article, preparation=True), Step(stages.RUBRIC_GRADES, question, votes)]
