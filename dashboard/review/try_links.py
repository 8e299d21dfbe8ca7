"""The host's side of try-it links."""

import math
from dataclasses import asdict
from functools import partial

import streamlit as st

from dashboard import access, browser, choices, connecting
from dashboard.browser import picked
from dashboard.review.inviting import close_button, invitation
from dashboard.widgets import choose_in_url, errors, local, show, with_trial
from steadyscore.base.messages import retell, tr
from steadyscore.base.records import Case, Json, digest
from steadyscore.base.words import counted, excerpt, figure, money
from steadyscore.judges.samples import samples
from steadyscore.render import markup as m
from steadyscore.render.people_markup import comment
from steadyscore.reviews import links
from steadyscore.reviews.link_results import LinkResults
from steadyscore.reviews.links import Caps, SentText, TryLink
from steadyscore.runs import grading, versions
from steadyscore.store import open_store

NEW = "new-link-"
PAGE_SIZE = 8
PRICED = Caps(cost=2.0, cost_each=0.1)


def try_links() -> None:
    store = open_store()
    listed = links.listed(store)
    aim = tr("Let learners write their own summaries on their phones, and rate the feedback that they get.")
    show(not listed and m.headline(aim))
    box = st.expander(tr("New try-it link"), not listed, icon=":material/add:", key=f"link-form-{len(listed)}")
    with box, errors():
        _new()
    if not listed:
        return
    titles = {key: event.data["title"] or tr("Try it") for key, event in listed.items()}
    names = {key: f"{titles[key]} · {local(event.created_at)} · {key[-4:]}" for key, event in listed.items()}
    st.query_params.setdefault("link", next(iter(listed)))  # Or a link that someone else makes would take its place.
    link = links.find(store, choose_in_url(tr("Link"), names, "link"))
    results, sharing = st.columns([2, 1], gap="large")
    with sharing:
        _sharing(link)
    with results:
        _live(link.id, link.closed)


def _new() -> None:
    store = open_store()
    offered = choices.in_order(filter(links.suits, versions.available(store, "judge")))
    title = browser.kept(st.text_input, tr("Title"), "", f"{NEW}title", placeholder=tr("Try it"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = tr("With two, each visitor gets one of them at random.")
        chosen = choices.several_versions(tr("Versions"), offered, f"{NEW}versions", max_selections=2, help=hint)
        model = choices.model_for(*chosen)
    # An article goes by a case that holds it. One that is picked stays, however many are graded after it.
    latest = [Case.of(article=sample.article) for sample in samples()]
    latest += [entry.case for entry in grading.history_entries(store, links.MAX_ARTICLES)]
    held = store.cases(browser.drafts().get(f"{NEW}articles", [])).values()
    holders = {case.inputs.get("article"): case.id for case in (*reversed(latest), *held)}
    known = {case_id: text for text, case_id in reversed(holders.items()) if text}
    titles = {sample.article: sample.title for sample in samples()}
    labels = {key: titles.get(text) or f"{excerpt(text)} · {digest(text)[:4]}" for key, text in known.items()}
    placeholder = tr("With none, visitors paste their own")
    ids = picked(st.multiselect, tr("Articles"), [], f"{NEW}articles", labels, placeholder=placeholder)
    optional = partial(st.text_area, placeholder=tr("Optional"), height=80)
    pasted = browser.kept(optional, tr("Another article"), "", f"{NEW}pasted")
    priced = links.priced(chosen, model, keys := connecting.keys())
    caps = _caps(PRICED if priced else Caps(), NEW)
    if not priced:
        show(m.muted(tr("This model's price is unknown, so only the number of gradings is capped.")))
    if st.button(tr("Create the link"), type="primary", icon=":material/qr_code:"):
        about: Json = {"title": title or "", "articles": [*(known[key] for key in ids), pasted or ""]}
        made = links.create(store, chosen, model=model, keys=keys, caps=caps, host=access.guest(), **about)
        browser.discard(NEW)
        st.query_params["link"] = made.id
        st.rerun()


def _caps(start: Caps, prefix: str) -> Caps:
    """The fields for a link's caps. There is none for a cap that `start` does not have."""

    def cap(label: str, number: float, key: str, **options: object) -> float:
        typed = browser.kept(st.number_input, label, number, f"{prefix}{key}", width=200, **options)
        return number if typed is None else typed

    with st.container(horizontal=True):
        gradings = cap(tr("Gradings in all"), start.gradings, "all", min_value=1, max_value=links.MAX_GRADINGS)
        each = cap(tr("Gradings per visitor"), start.gradings_each, "each", min_value=1)
        dollars = partial(cap, min_value=0.0)
        cost = start.cost and dollars(tr("US dollars in all"), float(start.cost), "cost", step=0.5)
        own = start.cost_each and dollars(tr("US dollars per visitor"), float(start.cost_each), "cost-each", step=0.05)
    return Caps(gradings=int(gradings), gradings_each=int(each), cost=cost, cost_each=own)


def _sharing(link: TryLink) -> None:
    if link.closed:
        show(m.notice(tr("This link is closed.")))
        return
    with errors():
        for version_id in link.version_ids:
            link.grader(open_store(), version_id, connecting.keys_of(link.host))
    show(invitation(url := access.try_link(link.token), tr("Scan to try")))
    st.code(url, language=None, wrap_lines=True)
    with st.expander(tr("Change the caps"), key=f"changing-{link.id}"), errors():
        caps = _caps(link.caps, prefix := f"caps-{link.id}-{digest(asdict(link.caps))}-")
        if st.button(tr("Save the caps")):
            links.change_caps(open_store(), link, caps, connecting.keys_of(link.host))
            browser.discard(prefix)
            st.rerun()
    close_button(partial(links.close, open_store(), link), link.id)


@st.fragment(run_every=2)
def _live(link_id: str, closed: bool) -> None:
    store = open_store()
    found = LinkResults(store, link := links.find(store, link_id))
    if link.closed != closed:
        st.rerun()
    used = [
        counted(len({submission.visitor for submission in link.submissions}), "visitor"),
        tr("{used:,} of {cap:,} gradings", used=len(link.counted), cap=link.caps.gradings),
        link.caps.cost and tr("{spent} of {cap} spent", spent=money(link.spent), cap=money(link.caps.cost)),
        f"{', '.join(found.names.values())} ({link.model})",
    ]
    show(m.headline(found.headline), m.muted(" · ".join(str(fact) for fact in used if fact)))
    if not closed and link.left_for("")[1]:
        show(m.notice(tr("This link has used all of its gradings. Raise its caps to let it go on."), "warning"))
    stats = []
    for rated in found.by_version:
        likely = m.span(rated.interval, "{:.1f}".format)
        stats.append(m.stat(rated.version, f"{rated.mean:.1f} ★", likely, counted(rated.count, "visitor")))
    show(stats and m.grid(*stats, least=12))
    if found.worst:
        if st.button(tr("Save the worst-rated as a set"), icon=":material/playlist_add:"):
            with errors():
                st.session_state[f"set-of-{link_id}"] = found.save_worst()
        if name := st.session_state.get(f"set-of-{link_id}"):
            show(m.notice(tr("Saved as “{name}”. New run, on Runs, offers it.", name=name), "good"))
    if link.submissions:
        st.subheader(tr("Submissions, newest first"), anchor=False)
    rows = st.container()
    # The key leaves out the number of pages, so that a new submission does not turn the host back to the first.
    pages = math.ceil(len(link.submissions) / PAGE_SIZE)
    start = (st.pagination(pages, key=f"submissions-{link_id}") - 1) * PAGE_SIZE if pages > 1 else 0
    for submission in link.submissions[::-1][start : start + PAGE_SIZE]:
        with rows:
            _submission(found, submission)


def _submission(found: LinkResults, submission: SentText) -> None:
    trial, stars = found.store.trial(submission.trial_id or ""), found.stars(submission)
    if trial and trial.score is not None:
        state = m.chip(figure(trial.score))
    else:
        state = m.chip(tr("Being graded")) if submission.running else m.chip(tr("No score."), "warning")
    rating = stars and m.chip(f"{stars:.1f} ★", "warning" if submission in found.worst else "good")
    notes = [local(submission.created_at), found.names[submission.version_id], comment(found.said(submission))]
    notes += [retell(failure.message) for failure in (trial.failures[:1] if trial else ())]
    words = [m.label(state, rating, trial and trial.case_name), m.muted(" · ".join(filter(None, notes)))]
    with_trial(m.join(words), trial.id if trial else None)
