"""One stored trial of one case, for benchmarks and tests."""

from steadyscore.base.records import Case, Entry, Trial, Version
from steadyscore.models.connecting import Keys
from steadyscore.runs import running
from steadyscore.store import Store


def run_once(store: Store, version: Version, case: Case, *, model: str) -> Trial:
    run = running.create(store, version, [Entry("1", case)], model=model, keys=Keys(), purpose="grade")
    return running.only_trial(store, run, running.execute(store, [run], Keys()))
