"""A month of runs: the table, names, sets, deleting and ranking."""

import pytest

from steadyscore.base.errors import InputError
from steadyscore.imports import examples
from steadyscore.models.connecting import Keys
from steadyscore.reports import history, listing, ranking
from steadyscore.reports.run import report
from steadyscore.runs import case_sets, erasing, plans, running, versions
from steadyscore.store.runs import annotate, notes
from tests.texts import GEMINI, KIMCHI, OPENAI, swinging_logic


@pytest.fixture
def made(cli, cases, store, loopback):
    return lambda source=cases: store.run(
        cli("run", source, "--model", GEMINI, "--repeats", 2, "--json").json["runs"][0]["id"]
    )


def test_a_row_has_the_figures_of_the_runs_own_report(cli, table, store, loopback, made):
    loopback.script = swinging_logic("EXCELLENT", "POOR", "GOOD")
    rows = [{"article": KIMCHI.article, "summary": it, "human_verdict": "pass"} for it in KIMCHI.summaries.values()]
    made(table(rows))
    verdicts = [("a", "pass", "pass"), ("a", "fail", "pass"), ("b", "fail", "fail")]
    cli("import", table([dict(zip(("case", "verdict", "human_verdict"), it, strict=True)) for it in verdicts]))
    signed = [{"case": "a", "score": score, "human_score": -1} for score in (-2, 2)]
    cli("import", table(signed, "signed.csv"), "--scale", "-2-2", "--pass-mark", 0)
    examples.load_examples(store)
    for row in history.all_runs(store):
        own = report(store, row.run)
        check = own.check
        agreement = check.verdicts.agreement.value if check and check.verdicts else None
        assert (row.cases, row.unscored, row.agreement) == (len(own.cases), own.incomplete + own.pending, agreement)
        assert (row.swing, row.mean, row.cost) == pytest.approx((own.swing, own.mean, own.usage.cost))
        assert not row.interval or row.interval.high == pytest.approx(own.swing_interval.high)


def test_an_archived_run_keeps_its_name_and_leaves_the_lists(store, made):
    run = made()
    annotate(store, [run.id], name="Monday", text="Before the change.")
    annotate(store, [run.id], archived=True)
    assert (listing.latest(store, 9), history.all_runs(store)) == ([], [])
    assert [row.note.name for row in history.all_runs(store, archived=True)] == ["Monday"]
    annotate(store, [run.id], archived=False)
    assert (listing.latest(store, 9), notes(store)[run.id].text) == ([run], "Before the change.")


def test_deleting_a_run_keeps_its_pins_and_erasing_the_article_still_finds_them(store, made, loopback):
    first = made()
    running.delete(store, [first])
    assert (store.runs(), store.trials(first.id)) == ([], [])
    asked = len(loopback.asked)
    second = made()
    assert len(loopback.asked) - asked == asked - 2
    assert store.calls(store.trials(second.id)[0])[0].run_id == first.id
    erasing.delete_article(store, KIMCHI.article)
    assert store.query("SELECT count(*) FROM calls") == [(0,)]


def test_a_deleted_example_comes_back_whole(store):
    run, *_ = examples.load_examples(store)
    before = report(store, run)
    running.delete(store, [run])
    examples.load_examples(store)
    assert (report(store, run).scores, report(store, run).usage.calls) == (before.scores, before.usage.calls)


def test_a_set_and_an_earlier_run_give_the_same_cases_again(store, made, cli):
    first = made()
    case_sets.save(store, "주간 점검", plans.run_cases(store, first))
    for source in ("set:주간 점검", f"run:{first.id}"):
        assert plans.run_cases(store, made(source)) == plans.run_cases(store, first)
    with pytest.raises(InputError, match="Another set"):
        case_sets.save(store, "주간 점검", plans.run_cases(store, first)[:1])
    assert cli("run", "set:other").code == 2


def test_a_plan_makes_a_run_for_each_version_and_model(store, cases, loopback):
    chosen = [versions.find(store, name) for name in ("faithful", "single-prompt")]
    entries = plans.entries_at(store, cases, chosen)
    plan = plans.Plan(versions=chosen, entries=entries, model=GEMINI, more_models=[OPENAI, GEMINI], repeats=1)
    assert plan.check(Keys()).trials == 8
    assert len({(run.version_name, run.model) for run in plan.create(store, Keys())}) == 4


def test_steadiness_alone_ranks_nothing(cli, table, store):
    rows = [
        {"version": name, "case": f"c{n % 6}", "score": 20 + step * n}
        for name, step in (("wild", 2), ("flat", 0))
        for n in range(36)
    ]
    cli("import", table(rows))
    found = ranking.rank_stored(store, store.runs())
    assert (found.headline[:10], [place.tied for place in found.places]) == ("No ranking", [None, None])
