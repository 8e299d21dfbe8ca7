"""Programs written against a release keep working, and what people stored with it opens whole.

For each release, NAME.xz is a database that its own code wrote, NAME.tar.xz holds the version files that it exported,
and NAME.json is what it said of them, read through surface.py. A test runs for each release that recorded its part.
These tests use only what users rely on, and name stored versions by id, since a name may move on to a newer version.

0cab265.xz holds a half-finished run of `grounded`. That release's requests and JSON fields are all among fb2ceea's, so
they are kept once. fb2ceea.xz holds, on the texts and the model of script.py:

- A run of every built-in judge, on cases with a weakness, with given key points and with labels. Some are run again
  on Gemini or on builtin:lexical, or with --votes, --no-feedback, --pinned, --fresh or --probes.
- Edited children: `strict` (of grounded, with every number of the rubric changed), `reweighed` (grades-cot), `lenient`
  (faithful), `reworded` (parallel, with a prompt and a stage's settings changed) and `한 번에` (single-prompt).
- A team's own judges: `mine` (a prompt), `replies` (criteria), `live` (a service, never run), and a Python function.
- Runs with failed stages, and runs whose quota ran out in the middle of a trial.
- Open campaigns of `titles`, `summariser` and `grounded`; a search that ended with a winner, and an open one.
- An open meeting with ratings and choices, a closed one, and a try-it link with three rated submissions.
- An import, a router's run, a writer's, a named run and an archived one, the set `weekly`, two changes of the version
  in production, and three turns with the assistant, one of which left a note in the profile.
"""

import html
import json
import lzma
import re
import tarfile
from functools import cache
from pathlib import Path
from urllib.request import Request, urlopen

import duckdb
import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from benchmarks.driving import Dashboard
from dashboard import plain, server
from tests.released import surface
from tests.released.script import OPENAI, STORED_CASES
from tests.released.surface import changes

FOLDER = Path(__file__).parent
RELEASES = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in sorted(FOLDER.glob("*.json"))}

KEPT_COLUMNS = {
    "cases": "id, inputs",
    "versions": "id, name, parent",
    "runs": "id, created_at, version_id, model, planned, purpose",
    "run_cases": "run_id, position, name, case_id",
    "trials": "id, created_at, status, score, components",
    "current_trials": "id, run_id, case_name, status, score, passed, failures ->> '$[*].cause'",
    "calls": "trial_id, stage, request, reply, served_model, cause, input_tokens, output_tokens, cost, seconds",
    "labels": "subject, kind, value, rater, reason, comment",
    "current_labels": "subject, kind, value, rater",
}
NEVER_STORED = (".single-prompt+3-votes.version_id", ".multi-turn+pinned.version_id")
RESTATED = re.compile(r"\.versions\.(rubric|options\.check_quotes|prompts\.points_and_coverage)")
NUMBERED = re.compile(
    r"\.(faithful|lenient|support-replies)[^.]*\.requests\.(coverage|faithfulness|feedback|필수 안내) "
)
"""Checklists and feedback that, since fb2ceea, offer Gemini their sentences by number. Their keys stay as they were."""


def recorded(part):
    """Runs a test for each release that has this part, which it gets as `then`."""
    found = [pytest.param(name, said[part], id=name) for name, said in RELEASES.items() if part in said]
    assert found, part
    return pytest.mark.parametrize(("release", "then"), found)


def missing(then, now):
    return [(group, name) for group in then for name in then[group] if name not in now.get(group, ())]


@cache
def database(release):
    return lzma.decompress((FOLDER / f"{release}.xz").read_bytes())


@pytest.fixture
def newcomer(cli, store, loopback, tmp_path):
    """A user with an empty data folder."""
    return surface.User(cli, store.query, loopback, tmp_path)


@pytest.fixture
def user(release, home, newcomer):
    """A user who has just upgraded from the release."""
    home.mkdir(exist_ok=True)
    (home / "steadyscore.duckdb").write_bytes(database(release))
    return newcomer


@recorded("flags")
def test_no_command_or_flag_is_gone(release, then, newcomer):
    assert missing(then, newcomer.flags()) == []


@recorded("fields")
def test_no_json_field_is_gone(release, then, newcomer):
    # A version's JSON is its content, and the ladder's is now that of a judge file.
    assert [gone for gone in missing(then, newcomer.fields()) if not RESTATED.match(gone[1])] == []


@recorded("python")
def test_no_python_name_is_gone(release, then, store):
    assert missing(then, surface.python_names()) == []


@recorded("versions")
def test_built_in_versions_keep_their_ids(release, then, newcomer):
    # These names have passed to newer versions, as the changelog says.
    kept = {name: known for name, known in then.items() if name not in ("assistant", "faithful", "faithful-ko")}
    assert changes(kept, {version["name"]: version["id"] for version in newcomer.command("versions")["versions"]}) == []


@recorded("saved")
def test_saved_versions_are_listed_and_found_by_name_and_by_id(release, then, user):
    assert changes(then, {version["name"]: version["id"] for version in user.command("versions")["versions"]}) == []
    for name, version_id in then.items():
        for wanted in (name, version_id):
            [found] = user.command("versions", wanted)["versions"]
            assert (found["name"], found["id"]) == (name, version_id)


@pytest.mark.parametrize("archive", sorted(FOLDER.glob("*.tar.xz")), ids=lambda archive: archive.name)
def test_an_exported_file_imports_to_the_id_that_it_is_named_after_and_so_does_its_new_export(archive, newcomer):
    with tarfile.open(archive) as files:
        texts = {member.name: files.extractfile(member).read().decode() for member in files}
    assert texts
    for name, text in texts.items():
        again = newcomer.folder / "again.yaml"
        [imported] = newcomer.command("versions", newcomer.file(name, text), "--output", again)["versions"]
        [reimported] = newcomer.command("versions", again)["versions"]
        assert imported["id"] == reimported["id"] == Path(name).stem, imported["name"]
        again.unlink()


@pytest.mark.parametrize("release", RELEASES)
def test_the_documented_tables_keep_their_rows(release, user):
    (user.folder / "released.duckdb").write_bytes(database(release))
    with duckdb.connect(user.folder / "released.duckdb", read_only=True) as released:
        for table, columns in KEPT_COLUMNS.items():
            sql = f"SELECT {columns} FROM {table} ORDER BY seq"
            assert user.query(sql) == released.execute(sql).fetchall(), table


@recorded("runs")
def test_every_stored_run_reports_the_same_figures(release, then, user):
    assert changes(then, {run["id"]: run for run in user.command("report")["runs"]}) == []


@recorded("gradings")
def test_a_stored_grading_comes_back_as_it_was_without_a_call(release, then, user):
    assert changes(then, {asked: user.grading(*asked.split()) for asked in then}) == []
    assert user.loopback.asked == []


@recorded("unfinished")
def test_an_unfinished_run_resumes_with_the_calls_that_it_owes_and_reaches_the_same_scores(release, then, user):
    now = {name: {"run": run["run"], **user.resumed_run(run["run"])} for name, run in then.items()}
    assert changes(then, now) == []


@recorded("pins")
def test_stored_pins_serve_new_runs(release, then, user):
    for name, run_id in then.items():
        stored = RELEASES[release]["runs"][run_id]
        words = ("--using", stored["version_id"], "--model", stored["model"], "--no-feedback")
        printed, calls = user.paying("run", f"run:{run_id}", *words)
        prepared = [asked for asked in user.loopback.asked if {"candidates", "keyPoints"} & set(asked.fields)]
        assert (printed["runs"][0]["incomplete"], calls > 0, len(prepared)) == (0, True, 0), name


@recorded("questions")
@pytest.mark.parametrize("provider", ["gemini", "openai"])
def test_versions_ask_the_same_requests_under_the_same_keys_and_give_the_same_scores(release, then, provider, user):
    groups = [group for name, group in then.items() if name.endswith(provider)]
    assert groups
    for group in groups:
        found = changes(group["runs"], user.new_runs(group["words"]))
        # These children were never stored, so no id of theirs has to be kept.
        found = [change for change in found if not change.startswith(NEVER_STORED)]
        assert [change for change in found if not (provider == "gemini" and NUMBERED.match(change))] == []


@recorded("campaigns")
def test_open_campaigns_stand_where_they_did_and_resume_to_the_same_end(release, then, user):
    listed = {campaign["id"]: campaign for campaign in user.command("improve", "--list")["campaigns"]}
    ids = {name: campaign["open"]["id"] for name, campaign in then.items()}
    now = {name: {"open": listed[ids[name]], "resumed": user.resumed_campaign(ids[name])} for name in then}
    assert changes(then, now) == []


@recorded("searches")
def test_an_open_search_resumes_to_the_same_end_and_an_ended_one_keeps_its_winner(release, then, user):
    assert changes(then, {name: user.resumed_search(search["id"]) for name, search in then.items()}) == []
    assert user.command("versions", then["ended"]["winner"])["versions"]


@recorded("listings")
def test_ratings_the_history_of_production_and_the_assistants_memory_are_kept(release, then, user):
    now = {"ratings": user.ratings(), "production": user.command("production"), "memory": user.command("memory")}
    assert changes(then, now) == []


@pytest.mark.parametrize("release", ["fb2ceea"])
def test_a_saved_set_still_runs(release, user):
    [run] = user.command("run", "set:weekly", "--using", "grades", "--model", OPENAI)["runs"]
    assert ([case["id"] for case in run["cases"]], run["incomplete"]) == ([case["id"] for case in STORED_CASES], 0)


@recorded("pages")
def test_the_links_that_guests_hold_open_what_they_did(release, then, user):
    app = server.gate(Starlette(routes=plain.ROUTES))
    for name, link in then.items():
        page = TestClient(app, "http://127.0.0.1", cookies={"steadyscore_guest": link["guest"]}).get(link["url"])
        shown = html.unescape(page.text.partition("<main")[2].partition("</main>")[0])
        assert [words for words in link["shows"] if words not in shown] == [], name
        assert [words for words in link["hides"] if words in shown] == [], name
        assert page.status_code == (404 if link["closed"] else 200), name


@recorded("production")
def test_apps_get_the_version_in_production(release, then, user, home):
    token = "a-token-of-24-characters"
    texts = surface.only(STORED_CASES[1], ("article", "summary", "weakness"))
    dashboard = Dashboard(home, environment={"STEADYSCORE_API_TOKEN": token})
    try:
        request = Request(
            f"{dashboard.url}/api/grade", json.dumps(texts).encode(), {"Authorization": f"Bearer {token}"}
        )
        with urlopen(request, timeout=60) as reply:
            assert changes(then, json.load(reply)) == []
    finally:
        dashboard.stop()
