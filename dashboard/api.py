"""The routes for apps. They are off until STEADYSCORE_API_TOKEN is set."""

import asyncio
import logging
import math
import os
import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from dashboard import access
from dashboard.api_shapes import GradeRequest, Rated, Rating, Refusal, description
from steadyscore.base.errors import FATAL, QUOTED_REPLY, Cause, InputError, SteadyscoreError, describe
from steadyscore.base.messages import mentions
from steadyscore.base.records import Event, Json, Trial, digest
from steadyscore.engine.control import Control
from steadyscore.models.connecting import Keys, default_model
from steadyscore.models.facts import is_service
from steadyscore.reports.documents import grade_document
from steadyscore.reviews import labelling
from steadyscore.runs import grading, metering, production, serving, versions
from steadyscore.store import Store, open_store
from steadyscore.tables.labels import tag_labels

TOKEN = "STEADYSCORE_API_TOKEN"
DESCRIPTION = "/api/openapi.json"
MAX_BODY_BYTES = 2 * 2**20
AT_ONCE = 64
"""Further gradings wait their turn. Ratings do not wait behind them."""
SHORTEST_TOKEN = 16
LONGEST_WAIT_SECONDS = 5
"""If the model's server asks for more, the app is told to wait instead."""

_pool = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="api")


class RefusedError(Exception):
    def __init__(self, status: int, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after


class _Job:
    """One grading, and the requests that wait for it. Several do when they carry the same Idempotency-Key."""

    def __init__(self, body: bytes, key: str) -> None:
        self.asked, self.key = GradeRequest.model_validate_json(body), key
        self.body = digest(self.asked.model_dump())
        self.waiting = 0
        self.control: Control | None = None
        self.future: Future[Json] = Future()

    def abandon(self) -> None:
        """Nobody waits any more. A grading with a key is finished if it has begun, as a retry will ask for it."""
        if not self.future.cancel() and not self.key and self.control:
            self.control.stop("The app stopped waiting.")

    def grade(self) -> Json:
        store = open_store()
        if self.key and (earlier := metering.answered(store, self.key)):
            self.check_body(earlier[0])
            run = store.run(earlier[1].run_id)
            return grade_document(_without_quotes(earlier[1]), run.version_name, run.model, stored=True)
        grader, day = _grader(store, self.asked.version), metering.today(store)
        tags, inputs = self.asked.tags, self.asked.model_extra or {}
        if "tags" in (*grader.judge.required, *grader.judge.optional):
            tags, inputs = None, {**inputs, "tags": tags}
        case = grader.case({name: text for name, text in inputs.items() if text is not None})
        tagged = tag_labels(case.id, {} if tags is None else tags)
        self.control = control = Control(pace=grader.pace, shared=day.budget, longest_wait=LONGEST_WAIT_SECONDS)
        if not (self.waiting or self.key):
            raise RefusedError(400, "The app stopped waiting.")

        def receipts(trial: Trial | None) -> list[Event]:
            answered = None if trial is None or _refusal(trial, control) else trial
            remembered = [metering.answer(self.key, self.body, answered)] if self.key and answered else []
            return [day.receipt(answered, control.budget.spent), *remembered]

        with day.place():
            try:
                trial = grader.grade(case, control, receipts, labels=tagged)
            except SteadyscoreError as error:
                raise metering.DayUsedError(metering.COST) if control.out_of_money else error from None
            if refusal := _refusal(trial, control):
                raise refusal
        return grade_document(_without_quotes(trial), grader.version.name, grader.model, stored=False)

    def check_body(self, body: str) -> None:
        if body != self.body:
            raise RefusedError(422, "This Idempotency-Key was used with another body. Give each grading its own key.")


def _grader(store: Store, version: str | None) -> serving.Grader:
    live, keys = production.current(store), Keys()
    name = version or (live.version_id if live else versions.DEFAULT)
    model = live.model if live and not is_service(live.model) else default_model(keys)
    try:
        return serving.grader(store, name, model, keys)
    except InputError as error:
        # A wrong name is the caller's fault, and a missing key the server's.
        grading.check_judge(versions.named(store, name))
        raise RefusedError(503, str(error)) from error


def _refusal(trial: Trial, control: Control) -> Exception | None:
    """Where the trial has no score because of the model's server or a cap, and not because of the texts."""
    causes = {failure.cause for failure in trial.failures}
    if trial.score is not None:
        return None
    if fatal := causes & FATAL:
        return RefusedError(503, f"The model cannot be used ({min(fatal).words}). The dashboard has the details.")
    if Cause.RATE_LIMITED in causes:
        return RefusedError(429, "The model's rate limit was hit.", control.pace.paused_for or LONGEST_WAIT_SECONDS)
    return metering.DayUsedError(metering.COST) if control.out_of_money else None


def _without_quotes(trial: Trial) -> Trial:
    """A failure's message may quote the provider, who may name the account. Apps get only one that quotes the judge."""
    failures = [
        failure
        if mentions(failure.message, QUOTED_REPLY)
        else failure.model_copy(update={"message": f"{failure.cause.words.capitalize()}."})
        for failure in trial.failures
    ]
    return trial.model_copy(update={"failures": failures})


_by_key: dict[str, _Job] = {}
"""The jobs with a key that are not finished. Only the event loop touches it."""


async def _grade(request: Request, body: bytes) -> Json:
    key = request.headers.get("idempotency-key", "").strip()
    job = _Job(body, digest(key) if key else "")
    if (earlier := _by_key.get(job.key)) and not earlier.future.done():
        earlier.check_body(job.body)
        job = earlier
        job.waiting += 1
    else:
        job.waiting, job.future = 1, _pool.submit(job.grade)
    done = asyncio.wrap_future(job.future)
    done.add_done_callback(partial(_forget, job))
    if job.key:
        _by_key[job.key] = job
    # Once the body is read, the next message is the one that says that the client has gone.
    gone: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([done, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        gone.cancel()
        job.waiting -= 1
    if done.done():
        return done.result()
    if not job.waiting:
        job.abandon()
    raise ClientDisconnect


def _forget(job: _Job, done: asyncio.Future[Json]) -> None:
    if not done.cancelled():
        done.exception()  # Or asyncio would log an error that nobody waited for.
    if _by_key.get(job.key) is job:
        del _by_key[job.key]


def _rate(body: bytes) -> Json:
    said, store = Rating.model_validate_json(body), open_store()
    if store.trial(said.id) is None:
        raise RefusedError(404, "No result has this id. Send the id that /api/grade returned.")
    stars = said.model_dump(include={"reference", "feedback", "fairness"}, exclude_none=True)
    labelling.rate(store, said.id, stars, rater=said.rater, comment=said.comment or "")
    return Rated(id=said.id, saved=list(stars)).model_dump()


def check_settings() -> None:
    """Raises InputError for a setting with which the routes could not work."""
    if 0 < len(os.environ.get(TOKEN, "").strip()) < SHORTEST_TOKEN:
        raise InputError(f"{TOKEN} is easy to guess. Give it {SHORTEST_TOKEN} random characters or more.")
    for name in metering.USUAL:
        metering.cap(name)


async def _admitted(request: Request) -> bytes:
    """The body, of which nothing is read for a caller without the token. The routes' description needs none."""
    describing = request.scope["path"] == DESCRIPTION
    token = os.environ.get(TOKEN, "").strip()
    scheme, _, offered = request.headers.get("authorization", "").partition(" ")
    if not token:
        raise RefusedError(401, f"The routes are off. Set {TOKEN} where Steadyscore is started.")
    if len(token) < SHORTEST_TOKEN:
        raise RefusedError(401, f"The routes are off. {TOKEN} needs {SHORTEST_TOKEN} characters or more.")
    known = scheme.lower() == "bearer" and secrets.compare_digest(offered.strip().encode("latin-1"), token.encode())
    if not (known or describing):
        raise RefusedError(401, "Send the token in a header: Authorization: Bearer TOKEN.")
    if not access.is_own_name(request.headers.get("host", "")):
        raise RefusedError(403, "The Host header is not this server's. Behind a proxy, set STEADYSCORE_URL.")
    if describing:
        return b""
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


def _route(path: str, answer: Callable[[Request, bytes], Awaitable[Json]]) -> Route:
    async def respond(request: Request) -> JSONResponse:
        try:
            return JSONResponse(await answer(request, await _admitted(request)))
        except Exception as error:
            refusal = _as_refusal(error)
        headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
        if refusal.retry_after is not None:
            headers["Retry-After"] = str(math.ceil(refusal.retry_after))
        return JSONResponse(Refusal(error=str(refusal)[:2000]).model_dump(), refusal.status, headers)

    return Route(path, respond, methods=["GET", "POST", "PUT", "PATCH", "DELETE"])


def _as_refusal(error: Exception) -> RefusedError:
    match error:
        case RefusedError():
            return error
        case ValidationError():
            return RefusedError(400, f"The body is not valid. {describe(error)}.")
        case ClientDisconnect():
            return RefusedError(400, "The body was cut short.")
        case metering.DayUsedError():
            return RefusedError(429, str(error), error.seconds_left)
        case SteadyscoreError():
            return RefusedError(400 if isinstance(error, InputError) else 503, str(error))
    logging.getLogger(__name__).error("A request failed", exc_info=error)
    return RefusedError(500, "An unexpected error. The server's terminal has the details.")


ROUTES = [
    _route("/api/grade", _grade),
    _route("/api/ratings", lambda request, body: run_in_threadpool(_rate, body)),
    _route(DESCRIPTION, lambda request, body: run_in_threadpool(description)),
]
