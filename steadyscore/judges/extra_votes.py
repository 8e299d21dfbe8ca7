"""A judge's votes: all of them, or the later ones only where they could change the verdict."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from steadyscore.engine.context import Context
from steadyscore.judges.judge import Judge


def voted(
    context: Context,
    judge: Judge,
    ballots: Sequence[Callable[[slice], list[Any] | None]],
    score: Callable[[list[list[Any]]], float | None],
) -> list[list[Any]]:
    """Each stage's answers, which are none if one failed.

    A ballot asks one stage for some of its votes. `score` is what the first votes would give.
    """

    def ask(which: slice) -> list[list[Any] | None]:
        return context.together(*(partial(ballot, which) for ballot in ballots))

    if judge.votes_within is None or context.rehearsing:
        return [answers or [] for answers in ask(slice(None))]
    first = [answers or [] for answers in ask(slice(1))]
    if all(first) and (found := score(first)) is not None and abs(found - judge.pass_mark) > judge.votes_within:
        return first
    return [
        [*one, *more] if one and more is not None else [] for one, more in zip(first, ask(slice(1, None)), strict=True)
    ]
