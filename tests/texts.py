"""Texts and scripts that tests of several areas share."""

from itertools import count

from steadyscore.judges.samples import samples

KIMCHI = next(sample for sample in samples() if sample.id == "kimchi")
BEES = next(sample for sample in samples() if sample.id == "bees")
GEMINI, OPENAI = "gemini:gemini-3.5-flash-lite", "openai:local-model"
MARKUP = (
    "**bold** $x^2$ $5 <b>tag</b> <img src='http://example.invalid/a.png'> ![x](http://example.invalid/b.png) :red[hi]"
)


def swinging_logic(*grades):
    """A script whose logic grade goes round these grades, and whose other answers never change."""
    turn = count()
    return lambda asked: asked.answer(logicQuality=grades[next(turn) % len(grades)] if is_logic(asked) else "GOOD")


def is_logic(asked):
    return "logicQuality" in asked.fields


REPLIES = """\
name: replies
inputs: [question, reply]
criteria:
  - name: 정확성
    ask: 답변이 질문에 맞는가?
    weight: 3
    levels: {상: 1, 중: 0.5, 하: 0}
  - name: tone
    ask: Is the reply polite?
    weight: 1
    range: [1, 5]
"""
