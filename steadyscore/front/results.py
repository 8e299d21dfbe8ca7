"""What the functions return."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from steadyscore.base.messages import speaking
from steadyscore.base.records import Json
from steadyscore.front.judges import Judge
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.documents import trial_rows
from steadyscore.runs.varying import variants_of
from steadyscore.store import Store

if TYPE_CHECKING:
    from pandas import DataFrame
    from plotly.graph_objects import Figure


R = TypeVar("R", bound="Result")


def result(kind: type[R], document: Json, **more: Any) -> R:
    """A result whose fields, but for `more`, are those of its JSON."""
    document = json.loads(json.dumps(document))
    given: dict[str, Any] = {field.name: document.get(field.name) for field in fields(kind)}
    return kind(**{**given, "json": document, **more})


def frame(rows: list[dict[str, Any]]) -> "DataFrame":
    import pandas

    return pandas.DataFrame(rows)


def _figure(drawn: object) -> "Figure":
    from plotly.graph_objects import Figure

    return Figure(drawn).update_layout(template="plotly_white")


@dataclass(frozen=True, kw_only=True)
class Result:
    json: Json = field(repr=False)
    """What the matching command prints with --json."""


@dataclass(frozen=True, kw_only=True)
class Grade(Result):
    id: str
    status: str
    score: float | None
    """None when a stage failed. `json["failures"]` says why."""
    verdict: str | None
    """pass, fail or unsure."""
    components: dict[str, float]
    feedback: dict[str, Any] | None = field(repr=False)
    reply: Any = field(repr=False)
    """All that a team's own prompt, service or function answered: its JSON, or else its text."""


@dataclass(frozen=True, kw_only=True)
class Report(Result):
    id: str
    headline: str
    mean: float | None
    swing: float | None
    """Between identical requests."""
    sources: dict[str, float]
    total_swing: float | None
    shares: dict[str, float]
    incomplete: int
    stopped: str | None
    """Why the run ended early, if it did."""
    _store: Store = field(repr=False)
    _diagnosis: Diagnosis = field(repr=False)
    _function: Callable[..., object] | None = field(default=None, repr=False)
    """The judge's, if it is one, for a version that is made from this run."""

    def trials(self) -> "DataFrame":
        return frame(trial_rows(self._store, self._diagnosis.report.run))

    def cases(self) -> "DataFrame":
        return frame(self.json["cases"])

    def slices(self, by: str) -> "DataFrame":
        """A row for each value of a tag, or for each "week"."""
        return frame([each.document() for each in self._diagnosis.right.slices.by(by)])

    def save_slice(self, by: str, value: str) -> str:
        """Keeps a slice's cases as a set, and gives what `run` takes for it."""
        return f"set:{self._diagnosis.right.slices.save(self._store, by, value)}"

    def html(self, language: Literal["en", "ko"] = "en") -> str:
        """The page for the meeting, with the detail after it."""
        from steadyscore.render.html_report import html_report

        with speaking(language):
            return html_report(self._store, self._diagnosis.report.run)

    def variants(self) -> "DataFrame":
        """The rewordings and paraphrases that a model wrote for the run."""
        return frame(variants_of(self._store, self._diagnosis.report.run).rows())

    def strike(self, variant: str, case: str | None = None, *, struck: bool = True) -> None:
        """Leave one out of every figure and later run, or bring it back. `report` then gives the new figures."""
        variants_of(self._store, self._diagnosis.report.run).strike(variant, case, struck=struck)

    def swing_figure(self) -> "Figure":
        """A dot per trial, for the cases that swing most."""
        from steadyscore.render import charts

        report = self._diagnosis.report
        return _figure(charts.dots([report], [[case] for case in report.worst_first[:30]]))

    def shares_figure(self) -> "Figure":
        from steadyscore.render import charts, palette

        shares = self._diagnosis.shares
        return _figure(charts.shares(shares, palette.colours(self._diagnosis.report.judge, shares)))


@dataclass(frozen=True, kw_only=True)
class Comparison(Result):
    steadier: str
    """a, b or undecided."""
    preferred: str
    """The one that agrees better with people, or else the steadier."""
    headline: str
    warnings: list[str]

    def sides(self) -> "DataFrame":
        return frame([{"side": side, "swing": self.json[f"swing_{side}"], **self.json[side]} for side in "ab"])


@dataclass(frozen=True, kw_only=True)
class Steadied(Result):
    winner: Judge | None
    headline: str

    def candidates(self) -> "DataFrame":
        return frame(self.json["candidates"])


@dataclass(frozen=True, kw_only=True)
class Calibration(Result):
    headline: str
    error: dict[str, float]
    pass_rate: dict[str, float | None]
    version: str | None
    """None without a gain, and for an imported run."""
    judge: Judge | None
    """That version, as `using` takes it."""

    def cases(self) -> "DataFrame":
        return frame(self.json["cases"])


@dataclass(frozen=True, kw_only=True)
class Ranking(Result):
    headline: str

    def runs(self) -> "DataFrame":
        return frame(self.json["runs"])
