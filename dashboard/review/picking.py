"""A choice that stays as it is, by id, whatever happens to what is on offer."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from dashboard import browser

T = TypeVar("T", str, list[str])


def picked(field: Callable[..., Any], label: str, start: T, key: str, names: Mapping[str, str], **options: Any) -> T:
    """Draw a choice of one id or of several, shown by name. Even `start` stays once it has been shown."""
    held = browser.drafts().get(key, start)
    if isinstance(held, list):
        held = [each for each in held if each in names]
    elif held not in names:
        held = start
    # The browser knows an option by its name, which a change of language alters, so it is told the choice each time.
    browser.fill({key: held})
    chosen: T = browser.kept(field, label, held, key, options=list(names), format_func=names.__getitem__, **options)
    return chosen
