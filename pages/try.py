"""What a try-it link opens: read, summarise, be graded, and rate the result. Nothing else."""

import streamlit as st

from dashboard.core.adapter import judge_of
from dashboard.core.i18n import tr
from dashboard.pipelines import links, versions
from dashboard.store import open_store
from dashboard.ui import access
from dashboard.ui import markup as m
from dashboard.ui.review import learner
from dashboard.ui.widgets import show

st.set_page_config(layout="centered")
link = links.opened_by(open_store(), st.query_params.get("link", ""))
judge = judge_of(versions.named(open_store(), link.version_for(access.guest())))
show(m.headline(link.title or tr("Try it")), m.text(tr("Read the article, and summarise it in your own words.")))
article, key = learner.article(link)
learner.summary_form(link, judge, article, key)
learner.own_result(link, judge, article)
