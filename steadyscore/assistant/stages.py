"""The assistant's own stage, which follows the router's."""

from pydantic import Field

from steadyscore.engine.stage import Answer, Instruction, Question, Stage


class Briefing(Question):
    """The four parts of a reply (persona, profile, references, memory), the tools' results and the message."""

    persona: Instruction
    profile: str
    references: list[str] = []
    recent_turns: list[str] = []
    recalled_turns: list[str] = []
    results: list[str] = []
    message: str
    route: Instruction
    language: Instruction
    web: bool = False

    def searches_web(self) -> bool:
        return self.web


class Reply(Answer):
    reply: str = Field(min_length=1)


REPLY = Stage("reply", Briefing, Reply)
