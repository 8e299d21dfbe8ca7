"""Erasing a text: the cases that hold it go, and wherever else it is quoted, the quotation is blanked."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Event, Json, Version, digest
from steadyscore.base.texts import clean
from steadyscore.base.words import counted, excerpt
from steadyscore.engine import jobs
from steadyscore.judges.judge import is_judge, judge_of
from steadyscore.judges.probes import ORIGINAL, SEPARATOR
from steadyscore.runs import versions
from steadyscore.runs.claims import claimed
from steadyscore.runs.origin import IMPORTED
from steadyscore.store import Store, upkeep
from steadyscore.store.log import Log
from steadyscore.store.upkeep import StoredRow
from steadyscore.text.copies import WINDOW, Passages, squeezed, strings
from steadyscore.text.splitting import sentences

LOG = Log("erased")
TELLING_LENGTH = 20
"""Characters. A shorter sentence could stand in another text by chance."""


@dataclass(frozen=True)
class Deleted:
    cases: int
    trials: int
    blanked: int = 0
    """Records that stay, with a blank where they quoted it."""
    versions: list[str] = field(default_factory=list)
    """Saved versions that quoted it."""
    sharing: list[str] = field(default_factory=list)
    """The cases that stay, although a passage of it is part of their own texts."""

    @property
    def lines(self) -> list[str]:
        counts = {"cases": counted(self.cases, "case"), "trials": counted(self.trials, "trial")}
        lines = [tr("Erased {cases} and {trials}. Older backups still hold them.", **counts)]
        if self.blanked:
            lines.append(
                tr("Removed quotations of the text from {records}.", records=counted(self.blanked, "other record"))
            )
        lines += [
            tr(
                "{name} quoted the text, and now grades without the quotation. Run it again to measure it.",
                name=name,
            )
            for name in self.versions
        ]
        if self.sharing:
            kept = {"cases": counted(len(self.sharing), "case"), "names": excerpt(", ".join(self.sharing), 200)}
            lines.append(tr("Kept {cases} with a different text that shares a passage with this one: {names}", **kept))
        return lines


def delete_article(store: Store, article: str) -> Deleted:
    """Erase a text, under whatever name a case has it, with the other inputs of its cases."""
    article = clean(article)
    expected = cases_holding(store, article)
    jobs.abandon_cancelled(upkeep.users(store, expected))
    calls = upkeep.sift_calls(store, _passages(store, article, expected).may_be_in)
    with store.lease.hold():
        erased = cases_holding(store, article)
        passages = _passages(store, article, erased)
        sharing = _spare_shared(store, passages, article, erased)
        found = upkeep.rows(store, passages.may_be_in, sorted(erased), calls if erased <= expected else "true")
        blanked = [new for row in found if (new := replace(row, values=passages.blanked(row.values))) != row]
        if sharing and not (erased or blanked):
            problem = tr(
                "Only parts of this text are stored, inside other texts. To erase one of those texts, give all of it."
            )
            raise InputError(problem)
        if not (erased or blanked):
            raise InputError(tr("This text is not stored anywhere."))
        owners = upkeep.owners(store, blanked)
        erased |= _made_from_it(store, set(owners))
        staying = [row for row, owner in zip(blanked, owners, strict=True) if owner not in erased]
        rewritten, changed = _with_new_versions(store, staying)
        _check_at_rest(store, {*erased, *changed}, staying)
        saved = [version.name for version in versions.available(store) if version.id in changed]
        deleted = Deleted(
            len(erased), upkeep.count_trials(store, erased), len(staying), saved, upkeep.names(store, sharing)
        )
        # Logged first, so that whoever has the database next knows of it.
        store.insert(
            [LOG.event(_fingerprint(article), "erased", size=_telling_size(article), versions=sorted(changed))]
        )
        upkeep.erase(store, sorted(erased), rewritten)
    return deleted


def erased_among(store: Store, texts: Collection[tuple[str, datetime]]) -> list[str]:
    """Of these texts, each with the time when someone copied it, those that have been erased since."""
    erasures = LOG.since(store, min(since for _, since in texts)) if texts else []
    erased = {erasure.subject: erasure.created_at for erasure in erasures}
    return [text for text, since in texts if erased and erased.get(_fingerprint(text), datetime.min) > since]


def took(erasure: Event, version: Version, case: Case) -> bool:
    """Whether this version or case would have gone in that erasure, had it been stored. Only the digest is left."""
    for whole in map(_whole, case.inputs.values()):
        size = erasure.data["size"] or len(whole)
        if any(digest(whole[start : start + size]) == erasure.subject for start in range(len(whole) - size + 1)):
            return True
    return version.id in erasure.data["versions"]


def _whole(value: object) -> str:
    return squeezed("".join(strings(value)))


def _telling_size(text: str) -> int | None:
    """The length of a text without its spaces, or None if it could stand inside another by chance."""
    return len(bare) if len((bare := squeezed(text)).encode()) >= WINDOW else None


def _fingerprint(text: str) -> str:
    return digest(squeezed(text))


def cases_holding(store: Store, text: str) -> set[str]:
    """The cases in which an input is this text or, if it is too long to stand there by chance, has all of it.

    The variants that probes made of them count too.
    """
    wanted, telling = squeezed(text), _telling_size(text)

    def holds(value: object) -> bool:
        return wanted in _whole(value) if telling else wanted == _whole(value)

    found = {case_id for case_id, inputs in upkeep.all_inputs(store) if wanted and any(map(holds, inputs.values()))}
    return found | upkeep.variants(store, found, SEPARATOR, ORIGINAL)


def _graded_texts(store: Store) -> Callable[[Json], list[str]]:
    """Gives the texts that a person brought to be graded, from a case's inputs.

    A conversation turn, a draft and a reviser's brief have none: they only draw on such texts.
    """
    known = [judge_of(version) for version in (*versions.builtin().values(), *store.versions()) if is_judge(version)]
    # Besides those of judges: a link's article, a generator's text, and an imported case.
    shapes = {frozenset(names) for names in (["article"], ["text"], [IMPORTED], *(judge.required for judge in known))}

    def texts(inputs: Json) -> list[str]:
        if not any(shape <= inputs.keys() for shape in shapes):
            return []
        # A campaign's checks are people's reasons, which may quote another case.
        return list(strings([value for name, value in inputs.items() if name not in ("checks", IMPORTED)]))

    return texts


def _with_sentences(text: str) -> list[str]:
    return [text, *(sentence for sentence in sentences(text) if len(sentence) >= TELLING_LENGTH)]


def _passages(store: Store, article: str, erased: set[str]) -> Passages:
    """Of the article, and of the other texts of its cases."""
    graded = _graded_texts(store)
    beside = [text for case in store.cases(sorted(erased)).values() for text in graded(case.inputs)]
    names = [name for text in (article, *beside) for name in _as_names(text)]
    return Passages([*_with_sentences(article), *beside, *names])


def _spare_shared(store: Store, passages: Passages, article: str, erased: set[str]) -> list[str]:
    """A passage stays if a text that stays has it too. Gives the cases that thus keep some of the article."""
    graded = _graded_texts(store)
    spare = lru_cache(upkeep.PAGE)(lambda text: passages.spare(" ".join([text, *_as_names(text)])))
    shares = lru_cache(upkeep.PAGE)(Passages(_with_sentences(article)).are_in)
    for text in strings([version.content() for version in versions.builtin().values()]):
        spare(text)
    sharing = []
    for case_id, inputs in upkeep.all_inputs(store):
        shared = [text for text in graded(inputs) if case_id not in erased and spare(text)]
        if any(map(shares, shared)):
            sharing.append(case_id)
    return sharing


def _as_names(text: str) -> list[str]:
    """A case may be named by the first words of its text, which can be fewer than a passage has."""
    return [excerpt(text, 30), excerpt(text)]


def _made_from_it(store: Store, quoting: set[str | None]) -> set[str]:
    """What a model wrote from the text says it again in other words, so it goes whole. A grading keeps its score."""
    graded, ids = _graded_texts(store), sorted(filter(None, quoting))
    return {case.id for case in store.cases(ids).values() if not graded(case.inputs)} - upkeep.imported(store, ids)


def _with_new_versions(store: Store, blanked: Sequence[StoredRow]) -> tuple[list[StoredRow], set[str]]:
    """The rows to write, and the ids of the versions among them.

    An id is its version's content, so one with a blank is another version. That takes the old one's place wherever it
    is listed, released or linked. The runs were not made with it, and go to a child that only stands for them.
    """
    heirs: dict[str, str] = {}
    for_runs: dict[str, str] = {}
    written = []
    for row in sorted((row for row in blanked if row.table == "versions"), key=lambda row: row.values["seq"]):
        content = {name: value for name, value in _renamed(row.values, heirs).items() if name in Version.model_fields}
        heir = Version.of(content)
        past = heir.child(heir.name, description=versions.BEFORE_ERASING)
        heirs[row.values["id"]], for_runs[row.values["id"]] = heir.id, past.id
        written += [
            replace(row, values=row.values | version.content() | {"id": version.id}) for version in (heir, past)
        ]
    naming = upkeep.rows(store, lambda values: any(old in values for old in heirs), [], "false") if heirs else []
    for row in {(row.table, row.number): row for row in (*naming, *blanked)}.values():
        if row.table != "versions" or row.values["id"] not in heirs:
            written.append(replace(row, values=_renamed(row.values, for_runs if row.table == "runs" else heirs)))
    return written, set(heirs)


def _renamed(values: Json, ids: dict[str, str]) -> Json:
    return dict(json.loads(re.sub(upkeep.ID, lambda found: ids.get(found[0], found[0]), json.dumps(values))))


def _check_at_rest(store: Store, ids: set[str], blanked: Sequence[StoredRow]) -> None:
    """Work on these cases, versions or rows would store the text again. New work waits for the lease."""
    work = upkeep.users(store, ids) | {row.values.get("run_id") or row.values.get("subject", "") for row in blanked}
    for name in work:
        if re.fullmatch(upkeep.ID, name):
            with claimed(store, [name]):
                pass
