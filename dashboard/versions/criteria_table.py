"""A judge's criteria and their levels, as two tables to edit."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
import streamlit as st

from dashboard.browser import drafts
from dashboard.widgets import show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Json
from steadyscore.base.words import figure
from steadyscore.render import markup as m

_TEXT, _NUMBER = st.column_config.TextColumn, st.column_config.NumberColumn
_NUMBERS = ("weight", "low", "high", "value")
_IN_THE_TABLES = ("name", "ask", "weight", "range", "checklist", "levels")


def _criteria_columns() -> dict[str, Any]:
    return {
        "name": _TEXT(tr("Criterion")),
        "ask": _TEXT(tr("The question that the model is asked"), width="large"),
        "weight": _NUMBER(tr("Weight"), min_value=0, default=1),
        "low": _NUMBER(tr("Range from"), help=tr("Leave it empty for a criterion with levels.")),
        "high": _NUMBER(tr("Range to")),
        "checklist": _TEXT(
            tr("Or a checklist"), help=tr("Its items, with ; between them. Or sentences, or an input's name.")
        ),
    }


def _level_columns() -> dict[str, Any]:
    return {
        "criterion": _TEXT(tr("Criterion")),
        "level": _TEXT(tr("Level")),
        "value": _NUMBER(tr("Share earned, 0 to 1"), min_value=0, max_value=1),
        "means": _TEXT(tr("What it means"), width="large"),
    }


def criteria_tables(criteria: Sequence[Json], key: str) -> list[Json]:
    """The criteria as a judge file has them. What the tables do not show stays with its row."""
    show(m.label(tr("Criteria")))
    rows = _table([_row(it) for it in criteria], _criteria_columns(), f"{key}-criteria")
    total = st.container()
    show(
        m.label(tr("Levels")),
        m.muted(tr("For each criterion with no range or checklist: two or more rows, under its name.")),
    )
    given = [
        {"criterion": it["name"], "level": name, **level}
        for it in criteria
        for name, level in it.get("levels", {}).items()
    ]
    levels = list(_table(given, _level_columns(), f"{key}-levels").values())
    names = {criteria[n]["name"]: row["name"] for n, row in rows.items() if n < len(criteria) and "name" in row}
    found = [_criterion(row, criteria[n] if n < len(criteria) else {}, levels, names) for n, row in rows.items()]
    with total:
        show(m.text(_total(found)))
    known = {*(it["name"] for it in criteria), *(it.get("name") for it in found)}
    if stray := [level for level in levels if level.get("criterion") not in known]:
        raise InputError(
            tr(
                "The level '{level}' names no criterion. Write one from the table above.",
                level=stray[0].get("level", ""),
            )
        )
    return found


def _row(criterion: Json) -> Json:
    low, high = criterion.get("range") or (None, None)
    listed = criterion.get("checklist")
    checklist = "; ".join(listed) + ";" * (len(listed) == 1) if isinstance(listed, list) else listed
    return {"weight": 1, **criterion, "low": low, "high": high, "checklist": checklist}


def _table(rows: Sequence[Json], columns: dict[str, Any], key: str) -> dict[int, Json]:
    """The rows that hold something, by their first place, without their empty cells."""
    # The editor holds only its changes to the rows that it was given, and forgets them once it is out of view.
    if key not in st.session_state:
        st.session_state[f"{key}-given"] = drafts().get(key, dict(enumerate(rows)))
    given = st.session_state[f"{key}-given"]
    kinds = {name: "float64" if name in _NUMBERS else "string" for name in columns}
    frame = pd.DataFrame(list(given.values()), columns=list(columns)).astype(kinds)
    edited = st.data_editor(frame, column_config=columns, num_rows="dynamic", hide_index=True, key=key, placeholder="")
    added, first_new = len(st.session_state[key]["added_rows"]), max(len(rows) - 1, *given, -1) + 1
    places = [*(list(given)[n] for n in edited.index[: len(edited) - added]), *range(first_new, first_new + added)]
    filled = (
        {str(k): v for k, v in row.items() if not pd.isna(v) and str(v).strip()} for row in edited.to_dict("records")
    )
    found = drafts()[key] = {n: row for n, row in zip(places, filled, strict=True) if row.keys() - {"weight"}}
    return found


def _criterion(row: Json, before: Json, levels: Sequence[Json], names: dict[str, str]) -> Json:
    """Levels and other weights follow a criterion that is renamed."""
    found = {name: it for name, it in before.items() if name not in _IN_THE_TABLES}
    found |= {name: row[name] for name in ("name", "ask", "weight") if name in row}
    if "reweigh" in found:
        found["reweigh"] = {names[name]: weight for name, weight in found["reweigh"].items() if name in names}
    if "low" in row or "high" in row:
        return found | {"range": [row.get("low"), row.get("high")]}
    if listed := row.get("checklist"):
        items = [item.strip() for item in listed.split(";") if item.strip()]
        return found | {"checklist": items if ";" in listed or " " in listed else listed}
    own = [
        it
        for it in levels
        if "level" in it and names.get(it.get("criterion", ""), it.get("criterion")) == row.get("name")
    ]
    if not own:
        raise InputError(tr("Give {name} a range, a checklist, or rows under Levels.", name=row.get("name", "?")))
    return found | {
        "levels": {it["level"]: {name: it[name] for name in ("value", "means") if name in it} for it in own}
    }


def _total(criteria: Sequence[Json]) -> str:
    weights = {
        it.get("name", "?"): it.get("weight", 1) for it in criteria if not it.get("when") and "deducts" not in it
    }
    total = sum(weights.values())
    points = ", ".join(f"{name} {figure(100 * weight / total)}" for name, weight in weights.items() if total)
    return tr(
        "The weights total {total}. Out of 100 points: {points}.", total=figure(total), points=points or tr("none")
    )
