"""Sets of cases that are kept under a name."""

from collections.abc import Sequence

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_NAME_CHARS
from steadyscore.base.messages import tr
from steadyscore.base.records import Entry
from steadyscore.store import Store, lookups
from steadyscore.store.log import Log

LOG = Log("set")


def saved(store: Store) -> dict[str, list[str]]:
    """Each set's case ids, by its name."""
    return {history[0].subject: places for history in LOG.histories(store) if (places := history.latest["cases"])}


def names(store: Store) -> list[str]:
    """The names of the saved sets, newest first."""
    return list(saved(store))


def save(store: Store, name: str, entries: Sequence[Entry]) -> None:
    """Save cases as a set. A name cannot be given to other cases, so runs on one set can always be compared."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_CHARS:
        raise InputError(tr("Give the set a name of 1 to {limit} characters.", limit=MAX_NAME_CHARS))
    # A case's name may be an excerpt of its text, which must go when the case is erased. So only ids are kept here.
    places = [entry.case.id for entry in entries]
    if saved(store).get(name, places) != places:
        raise InputError(tr("Another set is named '{name}'. Choose another name, or remove that set first.", name=name))
    records = (record for entry in entries for record in (entry.case, *entry.labels))
    store.append(*records, LOG.event(name, "saved", cases=places))


def remove(store: Store, name: str) -> None:
    LOG.write(store, name, "removed", cases=[])


def entries(store: Store, name: str) -> list[Entry]:
    """A set's cases, under the names that they last had in a run. Erased cases are left out."""
    if name not in (sets := saved(store)):
        raise InputError(tr("There is no set '{name}'. Sets are saved under All runs.", name=name))
    cases = store.cases(sets[name])
    if not cases:
        raise InputError(tr("Every case of '{name}' was erased.", name=name))
    called = lookups.last_names(store, list(cases))
    ids = [case_id for case_id in sets[name] if case_id in cases]
    unique = len({called.get(case_id) for case_id in ids} - {None}) == len(ids)
    return [Entry(called[case_id] if unique else str(n), cases[case_id]) for n, case_id in enumerate(ids, 1)]
