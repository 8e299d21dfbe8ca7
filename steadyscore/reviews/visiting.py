"""What a visitor does through a try-it link. Each step checks the link again, as a page may outlive it."""

from collections.abc import Mapping
from statistics import fmean
from weakref import WeakValueDictionary

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Trial, new_id
from steadyscore.engine.budget import Budget
from steadyscore.engine.control import Control, Limits
from steadyscore.models.connecting import Keys
from steadyscore.reviews import labelling, links
from steadyscore.reviews.links import Link
from steadyscore.runs import grading
from steadyscore.runs.estimate import estimate
from steadyscore.store import Store

MAX_ARTICLE_CHARS = 20_000
MAX_SUMMARY_CHARS = 3_000
FAILED = tr_later("It could not be graded just now. Your text is kept: try again in a moment, or tell the host.")
"""A server's own words may name its address or the host's account, so only the host reads them."""


_budgets: WeakValueDictionary[str, Budget] = WeakValueDictionary()
"""By link, for as long as any of its gradings goes on. Each of their calls draws on it."""


def submit(store: Store, token: str, visitor: str, article: str, summary: str, keys: Keys) -> Trial:
    """A text that this visitor has had graded gets that result again, at no cost."""
    link = links.opened_by(store, token)
    _check_texts(store, link, clean(article), clean(summary))
    try:
        grader = link.grader(store, link.version_for(visitor), keys)
    except SteadyscoreError as error:
        raise SteadyscoreError(FAILED) from error
    case = grader.case({grader.judge.source_input: article, grader.judge.graded_input: summary})
    if earlier := next((it for it in results(store, link, visitor) if it.case_id == case.id), None):
        return earlier
    expected = estimate([grader.version], [grading.entry_for(case)], model=link.model, repeats=1, keys=keys).cost or 0
    submission, own_left, budget = _admit(store, token, visitor, case, expected)
    control, trial = Control(Limits(max_cost=own_left), pace=grader.pace, shared=budget), None
    try:
        trial = grader.grade(case, control)
    except SteadyscoreError as error:
        raise SteadyscoreError(FAILED) from error
    finally:
        outcome = {"trial_id": trial and trial.id, "scored": bool(trial and trial.score is not None)}
        links.LOG.write(store, link.id, "ended", id=submission, cost=control.budget.spent, **outcome)
    if trial.score is None:
        raise SteadyscoreError(FAILED)
    return trial


def results(store: Store, link: Link, visitor: str) -> list[Trial]:
    """This visitor's, oldest first."""
    found = (store.trial(it.trial_id) for it in link.counted_for(visitor) if it.trial_id)
    return [trial for trial in found if trial]


def rate(
    store: Store, token: str, visitor: str, trial_id: str, stars: Mapping[str, int | None], reason: str, comment: str
) -> None:
    link = links.opened_by(store, token)
    if all(it.trial_id != trial_id for it in link.counted_for(visitor)):
        raise InputError(labelling.ERASED)
    labelling.rate(store, trial_id, stars, rater=visitor, reason=reason, comment=comment, review=link.id)


def _check_texts(store: Store, link: Link, article: str, summary: str) -> None:
    if link.article_ids and article not in links.articles_of(store, link).values():
        raise InputError(tr("Choose one of the articles."))
    if not (article and summary):
        raise InputError(tr("Write your summary first.") if article else tr("Paste an article first."))
    if not link.article_ids and len(article) > MAX_ARTICLE_CHARS:
        raise InputError(tr("Keep the article under {most:,} characters.", most=MAX_ARTICLE_CHARS))
    if len(summary) > MAX_SUMMARY_CHARS:
        raise InputError(tr("Keep your summary under {most:,} characters.", most=MAX_SUMMARY_CHARS))


def _admit(store: Store, token: str, visitor: str, case: Case, estimated: float) -> tuple[str, float | None, Budget]:
    """Take a place, with the database held so that no two visitors get the last one.

    Gives the submission's id, what is left of the visitor's money, and the link's.
    """
    with store.lease.hold():
        try:
            link = links.opened_by(store, token)
            # Half-graded texts would use the money up, so only so many begin as it will probably pay for.
            expected = fmean([estimated, *(each.cost for each in link.submissions if each.scored)])
            own_left = _check_caps(link, visitor, expected)
        except InputError as error:
            # An error that left the block would close the database under everyone else.
            refusal = error
        else:
            data = {"visitor": visitor, "version_id": link.version_for(visitor), "case_id": case.id, "cost": expected}
            store.insert([links.LOG.event(link.id, "admitted", id=(submission := new_id()), **data)])
            return submission, own_left, _budgets.setdefault(link.id, Budget(link.caps.cost, link.spent))
    raise refusal


def _check_caps(link: Link, visitor: str, expected: float) -> float | None:
    """Gives what is left of the visitor's money, where that is capped."""
    caps, own = link.caps, link.counted_for(visitor)
    spent = sum(each.cost for each in link.submissions if each.visitor == visitor)
    own_left = None if caps.cost_each is None else caps.cost_each - spent
    if any(each.running for each in own):
        raise InputError(tr("Your last summary is still being graded."))
    if len(own) >= caps.gradings_each or (own_left is not None and own_left < expected):
        raise InputError(tr("You have used all of your gradings. Thank you for taking part."))
    left = float("inf") if caps.cost is None else caps.cost - link.spent
    if len(link.counted) >= caps.gradings or left + sum(each.cost for each in link.counted if each.running) < expected:
        raise InputError(tr("This link has used all of its gradings. Tell the host."))
    if left < expected:
        raise InputError(tr("Many people are being graded. Try again in a moment."))
    return own_left
