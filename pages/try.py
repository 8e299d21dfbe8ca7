"""What a try-it link opens: read, summarise, be graded, and rate the result. Nothing else."""

import streamlit as st

from dashboard import access
from dashboard.review import learner
from dashboard.widgets import show
from steadyscore.base.messages import tr
from steadyscore.judges.adapter import judge_of
from steadyscore.render import markup as m
from steadyscore.reviews import links
from steadyscore.runs import versions
from steadyscore.store import open_store

st.set_page_config(layout="centered")
link = links.opened_by(open_store(), st.query_params.get("link", ""))
judge = judge_of(versions.named(open_store(), link.version_for(access.guest())))
show(m.headline(link.title or tr("Try it")), m.text(tr("Read the article, and summarise it in your own words.")))
article, key = learner.article(link)
learner.summary_form(link, judge, article, key)
learner.own_result(link, judge, article)
