"""A judge with one noisy criterion, and a model whose behaviour under each lever a test can set."""

import json
import random
import re
import threading
from dataclasses import dataclass, field

from benchmarks.loopback import by_chance
from tests.runs.varying import rewriting

JUDGE = {
    "name": "noisy",
    "inputs": ["question", "reply"],
    "criteria": [
        {"name": "facts", "ask": "Are the facts right?", "weight": 4, "range": [0, 100]},
        {"name": "tone", "ask": "Is it polite?", "weight": 1, "levels": {"yes": 1, "no": 0}},
    ],
}
CASES = [
    {"id": f"{q}-{level}", "question": f"What is topic {q} about?", "reply": f"This is the reply. It is worth {level}."}
    for q in range(4)
    for level in (20, 50, 80)
]


@dataclass
class Noisy:
    cold: object = None
    """Given a reply's true worth, its grade at temperature 0. With None, temperature is ignored."""
    frozen: object = None
    """Given the prompt, what its noise at temperature 0 is a hash of."""
    noise: float = 10
    draws: dict = field(default_factory=dict)
    lock: object = field(default_factory=threading.Lock)

    def __call__(self, asked):
        if asked.wants_chances:
            return by_chance(asked, lambda options: [1] + [0] * (len(options) - 1))
        if answer := rewriting(asked):
            return answer
        if "instructions" in asked.fields:
            return asked.answer(instructions="Grade with care.")
        if "facts right" not in asked.prompt:
            return asked.answer()
        found = re.search(r"worth\s+(\d+)", asked.tagged("reply"))
        worth = int(found[1]) if found else 0
        if self.cold and asked.body.get("temperature") == 0:
            return asked.answer(grade=self.cold(worth))
        with self.lock:
            draw = self.draws.setdefault(asked.raw, random.Random(asked.raw)).gauss(0, self.noise)
        if self.frozen and asked.body.get("temperature") == 0:
            draw = random.Random(str(self.frozen(asked.prompt))).gauss(0, 1.3 * self.noise)
        return asked.answer(grade=min(max(round(worth + draw), 0), 100))


def judge_file(folder, **more):
    (folder / "noisy.yaml").write_text(json.dumps(JUDGE | more))
    return folder / "noisy.yaml"
