"""A real server and a real browser. A test fails if the server logs a traceback or the page asks another host."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.driving import CHROMIUM, Dashboard, launch, settle
from tests.browser.forking import ForkedDashboard

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "60000"))
expect.set_options(timeout=PATIENCE_MS)
# With no graphics card, drawing what fades and spins takes a third of the browser's time.
STILL = """const still = new CSSStyleSheet();
still.replaceSync(`*, ::before, ::after { transition: none !important }
    [data-testid=stSkeleton], [data-testid=stStatusWidget] * { animation: none !important }`);
document.adoptedStyleSheets.push(still);"""


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH, so no browser test can run.")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def serve(home, browser):
    """Starts the dashboard on this test's data folder, with the environment as it is at that moment."""
    started = []

    def start(*options, **settings):
        started.append((Dashboard if "command" in settings else ForkedDashboard)(home, *options, **settings))
        return started[-1]

    yield start
    for dashboard in started:
        dashboard.stop()
        assert "Traceback" not in dashboard.log, dashboard.log


@pytest.fixture
def visit(browser):
    """Opens a URL as a new visitor, with no cookies."""
    contexts, elsewhere = [], []

    def note(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:", "file:")):
            elsewhere.append(request.url)

    def open_page(url, width=1440, height=900, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, reduced_motion="reduce", **options))
        contexts[-1].add_init_script(STILL)
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("request", note)
        response = page.goto(url)
        # A plain page, which has a content policy, is whole when it arrives.
        if url.startswith("http") and "content-security-policy" not in response.headers:
            settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert elsewhere == []
