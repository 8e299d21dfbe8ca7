"""A run against its baseline, which may be a file that another machine exported."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Run
from steadyscore.imports.importing import import_results
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.comparison import compare, compare_stored
from steadyscore.reports.pairing import PairBy
from steadyscore.reports.run import report
from steadyscore.store import Store, open_store
from steadyscore.tables.text import read_bytes


def against_baseline(store: Store, baseline: str, run: Run, pair_by: PairBy | None = None) -> RunComparison:
    """Compare a run with a baseline, which is a run's id or a file. A file is read aside, and adds no run here."""
    path = Path(baseline)
    if not (path.suffix or path.is_file()):
        return compare_stored(store, store.run(baseline), run, pair_by)
    with TemporaryDirectory() as folder:
        scratch = open_store(Path(folder))
        try:
            earlier, *others = (
                report(scratch, each) for each in import_results(scratch, read_bytes(path), path.name).runs
            )
        finally:
            scratch.lease.close()
    if others:
        raise InputError(tr("{filename} holds several runs. Export the one that is the baseline.", filename=path.name))
    now = report(store, run)
    # An export states neither its pass mark nor its scale.
    marked = earlier.run.model_copy(update={"pass_mark": run.pass_mark})
    if now.stated_scale and not earlier.stated_scale and earlier.scale.high == now.scale.high:
        earlier = replace(earlier, origin=earlier.origin.model_copy(update={"scale": now.stated_scale}))
    return compare(replace(earlier, run=marked), now, pair_by)
