"""The candidates that a search tries, in batches. A batch is asked for only once the earlier ones have failed."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.runs import varying, versions
from steadyscore.runs.answering import run_model
from steadyscore.tuning.steady import guards, levers
from steadyscore.tuning.steady.making import Maker
from steadyscore.tuning.steady.search import FEW_CASES, Candidate, Search

VOTING = {Lever.VOTES, Lever.WORDINGS, Lever.ORDERS}


def _singles(maker: Maker) -> Iterator[Candidate]:
    store, search, setup, original = maker.store, maker.search, maker.search.setup, maker.search.original
    stronger = levers.stronger_model(run_model(original, setup.model), setup.stronger)
    yield from (
        each for each in levers.by_settings(original, search.stages, stronger) if each.levers[0] in setup.levers
    )
    cold = all(original.settings_for(stage).temperature == 0 for stage in search.stages)
    if Lever.VOTES in setup.levers and not (cold and maker.frozen):
        yield _voting(search, 3)
    worst = search.stages[0]
    if Lever.ANCHORS in setup.levers and (anchored := levers.anchored(store, maker.original, original, worst)):
        yield anchored
    if Lever.REVISION in setup.levers and Lever.REVISION not in search.candidates:
        asked = [Entry("revision", levers.brief(store, maker.original, original, worst))]
        run = maker.made("reviser", versions.builtin()["reviser"], asked, 1).run
        with suppress(InputError):
            yield levers.revised(original, worst, store.trials(run.id)[0].output.get("instructions") or "")


def _varied_votes(maker: Maker) -> Iterator[Candidate]:
    """Other prompts draw anew even the noise that identical votes would only repeat."""
    original, stages, allowed = maker.search.original, maker.search.stages, maker.search.setup.levers
    if Lever.WORDINGS in allowed and (variants := maker.reworded):
        standing = variants.wordings().values()
        texts = {
            each.name: [new[each.original] for new in standing if each.original in new] for each in variants.questions
        }
        if wordings := {name: own[:2] for name, own in texts.items() if own}:
            forms = 1 + max(map(len, wordings.values()))
            yield levers.mean_over(Lever.WORDINGS, original, stages, forms, {"wordings": wordings})
    if Lever.ORDERS in allowed and (orders := varying.orders(original, maker.cases[0].case)[:2]):
        yield levers.mean_over(Lever.ORDERS, original, stages, 1 + len(orders), {"orders": orders})


def _stronger_doses(maker: Maker) -> Iterator[Candidate]:
    """For when no lever is enough: more votes, and the levers that helped, together."""
    search, setup = maker.search, maker.search.setup
    helped = [each for each in search.candidates.values() if each.helped and VOTING.isdisjoint(each.levers)]
    if Lever.VOTES in setup.levers and not maker.frozen:
        wanted = 1.2 * ((search.swing or 0) / setup.max_swing) ** 2 if setup.max_swing else 5
        yield _voting(search, max(5, math.ceil(wanted) | 1))
        helped.append(_voting(search, 3))
    if len(helped) > 1:
        yield levers.combined(helped)


def _best_wording(maker: Maker) -> Iterator[Candidate]:
    original = maker.original
    labelled = len(guards.error_changes(original, original)) >= FEW_CASES
    if Lever.WORDING in maker.search.setup.levers and labelled and (variants := maker.reworded):
        found, wordings = maker.executed(variants.run, original.run), variants.wordings()
        own = {name: replace(found, cases=[case.pooled([name]) for case in found.cases]) for name in wordings}
        errors = {name: sum(guards.error_changes(original, each)) for name, each in own.items()}
        if errors and min(errors.values()) < 0:
            yield levers.reworded(maker.search.original, wordings[min(errors, key=errors.__getitem__)])


def _voting(search: Search, times: int) -> Candidate:
    original, stages = search.original, search.stages
    return levers.voting(original, stages, min(times * original.votes_for(stages[0]), levers.MOST_VOTES))


BATCHES = (_singles, _varied_votes, _stronger_doses, _best_wording)
