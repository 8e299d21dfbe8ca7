"""Looking records up."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from steadyscore.base.errors import InputError
from steadyscore.base.ids import PLACE_SQL, place_of, position_sql
from steadyscore.base.messages import tr
from steadyscore.base.records import BATCHES, Call, Case, Event, Json, Label, Run, RunCase, Trial, Version, run_of
from steadyscore.base.sources import CONTROL
from steadyscore.store.database import Database, among, listed

BODIES = ("request", "reply")
BY_REVIEW = """(SELECT * FROM (
    SELECT * FROM labels QUALIFY row_number() OVER (PARTITION BY subject, kind, rater, review ORDER BY seq DESC) = 1
) WHERE value IS NOT NULL)"""
"""Like `current_labels`, but what is said in one review never supersedes what was said in another."""


class Spending(NamedTuple):
    calls: int
    cost: float | None
    """Of the calls whose price is known, if there are any."""
    dearest: float


class Store(Database):
    def case(self, case_id: str) -> Case:
        return self.cases([case_id])[case_id]

    def cases(self, ids: Sequence[str]) -> dict[str, Case]:
        return {case.id: case for case in self.select(Case, f"cases WHERE {among('id')}", listed(ids))}

    def case_at(self, trial_id: str) -> Case | None:
        """The case behind a trial's id, whether or not the trial is made yet."""
        sql = f"SELECT case_id FROM run_cases WHERE run_id = ? AND {PLACE_SQL} = ?"
        return next((self.case(found) for (found,) in self.query(sql, run_of(trial_id), place_of(trial_id))), None)

    def labelled_names(self, inputs: Sequence[str], limit: int) -> dict[str, str]:
        """The names, by id, of the cases with these inputs that someone passed or failed. The latest come first."""
        sql = """SELECT subject, arg_max(name, run_cases.seq) FROM current_labels
            JOIN run_cases ON subject = case_id JOIN cases ON subject = cases.id
            WHERE kind = 'verdict' AND list_has_all(json_keys(inputs), from_json(?, '["VARCHAR"]'))
            GROUP BY subject ORDER BY max(current_labels.seq) DESC LIMIT ?"""
        return dict(self.query(sql, listed(inputs), limit))

    def version(self, version_id: str | None) -> Version | None:
        return next(iter(self.select(Version, "versions WHERE id = ?", version_id)), None)

    def versions(self) -> list[Version]:
        """Every stored version, oldest first."""
        return self.select(Version, "versions ORDER BY seq")

    def run(self, run_id: str) -> Run:
        """Find a run by its id, or by a unique start of it. `latest` is the last that was made to measure a version."""
        if run_id == "latest" and (newest := self.runs(purposes=BATCHES, limit=1)):
            return newest[0]
        found = self.select(Run, "runs WHERE starts_with(id, ?) LIMIT 2", run_id) if run_id else []
        if not found:
            raise InputError(tr("There is no run '{run_id}'. It may have been deleted.", run_id=run_id))
        if len(found) > 1:
            raise InputError(tr("Several runs start with '{run_id}'. Give more of its id.", run_id=run_id))
        return found[0]

    def find_run(self, run_id: str | None) -> Run | None:
        """The run with exactly this id, or None if it was deleted."""
        return next(iter(self.select(Run, "runs WHERE id = ?", run_id)), None)

    def spending(self, run_ids: Sequence[str]) -> Spending:
        sql = f"SELECT count(*), sum(cost), coalesce(max(cost), 0) FROM calls WHERE {among('run_id')}"
        return Spending(*self.query(sql, listed(run_ids))[0])

    def runs(self, *, purposes: Sequence[str] | None = None, limit: int | None = None) -> list[Run]:
        """The runs that have one of these purposes, or all of them. Newest first."""
        where, parameters = ("", []) if purposes is None else (f"WHERE {among('purpose')}", [listed(purposes)])
        return self.select(Run, f"runs {where} ORDER BY seq DESC LIMIT ?", *parameters, limit)

    def count_runs(self, purposes: Sequence[str]) -> int:
        return int(self.column(f"SELECT count(*) FROM runs WHERE {among('purpose')}", listed(purposes))[0])

    def run_from(self, source: str) -> Run | None:
        return next(iter(self.select(Run, "runs WHERE source = ?", source)), None)

    def run_cases(self, run_id: str) -> list[RunCase]:
        return self.select(RunCase, "run_cases WHERE run_id = ? ORDER BY position", run_id)

    def trial(self, trial_id: str) -> Trial | None:
        source = "trials WHERE run_id = ? AND id = ? ORDER BY seq DESC LIMIT 1"
        return next(iter(self.select(Trial, source, run_of(trial_id), trial_id)), None)

    def first_trials(self, run_id: str, case_ids: Sequence[str]) -> list[Trial]:
        first = "QUALIFY row_number() OVER (PARTITION BY case_id ORDER BY repeat) = 1"
        return self.select(Trial, f"trials WHERE run_id = ? AND {among('case_id')} {first}", run_id, listed(case_ids))

    def trials_among(self, ids: Sequence[str]) -> set[str]:
        """Those of the ids that name a stored trial."""
        sql = f"SELECT id FROM trials WHERE {among('run_id')} AND {among('id')}"
        return set(self.column(sql, listed([*map(run_of, ids)]), listed(ids)))

    def trials(self, run_id: str, *, outputs: bool = True) -> list[Trial]:
        """A run's current trials, by case and then repeat."""
        source = f"current_trials WHERE run_id = ? ORDER BY {position_sql('id')}, repeat"
        return self.select(Trial, source, run_id, without=() if outputs else ["output"])

    def control_trials(self, run_id: str) -> list[Trial]:
        """The latest of each trial that `trials` leaves out, because its variant is the control."""
        trials = self.select(Trial, "trials WHERE run_id = ? AND variant = ? ORDER BY seq", run_id, CONTROL)
        return list({trial.id: trial for trial in trials}.values())

    def calls(self, trial: Trial, *, bodies: bool = True) -> list[Call]:
        """The trial's trace: the pinned calls that it reused, then every attempt of its own."""
        without = () if bodies else (*BODIES, "answer")
        reused = [
            call
            for call_id in trial.reused
            for call in self.select(
                Call, "calls WHERE run_id = ? AND id = ?", run_of(call_id), call_id, without=without
            )
        ]
        own = "calls WHERE run_id = ? AND trial_id = ? ORDER BY seq"
        return reused + self.select(Call, own, trial.run_id, trial.id, without=without)

    def pinned(self, key: str, server: str) -> Call | None:
        """The first answer that this server gave to a pinned question."""
        sql = "SELECT run_id, id, model, server FROM calls WHERE pinned AND key = ? AND cause IS NULL ORDER BY seq"
        found = (ids for *ids, model, asked in self.query(sql, key) if self.is_server(server, model, asked))
        answered = "calls WHERE run_id = ? AND id = ? AND answer IS NOT NULL"
        return next((call for ids in found for call in self.select(Call, answered, *ids, without=BODIES)), None)

    def is_server(self, server: str, model: str, recorded: str | None) -> bool:
        """Whether a call went to this server. One that names none counts for the first that its model had since."""
        if recorded is None:
            sql = "SELECT arg_min(server, seq) FROM calls WHERE model = ? AND server NOT NULL AND cause IS NULL"
            [(recorded,)] = self.query(sql, model)
        return recorded in (None, server)

    def pins_of(self, run_id: str) -> dict[str, Call]:
        """The pinned answers that a run has graded against so far, by question key."""
        own = self.query("SELECT DISTINCT key, server FROM calls WHERE run_id = ? AND pinned AND cause IS NULL", run_id)
        pins = [self.pinned(key, server or "") for key, server in own]
        ids = self.column("SELECT DISTINCT unnest(reused) FROM trials WHERE run_id = ?", run_id)
        source = f"calls WHERE pinned AND {among('id')}"
        pins += self.select(Call, source, listed(ids), without=BODIES) if ids else []
        return {pin.key: pin for pin in pins if pin}

    def answered(self, run_id: str, trial_ids: Sequence[str]) -> dict[str, dict[str, Json]]:
        """The answers that these trials already have, by trial and question key. Oldest first."""
        answers: dict[str, dict[str, Json]] = defaultdict(dict)
        source = f"calls WHERE run_id = ? AND answer IS NOT NULL AND {among('trial_id')} ORDER BY seq"
        for call in self.select(Call, source, run_id, listed(trial_ids), without=BODIES):
            answers[call.trial_id].pop(call.key, None)
            answers[call.trial_id][call.key] = call.answer or {}
        return answers

    def labels(self, subjects: Sequence[str]) -> list[Label]:
        """The labels that count (the latest of each rater and kind), oldest first."""
        return self.select(Label, f"current_labels WHERE {among('subject')} ORDER BY seq", listed(subjects))

    def review_labels(self, review_id: str | None, subjects: Sequence[str]) -> list[Label]:
        """The labels that stand in one review, or with None those given outside any. Oldest first."""
        source = f"{BY_REVIEW} WHERE review IS NOT DISTINCT FROM ? AND {among('subject')} ORDER BY seq"
        return self.select(Label, source, review_id, listed(subjects))

    def events(self, topic: str, subject: str | None = None) -> list[Event]:
        """A topic's events, or only one subject's. Oldest first."""
        source = "events WHERE topic = ? AND subject = coalesce(?, subject) ORDER BY seq"
        return self.select(Event, source, topic, subject)
