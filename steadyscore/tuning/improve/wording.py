"""A campaign in words and as JSON, for the page and the command alike."""

from collections import defaultdict
from collections.abc import Iterator

from steadyscore.base.finding import Finding
from steadyscore.base.messages import SOURCE, joined, retell, speaking, tr, tr_later, trn
from steadyscore.base.records import Json
from steadyscore.base.words import counted, excerpt, money, percent, prompt_of
from steadyscore.models.facts import is_builtin, stage_model
from steadyscore.reports.agreement import shortfall
from steadyscore.stats.agreement import Agreement
from steadyscore.tuning.improve.campaign import FOR_PEOPLE, LOG, Campaign, Ending
from steadyscore.tuning.improve.results import CampaignPlan, Measurement

GOALS = {"generator": tr_later("pass, with no critical error or failed check"), "judge": tr_later("agree with people")}
NO_REVISER = tr_later("Revising needs a generative model, and {model} is not one. A person writes each revision.")
_STANDING = {
    (False, False): tr_later("{name} fails a standing check in {cases}: “{fault}”"),
    (False, True): tr_later("{name} fails a standing check in held-out {cases}: “{fault}”"),
    (True, False): tr_later("{name} brings back a fixed fault in {cases}: “{fault}”"),
    (True, True): tr_later("{name} brings back a fixed fault in held-out {cases}: “{fault}”"),
}
"""By whether the fault has returned, and whether its cases are held out."""
_INCOMPLETE = (tr_later("{name} is incomplete in {cases}."), tr_later("{name} is incomplete in held-out {cases}."))


def headline(campaign: Campaign) -> str:
    best, step = campaign.best, campaign.next
    revision = {"number": campaign.revisions + 1, "total": campaign.plan.revisions, "name": best.name, "result": best}
    if isinstance(step, Ending):
        reason = retell(step.reason)
        return reason if step.adopted else f"{tr('Nothing is adopted.')} {reason}"
    if step == "decide" and campaign.holdout:
        return f"{retell(campaign.holdout.finding[1])} {tr('It is adopted only if you say yes.')}"
    if step == "review":
        if found := campaign.agreement:
            return trn(
                "The judge agrees with {matched} of {count} review. Nothing is revised yet.",
                "The judge agrees with {matched} of {count} reviews. Nothing is revised yet.",
                found.agreement.total,
                matched=found.agreement.count,
            )
        return tr("The first outputs are ready. Say which pass and which fail, and why.")
    if step == "write":
        return tr("Write revision {number} of {total}, from {name}: {result}.", **revision)
    ended = (result for result in campaign.measurements if not result.unfinished)
    if broken := next((result for result in ended if result.incomplete), None):
        cases = counted(broken.incomplete, "case")
        return tr(
            "{name} got no usable verdict for {cases}. Resume the campaign to ask again.", name=broken.name, cases=cases
        )
    if campaign.refusal:
        return tr("The model that revises did not answer. No revision was used up. Resume the campaign to ask again.")
    if step == "open" or campaign.holdout:
        return tr("The goal is met on the development set. The held-out set is still to be measured.")
    if step == "revise":
        return tr("Revision {number} of {total} will start from {name}: {result}.", **revision)
    return tr("{name} is still to be measured.", name=campaign.results[-1].name)


def terms(campaign: Campaign) -> str:
    plan = campaign.plan
    cap = tr("{spent} of {cap} spent", spent=money(campaign.spent), cap=money(plan.max_cost))
    cap = cap if plan.max_cost else tr("no spending cap")
    used = trn(
        "{used} of {count} revision used", "{used} of {count} revisions used", plan.revisions, used=campaign.revisions
    )
    goal = tr("goal: {share}% {aim}", share=plan.goal, aim=tr(GOALS[plan.kind]))
    raters = tr("labels by {raters}", raters=", ".join(map(retell, plan.raters))) if plan.raters else None
    return joined([about(campaign), goal, used, sets(plan), cap, raters], " · ")


def sets(plan: CampaignPlan) -> str:
    return trn(
        "{development} development and {count} held-out case",
        "{development} development and {count} held-out cases",
        len(plan.sealed),
        development=len(plan.development),
    )


def about(campaign: Campaign) -> str:
    plan, name = campaign.plan, campaign.original.version.name
    return tr("The {prompt} of {name}, on {model}", prompt=prompt_of(plan.stage), name=name, model=plan.model)


def warnings(campaign: Campaign) -> Iterator[str]:
    """Reasons to doubt the figures."""
    plan, holdout = campaign.plan, campaign.holdout
    if not campaign.original.owed and (doubt := _of_the_judge(campaign.agreement)):
        yield doubt
    if is_builtin(plan.model) and not plan.reviser:
        yield tr(NO_REVISER, model=plan.model)
    if is_builtin(answering := stage_model(plan.model, campaign.original.version.settings_for(plan.stage))):
        yield tr("{model} does not read prompts, so a revision cannot change its results.", model=answering)
    if plan.opened_before:
        yield trn(
            "{count} earlier campaign opened the same held-out set, so it is not fresh.",
            "{count} earlier campaigns opened the same held-out set, so it is not fresh.",
            plan.opened_before,
        )
    if holdout and holdout.measured and holdout.finding[0] == "better" and holdout.gain and not holdout.beyond_sampling:
        yield tr("The held-out cases are too few to show that the gain will hold on other texts.")


def _of_the_judge(found: Agreement | None) -> str | None:
    if found is None:
        return tr("The judge is unchecked: nobody has reviewed the first outputs, so its passes may not be yours.")
    if found.beats_chance:
        return None if found.too_few else shortfall(found)
    rates = f"TPR {percent(found.tpr.value)}, TNR {percent(found.tnr.value)}"
    if not (found.tpr.total and found.tnr.total):
        half = tr_later(
            "The judge is only half checked ({rates}). To check it fully, people must both pass and fail some outputs."
        )
        return tr(half, rates=rates)
    if (found.tpr.value or 0) + (found.tnr.value or 0) <= 1:
        useless = tr_later("The judge is no better than chance on these reviews ({rates}). Do not rely on its passes.")
        return tr(useless, rates=rates)
    return tr("The reviews are too few to show that the judge is better than chance ({rates}).", rates=rates)


def findings(campaign: Campaign) -> list[Finding]:
    """What went wrong in the revisions, by name."""
    found = [finding for result in campaign.measurements for finding in _findings(result)]
    failed = [tr("The reviser's call failed: {message}", message=retell(campaign.refusal))] if campaign.refusal else []
    spent = tr("One revision was used up, but could not be measured.")
    failed += [f"{spent} {retell(reason)}" for reason in campaign.wasted]
    return found + [Finding(LOG.topic, text, "warning") for text in failed]


def _findings(result: Measurement) -> Iterator[Finding]:
    witnesses, failed = {mark.name: mark.witness for mark in result.marks if mark.witness}, defaultdict(list)
    for fault, names in result.faults.items():
        # A judge can have hundreds of reasons against it, so only those that are news are named.
        if result.parent and not (result.of_judge and fault in result.parent.faults):
            returned = fault in result.returned
            text = tr(_STANDING[returned, result.held_out], name=result.name, cases=", ".join(names), fault=fault)
            yield Finding(LOG.topic, text, "warning" if returned else "note", witnesses[names[0]].id)
    for mark in result.marks:
        if mark.witness and mark.witness.status == "incomplete":
            failed[mark.why].append(mark.name)
    for why, names in failed.items():
        text = tr(_INCOMPLETE[result.held_out], name=result.name, cases=excerpt(", ".join(names), 100))
        yield Finding(LOG.topic, f"{text} {why}", "warning", witnesses[names[0]].id)


def untold(campaign: Campaign, stop_reason: str) -> bool:
    """Whether the reason why a sitting stopped still matters, and is in no finding."""
    waits = not isinstance(campaign.next, Ending) and campaign.next not in FOR_PEOPLE
    witnesses = (mark.witness for result in campaign.measurements for mark in result.marks if mark.witness)
    told = [failure.message for trial in witnesses if trial.status == "incomplete" for failure in trial.failures]
    return waits and stop_reason not in (campaign.refusal, *told)


@speaking(SOURCE)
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


def _result(campaign: Campaign, result: Measurement) -> Json:
    return {
        "name": result.name,
        "id": result.version.id,
        "parent": result.parent and result.parent.name,
        "run": result.run.id if result.run else None,
        "instructions": result.version.prompts[campaign.plan.stage],
        "passes": result.passes.count,
        "total": result.passes.total,
        "critical": result.critical,
        "incomplete": result.incomplete,
        "swing": result.swing,
        "failed_checks": result.faults,
        "returned": result.returned,
        "regressions": result.regressions(result.parent),
        "human_quality": None if result.of_judge else result.human_quality,
        "cases": [
            {"id": each.name, "result": each.state, "output": each.output, "why": each.why} for each in result.marks
        ],
    }
