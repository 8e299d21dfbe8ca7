"""A judge's criteria to edit: as two tables, or as fields for their numbers alone.

Both return plain values, which making a version then validates.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd
import streamlit as st

from dashboard.browser import drafts, fill, kept
from dashboard.widgets import literal, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import current_language, tr, tr_later
from steadyscore.base.records import Json, new_id
from steadyscore.base.words import figure, title
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES
from steadyscore.judges.judge import RELEVANCE, Judge
from steadyscore.render import markup as m
from steadyscore.tables.yaml_files import from_yaml

_TEXT, _NUMBER = st.column_config.TextColumn, st.column_config.NumberColumn
_NUMBERS = ("weight", "low", "high", "value")
_IN_THE_TABLES = ("name", "ask", "weight", "range", "checklist", "levels", "reweigh")


def _criteria_columns(criteria: Sequence[Json]) -> dict[str, Any]:
    hint = tr("Its items, with ; between them. Or sentences, or an input's name.")
    columns = {
        "name": _TEXT(tr("Criterion")),
        "ask": _TEXT(tr("The question that the model is asked"), width="large"),
        "weight": _NUMBER(tr("Weight"), default=1),
        "low": _NUMBER(tr("Range from"), help=tr("Leave it empty for a criterion with levels.")),
        "high": _NUMBER(tr("Range to")),
        "checklist": _TEXT(tr("Or a checklist"), help=hint),
    }
    if any("when" in criterion or "reweigh" in criterion for criterion in criteria):
        columns["reweigh"] = _TEXT(tr("Other weights while it applies"), width="medium")
    return columns


def _level_columns() -> dict[str, Any]:
    return {
        "criterion": _TEXT(tr("Criterion")),
        "level": _TEXT(tr("Level")),
        "value": _NUMBER(tr("Share earned, 0 to 1")),
        "means": _TEXT(tr("What it means"), width="large"),
    }


def criteria_tables(criteria: Sequence[Json], inputs: Sequence[str], key: str) -> tuple[list[Json], dict[str, str]]:
    """The criteria as a judge file has them, and the name that each now has.

    What the tables do not show stays with its row.
    """
    show(m.label(tr("Criteria")))
    rows = _table([_row(criterion) for criterion in criteria], _criteria_columns(criteria), f"{key}-criteria")
    total = st.container()
    rule = tr("A criterion with no range or checklist needs two or more levels, each in a row with its name.")
    show(m.label(tr("Levels")), m.muted(rule))
    given = [
        {"criterion": criterion["name"], "level": name, **level}
        for criterion in criteria
        for name, level in criterion.get("levels", {}).items()
    ]
    levels = list(_table(given, _level_columns(), f"{key}-levels").values())
    names = {criteria[n]["name"]: row["name"] for n, row in rows.items() if n < len(criteria) and "name" in row}
    gone = {criterion["name"] for criterion in criteria} - {*names, *(row.get("name") for row in rows.values())}
    found = [
        _criterion(row, criteria[n] if n < len(criteria) else {}, names, gone) | _scale(row, levels, names, inputs)
        for n, row in rows.items()
    ]
    show(*map(m.text, _totals(found)), m.warnings(_overruled(criteria, found, names)), into=total)
    known = {*(criterion["name"] for criterion in criteria), *(criterion.get("name") for criterion in found)}
    if stray := [level for level in levels if level.get("criterion") not in known]:
        problem = tr_later("The level '{level}' names no criterion. Write one from the table above.")
        raise InputError(tr(problem, level=stray[0].get("level", "")))
    return found, names


def _row(criterion: Json) -> Json:
    low, high = criterion.get("range") or (None, None)
    checklist = criterion.get("checklist")
    if isinstance(checklist, list):
        # Without its semicolon, a lone item would be read back as the name of an input.
        checklist = f"{checklist[0]};" if len(checklist) == 1 else "; ".join(checklist)
    weight = None if "deducts" in criterion else criterion.get("weight", 1)
    reweigh = numbers_text(criterion.get("reweigh", {}))
    return {**criterion, "weight": weight, "low": low, "high": high, "checklist": checklist, "reweigh": reweigh}


def _table(rows: Sequence[Json], columns: dict[str, Any], key: str) -> dict[int, Json]:
    """The rows that hold something, by their first place, without their empty cells."""
    # The editor holds only its changes to the rows that it was given, and forgets them once it is out of view or
    # its headings change. A new one then starts from the draft, under a key that the browser has no changes for.
    edition, given = st.session_state.get(f"{key}-given", ("", {}))
    if key not in drafts() or f"{key}-{edition}-{current_language()}" not in st.session_state:
        edition, given = st.session_state[f"{key}-given"] = new_id(), dict(drafts().get(key, enumerate(rows)))
    editor = f"{key}-{edition}-{current_language()}"
    kinds = {name: "float64" if name in _NUMBERS else "string" for name in columns}
    frame = pd.DataFrame(list(given.values()), columns=list(columns)).astype(kinds)
    edited = st.data_editor(
        frame, column_config=columns, num_rows="dynamic", hide_index=True, key=editor, placeholder=""
    )
    added, first_new = len(st.session_state[editor]["added_rows"]), max(len(rows) - 1, *given, -1) + 1
    places = [*(list(given)[n] for n in edited.index[: len(edited) - added]), *range(first_new, first_new + added)]
    filled = (
        {str(k): v for k, v in row.items() if not pd.isna(v) and str(v).strip()} for row in edited.to_dict("records")
    )
    found = {n: row for n, row in zip(places, filled, strict=True) if row.keys() - {"weight"}}
    fill({key: [[place, row] for place, row in found.items()]})
    return found


def _criterion(row: Json, before: Json, names: dict[str, str], gone: set[str]) -> Json:
    """A row as a criterion, without its scale.

    Other weights follow a criterion that is renamed, and leave with one that is dropped.
    """
    found = {name: value for name, value in before.items() if name not in _IN_THE_TABLES}
    found |= {name: row[name] for name in ("name", "ask", "weight") if name in row}
    if "deducts" in found and "weight" in row:
        raise InputError(tr("{name} takes points away, so it has no weight. Empty that cell.", name=row.get("name")))
    if "deducts" in found and "weight" in before:
        found["weight"] = before["weight"]
    others = numbers_from(row.get("reweigh", ""), tr("Other weights while it applies"))
    return found | {"reweigh": {names.get(name, name): weight for name, weight in others.items() if name not in gone}}


def _scale(row: Json, levels: Sequence[Json], names: dict[str, str], inputs: Sequence[str]) -> Json:
    """A criterion's scale, as its row and the levels give it. Levels follow a criterion that is renamed."""
    scales: Json = {}
    if "low" in row or "high" in row:
        scales["range"] = [row.get("low"), row.get("high")]
    if listed := row.get("checklist", "").strip():
        items = [item.strip() for item in listed.split(";") if item.strip()]
        scales["checklist"] = listed if listed in (*inputs, KEY_POINTS, SENTENCES) else items
    for level in levels:
        if "level" in level and names.get(level.get("criterion", ""), level.get("criterion")) == row.get("name"):
            own = {key: level[key] for key in level.keys() & {"value", "means"}}
            scales.setdefault("levels", {})[level["level"]] = own
    if len(scales) != 1:
        problem = tr_later("Give {name} exactly one of these: a range, a checklist, or rows under Levels.")
        raise InputError(tr(problem, name=row.get("name", "?")))
    return scales


def _totals(criteria: Sequence[Json]) -> Iterator[str]:
    """Each criterion's points, for the usual case and then with each criterion that only some cases have."""
    usual = [criterion for criterion in criteria if not criterion.get("when")]
    for extra in ([], *([criterion] for criterion in criteria if criterion.get("when"))):
        applying = [*usual, *extra]
        changed = {name: weight for criterion in applying for name, weight in criterion["reweigh"].items()}
        weighed = (criterion for criterion in applying if "deducts" not in criterion)
        weights = {criterion.get("name", "?"): criterion.get("weight", 1) for criterion in weighed}
        weights = {name: changed.get(name, weight) for name, weight in weights.items()}
        total = sum(weights.values())
        points = ", ".join(f"{name} {figure(100 * weight / total)}" for name, weight in weights.items() if total)
        if extra:
            yield tr("While {name} applies: {points}.", name=extra[0].get("name", "?"), points=points or tr("none"))
        else:
            words = tr_later("The weights total {total}. Out of 100 points: {points}.")
            yield tr(words, total=figure(total), points=points or tr("none"))


def _overruled(before: Sequence[Json], after: Sequence[Json], names: dict[str, str]) -> Iterator[str]:
    """Warn where a weight was changed, but not the one that replaces it in some cases."""
    old = {names.get(criterion["name"]): criterion for criterion in before}
    new = {criterion.get("name"): criterion for criterion in after}
    for holder in old.keys() & new.keys():
        for former, weight in old[holder].get("reweigh", {}).items():
            name = names.get(former)
            edited = name in new and new[name].get("weight", 1) != old[name].get("weight", 1)
            if edited and new[holder]["reweigh"].get(name) == weight:
                words = tr_later("While {other} applies, {name} still weighs {weight:g}. Change that in its row too.")
                yield tr(words, other=holder, name=name, weight=weight)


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
        rule = tr_later(
            "A text that earns less than this share of {name} is off topic, and its other points shrink too."
        )
        show(m.muted(tr(rule, name=name)))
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
                label = tr("{name}, then", name=title(other))
                criterion["reweigh"][other] = _number(label, weight, f"{key}-reweigh-{other}")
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


def numbers_text(numbers: Mapping[str, float]) -> str:
    """Names with their numbers, as one line to edit."""
    quoted = {name: name if name.isidentifier() else json.dumps(name, ensure_ascii=False) for name in numbers}
    return ", ".join(f"{quoted[name]}: {number:.15g}" for name, number in numbers.items())


def numbers_from(text: str, field: str) -> dict[str, float]:
    found = from_yaml(f"{{{text}}}", field)
    if not all(isinstance(number, int | float) for number in found.values()):
        raise InputError(tr("{field}: give each name its number, as in GOOD: 1, POOR: 0.", field=field))
    return found
