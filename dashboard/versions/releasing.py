"""Which version apps get."""

import os

import streamlit as st

from dashboard import access, api, choices
from dashboard.widgets import errors, local, paged, show
from steadyscore.base.messages import tr
from steadyscore.base.records import Version
from steadyscore.judges.judge import is_judge
from steadyscore.models.connecting import Keys
from steadyscore.render import markup as m
from steadyscore.runs import production, versions
from steadyscore.runs.answering import run_model
from steadyscore.store import open_store


def releases(version: Version) -> None:
    store = open_store()
    history = production.history(store)
    if history:
        show(m.headline(tr("Apps get {version} on {model}.", version=history[0].version, model=history[0].model)))
    else:
        show(m.headline(tr("No version is in production, so apps get {version}.", version=versions.DEFAULT)))
    if any(release.version == version.name and release.version_id != version.id for release in history[:1]):
        show(m.notice(tr("That is another version of this name, not the one shown here."), "warning"))
    if os.environ.get(api.TOKEN):
        url = f"{access.address()}/api/grade"
        show(m.muted(tr("They call {url}, with the keys that Steadyscore was started with.", url=url)))
    else:
        show(m.notice(tr("The routes for apps are off. Set {name} where Steadyscore is started.", name=api.TOKEN)))
    if is_judge(version):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            model = run_model(version, choices.model_for(version))
            choices.person_field()
            live = any((release.version_id, release.model) == (version.id, model) for release in history[:1])
            hint = tr("It first grades one case, and is refused if it gives no score.")
            pressed = st.button(tr("Put this version in production"), type="primary", disabled=live, help=hint)
        if pressed:
            with errors(), st.spinner(tr("Asking…")):
                production.release(store, version, model, choices.person(), Keys())
                st.rerun()
    if history:
        rows = [
            (local(release.created_at), release.version, release.model, release.person)
            for release in paged(history, 20, "releases")
        ]
        show(m.table((tr("Since"), tr("Version"), tr("Model"), tr("Changed by")), rows))
