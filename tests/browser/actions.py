"""What a visitor does."""

import re

from benchmarks.driving import settle


def press(page, name):
    """A button's accessible name starts with its icon's."""
    page.get_by_role("button", name=re.compile(f"{name}$")).click()


def write(page, label, text):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.blur()
    answered(page)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).fill(option)
    page.get_by_role("option", name=option).first.click()
    answered(page)


def answered(page):
    """The page takes a moment to learn that its script is running, and until then it looks settled."""
    page.wait_for_timeout(250)
    settle(page)


def tick(page, row):
    """A table is drawn on a canvas, so its boxes are found by their place."""
    page.get_by_test_id("stDataFrame").click(position={"x": 16, "y": 35 * (row + 1.5)})
    answered(page)
