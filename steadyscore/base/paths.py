"""Where shipped files and user state live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/, docs/ and pages/ inside the package; a checkout keeps them beside it.
BUNDLE = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent
DATA = BUNDLE / "data"
DOCS = BUNDLE / "docs"
PAGES = BUNDLE / "pages"


def home() -> Path:
    """The folder that holds all user state."""
    return Path(os.environ.get("STEADYSCORE_HOME") or platformdirs.user_data_dir("steadyscore")).expanduser()
