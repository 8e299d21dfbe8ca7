"""Starting drafts, and finding earlier ones. The page and the command both come through here."""

from collections.abc import Sequence

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Case, Run, Version
from steadyscore.engine.pipeline import family
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import stage_model
from steadyscore.reports.ratings import review_comments
from steadyscore.reviews import meetings
from steadyscore.runs import running
from steadyscore.store import Store
from steadyscore.writer.stages import RESEARCHER

PURPOSE = Purpose.WRITE
DEFAULT = "direct"


def create(
    store: Store, versions: Sequence[Version], entry: Entry, *, model: str, keys: Keys, web: bool = False
) -> list[Run]:
    """A run for each version, or none if any of them cannot be made."""
    for version in versions:
        if family(version.pipeline) != "writer":
            raise InputError(tr("{name} is not a writer. Use direct, brief-relay or one-call.", name=version.name))
        running.check(version, [entry], model=model, keys=keys)
    chosen = [_searching(version, model) if web else version for version in versions]
    return [running.create(store, version, [entry], model=model, keys=keys, purpose=PURPOSE) for version in chosen]


def _searching(version: Version, model: str) -> Version:
    """The version with web search on. It is a child, so that a comparison shows the search as what changed."""
    if RESEARCHER.name not in version.prompts or version.options.get("web_search"):
        return version
    if not stage_model(model, version.settings_for(RESEARCHER.name)).startswith("gemini:"):
        raise InputError(tr("Only a Gemini model can search the web. Choose one, or turn the web search off."))
    return version.child(f"{version.name[:70]}+web", options={**version.options, "web_search": True})


def case_of(store: Store, shown: str) -> Case | None:
    """The material behind a trial's id, whether or not the trial is made yet."""
    case = store.case_at(shown)
    return case if case and "answers" in case.inputs else None


def review_source(store: Store, review: meetings.Review) -> str:
    """A review's comments as material, one to a paragraph."""
    comments = dict.fromkeys(review_comments(store, review.id, review.trial_ids))
    if not comments:
        raise InputError(tr("Nobody has commented in that review yet."))
    return "\n\n".join(comments)
