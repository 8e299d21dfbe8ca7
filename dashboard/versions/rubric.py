"""Fields for a judge's numbers. They return its content with plain values, which making a version then validates."""

import streamlit as st

from dashboard.browser import kept
from dashboard.widgets import literal, show
from steadyscore.base.messages import tr
from steadyscore.base.records import Json
from steadyscore.base.words import title
from steadyscore.judges.judge import RELEVANCE, Judge
from steadyscore.render import markup as m


def _number(label: str, value: float, key: str, high: float | None = None, hint: str | None = None) -> float:
    step = 0.05 if high == 1 else 5.0 if value >= 10 else 1.0
    # A field with bounds drops what lies outside them without a word, so the judge checks them instead.
    return float(kept(st.number_input, literal(label), float(value), key, format="%g", help=hint, width=170, step=step))


def scoring_fields(judge: Judge, key: str) -> Json:
    found = judge.model_dump(mode="json")
    criteria = found["criteria"]
    with st.container(horizontal=True):
        for criterion in criteria:
            if not criterion["when"] and not criterion["deducts"]:
                label, field = tr("{name} weight", name=title(criterion["name"])), f"{key}-weight-{criterion['name']}"
                criterion["weight"] = _number(label, criterion["weight"], field)
    if any(criterion[field] for criterion in criteria for field in ("levels", "when", "deducts", "relevance")):
        with st.expander(tr("Level values, deductions and occasional criteria")):
            _levels(criteria, key)
            for criterion in criteria:
                _rules(criterion, f"{key}-{criterion['name']}", judge.of_summaries)
    return found


def _levels(criteria: list[Json], key: str) -> None:
    """Ask for each level's value. Criteria with the same levels share one row of fields."""
    scales: dict[tuple[tuple[str, float], ...], list[Json]] = {}
    for criterion in criteria:
        if levels := criterion["levels"]:
            scales.setdefault(tuple((name, level["value"]) for name, level in levels.items()), []).append(criterion)
    for n, (scale, sharing) in enumerate(scales.items()):
        names = ", ".join(title(criterion["name"]) for criterion in sharing)
        show(m.muted(tr("The levels of {criteria}:", criteria=names)))
        with st.container(horizontal=True):
            for name, value in scale:
                value = _number(title(name), value, f"{key}-level-{n}-{name}", 1.0)
                for criterion in sharing:
                    criterion["levels"][name]["value"] = value


def _rules(criterion: Json, key: str, of_summaries: bool) -> None:
    name = title(criterion["name"])
    if criterion["relevance"] or (of_summaries and criterion["checklist"] == "key_points"):
        show(
            m.muted(
                tr(
                    "A text that earns less than this share of {name} is off topic, and its other points shrink too.",
                    name=name,
                )
            )
        )
        hint = tr("0 turns it off.")
        criterion["relevance"] = _number(title(RELEVANCE), criterion["relevance"], f"{key}-relevance", 1.0, hint)
    if costs := criterion["deducts"]:
        show(m.muted(tr("{name}: the share of the points that a false sentence takes away.", name=name)))
        with st.container(horizontal=True):
            costs |= {kind: _number(title(kind), cost, f"{key}-cost-{kind}", 1.0) for kind, cost in costs.items()}
    elif criterion["when"]:
        inputs = ", ".join(map(title, criterion["when"])).lower()
        show(m.muted(tr("The weights for a case that has any of these: {inputs}.", inputs=inputs)))
        with st.container(horizontal=True):
            for other, weight in criterion["reweigh"].items():
                criterion["reweigh"][other] = _number(
                    tr("{name}, then", name=title(other)), weight, f"{key}-reweigh-{other}"
                )
            criterion["weight"] = _number(tr("{name} weight", name=name), criterion["weight"], f"{key}-weight")


def limit_fields(judge: Judge, key: str) -> Json:
    def whole(label: str, value: int, name: str) -> int:
        return int(kept(st.number_input, label, value, f"{key}-{name}", step=50, width=150))

    found: Json = {}
    with st.expander(tr("Length limits and the pass mark") if judge.reference else tr("The pass mark")):
        if judge.reference:
            found = {"article_sizes": [], "limits": []}
            for n, size in enumerate(judge.article_sizes):
                with st.container(horizontal=True):
                    found["article_sizes"].append(whole(tr("Article under"), size, f"size-{n}"))
                    found["limits"].append(whole(tr("Summary limit"), judge.limits[n], f"limit-{n}"))
            found["limits"].append(whole(tr("Any longer article"), judge.limits[-1], "limit"))
        mark = kept(st.number_input, tr("Pass mark"), float(judge.pass_mark), f"{key}-pass", format="%g", width=170)
        return found | {"pass_mark": mark}
