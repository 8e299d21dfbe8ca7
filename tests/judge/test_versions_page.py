"""Writing, correcting and hiding a judge on the Versions page."""

import re
from itertools import cycle

import pytest
from markupsafe import Markup

import steadyscore
from benchmarks.loopback import Raw, Said
from dashboard.versions.criteria import _row
from steadyscore.base.messages import speaking, tr_name
from steadyscore.base.records import Settings
from steadyscore.judges.changes import Change, changes
from steadyscore.judges.criteria import Criterion
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.render.report_markup import changes_list
from steadyscore.runs import versions
from tests.pages import labelled, press, text, typed
from tests.texts import KIMCHI, OPENAI, REPLIES

TONE = {"name": "tone", "ask": "Is it kind?", "range": [1, 5]}
FAITHFUL = judge_of(versions.builtin()["faithful"]).content()["criteria"]


@pytest.fixture(autouse=True)
def model(monkeypatch, loopback):
    monkeypatch.setenv("STEADYSCORE_MODEL", OPENAI)


@pytest.fixture
def edit(browse, store):
    """Opens a judge whose criteria table holds these changes to its rows."""

    def page(version, criteria, **changes):
        rows = [_row(row) | changes.get(row["name"], {}) for row in criteria]
        browse("versions").session_state["visit"].drafts[f"edit-{version.id}-criteria"] = list(enumerate(rows))
        return browse("versions", version=version.id, tab="Edit a copy")

    return page


def test_a_new_judge_guesses_from_names_keeps_a_persons_choice_and_forgets_a_reply_after_a_failed_try(browse, loopback):
    page = browse("versions", tab="New judge")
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
def test_a_saved_prompt_or_service_is_corrected_in_its_place_and_nothing_else_changes(browse, store, fields):
    old = versions.save(store, steadyscore.judge("mine", **fields).version)
    page = browse("versions", version=old.id, tab="Edit a copy")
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


def test_pages_show_a_conversation_and_a_number(browse, store, loopback):
    loopback.script = lambda asked: Said("70")
    judge = steadyscore.judge("mine", inputs=["n", "talk"], prompt="{n} {talk}")
    graded = steadyscore.grade(using=judge, n=3, talk=[{"speaker": "Kim", "text": "Hello"}])
    assert "3 → Kim: Hello" in text(browse("evaluate"))
    for page in (browse("evaluate", trial=graded.id), browse("trial", id=graded.id)):
        assert "70" in text(page)


def test_a_service_is_tried_saved_and_its_swing_is_traced_to_a_component(browse, loopback, store):
    facts = cycle([50, 20])
    loopback.script = lambda asked: Raw({"total": (own := next(facts)) + 30, "parts": {"사실성": own, "style": 30}})
    page = browse("versions", tab="New judge")
    page.button_group[0].set_value("My service").run()
    typed(page, "URL", f"http://127.0.0.1:{loopback.server_port}/grade")
    assert f"sent to the service at 127.0.0.1:{loopback.server_port}" in text(page)
    assert loopback.asked == []
    assert "This reply is read as 80 out of 100: 사실성 50, style 30." in text(press(page, "Try on one case"))
    press(page, "Save the judge")

    page = browse("evaluate")
    page.pills[0].set_value(KIMCHI.id).run()
    labelled(page.selectbox, "Version").set_value(versions.named(store, "my judge").id).run()
    assert "사실성 causes 100% of it." in text(press(page, "Grade 10 times"))


def test_a_prompt_is_sent_as_written(browse, loopback):
    loopback.script = lambda asked: Said("70")
    page = browse("versions", tab="New judge")
    page.button_group[0].set_value("My prompt").run()
    assert "the file: inputs: [question, answer]" in text(
        typed(page, "The prompt", "채점하세요. {question} / {answer}")
    )
    typed(page, "The prompt", "채점하세요. {{ summary }}")
    typed(page, "Summary", "짧다.")
    assert "This reply is read as 70 out of 100." in text(press(page, "Try on one case"))
    assert [asked.prompt for asked in loopback.asked] == ["채점하세요. 짧다."]


def test_evaluate_asks_for_a_judges_own_inputs(browse, store):
    own = versions.save(store, versions.from_file(REPLIES.encode(), "replies.yaml"))
    page = browse("evaluate")
    labelled(page.selectbox, "Version").set_value(own.id).run()
    typed(page, "Question", "환불되나요?")
    typed(page, "Reply", "네, 7일 안에 됩니다.")
    shown = text(press(page, "Grade"))
    assert ("<b>81</b>" in shown, "Score breakdown" in shown, "Length candidates" in shown) == (True, True, False)


def test_a_prompt_is_checked_as_it_is_edited_and_an_unknown_version_is_named_as_such(browse):
    page = browse("versions", version="faithful", tab="Edit a copy")
    assert "no placeholder &#39;articel&#39;" in text(typed(page, "The prompt", "{{ articel }}"))
    assert "Valid. Changed: prompts.reference." in text(typed(page, "The prompt", "Be brief. {{ article }}"))
    assert "There is no such version here." in text(browse("versions", version="gone"))


def test_a_korean_page_names_thinking_levels_and_a_files_keys_in_korean(browse, store):
    faithful = versions.named(store, "faithful")
    settings, options = {"default": {"thinking": "high"}}, faithful.options | {"combine": "median", "pass_mark": 55}
    child = versions.save(store, faithful.child("사본", settings=settings, options=options, pinned=False))
    with speaking("ko"):
        listed = Markup(changes_list(changes(faithful, child))).striptags()
    assert ("옵션 › 합격선" in listed, "→ 높음" in listed, re.findall("[a-z]+", listed)) == (True, True, [])
    with speaking("ko"):
        assert "score → low" in changes_list([Change("options.score_at", "score", "low")])

    page = browse("versions", version=child.id)
    assert ": 높음" in text(press(page, "한국어"))


def test_every_key_of_a_judge_file_has_a_korean_name():
    with speaking("ko"):
        keys = [field.alias or key for kind in (Judge, Criterion, Settings) for key, field in kind.model_fields.items()]
        assert [key for key in keys if tr_name(key).isascii()] == []
