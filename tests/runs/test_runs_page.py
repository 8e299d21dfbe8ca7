"""The Runs page: its overview, its views, and the runs that it compares."""

import re
from itertools import cycle

import pytest

from benchmarks.loopback import Raw
from steadyscore.base.words import whole_percents
from steadyscore.reports.diagnosis import diagnose
from steadyscore.store.runs import annotate
from tests.pages import labelled, links, press, text
from tests.runs.steadying import CASES, Noisy, judge_file
from tests.texts import OPENAI, is_logic


@pytest.fixture
def imported(cli, table):
    """Imports each case's scores as a run of that name, and gives its id."""

    def run(name, scores, *options):
        rows = [{"case": case, "score": score} for case, own in scores.items() for score in own]
        return cli("import", table(rows, f"{name}.csv"), "--json", *options).json["runs"][0]["id"]

    return run


@pytest.fixture
def noisy(cli, table, tmp_path, loopback):
    loopback.script = Noisy()
    options = ("--using", judge_file(tmp_path), "--model", OPENAI, "--repeats", 3, "--json")
    return cli("run", table(CASES[:3]), *options).json["runs"][0]["id"]


def headings(page):
    return [heading.value for heading in page.subheader]


def unfolded(block):
    """The elements in view, in order."""
    for child in block.children.values():
        if not hasattr(child, "children"):
            yield child
        elif child.type not in ("expander", "expandable", "popover", "status"):
            yield from unfolded(child)


def notices_above_the_first_picture(page):
    elements = list(unfolded(page.main))
    above = elements[: [element.type for element in elements].index("plotly_chart")]
    return re.findall(r'class="notice \w+">([^<]*)', " ".join(each.proto.body for each in above if each.type == "html"))


def test_a_labelled_run_leads_with_rightness_and_each_step_opens_its_view(browse, cli):
    run = cli("examples", "--week", "--json").json["runs"][0]["id"]
    page = browse("runs", run=run)
    assert re.search('class="headline">The judge is [\\d.]+ points harsher than the labels', text(page))
    assert headings(page) == ["Steady?", "Right?", "What next?"]
    assert "Scores swing by" in text(page)
    assert len(notices_above_the_first_picture(page)) == 3
    assert labelled(page.get("download_button"), "One page for the meeting")

    slices = browse.follow("See the slice")
    assert [labelled(slices.selectbox, name).value for name in ("Slice by", "Slice")] == ["genre", "poem"]
    browse.follow("Back to the overview")
    assert "Error against the labels" in text(browse.follow("See the calibration"))


def test_missing_trials_and_their_cause_come_before_other_warnings(browse, cli, cases, loopback):
    grades = cycle(["EXCELLENT", "WEAK", None])

    def script(asked):
        grade = next(grades) if is_logic(asked) else "GOOD"
        return asked.answer(logicQuality=grade) if grade else Raw({"error": {"message": "No."}}, 400)

    loopback.script = script
    cli("run", cases, "--using", "grounded", "--model", OPENAI, "--repeats", 6, "--concurrency", 1)
    page = browse("runs")
    missing, cause, _ = notices_above_the_first_picture(page)
    assert ("4 of 12 trials got no score" in missing, "calls failed" in cause) == (True, True)
    assert any(re.fullmatch(r"\d more findings, with \d warnings?", fold.label) for fold in page.expander)
    assert "logic" not in notices_above_the_first_picture(press(page, "한국어"))[1]


RELEASED = {
    "Findings": "Share of the swing",
    "Steady it": "Find the cheapest version of noisy",
    "What if": "These are forecasts",
    "Probes": "A steady judge can still be blind.",
    "Compare": "No other run has these cases.",
    "Over time": "Drift shows in two or more runs",
    "Trials and export": "repeat 3",
    "All runs": "Tick one run",
}


def test_every_released_url_opens_its_view_and_each_view_links_back(browse, noisy):
    offered = {query.get("tab") for _, query in links(browse("runs", run=noisy)).values()}
    assert offered >= RELEASED.keys() - {"Findings"}
    for tab, words in RELEASED.items():
        page = browse("runs", run=noisy, tab=tab)
        assert words in text(page)
        assert (("runs", {"run": noisy, "tab": "Findings"}) in links(page).values()) == (tab != "Findings")
    page = browse("runs", run=noisy, tab="Findings", case="0-50")
    assert labelled(page.selectbox, "Case").value == "0-50"


def test_a_view_that_the_next_run_lacks_gives_its_overview_and_says_so(browse, noisy, imported):
    other = imported("theirs", {"a": [1, 3]})
    page = browse("runs", run=noisy, tab="Probes")
    labelled(page.selectbox, "Run").set_value(other).run()
    assert "“Probes” does not apply to this run" in text(page)
    assert "Steady?" in headings(page)


def test_compare_keeps_to_the_run_that_was_named_and_says_why_it_does_not_fit(browse, imported, store):
    apart = imported("apart", {"pear": [1, 2]})
    archived, _, own = (imported(name, {"apple": [1, top]}) for name, top in (("old", 5), ("third", 4), ("own", 2)))
    annotate(store, [archived], archived=True)
    for other, words in ((apart, "no case in common"), ("gone", "no such run here"), (archived, "A (old)")):
        page = browse("runs", run=own, tab="Compare", against=other)
        assert words in text(page)
        assert "A (third)" not in text(page)
    page = browse("runs", run=own, tab="Trials and export", against=apart)
    assert "no case in common" in text(page)
    assert labelled(page.get("download_button"), "HTML report").proto.disabled


def test_a_new_run_does_not_take_the_place_of_the_one_that_is_compared(browse, imported):
    _, own = (imported(name, {"apple": [1, top]}) for name, top in (("first", 5), ("own", 2)))
    page = browse("runs", run=own, tab="Compare")
    imported("newer", {"apple": [2, 2]})
    assert "A (first)" in text(page.run())


def test_numbered_cases_of_two_files_wait_for_a_person_to_pair_them(browse, imported):
    for name, step in (("wild", 9), ("calm", 1)):
        imported(name, {case: [50 + step * n for n in range(5)] for case in range(6)})
    page = browse("runs", tab="Compare")
    assert text(page).index("by their numbers alone") < text(page).index("No winner")
    page.toggle[0].set_value(True).run()
    assert "B (calm) is steadier" in text(browse("runs", **page.query_params))
    assert "no such run here" in text(browse("runs", run="gone"))


@pytest.mark.parametrize(
    ("scores", "options", "heading", "order"),
    [
        ({"a": [5, 5], "b": [9, 6], "c": [1, 1], "d": [3, 4]}, (), "swing most first", "bdca"),
        ({"a": [5], "b": [9], "c": [1]}, (), "the worst first", "cab"),
        ({"a": [5], "b": [9], "c": [1]}, ("--better", "lower"), "the worst first", "bac"),
    ],
)
def test_the_heading_says_what_the_cases_are_ordered_by(browse, imported, store, scores, options, heading, order):
    run = store.run(imported("scores", scores, *options))
    assert "".join(case.name for case in diagnose(store, run).report.worst_first) == order
    assert heading in text(browse("runs"))


@pytest.mark.parametrize("shares", [(1 / 3, 1 / 3, 1 / 3), (0.335, 0.335, 0.33), (1.106, -0.053, -0.053), (0.29, 0.71)])
def test_shares_add_up_to_a_hundred(shares):
    shown = whole_percents(dict(enumerate(shares)))
    assert sum(shown.values()) == 100
    assert all(abs(shown[n] - 100 * share) < 1 for n, share in enumerate(shares))


def test_a_ticked_run_shows_its_drift_and_several_are_ranked_archived_and_deleted(browse, imported, store):
    first, second = (imported("weekly", {"apple": [1, top], "pear": [2, 3]}) for top in (2, 3))
    page = browse("runs", tab="All runs", ticked=second)
    assert "Of 2 runs on these cases" in text(page)
    assert links(page)["Open"] == ("runs", {"run": second})
    labelled(page.text_input, "Name").input("금요일").run()
    assert "금요일" in list(press(page, "Save").dataframe[0].value["name"])

    page = browse("runs", tab="All runs", ticked=f"{first},{second}")
    assert "No ranking: these runs share 0 labelled cases" in text(page)
    assert links(page)["Compare"][1] == {"run": second, "against": first, "tab": "Compare"}
    assert "Every run is archived." in text(press(page, "Archive"))
    assert "All runs" in links(browse("runs"))
    press(browse("runs", tab="All runs", archived="true", ticked=second), "Delete 1 run")
    assert [run.id for run in store.runs()] == [first]


def test_a_criterion_that_one_trial_lacks_is_not_shown_as_zero(browse, cli, table):
    rows = [{"case": "lake", "score": 4, "logic": 3, "style": 2}, {"case": "lake", "score": 9, "logic": 5, "style": ""}]
    cli("import", table(rows), "--column", "criterion=logic", "--column", "criterion=style")
    assert re.findall(r"Style</td><td>.*?<b>(.)</b>.*?<b>(.)</b>", text(browse("runs", case="lake"))) == [("2", "?")]


def test_a_checklist_that_no_repeat_could_judge_gets_no_table(browse, cli, cases):
    run = cli("run", cases, "--model", "builtin:lexical", "--repeats", 2, "--json").json["runs"][0]["id"]
    shown = text(browse("runs", run=run, case=""))
    assert ("Coverage, by repeat" in shown, "Faithfulness, by repeat" in shown) == (True, False)
