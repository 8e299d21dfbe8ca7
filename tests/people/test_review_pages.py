"""The host's Review page and the projector, while other people write."""

import pytest
from streamlit.testing.v1 import AppTest

from benchmarks.loopback import Said
from steadyscore.models.connecting import Keys
from steadyscore.reports import listing, ratings
from steadyscore.reviews import labelling, links, meetings, visiting
from steadyscore.runs import case_sets, versions
from tests.pages import labelled, press, text, typed
from tests.texts import BEES, KIMCHI, OPENAI


@pytest.fixture
def visit(browse):
    return lambda name="review", **query: browse(name, **query)


@pytest.fixture
def link(store):
    chosen = [versions.named(store, "faithful")]
    return links.create(store, chosen, model="builtin:lexical", keys=Keys(), caps=links.Caps(gradings=20))


def learn(store, link, n, article=KIMCHI.article):
    return visiting.submit(store, link.token, f"guest {n}", article, f"김치는 {n}일이면 익는다.", Keys())


def test_the_hosts_picks_stay_through_a_learners_grading_a_newer_run_and_a_reload(visit, store, link, cli, cases):
    first = [trial.id for trial in store.trials(cli("run", cases, "--json").json["runs"][0]["id"])]
    page = visit(tab="Meetings")
    assert page.multiselect[0].value == first
    page.multiselect[0].set_value(first[1:]).run()
    learn(store, link, 1)
    cli("run", cases)
    assert page.run().multiselect[0].value == first[1:]
    labelled(visit(tab="Meetings").button, "Create and present").click().run()
    assert meetings.listed(store)[0].items == [first[1:]]


def test_a_learners_text_is_offered_as_such_and_never_picked_by_default(visit, store, link, cli, table):
    learn(store, link, 1)
    cli("run", table([{"article": KIMCHI.article, "summary": "김치는 1일이면 익는다."}]))
    [picker] = visit(tab="Meetings").multiselect
    assert (picker.value, [name.startswith("A learner's text") for name in picker.options]) == ([], [True, True])


def test_gradings_push_neither_runs_nor_the_hosts_own_out_of_the_picker(store, link, cli, cases, grade, monkeypatch):
    monkeypatch.setattr(listing, "RUNS_OF_A_KIND", 2)
    cli("run", cases)
    grade(article=BEES.article, summary=BEES.summaries["good"])
    for n in range(3):
        learn(store, link, n)
    kinds = [(result.from_run, result.by_learner) for result in listing.showable(store)]
    assert kinds == [(False, False), *[(True, False)] * 2, *[(False, True)] * 2]


def test_a_picked_article_stays_when_learners_bring_others(visit, store, link, monkeypatch):
    monkeypatch.setattr(links, "MAX_ARTICLES", 2)
    mine = learn(store, link, 1, "배추를 소금에 절여 양념하면 김치가 된다.")
    page = visit(tab="Try-it links")
    labelled(page.multiselect, "Articles").set_value([mine.case_id]).run()
    for n in (2, 3):
        learn(store, link, n)
    labelled(page.run().button, "Create the link").click().run()
    made = links.find(store, next(iter(links.listed(store))))
    assert list(links.articles_of(store, made).values()) == ["배추를 소금에 절여 양념하면 김치가 된다."]


def test_a_new_run_leaves_the_labelling_queue_and_its_verdict_alone(visit, store, cli, cases, table):
    run = cli("run", cases, "--json").json["runs"][0]["id"]
    page = visit(tab="Is the judge right?")
    cli("run", table([{"article": BEES.article, "summary": BEES.summaries["good"]}]))
    labelled(page.button, "Fail").click().run()
    assert len(labelling.queue(store, run, "host")[1]) == 1


def test_a_change_that_arrives_after_its_form_was_saved_is_no_error(visit):
    def form():
        from dashboard import browser

        changed = browser.kept(lambda label, key, on_change: on_change, "Comment", "", "rate-comment")
        browser.discard("rate-")
        changed()

    assert not AppTest.from_function(form, default_timeout=60).run().exception


def test_a_result_that_people_liked_is_not_among_the_worst_rated(visit, store, grade):
    labelling.rate(store, grade().json["id"], {"feedback": 5}, rater="one")
    assert ratings.worst_rated(store) == []
    assert "Worst-rated results" not in [heading.value for heading in visit().subheader]


def test_a_link_lists_every_submission_and_its_caps_can_be_raised(visit, store, link):
    for n in range(1, 10):
        learn(store, link, n)
    page = visit(tab="Try-it links")
    assert "김치는 1일이면" not in text(page)
    page.session_state[f"submissions-{link.id}"] = 2
    assert "김치는 1일이면" in text(page.run())
    [field for field in page.number_input if field.label == "Gradings in all"][-1].set_value(40)
    assert "9 of 40 gradings" in text(labelled(page.button, "Save the caps").click().run())


def test_a_score_beyond_the_scale_is_refused_and_stays_in_its_field(visit, store, cli, cases):
    run = cli("run", cases, "--json").json["runs"][0]["id"]
    page = visit(tab="Is the judge right?")
    labelled(page.number_input, "Score").set_value(850).run()
    assert "The score must be from 0 to 100." in text(labelled(page.button, "Pass").click().run())
    assert (labelled(page.number_input, "Score").value, labelling.queue(store, run, "host")[1]) == (850, [])


def test_the_next_cases_are_drawn_on_a_run_and_labelled_on_review(visit, cli, store):
    run = cli("examples", "--week", "--json").json["runs"][0]["id"]
    page = visit("runs", run=run)
    next(button for button in page.button if button.label == "Label the next 30").click().run()
    queue = visit(run=run, tab="Is the judge right?")
    assert not next(button for button in queue.button if button.label == "Pass").click().run().exception
    assert [len(part) for part in labelling.queue(store, run, "host")] == [29, 1]


@pytest.mark.parametrize(("summary", "named"), [({}, True), ({"summary": "Bees dance."}, False)])
def test_an_imported_case_is_named_only_if_its_graded_text_is_missing(visit, cli, table, store, summary, named):
    rows = [{"case": f"essay-{n}", "article": "On bees.", **summary, "score": 10 * n} for n in range(3)]
    run = cli("import", table(rows), "--json").json["runs"][0]["id"]
    press(visit("runs", run=run), "Label the next 3")
    shown = text(visit(run=run, tab="Is the judge right?"))
    assert ("On bees." in shown, "essay-" in shown) == (True, named)


def test_an_edited_copy_of_a_calibrated_version_is_not_calibrated(visit, store):
    parent, level = versions.named(store, "faithful"), {"points": [[0, 50]], "range": [0, 100], "pass_mark": 60}
    saved = versions.save(store, parent.child("fitted", options={**parent.options, "calibration": level}))
    page = visit("versions", version=saved.id, tab="Edit a copy")
    next(button for button in page.button if button.label == "Save as a new version").click().run()
    assert "calibration" not in versions.named(store, "fitted-copy").options


def test_a_blind_review_is_created_rated_exported_and_closed(browse, store, cli, table, loopback):
    cases = table([{"article": KIMCHI.article, "summary": KIMCHI.summaries["good"]}])
    for model in ("builtin:lexical", OPENAI):
        cli("run", cases, "--using", "grounded", "--model", model)
    page = browse("review", tab="Meetings")
    labelled(page.segmented_control, "Show").set_value("Two versions, blind").run()
    press(page, "Create and present")
    [review] = meetings.listed(store)
    assert browse.went[-1] == ("present", {"review": review.id})
    better = next(trial for trial in review.items[0] if store.run(store.trial(trial).run_id).model == OPENAI)
    meetings.prefer(store, review.token, 0, review.items[0].index(better), rater="one")
    labelling.rate(store, better, {"feedback": 2}, rater="one")

    page = browse("review")
    assert "beat grounded on builtin:lexical" in text(page)
    assert "2.0 ★" in text(page)
    assert "Export 1 rating and 1 blind choice" in [heading.value for heading in page.subheader]
    assert " on " not in text(press(page, "한국어"))
    page = browse("review", tab="Meetings")
    assert "it cannot be opened again" in text(page)
    press(page, "Close it for good")
    assert meetings.find(store, review.id).closed


def test_a_links_worst_rated_texts_become_a_set_and_it_is_closed(browse, store, link):
    labelling.rate(store, learn(store, link, 1).id, {"feedback": 2}, rater="guest 1", review=link.id)
    page = browse("review", tab="Try-it links")
    assert "Saved as" in text(press(page, "Save the worst-rated as a set"))
    assert len(case_sets.names(store)) == 1
    assert "This link is closed." in text(press(page, "Close it for good"))


def test_labelling_is_blind_and_then_links_to_the_trial_that_disagrees(browse, cli, table, store, loopback, tmp_path):
    (tmp_path / "mine.yaml").write_text('inputs: [question, reply]\nprompt: "{{ question }} {{ reply }}"')
    scores = iter([10, 70, 90])
    loopback.script = lambda asked: Said(str(next(scores)))
    cases = table([{"question": "언제 오나요?", "reply": "내일 갑니다."}])
    cli("run", cases, "--using", tmp_path / "mine.yaml", "--model", OPENAI, "--repeats", 3, "--concurrency", 1)
    page = browse("review", tab="Is the judge right?")
    assert "/ 100" not in text(page)
    assert "Kappa" not in text(page)
    shown = text(press(typed(page, "Reason", "날짜가 틀렸다"), "Fail"))
    assert all(words in shown for words in ("Too few labels to tell", "People: fail.", "날짜가 틀렸다"))

    page = browse.follow("Analysis")
    assert "<b>90</b>" in text(page)
    labelled(page.selectbox, "Reason").set_value("Too vague").run()
    assert labelled(press(page, "한국어").selectbox, "이유").value == "Too vague"
