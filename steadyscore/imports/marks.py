"""Whether a column of numbers holds the judge's marks for a criterion, or a setting under which it was asked."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import ceil, exp, lgamma, log, log10
from operator import itemgetter

from steadyscore.imports.imported import ScoreTable
from steadyscore.imports.roles import METRIC
from steadyscore.stats.weighing import weighing
from steadyscore.tables.labels import words

NEARLY_ALL = 0.8
RARE = 0.01
ENOUGH_CASES, ENOUGH_ROWS = 4, 30
"""With fewer, marks often fail to show that they depend on the case."""

_A_MARK = re.compile(
    rf"{METRIC.pattern}|score|points|quality|accura|consisten|complete|coverage|clarity|concise|logic|grammar"
    r"|\b(facts|factual\w*|tone|style|structure|expression|confidence|(log)?probs?|grade|pass|passed|correct)\b"
    r"|점수|성$|문체|문법|어조|표현|내용|구성|논리|품질|등급|(완성|정확|이해|충실)도"
)

Cases = Sequence[Sequence[float]]
"""A column's numbers in the rows of each case, in the file's order."""


def making_the_score(table: ScoreTable, titles: Sequence[str]) -> list[str]:
    """Those of the columns whose sum, mean or weighted sum is the score."""
    if len(scores := table.titles("score")) != 1:
        return []
    rows = ((row.any_number(scores[0]), row.numbers(titles)) for row in table.sheet.sample(scores[0]))
    rule = weighing([(score, parts) for score, parts in rows if score is not None])
    return list(rule.weights) if rule else []


def by_case(table: ScoreTable, title: str, groups: Sequence[Sequence[int]]) -> Cases:
    numbers = [row.any_number(title) for row in table.sheet.rows]
    cases = ([number for n in group if (number := numbers[n]) is not None] for group in groups)
    return [own for own in cases if len(own) > 1]


def names_a_mark(title: str) -> bool:
    return bool(_A_MARK.search(words(title)))


def has_company(table: ScoreTable, title: str) -> bool:
    """Whether another criterion is on a like scale: up to 1, up to 10, up to 100."""

    def scale(column: str) -> int:
        return ceil(log10(max([1, *(abs(row.any_number(column) or 0) for row in table.sheet.sample(column))])))

    return any(other != title and scale(other) == scale(title) for other in table.titles("criterion"))


def may_be_set(cases: Cases, *, expected: bool) -> bool:
    """Whether the numbers speak for a setting. It takes more of them where marks are `expected`."""
    if _chance_of_plan(cases) < (RARE if expected else 10 * RARE):
        return True
    enough = len(cases) >= ENOUGH_CASES and sum(map(len, cases)) >= ENOUGH_ROWS
    return enough and not expected and not like_marks(cases)


def like_marks(cases: Cases) -> bool:
    """Whether the numbers follow no plan, and depend on the case as a judge's marks do."""
    if all(len(set(own)) < 2 for own in cases):
        return True
    if len(cases) < 2 or _chance_of_plan(cases) < RARE:
        return False
    from scipy.stats import f_oneway

    return bool(f_oneway(*cases).pvalue < RARE)


def _chance_of_plan(cases: Cases) -> float:
    """How often marks would fall as neatly as these: in order within every case, or alike in nearly all cases."""
    moving = [own for own in cases if len(set(own)) > 1]
    in_order = any(all(own == sorted(own, reverse=down) for own in moving) for down in (False, True))
    chance = 2 * exp(-sum(map(_log_orders, moving))) if in_order else 1.0
    usual, count = max(Counter(tuple(sorted(own)) for own in moving).items(), key=itemgetter(1), default=((), 0))
    if count < max(2, NEARLY_ALL * len(cases)):
        return chance
    often = Counter(chain(*cases))
    drawn = _log_orders(usual) + sum(log(often[number] / often.total()) for number in usual)
    # The first case that has the usual values only says which they are, and the others may be any of the cases.
    which = _log_orders([n < count for n in range(len(cases))])
    return min(chance, exp(min(0, which + drawn * (count - 1))))


def _log_orders(numbers: Sequence[float]) -> float:
    """The logarithm of how many different orders the numbers can stand in."""
    return lgamma(len(numbers) + 1) - sum(lgamma(count + 1) for count in Counter(numbers).values())
