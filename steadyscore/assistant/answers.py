"""The tools that answer at once. Each calls what a page calls, and gives that page's sentences with a link to it."""

from collections.abc import Iterable

from steadyscore.assistant import memory
from steadyscore.assistant.references import heading
from steadyscore.assistant.router.reading import CASE, CRITERION
from steadyscore.assistant.subject import Asking
from steadyscore.assistant.turns import Link, ToolResult
from steadyscore.base.errors import InputError
from steadyscore.base.finding import Finding
from steadyscore.base.messages import joined, tr
from steadyscore.base.records import Run
from steadyscore.base.words import counted, figure, one_of, percent, title
from steadyscore.judges.samples import samples
from steadyscore.reports import comparison, ranking, ratings
from steadyscore.reports.diagnosis import Diagnosis, diagnose
from steadyscore.reports.people import TOPIC
from steadyscore.text.terms import language

MOST_FINDINGS = 4
MOST_NOTES = 30


def about(run: Run, text: str, details: Iterable[str | Finding] = (), **query: str) -> ToolResult:
    shown = list(details)[:MOST_FINDINGS]
    trials = [each.trial_id for each in shown if isinstance(each, Finding) and each.trial_id]
    links = [Link.to("runs", tr("Open the run"), run=run.id, **query)]
    links += [Link.to("trial", tr("A trial that shows it"), id=trial) for trial in trials[:1]]
    lines = [each.text if isinstance(each, Finding) else each for each in shown]
    return ToolResult(text=text, details=lines, links=links, subject=[run.id])


def explain_swing(asking: Asking, run: Run) -> ToolResult:
    found, lead = diagnose(asking.store, run), None
    for name in asking.named(CASE)[:1]:
        case = next((case for case in found.report.cases if case.name == name), None)
        if case is None:
            return about(run, tr("This run has no case “{name}”.", name=name))
        found, lead = found.of_case(case.case_id), tr("This is about the case “{name}”.", name=name)
    if said := [_criterion(found, name) for name in asking.named(CRITERION)]:
        return about(run, joined([lead, *(text for text, _ in said)]), (where for _, where in said if where))
    return about(run, joined([lead, found.steadiness]), (each for each in found.findings if each.topic != TOPIC))


def _criterion(found: Diagnosis, name: str) -> tuple[str, Finding | None]:
    """Say a criterion's part in the swing, and the case in which it moves most."""
    report, said = found.report, {"name": title(name), "swing": figure(found.report.swing)}
    spans = []
    for case in report.repeats:
        if own := sorted((marks[name], dot.id) for dot in case.scored if name in (marks := dot.components | dot.parts)):
            spans.append((own[-1][0] - own[0][0], case.name, own))
    if not spans:
        return tr("This run has no criterion called {name}.", **said), None
    if report.swing is None:
        return found.steadiness, None
    widest, worst, own = max(spans)
    if not widest:
        return tr("{name} does not swing: it is the same in every repeat of a case.", **said), None
    (low, trial), (high, _) = own[0], own[-1]
    text = tr("It moves most in “{case}”, from {low} to {high}.", case=worst, low=figure(low), high=figure(high))
    where = Finding("case", text, "note", trial)
    if name not in found.shares:
        return tr("{name} swings by {own} on its own scale.", own=figure(report.part_swings.get(name)), **said), where
    return tr("{name} causes {share} of a swing of {swing}.", share=percent(found.shares[name]), **said), where


def check_right(asking: Asking, run: Run) -> ToolResult:
    found = diagnose(asking.store, run)
    unknown = tr("I cannot say whether it is right: people have labelled too few of its cases.")
    return about(run, found.right.headline or unknown, (each for each in found.findings if each.topic == TOPIC))


def next_steps(asking: Asking, run: Run) -> ToolResult:
    found = diagnose(asking.store, run)
    return about(run, tr("I would do this next.") if found.steps else found.headline, map(str, found.steps[:3]))


def label_next(asking: Asking, run: Run) -> ToolResult:
    steps = (str(step) for step in diagnose(asking.store, run).right.steps if step.kind == "label")
    return about(run, next(steps, tr("More labels would tell little about this run.")))


def _others(asking: Asking) -> list[Run]:
    """The latest run of each other version on the subject's cases, or else its own version's earlier runs."""
    name = asking.run.version_name
    if not (others := comparison.counterparts(asking.store, asking.run)):
        text = tr("No other run has graded the same cases as {name}. Run another version on them.", name=name)
        raise InputError(text)
    latest = {other.version_name: other for other in reversed(others) if other.version_name != name}
    return [other for other in others if other in latest.values()] or others


def compare_versions(asking: Asking) -> ToolResult:
    runs, subject = asking.runs, asking.subject
    if len(runs) > 2:
        return rank_runs(asking)
    if len(runs) < 2:
        runs = [*runs, subject] if runs and subject and subject not in runs else [_others(asking)[0], asking.run]
    a, b = runs
    found = comparison.compare_stored(asking.store, a, b)
    which = tr("A is {a}, and B is {b}.", a=a.version_name, b=b.version_name)
    result = about(b, found.headline, [which, *found.findings], against=a.id, tab="Compare")
    result.subject = [a.id, b.id]
    return result


def rank_runs(asking: Asking) -> ToolResult:
    runs = asking.runs if len(asking.runs) > 1 else [*_others(asking)[: ranking.MOST_RANKED - 1], asking.run]
    found, ids = ranking.rank_stored(asking.store, runs), [run.id for run in runs]
    header, rows = found.table
    lines = [f"{row[0]}: {header[1]} {row[1]}, {header[3]} {row[3]}" for row in rows]
    link = Link.to("runs", tr("Open the ranking"), tab="All runs", ticked=",".join(ids))
    return ToolResult(text=found.headline, details=lines, links=[link], subject=ids)


def show_ratings(asking: Asking) -> ToolResult:
    names = [version.name for version in asking.versions] + [run.version_name for run in asking.runs_if_any]
    found = [each for each in ratings.satisfaction(asking.store) if not names or each.contestant.version in names]
    duels = ratings.duels(asking.store)
    duels = [duel for duel in duels if not names or duel.leader.version in names or duel.other.version in names]
    text, details = ratings.headline(found, duels), []
    if names and not (found or duels):
        text = tr("Nobody has rated {names} yet.", names=one_of(dict.fromkeys(names)))
    for each in sorted(found, key=lambda each: -each.count)[: 2 * MOST_FINDINGS]:
        said = {"name": each.contestant, "aspect": tr(ratings.ASPECTS[each.aspect]).lower(), "mean": each.mean}
        details.append(
            tr("{name}, {aspect}: {mean:.1f} from {ratings}.", **said, ratings=counted(each.count, "rating"))
        )
    details += [duel.finding for duel in duels[:MOST_FINDINGS] if duel.finding != text]
    link = Link.to("review", tr("Open the ratings"), tab="Satisfaction")
    return ToolResult(text=text, details=details, links=[link], subject=[run.id for run in asking.runs_if_any])


def recommend_article(asking: Asking) -> ToolResult:
    """Pick one whose last try failed, or else a new sample, or else the one with the lowest score."""
    last_tries = dict(reversed(memory.practised(asking.store, asking.person)))
    new = [sample for sample in samples() if sample.article.strip() not in last_tries]
    if last_tries and not (new and all(trial.passed for trial in last_tries.values())):
        article, worst = min(last_tries.items(), key=lambda tried: tried[1].score or 0)
        said = {"title": heading(article), "score": figure(worst.score)}
        text = tr("Try “{title}” again: your last summary of it scored {score}, your lowest.", **said)
        return ToolResult(text=text, links=[Link.to("evaluate", tr("Open it in Evaluate"), trial=worst.id)])
    spoken = language(asking.message.request)
    sample = min(new, key=lambda sample: (language(sample.article) != spoken, len(sample.article)))
    why = tr("You passed every article that you tried") if last_tries else tr("You have no graded summary yet")
    text = tr("Try “{title}”. {why}, and this is the shortest new one.", title=sample.title, why=why)
    return ToolResult(text=text, links=[Link.to("evaluate", tr("Pick it in Evaluate, under Try a sample"))])


def remember(asking: Asking) -> ToolResult:
    notes = dict.fromkeys([*memory.profile(asking.store, asking.person).notes, asking.message.request])
    if len(notes) > MOST_NOTES:
        raise InputError(tr("I can remember up to {limit} notes. Ask me to forget one first.", limit=MOST_NOTES))
    memory.change(asking.store, asking.person, notes=list(notes))
    text = tr("I added it to your profile. A generative model reads that with every message.")
    return ToolResult(text=text, details=[asking.message.request])


def show_profile(asking: Asking) -> ToolResult:
    own = memory.profile(asking.store, asking.person)
    kept = list(filter(None, [own.about, *own.notes]))
    text = tr("This is what your profile says.") if kept else tr("Your profile is empty.")
    return ToolResult(text=text, details=kept)


def unclear(asking: Asking) -> ToolResult:
    """The questions that are then offered are about the run that the message names, or else the subject."""
    run = asking.runs_if_any[0] if len(asking.runs_if_any) == 1 else asking.subject
    return ToolResult(text=tr("I am not sure what you mean. Is it one of these?"), subject=[run.id] if run else [])
