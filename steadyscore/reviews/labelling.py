"""Recording what people say: ratings of results, here or from a file, and verdicts on cases."""

from collections.abc import Iterator, Mapping
from functools import partial

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Label, RunCase, Trial
from steadyscore.base.texts import clean
from steadyscore.judges.judge import Judge
from steadyscore.reports.ratings import ASPECTS
from steadyscore.reviews import drawing
from steadyscore.store import Store
from steadyscore.tables.columns import Columns
from steadyscore.tables.rows import VERDICTS, Row, folded
from steadyscore.tables.table import read_table

ERASED = tr_later("This result was deleted, so it cannot be rated.")
Stars = Mapping[str, int | None]
"""By aspect."""
STARS = range(1, 6)


def aspects(trial: Trial) -> list[str]:
    """The parts of a judge's result that exist to be rated."""
    analyses = (mark["analysis"] for mark in trial.output.get("marks", ()))
    said = trial.output.get("feedback") or trial.output.get("explanation") or any(analyses)
    present = {"reference": trial.output.get("candidates"), "feedback": said, "fairness": trial.score is not None}
    return [name for name, part in present.items() if part]


def texts(case: Case, judge: Judge) -> tuple[dict[str, str], str]:
    """What a person needs to read: the other inputs by name, and the one that is graded."""
    given = {name: case.text(name) for name in judge.texts}
    return given, given.pop(judge.graded_input)


def said_in(store: Store, review: str | None, subject: str, rater: str) -> list[Label]:
    """A rater's labels on a subject in one review, or with None outside any. Oldest first."""
    return [label for label in store.review_labels(review, [subject]) if label.rater == clean(rater)]


def record(
    store: Store,
    subject: str,
    values: Mapping[str, float | str | None],
    *,
    rater: str,
    reason: str = "",
    comment: str = "",
    review: str | None = None,
) -> None:
    """A label of each kind. It supersedes what the same rater said in the same review, and None withdraws that."""
    if max(len(reason), len(comment), len(rater)) > MAX_COMMENT_CHARS:
        raise InputError(tr("Keep each field under {most:,} characters.", most=MAX_COMMENT_CHARS))
    said = partial(Label, rater=clean(rater), reason=clean(reason), comment=clean(comment), review=review)
    store.append(*(said(subject=subject, kind=kind, value=value) for kind, value in values.items()))


def rate(store: Store, trial_id: str, stars: Stars, *, rater: str, review: str | None = None, **words: str) -> None:
    """Store a person's stars for a trial, with any `reason` and `comment`. None takes an aspect's back."""
    if store.trial(trial_id) is None:
        raise InputError(ERASED)
    earlier = [label.kind for label in said_in(store, review, trial_id, rater)] if None in stars.values() else []
    values = {aspect: given for aspect, given in stars.items() if given is not None or aspect in earlier}
    if not values or not all(aspect in ASPECTS and given in (None, *STARS) for aspect, given in values.items()):
        raise InputError(tr("Give at least one rating, from 1 to 5 stars."))
    record(store, trial_id, values, rater=rater, review=review, **words)


def import_ratings(store: Store, data: bytes, filename: str) -> int:
    """Store all of a file's ratings or none. Each replaces its rater's earlier one, so none counts twice."""
    found = list(_read_ratings(data, filename))
    if not found:
        problem = tr_later("{filename} has no stars. Put them in columns named {names}.")
        raise InputError(tr(problem, filename=filename, names=", ".join(ASPECTS)))
    known = store.trials_among([label.subject for _, label in found])
    for row, label in found:
        if label.subject not in known:
            unknown = tr_later("no result here has the id {id!r}. Use the id that its grading returned.")
            raise row.error(tr(unknown, id=label.subject[:60]))
    store.append(*(label for _, label in found))
    return len(found)


def judge_case(
    store: Store,
    case_id: str,
    *,
    passed: bool,
    rater: str,
    reason: str = "",
    score: float | None = None,
    band: tuple[float, float] | None = None,
) -> None:
    values = {"verdict": "pass" if passed else "fail", "score": score, "band": band and f"{band[0]:g}-{band[1]:g}"}
    record(store, case_id, values, rater=rater, reason=reason)


def queue(store: Store, run_id: str, rater: str) -> tuple[list[RunCase], list[RunCase]]:
    """The run's cases that still need this rater's verdict, and those that have it, latest last.

    Once cases are drawn, it holds only those, and begins with what nobody has labelled. Before that it begins with
    what the judge is unsure of. Then it follows the cases' hashes, because the order of a file can give answers away.
    """
    chosen = drawing.drawn(store, run_id)
    places = {place.case_id: place for place in store.run_cases(run_id) if not chosen or place.case_id in chosen.cases}
    said = [label for label in store.labels(list(places)) if label.kind in ("verdict", "score")]
    done = [label.subject for label in said if label.kind == "verdict" and label.rater == clean(rater)]
    if chosen:
        first = places.keys() - {label.subject for label in said}
    else:
        first = {trial.case_id for trial in store.trials(run_id, outputs=False) if trial.unsure}
    waiting = sorted(places.keys() - set(done), key=lambda case_id: (case_id not in first, case_id))
    return [places[case_id] for case_id in waiting], [places[case_id] for case_id in done]


def _read_ratings(data: bytes, filename: str) -> Iterator[tuple[Row, Label]]:
    """Each rating with its row, from a column for each aspect, or a row for each as in our own export.

    An export's choices, and ratings marked as replaced, are skipped.
    """
    optional = (*ASPECTS, "aspect", "rating", "reason", "comment", "replaced", "choice")
    for row in read_table(data, filename, Columns(("rater",), optional, either=("trial", "id"))):
        if row.text("choice") or VERDICTS.get(folded(row.text("replaced"))):
            continue
        columns = {name: name for name in ASPECTS}
        if aspect := folded(row.text("aspect")):
            if aspect not in ASPECTS:
                raise row.refuse("aspect", tr("is not one of {names}.", names=", ".join(ASPECTS)))
            columns = {aspect: "rating"}
        said = {"rater": row.filled("rater"), "reason": row.text("reason"), "comment": row.text("comment")}
        if max(map(len, said.values())) > MAX_COMMENT_CHARS:
            raise row.error(tr("Keep each field under {most:,} characters.", most=MAX_COMMENT_CHARS))
        for aspect, column in columns.items():
            if (stars := row.number(column)) is None:
                continue
            if stars not in STARS:
                raise row.refuse(column, tr("is not a whole number of stars from 1 to 5."))
            yield row, Label(subject=row.text("trial") or row.filled("id"), kind=aspect, value=stars, **said)
