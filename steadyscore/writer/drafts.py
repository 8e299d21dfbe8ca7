"""The writer's cases, and starting drafts of them. The page and the command both come through here."""

from collections.abc import Sequence
from functools import cache

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.paths import shipped_yaml
from steadyscore.base.records import Case, Entry, Purpose, Run, Version
from steadyscore.base.words import excerpt
from steadyscore.engine.pipeline import family
from steadyscore.judges.samples import samples
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import stage_model
from steadyscore.reports.ratings import review_comments
from steadyscore.reviews import meetings
from steadyscore.runs import running
from steadyscore.store import Store
from steadyscore.writer.facts import facts
from steadyscore.writer.stages import RESEARCHER

DEFAULT = "direct"
FORMS = {"post": "a blog post in the author's own voice", "write-up": "a plain, factual write-up for colleagues"}
MAX_DOCUMENTS = 20


def document(filename: str, text: str) -> str:
    """An attached file as a case holds it: one text, whose first line is its title."""
    if not text.strip():
        raise InputError(tr("{filename} is empty.", filename=filename))
    return f"{filename}\n\n{text}"


def entry_for(answers: str, notes: str = "", form: str = "post", documents: Sequence[str] = ()) -> Entry:
    if form not in FORMS:
        raise InputError(tr("The form must be {names}, not '{form}'.", names=" or ".join(FORMS), form=form))
    if len(documents) > MAX_DOCUMENTS:
        text = tr("Attach at most {limit} documents; there are {number:,}.", limit=MAX_DOCUMENTS, number=len(documents))
        raise InputError(text)
    # The default form is left out, so that the case is the same one that a cases file would give.
    case = Case.of(answers=answers, notes=notes, form=None if form == "post" else form, documents=documents)
    if not (stated := facts(case.inputs.get("answers", ""))):
        raise InputError(tr("There are no answers to write from. Give at least one statement."))
    return Entry(excerpt(stated[0].text, 30), case)


@cache
def sample_entries() -> list[Entry]:
    articles = {sample.id: sample.article for sample in samples()}
    return [
        Entry(told["title"], entry_for(told["answers"], told["notes"], documents=[articles[told["attach"]]]).case)
        for told in shipped_yaml("interviews.yaml")
    ]


def create(
    store: Store, versions: Sequence[Version], entry: Entry, *, model: str, keys: Keys, web: bool = False
) -> list[Run]:
    """A run for each version, or none if any of them cannot be made."""
    for version in versions:
        if family(version.pipeline) != "writer":
            raise InputError(tr("{name} is not a writer. Use direct, brief-relay or one-call.", name=version.name))
        running.check(version, [entry], model=model, keys=keys)
    chosen = [_searching(version, model) if web else version for version in versions]
    return [running.create(store, each, [entry], model=model, keys=keys, purpose=Purpose.WRITE) for each in chosen]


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
    if not (comments := dict.fromkeys(review_comments(store, review.id, review.trial_ids))):
        raise InputError(tr("Nobody has commented in that review yet."))
    return "\n\n".join(comments)
