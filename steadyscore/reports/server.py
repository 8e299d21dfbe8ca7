"""What a run's server refused, how the run adapted, and what the server said of the calls that failed."""

from dataclasses import dataclass

from steadyscore.base.errors import UNREADABLE, Cause
from steadyscore.base.finding import Finding
from steadyscore.base.messages import mentions, retell, tr
from steadyscore.base.words import counted, money
from steadyscore.models.adapting import CAP_RENAMED, NO_TEMPERATURE
from steadyscore.reports.run import RunReport
from steadyscore.store import Store
from steadyscore.store.rows import restored

_CHANGES = """SELECT model, message, any_value(messages), count(*), arg_min(trial_id, seq) FROM calls
    WHERE run_id = ? AND cause IS NULL AND message IS NOT NULL GROUP BY model, message ORDER BY min(seq)"""
_FAILURES = """SELECT failure ->> 'cause', unnest(arg_max((failure ->> 'message', messages, id), seq)) FROM (
    SELECT id, seq, messages, unnest(failures::JSON[]) AS failure FROM current_trials WHERE run_id = ?
) GROUP BY 1 ORDER BY 1"""
_SERVERS = """SELECT model, string_agg(DISTINCT server, ', ' ORDER BY server) FROM calls
    WHERE run_id = ? AND cause IS NULL GROUP BY model HAVING count(DISTINCT server) > 1"""
_ESTIMATED = """SELECT count(*), sum(cost), arg_min(trial_id, seq) FROM calls
    WHERE run_id = ? AND cost > 0 AND input_tokens IS NULL"""


@dataclass(frozen=True)
class ServerReport:
    findings: tuple[Finding, ...] = ()
    fixed_temperature: frozenset[str] = frozenset()
    """The models for which no temperature should be advised: they refused one, or refused as reasoning models do."""


def server_report(store: Store, report: RunReport) -> ServerReport:
    run_id = report.run.id
    changes: dict[tuple[str, str], tuple[int, str]] = {}
    fixed = set()
    for model, text, messages, calls, trial_id in store.query(_CHANGES, run_id):
        message = restored(text, messages)
        if mentions(message, NO_TEMPERATURE, CAP_RENAMED):
            fixed.add(model)
        for change in sorted(retell(message).splitlines()):
            earlier, first = changes.get((model, change), (0, trial_id))
            changes[model, change] = (earlier + calls, first)
    found = [
        Finding(
            "causes",
            tr("{calls} to {model} differed from the version.", calls=counted(calls, "call"), model=model)
            + f" {change}",
            "note",
            trial_id,
        )
        for (model, change), (calls, trial_id) in changes.items()
    ]
    # The reason for a stop has a finding of its own, and an unreadable reply is the model's doing.
    told = (report.stop_reason or "") if report.pending else ""
    found += [
        Finding("server", retell(restored(message, messages)), "warning", trial_id)
        for cause, message, messages, trial_id in (store.query(_FAILURES, run_id) if report.version else ())
        if Cause(cause) not in UNREADABLE and message != told
    ]
    [(calls, cost, trial_id)] = store.query(_ESTIMATED, run_id)
    if calls:
        text = tr(
            "{cost} of the cost is the most that it can have been: the server gave no token counts for {calls}.",
            cost=money(cost),
            calls=counted(calls, "call"),
        )
        found.append(Finding("server", text, "note", trial_id))
    for model, servers in store.query(_SERVERS, run_id):
        text = tr("The server changed within the run: {model} was asked at {servers}.", model=model, servers=servers)
        found.append(Finding("server", text, "warning"))
    return ServerReport(tuple(found), frozenset(fixed))
