"""Small pieces of HTML. Whatever is not already `Markup` is escaped, so people's and models' text stays text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Literal

from babel.lists import format_list
from markupsafe import Markup, escape

from steadyscore.base.finding import Finding
from steadyscore.base.messages import current_language, retell, tr, tr_name
from steadyscore.base.sources import levels
from steadyscore.base.words import figure, percent, title
from steadyscore.judges.probes import SEPARATOR
from steadyscore.render.palette import ACCENT
from steadyscore.stats.intervals import Interval, Rate

Tone = Literal["good", "note", "warning", "bad"]

MOST_DIFF_WORDS = 3000
"""Longer texts are compared line by line, which stays quick."""


def join(parts: Iterable[object], between: str = "") -> Markup:
    return Markup(between).join(escape(part) for part in parts if part is not None)


def block(kind: str, *parts: object) -> Markup:
    """A div of one of the stylesheet's classes."""
    return Markup('<div class="{}">{}</div>').format(kind, join(parts))


def text(words: object, kind: str = "text") -> Markup:
    return Markup('<p class="{}">{}</p>').format(kind, words)


def headline(words: str) -> Markup:
    return text(words, "headline")


def muted(words: object) -> Markup:
    return text(words, "muted")


def label(*parts: object) -> Markup:
    return block("label", join(parts, " "))


def formatted(markdown: str) -> Markup:
    """A model's Markdown. HTML in it stays text, and an image becomes a link, so nothing is fetched."""
    from markdown_it import MarkdownIt

    return block("formatted", Markup(MarkdownIt("js-default", {"breaks": True}).disable("image").render(markdown)))


def quoted(words: object) -> Markup:
    """A longer text in a box of its own."""
    return block("box scroll text", words)


def notice(words: object, tone: Tone = "note") -> Markup:
    return block(f"notice {tone}", words)


def notices(findings: Iterable[Finding]) -> Markup:
    return join(notice(finding.text, finding.tone) for finding in findings)


def warnings(lines: Iterable[str]) -> Markup:
    return join(notice(retell(line), "warning") for line in lines)


def bold(words: object) -> Markup:
    return Markup("<b>{}</b>").format(words)


def chip(words: str, tone: Tone = "note") -> Markup:
    return Markup('<span class="chip {}">{}</span>').format(tone, words)


def cell(sign: str, tone: Tone, meaning: str) -> Markup:
    """A square in a grid. The sign carries the meaning too, for those who cannot tell the colours apart."""
    return Markup('<span class="cell {}" title="{}">{}</span>').format(tone, meaning, sign)


def hit(covered: bool | None) -> Markup:
    if covered is None:
        return cell("·", "note", tr("not judged in this repeat"))
    return cell("✓", "good", tr("covered")) if covered else cell("✗", "bad", tr("missed"))


def criterion(name: str, tones: Mapping[str, str]) -> Markup:
    return Markup('<span class="swatch" style="--tone:{}"></span>{}').format(tones.get(name, ACCENT), title(name))


def bullets(items: Iterable[object]) -> Markup:
    return Markup("<ul>{}</ul>").format(join(Markup("<li>{}</li>").format(item) for item in items))


def details(heading: str, *parts: object) -> Markup:
    return Markup('<details><summary class="muted">{}</summary>{}</details>').format(heading, join(parts))


def card(heading: object, *parts: object) -> Markup:
    return block("card", Markup("<h3>{}</h3>").format(heading), *parts)


def grid(*parts: object, least: int = 17) -> Markup:
    """Side by side while each has `least` rem, and stacked on a phone."""
    return Markup('<div class="grid" style="--least:{}rem">{}</div>').format(least, join(parts))


def stat(name: str, value: str, detail: str, meaning: str) -> Markup:
    """A figure with its interval or counts, and one line on what it means."""
    template = Markup('<span>{}</span><b>{}</b><span>{}</span><span class="muted">{}</span>')
    return block("card stat", template.format(name, value, detail, meaning))


def rate_stat(name: str, rate: Rate, meaning: str) -> Markup:
    counts = out_of(rate.count, rate.total)
    return stat(name, percent(rate.value), ", ".join(filter(None, (counts, span(rate.interval, percent)))), meaning)


def span(interval: Interval | None, shown: Callable[[float], str] = figure) -> str:
    """A 95% interval in words."""
    return tr("likely {low} to {high}", low=shown(interval.low), high=shown(interval.high)) if interval else ""


def extent(low: float, high: float) -> str:
    return tr("{low} to {high}", low=figure(low), high=figure(high))


def out_of(count: int, total: int) -> str:
    return tr("{count:,} of {total:,}", count=count, total=total)


def listed(names: Iterable[str]) -> str:
    """Join names as a sentence would: "a and b"."""
    return format_list(list(names), locale=current_language())


def case_name(name: str) -> str:
    """A case's name to show. In a probe run it ends in the probe's name, which is ours to translate."""
    case, separator, probe = name.rpartition(SEPARATOR)
    return case + separator + tr_name(probe) if separator else name


def variant_name(variant: str) -> str:
    names = (f"{tr_name(source)} {level}".strip() for source, level in levels(variant).items())
    return ", ".join(names) or tr("as it is")


def trial_name(case: str, repeat: int, variant: str = "") -> str:
    if variant:
        return f"{case_name(case)}, {variant_name(variant)}"
    return tr("{case}, repeat {repeat}", case=case_name(case), repeat=repeat)


def table(header: Sequence[object], rows: Iterable[Sequence[object]], kind: str = "") -> Markup:
    def row(tag: str, cells: Sequence[object]) -> Markup:
        return Markup("<tr>{}</tr>").format(join(Markup("<{0}>{1}</{0}>").format(tag, content) for content in cells))

    body = join(row("td", cells) for cells in rows)
    template = Markup('<table class="{}"><thead>{}</thead><tbody>{}</tbody></table>')
    return block("wide", template.format(kind, row("th", header), body))


def records(rows: Iterable[Mapping[str, object]]) -> Markup:
    """A table whose rows give each cell under its heading."""
    listed = list(rows)
    return table([*listed[0]] if listed else [], ([*row.values()] for row in listed))


def bar(parts: Iterable[tuple[float, str, bool]], *, line: float | None = None, thin: bool = False) -> Markup:
    """A stacked bar.

    Each part is (percent of the width, colour, whether it is solid). `line` marks a place, in percent.
    """
    piece = Markup('<i class="{}" style="width:{:.2f}%;--tone:{}"></i>')
    pieces = [piece.format("" if solid else "lost", width, tone) for width, tone, solid in parts if width > 0]
    mark = None if line is None else Markup('<u style="left:{:.2f}%"></u>').format(line)
    return block("bar thin" if thin else "bar", *pieces, mark)


def bars(header: Sequence[str], rows: Iterable[tuple[str, str, float, str]]) -> Markup:
    """A table with a bar in each row. A row is its name, its figure, its share of the width, and its colour."""
    drawn = ((name, shown, bar([(100 * min(share, 1), tone, True)], thin=True)) for name, shown, share, tone in rows)
    return table((*header, ""), drawn, "halves")


def highlighted(words: str, spans: Iterable[tuple[int, int]]) -> Markup:
    parts: list[object] = []
    done = 0
    for start, end in sorted(spans):
        if end > done:
            parts += [words[done:start], Markup("<mark>{}</mark>").format(words[max(start, done) : end])]
            done = end
    return join([*parts, words[done:]])


def diff(before: str, after: str) -> Markup:
    """One text, with what was removed struck out and what was added marked."""
    old, new = (re.findall(r"\s+|\S+\s*", words) for words in (before, after))
    if len(old) + len(new) > MOST_DIFF_WORDS:
        old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    parts: list[object] = []
    for change, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        gone, come = "".join(old[i:j]), "".join(new[k:m])
        marked = [Markup("<{0}>{1}</{0}>").format(tag, words) for tag, words in (("del", gone), ("ins", come)) if words]
        parts += [come] if change == "equal" else marked
    return quoted(join(parts))
