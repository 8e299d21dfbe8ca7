"""Small pictures made of HTML alone, which look the same on a page, in a file without script and on paper."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from steadyscore.base.words import excerpt
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, GREY
from steadyscore.stats.intervals import Interval

Point = tuple[float, float]
CELL = 2
"""In percent of an axis. Points within one cell share a dot."""


@dataclass(frozen=True)
class Axis:
    scale: Interval
    title: str = ""
    names: Mapping[float, str] = field(default_factory=dict)
    """In place of round numbers."""

    @classmethod
    def of_rows(cls, names: Sequence[str]) -> "Axis":
        """An axis of rows. Row n lies at -n, so the first is on top."""
        return cls(Interval(0.7 - len(names), 0.3), names={-n: excerpt(name, 24) for n, name in enumerate(names)})

    def at(self, value: float) -> float:
        """A value's place on the axis, in percent, with a margin at both ends."""
        return round(5 + 90 * (value - self.scale.low) / ((self.scale.high - self.scale.low) or 1), 1)

    @property
    def ticks(self) -> Mapping[float, str]:
        if self.names:
            return self.names
        width = (self.scale.high - self.scale.low) or 1
        step = next(
            size for each in (1, 2, 5, 10) if 6 * (size := each * 10 ** math.floor(math.log10(width / 6))) >= width
        )
        steps = range(math.ceil(self.scale.low / step - 1e-9), math.floor(self.scale.high / step + 1e-9) + 1)
        return {n * step: f"{n * step:g}" for n in steps}


@dataclass(frozen=True)
class Plot:
    x: Axis
    y: Axis

    def dots(self, points: Iterable[Point], tone: str = ACCENT) -> Markup:
        """Draw dots. Those that would hide each other become one larger dot, which keeps the file small."""
        cells: dict[tuple[float, float], list[Point]] = {}
        for x, y in ((self.x.at(x), self.y.at(y)) for x, y in points):
            cells.setdefault((x // CELL, y // CELL), []).append((x, y))
        most = max(map(len, cells.values()), default=1)
        growth = min(1.2, 0.2 * (most - 1)) / math.sqrt(max(most - 1, 1))
        dot = Markup('<i style="left:{}%;bottom:{}%;width:{:.2f}em"></i>')
        drawn = (dot.format(*own[0], 0.6 + growth * math.sqrt(len(own) - 1)) for own in cells.values())
        return Markup('<div style="--tone:{}">{}</div>').format(tone, m.join(drawn))

    def line(self, points: Sequence[Point], tone: str = GREY, width: float = 1) -> Markup:
        """Draw a line through points that run rightwards or upwards."""
        places = [(self.x.at(x), self.y.at(y)) for x, y in points]
        sides = ((places, -width * 0.7), (places[::-1], width * 0.7))
        edge = (f"calc({x}% + {by:.1f}px) calc({100 - y:.1f}% + {by:.1f}px)" for side, by in sides for x, y in side)
        return Markup('<u style="--tone:{};clip-path:polygon({})"></u>').format(tone, ",".join(edge))

    def across(self, *, x: float | None = None, y: float | None = None) -> Markup:
        """Dotted lines, at those of the two that are given."""
        style = Markup('<s style="{}:{}%;{}:0"></s>')
        places = (("left", self.x, x, "width"), ("bottom", self.y, y, "height"))
        return m.join(style.format(side, axis.at(at), flat) for side, axis, at, flat in places if at is not None)

    def name(self, point: Point, words: str) -> Markup:
        x, y = self.x.at(point[0]), self.y.at(point[1])
        side, at = ("right", 100 - x) if x > 55 else ("left", x)
        return Markup('<b style="{}:{:.1f}%;bottom:{}%">{}</b>').format(side, at, y, excerpt(words, 40))

    def drawn(self, *marks: Markup | None, caption: str = "", height: float = 15) -> Markup:
        """The finished plot, `height` em high."""
        tick = Markup('<span style="{}:{}%">{}</span>')
        x, y = (
            m.join(tick.format(side, axis.at(value), words) for value, words in axis.ticks.items())
            for side, axis in (("left", self.x), ("bottom", self.y))
        )
        widest = max(
            (sum(1 if ord(letter) > 255 else 0.55 for letter in tick) for tick in self.y.ticks.values()), default=0
        )
        return Markup(
            '<figure class="plot" style="--side:{:.1f}em"><p class="muted">{}</p><div class="area" style="height:{}em">'
            '{}<div class="x">{}</div><div class="y">{}</div></div><p class="muted under">{}</p>'
            '<figcaption class="muted">{}</figcaption></figure>'
        ).format(0.85 * widest + 0.8, self.y.title, height, m.join(marks), x, y, self.x.title, caption)
