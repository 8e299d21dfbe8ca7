"""The `improve` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, confirm, prompt

from steadyscore.base.errors import InputError
from steadyscore.base.words import percent
from steadyscore.cli import common
from steadyscore.cli.common import AsJson, Concurrency, MaxCost, Model, PerMinute, Trust, say, table, tell
from steadyscore.engine.control import Control, Limits
from steadyscore.models.connecting import Keys, default_model
from steadyscore.runs import plans, versions
from steadyscore.store import open_store
from steadyscore.tuning.improve import starting, steps, wording
from steadyscore.tuning.improve.campaign import Campaign, find, still_open
from steadyscore.tuning.improve.results import Measurement

HINTS = {
    "review": " --pass CASE --fail 'CASE: reason'",
    "write": " --revision FILE",
    "decide": " --adopt (or --decline)",
    "resume": "",
}


def improve(
    version: Annotated[
        str | None, Argument(help="The version to improve: a judge, or a generator such as `titles`.")
    ] = None,
    model: Model = None,
    cases: Annotated[Path | None, Option(help="A cases file, or `samples`.")] = None,
    stage: Annotated[str | None, Option(help="Which of the judge's prompts to revise.")] = None,
    goal: Annotated[int | None, Option(help="Percent of cases that must pass.", show_default="100")] = None,
    revisions: Annotated[int | None, Option(help="The most revisions to try.", show_default="3")] = None,
    repeats: Annotated[int | None, Option(help="How many times each output is judged.", show_default="2")] = None,
    held_out: Annotated[
        int | None, Option(help="Percent of the texts to keep aside for the final test.", show_default="40")
    ] = None,
    max_cost: MaxCost = None,
    reviser: Annotated[str | None, Option(help="Revise with this copy of the `reviser` version.")] = None,
    by_hand: Annotated[bool, Option("--by-hand", help="Write the revisions yourself.")] = False,
    pause: Annotated[bool, Option("--pause", help="Stop to let you review the first outputs.")] = False,
    resume: Annotated[str | None, Option(metavar="CAMPAIGN", help="Go on with a campaign, or show it.")] = None,
    passes: Annotated[list[str] | None, Option("--pass", metavar="CASE", help="Pass this case's first output.")] = None,
    fails: Annotated[
        list[str] | None,
        Option("--fail", metavar="'CASE: REASON'", help="Fail this case's first output, and say why."),
    ] = None,
    revision: Annotated[Path | None, Option(help="A file with the instructions as you revised them.")] = None,
    adopt: Annotated[
        bool | None,
        Option("--adopt/--decline", help="Adopt or decline a revision that did better in the final test."),
    ] = None,
    person: Annotated[str, Option("--as", metavar="NAME", help="Your name, for the record.")] = "host",
    concurrency: Concurrency = None,
    per_minute: PerMinute = None,
    as_json: AsJson = False,
    list_open: Annotated[bool, Option("--list", help="List the campaigns that are still open.")] = False,
    end: Annotated[bool, Option("--end", help="Give up the campaign that --resume names.")] = False,
    trust: Trust = None,
) -> None:
    """Have a model revise a prompt from your pass/fail reviews, and test the result on unseen texts."""
    if list_open:
        _list(as_json)
        return
    store, keys, limits = open_store(), Keys(), Limits().changed(concurrency=concurrency, per_minute=per_minute)
    chosen = {"goal": goal, "revisions": revisions, "repeats": repeats, "held_out": held_out, "max_cost": max_cost}
    if resume:
        if by_hand or any(option is not None for option in (version, model, cases, stage, reviser, *chosen.values())):
            raise InputError(
                "A campaign's plan cannot change once it has started. With --resume, leave out the version, "
                "the model and the plan."
            )
        campaign_id = resume
        if passes or fails:
            steps.review(store, find(store, resume).original, _verdicts(passes or [], fails or []), rater=person)
        if revision:
            steps.write(store, resume, common.read_text(revision), keys)
        if adopt is not None:
            steps.decide(store, resume, adopt=adopt, person=person)
        if end:
            steps.abandon(store, resume, person=person)
    elif version is None:
        raise InputError(
            f"Name a version to improve, such as {starting.EXAMPLE}, or --resume a campaign that --list shows."
        )
    elif passes or fails or revision or end or adopt is not None:
        raise InputError(
            "Reviews, revisions and decisions belong to a campaign that has started. Name it with --resume."
        )
    else:
        source = common.cleared(store, versions.find(store, version), model, trust)
        measured, stage = starting.measured(store, source, stage)
        entries = plans.entries_at(store, cases, [measured]) if cases else starting.usual_cases(store, measured)
        terms = starting.terms(model=model or default_model(keys), **chosen)
        revising = None if by_hand else versions.find(store, reviser or starting.REVISER)
        draft = starting.draft(store, source, entries, terms, keys, stage=stage, reviser=revising)
        campaign_id = draft.start(store, keys)
        tell(f"Campaign {campaign_id}. Each version takes {draft.estimate}, on {terms.model}.")

    def advance() -> Campaign:
        control = Control(limits)
        campaign = common.with_progress(lambda: steps.advance(store, campaign_id, keys, control), control)
        if control.stop_reason and wording.untold(campaign, control.stop_reason):
            tell(control.stop_reason)
        return campaign

    campaign, asking = advance(), common.at_a_terminal() and not as_json
    if campaign.next == "review" and not pause:
        if asking and campaign.original.unreviewed:
            steps.review(store, campaign.original, _ask_verdicts(campaign.original), rater=person)
            campaign = find(store, campaign_id)
        tell("\n".join([*_agreement(campaign), *wording.warnings(campaign)]))
        if not asking or confirm("Go on to revise?", default=True, err=True):
            steps.end_review(store, campaign_id)
            campaign = advance()
    document = wording.document(campaign)
    if as_json:
        common.print_json(document)
    else:
        _show(campaign)
    if campaign.next == "decide" and asking and confirm("Adopt it?", default=False, err=True):
        steps.decide(store, campaign_id, adopt=True, person=person)
        say(wording.headline(find(store, campaign_id)))
    elif waiting := document["waiting_for"]:
        tell(f"To go on: steadyscore improve --resume {campaign_id}{HINTS[waiting]}")
    if document["stopped"] == "incomplete" and document["waiting_for"] in (None, "resume") and not end:
        raise Exit(1)


def _list(as_json: bool) -> None:
    found = still_open(open_store())
    rows = [(campaign.id, wording.about(campaign), wording.headline(campaign)) for campaign in found]
    listing = table(("Campaign", "What it improves", "Where it stands"), rows) if rows else "No campaign is open."
    common.respond(as_json, {"campaigns": [*map(wording.document, found)]}, listing)


def _verdicts(passes: list[str], fails: list[str]) -> dict[str, tuple[bool, str]]:
    failed = {name.strip(): (False, reason) for name, _, reason in (fail.partition(":") for fail in fails)}
    if both := sorted(failed.keys() & set(passes)):
        raise InputError(f"{both[0]} is both passed and failed.")
    return dict.fromkeys(passes, (True, "")) | failed


def _ask_verdicts(result: Measurement) -> dict[str, tuple[bool, str]]:
    """The judge's verdicts stay out of sight."""
    verdicts = {}
    for mark in result.unreviewed:
        tell(f"\n{mark.name}: {mark.text}\n→ {mark.output} ({len(mark.output):,} characters)")
        passed, reason = confirm("Does it pass?", default=None, err=True), ""
        while not passed and not 0 < len(reason) <= steps.MAX_REASON_CHARS:
            reason = prompt(f"Why not, in at most {steps.MAX_REASON_CHARS} characters", err=True).strip()
        verdicts[mark.name] = (passed, reason)
    return verdicts


def _agreement(campaign: Campaign) -> list[str]:
    if not (found := campaign.agreement):
        return []
    rates = {"Agreement": found.agreement, "TPR": found.tpr, "TNR": found.tnr}
    return [", ".join(f"{name} {percent(rate.value)} ({rate.count} of {rate.total})" for name, rate in rates.items())]


def _show(campaign: Campaign) -> None:
    say(wording.headline(campaign), wording.terms(campaign), "")
    if campaign.next == "review" and campaign.original.unreviewed:
        say(*(f"{mark.name}: {mark.text}\n→ {mark.output}\n" for mark in campaign.original.unreviewed))
        return
    rows = []
    for result in campaign.measurements:
        parent, cases = result.parent.name if result.parent else "-", "held-out" if result.held_out else "development"
        rows.append((result.name, parent, cases, result, "-" if result.of_judge else result.human_quality))
    say(table(("Version", "From", "Cases", "Result", "Human quality"), rows), "")
    say(*_agreement(campaign), *wording.warnings(campaign), *(finding.text for finding in wording.findings(campaign)))
    if campaign.next in ("write", "decide"):
        shown = campaign.holdout.candidate if campaign.holdout else campaign.best
        say("", f"The instructions of {shown.name}:", shown.version.prompts[campaign.plan.stage])
