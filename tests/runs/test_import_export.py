"""Results coming in and going out, and the gates on them."""

import openpyxl
import pytest

from steadyscore.imports.examples import FOLDER
from steadyscore.reports import listing
from steadyscore.tuning.steady import search
from tests.texts import KIMCHI, MARKUP

SCORES = [{"case": case, "score": score} for case, scores in (("a", (1, 3)), ("b", (5, 5))) for score in scores]


def test_imported_scores_keep_their_scale(cli, table):
    [run] = cli("import", table(SCORES), "--json").json["runs"]
    assert (run["mean"], run["swing"], run["calls"], run["agreement"]) == (3.5, 1, 0, None)
    assert [(case["id"], case["scores"]) for case in run["cases"]] == [("a", [1, 3]), ("b", [5, 5])]


def test_importing_the_same_scores_again_adds_nothing(cli, table, store):
    ids = [cli("import", table(SCORES, name), "--json").json["runs"][0]["id"] for name in ("a.csv", "a.csv", "b.xlsx")]
    assert ids == [store.runs()[0].id] * 3


def test_a_bad_row_is_named_and_nothing_is_imported(cli, table, store):
    rows = [{**row, "version": version} for version in ("v1", "v2") for row in SCORES]
    ran = cli("import", table([*rows, {"case": "c", "score": "high", "version": "v2"}]))
    assert (ran.code, "row 10" in ran.err, store.runs()) == (2, True, [])


def test_each_version_in_a_file_is_a_run_and_they_compare_by_case_name(cli, table):
    rows = [{**row, "version": version} for version in ("v1", "v2") for row in SCORES]
    first, second = cli("import", table(rows), "--json").json["runs"]
    found = cli("compare", first["id"], second["id"], "--json").json
    assert (found["steadier"], found["cases"]) == ("undecided", 2)
    assert [run["version"] for run in cli("report", "--json").json["runs"]] == ["v2", "v1"]


@pytest.mark.parametrize(
    ("rows", "limit", "code"),
    [(SCORES, 1, 0), (SCORES, 0.9, 1), ([*SCORES, {"case": "b", "score": None}], 9, 1), (SCORES[:1], 9, 1)],
    ids=["within", "over", "incomplete", "unknown"],
)
def test_the_swing_gate_passes_only_a_complete_run_within_it(cli, table, rows, limit, code):
    [run] = cli("import", table(rows), "--json").json["runs"]
    ran = cli("report", run["id"], "--max-swing", limit, "--json")
    assert (ran.code, ran.json["runs"][0]["id"]) == (code, run["id"])


def test_many_runs_are_listed_one_a_line_and_still_gated(cli, table):
    cli("import", table([{**row, "version": f"v{n}"} for n in range(9) for row in SCORES]))
    ran = cli("report", "--max-swing", 0.5)
    assert (ran.code, len(ran.out.splitlines()), ran.err.count("swings by 1,")) == (1, 10, 9)


def test_a_gate_with_no_run_to_check_fails(cli):
    assert (cli("report", "--json").json, cli("report", "--max-swing", 5).code) == ({"runs": []}, 1)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".parquet"])
def test_an_export_imports_as_the_same_scores(cli, cases, tmp_path, suffix):
    [run] = cli("run", cases, "--repeats", 2, "--json").json["runs"]
    assert cli("export", run["id"], "--output", tmp_path / f"out{suffix}").code == 0
    [back] = cli("import", tmp_path / f"out{suffix}", "--json").json["runs"]
    assert [case["scores"] for case in back["cases"]] == [case["scores"] for case in run["cases"]]


def test_a_summary_that_looks_like_a_formula_stays_text(cli, table, tmp_path):
    file = table([{"article": KIMCHI.article, "summary": "=1+1 김치"}], "cases.jsonl")
    cli("export", cli("run", file, "--json").json["runs"][0]["id"], "--output", tmp_path / "out.xlsx")
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active for cell in row]
    assert [cell.data_type for cell in cells if cell.value == "=1+1 김치"] == ["s"]


def test_the_html_report_escapes_what_people_wrote(cli, table, tmp_path):
    rows = [{"case": f"</script>{MARKUP}", "score": score, "version": "<i>v</i>"} for score in (1, 2)]
    cli("export", cli("import", table(rows), "--json").json["runs"][0]["id"], "--output", tmp_path / "out.html")
    body = (tmp_path / "out.html").read_text(encoding="utf-8").rpartition("<body")[2]
    assert "&lt;/script&gt;**bold**" in body
    assert not any(tag in body for tag in ("<img", "<i>v", "<b>tag"))


def test_an_unknown_format_or_run_is_bad_input(cli, table, tmp_path):
    [run] = cli("import", table(SCORES), "--json").json["runs"]
    assert cli("export", run["id"], "--output", tmp_path / "out.pdf").code == 2
    assert cli("export", run["id"], "--output", tmp_path / "nowhere" / "out.csv").code == 2
    assert cli("report", "nothing", "--json").json["error"].startswith("There is no run")


def test_the_example_runs_load_once_and_name_their_model_and_date(cli, store):
    runs = cli("examples", "--json").json["runs"]
    cli("examples")
    assert {it["id"] for it in runs} <= {it.id for it in store.runs()}
    assert len({it.source for it in store.runs()}) == len(store.runs()) >= len(list(FOLDER.iterdir()))
    assert [run["version"] for run in runs if run["version"].startswith("polite")] == ["polite"]
    judged = {(run["version"], run["trials"]) for run in runs}
    assert {("single-prompt", 24), ("parallel", 24), ("grounded", 24), ("faithful+no-feedback", 20)} <= judged
    assert all(run.note.startswith(f"Example: recorded with {run.model.partition(':')[2]} on") for run in store.runs())


def test_the_example_search_shows_its_outcome_and_credits_no_label_to_people(cli, store):
    assert "agrees with people on" not in cli("examples").out
    [run] = (it for it in listing.latest(store, 99) if it.version_name == "polite")
    [found] = search.started_from(store, run)
    shown = cli("steady", "--resume", found, "--json").json
    assert (shown["finished"], shown["winner"], shown["calls"]) == (True, None, 529)
    assert shown["headline"].endswith("Temperature 0 only hides the swing.")
    assert shown["warnings"][0].startswith("Steadying polite may be pointless.")
    assert [shown["confirmation"][it] for it in ("swing_a", "swing_b")] == pytest.approx([32.5, 22.6], abs=0.05)
