"""Pickers offer the default judge and a person's own first, and the ladder on request."""

import pytest

from dashboard.choices import LADDER
from steadyscore.runs import versions
from tests.pages import labelled, links, press
from tests.texts import REPLIES


@pytest.fixture(autouse=True)
def own(store):
    return versions.save(store, versions.from_file(REPLIES.encode(), "replies.yaml"))


def test_evaluate_keeps_the_ladder_behind_one_option(browse, store):
    page = browse("evaluate")
    box = labelled(page.selectbox, "Version")
    assert (box.options[:2], box.options[-1]) == (["faithful", "replies"], "Earlier designs…")
    assert not set(box.options) & set(LADDER)
    box.set_value(versions.named(store, LADDER[0]).id).run()
    grounded = versions.named(store, "grounded").id
    labelled(page.selectbox, "Earlier design").set_value(grounded).run()
    assert page.session_state["judge-version"] == labelled(page.selectbox, "Earlier design").value == grounded


def test_a_new_run_offers_the_ladder_once_it_is_ticked_and_keeps_what_was_chosen(browse, store):
    page = press(browse("runs"), "New run")

    def change(element, value):
        element.set_value(value)
        return press(page, "New run").multiselect[0]

    assert page.multiselect[0].options[:2] == ["faithful", "replies"]
    assert not set(page.multiselect[0].options) & set(LADDER)
    assert set(change(labelled(page.checkbox, "Earlier designs"), True).options) > set(LADDER)
    grounded = [versions.named(store, "grounded").id]
    change(page.multiselect[0], grounded)
    assert change(labelled(page.checkbox, "Earlier designs"), False).value == grounded


def test_versions_links_to_the_ladder_and_opens_a_rung_by_its_name(browse):
    page = browse("versions")
    assert [name.split()[0] for name in page.selectbox[0].options[:2]] == ["faithful", "replies"]
    assert {query.get("version") for _, query in links(page).values()} >= set(LADDER)
    assert browse.follow("grounded").selectbox[0].options[-1].startswith("grounded ·")
