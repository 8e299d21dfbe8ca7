"""The cases of a probe run."""

from collections.abc import Sequence

from dashboard.core.entries import Entry
from dashboard.core.probes import ORIGINAL, PROBES, SEPARATOR
from dashboard.core.records import Case

PURPOSE = "probe"


def probe_entries(entries: Sequence[Entry]) -> list[Entry]:
    """Each case as it is, then under every probe that changes it."""
    probed = []
    for entry in entries:
        inputs = entry.case.inputs
        probed.append(Entry(f"{entry.name}{SEPARATOR}{ORIGINAL}", entry.case))
        for probe in PROBES:
            case = Case.of(**{**inputs, "summary": probe.apply(inputs["summary"], inputs["article"])})
            if case.id != entry.case.id:
                probed.append(Entry(f"{entry.name}{SEPARATOR}{probe.name}", case))
    return probed
