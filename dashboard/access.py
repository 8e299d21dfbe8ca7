"""Who a visitor is. On loopback everyone is the host; when sharing, only a browser that opened the host link."""

import os
import re
import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st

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


def is_host() -> bool:
    return sharing.secret is None or is_secret(st.context.cookies.get(HOST_COOKIE, ""))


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
    """A name that stays with this browser, so that a changed rating replaces the earlier one even after a reload."""
    cookie = str(st.context.cookies.get(GUEST_COOKIE, ""))
    token = (
        cookie if re.fullmatch("[0-9a-f]{16}", cookie) else st.session_state.setdefault("guest", secrets.token_hex(8))
    )
    return f"guest {token}"


def rating_link(token: str) -> str:
    return f"{address()}/rate?review={token}"


def try_link(token: str) -> str:
    return f"{address()}/try?link={token}"


def address() -> str:
    here = urlsplit(st.context.url or "")
    return public_url() or sharing.address or f"{here.scheme}://{here.netloc}"


def reachable_by_others() -> bool:
    return bool(sharing.secret or public_url())
