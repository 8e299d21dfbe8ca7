"""Starting drafts, and finding earlier ones. The page and the command both come through here."""

from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Case, Run, Version, run_of, trial_id
from steadyscore.engine.pipeline import family
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import stage_model
from steadyscore.reports.ratings import review_comments
from steadyscore.reviews import meetings
from steadyscore.runs import running
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.writer.stages import RESEARCHER

PURPOSE = Purpose.WRITE
DEFAULT = "direct"
_DRAFTS = f"runs WHERE pipeline LIKE 'writer.%' AND purpose IN ('{PURPOSE}', '{Purpose.EXAMPLE}')"


@dataclass(frozen=True)
class Earlier:
    run: Run
    name: str
    retention: float | None

    @property
    def trial_id(self) -> str:
        return trial_id(self.run.id, 1, 1)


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
    """A child version, so that a comparison shows the search as what changed."""
    if RESEARCHER.name not in version.prompts or version.options.get("web_search"):
        return version
    if not stage_model(model, version.settings_for(RESEARCHER.name)).startswith("gemini:"):
        raise InputError(tr("Only a Gemini model can search the web. Choose one, or turn the web search off."))
    return version.child(f"{version.name[:70]}+web", options={**version.options, "web_search": True})


def case_of(store: Store, shown: str) -> Case | None:
    """The material behind a trial's id, whether or not the trial is made yet."""
    places = (it for it in store.run_cases(run_of(shown)) if shown.startswith(f"{it.run_id}-{it.position}-"))
    return next((case for it in places if "answers" in (case := store.case(it.case_id)).inputs), None)


def count(store: Store) -> int:
    return int(store.query(f"SELECT count(*) FROM {_DRAFTS}")[0][0])


def earlier(store: Store, *, limit: int, offset: int = 0, case_id: str | None = None) -> list[Earlier]:
    """Newest first."""
    of_case = "($1 IS NULL OR id IN (SELECT run_id FROM run_cases WHERE case_id = $1))"
    runs = store.select(Run, f"{_DRAFTS} AND {of_case} ORDER BY seq DESC LIMIT $2 OFFSET $3", case_id, limit, offset)
    ids = listed([run.id for run in runs])
    names = dict(store.query(f"SELECT run_id, name FROM run_cases WHERE {among('run_id')}", ids))
    scores = dict(store.query(f"SELECT run_id, score FROM current_trials WHERE {among('run_id')}", ids))
    return [Earlier(run, names[run.id], scores.get(run.id)) for run in runs if run.id in names]


def review_source(store: Store, review: meetings.Review) -> str:
    """A review's comments as material, one to a paragraph."""
    comments = dict.fromkeys(review_comments(store, review.id, review.trial_ids))
    if not comments:
        raise InputError(tr("Nobody has commented in that review yet."))
    return "\n\n".join(comments)
