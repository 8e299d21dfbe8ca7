"""The limits of a run or a search, which stay with it until a person changes them."""

from collections.abc import Sequence
from dataclasses import asdict

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Run
from steadyscore.engine.control import Control, Limits
from steadyscore.runs import resuming
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("limits")


def kept(store: Store, ids: Sequence[str]) -> Limits:
    """The limits that were last set for these runs, or for this search."""
    found = {Limits(**LOG.history(store, each).latest) for each in ids}
    if len(found) > 1:
        raise InputError(tr("These runs have different limits. Resume them one at a time."))
    return found.pop() if found else Limits()


def keep(store: Store, ids: Sequence[str], limits: Limits) -> None:
    changed = (each for each in ids if kept(store, [each]) != limits)
    store.append(*(LOG.event(each, "set", **asdict(limits)) for each in changed))


def control_for(store: Store, runs: Sequence[Run], limits: Limits | None = None) -> Control:
    """Runs that were started together share one cap, which counts all that they have spent so far."""
    ids = list(dict.fromkeys(each for run in runs for each in resuming.started_with(store, run)))
    control = Control(limits or kept(store, [run.id for run in runs]))
    keep(store, ids, control.limits)
    if control.limits.max_cost is not None:
        spending = store.spending(ids)
        control.budget.dearest, control.budget.spent = spending.dearest, spending.cost or 0
    return control
