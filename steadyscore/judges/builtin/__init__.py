"""The judges that need no key: `lexical` measures shared words, and `semantic` adds an entailment model."""

from functools import cache
from importlib.util import find_spec

from steadyscore.base.errors import InputError
from steadyscore.engine.stage import Backend
from steadyscore.judges.builtin.matching import Evidence, LexicalMatcher, Matcher
from steadyscore.judges.builtin.semantic import SemanticMatcher
from steadyscore.models.entailment import INSTALL_HINT, EntailmentModel
from steadyscore.models.keyless import BuiltinBackend

__all__ = ["Evidence", "Matcher", "builtin_backend", "builtin_matcher", "loading_status", "semantic_installed"]


def builtin_backend(name: str) -> Backend:
    return BuiltinBackend(f"builtin:{name}", builtin_matcher(name))


def builtin_matcher(name: str) -> Matcher:
    """What a built-in judge uses to tell whether a text states something, and where."""
    if name == "lexical":
        return LexicalMatcher()
    if name != "semantic":
        raise InputError(f"There is no built-in judge called {name!r}. Use builtin:lexical or builtin:semantic.")
    if not semantic_installed():
        raise InputError(f"builtin:semantic is not installed. {INSTALL_HINT}")
    return SemanticMatcher(_model())


def semantic_installed() -> bool:
    return all(find_spec(package) for package in ("torch", "transformers"))


def loading_status() -> str | None:
    """A sentence on the entailment model's progress while it downloads or loads."""
    return _model().status


@cache
def _model() -> EntailmentModel:
    return EntailmentModel()
