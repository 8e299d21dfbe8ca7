"""Builds what the judge's stages are asked."""

from steadyscore.base.records import Case, Version
from steadyscore.judges.adapter import judge_of, judges, rubric_judge
from steadyscore.judges.grading import Analysis
from steadyscore.judges.stages.summary import Article, Graded, Referenced, Submission
from steadyscore.text.terms import language, sentences

CHARACTERS_PER_POINT = 150
FEWEST_POINTS, MOST_POINTS = 4, 8


def about_article(version: Version, case: Case) -> Article:
    """Nothing of the summary is in it, so that one preparation serves every summary of the article."""
    judge = judge_of(version) if judges(version) else rubric_judge(version.rubric)
    article = case.inputs[judge.source_input]
    limit = judge.limit(len(article))
    wanted = min(max(FEWEST_POINTS, 2 + limit // CHARACTERS_PER_POINT), MOST_POINTS)
    count = max(1, min(wanted, len(sentences(article))))
    return Article(article=article, limit=limit, point_count=count, language=language(article))


def with_reference(article: Article, reference: str) -> Referenced:
    return Referenced(**dict(article), reference=reference)


def about_summary(
    article: Article, case: Case, *, reference: str = "", key_points: list[str] | None = None, rubric: str = ""
) -> Submission:
    """The case's own key points win over prepared ones."""
    inputs = case.inputs
    points = inputs.get("key_points") or key_points or []
    return Submission(
        **{**dict(article), "point_count": len(points) or article.point_count},
        reference=reference,
        rubric=rubric,
        key_points=points,
        summary=inputs["summary"],
        summary_language=language(inputs["summary"]),
        summary_length=len(inputs["summary"]),
        weakness=inputs.get("weakness", ""),
        opposing_view=inputs.get("opposing_view", ""),
        critical="weakness" in inputs or "opposing_view" in inputs,
    )


def with_grades(submission: Submission, analysis: Analysis) -> Graded:
    lines = [f"{name}: {it.grade}. {it.analysis}" for name, it in analysis.graded().items() if it.grade]
    return Graded(
        **dict(submission),
        covered=analysis.points(covered=True),
        missed=analysis.points(covered=False),
        analysis="\n".join(lines),
    )
