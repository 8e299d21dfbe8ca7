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

BUS = """\
솔내군이 지난 3월 도입한 호출 버스의 이용객이 여섯 달 만에 크게 늘었다.

호출 버스는 주민이 전화로 부르면 마을회관 앞까지 찾아간다. 현재 4대가 27개 마을을 다닌다.

버스를 기다리는 시간은 평균 90분에서 20분으로 줄었다. 노인들은 병원에 가기 편해졌다고 말한다.

주민들은 운행 확대에 찬성한다. 군은 내년에 버스 2대를 더 들여올 계획이다."""
BUS_SUMMARY = (
    "솔내군 호출 버스는 도입 여섯 달 만에 이용객이 늘었다. "
    "전화로 부르면 마을회관까지 와서 기다리는 시간이 20분으로 줄었다. "
    "주민들이 확대에 찬성해 군은 내년에 2대를 더 들인다."
)
