"""A seeded random walk over every page, with a model that fails at times.

Each round presses something, fills in two fields, and then disturbs the page. No page may crash, every control must
take its click, and what was typed or chosen must still be there.

For a longer walk, or another: WALK_ROUNDS=20 WALK_SEED=7 pytest tests/browser/test_walk.py
"""

import os
import random
from itertools import count, cycle
from pathlib import Path

import pytest

from benchmarks.loopback import Raw, Said
from dashboard.navigation import MENU
from steadyscore.imports import examples
from steadyscore.runs import versions
from tests.browser.actions import answered, press
from tests.texts import GEMINI, KIMCHI, MARKUP, REPLIES

ROUNDS, SEED = int(os.environ.get("WALK_ROUNDS", "1")), os.environ.get("WALK_SEED", "1")
ARTICLE = " ".join(KIMCHI.article.split())
TEXTS = ("", " ", "0", "-1", "논리/표현 v2", "{{ summary", MARKUP, KIMCHI.summaries["good"], ARTICLE)
CONTROLS = Path(__file__).with_name("controls.js").read_text(encoding="utf-8")
TABS = {
    "runs": ["Findings", "Steady it", "What if", "Probes", "Compare", "Trials and export", "All runs"],
    "versions": ["Edit a copy", "Lineage and diff", "Improve", "Production", "New judge"],
    "review": ["Satisfaction", "Meetings", "Try-it links", "Is the judge right?"],
}
OVERLAYS = ':is([data-testid="stPopoverBody"], [data-testid="stDialog"] [role="dialog"]):visible'


def moody(seed):
    chance = random.Random(seed)

    def script(asked):
        faults = [Raw({"error": {"message": "No."}}, status) for status in (400, 401)] + [Said("Sorry."), Said("{")]
        return chance.choice(faults) if chance.random() < 0.1 else asked.answer()

    return script


class Walker:
    def __init__(self, page, dashboard):
        self.page, self.dashboard, self.chance = page, dashboard, random.Random(SEED)
        self.done, self.checked = [], 0
        self.entered = {}
        """What the walk put in each field, by the field's name."""
        self.openers = []
        """The names of the buttons that opened the dialog and the popover on view."""

    def controls(self):
        """By name, those of the topmost layer. Each has a kind and a value."""
        return self.page.evaluate(CONTROLS)

    def control(self, name):
        return self.page.locator(f'[data-walk="{self.controls()[name]["number"]}"]')

    def did(self, what):
        self.done.append(what)
        # One action can take several drawings, as when a dialog leads to another page.
        answered(self.page)
        before, now = None, (self.page.url, self.controls())
        while now != before:
            answered(self.page)
            before, now = now, (self.page.url, self.controls())
        del self.openers[self.page.locator(OVERLAYS).count() :]
        crashed = self.page.get_by_test_id("stException").count() or "Traceback" in self.dashboard.log
        assert not crashed, self.dashboard.log[-2500:]

    def open(self, name):
        tab = f"?tab={self.chance.choice(TABS[name])}" if name in TABS else ""
        self.page.goto(f"{self.dashboard.url}/{name * (name != 'evaluate')}{tab}")
        self.entered.clear()
        self.did(f"open {name}{tab}")

    def press(self):
        if names := [name for name, control in self.controls().items() if control["kind"] == "button"]:
            self.control(name := self.chance.choice(names)).click()
            self.openers.append(name)
            self.did(f"press {name}")

    def enter(self):
        fields = {name: control["kind"] for name, control in self.controls().items() if control["kind"] != "button"}
        if not fields:
            return
        name = self.chance.choice(list(fields))
        field, kind, text = self.control(name), fields[name], self.chance.choice(TEXTS)
        if kind == "text":
            field.fill(text)
            field.blur()
        elif kind == "number":
            field.focus()
            self.page.keyboard.press("ArrowUp")
            field.blur()
        else:
            # A list shuts when the page scrolls.
            field.scroll_into_view_if_needed()
            answered(self.page)
            field.click()
        if kind == "list":
            options = self.page.get_by_role("option")
            options.first.wait_for()
            options.nth(self.chance.randrange(options.count())).click()
            answered(self.page)
            if self.page.get_by_role("listbox").count():
                self.page.keyboard.press("Escape")
        self.did(f"enter {name}")
        if now := self.controls().get(name):
            assert kind != "text" or now["value"] == text
            self.entered[name] = now["value"]

    def disturb(self, disturbance):
        """A value that a later action replaced is no longer the walk's own."""
        before, openers = self.controls(), list(self.openers)
        own = {name: value for name, value in self.entered.items() if before.get(name, {}).get("value") == value}
        for _ in openers:
            self.page.keyboard.press("Escape")
            answered(self.page)
        disturbance(self.page)
        self.did(disturbance.__name__)
        for name in openers:
            if name not in self.controls():
                self.unfold(before)
            self.control(name).click()
            self.openers.append(name)
            self.did(f"press {name} again")
        if own.keys() - self.controls().keys():
            self.unfold(before)
        after = self.controls()
        assert {name: after.get(name, {}).get("value", "not on the page") for name in own} == own
        self.checked += len(own)

    def unfold(self, before):
        while shut := [name for name, now in self.controls().items() if now["value"] == "shut"]:
            if not (wanted := [name for name in shut if before.get(name, {}).get("value") != "shut"]):
                break
            self.control(wanted[0]).click()
            self.did(f"unfold {wanted[0]}")


def reload(page):
    page.reload()


def change_page(page):
    page.get_by_role("banner").get_by_role("link", name="Runs" if "/review" in page.url else "Review").click()
    answered(page)
    page.go_back()


def change_language(page):
    for language in ("한국어", "English"):
        press(page, language)
        answered(page)


@pytest.fixture
def others_write(cli, cases, store):
    numbers = count()

    def another_person_writes(page):
        cli("run", cases, "--repeats", 2, "--model", "builtin:lexical")
        name = f"theirs {next(numbers)}"
        versions.save(store, versions.renamed(versions.from_file(REPLIES.encode(), "replies.yaml"), name))
        change_language(page)

    return another_person_writes


def test_no_page_crashes_or_loses_what_was_entered(
    serve, visit, loopback, store, monkeypatch, others_write, cli, cases
):
    monkeypatch.setenv("STEADYSCORE_MODEL", GEMINI)
    loopback.script = moody(SEED)
    examples.load_examples(store)
    cli("run", cases, "--repeats", 2)
    dashboard = serve()
    walker = Walker(visit(f"{dashboard.url}/trial"), dashboard)
    walker.did("open a trial that is not there")
    disturbances = [reload, change_page, change_language, others_write]
    walker.chance.shuffle(disturbances)
    turns = cycle(disturbances)
    try:
        for name in MENU:
            for number in range(ROUNDS):
                if number % 2 == 0:
                    walker.open(name)
                walker.press()
                walker.enter()
                walker.enter()
                walker.disturb(next(turns))
    finally:
        print(*walker.done[-25:], walker.page.url, sep="\n")
    assert walker.checked >= ROUNDS * len(MENU) / 2
