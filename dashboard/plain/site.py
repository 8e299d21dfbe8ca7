"""What a kind of link is made of: its page, its forms and their fields."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Label
from steadyscore.render import markup as m
from steadyscore.render.markup import Tone
from steadyscore.reports.ratings import ASPECTS, REASONS
from steadyscore.reviews.labelling import STARS
from steadyscore.store.moment import Moment

OUT_OF_DATE = tr_later("This form is out of date. Reload the page.")
_FORM = Markup("""<form id="{id}" class="{kind}" method="post" action="{url}" autocomplete="off" data-busy="{busy}">
{hidden}{fields}<button id="{id}-send">{button}</button><p class="said {tone}" role="status">{words}</p></form>""")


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


@dataclass(frozen=True)
class Form:
    visit: Visit
    id: str
    """Names what the form is about, for good: the browser keeps its draft under it. It shows in the page's source."""
    url: str
    saved: Mapping[str, str]
    """What the store holds, by field."""

    @property
    def refusal(self) -> FormReply | None:
        return self.visit.refusal if self.visit.form.get("form") == self.id else None

    def value(self, name: str) -> str:
        return (self.visit.form if self.refusal else self.saved).get(name, "")

    def text(self, name: str, label: str, *, rows: int = 2, hint: str = "") -> Markup:
        field = Markup('<textarea id="{}-{}" name="{}" rows="{}" placeholder="{}">\n{}</textarea>')
        return self._labelled(name, label, field.format(self.id, name, name, rows, hint, self.value(name)))

    def select(self, name: str, label: str, options: Mapping[str, str]) -> Markup:
        option, chosen = Markup('<option value="{}" {}>{}</option>'), self.value(name)
        listed = (option.format(key, "selected" if key == chosen else "", words) for key, words in options.items())
        field = Markup('<select id="{}-{}" name="{}">{}</select>').format(self.id, name, name, m.join(listed))
        return self._labelled(name, label, field)

    def radios(self, name: str, legend: str, options: Mapping[str, object], kind: str = "choices") -> Markup:
        """An option with the value "" lets a person take their answer back."""
        radio = Markup('<label><input type="radio" id="{0}-{1}-{2}" name="{1}" value="{2}" {3}>{4}</label>')
        listed = (
            radio.format(self.id, name, key, "checked" if key == self.value(name) else "", words)
            for key, words in options.items()
        )
        return Markup("<fieldset><legend>{}</legend>{}</fieldset>").format(legend, m.block(kind, *listed))

    def drawn(
        self, fields: Sequence[object], button: str, said: FormReply, *, kind: str = "", busy: str = "", **hidden: str
    ) -> Markup:
        """`hidden` holds `do`, the action's name. A form of the kind `instant` is sent as soon as it is changed."""
        said, field = self.refusal or said, Markup('<input type="hidden" name="{}" value="{}">')
        return _FORM.format(
            id=self.id,
            kind=kind,
            url=self.url,
            busy=busy or tr("Saving…"),
            hidden=m.join(field.format(name, value) for name, value in {"form": self.id, **hidden}.items()),
            fields=m.join(fields),
            button=button,
            tone=said.tone,
            words=said.words,
        )

    def _labelled(self, name: str, label: str, field: Markup) -> Markup:
        return Markup('<label for="{}-{}">{}</label>{}').format(self.id, name, label, field)


def rating_form(
    visit: Visit, form_id: str, url: str, aspects: Sequence[str], said: Sequence[Label], about: str = "", **hidden: str
) -> Markup:
    """Stars for each aspect, a reason and a comment. It opens on what this guest `said` before."""
    rated = [label for label in said if label.kind in ASPECTS]
    saved = {label.kind: f"{float(label.value or 0):g}" for label in rated}
    if rated:
        saved |= {"reason": rated[-1].reason, "comment": rated[-1].comment}
    form = Form(visit, form_id, url, saved)
    star = Markup('<span aria-hidden="true"></span><span class="unseen">{}</span>')
    stars = {"": tr("No stars")} | {str(n): star.format(tr("{count} out of 5 stars", count=n)) for n in STARS}
    legends = {aspect: tr("Rate the {aspect}", aspect=tr(ASPECTS[aspect]).lower()) for aspect in aspects}
    fields = [
        m.muted(about) if about else None,
        *(form.radios(aspect, legend, stars, "stars") for aspect, legend in legends.items()),
        form.select("reason", tr("Reason"), {"": tr("Optional")} | {reason: tr(reason) for reason in REASONS}),
        form.text("comment", tr("Comment"), hint=tr("Optional")),
    ]
    return form.drawn(fields, tr("Save rating"), _thanks() if rated else FormReply(), kind="card", do="rate", **hidden)


def take_rating(visit: Visit, aspects: Sequence[str], save: Callable[..., None]) -> FormReply:
    """Have what a `rating_form` sent stored by `save`, which takes the stars and the words as `labelling.rate` does."""
    known, reason = {"": None} | {str(n): n for n in STARS}, visit.form.get("reason", "")
    given = {aspect: visit.form[aspect] for aspect in aspects if aspect in visit.form}
    if not known.keys() >= set(given.values()) or reason not in ("", *REASONS):
        raise InputError(OUT_OF_DATE)
    stars = {aspect: known[sent] for aspect, sent in given.items()}
    save(stars, rater=visit.guest, reason=reason, comment=visit.form.get("comment", ""))
    return _thanks() if any(stars.values()) else FormReply(tr("Your rating is withdrawn."))


def _thanks() -> FormReply:
    return FormReply(tr("Saved. Thank you. You can change it at any time."), "good")


def heading(words: str) -> Markup:
    """The start of what is new on a page. It takes the focus, which brings it into view and has it read out."""
    return Markup('<h2 tabindex="-1" autofocus>{}</h2>').format(words)


def anchor(url: str, words: object, *, current: bool = False) -> Markup:
    return Markup('<a href="{}" aria-current="{}">{}</a>').format(url, "page" if current else "false", words)
