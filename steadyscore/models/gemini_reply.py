"""What is read of a reply from Gemini. The SDK's own conversion is slow, and drops the words that explain a stop."""

import re

from pydantic import AliasPath, BaseModel, Field
from pydantic.alias_generators import to_camel

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.base.records import Json
from steadyscore.engine.stage import WebPage
from steadyscore.models.transport import Reply

_FINISHED = ("", "STOP", "FINISH_REASON_UNSPECIFIED")
_CUT_OFF = ("MAX_TOKENS", "CONTINUATION")
_FILTERED = re.compile("SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|LANGUAGE|ESCALATION|ARMOR")


def _of_candidate(*path: str) -> AliasPath:
    return AliasPath("candidates", 0, *path)


class _Part(BaseModel):
    text: str | None = None
    thought: bool | None = None


class _Source(BaseModel):
    url: str | None = Field(None, validation_alias=AliasPath("web", "uri"))
    domain: str | None = Field(None, validation_alias=AliasPath("web", "domain"))
    title: str | None = Field(None, validation_alias=AliasPath("web", "title"))


class UsageMetadata(BaseModel, alias_generator=to_camel):
    prompt_token_count: int | None = None
    candidates_token_count: int | None = None
    thoughts_token_count: int | None = None
    cached_content_token_count: int | None = None
    service_tier: str | None = None


class Response(BaseModel, alias_generator=to_camel):
    candidates: list[Json] | None = None
    prompt_feedback: Json | None = None
    usage_metadata: UsageMetadata | None = None
    model_version: str | None = None
    parts: list[_Part] | None = Field(None, validation_alias=_of_candidate("content", "parts"))
    finish_reason: str | None = Field(None, validation_alias=_of_candidate("finishReason"))
    finish_message: str | None = Field(None, validation_alias=_of_candidate("finishMessage"))
    searches: list[str] | None = Field(None, validation_alias=_of_candidate("groundingMetadata", "webSearchQueries"))
    sources: list[_Source] | None = Field(None, validation_alias=_of_candidate("groundingMetadata", "groundingChunks"))

    def reply(self) -> Reply:
        """One that ended for any reason but its own end is not read, whether or not the reason is known here."""
        if not self.candidates and self.prompt_feedback is not None:
            raise blocked(self.prompt_feedback.get("blockReason"), self.prompt_feedback.get("blockReasonMessage"))
        finish, said = (self.finish_reason or "").upper(), self.finish_message or ""
        if finish == "PUP_LIMITED_DISABLED":
            advice = in_english("Google has limited this account under its use policy ({finish}).", finish=finish)
            raise StageError(Cause.BAD_KEY, advice, said=said)
        if _FILTERED.search(finish):
            advice = in_english("Gemini stopped its reply ({finish}). Check the texts for the cause.", finish=finish)
            raise StageError(Cause.SAFETY_STOP, advice, said=said)
        if finish not in _FINISHED + _CUT_OFF:
            advice = in_english("Gemini broke its reply off ({finish}).", finish=finish)
            raise StageError(Cause.MALFORMED, advice, said=said)
        pages = tuple(WebPage(page.url, page.domain or page.title or "") for page in self.sources or () if page.url)
        text = "".join(part.text or "" for part in self.parts or () if not part.thought)
        return Reply(text, cut_off=finish in _CUT_OFF, pages=pages)


def blocked(reason: str | None, said: str | None) -> StageError:
    advice = in_english(
        "Gemini blocked the prompt ({reason}). Check the texts for the cause.",
        reason=reason or in_english("no reason given"),
    )
    return StageError(Cause.BLOCKED_PROMPT, advice, said=str(said or ""))
