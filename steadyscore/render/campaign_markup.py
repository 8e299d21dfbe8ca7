"""A campaign's lineage, grid and diffs as HTML."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from steadyscore.base.messages import retell, tr, tr_later
from steadyscore.base.words import counted, figure
from steadyscore.render import markup as m
from steadyscore.tuning.improve.campaign import Campaign
from steadyscore.tuning.improve.results import CaseResult, Measurement

CELLS: dict[str, tuple[str, m.Tone, str]] = {
    "pass": ("✓", "good", tr_later("pass")),
    "fail": ("✗", "warning", tr_later("fail")),
    "critical": ("!", "bad", tr_later("critical error")),
    "incomplete": ("?", "note", tr_later("no verdict")),
}
REGRESSION: tuple[str, m.Tone, str] = ("↓", "bad", tr_later("regression"))
FAULT: tuple[str, m.Tone, str] = ("⚑", "bad", tr_later("fails a standing check"))
INLINE_CHARS = 400


def name(result: Measurement) -> str:
    return tr("{name}, held out", name=result.name) if result.held_out else result.name


def tree(campaign: Campaign) -> Markup:
    first, last = (tr("Agrees"), tr("Swing")) if campaign.plan.kind == "judge" else (tr("Passes"), tr("Human quality"))
    header = (tr("Version"), first, tr("Critical errors"), tr("Failed checks"), tr("Incomplete"), last)
    return m.table(header, _branches(campaign, campaign.original, "", ""))


def _branches(campaign: Campaign, result: Measurement, branch: str, trunk: str) -> Iterator[tuple[object, ...]]:
    """The rows of a version and of those that descend from it."""
    drawn = Markup('<span style="white-space:pre;font-family:monospace">{}</span>').format(branch)
    passes = tr("{held} of {total}", held=result.passes.count, total=result.passes.total)
    last = figure(result.swing) if result.of_judge else result.human_quality
    yield drawn + _standing(campaign, result), passes, result.critical, len(result.faults), result.incomplete, last
    children = [child for child in campaign.results if child.parent is result]
    for child in children:
        twig, below = ("└─ ", "   ") if child is children[-1] else ("├─ ", "│  ")
        yield from _branches(campaign, child, trunk + twig, trunk + below)


def _standing(campaign: Campaign, result: Measurement) -> Markup:
    chips = [m.chip(tr("original"))] if result is campaign.original else []
    if campaign.ending and campaign.ending.adopted and campaign.holdout and result is campaign.holdout.development[1]:
        chips.append(m.chip(tr("adopted"), "good"))
    elif result is campaign.best and len(campaign.results) > 1:
        chips.append(m.chip(tr("best"), "good"))
    return m.join([result.name, *chips], " ")


def grids(campaign: Campaign, rows: Sequence[int]) -> Markup:
    """Grids of each case's results. `rows` are the places of the development cases to show."""
    holdout, sealed = campaign.holdout, counted(len(campaign.plan.sealed), "case")
    unseen = tr("Never opened, so its {cases} are still unseen.", cases=sealed)
    held_out = m.muted(tr("Never opened, so its {cases} stay unseen.", cases=sealed) if campaign.ending else unseen)
    if holdout:
        pair = (holdout.original, holdout.candidate)
        totals = m.bullets(map(_total, pair))
        held_out = m.block("scroll", totals, _grid(pair, (None, pair[0]), range(len(pair[0].marks))))
    development = _grid(campaign.results, [result.parent for result in campaign.results], rows)
    legend = (m.join([_cell(*cell), tr(cell[2])], " ") for cell in (*CELLS.values(), REGRESSION, FAULT))
    note = " " + tr("A pass is a verdict that agrees with the label in every repeat.")
    cards = m.grid(m.card(tr("Development"), development), m.card(tr("Held out"), held_out), least=24)
    return cards + m.muted(m.join([*legend, note if campaign.plan.kind == "judge" else None], "\u2003"))


def _total(result: Measurement) -> str:
    quality = "" if result.of_judge else " " + tr("Human quality: {quality}.", quality=result.human_quality)
    return f"{result.name}: {result}.{quality}"


def _grid(results: Sequence[Measurement], before: Sequence[Measurement | None], rows: Sequence[int]) -> Markup:
    columns = [[results[0].marks[row].name for row in rows]]
    for result, earlier in zip(results, before, strict=True):
        lost = result.regressions(earlier)
        columns.append([_cells(result.marks[row], lost) for row in rows])
    return m.table((tr("Case"), *(result.name for result in results)), zip(*columns, strict=True))


def _cell(sign: str, tone: m.Tone, meaning: str) -> Markup:
    return m.cell(sign, tone, tr(meaning))


def _cells(mark: CaseResult, regressions: Sequence[str] = ()) -> Markup:
    cells = [CELLS[mark.state]]
    if mark.name in regressions:
        cells.append(REGRESSION)
    if mark.faults:
        cells.append(FAULT)
    return m.join((_cell(*cell) for cell in cells), "\u2009")


def instructions(campaign: Campaign, result: Measurement) -> Markup:
    prompt, parent = result.version.prompts[campaign.plan.stage], result.parent
    if parent is None:
        return m.join([m.muted(tr("The original instructions.")), m.quoted(prompt)])
    changes = tr("These are its changes from {name}.", name=parent.name)
    about = m.muted(f"{retell(result.version.description)} {changes}")
    return m.join([about, m.diff(parent.version.prompts[campaign.plan.stage].strip(), prompt.strip())])


def work(mark: CaseResult) -> Markup:
    """A text and its output, with nothing of the judge's."""
    text = m.muted(mark.text) if len(mark.text) <= INLINE_CHARS else m.quoted(mark.text)
    size = m.chip(counted(len(mark.output), "character"))
    return m.join([m.label(mark.name), text, m.quoted(m.join([mark.output, size], " "))])


def output(mark: CaseResult) -> Markup:
    people = None if mark.human is None else m.chip(tr("labelled: pass") if mark.human else tr("labelled: fail"))
    heading, given = m.label(_cells(mark), mark.name, people), m.text(mark.given_within(INLINE_CHARS), "text muted")
    faults = m.bullets(mark.faults) if mark.faults else None
    return m.join([heading, given, m.text(mark.output), m.muted(mark.why), faults])
