"""The labelled messages that ship with the router, and those that people corrected in a conversation."""

from steadyscore.base.entries import Entry
from steadyscore.base.paths import DATA
from steadyscore.base.records import Case, Label
from steadyscore.store import Store, conversations
from steadyscore.tables.cases import read_cases

SUITE = DATA / "router" / "suite.csv"
RATER = "suite (model-labelled)"


def shipped() -> list[Entry]:
    return [
        Entry(entry.name, entry.case, tuple(label.model_copy(update={"rater": RATER}) for label in entry.labels))
        for entry in read_cases(SUITE.read_bytes(), SUITE.name, "router")
    ]


def corrected(store: Store) -> list[Entry]:
    """The messages that people corrected, as labelled cases.

    A turn's case also names the person, but the router's is the message alone.
    """
    entries = []
    for n, (message, rater, route, tools) in enumerate(conversations.corrections(store), 1):
        case, said = Case.of(message=message), {"route": route, "capability": tools}
        labels = (Label(subject=case.id, kind=kind, value=value, rater=rater) for kind, value in said.items())
        entries.append(Entry(f"chat-{n}", case, tuple(labels)))
    return entries


def samples(store: Store) -> list[Entry]:
    return list({entry.case.id: entry for entry in (*shipped(), *corrected(store))}.values())
