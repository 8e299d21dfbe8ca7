"""From format 1 to format 2, in which every judge is a judge file and every grading holds marks.

Ids and scores stay as they are. This works on plain data, so that later changes to the records cannot alter it.
"""

import json
from typing import Any

from duckdb import DuckDBPyConnection

from steadyscore.base.hashing import SALT
from steadyscore.store.old_messages import key_messages

Json = dict[str, Any]

LADDER: dict[str, Json] = {
    "judge.staged": {},
    "judge.overall": {"calls": "one", "analysis": False},
    "judge.grades": {"calls": "one", "analysis": False, "key_points": "with_coverage"},
    "judge.reasoned": {"calls": "one", "key_points": "with_coverage"},
    "judge.rubric": {"calls": "one", "rubric": True},
}
"""The pipelines that format 1 had for judges of summaries, each with what sets its judge file apart."""
_SCALES = {
    "logic": ("How well does the summary keep the article's reasoning?", "logicAnalysis", "logicQuality"),
    "expression": ("How accurately and clearly is the summary worded?", "expressionAnalysis", "expressionAccuracy"),
    "critical_thinking": (
        "How good is the reader's weakness or opposing view?",
        "criticalAnalysis",
        "criticalThinking",
    ),
}
_OVERALL = {
    "name": "overall",
    "ask": "How good is the summary as a whole?",
    "range": [0.0, 100.0],
    "fields": ["analysis", "score"],
}
_USUAL: Json = SALT["rubric"]
_OF_LADDER = f"pipeline IN {tuple(LADDER)}"
_ROWS_AT_ONCE = 5000

_NEW_COLUMNS = """
ALTER TABLE calls ADD COLUMN server VARCHAR;
ALTER TABLE trials ADD COLUMN variant VARCHAR DEFAULT '';
ALTER TABLE trials ADD COLUMN unsure BOOLEAN DEFAULT false;
"""
_CURRENT_TRIALS = """
CREATE OR REPLACE VIEW current_trials AS
    SELECT * FROM trials WHERE variant != 'control'
    QUALIFY row_number() OVER (PARTITION BY run_id, case_id, id ORDER BY seq DESC) = 1;
"""


def migrate(db: DuckDBPyConnection) -> None:
    db.execute(_NEW_COLUMNS)
    key_messages(db)
    db.execute(_CURRENT_TRIALS)
    for (row,) in db.execute("SELECT to_json(versions) FROM versions").fetchall():
        old = json.loads(row)
        if old["pipeline"] in LADDER:
            _add_marks(db, old)
        new = upgraded(old)
        changed = [json.dumps(new[name], ensure_ascii=False) for name in ("options", "prompts", "settings")]
        sql = "UPDATE versions SET pipeline = ?, options = ?, prompts = ?, settings = ? WHERE id = ?"
        db.execute(sql, [new["pipeline"], *changed, old["id"]])
    db.execute(f"UPDATE runs SET pipeline = 'judge.criteria' WHERE {_OF_LADDER}")


def upgraded(version: Json) -> Json:
    """The content of a version that was stored or exported in format 1."""
    new: Json = {"options": {}, "prompts": {}, "settings": {}} | {
        key: value for key, value in version.items() if key != "rubric"
    }
    rubric = _USUAL | (version.get("rubric") or {})
    numbers = {key: rubric[key] for key in ("article_sizes", "limits", "pass_mark") if rubric[key] != _USUAL[key]}
    if version["pipeline"] == "generator.reference":
        return new | {"options": new["options"] | {key: numbers[key] for key in numbers.keys() - {"pass_mark"}}}
    if version["pipeline"] not in LADDER:
        return new
    judge = {"reference": True, "feedback": True, "quotes": "trusted", "combine": "median", "prompt_style": "summary"}
    judge |= LADDER[version["pipeline"]] | numbers
    judge["criteria"] = [_OVERALL] if version["pipeline"] == "judge.overall" else _criteria(rubric)
    if version["pipeline"] == "judge.staged":
        judge = _staged(judge, new["options"])
    if "key_points" not in judge:
        for name in ("prompts", "settings"):
            new[name] = {stage: value for stage, value in new[name].items() if stage != "points_and_coverage"}
    return new | {"pipeline": "judge.criteria", "options": judge}


def _staged(judge: Json, options: Json) -> Json:
    """A field is left out where it has its default."""
    if options.get("conversation"):
        judge["calls"] = "conversation"
    if not options.get("feedback", True):
        del judge["feedback"]
    if not options.get("check_quotes"):
        judge["key_points"] = "with_coverage"
    elif options.get("offer_sentences"):
        del judge["quotes"]
    else:
        judge["quotes"] = "checked"
    return judge


def _criteria(rubric: Json) -> list[Json]:
    weights, critical = rubric["weights"], dict(rubric["critical_weights"])
    weights = weights | {"critical_thinking": critical.pop("critical_thinking")}
    levels = {level: {"value": rubric["grades"][level]} for level in _USUAL["grades"]}
    coverage = {"name": "coverage", "weight": weights["coverage"], "checklist": "key_points"}
    criteria = [coverage | ({"relevance": rubric["relevance"]} if rubric["relevance"] else {})]
    for name, (ask, *fields) in _SCALES.items():
        criteria.append(
            {"name": name, "ask": ask, "weight": weights[name], "levels": levels, "fields": fields, "builtin": name}
        )
    criteria[-1] |= {"when": ["weakness", "opposing_view"], "reweigh": critical}
    return criteria


def _add_marks(db: DuckDBPyConnection, version: Json) -> None:
    own = "FROM trials WHERE run_id IN (SELECT id FROM runs WHERE version_id = ?)"
    rows = [seq for (seq,) in db.execute(f"SELECT seq {own} ORDER BY seq", [version["id"]]).fetchall()]
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        page = rows[start : start + _ROWS_AT_ONCE]
        found = db.execute(
            f"SELECT seq, score, output {own} AND seq BETWEEN ? AND ?", [version["id"], page[0], page[-1]]
        )
        outputs = [
            {"seq": seq, "output": _with_marks(json.loads(output), score, version)}
            for seq, score, output in found.fetchall()
        ]
        new = """SELECT unnest(from_json(?, '[{"seq": "BIGINT", "output": "JSON"}]'), recursive := true)"""
        sql = f"UPDATE trials SET output = new.output FROM ({new}) new WHERE trials.seq = new.seq"
        db.execute(sql, [json.dumps(outputs, ensure_ascii=False)])


def _with_marks(output: Json, score: float | None, version: Json) -> Json:
    said, marks = output.get("analysis", {}), []
    if version["pipeline"] == "judge.overall" and score is not None:
        marks.append(_mark("overall", score / 100, level=f"{score:g}"))
    if covered := said.get("userCoverage"):
        evidence = said.get("evidence") or [{"quote": "", "problem": None}] * len(covered)
        items = [
            {"text": point, "verdict": "covered" if holds else "missed", **found, "main": False, "chances": {}}
            for point, holds, found in zip(said["keyPoints"], covered, evidence, strict=False)
        ]
        marks.append(_mark("coverage", sum(covered) / len(covered), items=items))
    for name, (_, analysis, grade) in _SCALES.items():
        if level := said.get(grade):
            marks.append(
                _mark(name, version["rubric"]["grades"][level], level=level, analysis=said.get(analysis) or None)
            )
    return output | {"marks": marks}


def _mark(criterion: str, share: float, **parts: object) -> Json:
    return {
        "criterion": criterion,
        "share": share,
        "level": None,
        "analysis": None,
        "items": [],
        "chances": {},
        **parts,
    }
