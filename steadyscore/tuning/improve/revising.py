"""What the reviser is told, and how its words or a person's become a version."""

import re
from functools import partial

from steadyscore.base.errors import InputError
from steadyscore.base.messages import SOURCE, in_english, joined, speaking, tr, tr_later, tr_name
from steadyscore.base.records import Case, Version
from steadyscore.base.texts import clean
from steadyscore.base.words import excerpt, prompt_of
from steadyscore.engine.prompts import placeholders
from steadyscore.judges.judge import OWN, is_judge, judge_of
from steadyscore.judges.own import own_stage
from steadyscore.runs import versions
from steadyscore.tuning import pipelines
from steadyscore.tuning.improve.campaign import Campaign
from steadyscore.tuning.improve.results import CaseResult, Measurement

MOST_FAILURES = 12
MOST_REASONS = 50
EXCERPT_CHARS = 1500
KEEP_THE_FORMAT = "Code reads the judge's reply, so the instructions must go on asking for exactly the same format."
_SLOT = re.compile(r"^\{\{\s*(\w+)\s*\}\}$", re.MULTILINE)


@speaking(SOURCE)
def brief(campaign: Campaign) -> Case:
    """What the reviser is told, which comes from the development results alone."""
    best, stage = campaign.best, campaign.plan.stage
    siblings = (result for result in campaign.results if result.parent is best)
    return Case.of(
        instructions=best.version.prompts[stage],
        criteria=aims(best.version, stage),
        failures=[_failure(mark) for mark in failures(best)],
        reasons=campaign.checks[:MOST_REASONS],
        tried=[f"({result}) {result.version.prompts[stage]}" for result in siblings],
    )


@speaking(SOURCE)
def aims(version: Version, stage: str) -> str:
    """What a stage's prompt must achieve, and what a revision of it must leave alone."""
    own = judge_of(version).criteria if is_judge(version) and judge_of(version).prompt_style == "criteria" else []
    filled = [f"{{{{ criterion }}}} stands for:\n{each.described()}" for each in own if each.name == stage]
    return "\n\n".join([criteria(version), *([KEEP_THE_FORMAT] if version.pipeline == OWN else filled)])


def failures(result: Measurement) -> list[CaseResult]:
    """The failed cases to show the reviser, worst first."""
    failed = (mark for mark in result.marks if mark.faults or not mark.passed)
    return sorted(failed, key=lambda mark: (not mark.critical, not mark.faults))[:MOST_FAILURES]


def criteria(version: Version) -> str:
    if is_judge(version):
        judge = judge_of(version)
        rule = tr_later("A {graded} passes with a score of {mark:g} or more.")
        if judge.lower_is_better:
            rule = tr_later("A {graded} passes with a score of {mark:g} or less.")
        aim = tr("The judge should pass what people passed, fail what they failed, and give the same score each time.")
        return f"{tr(rule, graded=tr_name(judge.graded_input), mark=judge.pass_mark)} {aim}"
    options = pipelines.options(version)
    limit = tr("At most {most} characters.", most=options.max_chars)
    return joined([tr_name(options.criteria), limit if options.max_chars else None])


def _failure(mark: CaseResult) -> str:
    lines = [f"Text: {mark.given_within(EXCERPT_CHARS)}"] if mark.given else []
    lines.append(f"Output: {excerpt(mark.output, EXCERPT_CHARS)}")
    lines.append(f"Judge (a critical error): {mark.why}" if mark.critical else f"Judge: {mark.why}")
    if mark.human is not None:
        lines.append(f"People {'passed' if mark.human else 'failed'} it.")
    return "\n".join([*lines, *(f"Fault: {fault}" for fault in mark.faults)])


def with_slots(before: str, after: str) -> str:
    """Put back each placeholder that stood on a line of its own and was dropped: it carries the text to work on."""
    for slot in _SLOT.finditer(before):
        if not re.search(rf"\{{\{{\s*{slot[1]}\s*\}}\}}", after):
            after = f"{slot[0]}\n\n{after}" if slot.start() == 0 else f"{after}\n\n{slot[0]}"
    return after


def _with_inputs(own: Version, before: str, after: str) -> str:
    """A team's own prompt names its inputs anywhere, and sends them with no tags, so a dropped one gets a heading."""
    used, kept = (placeholders(prompt, own_stage(own).question) for prompt in (before, after))
    return "\n\n".join([*(f"{name}:\n{{{{ {name} }}}}" for name in judge_of(own).inputs if name in used - kept), after])


def restored(version: Version, stage: str, instructions: str) -> str:
    """New instructions for a stage, with the placeholders that they dropped."""
    if not clean(instructions):
        raise InputError(tr("The instructions are empty."))
    restore = partial(_with_inputs, version) if version.pipeline == OWN else with_slots
    return restore(version.prompts[stage], clean(instructions))


def revised(campaign: Campaign, instructions: str, author: str) -> Version:
    """A child of the best version, in which only the plan's prompt differs."""
    best, stage, original = campaign.best.version, campaign.plan.stage, campaign.original.version.name
    prompt = restored(best, stage, instructions)
    for result in campaign.results:
        # Measuring the same words again would only give the judge's swing another chance.
        if prompt.split() == result.version.prompts[stage].split():
            raise InputError(tr("The instructions are the same as those of {name}.", name=result.name))
    words = tr_later("{name} with its {prompt} revised by {author}.")
    description = in_english(words, name=original, prompt=prompt_of(stage), author=author)
    prompts, name = {**best.prompts, stage: prompt}, f"{original[:60]}.{campaign.id[-4:]}-v{len(campaign.results)}"
    return versions.validated(best.child(name, prompts=prompts, description=description))
