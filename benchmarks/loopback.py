"""A scripted model on loopback that speaks both Gemini's protocol and OpenAI's, for tests and benchmarks."""

import json
import math
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]
KEY = "loopback-key-0123456789"


@dataclass(frozen=True)
class Asked:
    """One request."""

    path: str
    raw: str
    headers: dict[str, str]
    body: Json

    @property
    def gemini(self) -> bool:
        return "contents" in self.body

    @property
    def wants_chances(self) -> bool:
        return "questions" in self.body or "logprobs" in self.body

    @property
    def model(self) -> str:
        return self.path.rpartition("/")[2].partition(":")[0] if self.gemini else str(self.body["model"])

    @property
    def turns(self) -> list[str]:
        if self.gemini:
            return [turn["parts"][0]["text"] for turn in self.body["contents"]]
        return [turn["content"] for turn in self.body["messages"]]

    @property
    def prompt(self) -> str:
        return self.turns[-1]

    @property
    def schema(self) -> Json:
        if self.gemini:
            config = self.body["generationConfig"]
            return dict(config.get("responseJsonSchema") or config["responseSchema"])
        if "json_schema" not in self.body.get("response_format", {}):
            return dict(json.loads(self.prompt.rpartition("\n")[2]))
        return dict(self.body["response_format"]["json_schema"]["schema"])

    @property
    def fields(self) -> list[str]:
        """The answer's fields, which tell the stage."""
        return list(self.schema["properties"])

    def tagged(self, name: str) -> str:
        """The text that the prompt delimits under this name."""
        found = re.search(rf"<{name}>\n(.*?)\n</{name}>", self.prompt, re.DOTALL)
        return found[1] if found else ""

    def answer(self, **fields: object) -> Json:
        """A valid answer, with those of the given fields that this stage has."""
        filled: Json = self._fill(self.schema, "")
        return filled | {name: value for name, value in fields.items() if name in self.fields}

    def _fill(self, schema: Json, name: str, n: int = 0) -> Any:
        if "$ref" in schema:
            schema = self.schema["$defs"][schema["$ref"].rpartition("/")[2]]
        schema = schema.get("anyOf", [schema])[0]
        if "enum" in schema:
            return "GOOD" if "GOOD" in schema["enum"] else schema["enum"][0]
        match str(schema.get("type")).lower():
            case "object":
                return {key: self._fill(part, key, n) for key, part in schema["properties"].items()}
            case "array":
                least = re.search(r"min_?items: (\d+)", schema.get("description", ""), re.IGNORECASE)
                count = int(schema.get("minItems") or schema.get("min_items") or (least[1] if least else 1))
                return [self._fill(schema["items"], name, n) for n in range(count)]
            case "boolean":
                return True
            case "integer" | "number":
                return int(schema.get("maximum", 1)) // 2
        opening = " ".join(self.tagged("article").split()[:8]) or "A fact"
        texts = {"quote": self.tagged("summary"), "keyPoints": f"{opening} ({n + 1})", "candidates": opening}
        return {**texts, "referenceQuote": self.tagged("reference")}.get(name) or f"Some {name}."


@dataclass(frozen=True)
class Raw:
    """An HTTP response, exactly as given."""

    body: Json | str | bytes
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    seconds_a_byte: float = 0


@dataclass(frozen=True)
class Said:
    """A reply's text, in the protocol that asked."""

    text: str
    cut_off: bool = False
    thinking_tokens: int = 0
    output_tokens: int = 50
    served_by: str | None = None
    pages: tuple[tuple[str, str], ...] = ()
    """What Gemini's search found: each page's address and site."""

    def wrapped(self, asked: Asked) -> Json:
        model = self.served_by or asked.model
        if asked.gemini:
            content = {"role": "model", "parts": [{"text": self.text}]}
            usage = {"candidatesTokenCount": self.output_tokens, "thoughtsTokenCount": self.thinking_tokens}
            candidate: Json = {"content": content, "finishReason": "MAX_TOKENS" if self.cut_off else "STOP"}
            if self.pages:
                chunks = [{"web": {"uri": url, "title": site}} for url, site in self.pages]
                candidate["groundingMetadata"] = {"groundingChunks": chunks, "webSearchQueries": ["one", "two"]}
            return {
                "candidates": [candidate],
                "usageMetadata": {"promptTokenCount": 1000, **usage},
                "modelVersion": model,
            }
        return {
            "model": model,
            "choices": [{"message": {"content": self.text}, "finish_reason": "length" if self.cut_off else "stop"}],
            "usage": {
                "prompt_tokens": 1000,
                "completion_tokens": self.output_tokens + self.thinking_tokens,
                "completion_tokens_details": {"reasoning_tokens": self.thinking_tokens},
            },
        }


def by_chance(asked: Asked, chances: Callable[[list[str]], list[float]]) -> Raw:
    """The reply to a request for probabilities. `chances` gets the options of each choice, by name or by letter."""
    if "questions" in asked.body:
        options = {key: list(question["criteria"]) for key, question in asked.body["questions"].items()}
        given = {key: dict(zip(names, chances(names), strict=True)) for key, names in options.items()}
        answers = {
            key: {"type": "choice", "choice": max(spread, key=spread.__getitem__), "probabilities": spread}
            for key, spread in given.items()
        }
        return Raw({"answers": answers, "usage": {"total_input_tokens": 1000}})
    tokens: list[Json] = []
    for key, field_schema in asked.schema["properties"].items():
        letters = zip(field_schema["enum"], chances(field_schema["enum"]), strict=True)
        top = sorted(
            ({"token": letter, "logprob": math.log(p)} for letter, p in letters if p),
            key=lambda token: -token["logprob"],
        )
        tokens += [{"token": f'{", " if tokens else "{"}"{key}": "', "logprob": 0}, {**top[0], "top_logprobs": top}]
        tokens.append({"token": '"', "logprob": 0})
    reply = Said("".join(token["token"] for token in tokens) + "}", output_tokens=len(tokens)).wrapped(asked)
    reply["choices"][0]["logprobs"] = {"content": tokens}
    return Raw(reply)


Script = Callable[[Asked], Raw | Said | Json]
"""Gives the response to a request. A dict is the answer itself."""


class LoopbackModel(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, script: Script = Asked.answer, latency: float = 0) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.latency = latency
        self.asked: list[Asked] = []
        self.listings: list[Asked] = []
        self.models = ["loopback", "loopback-large"]
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def environment(self) -> dict[str, str]:
        """What points both transports here."""
        url = f"http://127.0.0.1:{self.server_port}"
        keys = {"GEMINI_API_KEY": KEY, "OPENAI_API_KEY": KEY}
        return {"GOOGLE_GEMINI_BASE_URL": url, "OPENAI_BASE_URL": f"{url}/v1", **keys}

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: LoopbackModel

    def do_GET(self) -> None:
        self.server.listings.append(
            Asked(self.path, "", {name.lower(): value for name, value in self.headers.items()}, {})
        )
        names, path = self.server.models, self.path.partition("?")[0]
        gemini = [{"name": f"models/{name}", "supportedGenerationMethods": ["generateContent"]} for name in names]
        lists: Json = {"/v1/models": {"data": [{"id": name} for name in names]}, "/v1beta/models": {"models": gemini}}
        self._send(Raw(lists[path]) if path in lists else Raw("404 page not found", 404))

    def do_POST(self) -> None:
        due = time.monotonic() + self.server.latency
        raw = self.rfile.read(int(self.headers["content-length"])).decode()
        asked = Asked(self.path, raw, {name.lower(): value for name, value in self.headers.items()}, json.loads(raw))
        self.server.asked.append(asked)
        reply = self.server.script(asked)
        reply = Said(json.dumps(reply, ensure_ascii=False)) if isinstance(reply, dict) else reply
        reply = Raw(reply.wrapped(asked)) if isinstance(reply, Said) else reply
        time.sleep(max(0, due - time.monotonic()))
        self._send(reply)

    def _send(self, reply: Raw) -> None:
        text = json.dumps(reply.body, ensure_ascii=False) if isinstance(reply.body, dict) else reply.body
        body = text.encode() if isinstance(text, str) else text
        self.send_response(reply.status)
        for name, value in {"content-type": "application/json", "content-length": len(body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        for piece in [bytes([byte]) for byte in body] if reply.seconds_a_byte else [body]:
            self.wfile.write(piece)
            time.sleep(reply.seconds_a_byte)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A client that timed out or was killed.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass
