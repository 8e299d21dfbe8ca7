"""A campaign in words and as JSON, for the page and the command alike."""

from collections import defaultdict
from collections.abc import Iterator

from dashboard.backends.models import is_builtin, stage_model
from dashboard.core.records import Json
from dashboard.core.words import counted, excerpt, money, percent
from dashboard.pipelines.improve.campaign import FOR_PEOPLE, Campaign, Ending
from dashboard.pipelines.improve.plan import TOPIC
from dashboard.pipelines.improve.results import Mark, Result
from dashboard.reports.finding import Finding

GOALS = {"generator": "pass, with no critical error or failed check", "judge": "agree with people"}
NOT_MEASURED = "not measured"
NO_REVISER = "Revising needs a generative model, and {model} is not one. A person writes each revision."


def headline(campaign: Campaign) -> str:
    best, step = campaign.best, campaign.next
    if isinstance(step, Ending):
        return step.reason if step.adopted else f"Nothing is adopted. {step.reason}"
    if step == "decide" and campaign.holdout:
        return f"{campaign.holdout.finding[1]} It is adopted only if you say yes."
    if step == "review":
        if found := campaign.agreement:
            matched = found.agreement
            return (
                f"The judge agrees with {matched.count} of {counted(matched.total, 'review')}. Nothing is revised yet."
            )
        return "The first outputs are ready. Say which pass and which fail, and why."
    if step == "write":
        return f"Write revision {campaign.revisions + 1} of {campaign.plan.revisions}, from {best.name}: {best}."
    if broken := next((it for it in campaign.measurements if it.incomplete and not it.unfinished), None):
        return f"{broken.name} has no usable verdict for {counted(broken.incomplete, 'case')}. A resume asks again."
    if campaign.refusal:
        return "The reviser did not answer, which uses up no revision. A resume asks again."
    if step == "open" or campaign.holdout:
        return "The goal is met on the development set. The held-out set is still to be measured."
    if step == "revise":
        return f"Revision {campaign.revisions + 1} of {campaign.plan.revisions} will start from {best.name}: {best}."
    return f"{campaign.results[-1].name} is still to be measured."


def terms(campaign: Campaign) -> str:
    plan = campaign.plan
    cap = f"{money(campaign.spent)} of {money(plan.max_cost)} spent" if plan.max_cost else "no spending cap"
    return " · ".join(
        [
            about(campaign),
            f"goal: {plan.goal}% {GOALS[plan.kind]}",
            f"{campaign.revisions} of {counted(plan.revisions, 'revision')} used",
            f"{len(plan.development)} development and {counted(len(plan.sealed), 'held-out case')}",
            cap,
            *([f"labels by {', '.join(plan.raters)}"] if plan.raters else []),
        ]
    )


def about(campaign: Campaign) -> str:
    return f"The {campaign.plan.stage} prompt of {campaign.original.version.name}, on {campaign.plan.model}"


def human_quality(result: Result) -> str:
    reviews = result.reviews
    return f"{reviews.count} of {reviews.total} passed" if reviews.total else NOT_MEASURED


def state(mark: Mark) -> str:
    if not mark.complete:
        return "incomplete"
    return "critical" if mark.critical else "pass" if mark.passed else "fail"


def warnings(campaign: Campaign) -> Iterator[str]:
    """Reasons to doubt the figures."""
    plan, found, holdout = campaign.plan, campaign.agreement, campaign.holdout
    if found is None and not campaign.original.owed:
        yield "The judge is unchecked: nobody has reviewed the first outputs, so its passes may not be yours."
    elif found and not campaign.original.owed and not found.beats_chance:
        rates = f"TPR {percent(found.tpr.value)}, TNR {percent(found.tnr.value)}"
        if not (found.tpr.total and found.tnr.total):
            yield f"The judge is only half checked ({rates}): that takes both passes and fails from people."
        elif (found.tpr.value or 0) + (found.tnr.value or 0) <= 1:
            yield f"The judge is no better than chance on these reviews ({rates}). Do not rely on its passes."
        else:
            yield f"The reviews are too few to show that the judge is better than chance ({rates})."
    if is_builtin(plan.model) and not plan.reviser:
        yield NO_REVISER.format(model=plan.model)
    if is_builtin(answering := stage_model(plan.model, campaign.original.version.settings_for(plan.stage))):
        yield f"{answering} reads no prompt, so a revision cannot change its results."
    if plan.opened_before:
        yield f"{counted(plan.opened_before, 'earlier campaign')} opened the same held-out set, so it is not fresh."
    if holdout and holdout.measured and holdout.finding[0] == "better" and holdout.gain and not holdout.beyond_sampling:
        yield "The held-out cases are too few to show that the gain will hold on other texts."


def findings(campaign: Campaign) -> list[Finding]:
    """What went wrong in the revisions, by name."""
    found = []
    for result in campaign.measurements:
        parent, returned = campaign.parent(result), campaign.returned(result)
        where = "" if any(result is it for it in campaign.results) else "held-out "
        # A judge can have hundreds of reasons against it, so only those that are news are named.
        known = parent.faults if parent and result.of_judge else {}
        for fault in [it for it in result.faults if parent and it not in known]:
            names = result.faults[fault]
            trial = next(mark.witness.id for mark in result.marks if mark.name == names[0] and mark.witness)
            verb = "brings back a fixed fault" if fault in returned else "fails a standing check"
            text = f"{result.name} {verb} in {where}{', '.join(names)}: “{fault}”"
            found.append(Finding(TOPIC, text, "warning" if fault in returned else "note", trial))
        failed = defaultdict(list)
        for mark in result.marks:
            if mark.witness and mark.witness.status == "incomplete":
                failed[mark.why].append(mark.witness)
        for why, trials in failed.items():
            text = f"{result.name} is incomplete in {where}{excerpt(', '.join(it.case_name for it in trials), 100)}."
            found.append(Finding(TOPIC, f"{text} {why}", "warning", trials[0].id))
    if campaign.refusal:
        found.append(Finding(TOPIC, f"The reviser's call failed: {campaign.refusal}", "warning"))
    return found + [Finding(TOPIC, f"A revision was spent and not measured. {it}", "warning") for it in campaign.wasted]


def untold(campaign: Campaign, stop_reason: str) -> bool:
    """Whether the reason why a sitting stopped still matters, and is in no finding."""
    waits = not isinstance(campaign.next, Ending) and campaign.next not in FOR_PEOPLE
    return waits and not any(stop_reason in finding.text for finding in findings(campaign))


def document(campaign: Campaign) -> Json:
    step, holdout, found = campaign.next, campaign.holdout, campaign.agreement
    return {
        "id": campaign.id,
        "adopted": step.adopted if isinstance(step, Ending) else None,
        "holdout_opened": holdout is not None,
        "stopped": step.stopped if isinstance(step, Ending) else "goal" if step == "decide" else "incomplete",
        "waiting_for": None if isinstance(step, Ending) else step if step in FOR_PEOPLE else "resume",
        "reason": headline(campaign),
        "warnings": list(warnings(campaign)),
        "findings": [finding.text for finding in findings(campaign)],
        "plan": campaign.plan.model_dump(exclude={"sealed_run", "seal", "verdicts"}),
        "spent": campaign.spent if campaign.plan.max_cost or campaign.spent else None,
        "agreement": found and {name: getattr(found, name).value for name in ("agreement", "tpr", "tnr")},
        "checks": campaign.checks,
        "best": campaign.best.name,
        "versions": [_result(campaign, result) for result in campaign.results],
        "holdout": {
            "outcome": holdout.finding[0],
            "gain": holdout.gain,
            "margin": holdout.margin,
            "versions": [_result(campaign, result) for result in (holdout.original, holdout.candidate)],
        }
        if holdout and holdout.measured
        else None,
    }


def _result(campaign: Campaign, result: Result) -> Json:
    parent = campaign.parent(result)
    return {
        "name": result.name,
        "id": result.version.id,
        "parent": parent.name if parent else None,
        "run": result.run.id if result.run else None,
        "instructions": result.version.prompts[campaign.plan.stage],
        "passes": result.passes.count,
        "total": result.passes.total,
        "critical": result.critical,
        "incomplete": result.incomplete,
        "swing": result.swing,
        "failed_checks": result.faults,
        "returned": campaign.returned(result),
        "regressions": result.regressions(parent) if parent else [],
        "human_quality": None if result.of_judge else human_quality(result),
        "cases": [{"id": it.name, "result": state(it), "output": it.output, "why": it.why} for it in result.marks],
    }
