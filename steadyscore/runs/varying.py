"""A run's variants: planned once, and given to its trials in turn."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Event, Json, Run, Version
from steadyscore.base.sources import CONTROL, NUMBERS, Source, levels
from steadyscore.engine.context import Context
from steadyscore.engine.control import Control
from steadyscore.engine.runner import Cell, Outcome
from steadyscore.judges import variants
from steadyscore.judges.judge import OWN, is_judge, judge_of
from steadyscore.judges.variants import ALTERED, Variant, of_text, of_version
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_generative
from steadyscore.runs import rewrites
from steadyscore.runs.answering import answering
from steadyscore.runs.rehearsal import Rehearsal
from steadyscore.runs.rewrites import Rewrites
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("variants")
MOST_CONTROLS = 12
"""The cases that are graded once more, under the control."""
_CANNOT = {
    Source.ORDER: tr_later(
        "The order cannot be varied for {version}: it has no list of levels or items, and no inputs "
        "that can swap places."
    ),
    Source.WORDING: tr_later(
        "The wording cannot be varied for {version}, because none of its criteria asks a question."
    ),
}


@dataclass(frozen=True)
class Turns:
    """The variants that a case's trials take in turn. The first is the case as it is."""

    names: Sequence[str] = ("",)
    rewriter: str = ""
    """The model that writes the rewordings and paraphrases that are not stored yet."""
    controlled: Sequence[int] = ()
    """The positions of the cases that the control grades."""

    @property
    def sources(self) -> list[Source]:
        return list(dict.fromkeys(Source(source) for name in self.names for source in levels(name)))

    def name(self, repeat: int) -> str:
        return self.names[(repeat - 1) % len(self.names)] if repeat else CONTROL

    def events(self, run: Run) -> list[Event]:
        return [LOG.event(run.id, "planned", **asdict(self))] if self.sources else []


def turns_of(store: Store, run: Run) -> Turns:
    return Turns(**LOG.history(store, run.id).latest)


def formats(repeats: int) -> Turns:
    """A format of its own for each repeat."""
    return Turns(["", *map(Source.FORMAT.variant, range(2, repeats + 1))])


def orders(version: Version, case: Case) -> list[int]:
    """The numbers of the orders that give this case prompts of their own."""
    asked: dict[tuple[str, ...], int] = {}
    for number in (1, *NUMBERS):
        shown = variants.reordered(version, number) if number > 1 else version
        asked.setdefault(tuple(step.prompt for step in Rehearsal(shown).steps(case)), number)
    return list(asked.values())[1:]


def plan(store: Store, version: Version, cases: Sequence[Case], sources: Iterable[Source], model: str) -> Turns:
    """Choose a run's variants for these sources. Raises InputError for one that this judge cannot vary."""
    names, prompted = [""], [name for name in answering(version, model) if is_generative(name)]
    for source in dict.fromkeys(sources):
        if not is_judge(version):
            raise InputError(tr("{version} is not a judge, so it has no variants.", version=version.name))
        if source in _CANNOT and not prompted:
            problem = tr_later(
                "{model} does not read prompts, so there is no order or wording to vary. You can vary the "
                "format or use paraphrases."
            )
            raise InputError(tr(problem, model=answering(version, model)[0]))
        numbers = orders(version, cases[0]) if source == Source.ORDER else list(NUMBERS)
        if not numbers or (source == Source.WORDING and not variants.questions(version)):
            raise InputError(tr(_CANNOT[source], version=version.name))
        names += map(source.variant, numbers)
    turns = Turns(names)
    if Source.WORDING in turns.sources:
        questions, judge = rewrites.of_questions(store, version), judge_of(version)
        unusable = {name for name in (*names, CONTROL) if _new_questions(questions, name) == {}}
        names = [name for name in names if Source.WORDING not in levels(name) or name not in unusable]
        if Source.WORDING not in Turns(names).sources:
            raise InputError(tr("Every rewording of {version} was dropped or struck out.", version=version.name))
        if CONTROL not in unusable and (version.pipeline == OWN or judge.of_kind("scale")):
            turns = Turns(controlled=[*range(1, len(cases) + 1, math.ceil(len(cases) / MOST_CONTROLS))])
    return replace(turns, names=names)


def _new_questions(questions: Sequence[Rewrites], name: str) -> dict[str, str] | None:
    """A variant's text for each question: none if it is struck out, and None while they are not all written."""
    if rewrites.lacking(questions):
        return None
    new = {each.original: each.texts[name] for each in questions if name in each.texts}
    partly = name == CONTROL and any(name not in each.texts for each in questions)
    return {} if partly or any(name in each.struck for each in questions) else new


@dataclass
class Variants:
    """One run's variants, with the rewritten texts that are stored for them at this moment."""

    store: Store
    run: Run
    version: Version

    @cached_property
    def turns(self) -> Turns:
        return turns_of(self.store, self.run)

    @cached_property
    def questions(self) -> list[Rewrites]:
        return rewrites.of_questions(self.store, self.version) if Source.WORDING in self.turns.sources else []

    @cached_property
    def paraphrases(self) -> dict[str, Rewrites]:
        """Each case's paraphrases, by its name."""
        if Source.PARAPHRASE not in self.turns.sources:
            return {}
        return {
            each.name: each for each in rewrites.of_places(self.store, self.version, self.store.run_cases(self.run.id))
        }

    @property
    def rewritten(self) -> list[Rewrites]:
        return [*self.questions, *self.paraphrases.values()]

    def write(self, keys: Keys, control: Control) -> None:
        rewrites.make(self.store, self.run, self.rewritten, self.turns.rewriter, keys, control)

    def wordings(self) -> dict[str, dict[str, str]]:
        """For each rewording that stands, the new text of each question."""
        found = {name: _new_questions(self.questions, name) for name in map(Source.WORDING.variant, NUMBERS)}
        return {name: new for name, new in found.items() if new}

    def is_struck(self, name: str, case: str) -> bool:
        return any(name in each.struck for each in (*self.questions, self.paraphrases.get(case)) if each)

    def strike(self, name: str, case: str | None = None, *, struck: bool = True) -> None:
        """Leave a rewording, the control or a case's paraphrase out of every figure and later run, or bring it back."""
        owners = [self.paraphrases[case]] if case in self.paraphrases and Source.PARAPHRASE in levels(name) else []
        if not (found := [each for each in owners or self.questions if name in each.texts]):
            problem = tr_later(
                "This run has no rewording or paraphrase called '{name}'. For a paraphrase, name its case too."
            )
            raise InputError(tr(problem, name=name))
        self.store.append(*(rewrites.LOG.event(each.subject, "struck", variant=name, struck=struck) for each in found))

    def rows(self) -> list[Json]:
        """Every rewritten text: those that are used, those that are struck out, and those that were dropped."""
        found = []
        for each in self.rewritten:
            about = {"of": each.name, "source": each.source, "original": each.original}
            for name, text in each.texts.items():
                found.append({**about, "variant": name, "text": text, "struck": name in each.struck, "dropped": None})
            for dropped in (each.made or {}).get("dropped", ()):
                found.append(
                    {**about, "variant": None, "text": dropped["text"], "struck": False, "dropped": dropped["why"]}
                )
        return found

    def _variant(self, name: str, case: str) -> Variant | None:
        """None until its words are written. One that was dropped or struck out leaves the case as it is."""
        [(source, number)] = levels(name).items() or [("", "")]
        if source in (Source.WORDING, CONTROL):
            new = _new_questions(self.questions, name)
            if new is None or (name == CONTROL and not new):
                return None
            return of_version(partial(variants.reworded, new=new, opposite=name == CONTROL))
        if source == Source.PARAPHRASE:
            own = self.paraphrases[case]
            if own.made is None:
                return None
            return of_text(lambda text: text if name in own.struck else own.texts.get(name, text))
        if source == Source.ORDER:
            return of_version(partial(variants.reordered, number=int(number)))
        return of_text(partial(variants.reformatted, number=int(number)) if source else str)

    def applied(
        self, cells: Sequence[Cell], pipeline: Callable[[Context, Case], Outcome]
    ) -> tuple[Sequence[Cell], Callable[[Context, Case], Outcome]]:
        """The cells that can be made, and a pipeline that shows each one its variant."""
        if not self.turns.sources:
            return cells, pipeline
        ready = {
            cell.trial_id: (name, variant)
            for cell in cells
            if (variant := self._variant(name := self.turns.name(cell.repeat), cell.name))
        }

        def varied(context: Context, case: Case) -> Outcome:
            name, variant = ready[context.trial_id]
            context.version, shown = variant(self.version, case)
            before, after = variants.words_of(self.version, case), variants.words_of(context.version, shown)
            altered = {part: text for part, text in after.items() if text != before[part]}
            outcome = pipeline(context, shown)
            if not altered and Source.ORDER not in levels(name):
                return outcome
            return replace(outcome, variant=name, output={**outcome.output, ALTERED: altered})

        return [cell for cell in cells if cell.trial_id in ready], varied


def variants_of(store: Store, run: Run) -> Variants:
    if not (version := store.version(run.version_id)):
        raise InputError(tr("This run was imported, so its variants were made elsewhere."))
    return Variants(store, run, version)
