"""What a visitor does."""

import re


def press(page, name):
    """A button's accessible name starts with its icon's."""
    page.get_by_role("button", name=re.compile(f"{name}$")).click()
