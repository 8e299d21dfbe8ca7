"""A judge file's votes: all of them, or the later ones only where they could change the verdict."""

from collections.abc import Callable, Sequence
from functools import partial

from steadyscore.engine.context import Context
from steadyscore.engine.stage import A, Q, Stage
from steadyscore.judges.judge import Judge


def voted(
    context: Context,
    judge: Judge,
    asked: Sequence[tuple[Stage[Q, A], Q]],
    score: Callable[[list[list[A]]], float | None],
) -> list[list[A]]:
    """Each stage's answers, which are none if one failed. `score` is what the first votes would give."""

    def ask(which: slice) -> list[list[A] | None]:
        return context.together(*(partial(context.some_votes, stage, question, which) for stage, question in asked))

    if judge.votes_within is None:
        return [answers or [] for answers in ask(slice(None))]
    first = [answers or [] for answers in ask(slice(1))]
    if all(first) and (found := score(first)) is not None and abs(found - judge.pass_mark) > judge.votes_within:
        return first
    return [
        [*one, *more] if one and more is not None else [] for one, more in zip(first, ask(slice(1, None)), strict=True)
    ]
