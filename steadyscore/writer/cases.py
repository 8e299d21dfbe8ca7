"""The writer's cases: made from what someone typed, or shipped as samples."""

from collections.abc import Sequence
from functools import cache

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.paths import shipped_yaml
from steadyscore.base.records import Case
from steadyscore.base.words import excerpt
from steadyscore.judges.samples import samples
from steadyscore.writer.facts import facts

FORMS = {
    "post": "a blog post in the author's own voice",
    "write-up": "a plain, factual write-up for colleagues",
}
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
        raise InputError(
            tr("Attach at most {limit} documents; there are {number:,}.", limit=MAX_DOCUMENTS, number=len(documents))
        )
    # The default form is left out, so that the case is the same one that a cases file would give.
    case = Case.of(answers=answers, notes=notes, form=None if form == "post" else form, documents=documents)
    stated = facts(case.inputs.get("answers", ""))
    if not stated:
        raise InputError(tr("There are no answers to write from. Give at least one statement."))
    return Entry(excerpt(stated[0].text, 30), case)


@cache
def sample_entries() -> list[Entry]:
    articles = {sample.id: sample.article for sample in samples()}
    return [
        Entry(told["title"], entry_for(told["answers"], told["notes"], documents=[articles[told["attach"]]]).case)
        for told in shipped_yaml("interviews.yaml")
    ]
