"""The texts that releases were recorded on, and the scripted model that answered them.

What the releases said follows from both, so neither can change without recording them again.
"""

import random
import re
import threading
from collections import Counter

GEMINI, OPENAI = "gemini:gemini-3.5-flash-lite", "openai:local-model"

PHARMACY = (
    "The town opened a night pharmacy in May. It stays open until 2 a.m. on weekdays. "
    "Visits to the emergency room fell by 12%. The council pays for two pharmacists."
)
LIBRARY = "구립 도서관이 3월에 문을 열었다. 열람실은 밤 10시까지 운영한다. 대출 권수는 20% 늘었다. 월요일에는 쉰다."
FERRY = "섬으로 가는 배가 6월부터 하루 네 번 다닌다. 요금은 5천 원이다. 주민은 절반만 낸다. 안개가 끼면 뜨지 않는다."
BRIDGE = "The old bridge closed in June. Repairs will take nine months. Buses now use the tunnel. Cyclists ride free."

STORED_CASES = [
    {
        "id": "plain",
        "article": PHARMACY,
        "summary": "A night pharmacy opened in May. Emergency room visits fell by 12%.",
    },
    {
        "id": "weakness",
        "article": LIBRARY,
        "summary": "도서관이 3월에 문을 열었다. 열람실은 밤 10시까지 운영하고 대출은 20% 늘었다.",
        "weakness": "늘어난 까닭을 밝히지 않는다.",
    },
    {
        "id": "points",
        "article": PHARMACY,
        "summary": "The pharmacy stays open until 2 a.m. on weekdays. The council pays for three pharmacists.",
        "key_points": ["It stays open until 2 a.m.", "The council pays for the pharmacists.", "It opened in May."],
    },
]
NEW_CASES = [
    {
        "id": "plain",
        "article": FERRY,
        "summary": "6월부터 배가 하루 네 번 다닌다. 요금은 5천 원이고 주민은 절반만 낸다.",
    },
    {
        "id": "weakness",
        "article": BRIDGE,
        "summary": "The bridge closed in June, and repairs take nine months. Buses use the tunnel. Cyclists ride free.",
        "weakness": "It gives no cost.",
        "opposing_view": "A new bridge would be cheaper.",
    },
    {
        "id": "points",
        "article": FERRY,
        "summary": "안개가 끼면 배가 뜨지 않는다. 요금은 7천 원이다.",
        "key_points": ["안개가 끼면 뜨지 않는다.", "요금은 5천 원이다."],
    },
]
"""No release's database holds these articles, so a run of them prepares its own pins."""


def with_every_input(cases):
    """The same cases, fit for a generator and for `support-replies` too."""
    return [
        case | {"text": case["article"], "policy": case["article"], "question": "What?", "reply": case["summary"]}
        for case in cases
    ]


class Script:
    """A model whose grades follow from the graded text. If it `swings`, a repeated request gets other grades."""

    def __init__(self, *, swings=False):
        self.swings, self.seen, self.lock = swings, Counter(), threading.Lock()

    def __call__(self, asked):
        with self.lock:
            draw = self.seen[asked.raw]
            if self.swings:
                self.seen[asked.raw] += 1
        return Reply(asked, draw).fill(asked.schema, ())


def sentences(text):
    return re.split(r"(?<=[^m]\.) ", text)


class Reply:
    """One answer. Each value depends on its place in the schema, never on a prompt's wording or a field's order."""

    def __init__(self, asked, draw):
        self.asked, self.draw = asked, draw
        self.source = sentences(self.first_of("article", "reference", "text", "answers") or "A fact.")
        self.graded = self.first_of("summary", "reply", "output", "weakness")

    def first_of(self, *tags):
        return next(filter(None, map(self.asked.tagged, tags)), "")

    def pick(self, path, options):
        return random.Random(f"{self.graded} {path} {self.draw}").choice(options)

    def fill(self, schema, path):
        schema = schema.get("anyOf", [schema])[0]
        if "$ref" in schema:
            schema = self.asked.schema["$defs"][schema["$ref"].rpartition("/")[2]]
        match schema["type"].lower():
            case "object":
                return {name: self.fill(part, (*path, name)) for name, part in schema["properties"].items()}
            case "array":
                count = 3 if path == ("candidates",) else least_items(schema)
                return [self.fill(schema["items"], (*path, f"item{n + 1}")) for n in range(count)]
            case "boolean":
                return self.pick(path, [True, True, True, False])
            case "integer" | "number":
                return self.pick(path, range(int(schema.get("maximum", 1)) // 3, int(schema.get("maximum", 1)) + 1))
        return self.text(path, [schema["const"]] if "const" in schema else schema.get("enum", []))

    def text(self, path, offered):
        name = next(step for step in reversed(path) if not step.startswith("item"))
        n = next((int(step[4:]) - 1 for step in path if step.startswith("item")), 0)
        match name:
            case "candidates":
                return " ".join(self.source[: n + 2])
            case "keyPoints":
                return self.source[n % len(self.source)]
            case "quote":
                quotes = offered or sentences(self.graded or self.source[0])
                return quotes[n * len(quotes) // 4 % len(quotes)]
            case "evidence" | "referenceQuote":
                return (offered or self.source)[0]
            case "verdict" if offered:
                # One kind of fault for each place: three votes that all differ are settled by their order.
                fault = random.Random(f"{self.graded} {path}").choice(offered[1:])
                return self.pick(path, [offered[0], offered[0], fault])
            case "output" | "body":
                return self.source[0]
        return self.pick(path, offered) if offered else f"Some {name}."


def least_items(schema):
    """Where a server takes no bounds, they are in the description."""
    described = re.search(r"min_?items: (\d+)", schema.get("description", ""), re.IGNORECASE)
    return int(schema.get("minItems") or schema.get("min_items") or (described[1] if described else 1))
