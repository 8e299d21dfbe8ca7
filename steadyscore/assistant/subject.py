"""What a conversation is about: a run that the person can see and change, and the names that a message may use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from steadyscore.assistant.router.reading import CASE, CRITERION, RUN, Utterance, plain
from steadyscore.assistant.router.routing import ToolCall
from steadyscore.base.errors import InputError
from steadyscore.base.messages import speaking, tr
from steadyscore.base.records import Purpose, Run, Trial, Version
from steadyscore.base.words import all_of, excerpt, title
from steadyscore.engine.pipeline import family
from steadyscore.models.connecting import Keys
from steadyscore.reports import listing
from steadyscore.runs import versions
from steadyscore.store import Store
from steadyscore.store.log import Log
from steadyscore.store.runs import notes

LOG = Log("subject")
RECENT_RUNS = 200
LATEST, SAMPLES, SAME_CASES = "latest", "samples", "same cases"
"""Names that no record has."""


def runs(store: Store) -> list[Run]:
    """The runs that a conversation can be about: judges' runs first, and the newest of them first."""

    def other_kind(run: Run) -> bool:
        return run.purpose == Purpose.PROBE or bool(run.version_id and family(run.pipeline) != "judge")

    return sorted(listing.latest(store, RECENT_RUNS), key=other_kind)


def current(store: Store, person: str) -> Run | None:
    """The run that the person last chose or named, or else the latest."""
    chosen = LOG.history(store, person).latest.get("run")
    return (chosen and store.find_run(chosen)) or next(iter(runs(store)), None)


def choose(store: Store, person: str, run_id: str) -> None:
    if LOG.history(store, person).latest.get("run") != run_id:
        LOG.write(store, person, "chosen", run=run_id)


def described(store: Store, run_ids: Sequence[str]) -> str:
    written, named = notes(store), map(store.run, run_ids)
    return all_of(tr("{name} (run {id})", name=written[run.id].name or run.version_name, id=run.id) for run in named)


@dataclass(frozen=True)
class Named:
    """What a name stands for. A version's name also stands for its latest run."""

    kind: str
    name: str
    run: Run | None = None
    version: Version | None = None


def names(store: Store, subject: Run | None, request: str, aliases: Mapping[str, Sequence[str]]) -> dict[str, Named]:
    """Every name that a message may use, by its plain form.

    Of several runs that have one name, the subject is meant if it is among them, and otherwise the latest.
    """
    recent, written, known = runs(store), notes(store), dict[str, Named]()

    def add(named: Named, *others: str) -> None:
        for name in filter(None, map(plain, (named.name, *others))):
            known.setdefault(name, named)

    listed = {version.name: version for version in versions.available(store) if version.pipeline != "assistant"}
    add(Named(RUN, LATEST, next(iter(recent), None)), *aliases[LATEST])
    for run in filter(None, [subject, *recent]):
        add(Named(RUN, run.version_name, run, listed.get(run.version_name)))
        add(Named(RUN, written[run.id].name or run.version_name, run), run.id)
    for name, version in listed.items():
        add(Named(RUN, name, version=version))
    for name in (SAMPLES, SAME_CASES):
        add(Named(name, name), *aliases[name])
    criteria, cases = listing.names_in(store, [run.id for run in filter(None, [subject, *recent[:20]])], request)
    with speaking("ko"):
        for name in criteria:
            add(Named(CRITERION, name), title(name), *aliases.get(name, ()))
    for name in cases:
        # A name as short as "3" needs a word beside it that makes it a case.
        known = {plain(form.format(name)): Named(CASE, name) for form in aliases[CASE]} | known
        if len(name.encode()) > 2 and not name.isdigit():
            add(Named(CASE, name))
    return known


@dataclass(frozen=True)
class Asking:
    """What a tool is given: who asks, in which words, and what the names in them stand for."""

    store: Store
    person: str
    model: str
    keys: Keys
    message: Utterance
    known: dict[str, Named]
    proposed: Trial | None
    """The turn whose proposal was the last thing said."""
    call: ToolCall

    @cached_property
    def subject(self) -> Run | None:
        return current(self.store, self.person)

    def _all(self, kind: str) -> list[Named]:
        if unknown := [name for name in self.call.names if name and plain(name) not in self.known]:
            raise InputError(tr("No run, version, criterion or case is called “{name}”.", name=excerpt(unknown[0])))
        found = [named for name in self.call.names if name and (named := self.known[plain(name)]).kind == kind]
        # In "the latest run of X", only X is a run. A comparison may be of X with the latest run.
        own = [named for named in found if named.name != LATEST]
        return own if len(own) >= (2 if self.call.tool == "compare_versions" else 1) else found

    def named(self, kind: str) -> list[str]:
        return list(dict.fromkeys(named.name for named in self._all(kind)))

    @property
    def versions(self) -> list[Version]:
        return list({named.version.id: named.version for named in self._all(RUN) if named.version}.values())

    @property
    def runs_if_any(self) -> list[Run]:
        return list({named.run.id: named.run for named in self._all(RUN) if named.run}.values())

    @property
    def runs(self) -> list[Run]:
        """The runs that were named. A version that has none is an error, so that no other run stands in for it."""
        if unrun := [named.name for named in self._all(RUN) if named.version and not named.run]:
            raise InputError(tr("{name} has no run yet. Ask me to start one.", name=unrun[0]))
        return self.runs_if_any

    @property
    def run(self) -> Run:
        """The run that was named, or else the subject."""
        if (run := next(iter(self.runs), self.subject)) is None:
            raise InputError(tr("There are no runs yet. Ask me to start one, or load the examples on the Runs page."))
        return run
