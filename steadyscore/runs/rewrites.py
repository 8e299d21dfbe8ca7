"""Rewordings and paraphrases: made once, shared by every run that needs them, and open to striking out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Call, Case, Json, Record, Run, RunCase, Trial, Version, digest, trial_id
from steadyscore.base.sources import CONTROL, NUMBERS, Source
from steadyscore.engine.context import Shared
from steadyscore.engine.control import Control, Limits
from steadyscore.engine.runner import Cell, make_trials
from steadyscore.judges import rewriting, variants
from steadyscore.judges.judge import judge_of
from steadyscore.models.connecting import Keys, generative
from steadyscore.models.facts import is_generative
from steadyscore.runs.answering import backends
from steadyscore.runs.estimate import Estimate, Workload, estimate_of, total
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("rewrites")


@dataclass
class Rewrites:
    """A question or a graded text, and what is stored of its rewriting."""

    source: Source
    subject: str
    """For a graded text it opens with the case's id, so that erasing the case takes its paraphrases along."""
    name: str
    """The criterion's, the stage's or the case's."""
    original: str
    position: int = 0
    """The case's, in its run."""
    made: Json | None = None
    struck: set[str] = field(default_factory=set)

    @property
    def texts(self) -> dict[str, str]:
        """The rewritten texts that were kept, by variant."""
        made = self.made or {}
        texts = dict(zip(map(self.source.variant, NUMBERS), made.get("kept", ()), strict=False))
        return texts | ({CONTROL: made["opposite"]} if made.get("opposite") else {})

    @property
    def case(self) -> Case:
        """What the rewriter is given."""
        return Case(id=self.subject, inputs={"original": self.original, "source": str(self.source)})


def of_questions(store: Store, version: Version) -> list[Rewrites]:
    """The rewordings of a version's questions. Versions that ask the same question share them."""
    asked = variants.questions(version).items()
    return _filled(store, (Rewrites(Source.WORDING, digest(["question", text]), name, text) for name, text in asked))


def of_cases(store: Store, version: Version, places: Iterable[tuple[int, str, Case]]) -> list[Rewrites]:
    graded = judge_of(version).graded_input
    texts = ((position, name, case.id, variants.graded_text(version, case)) for position, name, case in places)
    wanted = (Rewrites(Source.PARAPHRASE, f"{case}-of-{graded}", name, text, at) for at, name, case, text in texts)
    return _filled(store, wanted)


def of_places(store: Store, version: Version, places: Sequence[RunCase]) -> list[Rewrites]:
    cases = store.cases([place.case_id for place in places])
    return of_cases(store, version, ((place.position, place.name, cases[place.case_id]) for place in places))


def _filled(store: Store, wanted: Iterable[Rewrites]) -> list[Rewrites]:
    """Where two runs made them at once, those that were stored first stand."""
    found = list(wanted)
    histories = LOG.among(store, [rewrites.subject for rewrites in found])
    for rewrites in found:
        if history := histories.get(rewrites.subject):
            rewrites.made = next(iter(history.data("made")), None)
            latest = {mark["variant"]: mark["struck"] for mark in history.data("struck")}
            rewrites.struck = {variant for variant, struck in latest.items() if struck}
    return found


def lacking(wanted: Iterable[Rewrites]) -> list[Rewrites]:
    return list({rewrites.subject: rewrites for rewrites in wanted if rewrites.made is None}.values())


def estimate(wanted: Sequence[Rewrites], model: str, keys: Keys, limits: Limits | None = None) -> Estimate:
    """Estimate writing the rewrites that are lacking. Raises InputError unless this model can write them."""
    if not (work := [Workload(each.case, 1) for each in lacking(wanted)]):
        return total([])
    if not is_generative(model):
        problem = tr_later("{model} cannot write paraphrases. Name a generative model as the “Rewriter”.")
        raise InputError(tr(problem, model=model))
    generative(model, keys)
    (limits or Limits()).check_price(model, keys.price(model))
    return replace(estimate_of(rewriting.rewriter(), model, work, keys), trials=0)


def make(store: Store, run: Run, wanted: Sequence[Rewrites], model: str, keys: Keys, control: Control) -> None:
    """Write the lacking rewrites, within the run's cap. One that fails is asked for again on resuming."""
    names = {trial_id(run.id, each.position, f"r{digest(each.subject)}"): each for each in lacking(wanted)}
    if not names:
        return
    estimate(lacking(wanted)[:1], model, keys, control.limits)  # A cap may have been set since the plan.
    answered, version = store.answered(run.id, list(names)), rewriting.rewriter()
    cells = [Cell(name, each.name, each.case, 0, answered.get(name, {})) for name, each in names.items()]

    def append(*records: Record) -> None:
        """What a rewriting gave is kept as an event, which outlives the run, and not as one of the run's trials."""
        trials = [record for record in records if isinstance(record, Trial)]
        made = (LOG.event(trial.case_id, "made", **trial.output) for trial in trials if trial.status == "complete")
        store.append(*(record for record in records if isinstance(record, Call)), *made)
        control.total += len(trials)

    backend_for = backends(version, model, keys, flex=control.limits.flex)
    shared = Shared(version=version, backend_for=backend_for, control=control)
    make_trials(shared, partial(rewriting.rewrite, store), cells, append)
