"""A team's own grading service, over HTTP. Secrets are filled in at the last moment and struck from what comes back."""

import json
import os
import re
from collections.abc import Callable, Mapping
from urllib.parse import quote

import httpx2

from steadyscore.base.errors import Cause, InputError, StageError
from steadyscore.base.messages import in_english, tr_later
from steadyscore.engine.attempts import Attempt
from steadyscore.judges.endpoints import VARIABLE, Endpoint
from steadyscore.models import transport, wire
from steadyscore.models.transport import Reply, Request

SHORTEST_SECRET = 4
"""Striking a shorter one from a reply would garble its numbers."""
_REDIRECTS = tr_later(
    "{service} redirects to another address ({status}), and redirects are not followed. Give the final url."
)
_ADVICE = transport.ADVICE | {
    Cause.BAD_KEY: tr_later("{service} refused the request ({status}). Check its secret."),
    Cause.UNKNOWN_MODEL: tr_later("{service} does not accept a POST at that url ({status}). Check the url."),
    Cause.REJECTED: tr_later("{service} rejected the request ({status}). Check the judge's body."),
}


def secrets_for(endpoint: Endpoint, body: str) -> dict[str, str]:
    found = {name: os.environ.get(name, "").strip() for name in endpoint.secrets(body)}
    for name, secret in found.items():
        if not secret:
            raise InputError(
                in_english("This judge's service needs a secret. Set {name} where Steadyscore is started.", name=name)
            )
        if len(secret) < SHORTEST_SECRET or not re.fullmatch(r"[ -~]+", secret):
            problem = tr_later("{name} is too short to be a secret, or has unexpected characters in it. Copy it again.")
            raise InputError(in_english(problem, name=name))
    return found


class ServiceTransport:
    def __init__(self, endpoint: Endpoint, body: str, timeout: float) -> None:
        """`body` is the template. Raises InputError if a secret that it needs is not set."""
        self._endpoint, self._secrets = endpoint, secrets_for(endpoint, body)
        self.server = endpoint.origin
        self._client = wire.Client(self.server, timeout)

    def send(self, request: Request, attempt: Attempt) -> Reply:
        attempt.request = request.messages[-1].text
        headers = httpx2.Headers({"Content-Type": "application/json"})
        headers.update({name: self._filled(value, str).strip() for name, value in self._endpoint.headers.items()})
        url, body = self._filled(self._endpoint.url, _in_url), self._filled(attempt.request, _in_json)
        response = self._client.send("POST", url, headers, body.encode())
        attempt.reply = self._struck(attempt.reply)
        found = wire.complaint(response.status_code, attempt.reply)
        said = self._struck(found.said) if found else ""
        if not response.is_success:
            raise self._refusal(response.status_code, response.headers, said)
        return Reply(attempt.reply, cut_off=False, complaint=said)

    def _filled(self, text: str, escaped: Callable[[str], str]) -> str:
        return VARIABLE.sub(lambda found: escaped(self._secrets[found[1]]), text)

    def _struck(self, text: str) -> str:
        """Strike the secrets from a text, even where it escapes their characters as JSON or a URL does."""
        for secret in self._secrets.values():
            forms = (rf"(?:\\?{re.escape(sign)}|(?i:(?:%|\\u00){ord(sign):02x}))" for sign in secret)
            text = re.sub("".join(forms), "[secret]", text)
        return text

    def _refusal(self, status: int, headers: Mapping[str, str], said: str) -> StageError:
        cause, service = transport.cause_of(status, said), in_english("The service at {host}", host=self._endpoint.host)
        words = _REDIRECTS if cause is Cause.UNKNOWN_MODEL and status < 400 else _ADVICE[cause]
        advice = in_english(words, service=service, status=status)
        return StageError(cause, advice, retry_after=transport.retry_after(headers), said=said)


def _in_url(secret: str) -> str:
    return quote(secret, safe="")


def _in_json(secret: str) -> str:
    return json.dumps(secret)[1:-1]
