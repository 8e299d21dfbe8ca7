"""Who a visitor is. On loopback everyone is the host; when sharing, only a browser that opened the host link."""

import os
import re
import secrets
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st
from starlette.requests import HTTPConnection

from steadyscore.base.addresses import is_loopback

HOST_COOKIE = "steadyscore_host"
GUEST_COOKIE = "steadyscore_guest"


@dataclass
class Sharing:
    secret: str | None = None
    """Set once, before the server listens, and kept in memory only."""
    address: str = ""
    """Where other people's browsers reach the server."""


sharing = Sharing()


def public_url() -> str:
    """The address of a proxy in front of the dashboard, if there is one."""
    return os.environ.get("STEADYSCORE_URL", "").rstrip("/")


def own_names() -> list[str]:
    """Checking the Host header against these keeps another site's page from reaching loopback by its own DNS name."""
    return ["127.0.0.1", "localhost", *filter(None, [urlsplit(public_url()).hostname])]


def is_own_name(host: str) -> bool:
    """When sharing, any numeric address will do: it cannot be another site's name."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in own_names() or bool(sharing.secret and ip_address(name))
    except ValueError:
        return False


def is_secret(offered: str) -> bool:
    return sharing.secret is not None and secrets.compare_digest(
        offered.encode(errors="replace"), sharing.secret.encode()
    )


def may_enter(connection: HTTPConnection, *, by_token: bool) -> bool:
    """The one check, made before any page or WebSocket. A path that is opened `by_token` checks that itself."""
    if is_secret(connection.cookies.get(HOST_COOKIE, "")):
        return True
    return is_own_name(connection.headers.get("host", "")) and (by_token or sharing.secret is None)


def is_from_own_page(post: HTTPConnection) -> bool:
    """Whether a form is a guest's own doing. A browser names the site that sends one, and lends no other our cookie."""
    host = post.headers.get("host", "")
    own = (f"http://{host}", f"https://{host}", public_url())
    return post.headers.get("origin", own[0]) in own and guest_cookie(post.cookies) is not None


def guest_cookie(cookies: Mapping[str, str]) -> str | None:
    cookie = str(cookies.get(GUEST_COOKIE, ""))
    return cookie if re.fullmatch("[0-9a-f]{16}", cookie) else None


def is_private() -> bool:
    """Whether what this visitor types reaches the server without crossing a network in the clear."""
    page = urlsplit(st.context.url or "http://localhost")
    return page.scheme == "https" or all(map(_is_here, (st.context.ip_address or "localhost", page.hostname or "")))


def _is_here(host: str) -> bool:
    """Only this computer's own addresses can be listened on."""
    if is_loopback(host):
        return True
    try:
        family = socket.AF_INET6 if ip_address(host).version == 6 else socket.AF_INET
        socket.create_server((host, 0), family=family).close()
    except (OSError, ValueError):
        return False
    return True


def guest() -> str:
    """The name of the browser that a Streamlit page is drawn for."""
    token = guest_cookie(st.context.cookies) or st.session_state.setdefault("guest", secrets.token_hex(8))
    return f"guest {token}"


def rating_link(token: str) -> str:
    return f"{address()}/rate?review={token}"


def try_link(token: str) -> str:
    return f"{address()}/try?link={token}"


def label_link(token: str) -> str:
    return f"{address()}/label?link={token}"


def address() -> str:
    here = urlsplit(st.context.url or "")
    return public_url() or sharing.address or f"{here.scheme}://{here.netloc}"


def reachable_by_others() -> bool:
    return bool(sharing.secret or public_url())
