"""Each package is used through the modules that it lists. import-linter checks that imports point one way."""

import subprocess
import sys
from importlib import import_module

import grimp


def test_a_package_is_used_only_through_the_modules_that_it_lists():
    graph, unlisted = grimp.build_graph("steadyscore", "dashboard", cache_dir=None), set()
    for package in filter(graph.find_children, graph.find_children("steadyscore")):
        own = graph.find_descendants(package) | {package}
        used = (module for module in own - {package} if graph.find_modules_that_directly_import(module) - own)
        listed = getattr(import_module(package), "__all__", ())
        unlisted |= {module for module in used if module.split(".")[2] not in listed}
    assert unlisted == set()


def test_the_command_starts_without_the_heavy_libraries():
    script = "import sys, steadyscore.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"streamlit", "pandas", "duckdb", "google.genai", "scipy", "numpy"} & set(loaded)


def test_a_run_without_labels_is_reported_without_numpy():
    script = """import runpy, sys
try:
    runpy.run_module("steadyscore", run_name="__main__")
finally:
    print(*sys.modules, file=sys.stderr)"""
    ran = subprocess.run([sys.executable, "-c", script, "run", "samples", "--json"], capture_output=True, text=True)
    loaded = set(ran.stderr.split())
    assert ('"next"' in ran.stdout, "steadyscore.reports.diagnosis" in loaded, "numpy" in loaded) == (True, True, False)


def test_a_command_imports_no_other_command_and_no_reader_of_another_format(table):
    file = table([{"article": "It rained all day.", "summary": "It rained."}], "cases.jsonl")
    script = "import sys, steadyscore.cli\ntry: steadyscore.cli.main()\nfinally: print(*sys.modules)"
    command = [sys.executable, "-c", script, "run", file, "--dry-run"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    commands = {f"steadyscore.cli.{name}" for name in ("runs", "grade", "importing", "stored", "steady", "ask")}
    assert loaded & commands == {"steadyscore.cli.runs"}
    assert not {"steadyscore.imports", "steadyscore.tables.delimited", "backports.zstd", "openpyxl"} & loaded
