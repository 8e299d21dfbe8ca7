"""The HTTP that every transport shares: a deadline on the whole call, and the words in a server's error."""

import json
import os
import ssl
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from http.cookiejar import CookieJar
from typing import TypeVar
from urllib.request import getproxies, proxy_bypass

import httpx2

from steadyscore.base.addresses import is_loopback
from steadyscore.base.errors import Cause, InputError, StageError
from steadyscore.base.limits import MAX_REPLY_BYTES
from steadyscore.base.messages import in_english
from steadyscore.base.threads import in_background
from steadyscore.engine.attempts import Attempt
from steadyscore.models import transport

T = TypeVar("T")

LOOK_SECONDS = 0.25
"""How soon a call in flight notices that it was given up."""

recording: ContextVar[Attempt] = ContextVar("attempt")
"""The attempt whose bodies this thread's next request and reply are."""


@cache
def _certificates(*settings: str | None) -> ssl.SSLContext:
    """Shared, because reading the machine's certificates can take longer than a call."""
    try:
        return httpx2.create_ssl_context()
    except OSError as error:
        advice = in_english("SSL_CERT_FILE does not name a file of certificates. Correct it, or unset it.")
        raise InputError(advice) from error


def no_certificates() -> ssl.SSLContext:
    """A context for a client that opens no encrypted connection. It trusts nobody, and is quick to make."""
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Client:
    """The connections to one server. It reads each reply whole, within a deadline and a limit on its size.

    It follows no redirect, and reaches loopback without a proxy: either could take a key and the texts elsewhere.
    """

    def __init__(self, address: str, seconds: float) -> None:
        url, self._seconds = httpx2.URL(address), seconds
        self._direct = is_loopback(url.host)
        verify = _certificates(os.environ.get("SSL_CERT_FILE")) if url.scheme == "https" else no_certificates()
        # A shared pool looks at all of its connections twice a call, so each call in flight has its own client.
        self._connect = partial(
            httpx2.Client, timeout=seconds, verify=verify, cookies=CookieJar(), trust_env=not self._direct
        )
        try:
            self._idle = [self._connect()]
        except (ImportError, ValueError, httpx2.InvalidURL):
            # The library's own words may repeat the proxy's password.
            raise InputError(
                in_english(
                    "The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY cannot be used. It must be an http:// or "
                    "https:// address; SOCKS is not supported."
                )
            ) from None

    def send(
        self, method: str, url: httpx2.URL | str, headers: Mapping[str, str], body: bytes = b""
    ) -> httpx2.Response:
        """Send a request, and record both bodies. Raises StageError unless the server itself answered."""
        attempt = recording.get()
        attempt.request = attempt.request or body.decode()
        try:
            with self._line() as line, line.stream(method, url, headers=headers, content=body or None) as response:
                reply = self._body(response)
        except httpx2.HTTPError as error:
            if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                attempt.cost = 0.0
            raise self._failure(error, httpx2.URL(url).netloc.decode()) from None
        if response.status_code == 407:
            attempt.cost = 0.0
            raise _proxy_refused("407")
        attempt.reply = reply.decode(response.encoding or "utf-8", errors="replace")
        return response

    @contextmanager
    def _line(self) -> Iterator[httpx2.Client]:
        try:
            line = self._idle.pop()
        except IndexError:
            line = self._connect()
        try:
            yield line
        finally:
            self._idle.append(line)

    def _body(self, response: httpx2.Response) -> bytes:
        """A library's timeout is per read, so it would never end a reply that trickles."""
        body, deadline = bytearray(), time.monotonic() + self._seconds
        for chunk in response.iter_bytes():
            body += chunk
            if time.monotonic() > deadline:
                raise transport.timed_out(self._seconds)
            if len(body) > MAX_REPLY_BYTES:
                advice = in_english("The reply is longer than the limit of {limit} MB.", limit=MAX_REPLY_BYTES // 2**20)
                raise StageError(Cause.REJECTED, advice)
        return bytes(body)

    def _failure(self, error: httpx2.HTTPError, host: str) -> StageError:
        if isinstance(error, httpx2.TimeoutException):
            return transport.timed_out(self._seconds)
        if isinstance(error, httpx2.ProxyError):
            return _proxy_refused(str(error)[:3])
        if "certificate" in str(error).lower():
            advice = in_english(
                "The certificate of {host} is not trusted. If your company has its own authority, name that "
                "authority's certificate in SSL_CERT_FILE.",
                host=host,
            )
            return StageError(Cause.BAD_CONNECTION, advice)
        if not self._direct and getproxies().keys() & {"http", "https", "all"} and not proxy_bypass(host):
            advice = in_english(
                "{host} could not be reached through the proxy. Check HTTPS_PROXY or HTTP_PROXY.", host=host
            )
        else:
            advice = in_english("{host} could not be reached. Check its address, and that it is running.", host=host)
        return StageError(Cause.UNREACHABLE, advice)


def _proxy_refused(status: str) -> StageError:
    if status == "407":
        advice = in_english("The proxy wants a name and password (407). Put them in HTTPS_PROXY or HTTP_PROXY.")
        return StageError(Cause.BAD_CONNECTION, advice)
    return StageError(Cause.UNREACHABLE, in_english("The proxy would not connect ({status}).", status=status))


def within(seconds: float, call: Callable[[Attempt], T], attempt: Attempt, given_up: Callable[[], bool]) -> T:
    """Make a call within a deadline. A wait on a socket cannot be interrupted, so its thread may be left behind."""

    def run() -> T:
        recording.set(attempt)
        return call(attempt)

    outcome, deadline = in_background(run), time.monotonic() + seconds
    while True:
        with suppress(TimeoutError):
            outcome.exception(min(LOOK_SECONDS, seconds))
        if outcome.done():
            return outcome.result()
        if given_up():
            problem = in_english("The call was cancelled before its reply came. You may still be charged for it.")
            raise StageError(Cause.CANCELLED, problem)
        if time.monotonic() > deadline:
            raise transport.timed_out(seconds)


@dataclass(frozen=True)
class ServerError:
    status: int
    said: str


def complaint(status: int, body: str) -> ServerError | None:
    """The error that a response holds, which some servers send under a 200."""
    if status < 300 and '"error"' not in body:
        return None
    try:
        document = json.loads(body)
        document = document[0] if isinstance(document, list) and document else document
        places = [document, *document.get("choices", ())] if document.get("choices") else [document]
        error = next((place["error"] for place in places if isinstance(place, dict) and place.get("error")), None)
        if status >= 300:
            return ServerError(status, _words(error or document) or (body if document else ""))
        code = str(error.get("code")) if isinstance(error, dict) else ""
        known = code.isdecimal() and 400 <= int(code) < 600
        unfit = isinstance(error, dict) and error.get("type") == "invalid_request_error"
        return ServerError(int(code) if known else 400 if unfit else 500, _words(error)) if error else None
    except (ValueError, TypeError, AttributeError, RecursionError):
        return ServerError(status, body) if status >= 300 else None


def _words(error: object) -> str:
    """Only the fields that explain: others may repeat the request, with every parameter's name in it."""
    if isinstance(error, list):
        return " ".join(map(_words, error))
    if not isinstance(error, dict):
        return error if isinstance(error, str) else ""
    fields = ("loc", "message", "msg", "detail", "status", "metadata", "raw", "reasons")
    parts = (_words(error.get(field)) for field in fields)
    words = " ".join(part for part in parts if part and not part.isupper())
    names = [name for name in (error.get("param"), error.get("code")) if isinstance(name, str) and name not in words]
    return f"{words} ({', '.join(names)})".strip() if names else words
