"""Two runs made side by side, and only for as long as it takes to tell which is steadier."""

from collections.abc import Sequence

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Run
from steadyscore.engine.control import Control
from steadyscore.models.connecting import Keys
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.comparison import LOOKS, compare_stored, looks_at, pair_name
from steadyscore.runs import running
from steadyscore.stats.comparison import Looks
from steadyscore.store import Store
from steadyscore.store.runs import end_runs_at


def check(runs: int, repeats: int) -> None:
    if runs != 2:
        raise InputError(
            tr("To stop as soon as one version is steadier, choose exactly two versions, not {runs}.", runs=runs)
        )
    if repeats < 2:
        raise InputError(
            tr(
                "To stop as soon as one version is steadier, set the repeats to the most that you would pay "
                "for, such as 10."
            )
        )


def until_decided(store: Store, runs: Sequence[Run], keys: Keys, control: Control) -> RunComparison | None:
    """Make the runs a few repeats at a time, and end both at the first look that names one as steadier.

    None if `control` stopped the work first. Calling it again goes on from there.
    """
    check(len(runs), runs[0].repeats)
    looks, reached = _begin(store, *runs)
    for n, repeats in enumerate(look for look in looks.repeats if reached <= look <= runs[0].repeats):
        so_far = [cut(run, repeats) for run in runs]
        # A later look must not ask again what an earlier one could not read, or the failures would vanish.
        running.execute(store, so_far, keys, control, retry_unreadable=n == 0)
        if control.stop_reason:
            return None
        found = compare_stored(store, so_far[0], so_far[1])
        if found.scores.steadier != "undecided":
            end_runs_at(store, [run.id for run in runs], repeats)
            break
    return found


def _begin(store: Store, a: Run, b: Run) -> tuple[Looks, int]:
    """The looks, which are fixed once, and the repeat that the runs have reached."""
    if a.repeats != b.repeats:
        raise InputError(tr("These runs were planned with different repeats, so they cannot be made side by side."))
    if not (looks := looks_at(store, a, b)):
        looks = Looks(a.repeats)
        LOOKS.write(store, pair_name(a, b), "planned", most=looks.most)
    made = (trial.repeat for run in (a, b) for trial in store.trials(run.id, outputs=False))
    return looks, max(made, default=0)


def cut(run: Run, repeats: int) -> Run:
    """The run as if it were planned with fewer repeats."""
    return run.model_copy(update={"repeats": repeats, "planned": run.planned // run.repeats * repeats})
