"""Erasing a text: the cases that hold it go, and wherever else it is quoted, the quotation is blanked."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache

from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr
from steadyscore.base.records import Json, Version, digest
from steadyscore.base.words import counted, excerpt
from steadyscore.engine import jobs
from steadyscore.judges.adapter import judge_of, judges
from steadyscore.judges.probes import ORIGINAL, SEPARATOR
from steadyscore.runs import running, versions
from steadyscore.runs.claims import claimed
from steadyscore.runs.origin import IMPORTED
from steadyscore.store import Store, upkeep
from steadyscore.store.database import among, listed
from steadyscore.store.log import Log
from steadyscore.store.upkeep import Row
from steadyscore.text.copies import WINDOW, Passages, squeezed, strings
from steadyscore.text.terms import sentences

LOG = Log("erased")
TELLING_LENGTH = 20
"""Characters. A shorter sentence could stand in another text by chance."""
_PAGE = 5000
_ID = r"\b[0-9a-f]{16}\b"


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
            lines.append(tr("Blanked its quotations in {records}.", records=counted(self.blanked, "other record")))
        lines += [
            tr("{name} quoted it, and now grades without that. Measure it again.", name=name) for name in self.versions
        ]
        if self.sharing:
            kept = {"cases": counted(len(self.sharing), "case"), "names": excerpt(", ".join(self.sharing), 200)}
            lines.append(tr("Kept {cases} whose own text shares a passage with it: {names}", **kept))
        return lines


def delete_article(store: Store, article: str) -> Deleted:
    """Erase a text, under whatever name a case has it, with the other inputs of its cases."""
    article = clean(article)
    expected = cases_holding(store, article)
    places = store.query(f"SELECT DISTINCT run_id FROM run_cases WHERE {among('case_id')}", listed(sorted(expected)))
    jobs.abandon_cancelled(run_id for (run_id,) in places)
    calls = upkeep.sift_calls(store, _passages(store, article, expected).may_be_in)
    with store.lease.hold():
        erased = cases_holding(store, article)
        passages = _passages(store, article, erased)
        sharing = _spare_shared(store, passages, article, erased)
        found = upkeep.rows(store, passages.may_be_in, sorted(erased), calls if erased <= expected else "true")
        blanked = [new for row in found if (new := replace(row, values=passages.blanked(row.values))) != row]
        if sharing and not (erased or blanked):
            raise InputError(tr("Only passages of this text are stored, within other texts. Give one of those whole."))
        if not (erased or blanked):
            raise InputError(tr("Nothing that is stored holds this text."))
        owners = _owners(store, blanked)
        erased |= _made_from_it(store, set(owners))
        staying = [row for row, owner in zip(blanked, owners, strict=True) if owner not in erased]
        rewritten, changed = _with_new_versions(store, staying)
        _check_at_rest(store, {*erased, *changed}, staying)
        chosen = listed(sorted(erased))
        [(trials,)] = store.query(f"SELECT count(DISTINCT id) FROM trials WHERE {among('case_id')}", chosen)
        saved = [version.name for version in versions.available(store) if version.id in changed]
        deleted = Deleted(len(erased), trials, len(staying), saved, _names(store, sharing))
        upkeep.erase(store, sorted(erased), rewritten)
    LOG.write(store, _fingerprint(article), "erased")
    return deleted


def erased_among(store: Store, texts: Collection[str], since: datetime) -> list[str]:
    """Those of the texts that were erased since then, for whoever still holds them in memory."""
    histories = LOG.histories(store) if texts else []
    erased = {history[-1].subject for history in histories if history[-1].created_at >= since}
    return [text for text in texts if erased and _fingerprint(text) in erased]


def _fingerprint(text: str) -> str:
    return digest(squeezed(text))


def cases_holding(store: Store, text: str) -> set[str]:
    """The cases in which an input is this text or, if it is too long to stand there by chance, has all of it.

    The variants that probes made of them count too.
    """
    wanted = squeezed(text)
    telling = len(wanted.encode()) >= WINDOW

    def holds(value: object) -> bool:
        whole = squeezed("".join(strings(value)))
        return wanted in whole if telling else wanted == whole

    found = {case_id for case_id, inputs in _inputs(store) if wanted and any(map(holds, inputs.values()))}
    return found | _probe_variants(store, found)


def _inputs(store: Store) -> Iterator[tuple[str, Json]]:
    [(count,)] = store.query("SELECT coalesce(max(rowid), 0) FROM cases")
    for start in range(0, count + 1, _PAGE):
        page = store.query("SELECT id, inputs FROM cases WHERE rowid >= ? AND rowid < ?", start, start + _PAGE)
        yield from ((case_id, json.loads(inputs)) for case_id, inputs in page)


def _probe_variants(store: Store, case_ids: set[str]) -> set[str]:
    """The cases that probes made from these and from no others."""
    sql = f"""SELECT variant.case_id FROM run_cases original JOIN run_cases variant ON variant.run_id = original.run_id
        AND original.name = regexp_extract(variant.name, '^.*{SEPARATOR}') || '{ORIGINAL}'
        WHERE contains(variant.name, '{SEPARATOR}')
        GROUP BY variant.case_id HAVING bool_and({among("original.case_id")})"""
    return {case_id for (case_id,) in store.query(sql, listed(sorted(case_ids)))}


def _graded_texts(store: Store) -> Callable[[Json], list[str]]:
    """Gives the texts that a person brought to be graded, from a case's inputs.

    A conversation turn, a draft and a reviser's brief have none: they only draw on such texts.
    """
    known = [judge_of(version) for version in (*versions.builtin().values(), *store.versions()) if judges(version)]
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
    spare = lru_cache(_PAGE)(lambda text: passages.spare(" ".join([text, *_as_names(text)])))
    shares = lru_cache(_PAGE)(Passages(_with_sentences(article)).are_in)
    for text in strings([version.content() for version in versions.builtin().values()]):
        spare(text)
    sharing = []
    for case_id, inputs in _inputs(store):
        shared = [text for text in graded(inputs) if case_id not in erased and spare(text)]
        if any(map(shares, shared)):
            sharing.append(case_id)
    return sharing


def _as_names(text: str) -> list[str]:
    """A case may be named by the first words of its text, which can be fewer than a passage has."""
    return [excerpt(text, 30), excerpt(text)]


def _owners(store: Store, rows: Sequence[Row]) -> list[str | None]:
    """For each row, the case that it is or was made for."""
    places = [row.values.get("trial_id", "").rpartition("-")[0] for row in rows]
    sql = f"SELECT * FROM (SELECT run_id || '-' || position AS place, case_id FROM run_cases) WHERE {among('place')}"
    cases = dict(store.query(sql, listed(places)))
    return [
        row.values["id"] if row.table == "cases" else row.values.get("case_id", cases.get(place))
        for row, place in zip(rows, places, strict=True)
    ]


def _made_from_it(store: Store, quoting: set[str | None]) -> set[str]:
    """What a model wrote from the text says it again in other words, so it goes whole. A grading keeps its score."""
    graded, ids = _graded_texts(store), sorted(filter(None, quoting))
    sql = f"SELECT case_id FROM run_cases JOIN runs ON id = run_id WHERE version_id IS NULL AND {among('case_id')}"
    imported = {case_id for (case_id,) in store.query(sql, listed(ids))}
    return {case.id for case in store.cases(ids).values() if not graded(case.inputs)} - imported


def _with_new_versions(store: Store, blanked: Sequence[Row]) -> tuple[list[Row], set[str]]:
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
        past = heir.child(heir.name, description=running.BEFORE_ERASING)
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
    return dict(json.loads(re.sub(_ID, lambda found: ids.get(found[0], found[0]), json.dumps(values))))


def _check_at_rest(store: Store, ids: set[str], blanked: Sequence[Row]) -> None:
    """Work on these cases, versions or rows would store the text again. New work waits for the lease."""
    sql = f"""WITH named AS (SELECT unnest(from_json(?, '["VARCHAR"]')))
        SELECT run_id FROM run_cases WHERE case_id IN (FROM named)
        UNION SELECT id FROM runs WHERE version_id IN (FROM named)
        UNION SELECT subject FROM (SELECT subject, unnest(regexp_extract_all(data, '{_ID}')) AS id FROM events)
            WHERE id IN (FROM named)"""
    work = {found for (found,) in store.query(sql, listed(sorted(ids)))}
    work |= {row.values.get("run_id") or row.values.get("subject", "") for row in blanked}
    for name in work:
        if re.fullmatch(_ID, name):
            with claimed(store, [name]):
                pass


def _names(store: Store, case_ids: Sequence[str]) -> list[str]:
    sql = f"SELECT case_id, arg_max(name, seq) FROM run_cases WHERE {among('case_id')} GROUP BY case_id"
    names = dict(store.query(sql, listed(case_ids)))
    return [names.get(case_id, case_id) for case_id in case_ids]
