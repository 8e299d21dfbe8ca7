"""A run as a table, one row per trial. It reads back as a scores file."""

from steadyscore.base.records import Json, Run
from steadyscore.reports.listing import answered_by
from steadyscore.reports.people import opinions
from steadyscore.runs.origin import imported_texts, origin
from steadyscore.store import Store

_VERDICTS = {True: "pass", False: "fail", None: None}


def trial_rows(store: Store, run: Run) -> list[Json]:
    trials = store.trials(run.id)
    case_ids = list({trial.case_id for trial in trials})
    cases, people = store.cases(case_ids), opinions(store, case_ids)
    rows, model = [], answered_by(run, store.version(run.version_id))
    lower = origin(store, run.id).better == "lower"
    for trial in trials:
        said = people[trial.case_id]
        row = {
            "version": run.version_name,
            "case": trial.case_name,
            "repeat": trial.repeat,
            "status": trial.status,
            "score": trial.score,
            "verdict": trial.verdict,
            "human_score": said.score,
            "human_verdict": _VERDICTS[said.passed],
            "problem": " ".join(f"{failure.stage}: {failure.message}" for failure in trial.failures),
            "model": model,
            "run": run.id,
            "trial": trial.id,
            "created_at": trial.created_at,
        }
        points = {f"{name}_points": value for name, value in (trial.output.get("parts") or trial.components).items()}
        inputs = cases[trial.case_id].inputs if run.version_id else imported_texts(cases[trial.case_id], trial)
        row |= points | {f"human_{name}": score for name, score in said.criteria.items()}
        row |= {f"tag:{name}": value for name, value in said.tags.items()}
        more = {
            "reasoning": trial.output.get("explanation"),
            "rating": said.rating,
            "better": "lower" if lower else None,
        }
        row |= {name: value for name, value in (more | {"variant": trial.variant}).items() if value not in (None, "")}
        texts = {f"{name}_input" if name in (*row, "output") else name: text for name, text in inputs.items()}
        rows.append({**row, **texts, "output": trial.output})
    return rows
