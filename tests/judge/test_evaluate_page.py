"""Grading on the Evaluate page."""

from benchmarks.loopback import Raw
from tests.pages import labelled, links, press, text, typed, value
from tests.texts import BEES, GEMINI, KIMCHI


def test_an_empty_summary_loses_nothing_and_the_same_texts_get_the_stored_result(browse):
    page = typed(browse("evaluate"), "Article", KIMCHI.article)
    assert "The summary is empty." in text(press(page, "Grade"))
    assert value(page, "Article") == KIMCHI.article
    press(typed(page, "Summary", KIMCHI.summaries["good"]), "Grade")
    assert "This is the stored result" in text(press(page, "Grade"))


def test_with_no_key_a_recorded_swing_is_one_click_away_and_says_what_it_is(browse):
    page = press(browse("evaluate"), "See a recorded LLM swing")
    assert "A recording, not a live result." in text(page)
    assert (len(page.get("plotly_chart")), value(page, "Article")) == (1, KIMCHI.article)


def test_a_refused_key_is_told_after_a_reload_and_resuming_finishes_the_same_run(browse, loopback, store):
    loopback.script = lambda asked: Raw({"error": {"message": "API key not valid."}}, 401)
    page = browse("evaluate")
    labelled(page.selectbox, "Model").set_value(GEMINI).run()
    page.pills[0].set_value(KIMCHI.id).run()
    page = browse("evaluate", **press(page, "Grade 10 times").query_params)
    assert "API key not valid" in text(page)
    assert not page.get("plotly_chart")
    assert 'class="lost"' not in text(page)
    loopback.script = lambda asked: asked.answer()
    assert "mean of 10 repeats" in text(press(page, "Resume"))
    assert [run.model for run in store.runs()] == [GEMINI]


def test_texts_neither_vanish_nor_come_back_and_can_be_erased(browse, store):
    page = typed(browse("evaluate"), "Article", KIMCHI.article)
    typed(page, "Summary", KIMCHI.summaries["good"])
    typed(page, "Key points, one a line", "달에는 토끼가 산다.")
    first = press(page, "Grade").query_params["trial"]
    page.pills[0].set_value(BEES.id).run()
    second = press(page, "Grade").query_params["trial"]
    given = [store.case(store.trial(trial).case_id).inputs.get("key_points") for trial in (first, second)]
    assert given == [["달에는 토끼가 산다."], None]

    assert "The texts have changed" in text(typed(page, "Summary", "Not graded yet."))
    assert 'class="score"' not in text(page)
    page.query_params["trial"] = first
    assert value(page.run(), "Article") == KIMCHI.article
    page.session_state["erase"] = True
    press(page.run(), "Erase it for good")
    assert (value(page, "Article"), links(page)["Open"][1]) == ("", {"trial": second})
    assert value(press(page, "Bring back my ungraded text"), "Summary") == "Not graded yet."


def test_a_results_url_brings_back_its_texts_and_its_score_in_another_browser(browse, grade):
    graded = grade().json
    page = browse("evaluate", trial=graded["id"])
    assert (value(page, "Article"), f"<b>{graded['score']:g}</b>" in text(page)) == (KIMCHI.article, True)
