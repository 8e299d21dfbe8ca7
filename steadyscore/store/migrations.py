"""The database's format, as an ordered list of steps. A released step is never edited: add another."""

from collections.abc import Callable

from duckdb import DuckDBPyConnection

from steadyscore.base.errors import StoreError
from steadyscore.base.messages import tr, tr_later
from steadyscore.store import format_2

_SIX_RECORDS = """
CREATE SEQUENCE seq;
CREATE TABLE cases (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, id VARCHAR NOT NULL, inputs JSON NOT NULL
);
CREATE TABLE versions (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, id VARCHAR NOT NULL, name VARCHAR NOT NULL,
    parent VARCHAR, description VARCHAR, pipeline VARCHAR NOT NULL, prompts JSON, settings JSON, rubric JSON,
    votes INTEGER, pinned BOOLEAN, options JSON
);
CREATE TABLE runs (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, id VARCHAR NOT NULL, version_id VARCHAR,
    version_name VARCHAR NOT NULL, pipeline VARCHAR NOT NULL, model VARCHAR NOT NULL, repeats INTEGER NOT NULL,
    planned INTEGER NOT NULL, purpose VARCHAR NOT NULL, note VARCHAR, source VARCHAR, pass_mark DOUBLE
);
CREATE TABLE run_cases (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, run_id VARCHAR NOT NULL,
    position INTEGER NOT NULL, name VARCHAR NOT NULL, case_id VARCHAR NOT NULL
);
CREATE TABLE trials (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, id VARCHAR NOT NULL, run_id VARCHAR NOT NULL,
    case_id VARCHAR NOT NULL, case_name VARCHAR NOT NULL, repeat INTEGER NOT NULL, status VARCHAR NOT NULL,
    score DOUBLE, passed BOOLEAN, components JSON, output JSON USING COMPRESSION zstd, failures JSON,
    reused VARCHAR[], seconds DOUBLE
);
CREATE TABLE calls (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, id VARCHAR NOT NULL, run_id VARCHAR NOT NULL,
    trial_id VARCHAR NOT NULL, stage VARCHAR NOT NULL, key VARCHAR NOT NULL, pinned BOOLEAN NOT NULL,
    model VARCHAR NOT NULL, served_model VARCHAR, request VARCHAR USING COMPRESSION zstd,
    reply VARCHAR USING COMPRESSION zstd, answer JSON USING COMPRESSION zstd, cause VARCHAR, message VARCHAR,
    input_tokens BIGINT, output_tokens BIGINT, thinking_tokens BIGINT, cost DOUBLE, seconds DOUBLE
);
CREATE TABLE labels (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, subject VARCHAR NOT NULL, kind VARCHAR NOT NULL,
    value JSON, rater VARCHAR NOT NULL, reason VARCHAR, comment VARCHAR, review VARCHAR
);
CREATE TABLE events (
    seq BIGINT DEFAULT nextval('seq'), created_at TIMESTAMP NOT NULL, topic VARCHAR NOT NULL,
    subject VARCHAR NOT NULL, kind VARCHAR NOT NULL, data JSON
);
CREATE VIEW current_trials AS
    SELECT * FROM trials QUALIFY row_number() OVER (PARTITION BY run_id, case_id, id ORDER BY seq DESC) = 1;
CREATE VIEW current_labels AS
    SELECT * FROM (
        SELECT * FROM labels QUALIFY row_number() OVER (PARTITION BY subject, kind, rater ORDER BY seq DESC) = 1
    ) WHERE value IS NOT NULL;
"""

MIGRATIONS: list[tuple[str, Callable[[DuckDBPyConnection], object]]] = [
    ("the six records and their events", lambda db: db.execute(_SIX_RECORDS)),
    ("one kind of judge", format_2.migrate),
]
"""Format n is the first n steps."""


def migrate(db: DuckDBPyConnection) -> None:
    """Bring the database to this release's format. Each step commits whole or not at all."""
    db.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER, name VARCHAR)")
    [(current,)] = db.execute("SELECT coalesce(max(number), 0) FROM migrations").fetchall()
    if current > len(MIGRATIONS):
        problem = tr_later(
            "The database was written by a newer release of Steadyscore (format {current}; this one reads up "
            "to {number}). Upgrade Steadyscore, or set STEADYSCORE_HOME to another folder."
        )
        raise StoreError(tr(problem, current=current, number=len(MIGRATIONS)))
    for number, (name, step) in enumerate(MIGRATIONS[current:], current + 1):
        db.begin()
        step(db)
        db.execute("INSERT INTO migrations VALUES (?, ?)", [number, name])
        db.commit()
