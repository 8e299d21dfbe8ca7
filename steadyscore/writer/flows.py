"""The three orders in which the steps can go."""

from steadyscore.writer import stages
from steadyscore.writer.checks import marketer_changes, validated
from steadyscore.writer.research import research
from steadyscore.writer.stages import Desk
from steadyscore.writer.work import Work, with_


def direct(work: Work) -> None:
    """Write a draft, with every step reading the answers."""
    written = work.draft(stages.FLAGGING_WRITER, work.material)
    desk = research(work, written.claims, work.material)
    desk = _market(work, with_(desk, draft=written.markdown))
    work.result.warnings = list(filter(None, work.draft(stages.EDITOR, desk).warnings))


def relay(work: Work) -> None:
    """Write a draft from a brief, so that only the first step reads the answers."""
    result = work.result
    facts, result.dropped = validated(work.ask(stages.BRIEF, work.material).facts, work.source)
    work.keep(stages.BRIEF, "\n".join(f"- {fact.statement}" for fact in facts))
    desk = with_(work.material, answers="", notes="", facts=[fact.statement for fact in facts])
    desk = research(work, [fact.statement for fact in facts if fact.needs_support], desk)
    desk = _market(work, with_(desk, draft=work.draft(stages.WRITER, desk).markdown))
    for review in (stages.SEARCH_REVIEW, stages.CONTENT_REVIEW):
        result.problems += filter(None, work.ask(review, desk).problems)
    if result.problems:
        work.draft(stages.PATCH, with_(desk, problems=result.problems))


def once(work: Work) -> None:
    work.draft(stages.WRITER, work.material)


def _market(work: Work, desk: Desk) -> Desk:
    marketed = work.draft(stages.MARKETER, desk).markdown
    work.result.changes = marketer_changes(desk.draft, marketed, work.source_names)
    return with_(desk, marketed=marketed, changes=work.result.changes)
