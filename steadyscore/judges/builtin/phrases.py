"""What the built-in judges say, in the summary's language."""

from functools import cache

from steadyscore.base.paths import shipped_yaml
from steadyscore.base.words import excerpt


@cache
def _phrases() -> dict[str, list[str]]:
    return dict(shipped_yaml("words", "teacher.yaml"))


def phrase(name: str, language: str, *quoted: str, **numbers: int) -> str:
    return _phrases()[name][language == "Korean"].format(*(f"“{excerpt(text, 200)}”" for text in quoted), **numbers)
