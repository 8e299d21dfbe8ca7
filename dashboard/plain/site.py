"""What a kind of link is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from steadyscore.render.markup import Tone
from steadyscore.store.moment import Moment


@dataclass(frozen=True)
class FormReply:
    """What came of sending a form."""

    words: str = ""
    tone: Tone = "note"
    go: str = ""
    """The address to show next. With none, the page stays as it is."""


@dataclass(frozen=True)
class Visit:
    """One request."""

    guest: str
    """The name under which this browser's ratings are stored."""
    query: Mapping[str, str]
    form: Mapping[str, str]
    """What was posted, if anything."""
    refusal: FormReply | None = None
    """Why the posted form was not taken, for a browser without script, which is sent the page again."""


@dataclass(frozen=True)
class Page:
    title: str
    url: str
    """An address that shows this very page, wherever a presenter has gone since."""
    parts: Sequence[Markup | None]
    """When the page changes, the script replaces only the parts that differ, so give each a fixed place."""


@dataclass(frozen=True, kw_only=True)
class Site:
    """A kind of link. Each function checks the link's token itself, and refuses by raising InputError."""

    path: str
    page: Callable[[Moment, Visit], Page]
    state: Callable[[Moment, Visit], object]
    """Whatever the link's events can change on the page, as JSON. The page is drawn again when it differs."""
    actions: Mapping[str, Callable[[Moment, Visit], FormReply]]
    """What each form does, by name. They must be quick, as all requests of one moment take turns."""
    slow_actions: Mapping[str, Callable[[Visit], FormReply]] = field(default_factory=dict)
    """Those that ask a model. Each has a thread, which goes on if the phone leaves."""
