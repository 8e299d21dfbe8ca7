"""The fields of a rubric. They return plain values, which making a version then validates."""

import streamlit as st

from dashboard.core.records import Json
from dashboard.core.rubric import CRITERIA, GRADES, Rubric
from dashboard.core.words import title


def _number(label: str, value: float, key: str, high: float, step: float, hint: str | None = None) -> float:
    return st.number_input(
        label, 0.0, high, float(value), step, "%g", key=key, help=hint, persist_state="session", width=150
    )


def _weights(weights: dict[str, float], key: str) -> dict[str, float]:
    with st.container(horizontal=True):
        return {
            name: _number(f"{title(name)} weight", weights[name], f"{key}-{name}", 100.0, 5.0)
            for name in CRITERIA
            if name in weights
        }


def scoring_fields(rubric: Rubric, key: str) -> Json:
    found = rubric.model_dump()
    found["weights"] = _weights(rubric.weights, f"{key}-weight")
    with st.expander("Grade values, relevance and critical thinking"):
        with st.container(horizontal=True):
            found["grades"] = {
                grade: _number(title(grade), rubric.grades[grade], f"{key}-{grade}", 1.0, 0.05) for grade in GRADES
            }
        hint = "Below this coverage, the other criteria's points shrink with it. 0 turns that off."
        found["relevance"] = _number("Relevance", rubric.relevance, f"{key}-relevance", 1.0, 0.05, hint)
        st.caption("The weights for a case that has the reader's weakness or opposing view:")
        found["critical_weights"] = _weights(rubric.critical_weights, f"{key}-critical")
    return found


def limit_fields(rubric: Rubric, key: str) -> Json:
    def whole(label: str, value: int, name: str) -> int:
        return st.number_input(label, 1, value=value, step=50, key=f"{key}-{name}", persist_state="session", width=150)

    with st.expander("Length limits and the pass mark"):
        sizes, limits = [], []
        for n, size in enumerate(rubric.article_sizes):
            with st.container(horizontal=True):
                sizes.append(whole("Article under", size, f"size-{n}"))
                limits.append(whole("Summary limit", rubric.limits[n], f"limit-{n}"))
        limits.append(whole("Any longer article", rubric.limits[-1], "limit"))
        return {
            "article_sizes": sizes,
            "limits": limits,
            "pass_mark": _number("Pass mark", rubric.pass_mark, f"{key}-pass", 100.0, 5.0),
        }
