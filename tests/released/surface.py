"""What a user can see of Steadyscore, as plain data. A release and today's code are both read through this."""

import hashlib
import inspect
import json
import re

import pytest

import steadyscore
from benchmarks.loopback import Asked
from tests.released.script import NEW_CASES, OPENAI, STORED_CASES, Script, with_every_input

FIGURES = (
    *("id", "version", "version_id", "model", "trials", "incomplete", "pending", "calls", "cost"),
    *("mean", "swing", "shares", "agreement", "probes", "accuracy", "confusion"),
)
SCORES = ("id", "scores", "components")
CLOSED = ("components", "shares", "requests")
"""The objects to which a later release may not add a field."""
CALLS = """SELECT stage, key, request FROM calls
    WHERE run_id = $1 OR id IN (SELECT unnest(reused) FROM current_trials WHERE run_id = $1)"""


def changes(then, now, path=""):
    """Each place where `now` no longer says what `then` did. A field that was added is no change."""
    if isinstance(then, dict) and isinstance(now, dict) and not (path.endswith(CLOSED) and set(then) != set(now)):
        return [found for name in then for found in changes(then[name], now.get(name, "(gone)"), f"{path}.{name}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [found for n, pair in enumerate(zip(then, now, strict=True)) for found in changes(*pair, f"{path}.{n}")]
    same = now == (pytest.approx(then, abs=1e-6) if isinstance(then, float) else then)
    return [] if same else [f"{path}: was {then!r}, is {now!r}"]


def only(document, names):
    return {name: document[name] for name in names if name in document}


def figures(run):
    """A run's JSON without its sentences, which may be reworded."""
    return only(run, FIGURES) | {"cases": [only(case, SCORES) for case in run["cases"]]}


def campaign_figures(campaign):
    measured = ("name", "id", "parent", "passes", "total", "critical", "incomplete", "swing", "failed_checks")
    standing = only(campaign, ("id", "plan", "stopped", "waiting_for", "holdout_opened", "agreement", "checks", "best"))
    return standing | {"versions": [only(version, measured) for version in campaign["versions"]]}


def paths(document, path=""):
    """Every path in a JSON document."""
    if isinstance(document, list):
        return {path} | {found for item in document for found in paths(item, path)}
    if isinstance(document, dict):
        return {path} | {found for key, item in document.items() for found in paths(item, f"{path}.{key}")}
    return {path}


class User:
    """Someone with the command, SQL, a folder for their files, and a model on loopback."""

    def __init__(self, cli, query, loopback, folder):
        self.cli, self.query, self.loopback, self.folder = cli, query, loopback, folder
        loopback.script = Script()

    def command(self, *words):
        ran = self.cli(*words, "--json")
        assert ran.code != 2 and "error" not in ran.json, ran.err
        return ran.json

    def paying(self, *words):
        """What a command prints, and how many calls it made."""
        self.loopback.asked.clear()
        return self.command(*words), len(self.loopback.asked)

    def file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def cases(self, rows):
        return self.file("cases.jsonl", "\n".join(map(json.dumps, with_every_input(rows))))

    def texts(self, case):
        return self.file("article.txt", case["article"]), self.file("summary.txt", case["summary"])

    def flags(self):
        commands = re.findall(r"^  (\w+)", self.cli("--help").out.partition("Commands:")[2], re.MULTILINE)
        pages = {name: self.cli(name, "--help").out for name in commands}
        columns = {name: " ".join(re.findall(r"^  (-.*?)(?:  |$)", page, re.MULTILINE)) for name, page in pages.items()}
        return {name: re.findall(r"(?<!\S)--?[a-z][\w-]*", column) for name, column in columns.items()}

    def fields(self):
        """The paths in what the commands print, with the default version."""
        texts = self.texts(STORED_CASES[1])
        rows = [case | {"human_verdict": n > 0, "human_score": 30 * n} for n, case in enumerate(STORED_CASES)]
        self.loopback.script = lambda asked: asked.answer()
        ran = self.command("run", self.cases(rows), "--repeats", 2, "--model", OPENAI)
        printed = {
            "grade": self.command("grade", *texts, "--weakness", "근거가 없다.", "--model", OPENAI),
            "run": ran,
            "compare": self.command("compare", ran["runs"][0]["id"], ran["runs"][0]["id"]),
            "retention": self.command("retention", *texts, "--model", "builtin:lexical"),
            "versions": self.command("versions", "grounded"),
        }
        return {
            name: sorted(path for path in paths(document) if not path.endswith(".rounding"))
            for name, document in printed.items()
        }

    def new_runs(self, words):
        """By version: its id, its scores on new cases, and each call's key with a digest of what the model got."""
        self.loopback.script = Script(swings="--votes" in words)
        found = {}
        for run in self.command("run", self.cases(NEW_CASES), *words)["runs"]:
            calls = {f"{stage} {key}": digest(request) for stage, key, request in self.query(CALLS, run["id"])}
            found[run["version"]] = only(figures(run), ("version_id", "incomplete", "cases"))
            found[run["version"]]["requests"] = dict(sorted(calls.items()))
        return found

    def grading(self, case_id, version_id, model):
        [case] = (case for case in STORED_CASES if case["id"] == case_id)
        view = ["--weakness", case["weakness"]] if "weakness" in case else []
        return self.command("grade", *self.texts(case), *view, "--using", version_id, "--model", model)

    def resumed_run(self, run_id):
        """The calls that finishing a run takes, and its scores then."""
        printed, calls = self.paying("run", "--resume", run_id)
        return {"owed": calls, **only(figures(printed["runs"][0]), ("trials", "incomplete", "pending", "cases"))}

    def resumed_campaign(self, campaign_id):
        printed, calls = self.paying("improve", "--resume", campaign_id)
        return {"owed": calls, **campaign_figures(printed)}

    def resumed_search(self, search_id):
        printed, calls = self.paying("steady", "--resume", search_id)
        return {
            "owed": calls,
            **only(printed, ("id", "version", "winner", "finished", "calls", "swing", "held_out")),
            "candidates": [only(tried, ("levers", "swing", "fate")) for tried in printed["candidates"]],
            "confirmation": only(printed["confirmation"], ("steadier", "swing_a", "swing_b")),
        }

    def ratings(self):
        output = self.folder / "ratings.jsonl"
        self.command("export", "ratings", "--output", output)
        return [json.loads(line) for line in output.read_text(encoding="utf-8").splitlines()]


def digest(request):
    """Of the words and the schema in a request's body."""
    asked = Asked("", "", {}, json.loads(request))
    schema = asked.schema if re.search("response_format|response(Json)?Schema", request) else None
    return hashlib.sha256(json.dumps([asked.turns, schema]).encode()).hexdigest()[:10]


def python_names():
    """What the package, its functions and their results offer: names, parameters and attributes."""
    judge = steadyscore.function_judge(lambda article, summary: len(summary))
    report = steadyscore.run(STORED_CASES, using=judge, repeats=2)
    results = {
        "grade": steadyscore.grade("An article.", "A summary.", using=judge),
        "run": report,
        "compare": steadyscore.compare(report, report),
        "steady": steadyscore.steady(STORED_CASES, using=judge),
    }
    offered = {name: getattr(steadyscore, name) for name in steadyscore.__all__}
    functions = {name: thing for name, thing in offered.items() if inspect.isfunction(thing)}
    return {
        "steadyscore": list(offered),
        **{f"{name}(…)": list(inspect.signature(function).parameters) for name, function in functions.items()},
        **{f"{name}().": [field for field in dir(result) if field[0] != "_"] for name, result in results.items()},
    }
