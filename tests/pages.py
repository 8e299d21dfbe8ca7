"""The host's pages under AppTest, in a browser that keeps its drafts from one opening to the next."""

import json

from streamlit.testing.v1 import AppTest


def _script(name, stored):
    import runpy

    import streamlit as st

    from dashboard import browser, navigation, widgets

    if "visit" not in st.session_state:
        browser.fill(stored)
    browser.arrive()
    navigation.language_switch()
    with widgets.errors():
        runpy.run_path(str(widgets.page_file(name)))


def page_link(page, label, query_params, **options):
    """AppTest knows no other page to link to, so a link is drawn as data."""
    import streamlit as st

    st.json({"link": label, "page": page.stem, "query": query_params})


def links(page):
    """By label, the page and the query of the first link that has it."""
    drawn = [json.loads(element.value) for element in reversed(page.json)]
    return {link["link"]: (link["page"], link["query"]) for link in drawn if "link" in link}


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

    def follow(self, label=None):
        """Opens the link of that label, or else where the page sent the browser."""
        name, query = links(self.page)[label] if label else self.went[-1]
        return self(name, **query)


def labelled(elements, label):
    return next(element for element in elements if element.label == label)


def press(page, label):
    assert not labelled(page.button, label).click().run().exception
    return page


def typed(page, label, value):
    return labelled([*page.text_area, *page.text_input], label).input(value).run()


def value(page, label):
    return labelled([*page.text_area, *page.text_input, *page.number_input, *page.selectbox], label).value


def text(page):
    return " ".join(element.proto.body for element in page.get("html"))
