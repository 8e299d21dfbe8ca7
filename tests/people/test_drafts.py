"""What a person entered stays through a reload, a change of language, and whatever replaces it."""

import pytest

from benchmarks.loopback import LoopbackModel, Said
from dashboard import connecting
from steadyscore.runs import case_sets, plans, trust, versions
from tests.pages import labelled, press, text, typed, value
from tests.texts import BEES, KIMCHI


def test_a_sample_and_an_upload_set_a_persons_texts_aside_and_each_comes_back(browse):
    page = browse("evaluate")
    typed(page, "Article", "Mine.")
    page.pills[0].set_value(KIMCHI.id).run()
    typed(page, "Summary", "My edit.")
    page.file_uploader[0].set_value(("bees.txt", BEES.article.encode(), "text/plain")).run()
    assert (value(page, "Article"), value(page, "Summary")) == (BEES.article, "My edit.")
    page = browse("evaluate")
    articles = [value(press(page, "Bring back my ungraded text"), "Article") for _ in range(3)]
    assert articles == [KIMCHI.article, "Mine.", BEES.article]


def test_an_edit_under_a_result_stays_on_reload_and_graded_texts_do_not_wait_for_the_next_visit(browse):
    page = browse("evaluate")
    page.pills[0].set_value(KIMCHI.id).run()
    trial = press(page, "Grade").query_params["trial"]
    assert value(browse("evaluate"), "Article") == ""
    typed(browse("evaluate", trial=trial), "Summary", "My edit.")
    assert value(browse("evaluate", trial=trial), "Summary") == "My edit."


def test_a_step_of_retention_can_be_removed_and_brought_back(browse):
    page = browse("write", tab="Check retention")
    for label in ("Source", "After step 1", "After step 2"):
        typed(page, label, f"{label}.")
    assert [field.value for field in press(page, "Remove step 1").text_area] == ["Source.", "After step 2."]
    assert value(press(page, "Bring back my text"), "After step 1") == "After step 1."


def test_a_campaigns_goal_stays_through_a_change_of_language_and_a_reload(browse):
    page = browse("versions", tab="Improve")
    labelled(page.number_input, "Goal, % of cases").set_value(77).run()
    assert 77 in [field.value for field in press(page, "한국어").number_input]
    assert value(browse("versions", tab="Improve"), "Goal, % of cases") == 77


def test_a_new_run_keeps_its_set_when_the_version_changes_and_asks_before_removing_it(browse, store):
    for name in ("first", "second"):
        case_sets.save(store, name, plans.sample_cases(store, [versions.named(store, "faithful")]))
    page = press(browse("runs"), "New run")

    def change(element, chosen):
        element.set_value(chosen)
        press(page, "New run")

    change(labelled(page.segmented_control, "Cases"), "A set")
    change(labelled(page.selectbox, "Set"), "second")
    change(page.multiselect[0], [])
    change(page.multiselect[0], [versions.named(store, "faithful-ko").id])
    assert value(page, "Set") == "second"
    assert "The set “second” goes for good." in text(page)


@pytest.fixture
def servers():
    started = [LoopbackModel(), LoopbackModel()]
    for server in started:
        server.script = lambda asked: Said("OK")
    yield [(server, server.environment["OPENAI_BASE_URL"]) for server in started]
    for server in started:
        server.close()


def test_a_servers_key_follows_a_corrected_address_is_replaced_at_once_and_goes_nowhere_else_unasked(
    browse, servers, home
):
    (first, address), (second, other_address) = servers
    page = browse("evaluate")
    labelled(page.selectbox, "Server").set_value("Another server").run()
    typed(page, "Server's API key", "first-key")
    typed(page, "Server's address", address)
    press(page, "List models")
    press(page, "Test and use")
    assert first.asked[-1].headers["authorization"] == "Bearer first-key"

    page = browse("evaluate")
    assert (value(page, "Server"), value(page, "Server's address")) == ("Another server", address)
    typed(page, "Server's API key", "second-key")
    assert connecting.keys_of(str(home)).compatible.key == "second-key"

    typed(page, "Server's address", other_address)
    press(press(page, "List models"), "Test and use")
    assert "second-key" not in str(second.asked[-1].headers)
    assert "-key" not in str(page.session_state["visit"].changes)


def test_a_key_is_not_asked_for_over_an_open_network(browse, monkeypatch):
    monkeypatch.setattr("dashboard.access.is_private", lambda: False)
    page = browse("evaluate")
    assert "would cross the network unencrypted" in text(page)
    assert "Gemini API key" not in [field.label for field in page.text_input]


def test_a_services_host_is_trusted_with_a_button(browse, store, cli, tmp_path):
    path = tmp_path / "theirs.yaml"
    path.write_text("name: theirs\nendpoint: {url: https://judge.invalid/grade}\nscore: score\nrange: [0, 100]\n")
    assert cli("versions", path).code == 0
    version = versions.named(store, "theirs")
    page = browse("evaluate")
    labelled(page.selectbox, "Version").set_value(version.id).run()
    assert trust.wanted(store, version)
    press(page, "Trust this host")
    assert not trust.wanted(store, version)


def test_a_writers_version_stays_through_a_reload(browse, store):
    chosen = versions.named(store, "one-call").id
    labelled(browse("write").selectbox, "Version").set_value(chosen).run()
    assert value(browse("write"), "Version") == chosen
