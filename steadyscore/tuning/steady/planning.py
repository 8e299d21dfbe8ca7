"""What a search will do and cost, before it starts."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, zip_longest

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import in_english, retell, tr, tr_later
from steadyscore.base.records import Version, new_id
from steadyscore.base.sources import NUMBERS
from steadyscore.base.words import counted
from steadyscore.engine.control import Limits
from steadyscore.judges import variants
from steadyscore.judges.kinds import is_judge, judge_of
from steadyscore.judges.probes import PROBES
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, versions
from steadyscore.runs.estimate import Estimate, estimate, total
from steadyscore.store import Store
from steadyscore.tuning.steady import levers
from steadyscore.tuning.steady.search import FEW_CASES, LOG, MOST_CASES, Setup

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
        warnings.append(in_english("The cap may stop the search before it ends. It can then go on with a higher one."))
    if len(held_out) < FEW_CASES or len(held_out) * (most - 1) < FEWEST_FREEDOM:
        few = tr_later(
            "The final test has only {cases}, graded {repeats} times each. That can confirm only a large gain, "
            "and cannot show that it holds for other cases. Use ten or more cases, and a cap that leaves room "
            "for their repeats."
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
    return SearchPlan(version, [*searched, *held_out], setup, expected, _most(brief, setup, searched, held_out, keys))


def _most(version: Version, setup: Setup, searched: list[Entry], held_out: list[Entry], keys: Keys | None) -> Estimate:
    """What a search takes if every criterion swings, nothing stops early, and the dearest candidate is confirmed."""
    priced = partial(estimate, model=setup.model, keys=keys or Keys())
    stand_in = partial(levers.stand_in, version, levers.graded_stages(version, [entry.case for entry in searched]))
    stronger, tried, probed = levers.stronger_model(version, setup.model, setup.stronger), [], []
    for dose in [[lever] for lever in setup.levers] + ([setup.levers] if setup.levers[1:] else []):
        tried.append(stand_in(1 if levers.VOTING.isdisjoint(dose) else 3, stronger if Lever.STRONGER in dose else None))
        probed += [] if levers.SAME_JUDGE.issuperset(dose) else tried[-1:]
    if Lever.VOTES in setup.levers:
        tried.append(stand_in(levers.MOST_VOTES if setup.max_swing else 5))
    parts = [
        priced([version, *tried], searched, repeats=setup.repeats),
        priced([version, *probed], searched[: setup.probed], repeats=sum(probe.should_lower for probe in PROBES)),
        # Two checks of whether it repeats itself, and a trial in each wording.
        priced([version], searched, repeats=2 + (1 + len(NUMBERS) if Lever.WORDING in setup.levers else 0)),
        # Each call that rewords a question, checks that or revises a prompt counts as a trial.
        priced([version], searched[:1], repeats=2 * len(variants.questions(version)) + 1),
    ]
    finals = (priced([version, each], held_out, repeats=setup.confirming_repeats) for each in tried or [version])
    ends = [total([*parts, final]) for final in finals]
    dearest = max(ends, key=lambda end: math.inf if end.cost is None else end.cost)
    return replace(max(ends, key=lambda end: end.calls), cost=dearest.cost)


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
        warnings.append(
            in_english("Every case has the same {input}, so the result may not hold for a different one.", input=source)
        )
    return _mixed(groups[::2]), _mixed(groups[1::2]), warnings


def _mixed(groups: list[list[Entry]]) -> list[Entry]:
    """One case of each article in turn. Files list every article's cases in one order, so each starts at another."""
    turned = (group[n % len(group) :] + group[: n % len(group)] for n, group in enumerate(groups))
    return list(filter(None, chain(*zip_longest(*turned))))[:MOST_CASES]
