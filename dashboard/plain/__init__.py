"""The pages that a link opens: server-rendered forms, which need no Streamlit session and work without script.

A new kind of link is one module that makes a `Site`, listed here. `site.py` says what it must give.
"""

from dashboard.plain import blind, rate, try_it
from dashboard.plain.serving import route

ROUTES = [route(site) for site in (blind.SITE, rate.SITE, try_it.SITE)]
