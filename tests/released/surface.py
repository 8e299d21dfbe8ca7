"""What a release offers to programs, as plain data. At a release: python -m tests.released.surface NAME"""

import json
import lzma
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import typer.main

from benchmarks.loopback import Asked, LoopbackModel, Raw
from steadyscore.base.entries import Entry
from steadyscore.base.records import Case, digest
from steadyscore.cli import app
from steadyscore.engine.control import Control, Limits
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, versions
from steadyscore.runs.catalog import pipeline
from steadyscore.store import open_store, upkeep
from tests.texts import GEMINI, KIMCHI, OPENAI

FOLDER = Path(__file__).parent


def flags():
    root = typer.main.get_command(app)
    return {name: [flag for it in command.params for flag in it.opts] for name, command in root.commands.items()}


def fields(document, path=""):
    """Every path in a JSON document."""
    if isinstance(document, list):
        return {path} | {found for item in document for found in fields(item, path)}
    if isinstance(document, dict):
        return {path} | {found for key, item in document.items() for found in fields(item, f"{path}.{key}")}
    return {path}


def documents(command, folder):
    """The fields that the commands print, with the default version. `command` gives one's parsed output."""
    article, summary, cases = folder / "article.txt", folder / "summary.txt", folder / "cases.jsonl"
    article.write_text(KIMCHI.article, encoding="utf-8")
    summary.write_text(KIMCHI.summaries["good"], encoding="utf-8")
    rows = [
        {"article": KIMCHI.article, "summary": text, "human_verdict": kind == "good", "human_score": len(text)}
        for kind, text in KIMCHI.summaries.items()
    ]
    cases.write_text("\n".join(map(json.dumps, rows)))
    graded = command("grade", article, summary, "--weakness", "근거가 없다.", "--model", OPENAI)
    ran = command("run", cases, "--repeats", 2, "--model", OPENAI)
    run_id = ran["runs"][0]["id"]
    found = {
        "grade": graded,
        "run": ran,
        "compare": command("compare", run_id, run_id),
        "retention": command("retention", article, summary),
        "versions": command("versions", "grounded"),
    }
    return {name: sorted(path for path in fields(it) if not path.endswith(".rounding")) for name, it in found.items()}


def entries(store, version):
    if not version.pipeline.startswith("judge."):
        return pipeline(version.pipeline).samples(store)[:1]
    plain = {"article": KIMCHI.article, "summary": KIMCHI.summaries["good"]}
    return [Entry("plain", Case.of(**plain)), Entry("view", Case.of(**plain, weakness="근거가 없다."))]


def start(store, version, model, repeats=1):
    run = running.create(store, version, entries(store, version), model=model, keys=Keys(), repeats=repeats)
    running.execute(store, [run], Keys(), Control(Limits(concurrency=1)))
    return run


def questions(store, name, model):
    """Each call's key, with a digest of the words and the schema that the model got."""
    run = start(store, versions.builtin()[name], model)
    found = set()
    for call in (call for trial in store.trials(run.id) for call in store.calls(trial)):
        asked = Asked("", "", {}, json.loads(call.request))
        found.add(f"{call.stage} {call.key} {digest([asked.turns, json.dumps(asked.schema)])}")
    return sorted(found)


def half_finished(store, server):
    """A run whose quota ran out in the middle of a trial, and the calls that it still owes."""
    server.asked.clear()
    spent = Raw({"error": {"code": "insufficient_quota"}}, 429)
    server.script = lambda asked: asked.answer() if len(server.asked) < 9 else spent
    run = start(store, versions.builtin()["grounded"], OPENAI, repeats=2)
    [(answered,)] = store.query("SELECT count(*) FROM calls WHERE run_id = ? AND cause IS NULL", run.id)
    return {"run": run.id, "owed": 2 + 2 * (4 + 5) - answered}


def main(release):
    server = LoopbackModel()
    os.environ.update(server.environment)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["STEADYSCORE_HOME"] = str(folder / "commands")

        def command(*words):
            ran = subprocess.run([sys.executable, "-m", "dashboard", *map(str, words), "--json"], capture_output=True)
            return json.loads(ran.stdout)

        store, halted = open_store(folder / "questions"), open_store(folder / "halted")
        asking = [name for name, it in versions.builtin().items() if it.pipeline.startswith(("judge.", "generator."))]
        found = {
            "versions": {name: version.id for name, version in versions.builtin().items()},
            "questions": {f"{it} {model}": questions(store, it, model) for it in asking for model in (GEMINI, OPENAI)},
            "documents": documents(command, folder),
            "unfinished": half_finished(halted, server),
            "flags": flags(),
        }
        upkeep.backup(halted, folder / "copy.duckdb")
        (FOLDER / f"{release}.xz").write_bytes(lzma.compress((folder / "copy.duckdb").read_bytes()))
    lines = (
        f'"{part}": {{\n' + ",\n".join(f"{json.dumps(key)}: {json.dumps(it)}" for key, it in items.items()) + "\n}"
        for part, items in found.items()
    )
    (FOLDER / f"{release}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1])
