"""What a labelling link opens: the cases that were drawn, one at a time and without the judge's score."""

from dashboard.plain.site import OUT_OF_DATE, Form, FormReply, Page, Site, Visit, anchor, heading
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Label, digest
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.reviews import drawing, labelling
from steadyscore.reviews.drawing import Drawn
from steadyscore.store.moment import Moment
from steadyscore.tables.rows import Row


def _link(store: Moment, visit: Visit) -> Drawn:
    return store.once(drawing.opened_by, visit.query.get("link", ""))


def _url(visit: Visit, case_id: str = "") -> str:
    return f"/label?link={visit.query['link']}" + (f"&case={case_id}" if case_id else "")


def _queue(store: Moment, visit: Visit) -> tuple[list[str], list[Label]]:
    """The cases that this guest has not labelled, and their labels.

    Those that nobody has labelled come first, and each guest starts elsewhere, so that a room shares the work.
    """
    cases = list(_link(store, visit).cases)
    said = [label for label in store.labels(cases) if label.kind in ("verdict", "score")]
    own = [label for label in said if label.rater == visit.guest]
    taken, done = {label.subject for label in said}, {label.subject for label in own}
    return sorted(set(cases) - done, key=lambda case_id: (case_id in taken, digest([visit.guest, case_id]))), own


def _page(store: Moment, visit: Visit) -> Page:
    link, (waiting, own) = _link(store, visit), _queue(store, visit)
    case_id = wanted if (wanted := visit.query.get("case", "")) in link.cases else next(iter(waiting), "")
    earlier = [label.subject for label in own if label.subject != case_id]
    back = anchor(_url(visit, earlier[-1]), tr("Change my last label")) if earlier else None
    if not case_id:
        return Page(tr("Labelling"), _url(visit), [m.headline(tr("You have labelled every case.")), back])
    said = {label.kind: label for label in own if label.subject == case_id}
    saved = {kind: label.value if isinstance(label.value, str) else f"{label.value:g}" for kind, label in said.items()}
    saved["reason"] = next((label.reason for label in said.values()), "")
    form, scale = Form(visit, f"{link.run_id}-{case_id}-label", _url(visit, case_id), saved), vars(link.scale)
    fields = [
        form.radios("verdict", tr("Does it pass?"), {"pass": tr("Pass"), "fail": tr("Fail")}),
        form.text("score", tr("Score"), rows=1, hint=tr("{low:g} to {high:g}, optional", **scale)),
        form.text("reason", tr("Reason"), hint=tr("Optional")),
    ]
    parts = [
        heading(tr("{done:,} labelled, {waiting:,} to go.", done=len(link.cases) - len(waiting), waiting=len(waiting))),
        grading_markup.text_cards(drawing.texts(store, link.run_id, [case_id])[case_id]),
        form.drawn(fields, tr("Save and go on"), FormReply(), kind="card", do="label"),
        back,
    ]
    return Page(tr("Labelling"), _url(visit, case_id), parts)


def _label(store: Moment, visit: Visit) -> FormReply:
    link, case_id, verdict = _link(store, visit), visit.query.get("case", ""), visit.form.get("verdict")
    if case_id not in link.cases:
        raise InputError(OUT_OF_DATE)
    if verdict not in ("pass", "fail"):
        raise InputError(tr("Choose Pass or Fail."))
    typed = Row("", "", {"score": visit.form.get("score", "")})
    score = typed.any_number("score")
    if typed.text("score") and (score is None or score not in link.scale):
        raise InputError(tr("Give a score from {low:g} to {high:g}, or leave it empty.", **vars(link.scale)))
    reason = visit.form.get("reason", "")
    labelling.judge_case(store, case_id, passed=verdict == "pass", rater=visit.guest, reason=reason, score=score)
    return FormReply(go=_url(visit, next((each for each in _queue(store, visit)[0] if each != case_id), "")))


SITE = Site(
    path="/label", page=_page, state=lambda store, visit: len(_link(store, visit).cases), actions={"label": _label}
)
