"""Writing, correcting and hiding a judge on the Versions page."""

import pytest

import steadyscore
from benchmarks.loopback import Raw, Said
from dashboard import access
from dashboard.browser import host_drafts
from dashboard.versions import criteria_table
from steadyscore.judges.kinds import judge_of
from steadyscore.runs import versions
from tests.people.test_review_pages import labelled, text, visit
from tests.texts import OPENAI

__all__ = ["visit"]
TONE = {"name": "tone", "ask": "Is it kind?", "range": [1, 5]}
FAITHFUL = judge_of(versions.builtin()["faithful"]).content()["criteria"]


@pytest.fixture(autouse=True)
def model(monkeypatch, loopback):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)


@pytest.fixture
def edit(visit, store):
    """Opens a judge whose criteria table holds these changes to its rows."""

    def page(version, criteria, **changes):
        rows = {n: criteria_table._row(row) | changes.get(row["name"], {}) for n, row in enumerate(criteria)}
        host_drafts(access.guest())[f"edit-{version.id}-criteria"] = rows
        return visit("versions", version=version.id, tab="Edit a copy")

    return page


def press(page, label):
    assert not labelled(page.button, label).click().run().exception


def test_a_new_judge_guesses_from_names_keeps_a_persons_choice_and_forgets_a_reply_after_a_failed_try(visit, loopback):
    page = visit("versions", tab="New judge")
    page.button_group[0].set_value("My prompt").run()
    labelled(page.text_area, "The prompt").input("Rate from 1 to 10: {article} {summary}").run()
    loopback.script = lambda asked: {"id": 9, "latency_ms": 5, "total": 7, "facts": 4, "style": 3}
    press(page, "Try on one case")
    assert "read as 7 out of 10: facts 4, style 3." in text(page)
    labelled(page.selectbox, "Score").select("facts").run()
    press(page, "Try on one case")
    assert "read as 4 out of 10" in text(page)
    loopback.script = lambda asked: Raw({"error": {"message": "no"}}, 400)
    press(page, "Try on one case")
    assert ("rejected" in text(page), "read as" in text(page)) == (True, False)


@pytest.mark.parametrize(
    "fields",
    [
        {
            "system": "Be fair.",
            "prompt": "{article} {summary}",
            "after": "점수:",
            "settings": {"prompt": {"temperature": 0}},
        },
        {"prompt": [["user", "{article}"], ["assistant", "OK"], ["user", "{summary}"]], "values": {"A+": 1, "no": 0}},
        {
            "endpoint": {
                "url": "http://127.0.0.1:8689/grade",
                "headers": {"X-Team": "a: b"},
                "body": {"t": "{article}"},
            },
            "components": {"사실": {"path": "parts.facts", "values": {"VERY GOOD": 0.85}, "weight": 30}},
            "better": "lower",
            "pass_mark": 60,
        },
    ],
)
def test_a_saved_prompt_or_service_is_corrected_in_its_place_and_nothing_else_changes(visit, store, fields):
    old = versions.save(store, steadyscore.judge("mine", **fields).version)
    page = visit("versions", version=old.id, tab="Edit a copy")
    labelled(page.text_input, "Pass mark").input("850").run()
    assert "must lie between 0 and 100" in text(page)
    labelled(page.text_input, "Pass mark").input("35").run()
    assert "Changed: options.pass_mark." in text(page)
    press(page, "Save in its place")
    new = versions.named(store, "mine")
    assert (judge_of(new).pass_mark, new.parent, versions.unlisted(store)) == (35, old.id, [store.version(old.id)])
    assert old.id not in [version.id for version in versions.available(store)]


def test_a_renamed_criterion_keeps_its_prompt_and_settings(edit, store):
    usual = steadyscore.judge("usual", criteria=[TONE]).version.prompts["tone"]
    own = {"prompts": {"tone": f"Mine. {usual}"}, "settings": {"tone": {"temperature": 0.5}}}
    old = versions.save(store, steadyscore.judge("mine", criteria=[TONE], **own).version)
    press(edit(old, [TONE], tone={"name": "manner"}), "Save as a new version")
    new = versions.named(store, "mine-copy")
    assert (new.prompts, new.settings_for("manner").temperature) == ({"manner": f"Mine. {usual}"}, 0.5)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"coverage": {"weight": 10}}, "While critical_thinking applies, coverage still weighs 45."),
        ({"critical_thinking": {"reweigh": "coverage: 5"}}, "Changed: criteria.critical_thinking.reweigh."),
        ({"faithfulness": {"weight": 10}}, "faithfulness takes points away, so it has no weight."),
        ({"coverage": {"low": 1, "high": 5}}, "Give coverage exactly one of these"),
    ],
)
def test_no_edit_of_the_criteria_is_silently_without_effect(edit, changes, said):
    assert said in text(edit(versions.builtin()["faithful"], FAITHFUL, **changes))


def test_a_checklist_of_one_word_is_an_item_and_not_a_new_input(edit, store):
    old = versions.save(store, steadyscore.judge("mine", criteria=[TONE]).version)
    press(edit(old, [TONE], tone={"low": None, "high": None, "checklist": "polite"}), "Save as a new version")
    assert judge_of(versions.named(store, "mine-copy")).criteria[0].checklist == ["polite"]


def test_pages_show_a_conversation_and_a_number(visit, store, loopback):
    loopback.script = lambda asked: Said("70")
    judge = steadyscore.judge("mine", inputs=["n", "talk"], prompt="{n} {talk}")
    graded = steadyscore.grade(using=judge, n=3, talk=[{"speaker": "Kim", "text": "Hello"}])
    assert "3 → Kim: Hello" in text(visit("evaluate"))
    for page in (visit("evaluate", trial=graded.id), visit("trial", id=graded.id)):
        assert "70" in text(page)
