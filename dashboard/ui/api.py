"""The routes for apps. They are off until STEADYSCORE_API_TOKEN is set."""

import asyncio
import logging
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from dashboard.backends import Keys, default_model
from dashboard.backends.models import is_service, run_model
from dashboard.core.errors import InputError, SteadyscoreError, describe
from dashboard.core.records import Json
from dashboard.pipelines import grading, labelling, production, serving, versions
from dashboard.reports.documents import grade_document
from dashboard.store import open_store
from dashboard.ui import access

TOKEN = "STEADYSCORE_API_TOKEN"
MAX_BODY_BYTES = 2 * 2**20
AT_ONCE = 64
"""Further requests wait their turn."""

_pool = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="api")
Stars = Annotated[int, Field(ge=1, le=5)] | None


class Grading(BaseModel):
    """Every other field is one of the judge's inputs."""

    model_config = ConfigDict(extra="allow", strict=True)
    __pydantic_extra__: dict[str, str | list[str] | None]

    version: str | None = Field(None, max_length=200)


class Rating(BaseModel, extra="forbid", strict=True):
    id: str = Field(max_length=200)
    rater: str = Field(pattern=r"\S")
    reference: Stars = None
    feedback: Stars = None
    fairness: Stars = None
    comment: str | None = None


class RefusedError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def _grade(body: bytes) -> Json:
    asked, store, keys = Grading.model_validate_json(body), open_store(), Keys()
    live = production.current(store)
    name = asked.version or (live.version_id if live else versions.DEFAULT)
    model = live.model if live and not is_service(live.model) else default_model(keys)
    try:
        grader = serving.grader(store, name, model, keys)
    except InputError as error:
        # A wrong name is the caller's fault, and a missing key the server's.
        grading.check_judge(versions.named(store, name))
        raise RefusedError(503, str(error)) from error
    trial = grader.grade(grader.case({name: it for name, it in (asked.model_extra or {}).items() if it is not None}))
    return {
        **grade_document(trial),
        "version": grader.version.name,
        "model": run_model(grader.version, model),
        "stored": False,
    }


def _rate(body: bytes) -> Json:
    said, store = Rating.model_validate_json(body), open_store()
    if store.trial(said.id) is None:
        raise RefusedError(404, "No result has this id. Send the id that /api/grade returned.")
    stars = said.model_dump(include={"reference", "feedback", "fairness"}, exclude_none=True)
    labelling.rate(store, said.id, stars, rater=said.rater, comment=said.comment or "")
    return {"id": said.id, "saved": list(stars)}


async def _admitted(request: Request) -> bytes:
    """The body, of which nothing is read for a caller without the token."""
    token, (scheme, _, offered) = (
        os.environ.get(TOKEN, "").strip(),
        request.headers.get("authorization", "").partition(" "),
    )
    if not token:
        raise RefusedError(401, f"The routes are off. Set {TOKEN} where Steadyscore is started.")
    if scheme.lower() != "bearer" or not secrets.compare_digest(offered.strip().encode("latin-1"), token.encode()):
        raise RefusedError(401, "Send the token in a header: Authorization: Bearer TOKEN.")
    if not access.is_own_name(request.headers.get("host", "")):
        raise RefusedError(403, "The Host header is not this server's. Behind a proxy, set STEADYSCORE_URL.")
    if request.method != "POST":
        raise RefusedError(405, "Use POST, with a JSON body.")
    too_large = RefusedError(413, f"The body is larger than the limit of {MAX_BODY_BYTES // 2**20} MB.")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_BODY_BYTES:
            raise too_large
    return bytes(body)


def _route(path: str, answer: Callable[[bytes], Json]) -> Route:
    async def respond(request: Request) -> JSONResponse:
        try:
            return JSONResponse(await asyncio.wrap_future(_pool.submit(answer, await _admitted(request))))
        except RefusedError as error:
            status, message = error.status, str(error)
        except ValidationError as error:
            status, message = 400, f"The body is not valid. {describe(error)}."
        except ClientDisconnect:
            status, message = 400, "The body was cut short."
        except SteadyscoreError as error:
            status, message = 400 if isinstance(error, InputError) else 503, str(error)
        except Exception:
            logging.getLogger(__name__).exception("A request failed")
            status, message = 500, "An unexpected error. The server's terminal has the details."
        return JSONResponse(
            {"error": message[:2000]}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None
        )

    return Route(path, respond, methods=["GET", "POST", "PUT", "PATCH", "DELETE"])


ROUTES = [_route("/api/grade", _grade), _route("/api/ratings", _rate)]
