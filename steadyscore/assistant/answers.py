"""The tools that read. Each calls what a page calls, and gives that page's own sentences with a link to it."""

from collections.abc import Iterable

from steadyscore.assistant.asking import Asking
from steadyscore.assistant.router.naming import CASE, CRITERION
from steadyscore.assistant.turns import Link, ToolResult
from steadyscore.base.errors import InputError
from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr
from steadyscore.base.records import Run
from steadyscore.base.words import counted, figure, one_of, percent, title
from steadyscore.reports import comparison, pairs, ranking, ratings
from steadyscore.reports.agreement import TOPIC
from steadyscore.reports.diagnosis import Diagnosis, diagnose

MOST_FINDINGS = 4


def _about(run: Run, text: str, details: Iterable[str | Finding] = (), **query: str) -> ToolResult:
    shown = list(details)[:MOST_FINDINGS]
    trials = [each.trial_id for each in shown if isinstance(each, Finding) and each.trial_id]
    links = [Link(label=tr("Open the run"), page="runs", query={"run": run.id, **query})]
    links += [Link(label=tr("A trial that shows it"), page="trial", query={"id": trial}) for trial in trials[:1]]
    lines = [each.text if isinstance(each, Finding) else each for each in shown]
    return ToolResult(text=text, details=lines, links=links, subject=[run.id])


def explain_swing(asking: Asking, run: Run) -> ToolResult:
    found, lead = diagnose(asking.store, run), None
    for name in asking.named(CASE)[:1]:
        case = next((case for case in found.report.cases if case.name == name), None)
        if case is None:
            return _about(run, tr("This run has no case “{name}”.", name=name))
        found, lead = found.of_case(case.case_id), tr("This is about the case “{name}”.", name=name)
    if criteria := asking.named(CRITERION):
        said = [_criterion(found, name) for name in criteria]
        return _about(run, joined([lead, *(text for text, _ in said)]), (each for _, own in said for each in own))
    return _about(run, joined([lead, found.steadiness]), (each for each in found.findings if each.topic != TOPIC))


def _criterion(found: Diagnosis, name: str) -> tuple[str, list[Finding]]:
    """Say a criterion's part in the swing, and the case in which it moves most."""
    report, said = found.report, {"name": title(name), "swing": figure(found.report.swing)}
    marked = [[(dot.components | dot.parts, dot.id) for dot in case.scored] for case in report.repeats]
    given = [sorted((marks[name], trial) for marks, trial in dots if name in marks) for dots in marked]
    spans = [(own[-1][0] - own[0][0], case.name, own) for case, own in zip(report.repeats, given, strict=True) if own]
    if not spans:
        return tr("This run has no criterion called {name}.", **said), []
    if report.swing is None:
        return found.steadiness, []
    widest, case, own = max(spans)
    if not widest:
        return tr("{name} does not swing: it is the same in every repeat of a case.", **said), []
    ends = {"low": figure(own[0][0]), "high": figure(own[-1][0])}
    where = Finding(
        "case", tr("It moves most in “{case}”, from {low} to {high}.", case=case, **ends), "note", own[0][1]
    )
    if name not in found.shares:
        return tr("{name} swings by {own} on its own scale.", own=figure(report.part_swings.get(name)), **said), [where]
    return tr("{name} causes {share} of a swing of {swing}.", share=percent(found.shares[name]), **said), [where]


def check_right(asking: Asking, run: Run) -> ToolResult:
    found = diagnose(asking.store, run)
    unknown = tr("I cannot say whether it is right: people have labelled too few of its cases.")
    people = (each for each in found.findings if each.topic == TOPIC)
    return _about(run, found.right.headline or unknown, people)


def next_steps(asking: Asking, run: Run) -> ToolResult:
    found = diagnose(asking.store, run)
    steps = [str(step) for step in found.steps[:3]]
    return _about(run, tr("I would do this next.") if steps else found.headline, steps)


def label_next(asking: Asking, run: Run) -> ToolResult:
    right = diagnose(asking.store, run).right
    step = next((step for step in right.steps if step.kind == "label"), None)
    text = str(step) if step else tr("More labels would tell little about this run.")
    return _about(run, text)


def _with_others(asking: Asking) -> list[Run]:
    """The latest run of each other version on the subject's cases, or else its own version's earlier runs."""
    others = comparison.counterparts(asking.store, run := asking.run)
    if not others:
        raise InputError(
            tr("No other run has graded the same cases as {name}. Run another version on them.", name=run.version_name)
        )
    latest = {other.version_name: other for other in reversed(others) if other.version_name != run.version_name}
    return [other for other in others if other in latest.values()] or others


def compare_versions(asking: Asking) -> ToolResult:
    runs = asking.runs
    if len(runs) > 2:
        return rank_runs(asking)
    if len(runs) < 2:
        subject = asking.names.subject
        runs = [*runs, subject] if runs and subject and subject not in runs else [_with_others(asking)[0], asking.run]
    a, b = runs
    found = comparison.compare_stored(asking.store, a, b)
    which = tr("A is {a}, and B is {b}.", a=a.version_name, b=b.version_name)
    result = _about(b, found.headline, [which, *found.findings], against=a.id, tab="Compare")
    return result.model_copy(update={"subject": [a.id, b.id]})


def rank_runs(asking: Asking) -> ToolResult:
    runs = asking.runs if len(asking.runs) > 1 else [*_with_others(asking)[: ranking.MOST_RANKED - 1], asking.run]
    found, ids = ranking.rank_stored(asking.store, runs), [run.id for run in runs]
    header, rows = found.table
    lines = [f"{row[0]}: {header[1]} {row[1]}, {header[3]} {row[3]}" for row in rows]
    link = Link(label=tr("Open the ranking"), page="runs", query={"tab": "All runs", "ticked": ",".join(ids)})
    return ToolResult(text=found.headline, details=lines, links=[link], subject=ids)


def show_ratings(asking: Asking) -> ToolResult:
    names = [version.name for version in asking.versions] + [run.version_name for run in asking.runs_if_any]

    def wanted(*contestants: pairs.Contestant) -> bool:
        return not names or any(contestant.version in names for contestant in contestants)

    found = [each for each in ratings.satisfaction(asking.store) if wanted(each.contestant)]
    duels = [duel for duel in pairs.duels(asking.store) if wanted(duel.leader, duel.other)]
    text = ratings.headline(found, duels)
    if names and not (found or duels):
        text = tr("Nobody has rated {names} yet.", names=one_of(dict.fromkeys(names)))
    details = [
        tr(
            "{name}, {aspect}: {mean:.1f} from {ratings}.",
            name=each.contestant,
            aspect=tr(ratings.ASPECTS[each.aspect]).lower(),
            mean=each.mean,
            ratings=counted(each.count, "rating"),
        )
        for each in sorted(found, key=lambda each: -each.count)[: 2 * MOST_FINDINGS]
    ]
    details += [duel.finding for duel in duels[:MOST_FINDINGS] if duel.finding != text]
    link = Link(label=tr("Open the ratings"), page="review", query={"tab": "Satisfaction"})
    return ToolResult(text=text, details=details, links=[link], subject=[run.id for run in asking.runs_if_any])
