"""Starts the dashboard."""

import ctypes
import gc
import platform
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose
from streamlit import cli_util, net_util

from dashboard import access, api, plain
from dashboard.browser import YEAR_SECONDS
from dashboard.plain.serving import language_of, notice_page
from dashboard.widgets import explain
from steadyscore.base.errors import InputError
from steadyscore.base.messages import speaking, tr

ENTRY = Path(__file__).parent / "app" / "main.py"
PORTS = range(8501, 8601)
SWEEP_AFTER = 2000
"""New objects. The commands, which are soon over, sweep far less often."""
_M_ARENA_MAX = -8
_LINKS = {route.path for route in plain.ROUTES}
_UNGUARDED = {"/_stcore/health", *(route.path for route in api.ROUTES)}
"""The routes for apps make checks of their own, and answer in JSON."""


def serve(port: int | None, *, share: bool) -> None:
    api.check_settings()
    _share_one_heap()
    address = "0.0.0.0" if share else "127.0.0.1"
    port = _free_port(address, port)
    url = f"http://127.0.0.1:{port}"
    announcement = f"Steadyscore is at {url}"
    if share:
        access.sharing.secret = secrets.token_urlsafe(24)
        access.sharing.address = access.public_url() or f"http://{net_util.get_internal_ip()}:{port}"
        url = f"{access.sharing.address}/host/{access.sharing.secret}"
        announcement = f"Host link: {url}\nIt opens everything, so keep it to yourself. Raters' links are on Review."

    @asynccontextmanager
    async def lifespan(app: st.App) -> AsyncIterator[None]:
        # Each new text leaves schema classes that only a full sweep frees. Without what is loaded by now, one is quick.
        gc.freeze()
        gc.set_threshold(SWEEP_AFTER)
        print(f"{announcement}\nPress Ctrl-C to stop.", flush=True)
        if sys.stdout.isatty():
            cli_util.open_browser(url)
        yield

    # Plotly uses pandas whenever it is in sys.modules, even while another visitor's thread is still importing it.
    import_module("pandas")
    # Streamlit looks for .streamlit/config.toml beside the launcher, which would be the console script.
    sys.argv = [str(ENTRY)]
    st.App(
        ENTRY,
        routes=[_HOST_LINK, *api.ROUTES, *plain.ROUTES],
        middleware=[Middleware(gate)],
        lifespan=lifespan,
        on_script_error=explain,
    ).run(
        config={
            "server.address": address,
            "server.port": port,
            "server.allowedHosts": ["*"] if share else access.own_names(),
            "server.enableAgentApi": False,
            "browser.serverAddress": urlsplit(url).hostname,
            "browser.gatherUsageStats": False,
        }
    )


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each keeps the most that it ever held, so memory would creep."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _free_port(address: str, wanted: int | None) -> int:
    for port in [wanted] if wanted else PORTS:
        try:
            socket.create_server((address, port)).close()
        except OSError:
            continue
        return port
    raise InputError(f"Port {wanted or PORTS[0]} is in use or not allowed. Choose another with --port.")


async def _enter(request: Request) -> Response:
    """Swap the host link for a cookie, which takes the secret out of the address bar before it is on a projector."""
    response = RedirectResponse("/")
    if access.is_secret(secret := request.path_params["secret"]):
        response.set_cookie(access.HOST_COOKIE, secret, httponly=True, samesite="lax", secure=_secure())
    return response


_HOST_LINK = Route("/host/{secret}", _enter)


def gate(app: ASGIApp) -> ASGIApp:
    """What every request passes first. A guest gets no further than the links' plain pages."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        connection, path, http = HTTPConnection(scope), scope["path"], scope["type"] == "http"
        unguarded = http and (path in _UNGUARDED or _HOST_LINK.path_regex.match(path))
        if unguarded or access.may_enter(connection, by_token=http and path in _LINKS):
            return await app(scope, receive, _naming_guest(connection, send))
        with speaking(language_of(connection)):
            words = f"{tr('This page needs a link.')} {tr('Scan the code, or open the link that the host gave you.')}"
            refusal = notice_page(words, 403) if http else WebSocketClose()
        return await refusal(scope, receive, send)

    return guarded


def _naming_guest(connection: HTTPConnection, send: Send) -> Send:
    """Gives a browser a name that stays, so that a changed rating replaces the earlier one even after a reload."""
    known = access.guest_cookie(connection.cookies)
    token = known or secrets.token_hex(8)
    connection.state.guest = f"guest {token}"

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.setdefault("Referrer-Policy", "no-referrer")
            if not known and headers.get("content-type", "").startswith("text/html"):
                cookie = f"{access.GUEST_COOKIE}={token}; Max-Age={YEAR_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                headers.append("Set-Cookie", f"{cookie}; Secure" if _secure() else cookie)
        await send(message)

    return sending


def _secure() -> bool:
    return access.public_url().startswith("https:")
