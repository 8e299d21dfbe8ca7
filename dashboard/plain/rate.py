"""What a rater's link opens: the items of its own review, and nothing else."""

from functools import partial

from markupsafe import Markup

from dashboard.plain import site
from dashboard.plain.site import OUT_OF_DATE, Form, FormReply, Page, Site, Visit, anchor, heading
from steadyscore.base.errors import InputError
from steadyscore.base.messages import retell, tr
from steadyscore.render import markup as m
from steadyscore.render.meeting_markup import SIDES, MeetingItem
from steadyscore.reports.ratings import PREFERRED
from steadyscore.reviews import labelling, meetings
from steadyscore.reviews.meetings import Review
from steadyscore.store.moment import Moment

BETTER = {"A": 0, "B": 1, "neither": 0.5}
"""Each choice, which is also the label that it gives B."""


def _review(store: Moment, visit: Visit) -> Review:
    return store.once(meetings.opened_by, visit.query.get("review", ""))


def _number(review: Review, visit: Visit) -> int | None:
    """The item that the address names, counted from zero."""
    return {str(number + 1): number for number in range(len(review.items))}.get(visit.query.get("item", ""))


def _url(review: Review, number: int | None = None) -> str:
    """Without an item, the address shows the one that the host is on."""
    return f"/rate?review={review.token}" + ("" if number is None else f"&item={number + 1}")


def _state(store: Moment, visit: Visit) -> object:
    review = _review(store, visit)
    return review.current, sorted(review.revealed)


def _page(store: Moment, visit: Visit) -> Page:
    review = _review(store, visit)
    if (number := _number(review, visit)) is None:
        number = review.current
    try:
        ballot = _ballot(store, visit, review, number)
    except InputError as error:
        ballot = [m.notice(retell(str(error)), "bad")]
    return Page(review.heading, _url(review, number), [_ways(review, number), *ballot])


def _ways(review: Review, shown: int) -> Markup | None:
    """Links to the other items. The script follows the host's, and shows those that have a draft."""
    if len(review.items) == 1:
        return None
    numbers, notice = range(len(review.items)), Markup('<p class="notice note" {}="{}" {}>{} {}</p>')
    pages = (anchor(_url(review, number), number + 1, current=number == shown) for number in numbers)
    ways = [Markup('<nav class="pages" aria-label="{}">{}</nav>').format(tr("Items"), m.join(pages))]
    for other in (number for number in numbers if number != shown):
        go = tr("Go to item {number}", number=other + 1)
        words = tr("Your rating of item {number} is not saved yet.", number=other + 1)
        ways += [notice.format("data-draft", f"{review.id}-{other}-", "hidden", words, anchor(_url(review, other), go))]
        if other == review.current:
            # In a review that nobody presents, the host stays on the first item, which is no news.
            words, hidden = tr("The host is now on item {number}.", number=other + 1), "" if other else "hidden"
            ways += [notice.format("data-follow", other, hidden, words, anchor(_url(review), go))]
    return m.join(ways)


def _ballot(store: Moment, visit: Visit, review: Review, number: int) -> list[Markup | None]:
    item, url = store.once(MeetingItem, review, number), _url(review, number)
    parts: list[Markup | None] = [m.join([heading(item.place), item.inputs()])]
    said = [labelling.said_in(store, review.id, trial.id, visit.guest) for trial in item.trials]
    for side, letter in enumerate(SIDES[: len(item.trials)]):
        about, aspects = f"{letter} · {item.name}" if item.paired else item.name, item.aspects(side)
        if aspects:
            form_id = f"{review.id}-{number}-{letter}"
            form = site.rating_form(visit, form_id, url, aspects, said[side], about, side=letter)
        else:
            form = m.notice(tr("This judge gives only a score. You can rate it once the host reveals it."))
        parts += [item.result(side), form]
    if item.choosable:
        of_b = [label.value for label in said[1] if label.kind == PREFERRED]
        chosen = next((name for name, value in BETTER.items() if value in of_b), "")
        choice = Form(visit, f"{review.id}-{number}-better", url, {"better": chosen})
        options = {"": tr("No choice"), "A": "A", "B": "B", "neither": tr("Neither")}
        fields = [m.muted(item.name), choice.radios("better", tr("Which is better?"), options)]
        parts.append(choice.drawn(fields, tr("Save choice"), _chosen(chosen), kind="card instant", do="choose"))
    return parts


def _chosen(choice: str) -> FormReply:
    return FormReply(tr("Your choice is saved."), "good") if choice else FormReply(tr("You have not chosen."))


def _rate(store: Moment, visit: Visit) -> FormReply:
    review, side = _review(store, visit), {"A": 0, "B": 1}.get(visit.form.get("side", ""))
    if (number := _number(review, visit)) is None or side is None or side >= len(review.items[number]):
        raise InputError(OUT_OF_DATE)
    aspects = labelling.aspects(store.once(MeetingItem, review, number).trials[side])
    return site.take_rating(visit, aspects, partial(meetings.vote, store, review.token, number, side))


def _choose(store: Moment, visit: Visit) -> FormReply:
    review, choice = _review(store, visit), visit.form.get("better", "")
    number = _number(review, visit)
    if number is None or len(review.items[number]) != 2 or choice not in ("", *BETTER):
        raise InputError(OUT_OF_DATE)
    meetings.prefer(store, review.token, number, BETTER.get(choice), rater=visit.guest)
    return _chosen(choice)


SITE = Site(path="/rate", page=_page, state=_state, actions={"rate": _rate, "choose": _choose})
