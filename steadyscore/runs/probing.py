"""The cases of a probe run."""

from collections.abc import Sequence

from steadyscore.base.entries import Entry
from steadyscore.base.records import Case, Version
from steadyscore.judges.kinds import judge_of
from steadyscore.judges.probes import ORIGINAL, PROBES, SEPARATOR, Probe


def probe_entries(entries: Sequence[Entry], version: Version, probes: Sequence[Probe] = PROBES) -> list[Entry]:
    """Each case as it is, then under every probe that changes the text that the judge grades."""
    probed = []
    for entry in entries:
        probed.append(Entry(f"{entry.name}{SEPARATOR}{ORIGINAL}", entry.case))
        for probe in (probe for probe in probes if judge_of(version).of_summaries or not probe.of_summaries):
            case = Case.of(**probe.variant(version, entry.case)[1].inputs)
            if case.id != entry.case.id:
                probed.append(Entry(f"{entry.name}{SEPARATOR}{probe.name}", case))
    return probed
