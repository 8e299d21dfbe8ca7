"""What a search will do and cost, before it starts."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, zip_longest

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import in_english, retell, tr, tr_later
from steadyscore.base.records import Version, new_id
from steadyscore.base.sources import NUMBERS
from steadyscore.base.words import counted, money
from steadyscore.engine.control import Limits
from steadyscore.judges import variants
from steadyscore.judges.kinds import is_judge, judge_of
from steadyscore.judges.probes import PROBES
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, versions
from steadyscore.runs.answering import run_model
from steadyscore.runs.estimate import Estimate, estimate, total
from steadyscore.store import Store
from steadyscore.tuning.steady import levers
from steadyscore.tuning.steady.offers import VOTING
from steadyscore.tuning.steady.search import FEW_CASES, LOG, Setup
from steadyscore.tuning.steady.steps import SAME_JUDGE

MOST_CASES = 12
"""On each side. More would cost more than they tell."""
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
        setup = self.setup
        tried = "; ".join(retell(lever.words).lower() for lever in setup.levers)
        return [
            tr(
                "Grade {cases} {repeats} times, changing only their spacing each time, to find the criteria "
                "that swing.",
                cases=counted(len(setup.searched), "case"),
                repeats=setup.repeats,
            ),
            tr("Try these changes, on those criteria only: {levers}.", levers=tried)
            if tried
            else tr("None of the changes that a search can make applies to this judge and model."),
            tr(
                "Test the cheapest change that works against {version}, by grading {cases} up to {repeats} times each.",
                version=self.version.name,
                cases=counted(len(setup.held_out), "held-out case"),
                repeats=setup.confirming_repeats,
            ),
            tr(
                "Expect about {calls} ({price}).",
                calls=counted(self.estimate.calls, "call"),
                price=_price(self.estimate),
            ),
            tr(
                "If every change is tried in full, it takes at most {calls} ({price}), and any retries.",
                calls=counted(self.most.calls, "call"),
                price=_price(self.most),
            ),
        ]

    def start(self, store: Store) -> str:
        """Store it, and give its id. No call is made yet."""
        started = LOG.event(new_id(), "started", **self.setup.model_dump())
        store.append(self.version, *chain.from_iterable((entry.case, *entry.labels) for entry in self.entries), started)
        return started.subject


def _price(estimated: Estimate) -> str:
    if estimated.cost is None:
        return tr("cost unknown")
    return tr("about {amount}", amount=money(estimated.cost)) if estimated.cost else tr("free")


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
    for name in filter(None, (model, stronger)) if keys else ():
        running.check(
            version,
            entries,
            model=name,
            keys=keys or Keys(),
            limits=limits if name == model else Limits(max_cost=limits.max_cost),
        )
    searched, held_out, warnings = _split(entries, judge_of(version).source_input)
    usable = [
        lever for lever in levers.possible(version, searched[0].case, model, stronger) if only is None or lever in only
    ]
    brief, stages = (
        versions.adjusted(version, skip_feedback=True),
        levers.graded_stages(version, [entry.case for entry in searched]),
    )
    priced = partial(estimate, model=model, keys=keys or Keys())
    each = priced([brief], searched, repeats=10)
    # Usually half of the calls swing, unless there is only one. Votes make those three times, and often win.
    voted = (3 if len(stages) == 1 else 2) if Lever.VOTES in usable else 1
    for trials, confirming, probed in SIZES:
        repeats = min(max(math.ceil(trials / len(searched)), 3), 12)
        most = min(max(math.ceil(confirming / len(held_out)), 4), 24)
        # Most candidates stop half-way, and so does the confirmation.
        made = (
            len(searched) * repeats * (2 + len(set(usable) - LATE) / 4)
            + 1.5 * probed * len(PROBES)
            + 0.75 * len(held_out) * most * (1 + voted)
        )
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
    return SearchPlan(
        version, [*searched, *held_out], setup, expected, _most(brief, stages, setup, searched, held_out, priced)
    )


def _most(
    version: Version,
    stages: list[str],
    setup: Setup,
    searched: list[Entry],
    held_out: list[Entry],
    priced: Callable[..., Estimate],
) -> Estimate:
    """What a search takes if every criterion swings, nothing stops early, and the dearest candidate is confirmed."""
    stronger = levers.stronger_model(run_model(version, setup.model), setup.stronger)
    doses = [[lever] for lever in setup.levers] + [setup.levers] * (len(setup.levers) > 1)
    tried = [
        levers.dearest(
            version, stages, 1 if VOTING.isdisjoint(dose) else 3, stronger if Lever.STRONGER in dose else None
        )
        for dose in doses
    ]
    probed = [each for each, dose in zip(tried, doses, strict=True) if not SAME_JUDGE.issuperset(dose)]
    if Lever.VOTES in setup.levers:
        tried.append(levers.dearest(version, stages, levers.MOST_VOTES if setup.max_swing else 5, None))
    finals = [priced([version, each], held_out, repeats=setup.confirming_repeats) for each in tried or [version]]
    costs = [final.cost for final in finals]
    # Two checks of whether it repeats itself, and a trial in each wording. A text's rewriting counts as two trials.
    extra = 2 + (1 + len(NUMBERS) if Lever.WORDING in setup.levers else 0)
    return total(
        [
            priced([version, *tried], searched, repeats=setup.repeats),
            priced([version], searched, repeats=extra),
            priced([version], searched[:1], repeats=2 * len(variants.questions(version)) + 1),
            priced([version, *probed], searched[: setup.probed], repeats=sum(probe.should_lower for probe in PROBES)),
            replace(
                max(finals, key=lambda final: final.calls),
                cost=None if None in costs else max(filter(None, costs), default=0),
            ),
        ]
    )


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
    searched, held_out = (list(filter(None, chain(*_mixed(groups[side::2]))))[:MOST_CASES] for side in (0, 1))
    return searched, held_out, warnings


def _mixed(groups: list[list[Entry]]) -> list[tuple[Entry | None, ...]]:
    """One case of each article in turn. Files list every article's cases in one order, so each starts at another."""
    return list(zip_longest(*(group[n % len(group) :] + group[: n % len(group)] for n, group in enumerate(groups))))
