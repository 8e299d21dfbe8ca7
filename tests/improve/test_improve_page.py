"""A campaign on the Versions page."""

from benchmarks.loopback import Raw
from tests.improve.story import MODEL, REASON, Story, success
from tests.pages import press, text, typed


def say(page, verdict, nth=0):
    [field for field in page.segmented_control if field.label == "Verdict"][nth].set_value(verdict).run()


def test_a_person_reviews_retries_a_rejected_request_and_opens_the_adopted_version(browse, loopback, monkeypatch):
    monkeypatch.setenv("STEADYSCORE_MODEL", MODEL)
    story = success()
    loopback.script = lambda asked: Raw("Not today", 400) if "instructions" in asked.fields else story(asked)
    press(browse("versions", version="titles", tab="Improve"), "Start the campaign")
    page = browse.follow()
    assert "The first outputs are ready" in text(page)
    assert "Cases by version" not in [heading.value for heading in page.subheader]
    say(page, "fail")
    say(page, "pass", 1)
    typed(page, "Why it fails", REASON)
    assert "The judge agrees with 2 of 2 reviews" in text(press(page, "Save the reviews"))

    assert "The model that revises did not answer" in text(press(page, "Go on"))
    assert text(page).count("Not today") == 1
    loopback.script = story
    shown = text(press(page, "Resume"))
    assert all(words in shown for words in ("v1 gains 2 of 4 held-out cases", "not measured", "<ins>", REASON))
    assert "It was adopted by host as titles." in text(press(page, "Yes, adopt it"))
    assert any("Write a title by rule v1." in code.value for code in browse.follow("Open the adopted version").code)


def test_unsaved_verdicts_outlive_a_name_and_a_reload_and_go_on_saves_them(browse, loopback, cli, store):
    loopback.script = Story()
    cli("improve", "titles", "--model", MODEL, "--pause", "--by-hand", "--repeats", 1)
    assert browse("versions", tab="Improve").expander[0].label == "Open campaigns (1)"
    page = browse.follow("Open")
    say(page, "fail")
    assert "Say why bus fails" in text(press(page, "Go on"))
    typed(page, "Why it fails", REASON)
    page = typed(browse("versions", **page.query_params), "Your name", "민아")
    assert "1 review not saved yet." in text(page)
    assert "Write revision 1 of 3" in text(press(page, "Go on"))
    assert store.query("SELECT rater, value ->> '$', reason FROM labels") == [("민아", "fail", REASON)]
    assert "It was ended by 민아." in text(press(page, "End it for good"))
