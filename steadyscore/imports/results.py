"""The one reader of results: from a table of scores, or what another tool wrote, to runs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import PurePath
from typing import Literal

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_ROWS
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.records import Label
from steadyscore.base.texts import clean
from steadyscore.imports import deepeval, inspect_log, naming, promptfoo
from steadyscore.imports.imported import ImportedRun, ImportedTrial, ScoreTable, UnclearFileError, grouped, which_score
from steadyscore.imports.layouts import laid_out
from steadyscore.imports.lines import Line, lines, totals
from steadyscore.imports.repeats import RUNS, VARIANTS, copies, settle
from steadyscore.imports.roles import COLUMNS, SCORED, TEXTS, has_lists, with_roles
from steadyscore.runs.origin import Choices, ColumnUse, Origin
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import noted_scale, passes
from steadyscore.tables.columns import MissingColumnError, bare, positions, title_key
from steadyscore.tables.documents import documents, is_json
from steadyscore.tables.labels import RATER, ROLES, TAG, kind_of, labels
from steadyscore.tables.rows import UNSURE, VERDICTS, check_rows, folded
from steadyscore.tables.table import IGNORE, Sheet, is_text, read_sheet
from steadyscore.tables.text import ZIP, decode, unpack

Key = tuple[str, str, str]
"""A run's version, setting and model."""


def read_results(data: bytes, filename: str, choices: Choices) -> list[ImportedRun]:
    """The file's runs, whichever tool wrote it."""
    return Reader(open_results(data, filename, choices), choices, stem(filename)).runs()


def open_results(data: bytes, filename: str, choices: Choices) -> ScoreTable:
    content = unpack(data, filename)
    text = decode(content, filename, choices.encoding) if is_text(content) else ""
    found = (document for _, document in documents(text if is_json(text, filename) else "", filename))
    first = inspect_log.log_in(content, filename) if content.startswith(ZIP) else next(found, None)
    if promptfoo.is_result(first):
        first = {"results": [first, *islice(found, MAX_ROWS)]}
    if table := (
        promptfoo.table_in(first, filename, stem(filename), choices.score)
        or deepeval.table_in(first, filename)
        or inspect_log.table_in(first, filename, choices.score)
    ):
        if next(found, None) is not None:
            problem = tr_later("{filename} holds several exports, one after another. Import each from its own file.")
            raise InputError(tr(problem, filename=filename))
        return table
    named = (*choices.named, *([("score", choices.score)] if choices.score else ()))
    return laid_out(read_sheet(content, filename, replace(COLUMNS, named=named), choices.encoding))


def stem(filename: str) -> str:
    path = PurePath(filename)
    return clean((path.with_suffix("") if path.suffix.lower() == ".gz" else path).stem) or "imported"


class Reader:
    """Turns a table of scores into runs. `table` shows what it made of each column, even if `runs` raised."""

    def __init__(self, source: ScoreTable, choices: Choices, name: str) -> None:
        named, self.metric = choices.named, None if source.scores else choices.score
        if self.metric and (found := positions(self.metric, source.sheet.titles)):
            named, self.metric = (*named, ("score", source.sheet.titles[found[0]])), None
        table = with_roles(source, named)
        self.totals = totals(table) if table.titles(*SCORED) and not table.tool else set()
        if self.totals:
            rows = [row for n, row in enumerate(source.sheet.rows) if n not in self.totals]
            table = with_roles(replace(source, sheet=Sheet(rows, source.sheet.place)), named)
        self.table = replace(table, sheet=table.sheet.respelled(table.titles(*RUNS, TAG)))
        self.choices, self.name = choices, name
        self.words: dict[str, bool] = {}

    def runs(self) -> list[ImportedRun]:
        """A run for each version, model and setting, and for each metric unless one is asked for or is the total."""
        _check(table := self.table)
        self.assumed = settle(table)
        self.copies = copies(table)
        self.cases, self.texts, self.split = naming.cases(table)
        self.variants, self.generated = naming.variants(table, self.cases)
        versions, models, metrics = (naming.column_of(table, role) for role in ("version", "model", "metric"))
        settings = naming.settings(table)
        by_metric = grouped(lines(table), lambda line: line.metric or metrics[line.row])
        names = list(by_metric)
        main = next((names[n] for n in positions(self.metric or "score", names)), None)
        if self.metric and main is None:
            raise which_score(table.filename, self.metric, filter(None, names))
        runs: dict[str, dict[Key, ImportedRun]] = {}
        for metric, measured in self._readable(by_metric, main).items():
            by_version = grouped(measured, lambda line: (versions[line.row], settings[line.row]))
            for (version, setting), own in by_version.items():
                asked = {models[line.row] for line in own} - {""}
                by_model = grouped(own, lambda line: models[line.row]) if len(asked) > 1 else {"".join(asked): own}
                for model, of_model in by_model.items():
                    title = " / ".join(filter(None, (version, model if len(asked) > 1 else ""))) or self.name
                    title = " / ".join(filter(None, (title, setting, metric if main is None else "")))
                    runs.setdefault(metric, {})[version, setting, model] = self._run(title, model, metric, of_model)
        if main is None:
            return [run for own in runs.values() for run in own.values()]
        return [_with_parts(run, key, runs, main) for key, run in runs[main].items()]

    def _readable(self, by_metric: Mapping[str, list[Line]], main: str | None) -> dict[str, list[Line]]:
        """Words count once it is known which of them pass. Beside other metrics, one of unknown words is left out."""
        passing = set(map(folded, self.choices.passing))
        found = {metric: _as_verdicts(own) for metric, own in by_metric.items()}
        said = {
            metric: {
                folded(word): line
                for line in own[::-1]
                if not line.problem and (word := line.said.shown("verdict")) and folded(word) not in UNSURE
            }
            for metric, own in found.items()
        }
        people = [
            set(map(folded, set(self.table.sheet.column(title)) - {""})) for title in self.table.titles("human_verdict")
        ]
        for words in [*map(set, said.values()), *people]:
            self.words |= {word: word in passing or VERDICTS.get(word, False) for word in words if words & passing}
        known = {*VERDICTS, *self.words}
        unknown = {metric: odd for metric, own in said.items() if (odd := own.keys() - known)}
        if absent := passing - self.words.keys():
            problem = tr("The file has no verdict {word!r}.", word=min(absent))
            raise UnclearFileError(problem, "words", sorted({word for own in said.values() for word in own}))
        if main in unknown or len(unknown) == len(found):
            metric = next(iter(unknown)) if main is None else main
            line = min((said[metric][word] for word in unknown[metric]), key=lambda line: line.row)
            title = "verdict" if line.said.shown("score") else line.title
            problem = tr("is not a number, nor a verdict such as pass or fail.")
            error = line.said.renamed({title: "verdict"}).refuse(title, problem)
            raise UnclearFileError(str(error), "words", sorted(said[metric]))
        self.unread = tuple(unknown)
        return {metric: own for metric, own in found.items() if metric not in unknown}

    def _run(self, title: str, model: str, metric: str, labelled: Sequence[Line]) -> ImportedRun:
        table, own = self.table, [line for line in labelled if line.row not in self.copies]
        check_rows(len(own), table.filename)
        trials = self._trials(own)
        marks, scores = [line.given.get("pass_mark") for line in own], list(dict.fromkeys(line.title for line in own))
        unit = table.unit and all(0 <= (trial.score or 0) <= 1 for trial in trials)
        stated = any("lower" in table.sheet.column(title) for title in table.titles("better"))
        alike = table.titles("case", *TEXTS, *RUNS, *VARIANTS)
        origin = Origin(
            scale=Interval(0, 1) if unit else noted_scale(scores[0]),
            better=self.choices.better or ("lower" if stated else _better(trials, marks)),
            cached=sum(line.given.get("cached", 0) for line in own),
            warnings=(*self.assumed, *self.split, *self.generated),
            left_out=tuple(title.removeprefix(f"{TAG}:") for title in table.sheet.left_out(table.roles)),
            choices=self.choices,
            reading=ColumnUse(
                score=scores,
                alike=[table.names.get(column, column) for column in alike if any(table.sheet.column(column))],
                tags=[column.removeprefix(f"{TAG}:") for column in table.titles(TAG)],
                totals=len(self.totals),
                unread=self.unread,
            ),
        )
        return ImportedRun(
            version=title,
            tool=table.tool or "scores file",
            model=model,
            trials=trials,
            labels=self._labels(labelled, metric or scores[0]),
            pass_mark=marks[0] if len(set(marks)) == 1 else None,
            origin=origin,
        )

    def _trials(self, own: Sequence[Line]) -> list[ImportedTrial]:
        table, cells = self.table, [(line.said, self.cases[line.row], self.variants[line.row]) for line in own]
        repeats = naming.repeats(cells, through=bool(self.split) or any(variant for *_, variant in cells))
        if table.titles("case") and not table.tool:
            naming.check_spellings(cells)
        scores = [line.score for line in own]
        # Among scores on another scale, a bare verdict's 1 or 0 would pass for a huge swing.
        binary = set(scores) <= {None, 0.0, 1.0}
        human, verdict, output = (
            [*table.titles(*roles), ""][0] for roles in (["human_score"], ["human_verdict"], ["generated", "reply"])
        )
        trials = []
        for line, repeat, score in zip(own, repeats, scores, strict=True):
            row, passed = table.sheet.rows[line.row], None if line.problem else line.said.verdict("verdict", self.words)
            if score is None and passed is not None and binary:
                score = float(passed)
            trial = ImportedTrial(
                case=self.cases[line.row],
                repeat=repeat,
                variant=self.variants[line.row],
                score=score,
                passed=None if score is None else passed,
                unsure=score is not None and folded(line.said.shown("verdict")) in UNSURE,
                problem=line.problem or (in_english("The file gives no score.") if score is None else ""),
                components={} if line.problem else line.given.get("components", {}),
                parts={} if line.problem else line.given["parts"],
                explanation=line.explanation,
                human_score=row.any_number(human),
                human_passed=VERDICTS.get(folded(row.shown(verdict))),
                texts=self.texts[line.row],
                output=row.shown(output),
            )
            trials.append(trial)
        return trials

    def _labels(self, own: Sequence[Line], score: str) -> dict[str, list[Label]]:
        """Where the run's score is one criterion, people's score for that criterion is the one to set it against."""
        roles = {title: self.table.roles[title] for title in self.table.titles(*ROLES)}
        for title in self.table.titles("human_criterion"):
            if title_key(kind_of(title, "human_criterion")) == title_key(f"score:{bare(score)}"):
                roles |= dict.fromkeys(self.table.titles("human_score"), IGNORE) | {title: "human_score"}
        cases = grouped(dict.fromkeys(line.row for line in own) if roles else (), self.cases.__getitem__)
        rows = self.table.sheet.rows
        return {case: labels([rows[n] for n in at], roles, "", f"{RATER} 1", self.words) for case, at in cases.items()}


def _check(table: ScoreTable) -> None:
    sheet = table.sheet
    absent = [] if table.titles("case", *TEXTS) else ["'case' (케이스)"]
    absent += [] if table.titles(*SCORED) else [tr("'score' (점수) or 'verdict' (판정)")]
    if absent:
        raise MissingColumnError(sheet.place, absent, sheet.titles)
    for role in ("case", "article", "summary"):
        sheet.only(role, table.guessed(role) or [""])
    # A list beside a score may be its repeats, its parts or people's scores.
    lists = [title for title in table.guessed("criterion") if has_lists(sheet, title)]
    scores = [title for title in table.guessed("score") if not has_lists(sheet, title)]
    if lists and scores:
        raise which_score(table.filename, None, [*lists, *scores])


def _as_verdicts(own: list[Line]) -> list[Line]:
    """Scores that are all words are verdicts."""
    words = (line.said.shown("score") for line in own if not line.problem)
    if any(re.search(r"\d", word) for word in words) or any(line.said.shown("verdict") for line in own):
        return own
    return [replace(line, said=line.said.renamed({"verdict": "score", "repeat": "repeat"})) for line in own]


def _better(trials: Sequence[ImportedTrial], marks: Sequence[float | None]) -> Literal["higher", "lower"]:
    """Lower, if the file's verdicts make sense only so. With no pass mark, that takes both a pass and a fail."""
    passing = [trial.score for trial in trials if trial.passed and trial.score is not None]
    implied = max(passing) if passing and any(trial.passed is False for trial in trials) else None

    def explained(lower: bool) -> bool:
        return all(
            passes(trial.score, mark, lower) == trial.passed
            for trial, stated in zip(trials, marks, strict=True)
            if trial.score is not None and trial.passed is not None
            if (mark := implied if stated is None else stated) is not None
        )

    return "lower" if explained(True) and not explained(False) else "higher"


def _with_parts(run: ImportedRun, key: Key, runs: Mapping[str, Mapping[Key, ImportedRun]], main: str) -> ImportedRun:
    """The other metrics are its parts: those by the same model, or by the only one that measured them."""
    others = {}
    for metric, own in runs.items():
        alike = [own[key]] if key in own else [other for its, other in own.items() if its[:2] == key[:2]]
        if metric != main and len(alike) == 1:
            others[metric] = {(trial.case, trial.repeat): trial for trial in alike[0].trials}

    def with_parts(trial: ImportedTrial) -> ImportedTrial:
        cell = (trial.case, trial.repeat)
        own = {name: by_cell[cell] for name, by_cell in others.items() if cell in by_cell}
        said = [
            f"{name}: {other.explanation}" for name, other in own.items() if other.explanation not in trial.explanation
        ]
        parts = {name: other.score for name, other in own.items() if other.score is not None}
        return replace(trial, parts=trial.parts | parts, explanation="\n".join([trial.explanation, *said]).strip())

    return replace(run, trials=[with_parts(trial) for trial in run.trials])
