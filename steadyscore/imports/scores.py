"""The one reader of results: from a table and its columns' roles to runs."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from steadyscore.base.messages import in_english, tr
from steadyscore.base.records import Json, Label
from steadyscore.imports import naming
from steadyscore.imports.imported import ImportedRun, ImportedTrial, ScoreTable, UnclearFileError, which_score
from steadyscore.imports.lines import Line, lines, totals
from steadyscore.imports.repeats import RUNS, VARIANTS, copies, settle
from steadyscore.imports.roles import COLUMNS, SCORED, TEXTS, has_lists, score_roles
from steadyscore.runs.origin import Choices, ColumnUse, Origin
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import noted_scale, passes
from steadyscore.tables.columns import Columns, MissingColumnError, bare, title_key
from steadyscore.tables.labels import RATER, ROLES, TAG, kind_of, labels
from steadyscore.tables.lists import shown
from steadyscore.tables.rows import UNSURE, VERDICTS, check_rows, folded
from steadyscore.tables.sheet import IGNORE, Sheet, having

K = TypeVar("K")
Key = tuple[str, str, str]
"""A run's version, setting and model."""


class Reader:
    """Turns a table of scores into runs. `roles` shows what it made of each column, even if `runs` raised."""

    def __init__(self, source: ScoreTable, choices: Choices, name: str) -> None:
        named, self.metric = choices.named, None if source.scores else choices.score
        titles = source.sheet.titles
        if self.metric and (found := Columns((self.metric,)).find(titles)):
            named, self.metric = (*named, ("score", titles[found[self.metric][0]])), None
        self.roles = score_roles(source, named)
        self.totals = totals(source.sheet, self.roles) if self.titles(*SCORED) and not source.roles else set()
        if self.totals:
            rows = [row for n, row in enumerate(source.sheet.rows) if n not in self.totals]
            source = replace(source, sheet=Sheet(rows, source.sheet.place))
            self.roles = score_roles(source, named)
        self.sheet = source.sheet.respelled(self.titles(*RUNS, TAG))
        self.source, self.choices, self.name = replace(source, sheet=self.sheet), choices, name
        self.chosen = {titles[n] for n in replace(COLUMNS, named=named).chosen(titles)} | source.roles.keys()
        self.words: dict[str, bool] = {}

    def titles(self, *roles: str) -> list[str]:
        return having(self.roles, *roles)

    def runs(self) -> list[ImportedRun]:
        """A run for each version, model and setting, and for each metric unless one is asked for or is the total."""
        self._check()
        sheet, filename = self.sheet, self.sheet.rows[0].source
        settle(sheet, self.roles, self.chosen)
        self.copies = copies(sheet, self.roles)
        self.cases, self.texts, self.split = naming.cases(self.source, self.roles)
        self.variants, self.generated = naming.variants(sheet, self.roles, self.cases)
        versions, models, metrics = (
            naming.column_of(sheet, self.roles, role) for role in ("version", "model", "metric")
        )
        settings = naming.settings(sheet, self.roles)
        by_metric = _grouped(lines(self.source, self.roles), lambda line: line.metric or metrics[line.row])
        found = Columns((self.metric or "score",)).find(names := list(by_metric))
        if self.metric and not found:
            raise which_score(filename, self.metric, filter(None, names))
        main = next((names[positions[0]] for positions in found.values()), None)
        runs: dict[str, dict[Key, ImportedRun]] = {}
        for metric, measured in self._readable(by_metric, main).items():
            by_version = _grouped(measured, lambda line: (versions[line.row], settings[line.row]))
            for (version, setting), own in by_version.items():
                asked = {models[line.row] for line in own} - {""}
                by_model = _grouped(own, lambda line: models[line.row]) if len(asked) > 1 else {"".join(asked): own}
                for model, of_model in by_model.items():
                    title = " / ".join(filter(None, (version, model if len(asked) > 1 else ""))) or self.name
                    title = " / ".join(filter(None, (title, setting, metric if main is None else "")))
                    runs.setdefault(metric, {})[version, setting, model] = self._run(title, model, metric, of_model)
        if main is None:
            return [run for own in runs.values() for run in own.values()]
        return [_with_parts(run, key, runs, main) for key, run in runs[main].items()]

    def _check(self) -> None:
        absent = [] if self.titles("case", *TEXTS) else ["'case' (케이스)"]
        absent += [] if self.titles(*SCORED) else [tr("'score' (점수) or 'verdict' (판정)")]
        if absent:
            raise MissingColumnError(self.sheet.place, absent, self.sheet.titles)
        for role in {"case", "article", "summary"}:
            self.sheet.only(role, [title for title in self.titles(role) if title not in self.chosen] or [""])
        # A list beside a score may be its repeats, its parts or people's scores.
        guessed = {title: role for title, role in self.roles.items() if title not in self.chosen}
        lists = [title for title in having(guessed, "criterion") if has_lists(self.sheet, title)]
        scores = [title for title in having(guessed, "score") if not has_lists(self.sheet, title)]
        if lists and scores:
            raise which_score(self.sheet.rows[0].source, None, [*lists, *scores])

    def _readable(self, by_metric: Mapping[str, list[Line]], main: str | None) -> dict[str, list[Line]]:
        """Words count once it is known which of them pass. Beside other metrics, one of unknown words is left out."""
        passing = set(map(folded, self.choices.passing))
        found = {metric: _as_verdicts(own) for metric, own in by_metric.items()}
        said = {
            metric: {
                folded(word): line
                for line in own[::-1]
                if not line.problem and (word := shown(line.said, "verdict")) and folded(word) not in UNSURE
            }
            for metric, own in found.items()
        }
        people = [set(map(folded, set(self.sheet.column(title)) - {""})) for title in self.titles("human_verdict")]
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
            title = "verdict" if shown(line.said, "score") else line.title
            problem = tr("is not a number, nor a verdict such as pass or fail.")
            error = line.said.renamed({title: "verdict"}).refuse(title, problem)
            raise UnclearFileError(str(error), "words", sorted(said[metric]))
        self.unread = tuple(unknown)
        return {metric: own for metric, own in found.items() if metric not in unknown}

    def _run(self, title: str, model: str, metric: str, labelled: Sequence[Line]) -> ImportedRun:
        own = [line for line in labelled if line.row not in self.copies]
        check_rows(len(own), self.sheet.rows[0].source)
        cells = [(line.said, self.cases[line.row], self.variants[line.row]) for line in own]
        repeats = naming.repeats(cells, through=bool(self.split) or any(variant for *_, variant in cells))
        if self.titles("case") and not self.source.roles:
            naming.check_spellings(cells)
        given: list[Json] = [self.source.given[line.row] if self.source.given else {} for line in own]
        trials = self._trials(own, repeats, given)
        marks, scores = [more.get("pass_mark") for more in given], list(dict.fromkeys(line.title for line in own))
        unit = self.source.unit and all(0 <= (trial.score or 0) <= 1 for trial in trials)
        stated = any("lower" in self.sheet.column(title) for title in self.titles("better"))
        alike = self.titles("case", *TEXTS, *RUNS, *VARIANTS)
        origin = Origin(
            scale=Interval(0, 1) if unit else noted_scale(scores[0]),
            better=self.choices.better or ("lower" if stated else _better(trials, marks)),
            cached=sum(more.get("cached", 0) for more in given),
            warnings=(*self.split, *self.generated),
            left_out=tuple(title.removeprefix(f"{TAG}:") for title in self.sheet.left_out(self.roles)),
            choices=self.choices,
            reading=ColumnUse(
                score=scores,
                alike=[self.source.names.get(column, column) for column in alike if any(self.sheet.column(column))],
                tags=[column.removeprefix(f"{TAG}:") for column in self.titles(TAG)],
                totals=len(self.totals),
                unread=self.unread,
            ),
        )
        return ImportedRun(
            version=title,
            tool=self.source.tool,
            model=model,
            trials=trials,
            labels=self._labels(labelled, metric or scores[0]),
            pass_mark=marks[0] if len(set(marks)) == 1 else None,
            origin=origin,
        )

    def _trials(self, own: Sequence[Line], repeats: Sequence[int], given: Sequence[Json]) -> list[ImportedTrial]:
        problems = [more.get("problem") or line.problem for line, more in zip(own, given, strict=True)]
        scores = [None if problem else line.score for line, problem in zip(own, problems, strict=True)]
        # Among scores on another scale, a bare verdict's 1 or 0 would pass for a huge swing.
        binary = set(scores) <= {None, 0.0, 1.0}
        human, verdict, output = (
            [*self.titles(*roles), ""][0] for roles in (["human_score"], ["human_verdict"], ["generated", "reply"])
        )
        trials = []
        for line, repeat, more, problem, score in zip(own, repeats, given, problems, scores, strict=True):
            row, passed = self.sheet.rows[line.row], None if problem else line.said.verdict("verdict", self.words)
            if score is None and passed is not None and binary:
                score = float(passed)
            trials.append(
                ImportedTrial(
                    case=self.cases[line.row],
                    repeat=repeat,
                    variant=self.variants[line.row],
                    score=score,
                    passed=None if score is None else passed,
                    unsure=score is not None and folded(shown(line.said, "verdict")) in UNSURE,
                    problem=problem or (in_english("The file gives no score.") if score is None else ""),
                    components={} if problem else more.get("components", {}),
                    parts={} if problem else more.get("parts", line.parts),
                    explanation=line.explanation,
                    human_score=row.any_number(human),
                    human_passed=VERDICTS.get(folded(shown(row, verdict))),
                    texts=self.texts[line.row],
                    output=shown(row, output),
                )
            )
        return trials

    def _labels(self, own: Sequence[Line], score: str) -> dict[str, list[Label]]:
        """Where the run's score is one criterion, people's score for that criterion is the one to set it against."""
        roles = dict(self.roles)
        for title in self.titles("human_criterion"):
            if title_key(kind_of(title, "human_criterion")) == title_key(f"score:{bare(score)}"):
                roles |= dict.fromkeys(self.titles("human_score"), IGNORE) | {title: "human_score"}
        roles = {title: roles[title] for title in having(roles, *ROLES)}
        cases = _grouped(own, lambda line: self.cases[line.row]) if roles else {}
        rows = {
            case: [self.sheet.rows[n] for n in dict.fromkeys(line.row for line in its)] for case, its in cases.items()
        }
        return {case: labels(its, roles, "", f"{RATER} 1", self.words) for case, its in rows.items()}


def _grouped(found: Iterable[Line], key: Callable[[Line], K]) -> dict[K, list[Line]]:
    groups: dict[K, list[Line]] = {}
    for line in found:
        groups.setdefault(key(line), []).append(line)
    return groups


def _as_verdicts(own: list[Line]) -> list[Line]:
    """Scores that are all words are verdicts."""
    words = (shown(line.said, "score") for line in own if not line.problem)
    if any(re.search(r"\d", word) for word in words) or any(shown(line.said, "verdict") for line in own):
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
