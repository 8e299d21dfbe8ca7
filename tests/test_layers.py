"""Imports point one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = [
    {"paths"},
    {"core"},
    {"engine"},
    {"backends", "files", "store"},
    {"reports"},
    {"pipelines"},
    {"ui"},
    {"app", "cli", "pages"},
    {"__main__"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}


def imports(name):
    """Every dotted name that a layer's files import."""
    place = ROOT / name if name == "pages" else ROOT / "dashboard" / name
    for path in place.rglob("*.py") if place.is_dir() else [place.with_suffix(".py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = [node.module] if isinstance(node, ast.ImportFrom) else []
                yield from (".".join([*module, alias.name]) for alias in node.names)


def test_every_package_has_a_layer():
    found = {path.stem for path in (ROOT / "dashboard").iterdir() if path.suffix == ".py" or any(path.glob("*.py"))}
    assert found - {"__init__"} == set(RANK) - {"pages"}


@pytest.mark.parametrize("name", sorted(RANK))
def test_a_layer_imports_only_from_those_below_it(name):
    used = {module.split(".")[1] for module in imports(name) if module.startswith("dashboard.")}
    assert {other for other in used - {name} if RANK[other] >= RANK[name]} == set()


@pytest.mark.parametrize("name", sorted(set(RANK) - {"app", "ui", "pages"}))
def test_only_the_interface_imports_streamlit(name):
    assert [module for module in imports(name) if module.startswith("streamlit")] == []


def test_the_command_starts_without_the_heavy_libraries():
    script = "import sys, dashboard.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"streamlit", "pandas", "duckdb", "openai", "google.genai", "scipy", "torch"} & set(loaded)
