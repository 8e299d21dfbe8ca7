"""Causes of a swing that show in the requests and replies, in what the server refused, or in how a file was read."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from steadyscore.base.errors import UNREADABLE, Cause
from steadyscore.base.finding import Finding
from steadyscore.base.levers import Lever
from steadyscore.base.messages import joined, mentions, retell, tr, tr_later, tr_name
from steadyscore.base.words import all_of, counted, excerpt, figure, money
from steadyscore.judges.stages.listing import grading_stages
from steadyscore.models import facts
from steadyscore.models.adapting import CAP_RENAMED, NO_TEMPERATURE
from steadyscore.reports.run import RunReport
from steadyscore.runs.origin import Origin
from steadyscore.stats.scales import scale_words
from steadyscore.store import Store
from steadyscore.store.database import restored

TOPIC = "causes"
_ADVICE = {
    Cause.THINKING_USED_CAP: tr_later("Raise the token cap, or lower the thinking."),
    Cause.CUT_OFF: tr_later("The replies ran past the token cap."),
}
_NO_HELP = {
    ("unset", True): tr_later("Temperature is unset, and setting it would not help: {name} takes none."),
    ("unset", False): tr_later("Temperature is unset, and setting it would not help: {name} ignores it."),
    ("set", True): tr_later("Temperature is set to {temperature:g}: {name} takes none."),
    ("set", False): tr_later("Temperature is set to {temperature:g}: {name} ignores it."),
}
"""By the temperature, and whether the model refused one."""
_CHANGES = """SELECT model, message, any_value(messages), count(*), arg_min(trial_id, seq) FROM calls
    WHERE run_id = ? AND cause IS NULL AND message IS NOT NULL GROUP BY model, message ORDER BY min(seq)"""
_FAILURES = """SELECT failure ->> 'cause', unnest(arg_max((failure ->> 'message', messages, id), seq)) FROM (
    SELECT id, seq, messages, unnest(failures::JSON[]) AS failure FROM current_trials WHERE run_id = ?
) GROUP BY 1 ORDER BY 1"""
_SERVERS = """SELECT model, string_agg(DISTINCT server, ', ' ORDER BY server) FROM calls
    WHERE run_id = ? AND cause IS NULL GROUP BY model HAVING count(DISTINCT server) > 1"""
_ESTIMATED = """SELECT count(*), sum(cost), arg_min(trial_id, seq) FROM calls
    WHERE run_id = ? AND cost > 0 AND input_tokens IS NULL"""


class CallGroup(NamedTuple):
    stage: str
    model: str
    served_model: str | None
    cause: str | None
    calls: int
    trial_id: str
    """The first of them."""


def call_groups(store: Store, run_id: str) -> list[CallGroup]:
    sql = """SELECT stage, model, served_model, cause, count(*), arg_min(trial_id, seq) FROM calls WHERE run_id = ?
        GROUP BY stage, model, served_model, cause ORDER BY min(seq)"""
    return [CallGroup(*row) for row in store.query(sql, run_id)]


def causes(report: RunReport, groups: list[CallGroup], fixed: Collection[str]) -> Iterator[Finding]:
    """`fixed` holds the models that take no temperature."""
    if swings := report.part_swings:
        words = tr_later(
            "The score is not a weighted sum of these criteria, so each is shown with its own swing: {each}."
        )
        each = ", ".join(f"{excerpt(name)} {figure(swing)}" for name, swing in swings.items())
        yield Finding("shares", tr(words, each=each))
    yield from (*_imported(report), *_failures(groups), *_served(groups), *_temperature(report, groups, fixed))


def _imported(report: RunReport) -> Iterator[Finding]:
    known = report.origin
    if known.cached:
        words = tr_later(
            "{cached:,} of {results} came from the cache. A copy is not a repeat, and hides the swing: run "
            "the evaluation again with its cache off."
        )
        yield Finding("import", tr(words, cached=known.cached, results=counted(report.trials, "result")), "warning")
    yield from (Finding("import", retell(text), "warning") for text in known.warnings)
    yield from (Finding("import", text) for text in reading_words(known))
    if not report.stated_scale and report.all_scores:
        words = tr_later("The scale is taken to be {scale}. If it is another, import again and state it.")
        yield Finding("import", tr(words, scale=scale_words(report.scale)))


def reading_words(known: Origin) -> Iterator[str]:
    """How a file was read."""

    def quoted(titles: Sequence[str]) -> str:
        return ", ".join(f"“{excerpt(title, 40)}”" for title in titles[:12]) + ("…" if len(titles) > 12 else "")

    if read := known.reading:
        text = tr_later("The score is read from {score}. Scores count as repeats when they have the same {alike}.")
        yield tr(text, score=quoted(read.score), alike=quoted(read.alike))
        if read.tags:
            yield tr("Kept as tags: {titles}.", titles=quoted(read.tags))
        if read.totals:
            yield tr("Left out as totals: {rows}.", rows=counted(read.totals, "row"))
        if read.unread:
            yield tr("Left out, since their values are words and not scores: {titles}.", titles=quoted(read.unread))
    if known.better == "lower":
        yield tr("A lower score is better.")
    if known.left_out:
        yield left_out_words(known.left_out)


def left_out_words(titles: Sequence[str]) -> str:
    names, words = ", ".join(excerpt(title, 40) for title in titles[:20]), tr_later("{columns} left out: {names}.")
    if len(titles) > 20:
        words = tr_later("{columns} left out: {names} and {number:,} more.")
    return tr(words, columns=counted(len(titles), "column"), names=names, number=len(titles) - 20)


def _failures(groups: list[CallGroup]) -> Iterator[Finding]:
    calls = counted(sum(group.calls for group in groups), "call")
    for cause in dict.fromkeys(Cause(group.cause) for group in groups if group.cause):
        failed = [group for group in groups if group.cause == cause]
        count, stages = sum(group.calls for group in failed), dict.fromkeys(tr_name(group.stage) for group in failed)
        words = [tr("{number:,} of {calls} failed: {words}.", number=count, calls=calls, words=cause.words)]
        if len({group.stage for group in groups}) > 1:
            words.append(tr("Those calls were for {stages}.", stages=joined(stages, ", ")))
        yield Finding(TOPIC, joined([*words, tr(_ADVICE.get(cause, ""))]), "warning", failed[0].trial_id)


def _served(groups: list[CallGroup]) -> Iterator[Finding]:
    served: dict[str, dict[str, str]] = defaultdict(dict)
    for group in groups:
        if group.served_model:
            served[group.model].setdefault(group.served_model, group.trial_id)
    for model, answered in served.items():
        asked = model.partition(":")[2].removeprefix("models/")
        *_, (last, trial_id) = answered.items()
        if len(answered) > 1:
            words = tr_later("The model changed within the run: calls to {asked} were served by {answered}.")
            yield Finding(TOPIC, tr(words, asked=asked, answered=all_of(answered)), "warning", trial_id)
        elif last.removeprefix("models/") != asked and not facts.is_builtin(model):
            text = tr("The run asked for {asked}, but {last} served it.", asked=asked, last=last)
            yield Finding(TOPIC, text, "warning", trial_id)


def _temperature(report: RunReport, groups: list[CallGroup], fixed: Collection[str]) -> Iterator[Finding]:
    """What the temperature has to do with a swing. For judges only: the advice is about votes and probes."""
    if not report.version or not report.judge:
        return
    said: dict[str, Finding] = {}
    for group in groups:
        if group.stage in grading_stages(report.version) and not facts.is_service(group.model):
            settings = report.version.settings_for(group.stage)
            text, lever = _about(group.model, 0 if settings.expected else settings.temperature, group.model in fixed)
            said.setdefault(text, Finding(TOPIC, text, "note", group.trial_id, lever))
    # Neither votes nor a lower temperature does anything for a judge that repeats itself.
    yield from (finding for text, finding in said.items() if text and not (finding.lever and report.swing == 0))


def _about(model: str, temperature: float | None, fixed: bool) -> tuple[str, Lever | None]:
    name = model.partition(":")[2]
    if facts.is_builtin(model):
        words = tr_later("{model} is deterministic: repeats cannot differ. Probes show what does move its score.")
        return tr(words, model=model), None
    if fixed or "temperature" in facts.ignored(model):
        text = tr(_NO_HELP["unset" if temperature is None else "set", fixed], temperature=temperature, name=name)
        return joined([text, tr("Votes are the way to steady this model.")]), Lever.VOTES
    words = tr_later("Temperature is {temperature:g}, which asks {name} to vary its replies. Try 0.")
    if temperature is None:
        words = tr_later("Temperature is unset, so {name} samples at its provider's default. Try 0.")
    return "" if temperature == 0 else tr(words, temperature=temperature, name=name), Lever.TEMPERATURE


def fixed_temperature(store: Store, run_id: str) -> set[str]:
    """The models for which no temperature should be advised: they refused one, or refused as reasoning models do."""
    changes = ((model, restored(text, messages)) for model, text, messages, *_ in store.query(_CHANGES, run_id))
    return {model for model, message in changes if mentions(message, NO_TEMPERATURE, CAP_RENAMED)}


def of_the_server(store: Store, report: RunReport) -> Iterator[Finding]:
    """What the server refused, how the run adapted, and what the server said of the calls that failed."""
    run_id, changes = report.run.id, dict[tuple[str, str], tuple[int, str]]()
    for model, text, messages, calls, trial_id in store.query(_CHANGES, run_id):
        for change in sorted(retell(restored(text, messages)).splitlines()):
            earlier, first = changes.get((model, change), (0, trial_id))
            changes[model, change] = (earlier + calls, first)
    for (model, change), (calls, trial_id) in changes.items():
        text = tr("{calls} to {model} differed from the version.", calls=counted(calls, "call"), model=model)
        yield Finding(TOPIC, joined([text, change]), "note", trial_id)
    # The reason for a stop has a finding of its own, and an unreadable reply is the model's doing.
    told = (report.stop_reason or "") if report.pending else ""
    for cause, message, messages, trial_id in store.query(_FAILURES, run_id) if report.version else ():
        if Cause(cause) not in UNREADABLE and message != told:
            yield Finding("server", retell(restored(message, messages)), "warning", trial_id)
    [(calls, cost, trial_id)] = store.query(_ESTIMATED, run_id)
    if calls:
        words = tr_later(
            "{cost} of the cost is the most that it can have been: the server gave no token counts for {calls}."
        )
        yield Finding("server", tr(words, cost=money(cost), calls=counted(calls, "call")), "note", trial_id)
    for model, servers in store.query(_SERVERS, run_id):
        text = tr("The server changed within the run: {model} was asked at {servers}.", model=model, servers=servers)
        yield Finding("server", text, "warning")
