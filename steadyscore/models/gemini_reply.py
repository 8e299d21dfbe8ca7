"""What is read of a reply from Gemini. The SDK's own conversion is slow, and drops the words that explain a stop."""

import re

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.engine.stage import WebPage
from steadyscore.models.transport import Reply

_FINISHED = ("", "STOP", "FINISH_REASON_UNSPECIFIED")
_CUT_OFF = ("MAX_TOKENS", "CONTINUATION")
_FILTERED = re.compile("SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|LANGUAGE|ESCALATION|ARMOR")


class _Shape(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True)


class _Part(_Shape):
    text: str | None = None
    thought: bool | None = None


class _Content(_Shape):
    parts: list[_Part] | None = None


class _Web(_Shape):
    uri: str | None = None
    domain: str | None = None
    title: str | None = None


class _Chunk(_Shape):
    web: _Web | None = None


class _Grounding(_Shape):
    web_search_queries: list[str] | None = None
    grounding_chunks: list[_Chunk] | None = None


class _Candidate(_Shape):
    content: _Content | None = None
    finish_reason: str | None = None
    finish_message: str | None = None
    grounding_metadata: _Grounding | None = None


class _Feedback(_Shape):
    block_reason: str | None = None
    block_reason_message: str | None = None


class Usage(_Shape):
    prompt_token_count: int | None = None
    candidates_token_count: int | None = None
    thoughts_token_count: int | None = None
    cached_content_token_count: int | None = None
    service_tier: str | None = None


class Response(_Shape):
    candidates: list[_Candidate] | None = None
    prompt_feedback: _Feedback | None = None
    usage_metadata: Usage | None = None
    model_version: str | None = None

    @property
    def grounding(self) -> _Grounding:
        return (self.candidates and self.candidates[0].grounding_metadata) or _Grounding()

    def reply(self) -> Reply:
        """One that ended for any reason but its own end is not read, whether or not the reason is known here."""
        if not self.candidates and self.prompt_feedback:
            raise blocked(self.prompt_feedback.block_reason, self.prompt_feedback.block_reason_message)
        candidate = self.candidates[0] if self.candidates else _Candidate()
        finish, said = (candidate.finish_reason or "").upper(), candidate.finish_message or ""
        if finish == "PUP_LIMITED_DISABLED":
            advice = in_english("Google has limited this account under its use policy ({finish}).", finish=finish)
            raise StageError(Cause.BAD_KEY, advice, said=said)
        if _FILTERED.search(finish):
            advice = in_english("Gemini stopped its reply ({finish}). Check the texts for the cause.", finish=finish)
            raise StageError(Cause.SAFETY_STOP, advice, said=said)
        if finish not in _FINISHED + _CUT_OFF:
            advice = in_english("Gemini broke its reply off ({finish}).", finish=finish)
            raise StageError(Cause.MALFORMED, advice, said=said)
        webs = (chunk.web for chunk in self.grounding.grounding_chunks or () if chunk.web)
        pages = tuple(WebPage(web.uri, web.domain or web.title or "") for web in webs if web.uri)
        parts = (candidate.content and candidate.content.parts) or []
        text = "".join(part.text or "" for part in parts if not part.thought)
        return Reply(text, cut_off=finish in _CUT_OFF, pages=pages)


def blocked(reason: str | None, said: str | None) -> StageError:
    advice = in_english(
        "Gemini blocked the prompt ({reason}). Check the texts for the cause.",
        reason=reason or in_english("no reason given"),
    )
    return StageError(Cause.BLOCKED_PROMPT, advice, said=said or "")
