"""What a search will do and cost, before it starts."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, zip_longest
from operator import attrgetter

from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import in_english, retell, tr, tr_later
from steadyscore.base.records import Case, Entry, Version, new_id
from steadyscore.base.sources import NUMBERS
from steadyscore.base.words import counted
from steadyscore.engine.control import Limits
from steadyscore.judges import variants
from steadyscore.judges.judge import is_judge, judge_of
from steadyscore.judges.probes import PROBES
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, versions
from steadyscore.runs.estimate import Estimate, Workload, estimate, estimate_of, total
from steadyscore.runs.rehearsal import Rehearsal
from steadyscore.store import Store
from steadyscore.tuning.steady import levers
from steadyscore.tuning.steady.search import FEW_CASES, LOG, MAY_STOP, MOST_CASES, Setup

SIZES = ((48, 96, 3), (36, 72, 2), (24, 60, 1), (18, 40, 1), (12, 24, 1))
"""Trials of a candidate, trials of each version in the confirmation, and cases to probe. A cap picks a smaller size."""
FEWEST_FREEDOM = 30
"""The degrees of freedom with which a halved swing is usually confirmed."""
ROOM = 1.2
"""How far under a cap the estimate should stay."""
LATE = {Lever.WORDINGS, Lever.ORDERS, Lever.WORDING}
"""These are tried only where the others fail."""


@dataclass(frozen=True)
class SearchPlan:
    version: Version
    entries: Sequence[Entry]
    setup: Setup
    estimate: Estimate
    """What such a search usually takes."""
    most: Estimate

    @property
    def lines(self) -> list[str]:
        setup, tried = self.setup, "; ".join(retell(lever.words).lower() for lever in self.setup.levers)
        first = tr_later(
            "Grade {cases} {repeats} times, changing only their spacing each time, to find the criteria that swing."
        )
        last = tr_later(
            "Test the cheapest change that works against {version}, by grading {cases} up to {repeats} times each."
        )
        bound = tr_later("If every change is tried in full, it takes at most {calls} ({price}), and any retries.")
        held_out = counted(len(setup.held_out), "held-out case")
        return [
            tr(first, cases=counted(len(setup.searched), "case"), repeats=setup.repeats),
            tr("Try these changes, on those criteria only: {levers}.", levers=tried)
            if tried
            else tr("None of the changes that a search can make applies to this judge and model."),
            tr(last, version=self.version.name, cases=held_out, repeats=setup.confirming_repeats),
            tr(
                "Expect about {calls} ({price}).", calls=counted(self.estimate.calls, "call"), price=self.estimate.price
            ),
            tr(bound, calls=counted(self.most.calls, "call"), price=self.most.price),
        ]

    def start(self, store: Store) -> str:
        """Store it, and give its id. No call is made yet."""
        started = LOG.event(new_id(), "started", **self.setup.model_dump())
        store.append(self.version, *chain.from_iterable((entry.case, *entry.labels) for entry in self.entries), started)
        return started.subject


def plan(
    version: Version,
    entries: Sequence[Entry],
    *,
    model: str,
    keys: Keys | None,
    limits: Limits,
    max_swing: float | None = None,
    only: Sequence[Lever] | None = None,
    stronger: str | None = None,
    run: str | None = None,
) -> SearchPlan:
    """Plan a search, or raise InputError if it cannot be made. With no keys, no connection is tried."""
    if not is_judge(version):
        raise InputError(tr("{version} is not a judge, so it has no swing to steady.", version=version.name))
    if max_swing is not None and not 0 <= max_swing < math.inf:
        raise InputError(tr("The swing to reach must be a number, 0 or more."))
    if keys:
        running.check(version, entries, model=model, keys=keys, limits=limits)
    if keys and stronger:
        running.check(version, entries, model=stronger, keys=keys, limits=Limits(max_cost=limits.max_cost))
    searched, held_out, warnings = _split(entries, judge_of(version).source_input)
    possible = levers.possible(version, searched[0].case, model, stronger)
    usable = [lever for lever in possible if only is None or lever in only]
    brief = versions.adjusted(version, skip_feedback=True)
    each = estimate([brief], searched, model=model, repeats=10, keys=keys or Keys())
    # Usually half of the calls swing, unless there is only one. Votes triple those, and often reach the final test.
    voted = 1 if Lever.VOTES not in usable else 3 if each.calls == each.trials else 2
    for trials, confirming, probed in SIZES:
        repeats = min(max(math.ceil(trials / len(searched)), 3), 12)
        most = min(max(math.ceil(confirming / len(held_out)), 4), 24)
        # Most candidates stop half-way, and so does the confirmation.
        searching = len(searched) * repeats * (2 + len(set(usable) - LATE) / 4) + 1.5 * probed * len(PROBES)
        made = searching + 0.75 * len(held_out) * most * (1 + voted)
        times = made / each.trials
        expected = Estimate(round(made), round(times * each.calls), each.cost and times * each.cost)
        caps = ((expected.calls, limits.max_calls), (expected.cost or 0, limits.max_cost))
        if all(cap is None or ROOM * amount <= cap for amount, cap in caps):
            break
    else:
        warnings.append(in_english(MAY_STOP))
    if len(held_out) < FEW_CASES or len(held_out) * (most - 1) < FEWEST_FREEDOM:
        few = tr_later(
            "The final test has only {cases}, graded {repeats} times each. That can confirm only a large gain, "
            "and cannot show that it holds for other cases. Use more cases, and a cap that leaves room for "
            "their repeats."
        )
        warnings.append(in_english(few, cases=counted(len(held_out), "held-out case"), repeats=most))
    setup = Setup(
        version=version.id,
        model=model,
        searched=[(entry.name, entry.case.id) for entry in searched],
        held_out=[(entry.name, entry.case.id) for entry in held_out],
        repeats=repeats,
        confirming_repeats=most,
        probed=probed,
        formats=True,
        levers=usable,
        stronger=stronger,
        max_swing=max_swing,
        run=run,
        warnings=warnings,
    )
    bound = _most(brief, setup, [entry.case for entry in (*searched, *held_out)], keys or Keys())
    return SearchPlan(version, [*searched, *held_out], setup, min(expected, bound, key=attrgetter("calls")), bound)


def _most(version: Version, setup: Setup, cases: Sequence[Case], keys: Keys) -> Estimate:
    """What a search takes if every criterion swings, nothing stops early, and the dearest candidate is confirmed."""
    dearest = max(cases, key=lambda case: (len(Rehearsal(version).steps(case)), len(str(case.inputs))))

    def graded(by: Version, count: int, repeats: int) -> Estimate:
        return total([estimate_of(by, setup.model, [Workload(dearest, repeats)], keys)] * count)

    searched = len(setup.searched)
    confirming = partial(graded, count=len(setup.held_out), repeats=setup.confirming_repeats)
    probes = math.ceil(setup.probed * sum(probe.should_lower for probe in PROBES) / searched)
    # Two checks of whether it repeats itself, and a trial in each wording.
    checks = 2 + (1 + len(NUMBERS) if Lever.WORDING in setup.levers else 0)
    # Each call that rewords a question, checks that or revises a prompt counts as a trial.
    parts = [graded(version, 1, 2 * len(variants.questions(version)) + 1), confirming(version)]
    parts.append(graded(version, searched, setup.repeats + probes + checks))
    finals = [total([])]
    for tried, probed in levers.stand_ins(version, dearest, setup):
        parts.append(graded(tried, searched, setup.repeats + (probes if probed else 0)))
        finals.append(confirming(tried))
    cost = max((final.cost for final in finals), key=lambda cost: math.inf if cost is None else cost)
    return total([*parts, replace(max(finals, key=attrgetter("calls")), cost=cost)])


def _split(entries: Sequence[Entry], source: str) -> tuple[list[Entry], list[Entry], list[str]]:
    """Every other article is held out, with all of its cases."""
    distinct = list({entry.case.id: entry for entry in entries}.values())
    if len(distinct) < 2:
        raise InputError(tr("A search needs two or more cases, so that some can be held out. Ten or more are better."))
    articles: dict[str, list[Entry]] = defaultdict(list)
    for entry in distinct:
        articles[entry.case.text(source)].append(entry)
    groups, warnings = list(articles.values()), []
    if len(groups) == 1:
        groups = [[entry] for entry in distinct]
        alike = tr_later("Every case has the same {input}, so the result may not hold for a different one.")
        warnings.append(in_english(alike, input=source))
    return _mixed(groups[::2]), _mixed(groups[1::2]), warnings


def _mixed(groups: list[list[Entry]]) -> list[Entry]:
    """One case of each article in turn. Files list every article's cases in one order, so each starts at another."""
    turned = (group[n % len(group) :] + group[: n % len(group)] for n, group in enumerate(groups))
    return list(filter(None, chain(*zip_longest(*turned))))[:MOST_CASES]
