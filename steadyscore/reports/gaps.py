"""Repeats for which an imported file has no row."""

from steadyscore.base.messages import tr
from steadyscore.base.words import counted, excerpt
from steadyscore.reports.run import RunReport


def gaps(report: RunReport, name: str) -> str | None:
    """Warn of repeats that a file leaves out, since those are often its failures and outliers."""
    if report.version or any(dot.variant for dot in report.dots):
        return None
    last = max((dot.repeat for dot in report.dots), default=0)
    short = [case for case in report.cases if len(case.trials) < last]
    if not short:
        return None
    case = min(short, key=lambda case: max(dot.repeat for dot in case.trials) == len(case.trials))
    repeat = min(set(range(1, last + 1)).difference(dot.repeat for dot in case.trials))
    full = last * len(report.cases)
    return tr(
        "{name} has gaps: {full:,} of {repeats} have no row, such as repeat {repeat} of “{name2}”. If "
        "the missing ones failed or stood out, the swing is larger than it looks.",
        name=name,
        full=full - report.trials,
        repeats=counted(full, "repeat"),
        repeat=repeat,
        name2=excerpt(case.name),
    )
