"""Where shipped files and user state live."""

import os
from pathlib import Path
from typing import Any

import platformdirs
import yaml

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/, docs/ and pages/ inside the package; a checkout keeps them beside it.
BUNDLE = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent
DATA = BUNDLE / "data"
DOCS = BUNDLE / "docs"
PAGES = BUNDLE / "pages"


def home() -> Path:
    """The folder that holds all user state."""
    return Path(os.environ.get("STEADYSCORE_HOME") or platformdirs.user_data_dir("steadyscore")).expanduser()


def shipped_yaml(*path: str) -> Any:
    """A YAML file of the shipped data. Every command reads several, so the parser in C is used where there is one."""
    return yaml.load(DATA.joinpath(*path).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
