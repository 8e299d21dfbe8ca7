"""What the routes for apps take and give, and the OpenAPI description that is made from that."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue
from pydantic.json_schema import models_json_schema

from steadyscore.base.records import Failure, Json
from steadyscore.judges import grading

Stars = Annotated[int, Field(ge=1, le=5)] | None


class GradeRequest(BaseModel):
    """Every other field is one of the judge's inputs: a text, a number, a list, an object or a conversation."""

    model_config = ConfigDict(extra="allow", strict=True)
    __pydantic_extra__: dict[str, JsonValue]

    version: str | None = Field(None, max_length=200, description="A name or id. By default, the one in production.")
    tags: JsonValue = Field(None, description="An object such as a genre and a class, unless the judge has this input.")


class Graded(grading.Grading, frozen=True):
    """A grading. If the judge gave no usable reply, its score is null and its failures say why."""

    id: str
    status: Literal["complete", "incomplete"]
    score: float | None
    passed: bool | None
    verdict: Literal["pass", "fail", "unsure"] | None
    components: dict[str, float]
    parts: dict[str, float] = Field({}, description="As a team's own judge gave them, whether or not they add up.")
    explanation: str = ""
    reply: Any = Field(None, description="All that a team's own judge answered: its JSON, or else its text.")
    doubted: list[str] = Field(alias="in_doubt")
    failures: list[Failure]
    version: str
    model: str
    stored: bool


class Rating(BaseModel, extra="forbid", strict=True):
    id: str = Field(max_length=200, description="The id that /api/grade returned.")
    rater: str = Field(pattern=r"\S")
    reference: Stars = None
    feedback: Stars = None
    fairness: Stars = None
    comment: str | None = None


class Rated(BaseModel):
    id: str
    saved: list[str]


class Refusal(BaseModel):
    error: str


_REFUSALS = {
    "400": "A bad body.",
    "401": "A wrong token.",
    "403": "A Host header that is not this server's.",
    "413": "A body that is too large.",
}
_OF_GRADING = {
    "422": "The Idempotency-Key was used with another body.",
    "429": "The model's rate limit, or a daily cap. Retry-After says how many seconds to wait.",
    "503": "The model is not set up, its key is refused, or its quota is spent.",
}
_KEY = {"name": "Idempotency-Key", "in": "header", "schema": {"type": "string"}}


@cache
def description() -> Json:
    shapes: list[type[BaseModel]] = [GradeRequest, Graded, Rating, Rated, Refusal]
    links, schemas = models_json_schema(
        [(shape, "validation") for shape in shapes], ref_template="#/components/schemas/{model}"
    )

    def body(shape: type[BaseModel]) -> Json:
        return {"content": {"application/json": {"schema": links[shape, "validation"]}}}

    def post(name: str, taken: type[BaseModel], given: type[BaseModel], refusals: Json, **more: object) -> Json:
        responses = {"200": {"description": "Done.", **body(given)}}
        responses |= {
            status: {"description": words, **body(Refusal)} for status, words in (_REFUSALS | refusals).items()
        }
        request = {"required": True, **body(taken)}
        return {"post": {"operationId": name, "requestBody": request, "responses": responses, **more}}

    return {
        "openapi": "3.1.0",
        "info": {"title": "Steadyscore", "version": "1"},
        "security": [{"token": []}],
        "paths": {
            "/api/grade": post("grade", GradeRequest, Graded, _OF_GRADING, parameters=[_KEY]),
            "/api/ratings": post("rate", Rating, Rated, {"404": "No grading has this id."}),
        },
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }
