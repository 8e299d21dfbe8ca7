"""The route of a kind of link: its checks, its language, and answering a whole room at once.

A page is one HTML document, which holds its style and script and may load nothing else.
"""

import asyncio
import logging
from base64 import b64encode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from dashboard import access
from dashboard.browser import YEAR_SECONDS
from dashboard.plain.site import OUT_OF_DATE, FormReply, Page, Site, Visit
from steadyscore.base.errors import InputError
from steadyscore.base.messages import LANGUAGES, SOURCE, current_language, retell, speaking, tr
from steadyscore.base.records import digest
from steadyscore.render import markup as m
from steadyscore.render.palette import stylesheet
from steadyscore.store import open_store
from steadyscore.store.moment import Moment, crowd

LANGUAGE_COOKIE = "steadyscore_language"
MAX_BODY_BYTES = 2 * 2**20
SLOW_AT_ONCE = 256

_slow = ThreadPoolExecutor(SLOW_AT_ONCE, thread_name_prefix="link-grading")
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


async def _in_turn(work: Callable[[Moment], Response], language: str) -> Response:
    return await asyncio.wrap_future(crowd(open_store()).work(speaking(language)(work)))


def route(site: Site) -> Route:
    async def respond(request: Request) -> Response:
        with speaking(language := language_of(request)):
            try:
                return await (_post if request.method == "POST" else _get)(site, request, language)
            except ClientDisconnect:
                return Response(status_code=400)
            except HTTPException as too_large:
                return Response(status_code=too_large.status_code)
            except Exception as error:
                return _refused(request, _words(error), 404 if isinstance(error, InputError) else 503)

    return Route(site.path, respond, methods=["GET", "POST"], max_body_size=MAX_BODY_BYTES)


def language_of(request: HTTPConnection) -> str:
    """The visitor's own choice, or else their browser's first."""
    wanted = (request.cookies.get(LANGUAGE_COOKIE), request.headers.get("accept-language", "")[:2].lower())
    return next((language for language in wanted if language and language in LANGUAGES), SOURCE)


async def _get(site: Site, request: Request, language: str) -> Response:
    visit = Visit(request.state.guest, request.query_params, {})
    if (chosen := visit.query.get("language", "")) in LANGUAGES:
        back = RedirectResponse(f"{site.path}?{request.url.remove_query_params('language').query}", 303)
        back.set_cookie(LANGUAGE_COOKIE, chosen, YEAR_SECONDS)
        return back
    if "state" not in visit.query:
        return await _in_turn(partial(_page, site, visit, 200), language)
    state = await asyncio.wrap_future(crowd(open_store()).glance(lambda store: site.state(store, visit)))
    return PlainTextResponse(digest(state))


def _page(site: Site, visit: Visit, status: int, store: Moment) -> Response:
    return _document(site.page(store, visit), status, digest(site.state(store, visit)))


async def _post(site: Site, request: Request, language: str) -> Response:
    if not access.is_from_own_page(request):
        return _refused(request, tr("Send this form from its own page, with cookies allowed."), 403)
    form = dict(parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True))
    visit, name = Visit(request.state.guest, request.query_params, form), form.get("do", "")

    def answer(reply: FormReply) -> Response:
        if _by_script(request):
            return JSONResponse(asdict(reply))
        return RedirectResponse(reply.go or f"{site.path}?{request.url.query}", 303)

    try:
        if name in site.slow_actions:
            return answer(await asyncio.wrap_future(_slow.submit(speaking(language)(site.slow_actions[name]), visit)))
        if name in site.actions:
            return await _in_turn(lambda store: answer(site.actions[name](store, visit)), language)
        raise InputError(OUT_OF_DATE)
    except Exception as error:
        words, status = _words(error), 400 if isinstance(error, InputError) else 503
    if _by_script(request):
        return _refused(request, words, status)
    return await _in_turn(partial(_page, site, replace(visit, refusal=FormReply(words, "bad")), status), language)


def _by_script(request: Request) -> bool:
    return request.headers.get("accept") == "application/json"


def _refused(request: Request, words: str, status: int) -> Response:
    return JSONResponse(asdict(FormReply(words, "bad")), status) if _by_script(request) else notice_page(words, status)


def _words(error: Exception) -> str:
    """Any other error than the visitor's own may name the host's files or account, so it goes to the terminal."""
    if isinstance(error, InputError):
        return retell(str(error))
    logging.getLogger(__name__).error("A link's page failed", exc_info=error)
    return tr("That did not work just now. Try again in a moment, or tell the host.")


def _document(page: Page, status: int = 200, state: str = "") -> HTMLResponse:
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
    return _document(Page("Steadyscore", "", [m.notice(words, "bad")]), status)
