"""What is made from the source alone, before any grading: a reference summary, key points and a rubric."""

from dataclasses import dataclass, field

from steadyscore.base.records import Case
from steadyscore.base.texts import clean
from steadyscore.engine.context import Context
from steadyscore.judges.criteria import KEY_POINTS
from steadyscore.judges.grading import Candidate, choose, selected
from steadyscore.judges.judge import Judge
from steadyscore.judges.stages import sheet, summary
from steadyscore.judges.stages.listing import RUBRIC, stages_of
from steadyscore.judges.stages.summary import Article, Referenced
from steadyscore.text.splitting import sentences
from steadyscore.text.terms import language

CHARACTERS_PER_POINT = 150
FEWEST_POINTS, MOST_POINTS = 4, 8


@dataclass(frozen=True)
class Prepared:
    """What was prepared from the source. Whatever a failed stage would have given is empty."""

    candidates: list[Candidate] = field(default_factory=list)
    points: list[str] = field(default_factory=list)
    rubric: str = ""
    points_come_later: bool = False
    """Whether the call that checks the key points is to name them."""

    @property
    def reference(self) -> str:
        return selected(self.candidates)


def about_article(judge: Judge, case: Case) -> Article:
    """The question for the preparation. It holds nothing of the summary, so one answer serves every summary."""
    article = case.inputs[judge.source_input]
    limit = judge.limit(len(article))
    wanted = min(max(FEWEST_POINTS, 2 + limit // CHARACTERS_PER_POINT), MOST_POINTS)
    count = max(1, min(wanted, len(sentences(article))))
    return Article(article=article, limit=limit, point_count=count, language=language(article))


def prepare(context: Context, judge: Judge, case: Case) -> Prepared:
    """Make the reference summary, key points and rubric. The case's own key points win over prepared ones."""
    stages, points = stages_of(context.version).preparation, case.inputs.get(KEY_POINTS, [])
    if not stages:
        return Prepared(points=points, points_come_later=judge.all_in_one)
    article = about_article(judge, case)
    if RUBRIC in stages:
        return _with_rubric(context, judge, article, points)
    written = context.prepare(summary.REFERENCE, article)
    candidates = choose(written.candidates, article.limit) if written else []
    # Key points that each trial names anew could not be pinned.
    later = judge.key_points == "with_coverage" and not context.version.pinned and not points
    if candidates and summary.KEY_POINTS.name in stages and not (points or later):
        named = context.prepare(summary.KEY_POINTS, Referenced(**dict(article), reference=selected(candidates)))
        points = [clean(point) for point in named.key_points] if named else []
    return Prepared(candidates, points, points_come_later=later)


def _with_rubric(context: Context, judge: Judge, article: Article, given: list[str]) -> Prepared:
    if (answer := context.prepare(stages_of(context.version).preparation[RUBRIC], article)) is None:
        return Prepared()
    said = answer.model_dump()
    standards = ((criterion.name, said.get(sheet.standard_name(criterion))) for criterion in judge.criteria)
    rubric = "\n".join(f"{name.capitalize()}: {standard}" for name, standard in standards if standard)
    points = given or [clean(point) for point in said[sheet.POINTS]]
    return Prepared(choose(said[sheet.CANDIDATES], article.limit), points, rubric)
