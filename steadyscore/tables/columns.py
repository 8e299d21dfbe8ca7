"""Finding the wanted columns, however a header spells them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import islice

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.words import one_of

HEADER_ROWS = 50
"""How far down a header may stand."""

Cells = Sequence[object]
Named = Sequence[tuple[str, str]]
"""A person's own choice of columns: our name for each, and the file's."""

ALIASES = {
    "id": ("번호", "아이디"),
    "article": ("원문", "본문", "기사", "지문"),
    "summary": ("요약", "요약문"),
    "key_points": ("핵심 내용", "핵심 포인트", "요점", "key_point"),
    "weakness": ("약점",),
    "opposing_view": ("반론", "반대 의견"),
    "human_score": ("사람 점수",),
    "human_verdict": ("사람 판정",),
    "band": ("예상 범위", "expected_band"),
    "message": ("메시지", "메세지"),
    "route": ("경로",),
    "capability": ("기능",),
    "answers": ("답변",),
    "notes": ("메모",),
    "text": ("텍스트", "글"),
    "case": ("케이스", "사례"),
    "score": ("점수",),
    "verdict": ("판정",),
    "version": ("버전",),
    "repeat": ("반복", "회차"),
    "model": ("모델",),
    "metric": ("지표",),
    "rater": ("평가자",),
    "reference": ("참고 요약",),
    "feedback": ("피드백",),
    "fairness": ("공정성",),
    "comment": ("의견",),
}

STAND_INS = {
    "case": (
        *("case_id", "id", "번호", "sample_id", "item_id", "test_id", "question_id", "doc_id", "example_id"),
        *("item", "문항", "context.span_id"),
    ),
    "id": ("case", "case_id"),
    "score": (
        *("total", "total_score", "final_score", "overall", "overall_score", "judge_score", "llm_score"),
        *("총점", "합계", "최종 점수", "종합 점수"),
    ),
    "version": ("prompt_version", "judge"),
    "model": ("judge_model", "model_name", "evaluator", "평가 모델"),
    "metric": ("metric_name", "criterion", "dimension", "aspect", "기준", "평가 항목"),
}
"""Names that count only where the column itself is absent, since a file may well have both."""

_SCALE = re.compile(r"[(\[][^()\[\]]*[\d/%][^()\[\]]*[)\]]\s*$")
"""A note such as (1-5) or [pass/fail]. One in words alone, as in "verdict (human)", may change the meaning."""


class MissingColumnError(InputError):
    """Pages and commands each add how a column is named there."""

    def __init__(self, place: str, missing: Sequence[str], header: Cells) -> None:
        names = [repr(str(cell).strip()[:30]) for cell in header if not is_blank([cell])]
        absent = reduce(lambda first, second: tr("{first} and no column {second}", first=first, second=second), missing)
        problem = tr("{place}: there is no column {columns}.", place=place, columns=absent)
        found = tr("Found: {columns}. Add or rename the column.", columns=", ".join(names[:20]) or tr("nothing"))
        super().__init__(f"{problem} {found}")


@dataclass(frozen=True)
class Columns:
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    either: tuple[str, ...] = ()
    """At least one of these is required too."""
    shared: tuple[str, ...] = ()
    """Roles that several columns may have."""
    named: Named = ()

    @property
    def wanted(self) -> tuple[str, ...]:
        return (*self.required, *self.either, *self.optional)

    def find(self, header: Cells) -> dict[str, list[int]]:
        """The positions of each wanted column that the header has. A person's choice comes before any title."""
        chosen = {n: ours for ours, theirs in self.named if (n := position(theirs, header)) is not None}
        rest = [None if n in chosen else cell for n, cell in enumerate(header)]
        found = {name: [n for n in chosen if chosen[n] == name] or positions(name, rest) for name in self.wanted}
        return {name: own for name, own in found.items() if own}

    def missing(self, header: Cells) -> list[str]:
        found = self.find(header)
        needs = [*((name,) for name in self.required), self.either]
        return [one_of(map(_spelled, names)) for names in needs if names and found.keys().isdisjoint(names)]

    def fit(self, header: Cells) -> tuple[bool, int]:
        """How well a row fits as the header: whether it has the required columns, and how many wanted ones."""
        return not self.missing(header), len(self.find(header))

    def likeliness(self, header: Cells) -> tuple[bool, int, bool]:
        """As `fit`, but where no name is known, a row of several cells beats a title above the table."""
        return *self.fit(header), sum(not is_blank([cell]) for cell in header) > 1

    def header_in(self, rows: Iterable[Cells]) -> tuple[int, Cells]:
        """The likeliest header among the first rows, and its row number."""
        filled = [(number, row) for number, row in enumerate(islice(rows, HEADER_ROWS), 1) if not is_blank(row)]
        return max(filled, key=lambda numbered: self.likeliness(numbered[1]), default=(0, ()))


@lru_cache(maxsize=1024)
def title_key(name: str) -> str:
    """A column's name without its case, spacing, hyphens and underscores."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def is_blank(cells: Cells) -> bool:
    return all(cell is None or (isinstance(cell, str) and not cell.strip()) for cell in cells)


def bare(title: str) -> str:
    """A column's title without the note of its scale."""
    return _SCALE.sub("", title)


def positions(name: str, header: Cells) -> list[int]:
    """Where a header has this column, under the best of its names."""
    ranks, found = _ranks(name), defaultdict(list)
    for n, cell in enumerate(header):
        for without_note, key in enumerate(_keys(cell[:200]) if isinstance(cell, str) else ()):
            if key in ranks:
                found[ranks[key], without_note].append(n)
    return found[min(found)] if found else []


@lru_cache(maxsize=1024)
def _ranks(name: str) -> dict[str, int]:
    """The keys of a column's names: 0 for its own, then its stand-ins in turn."""
    others = {title_key(other): rank for rank, other in enumerate(STAND_INS.get(name, ()), 1)}
    return others | {key: 0 for own in (name, *ALIASES.get(name, ())) if (key := title_key(own))}


def position(title: str, header: Cells) -> int | None:
    """Where the column stands that a person means by this title."""
    titles = [str(cell) for cell in header]
    return titles.index(title) if title in titles else next(iter(positions(title, titles)), None)


@lru_cache(maxsize=1024)
def called(title: str, *names: str) -> str | None:
    """The first of our names that a title stands for."""
    return next((name for name in names if positions(name, [title])), None)


@lru_cache(maxsize=1024)
def _keys(title: str) -> tuple[str, str]:
    return title_key(title), title_key(bare(title))


def _spelled(name: str) -> str:
    return f"'{name}' ({ALIASES[name][0]})" if name in ALIASES else f"'{name}'"
