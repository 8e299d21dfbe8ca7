"""A model that grades by what a reply says it is worth, and that rewords and paraphrases when it is asked to."""

import random
import re
from dataclasses import dataclass

from benchmarks.loopback import Said

JUDGE = {
    "name": "helpful",
    "inputs": ["question", "reply"],
    "criteria": [
        {"name": "facts", "ask": "Are the facts right?", "weight": 4, "range": [0, 100]},
        {"name": "tone", "ask": "Is it polite?", "levels": {"yes": 1, "no": 0}},
    ],
}
OWN = {
    "name": "mine",
    "inputs": ["question", "reply"],
    "prompt": "Are the facts right?\n- 100: all\n- 0: none\nQuestion: {{ question }}\nReply: {{ reply }}\nScore:",
}
CASES = [
    {"id": f"c{n}", "question": f"What is topic {n} about?", "reply": f"Here is my reply. It is worth {worth}."}
    for n, worth in enumerate((20, 25, 30, 55, 75, 80))
]
OPENINGS = ("Kindly", "Strictly", "Briefly")


def rewriting(asked):
    """The answer to a request of the rewriter's, or None."""
    if "<original>" not in asked.prompt:
        return None
    original = asked.tagged("original")
    if "sameMeaning" in asked.fields:
        return {"sameMeaning": [True] * 3}
    if "opposite" in asked.fields:
        return {"rewrites": [f"{word}: {original}" for word in OPENINGS], "opposite": f"Reversed: {original}"}
    swaps = (("Here is", "Behold"), ("Here is my", "Take this"), ("worth ", "worth 1"))
    return {"rewrites": [original.replace(*swap) for swap in swaps]}


@dataclass
class Reader:
    """`shift` gives the points that a prompt adds."""

    shift: object = lambda prompt: 0
    deaf: bool = False

    def __call__(self, asked):
        if answer := rewriting(asked):
            return answer
        backwards = "Reversed" in asked.prompt and not self.deaf
        if "polite" in asked.prompt:
            return asked.answer(grade="no" if backwards else "yes")
        grade = int([*re.findall(r"worth\s+(\d+)", asked.prompt), 0][0]) + self.shift(asked.prompt)
        grade = min(max(100 - grade if backwards else grade, 0), 100)
        return Said(str(grade)) if "Score:" in asked.prompt else asked.answer(grade=grade)


def hashed(prompt):
    return round(random.Random(prompt).gauss(0, 8))
