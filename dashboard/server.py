"""Starts the dashboard."""

import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from streamlit import cli_util, net_util

from dashboard import access, api
from dashboard.browser import YEAR_SECONDS
from dashboard.widgets import explain
from steadyscore.base.errors import InputError

ENTRY = Path(__file__).parent / "app" / "main.py"
PORTS = range(8501, 8601)


def serve(port: int | None, *, share: bool) -> None:
    api.check_settings()
    address = "0.0.0.0" if share else "127.0.0.1"
    port = _free_port(address, port)
    url = f"http://127.0.0.1:{port}"
    hosts = access.own_names()
    announcement = f"Steadyscore is at {url}"
    if share:
        access.sharing.secret = secrets.token_urlsafe(24)
        access.sharing.address = access.public_url() or f"http://{net_util.get_internal_ip()}:{port}"
        url, hosts = f"{access.sharing.address}/host/{access.sharing.secret}", ["*"]
        announcement = f"Host link: {url}\nIt opens everything, so keep it to yourself. Raters' links are on Review."

    @asynccontextmanager
    async def lifespan(app: st.App) -> AsyncIterator[None]:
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
        routes=[Route("/host/{secret}", _enter), *api.ROUTES],
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=_name_guest)],
        lifespan=lifespan,
        on_script_error=explain,
    ).run(
        config={
            "server.address": address,
            "server.port": port,
            "server.allowedHosts": hosts,
            "server.enableAgentApi": False,
            "browser.serverAddress": urlsplit(url).hostname,
            "browser.gatherUsageStats": False,
        }
    )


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


async def _name_guest(request: Request, call_next: RequestResponseEndpoint) -> Response:
    response = await call_next(request)
    response.headers["Referrer-Policy"] = "no-referrer"
    if access.GUEST_COOKIE not in request.cookies and response.headers.get("content-type", "").startswith("text/html"):
        response.set_cookie(access.GUEST_COOKIE, secrets.token_hex(8), YEAR_SECONDS, httponly=True, secure=_secure())
    return response


def _secure() -> bool:
    return access.public_url().startswith("https:")
