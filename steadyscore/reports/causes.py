"""Causes of a swing that show in the requests and replies themselves."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from steadyscore.base.errors import Cause
from steadyscore.base.finding import Finding
from steadyscore.base.levers import Lever
from steadyscore.base.messages import joined, retell, tr, tr_later, tr_name
from steadyscore.base.words import all_of, counted, excerpt, figure
from steadyscore.judges.stages.listing import grading_stages
from steadyscore.models import facts
from steadyscore.reports.run import RunReport
from steadyscore.runs.origin import Origin
from steadyscore.stats.scales import scale_words
from steadyscore.store import Store

TOPIC = "causes"


@dataclass(frozen=True)
class CallGroup:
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


def causes(report: RunReport, groups: list[CallGroup], fixed_temperature: Collection[str] = ()) -> list[Finding]:
    temperature = _temperature(report, groups, fixed_temperature)
    return [*_parts(report), *_imported(report), *_failures(groups), *_served(groups), *temperature]


def _parts(report: RunReport) -> Iterator[Finding]:
    if swings := report.part_swings:
        each = ", ".join(f"{excerpt(name)} {figure(swing)}" for name, swing in swings.items())
        text = tr(
            "The score is not a weighted sum of these criteria, so each is shown with its own swing: {each}.", each=each
        )
        yield Finding("shares", text)


def _imported(report: RunReport) -> Iterator[Finding]:
    known = report.origin
    if known.cached:
        text = tr(
            "{cached:,} of {results} came from the cache. A copy is not a repeat, and hides the swing: run "
            "the evaluation again with its cache off.",
            cached=known.cached,
            results=counted(report.trials, "result"),
        )
        yield Finding("import", text, "warning")
    yield from (Finding("import", retell(text), "warning") for text in known.warnings)
    yield from (Finding("import", text) for text in reading_words(known))
    if not report.stated_scale and report.all_scores:
        text = tr(
            "The scale is taken to be {scale}. If it is another, import again and state it.",
            scale=scale_words(report.scale),
        )
        yield Finding("import", text)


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
    names = ", ".join(excerpt(title, 40) for title in titles[:20])
    if len(titles) > 20:
        return tr(
            "{columns} left out: {names} and {number:,} more.",
            columns=counted(len(titles), "column"),
            names=names,
            number=len(titles) - 20,
        )
    return tr("{columns} left out: {names}.", columns=counted(len(titles), "column"), names=names)


def _failures(groups: list[CallGroup]) -> Iterator[Finding]:
    by_cause: dict[Cause, list[CallGroup]] = defaultdict(list)
    for group in groups:
        if group.cause:
            by_cause[Cause(group.cause)].append(group)
    total = sum(group.calls for group in groups)
    for cause, failed in by_cause.items():
        count, calls = sum(group.calls for group in failed), counted(total, "call")
        text = tr("{number:,} of {calls} failed: {words}.", number=count, calls=calls, words=cause.words)
        if len({group.stage for group in groups}) > 1:
            stages = joined(dict.fromkeys(tr_name(group.stage) for group in failed), ", ")
            text += " " + tr("Those calls were for {stages}.", stages=stages)
        advice = {
            Cause.THINKING_USED_CAP: tr("Raise the token cap, or lower the thinking."),
            Cause.CUT_OFF: tr("The replies ran past the token cap."),
        }.get(cause, "")
        yield Finding(TOPIC, f"{text} {advice}".strip(), "warning", failed[0].trial_id)


def _served(groups: list[CallGroup]) -> Iterator[Finding]:
    served: dict[str, dict[str, str]] = defaultdict(dict)
    for group in groups:
        if group.served_model:
            served[group.model].setdefault(group.served_model, group.trial_id)
    for model, answered in served.items():
        asked = model.partition(":")[2].removeprefix("models/")
        *_, (last, trial_id) = answered.items()
        if len(answered) > 1:
            text = tr(
                "The model changed within the run: calls to {asked} were served by {answered}.",
                asked=asked,
                answered=all_of(answered),
            )
            yield Finding(TOPIC, text, "warning", trial_id)
        elif last.removeprefix("models/") != asked and not facts.is_builtin(model):
            yield Finding(
                TOPIC,
                tr("The run asked for {asked}, but {last} served it.", asked=asked, last=last),
                "warning",
                trial_id,
            )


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
        return tr(
            "{model} is deterministic: repeats cannot differ. Probes show what does move its score.", model=model
        ), None
    votes = tr("Votes are the way to steady this model.")
    if fixed or "temperature" in facts.ignored(model):
        if temperature is None:
            unset = (
                tr("Temperature is unset, and setting it would not help: {name} takes none.", name=name)
                if fixed
                else tr("Temperature is unset, and setting it would not help: {name} ignores it.", name=name)
            )
            return " ".join([unset, votes]), Lever.VOTES
        given = (
            tr("Temperature is set to {temperature:g}: {name} takes none.", temperature=temperature, name=name)
            if fixed
            else tr("Temperature is set to {temperature:g}: {name} ignores it.", temperature=temperature, name=name)
        )
        return " ".join([given, votes]), Lever.VOTES
    if temperature is None:
        return tr(
            "Temperature is unset, so {name} samples at its provider's default. Try 0.", name=name
        ), Lever.TEMPERATURE
    asks = tr(
        "Temperature is {temperature:g}, which asks {name} to vary its replies. Try 0.",
        temperature=temperature,
        name=name,
    )
    return asks if temperature else "", Lever.TEMPERATURE
