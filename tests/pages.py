"""The host's pages under AppTest, in a browser that keeps its drafts from one opening to the next."""

import json

from streamlit.testing.v1 import AppTest


def _script(name, stored):
    import runpy

    import streamlit as st

    from dashboard import browser, language, widgets

    if "visit" not in st.session_state:
        browser.fill(stored)
    browser.arrive()
    language.attach()
    with widgets.errors():
        runpy.run_path(str(widgets.page_file(name)))


class Browser:
    def __init__(self):
        self.page, self.went = None, []

    def __call__(self, name, **query):
        """Opens a page afresh, as a reload does."""
        stored = json.loads(json.dumps(self.page.session_state["visit"].drafts)) if self.page else {}
        self.page = AppTest.from_function(_script, args=(name, stored), default_timeout=60)
        self.page.query_params.update(query)
        assert not self.page.run().exception
        return self.page


def labelled(elements, label):
    return next(element for element in elements if element.label == label)


def press(page, label):
    assert not labelled(page.button, label).click().run().exception
    return page


def text(page):
    return " ".join(element.proto.body for element in page.get("html"))
