"""What the readers of other tools' results share."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr
from steadyscore.base.records import Json
from steadyscore.imports.imported import ImportedRun, ImportedTrial
from steadyscore.stats.intervals import Interval
from steadyscore.tables.columns import Columns
from steadyscore.tables.rows import MAX_MAGNITUDE, VERDICTS, folded


def as_number(value: object) -> float | None:
    """None for anything that is no usable score; Inspect writes NaN for "unscored"."""
    try:
        number = float(value) if isinstance(value, int | float | str) else math.nan
    except (ValueError, OverflowError):
        return None
    return number if abs(number) <= MAX_MAGNITUDE else None


def as_text(value: object) -> str:
    return "" if value is None else clean(str(value))


def human_score(fields: Mapping[str, object]) -> float | None:
    return as_number(fields.get("human_score"))


def human_passed(fields: Mapping[str, object]) -> bool | None:
    return VERDICTS.get(folded(as_text(fields.get("human_verdict", fields.get("human")))))


def adds_up(parts: Iterable[float], total: float) -> bool:
    return math.isclose(sum(parts), total, rel_tol=1e-9, abs_tol=1e-9)


def unit_scale(trials: Sequence[ImportedTrial]) -> Interval | None:
    """promptfoo and DeepEval score from 0 to 1, but a team's own script may not."""
    return Interval(0, 1) if all(0 <= (trial.score or 0) <= 1 for trial in trials) else None


def as_texts(fields: Mapping[str, object]) -> Json:
    """Those that are a text or a list of texts."""
    lists = {as_text(name): [it] if isinstance(it, str) else it for name, it in fields.items()}
    texts = {name: it for name, it in lists.items() if isinstance(it, list) and all(isinstance(one, str) for one in it)}
    return {name: text for name, it in texts.items() if (text := as_text(" ".join(it)))}


def distinct(named: Iterable[tuple[object, str]]) -> list[str]:
    """The names, numbered where different things share one."""
    owners: dict[str, dict[object, int]] = {}
    names = []
    for identity, name in named:
        sharing = owners.setdefault(name, {})
        number = sharing.setdefault(identity, len(sharing) + 1)
        names.append(name if number == 1 else f"{name} ({number})")
    return names


class WhichScoreError(InputError):
    """A page offers `names` in a control of its own, in place of this message."""

    def __init__(self, message: str, names: Sequence[str]) -> None:
        super().__init__(message)
        self.names = names


def which_score(filename: str, asked: str | None, names: Iterable[str]) -> InputError:
    problem = (
        tr("{filename} has no score named {asked!r}.", filename=filename, asked=asked)
        if asked
        else tr("{filename} has several scores.", filename=filename)
    )
    choices = ", ".join(names := list(names))
    fix = (
        tr("Name one with --score: {choices}.", choices=choices)
        if choices
        else tr("It has no named scores, so leave out --score.")
    )
    return WhichScoreError(f"{problem} {fix}", names)


def by_metric(runs: Mapping[str, ImportedRun], asked: str | None, filename: str) -> list[ImportedRun]:
    """A run for each metric, unless one is asked for or is called the total: then the others are its parts."""
    names = list(runs)
    found = Columns((asked or "score",)).find(names)
    if asked and not found:
        raise which_score(filename, asked, filter(None, names))
    if not found:
        return [replace(run, version=" / ".join(filter(None, (run.version, name)))) for name, run in runs.items()]
    main = names[found[asked or "score"][0]]
    others = {name: {(it.case, it.repeat): it for it in runs[name].trials} for name in names if name != main}

    def with_parts(trial: ImportedTrial) -> ImportedTrial:
        own = {name: it[cell] for name, it in others.items() if (cell := (trial.case, trial.repeat)) in it}
        said = [f"{name}: {it.explanation}" for name, it in own.items() if it.explanation not in trial.explanation]
        parts = {name: it.score for name, it in own.items() if it.score is not None}
        return replace(trial, parts=trial.parts | parts, explanation="\n".join([trial.explanation, *said]).strip())

    return [replace(runs[main], trials=[with_parts(trial) for trial in runs[main].trials])]
