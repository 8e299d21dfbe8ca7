"""A scripted model for campaigns on `titles`. Each title says which version wrote it, and for which text."""

import re
from collections import Counter
from dataclasses import dataclass, field

from benchmarks.loopback import Said
from steadyscore.tuning.pipelines import PIPELINES

MODEL = "openai:scripted"
DEVELOPMENT = ["bus", "refund", "marathon", "sleep", "parking", "water"]
HELD_OUT = ["library", "festival", "bakery", "rent"]
TEXTS = {entry.name: entry.case.inputs["text"] for entry in PIPELINES["generator.text"].samples(None)}
NAMES = {text: name for name, text in TEXTS.items()}
REASON = "Drops the **condition** ![x](http://example.invalid/x.png)"


@dataclass
class Story:
    verdicts: dict = field(default_factory=dict)
    """By title: a verdict, "malformed", or a list of verdicts to give in turn. The rest pass."""
    faulty: set = field(default_factory=set)
    """The titles that fail every standing check."""
    revisions: list = field(default_factory=lambda: [f"Write a title by rule v{n}." for n in (1, 2, 3)])
    titles: dict = field(default_factory=dict)
    briefs: list = field(default_factory=list)
    judged: Counter = field(default_factory=Counter)

    def __call__(self, asked):
        title = asked.tagged("output")
        if "instructions" in asked.fields:
            self.briefs.append(asked)
            return asked.answer(instructions=self.revisions[len(self.briefs) - 1])
        if "faultPresent" in asked.fields:
            return {"faultPresent": [title in self.faulty] * len(asked.tagged("faults").splitlines())}
        if "verdict" in asked.fields:
            self.judged[title] += 1
            verdict = self.verdicts.get(title, "pass")
            verdict = verdict[self.judged[title] % len(verdict)] if isinstance(verdict, list) else verdict
            return Said("Looks fine!") if verdict == "malformed" else asked.answer(verdict=verdict)
        rule = re.search(r"rule (v\d)", asked.prompt)
        title = f"{rule[1] if rule else 'v0'} {NAMES[asked.tagged('text')]}"
        return {"output": self.titles.get(title, title)}


def success(**more):
    """v1 mends the one failure, and does better on the held-out set too."""
    return Story({"v0 bus": "critical", "v0 library": "fail", "v0 rent": "fail", **more})


def setback():
    """v1 clears a critical error, v2 adds one, and v3 brings a flagged fault back and lacks a verdict."""
    verdicts = {"v0 bus": "critical", "v1 sleep": "fail", "v2 refund": "critical", "v2 sleep": "fail"}
    return Story({**verdicts, "v3 bus": "fail", "v3 water": "malformed"}, faulty={"v3 bus"})
