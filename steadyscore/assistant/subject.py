"""What a conversation is about: a run that the person can see and change, and the names that exist."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from steadyscore.assistant.router.naming import CASE, CRITERION, RUN, plain
from steadyscore.base.messages import speaking, tr
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Run, Version
from steadyscore.base.words import all_of, title
from steadyscore.engine.pipeline import family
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


@dataclass(frozen=True)
class Named:
    """What a name stands for. A version's name also stands for its latest run."""

    kind: str
    name: str
    run: Run | None = None
    version: Version | None = None


@dataclass
class Names:
    subject: Run | None
    known: dict[str, Named] = field(default_factory=dict)
    """By each name's plain form."""

    def add(self, named: Named, *others: str) -> None:
        for name in filter(plain, (named.name, *others)):
            self.known.setdefault(plain(name), named)

    def of_kind(self, kind: str) -> list[str]:
        return list(dict.fromkeys(named.name for named in self.known.values() if named.kind == kind))


def names(store: Store, person: str, request: str, aliases: Mapping[str, Sequence[str]]) -> Names:
    """Every name that a message may use.

    Of several runs that have one name, the subject is meant if it is among them, and otherwise the latest.
    """
    recent, subject, written = runs(store), current(store, person), notes(store)
    listed = {version.name: version for version in versions.available(store) if version.pipeline != "assistant"}
    found = Names(subject)
    found.add(Named(RUN, LATEST, next(iter(recent), None)), *aliases[LATEST])
    for run in filter(None, [subject, *recent]):
        found.add(Named(RUN, run.version_name, run, listed.get(run.version_name)))
        found.add(Named(RUN, written[run.id].name or run.version_name, run), run.id)
    for name, version in listed.items():
        found.add(Named(RUN, name, version=version))
    for name in (SAMPLES, SAME_CASES):
        found.add(Named(name, name), *aliases[name])
    criteria, cases = listing.names_in(store, [run.id for run in filter(None, [subject, *recent[:20]])], request)
    with speaking("ko"):
        for name in criteria:
            found.add(Named(CRITERION, name), title(name), *aliases.get(name, ()))
    for name in cases:
        # A name as short as "3" needs a word beside it that makes it a case.
        spelled = [form.format(name) for form in aliases[CASE]]
        named = Named(CASE, name)
        found.known = {plain(form): named for form in spelled} | found.known
        if len(name.encode()) > 2 and not name.isdigit():
            found.add(named)
    return found


def described(store: Store, run_ids: Sequence[str]) -> str:
    written = notes(store)
    named = ((written[run.id].name or run.version_name, run.id) for run in map(store.run, run_ids))
    return all_of(tr("{name} (run {id})", name=name, id=run_id) for name, run_id in named)
