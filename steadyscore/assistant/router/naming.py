"""Finding names in a message. They are looked up among those that exist, and never guessed from its grammar."""

import re
import unicodedata
from functools import lru_cache

KINDS = RUN, CRITERION, CASE = "run", "criterion", "case"
_APART = r"[\s_-]*"


def plain(name: str) -> str:
    """The form in which "Multi turn" and `multi-turn` are one name."""
    return re.sub(_APART, "", unicodedata.normalize("NFKC", name).casefold())


def slot(kind: str) -> str:
    """The word that stands for any name of that kind, in examples and in the messages that are matched to them."""
    return f"some{plain(kind)}"


@lru_cache(maxsize=4)
def pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    """Matches any of these plain names. A Korean particle may follow one, and other letters may not."""
    spelled = (_APART.join(map(re.escape, name)) for name in sorted(names, key=len, reverse=True))
    return re.compile(rf"(?<![\w-])(?:{'|'.join(spelled) or '(?!)'})(?![a-z0-9]|-\w)", re.IGNORECASE)
