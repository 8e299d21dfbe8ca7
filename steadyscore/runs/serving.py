"""Grading one case, for the command, Python, apps and links alike. Each grading is stored in one commit."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache, partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from steadyscore.base.errors import SteadyscoreError
from steadyscore.base.records import Call, Case, Event, Label, Record, Trial, Version, trial_id
from steadyscore.base.threads import Batcher
from steadyscore.engine.context import Shared
from steadyscore.engine.control import Control
from steadyscore.engine.pace import Pace
from steadyscore.engine.runner import Cell, make_trial
from steadyscore.judges.judge import judge_of
from steadyscore.models.connecting import Keys
from steadyscore.runs import erasing, grading, running, trust, versions
from steadyscore.runs.answering import backends, pipeline, run_model
from steadyscore.store import Store


@dataclass
class _Preparation:
    """Shared while gradings of one article overlap, so that a class that submits together pays for it once."""

    pins: dict[str, Call] = field(default_factory=dict)
    locks: dict[str, threading.Lock] = field(default_factory=dict)


class _Made(NamedTuple):
    """The records of one grading that are not stored yet."""

    case: Case
    began: datetime
    records: list[Record]


class Grader:
    """A version on a model. It keeps its connections, and what it learns of their server, between gradings."""

    def __init__(self, store: Store, version: Version, model: str, keys: Keys) -> None:
        grading.check_judge(version)
        trust.check(store, version)
        self.version, self.judge, self.model = version, judge_of(version), run_model(version, model)
        self.pace = Pace()
        """For every grading's control, since they meet one rate limit."""
        self._store, self._keys = store, keys
        self._backend_for = backends(version, model, keys)
        self._preparing: WeakValueDictionary[str, _Preparation] = WeakValueDictionary()
        self._lock = threading.Lock()
        self._storing = Batcher(self._store_together)

    def check(self) -> None:
        """Raises InputError unless the model answers every stage."""
        self.case(dict.fromkeys(self.judge.required, "text"))

    def case(self, inputs: Mapping[str, object]) -> Case:
        """Make a case from these inputs. Raises InputError unless it can be graded."""
        entry = grading.entry_for(grading.case_for(self.judge, inputs), self.judge)
        running.check(self.version, [entry], model=self.model, keys=self._keys, backend_for=self._backend_for)
        return entry.case

    def stored(self, case: Case) -> Trial | None:
        return grading.stored_result(self._store, self.version, case, self.model, self._keys)

    def grade(
        self,
        case: Case,
        control: Control | None = None,
        also: Callable[[Trial | None], list[Event]] = lambda trial: [],
        again: Trial | None = None,
        labels: tuple[Label, ...] = (),
    ) -> Trial:
        """A fresh trial, or `again` with what it lacked. `also` gives what is stored with it, however it ends."""
        control = control or Control(pace=self.pace)
        entry = replace(grading.entry_for(case, self.judge), labels=labels)
        run = running.planned(self.version, 1, model=self.model, purpose=grading.PURPOSE)
        waiting: list[Record] = [] if again else [self.version, run, *running.entry_records(run, [entry])]
        name = again.id if again else trial_id(run.id, 1, 1)
        answered = self._store.answered(again.run_id, [name])[name] if again else {}

        def flush() -> None:
            made = _Made(case, run.created_at, waiting.copy())
            del waiting[: len(made.records)]
            control.patiently(lambda: self._storing.write(made))

        with self._lock:
            preparation = self._preparing.setdefault(case.text(self.judge.source_input), _Preparation())
        shared = Shared(
            version=self.version,
            backend_for=self._backend_for,
            control=control,
            record=waiting.append,
            flush=flush,
            stored_pin=self._store.pinned,
            pins=preparation.pins,
            pin_locks=preparation.locks,
        )
        cell, trial = Cell(name, entry.name, case, answered=answered), None
        try:
            trial = make_trial(shared, partial(pipeline(self.version.pipeline).run, self._store), cell)
            if trial is None:
                raise SteadyscoreError(control.stop_reason)
            waiting.append(trial)
        finally:
            waiting += also(trial)
            flush()
        return trial

    def _store_together(self, group: Sequence[_Made]) -> None:
        """One commit for all. Of a grading whose text was erased meanwhile, only events such as its cost are kept."""
        records: list[Record] = []
        with self._store.lease.hold():
            erasures = erasing.LOG.since(self._store, min(made.began for made in group))
            for case, began, own in group:
                erased = any(each.created_at > began and erasing.took(each, self.version, case) for each in erasures)
                records += (record for record in own if isinstance(record, Event) or not erased)
            self._store.insert(records)


_making = threading.Lock()


@lru_cache(32)
def _made(store: Store, version: str, model: str, keys: Keys) -> Grader:
    return Grader(store, versions.named(store, version), model, keys)


def grader(store: Store, version: str, model: str, keys: Keys) -> Grader:
    """One for all callers, by the version's name or id. Erasing a text that it quotes gives a name another id."""
    version_id = versions.named(store, version).id
    with _making:
        return _made(store, version_id, model, keys)
