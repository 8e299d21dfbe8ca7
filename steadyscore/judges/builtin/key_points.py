"""Key points and reference summaries, made of the article's own sentences."""

from itertools import combinations

from steadyscore.judges.builtin.outline import outline
from steadyscore.judges.grading import penalty
from steadyscore.judges.stages.summary import Article, Candidates, KeyPoints
from steadyscore.models.entailment import Entail
from steadyscore.text.sentences import Sentence, joined

MOST_COMBINED = 8


def name_key_points(question: Article, entail: Entail | None) -> KeyPoints:
    return KeyPoints(key_points=[part.point.text for part in outline(question.article, question.point_count)])


def write_candidates(question: Article, entail: Entail | None) -> Candidates:
    """The extract that holds most key points within the limit, one a sentence shorter, and one a sentence longer."""
    parts = outline(question.article, question.point_count)
    points = [part.point for part in parts]
    runners_up = [sentence for part in parts for sentence in part.ranked[1:2]]
    fitting = _most_that_fit(points[:MOST_COMBINED], question.limit)
    for sentence in runners_up:
        if len(joined([*fitting, sentence])) <= question.limit:
            fitting.append(sentence)
    left_out = [sentence for sentence in [*points, *runners_up] if sentence not in fitting]
    extracts = [fitting[:-1], fitting, [*fitting, *left_out[:1]]]
    return Candidates(candidates=list(dict.fromkeys(joined(extract) for extract in extracts if extract)))


def _most_that_fit(points: list[Sentence], limit: int) -> list[Sentence]:
    """The largest set that fits and keeps the first point. Failing that, the one point nearest to the limit."""
    for size in reversed(range(len(points))):
        for others in combinations(points[1:], size):
            if len(joined([points[0], *others])) <= limit:
                return [points[0], *others]
    return [min(points, key=lambda point: penalty(len(point.text), limit))]
