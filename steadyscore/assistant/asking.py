"""What a tool is given: who asks, in which words, and what the names in them stand for."""

from dataclasses import dataclass

from steadyscore.assistant.router.decision import Message
from steadyscore.assistant.router.naming import CASE, CRITERION, RUN, plain
from steadyscore.assistant.router.stages import ToolCall
from steadyscore.assistant.subject import LATEST, Named, Names
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Run, Trial, Version
from steadyscore.base.words import excerpt
from steadyscore.models.connecting import Keys
from steadyscore.store import Store


@dataclass(frozen=True)
class Asking:
    store: Store
    person: str
    model: str
    keys: Keys
    message: Message
    call: ToolCall
    names: Names
    proposed: Trial | None
    """The turn whose proposal was the last thing said."""

    def _all(self, kind: str) -> list[Named]:
        if unknown := [name for name in self.call.names if name and plain(name) not in self.names.known]:
            raise InputError(tr("No run, version, criterion or case is called “{name}”.", name=excerpt(unknown[0])))
        every = (self.names.known[plain(name)] for name in self.call.names if name)
        found = [named for named in every if named.kind == kind]
        # In "the latest run of X", only X is a run. A comparison may be of X with the latest run.
        own = [named for named in found if named.name != LATEST]
        needed = 2 if self.call.tool == "compare_versions" else 1
        return own if len(own) >= needed else found

    def named(self, kind: str) -> list[str]:
        return list(dict.fromkeys(named.name for named in self._all(kind)))

    @property
    def focus(self) -> list[str]:
        return [*self.named(CRITERION), *self.named(CASE)]

    @property
    def versions(self) -> list[Version]:
        return list({named.version.id: named.version for named in self._all(RUN) if named.version}.values())

    @property
    def runs_if_any(self) -> list[Run]:
        return list({named.run.id: named.run for named in self._all(RUN) if named.run}.values())

    @property
    def runs(self) -> list[Run]:
        """The runs that were named. A version that has none is an error, so that no other run stands in for it."""
        for named in self._all(RUN):
            if named.version and not named.run:
                raise InputError(tr("{name} has no run yet. Ask me to start one.", name=named.name))
        return self.runs_if_any

    @property
    def run(self) -> Run:
        """The run that was named, or else the subject."""
        if (run := next(iter(self.runs), self.names.subject)) is None:
            raise InputError(tr("There are no runs yet. Ask me to start one, or load the examples on the Runs page."))
        return run
