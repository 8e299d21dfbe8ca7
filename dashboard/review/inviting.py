"""A link as a QR code, and closing it."""

from collections.abc import Callable
from functools import lru_cache

import segno
from markupsafe import Markup

from dashboard import access
from dashboard.widgets import for_good
from steadyscore.base.messages import tr, tr_later
from steadyscore.render import markup as m

ONLY_HERE = tr_later(
    "Links open on this computer only. For phones, start Steadyscore with sharing on, as docs/meetings.md shows."
)


@lru_cache(8)
def _code(url: str) -> str:
    return segno.make(url).png_data_uri(scale=8, border=3)


def invitation(url: str, label: str) -> Markup:
    image = Markup('<img class="qr" src="{}" alt="{}">').format(_code(url), tr("A QR code that opens the link"))
    return m.join([m.label(label), image, m.muted(url if access.reachable_by_others() else tr(ONLY_HERE))])


def close_button(close: Callable[[], None], link_id: str) -> None:
    warning = tr("Its link stops working, and it cannot be opened again. The ratings stay.")
    for_good(tr("Close"), warning, tr("Close it for good"), close, f"close-{link_id}")
