"""What an id says of its record. A trial's is run-position-repeat, and a call's starts with its trial's.

The start of either, run-position, is a case's place in a run. Functions that end in `_sql` take and give SQL.
"""

PLACE_SQL = "(run_id || '-' || position)"
"""The place of a row of `run_cases`."""


def place_of(record_id: str) -> str:
    """The place of a trial or a call. Any other id, such as a case's or a run's, stays as it is."""
    return "-".join(record_id.split("-")[:2])


def place_sql(record_id: str) -> str:
    return f"regexp_extract({record_id}::VARCHAR, '^[^-]+(-[0-9]+)?')"


def run_sql(record_id: str) -> str:
    return f"split_part({record_id}, '-', 1)"


def position_sql(record_id: str) -> str:
    """Null for an id that is not a trial's or a call's."""
    return f"try_cast(split_part({record_id}, '-', 2) AS INTEGER)"
