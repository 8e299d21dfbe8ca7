"""What a try-it link opens: read, summarise, be graded, and rate the result. Nothing else."""

from functools import partial
from urllib.parse import urlencode

from markupsafe import Markup

from dashboard import connecting
from dashboard.plain.site import Form, FormReply, Page, Site, Visit, anchor, heading, rating_form, take_rating
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, trn
from steadyscore.base.records import Case, Trial
from steadyscore.base.texts import length
from steadyscore.base.words import excerpt
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.models.facts import LEXICAL
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.reviews import labelling, links, visiting
from steadyscore.reviews.drawing import CLOSED
from steadyscore.reviews.links import SentText, TryLink
from steadyscore.runs import versions
from steadyscore.store import Store, open_store
from steadyscore.store.moment import Moment

Sent = tuple[SentText, Case]


def _link(store: Moment, visit: Visit) -> TryLink:
    return store.once(links.opened_by, visit.query.get("link", ""))


def _url(visit: Visit, article_id: str, result: str = "") -> str:
    """The link's own address, with the tags by which it was opened."""
    query = {"link": visit.query["link"], "article": article_id, "result": result}
    query |= {name: value for name, value in visit.query.items() if name.startswith("tag.")}
    return f"/try?{urlencode({name: value for name, value in query.items() if value})}"


def _state(store: Moment, visit: Visit) -> object:
    link = _link(store, visit)
    own = [(each.id, each.running, each.cost) for each in link.submissions_of(visit.guest)]
    return link.left_for(visit.guest), own


def _page(store: Moment, visit: Visit) -> Page:
    link = _link(store, visit)
    judge = judge_of(store.once(versions.named, link.version_for(visit.guest)))
    articles = links.articles_of(store, link)
    if link.article_ids and not articles:
        raise InputError(CLOSED)
    chosen = wanted if (wanted := visit.query.get("article", "")) in articles else next(iter(articles), "")
    own = _submissions(store, link.submissions_of(visit.guest), judge, articles.get(chosen))
    # The result in the address, or else the latest of this article. Never another visitor's.
    named = [(each, case) for each, case in own if each.trial_id and each.trial_id == visit.query.get("result")]
    scored = named or [(each, case) for each, case in own if each.scored]
    trial = store.trial(scored[-1][0].trial_id or "") if scored else None
    left, used_up = link.left_for(visit.guest)
    allowance = trn("{count} grading left.", "{count} gradings left.", left)
    task = tr("Read the article, and summarise it in your own words.")
    parts = [
        m.notice(tr(used_up), "warning") if used_up else m.text(task),
        _articles(visit, articles, chosen),
        _summary_form(visit, link, judge, articles.get(chosen), chosen, (named or own)[-1] if own else None),
        m.muted(f"{allowance} {tr('The host can read what you submit.')}"),
    ]
    if trial:
        (submission, case), url = scored[-1], _url(visit, chosen, trial.id)
        aspects, said = labelling.aspects(trial), labelling.said_in(store, link.id, trial.id, visit.guest)
        parts += [
            _result(link, judge, trial, case),
            _retry_form(visit, url, trial, submission) if visiting.lacks_feedback(trial, judge) else None,
            rating_form(visit, f"{trial.id}-rating", url, aspects, said),
        ]
    return Page(link.title or tr("Try it"), _url(visit, chosen, trial.id if trial and named else ""), parts)


def _submissions(store: Store, own: list[SentText], judge: Judge, article: str | None) -> list[Sent]:
    """Those that were not erased, oldest first: of that article, or with None of any."""
    cases = store.cases([each.case_id for each in own])
    found = [(each, cases[each.case_id]) for each in own if each.case_id in cases]
    return [(each, case) for each, case in found if article in (None, case.inputs[judge.source_input])]


def _articles(visit: Visit, articles: dict[str, str], chosen: str) -> Markup | None:
    if not articles:
        return None
    others = (anchor(_url(visit, key), excerpt(text, 40), current=key == chosen) for key, text in articles.items())
    menu = m.details(tr("Choose another article"), m.bullets(others)) if len(articles) > 1 else None
    return m.join([menu, Markup("<h2>{}</h2>").format(tr("Article")), m.block("box text", articles[chosen])])


def _summary_form(
    visit: Visit, link: TryLink, judge: Judge, article: str | None, chosen: str, last: Sent | None
) -> Markup:
    """It opens on the last text that was sent, and says what became of that."""
    saved, said = {}, FormReply()
    if last:
        submission, case = last
        saved = {"article": case.inputs[judge.source_input], "summary": case.inputs[judge.graded_input]}
        if submission.running and not submission.scored:
            said = FormReply(tr("Grading… If you leave or reload, the result will still be here."))
        elif not submission.scored:
            said = FormReply(tr(visiting.FAILED), "bad")
    form = Form(visit, f"{link.id}-{chosen}-summary", _url(visit, chosen), saved)
    hint = tr("Paste an article, in Korean or English.")
    fields = [
        None if article else form.text("article", tr("Article"), rows=8, hint=hint),
        form.text("summary", tr("Your summary"), rows=7),
        _count(judge, length(article or form.value("article")), length(form.value("summary"))),
    ]
    return form.drawn(fields, tr("Grade my summary"), said, kind="writing", busy=tr("Grading…"), do="grade")


def _count(judge: Judge, article_length: int, size: int) -> Markup | None:
    """The summary's length against its limit. The script keeps both up with the typing."""
    if not judge.reference:
        return None
    limit = judge.limit(article_length)
    words = tr("<b>{size:,}</b> / {limit} characters", size=size, limit=f"<span data-limit>{limit}</span>")
    warning = m.chip(tr("Over the limit"), "warning")
    over = Markup("<span data-over {}>{}</span>").format("hidden" if size <= limit else "", warning)
    count = Markup('<p class="muted count" data-article="{}" data-sizes="{}" data-limits="{}">{} {}</p>')
    return count.format(article_length, judge.article_sizes, judge.limits, Markup(words), over)


def _result(link: TryLink, judge: Judge, trial: Trial, case: Case) -> Markup:
    result = Grading.model_validate(trial.output)
    lexical = link.model == LEXICAL and not judge.endpoint
    parts = [
        heading(tr("Your result")),
        grading_markup.score_line(trial, result, judge, *([tr("an estimate from shared words")] if lexical else [])),
        grading_markup.marked_text(case.inputs[judge.graded_input], result, judge),
    ]
    notes = [note for note in (trial.output.get("explanation"), *(mark.analysis for mark in result.marks)) if note]
    if result.feedback:
        parts.append(grading_markup.feedback_panel(result))
    elif notes:
        parts.append(m.card(tr("Analysis") if judge.feedback else tr("Feedback"), *map(m.text, notes)))
    if result.reference:
        parts.append(m.card(tr("Reference summary"), m.text(result.reference)))
    return m.join(parts)


def _retry_form(visit: Visit, url: str, trial: Trial, submission: SentText) -> Markup:
    missing = m.notice(tr("The feedback could not be written. Asking again uses none of your gradings."), "warning")
    busy = tr("Writing the feedback…")
    said = FormReply(busy if submission.running else "")
    return Form(visit, f"{trial.id}-retry", url, {}).drawn([missing], tr("Ask again"), said, busy=busy, do="retry")


def _grade(visit: Visit) -> FormReply:
    link, chosen = links.opened_by(open_store(), visit.query.get("link", "")), visit.query.get("article", "")
    article = links.articles_of(open_store(), link).get(chosen) or visit.form.get("article", "")
    tags = {name.removeprefix("tag."): value for name, value in visit.query.items() if name.startswith("tag.")}
    summary, keys = visit.form.get("summary", ""), connecting.keys_of(link.host)
    trial = visiting.submit(open_store(), link.token, visit.guest, article, summary, keys, tags)
    return FormReply(go=_url(visit, chosen, trial.id))


def _retry(visit: Visit) -> FormReply:
    link, result = links.opened_by(open_store(), visit.query.get("link", "")), visit.query.get("result", "")
    visiting.retry(open_store(), link.token, visit.guest, result, connecting.keys_of(link.host))
    return FormReply(go=_url(visit, visit.query.get("article", ""), result))


def _rate(store: Moment, visit: Visit) -> FormReply:
    trial = visiting.own_result(store, link := _link(store, visit), visit.guest, visit.query.get("result", ""))
    return take_rating(visit, labelling.aspects(trial), partial(labelling.rate, store, trial.id, review=link.id))


SITE = Site(
    path="/try", page=_page, state=_state, actions={"rate": _rate}, slow_actions={"grade": _grade, "retry": _retry}
)
