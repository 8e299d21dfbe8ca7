"""A page as one HTML document, which holds its style and script and may load nothing else."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup
from starlette.responses import HTMLResponse

from dashboard.plain.site import Page
from steadyscore.base.messages import LANGUAGES, current_language, tr
from steadyscore.render import markup as m
from steadyscore.render.palette import stylesheet

_STYLE = stylesheet() + Path(__file__).with_name("page.css").read_text(encoding="utf-8")
_SCRIPT = Path(__file__).with_name("page.js").read_text(encoding="utf-8")
_STYLE_HASH, _SCRIPT_HASH = (b64encode(sha256(text.encode()).digest()).decode() for text in (_STYLE, _SCRIPT))
_HEADERS = {
    # Our markup gives widths and colours in style attributes, which can fetch nothing under this policy.
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'sha256-{_SCRIPT_HASH}'; style-src 'sha256-{_STYLE_HASH}'; "
        "style-src-attr 'unsafe-inline'; img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    # Under no-referrer, a browser would not tell us a form's Origin either.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_DOCUMENT = Markup("""<!doctype html>
<html lang="{language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>{title} · Steadyscore</title><style>{style}</style></head>
<body class="ss" data-unsaved="{unsaved}" data-offline="{offline}" data-too-long="{too_long}">
<main data-state="{state}"><header><h1>{title}</h1>{switch}</header>{parts}</main>
<p id="news" class="unseen" role="status"></p><script>{script}</script></body></html>""")


def document(page: Page, status: int = 200, state: str = "") -> HTMLResponse:
    other = next(language for language in LANGUAGES if language != current_language())
    switch = Markup('<a href="{0}&amp;language={1}" lang="{1}">{2}</a>').format(page.url, other, LANGUAGES[other])
    html = _DOCUMENT.format(
        language=current_language(),
        title=page.title,
        style=Markup(_STYLE),
        script=Markup(_SCRIPT),
        unsaved=tr("Not saved yet."),
        offline=tr("No connection. What you entered is kept here: try again."),
        too_long=tr("That is far too long to send. Shorten it."),
        state=state,
        switch=switch if page.url else "",
        parts=m.join(m.block("part", part) for part in page.parts),
    )
    return HTMLResponse(html, status, _HEADERS)


def notice_page(words: str, status: int) -> HTMLResponse:
    return document(Page("Steadyscore", "", [m.notice(words, "bad")]), status)


def heading(words: str) -> Markup:
    """The start of what is new on a page. It takes the focus, which brings it into view and has it read out."""
    return Markup('<h2 tabindex="-1" autofocus>{}</h2>').format(words)


def anchor(url: str, words: object, *, current: bool = False) -> Markup:
    return Markup('<a href="{}" aria-current="{}">{}</a>').format(url, "page" if current else "false", words)
