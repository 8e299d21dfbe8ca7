"""A campaign's lineage, grid and diffs as HTML."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from dashboard.core.words import counted, figure
from dashboard.pipelines.improve import telling
from dashboard.pipelines.improve.campaign import Campaign
from dashboard.pipelines.improve.results import Mark, Result
from dashboard.ui import markup as m

CELLS: dict[str, tuple[str, m.Tone, str]] = {
    "pass": ("✓", "good", "pass"),
    "fail": ("✗", "warning", "fail"),
    "critical": ("!", "bad", "critical error"),
    "incomplete": ("?", "note", "no verdict"),
}
REGRESSION: tuple[str, m.Tone, str] = ("↓", "bad", "regression")
FAULT: tuple[str, m.Tone, str] = ("⚑", "bad", "fails a standing check")
INLINE_CHARS = 400


def name(campaign: Campaign, result: Result) -> str:
    return result.name if any(result is it for it in campaign.results) else f"{result.name}, held out"


def tree(campaign: Campaign) -> Markup:
    last = "Swing" if campaign.plan.kind == "judge" else "Human quality"
    header = ("Version", "Agrees" if campaign.plan.kind == "judge" else "Passes", "Critical errors", "Failed checks")
    rows = (
        (
            m.join([Markup('<span style="white-space:pre;font-family:monospace">{}</span>').format(branch), it.name])
            + _standing(campaign, it),
            f"{it.passes.count} of {it.passes.total}",
            it.critical,
            len(it.faults),
            it.incomplete,
            figure(it.swing) if it.of_judge else telling.human_quality(it),
        )
        for branch, it in _branches(campaign, campaign.original, "", "")
    )
    return m.table((*header, "Incomplete", last), rows)


def _branches(campaign: Campaign, result: Result, branch: str, trunk: str) -> Iterator[tuple[str, Result]]:
    yield branch, result
    children = [child for child in campaign.results if campaign.parent(child) is result]
    for child in children:
        last = child is children[-1]
        yield from _branches(campaign, child, trunk + ("└─ " if last else "├─ "), trunk + ("   " if last else "│  "))


def _standing(campaign: Campaign, result: Result) -> Markup:
    chips = [m.chip("original")] if result is campaign.original else []
    if campaign.ending and campaign.ending.adopted and campaign.holdout and result is campaign.holdout.development[1]:
        chips.append(m.chip("adopted", "good"))
    elif result is campaign.best and len(campaign.results) > 1:
        chips.append(m.chip("best", "good"))
    return m.join(["", *chips], " ")


def grids(campaign: Campaign, rows: Sequence[int]) -> Markup:
    """`rows` are the places of the development cases to show."""
    holdout, sealed = campaign.holdout, counted(len(campaign.plan.sealed), "case")
    held_out = m.muted(f"Never opened, so its {sealed} {'stay' if campaign.ending else 'are still'} unseen.")
    if holdout:
        pair = (holdout.original, holdout.candidate)
        quality = ["" if it.of_judge else f" Human quality: {telling.human_quality(it)}." for it in pair]
        totals = m.bullets(f"{it.name}: {it}.{words}" for it, words in zip(pair, quality, strict=True))
        held_out = m.block("scroll", totals, _grid(pair, (None, pair[0]), range(len(pair[0].marks))))
    development = _grid(campaign.results, [campaign.parent(result) for result in campaign.results], rows)
    legend = (m.join([m.cell(*cell), cell[2]], " ") for cell in (*CELLS.values(), REGRESSION, FAULT))
    note = " A pass is a verdict that agrees with the label in every repeat." if campaign.plan.kind == "judge" else None
    return m.join(
        [
            m.grid(m.card("Development", development), m.card("Held out", held_out), least=24),
            m.muted(m.join([*legend, note], "\u2003")),
        ]
    )


def _grid(results: Sequence[Result], parents: Sequence[Result | None], rows: Sequence[int]) -> Markup:
    lost = [result.regressions(parent) if parent else [] for result, parent in zip(results, parents, strict=True)]
    body = (
        [results[0].marks[row].name, *(_cells(it.marks[row], own) for it, own in zip(results, lost, strict=True))]
        for row in rows
    )
    return m.table(("Case", *(result.name for result in results)), body)


def _cells(mark: Mark, regressions: Sequence[str] = ()) -> Markup:
    cells = [CELLS[telling.state(mark)], *[REGRESSION] * (mark.name in regressions), *[FAULT] * bool(mark.faults)]
    return m.join((m.cell(*cell) for cell in cells), "\u2009")


def instructions(campaign: Campaign, result: Result) -> Markup:
    prompt, parent = result.version.prompts[campaign.plan.stage], campaign.parent(result)
    if parent is None:
        return m.join([m.muted("The original instructions."), m.quoted(prompt)])
    about = m.muted(f"{result.version.description} These are its changes from {parent.name}.")
    return m.join([about, m.diff(parent.version.prompts[campaign.plan.stage].strip(), prompt.strip())])


def work(mark: Mark) -> Markup:
    """A text and its output, with nothing of the judge's."""
    text = m.muted(mark.text) if len(mark.text) <= INLINE_CHARS else m.quoted(mark.text)
    size = m.chip(counted(len(mark.output), "character"))
    return m.join([m.label(mark.name), text, m.quoted(m.join([mark.output, size], " "))])


def output(mark: Mark) -> Markup:
    people = None if mark.human is None else m.chip(f"labelled: {'pass' if mark.human else 'fail'}")
    return m.join(
        [
            m.label(_cells(mark), mark.name, people),
            m.text(mark.given_within(INLINE_CHARS), "text muted"),
            m.text(mark.output),
            m.muted(mark.why),
            m.bullets(mark.faults) if mark.faults else None,
        ]
    )
