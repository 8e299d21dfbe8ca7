"""A seeded random walk over every page, with a model that fails at times.

For a longer one, or another: WALK_STEPS=200 WALK_SEED=7 pytest tests/browser/test_walk.py
"""

import os
import random
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from benchmarks.loopback import Raw, Said
from dashboard.navigation import MENU, TITLES
from steadyscore.imports import examples
from tests.browser.actions import answered
from tests.texts import GEMINI, KIMCHI, MARKUP

STEPS, SEED = int(os.environ.get("WALK_STEPS", "8")), os.environ.get("WALK_SEED", "1")
TEXTS = ("", " ", "0", "-1", "논리/표현 v2", "{{ summary", MARKUP, KIMCHI.summaries["good"], KIMCHI.article)
CONTROLS = ":is(button, summary, [role=tab], [role=radio], textarea, input[type=text], [role=combobox], a)"
USABLE = """all => all.map((it, n) => [n, it.tagName, it.role, (it.ariaLabel || it.innerText || "").slice(0, 40), it])
    .filter(([, , , label, it]) => it.checkVisibility() && !it.disabled && it.offsetWidth
        && (!it.href || it.href.startsWith(location.origin))
        // These lead to real servers, to a download of the entailment model, or to the browser's own dialogs.
        && !/Connect a model|Model$|Upload|Browse|[Ff]ullscreen|Copy/.test(label)
        && !it.closest('[data-testid="stElementToolbar"], .modebar, [data-testid="stFileUploader"]'))
    .map(it => it.slice(0, 4))"""


def moody(seed):
    chance = random.Random(seed)

    def script(asked):
        faults = [Raw({"error": {"message": "No."}}, status) for status in (400, 401)] + [Said("Sorry."), Said("{")]
        return chance.choice(faults) if chance.random() < 0.1 else asked.answer()

    return script


def step(page, chance):
    """Does one thing, and says what."""
    controls = page.locator(f':is([data-testid="stMain"], [data-testid="stPopoverBody"]) {CONTROLS}')
    usable = controls.evaluate_all(USABLE)
    if not usable or chance.random() < 0.12:
        page.reload()
        return "reload"
    n, tag, role, label = chance.choice(usable)
    # A control may be covered, or gone by now. That is a step that does nothing.
    with suppress(Error):
        if tag in ("TEXTAREA", "INPUT") and role != "combobox":
            controls.nth(n).fill(chance.choice(TEXTS), timeout=1000)
            page.keyboard.press("ControlOrMeta+Enter" if tag == "TEXTAREA" else "Enter")
            return f"type in {label}"
        controls.nth(n).click(timeout=1000)
        if role == "combobox":
            options = page.get_by_role("option")
            options.first.wait_for(timeout=1000)
            options.nth(chance.randrange(options.count())).click(timeout=1000)
        return f"press {label}"
    page.keyboard.press("Escape")
    return "nothing"


@pytest.mark.parametrize("pages", [[*TITLES][:3], [*TITLES][3:]], ids=" ".join)
def test_no_page_crashes(pages, serve, visit, loopback, store, monkeypatch):
    monkeypatch.setenv("STEADYSCORE_MODEL", GEMINI)
    loopback.script = moody(SEED)
    examples.load_examples(store)
    dashboard = serve()
    page, done = visit(dashboard.url), []
    for name in pages:
        chance = random.Random(f"{SEED} {name}")
        page.goto(f"{dashboard.url}/{name * (name != 'evaluate')}")
        answered(page)
        for _ in range(STEPS if name in MENU else 1):
            done.append(f"{name}: {step(page, chance)}")
            answered(page)
            crashed = page.get_by_test_id("stException").count() or "Traceback" in dashboard.log
            assert not crashed, "\n".join([*done[-15:], page.url, dashboard.log[-2500:]])
    assert sum(": press" in it or ": type" in it for it in done) > STEPS
