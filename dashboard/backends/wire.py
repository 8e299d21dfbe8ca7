"""The HTTP that every transport shares: a deadline on the whole call, and the words in a server's error."""

import json
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import httpx2

from dashboard.backends import transport
from dashboard.core.errors import Cause, StageError
from dashboard.core.i18n import in_english
from dashboard.core.limits import MAX_CONCURRENCY

T = TypeVar("T")


@cache
def tls() -> ssl.SSLContext:
    """Shared, because reading the machine's certificates can take longer than a call."""
    return httpx2.create_ssl_context()


def client(timeout: float, **options: Any) -> httpx2.Client:
    """It follows no redirect, which could carry a key and the texts to a host that nobody was shown."""

    def limit(response: httpx2.Response) -> None:
        response.stream = _Limited(response, time.monotonic() + timeout)

    limits, hooks = httpx2.Limits(max_connections=MAX_CONCURRENCY), {"response": [limit]}
    return httpx2.Client(
        timeout=timeout, follow_redirects=False, verify=tls(), limits=limits, event_hooks=hooks, **options
    )


class _Limited(httpx2.SyncByteStream):
    """A library's timeout is per read. This ends a trickling reply that `within` has stopped waiting for."""

    def __init__(self, response: httpx2.Response, deadline: float) -> None:
        assert isinstance(response.stream, httpx2.SyncByteStream)
        self._stream, self._deadline = response.stream, deadline

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._stream:
            if time.monotonic() > self._deadline:
                raise httpx2.ReadTimeout("The deadline has passed.")
            yield chunk

    def close(self) -> None:
        self._stream.close()


def within(seconds: float, call: Callable[[], T], cancelled: Callable[[], bool] = bool) -> T:
    """A thread that waits on a socket cannot be interrupted, so the call gets one that can be left behind."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    deadline = time.monotonic() + seconds
    threading.Thread(target=run, name="call", daemon=True).start()
    while not wait([outcome], min(0.1, seconds)).done:
        if cancelled():
            raise StageError(
                Cause.CANCELLED, in_english("It was cancelled before the reply came, and may still be charged for.")
            )
        if time.monotonic() > deadline:
            raise transport.timed_out(seconds)
    return outcome.result()


def never_arrived(error: Exception) -> bool:
    """Whether the request cannot have been charged for."""
    return isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.InvalidURL)


@dataclass(frozen=True)
class Complaint:
    status: int
    said: str


def complaint(status: int, body: str) -> Complaint | None:
    """The error that a response holds, which some servers send under a 200."""
    if status < 300 and '"error"' not in body:
        return None
    try:
        document = json.loads(body)
        document = document[0] if isinstance(document, list) and document else document
        places = [document, *document.get("choices", ())] if document.get("choices") else [document]
        error = next((it["error"] for it in places if isinstance(it, dict) and it.get("error")), None)
        if status >= 300:
            return Complaint(status, _words(error or document) or (body if document else ""))
        code = str(error.get("code")) if isinstance(error, dict) else ""
        known = code.isdecimal() and 400 <= int(code) < 600
        unfit = isinstance(error, dict) and error.get("type") == "invalid_request_error"
        return Complaint(int(code) if known else 400 if unfit else 500, _words(error)) if error else None
    except (ValueError, TypeError, AttributeError, RecursionError):
        return Complaint(status, body) if status >= 300 else None


def _words(error: object) -> str:
    """Only the fields that explain: others may repeat the request, with every parameter's name in it."""
    if isinstance(error, list):
        return " ".join(map(_words, error))
    if not isinstance(error, dict):
        return error if isinstance(error, str) else ""
    parts = (
        _words(error.get(it)) for it in ("loc", "message", "msg", "detail", "status", "metadata", "raw", "reasons")
    )
    words = " ".join(it for it in parts if it and not it.isupper())
    names = [it for it in (error.get("param"), error.get("code")) if isinstance(it, str) and it not in words]
    return f"{words} ({', '.join(names)})".strip() if names else words
