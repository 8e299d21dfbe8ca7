"""The cases of a probe run."""

from collections.abc import Sequence

from steadyscore.base.entries import Entry
from steadyscore.base.inputs import rewritten
from steadyscore.base.records import Case
from steadyscore.judges.judge import Judge
from steadyscore.judges.probes import ORIGINAL, PROBES, SEPARATOR


def probe_entries(entries: Sequence[Entry], judge: Judge | None = None) -> list[Entry]:
    """Each case as it is, then under every probe that changes the text that the judge grades."""
    judge, probed = judge or Judge(), []
    for entry in entries:
        inputs = entry.case.inputs
        probed.append(Entry(f"{entry.name}{SEPARATOR}{ORIGINAL}", entry.case))
        for probe in (it for it in PROBES if judge.of_summaries or not it.of_summaries):
            changed = rewritten(inputs.get(judge.graded_input, ""), probe.apply, entry.case.text(judge.source_input))
            case = Case.of(**{**inputs, judge.graded_input: changed})
            if case.id != entry.case.id:
                probed.append(Entry(f"{entry.name}{SEPARATOR}{probe.name}", case))
    return probed
