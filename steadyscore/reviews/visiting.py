"""What a visitor does through a try-it link. Each step checks the link again, as a page may outlive it."""

from collections.abc import Mapping
from weakref import WeakValueDictionary

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Json, Trial, new_id
from steadyscore.base.texts import clean
from steadyscore.engine.budget import Budget
from steadyscore.engine.control import Control, Limits
from steadyscore.judges.judge import Judge
from steadyscore.models.connecting import Keys
from steadyscore.reviews import labelling, links
from steadyscore.reviews.links import TryLink
from steadyscore.runs import grading
from steadyscore.runs.claims import claimed
from steadyscore.runs.estimate import estimate
from steadyscore.runs.serving import Grader
from steadyscore.store import Store
from steadyscore.tables.labels import tag_labels

MAX_ARTICLE_CHARS = 20_000
MAX_SUMMARY_CHARS = 3_000
FAILED = tr_later("It could not be graded just now. Your text is kept: try again in a moment, or tell the host.")
"""A server's own words may name its address or the host's account, so only the host reads them."""


_budgets: WeakValueDictionary[str, Budget] = WeakValueDictionary()
"""By link, for as long as any of its gradings goes on. Each of their calls draws on it."""


def submit(
    store: Store, token: str, visitor: str, article: str, summary: str, keys: Keys, tags: Mapping[str, str] = {}
) -> Trial:
    """Grade a visitor's summary. One that they have sent before gets its result again, at no cost."""
    link = links.opened_by(store, token)
    _check_texts(store, link, clean(article), clean(summary))
    grader = _grader(store, link, visitor, keys)
    case = grader.case({grader.judge.source_input: article, grader.judge.graded_input: summary})
    same = (sent.trial_id for sent in link.counted_for(visitor) if sent.trial_id and sent.case_id == case.id)
    if earlier := next(filter(None, map(store.trial, same)), None):
        return earlier
    estimated = estimate([grader.version], [grading.entry_for(case)], model=link.model, repeats=1, keys=keys).cost or 0
    tagged = tag_labels(case.id, {**tags, "link": link.title or link.id})
    trial = _grade(store, token, visitor, grader, case, estimated=estimated)
    store.append(*tagged)
    if trial.score is None:
        raise InputError(FAILED)
    return trial


def lacks_feedback(trial: Trial, judge: Judge) -> bool:
    """Whether a call that the score did not need has failed, or was not made for want of money."""
    return bool(trial.failures) or (judge.feedback and not trial.output.get("feedback"))


def retry(store: Store, token: str, visitor: str, trial_id: str, keys: Keys) -> None:
    """Make only the calls that a scored result lacks. It draws on the money, but is not another grading."""
    link = links.opened_by(store, token)
    trial, grader = own_result(store, link, visitor, trial_id), _grader(store, link, visitor, keys)
    if lacks_feedback(trial, grader.judge):
        trial = _grade(store, token, visitor, grader, store.case(trial.case_id), again=trial)
    if lacks_feedback(trial, grader.judge):
        raise InputError(tr_later("There is still no feedback. Try again in a moment, or tell the host."))


def _grader(store: Store, link: TryLink, visitor: str, keys: Keys) -> Grader:
    try:
        return link.grader(store, link.version_for(visitor), keys)
    except SteadyscoreError as error:
        raise InputError(FAILED) from error


def _grade(
    store: Store, token: str, visitor: str, grader: Grader, case: Case, estimated: float = 0, again: Trial | None = None
) -> Trial:
    link, admitted, budget = _admit(store, token, visitor, case, estimated, again)
    own_left = link.money_for(visitor)
    control = Control(Limits(max_cost=own_left and max(own_left, 0)), pace=grader.pace, shared=budget)
    trial = again
    try:
        with claimed(store, [again.run_id] if again else []):
            trial = grader.grade(case, control, again=again)
    except SteadyscoreError as error:
        raise InputError(FAILED) from error
    finally:
        outcome = {"trial_id": trial and trial.id, "scored": bool(trial and trial.score is not None)}
        cost = control.budget.spent + (admitted["cost"] if again else 0)
        links.LOG.write(store, link.id, "ended", id=admitted["id"], cost=cost, **outcome)
    return trial


def own_result(store: Store, link: TryLink, visitor: str, trial_id: str) -> Trial:
    """A visitor can rate or retry only what they sent."""
    trial = store.trial(trial_id) if any(each.trial_id == trial_id for each in link.counted_for(visitor)) else None
    if trial is None:
        raise InputError(labelling.ERASED)
    return trial


def _check_texts(store: Store, link: TryLink, article: str, summary: str) -> None:
    if link.article_ids and article not in links.articles_of(store, link).values():
        raise InputError(tr("Choose one of the articles."))
    if not (article and summary):
        raise InputError(tr("Write your summary first.") if article else tr("Paste an article first."))
    if not link.article_ids and len(article) > MAX_ARTICLE_CHARS:
        raise InputError(tr("Keep the article under {most:,} characters.", most=MAX_ARTICLE_CHARS))
    if len(summary) > MAX_SUMMARY_CHARS:
        raise InputError(tr("Keep your summary under {most:,} characters.", most=MAX_SUMMARY_CHARS))


def _admit(
    store: Store, token: str, visitor: str, case: Case, estimated: float, again: Trial | None
) -> tuple[TryLink, Json, Budget]:
    """Take a place, with the database held so that no two visitors get the last one.

    Gives the link as it was, the submission and the link's money. The text is stored now, for a page that is reloaded.
    """
    with store.lease.hold():
        try:
            link = links.opened_by(store, token)
            if any(each.running for each in link.counted_for(visitor)):
                raise InputError(tr("Your last summary is still being graded."))
            data = _earlier_place(link, again) if again else _new_place(link, visitor, estimated)
        except InputError as error:
            # An error that left the block would close the database under everyone else.
            refusal = error
        else:
            data |= {"visitor": visitor, "version_id": link.version_for(visitor), "case_id": case.id}
            store.insert([case, links.LOG.event(link.id, "admitted", **data)])
            budget = _budgets.setdefault(link.id, Budget(link.caps.cost, link.spent))
            budget.cap = link.caps.cost  # The host may have changed it since the budget was made.
            return link, data, budget
    raise refusal


def _new_place(link: TryLink, visitor: str, estimated: float) -> Json:
    if used_up := link.left_for(visitor, estimated)[1]:
        raise InputError(used_up)
    # Half-graded texts would use the money up, so only so many begin as it will probably pay for.
    expected = estimated if link.usual_cost is None else link.usual_cost
    if link.caps.cost is not None and link.caps.cost - link.spent < expected:
        raise InputError(tr("Many summaries are being graded right now. Try again in a moment."))
    return {"id": new_id(), "cost": expected}


def _earlier_place(link: TryLink, trial: Trial) -> Json:
    """A submission that is admitted again keeps its id, its result and what it has cost."""
    [earlier] = [each for each in link.submissions if each.trial_id == trial.id]
    return {"id": earlier.id, "cost": earlier.cost, "trial_id": trial.id, "scored": True}
