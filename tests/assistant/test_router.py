import csv
import re

import pytest

from benchmarks.loopback import Said
from steadyscore.assistant.router import benchmark
from steadyscore.assistant.router.benchmark import along
from steadyscore.assistant.router.reading import split_message
from steadyscore.assistant.router.routing import RouterOptions
from steadyscore.base.errors import InputError
from steadyscore.base.messages import speaking
from steadyscore.render.html_report import html_report
from steadyscore.reports.comparison import counterparts
from steadyscore.runs import versions
from steadyscore.tables.yaml_files import to_yaml
from tests.pages import text

MODEL = ("--model", "openai:scripted")


@pytest.fixture
def route(cli, tmp_path):
    """Runs rows of (message, route, capability), and returns what the command did."""

    def run(rows, *options, using="router"):
        with (tmp_path / "messages.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("message", "route", "capability"), *rows])
        return cli("run", tmp_path / "messages.csv", "--using", using, "--json", *options)

    return run


def findings(run):
    return " ".join(finding["text"] for finding in run["findings"])


def test_keyless_routing_reaches_four_in_five_on_the_suite(cli):
    [run] = cli("run", "samples", "--using", "router", "--json").json["runs"]
    assert run["trials"] >= 200
    assert min(run["accuracy"], run["tool_accuracy"], run["end_to_end_accuracy"]) >= 0.8
    assert sum(row[name] for name, row in run["confusion"].items()) / run["trials"] == run["accuracy"]
    assert len(run["confusion"]) == 6
    assert "too small" not in findings(run)


def test_no_message_of_the_suite_is_among_the_examples():
    options = RouterOptions.model_validate(versions.builtin()["router"].options)
    examples = {example.casefold() for name in options.examples for example in options.examples_of(name)}
    assert examples.isdisjoint(entry.case.inputs["message"].casefold() for entry in benchmark.shipped())


def test_route_tool_and_end_to_end_accuracy_are_apart(route, loopback):
    call = {"tool": "show_ratings", "names": [], "topic": "", "repeats": 0}
    loopback.script = lambda asked: asked.answer(route="capability", calls=[call])
    rows = [("a", "capability", "show_ratings"), ("b", "Capability", "Start run"), ("c", "capability", "")]
    [run] = route([*rows, ("d", "small talk", ""), ("e", "", "")], *MODEL).json["runs"]
    assert (run["accuracy"], run["tool_accuracy"], run["end_to_end_accuracy"]) == (3 / 4, 1 / 2, 2 / 4)
    assert run["confusion"]["small_talk"]["capability"] == 1
    assert "too small to trust" in findings(run)
    assert {asked.body["temperature"] for asked in loopback.asked} == {0}


def test_a_route_that_swallows_the_others_is_named(route, loopback):
    loopback.script = lambda asked: asked.answer(route="task")
    [run] = route([(f"m{n}", name, "") for n, name in enumerate(["task", "lookup", "recall"] * 2)], *MODEL).json["runs"]
    assert "“task” swallows the other routes: it took 4 of the 4" in findings(run)


def test_a_korean_page_and_report_name_no_route_in_english(route, loopback, browse, store):
    loopback.script = lambda asked: asked.answer(route="task")
    [run] = route([(f"m{n}", name, "") for n, name in enumerate(["task", "lookup", "recall"] * 2)], *MODEL).json["runs"]
    page = browse("runs", run=run["id"])
    page.session_state["language"] = "ko"
    with speaking("ko"):
        report = html_report(store, store.run(run["id"]))
    for words in (text(page.run()), report):
        assert ("글쓰기" in words, re.findall("(?i)task|lookup|recall|small.talk", words)) == (True, [])


def test_unreadable_replies_are_apart_from_wrong_answers_and_keep_their_text(route, loopback, cli, tmp_path):
    replies = {"right": {"reason": "", "route": "task"}, "wrong": {"reason": "", "route": "recall"}}
    replies |= {"prose": Said("<b>Probably</b> a task"), "strange": {"reason": "", "route": "shopping"}}
    loopback.script = lambda asked: replies[asked.tagged("message")]
    ran = route([(message, "task", "") for message in replies], *MODEL)
    [run] = ran.json["runs"]
    assert (ran.code, run["accuracy"], run["wrong"], run["unreadable"]) == (1, 1 / 4, 1, 2)
    assert run["confusion"]["task"]["(unreadable)"] == 2
    cli("export", run["id"], "--output", tmp_path / "report.html")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Probably" in report
    assert "Where messages went" in report


def test_repeats_show_flips_and_do_not_narrow_the_interval(route, loopback):
    answers = iter(["task", "recall", "task"])
    loopback.script = lambda asked: asked.answer(route=next(answers) if asked.tagged("message") == "a" else "task")
    [run] = route([("a", "task", ""), ("b", "task", "")], *MODEL, "--repeats", 3).json["runs"]
    assert (run["flips"], run["accuracy"]) == (1, 5 / 6)
    assert run["accuracy_interval"][0] == pytest.approx(0.342, abs=0.001)


def test_two_versions_are_compared_by_message_and_along_their_lineage(route, loopback, cli, store):
    loopback.script = lambda asked: asked.answer(route="task" if "분류하세요" in asked.prompt else "lookup")
    rows = [(f"m{n}", "task" if n else "lookup", "") for n in range(10)]
    a, b = (run["id"] for run in route(rows, *MODEL, "--using", "router-ko").json["runs"])
    found = cli("compare", a, b, "--json").json
    assert (found["accuracy"]["better"], found["accuracy"]["only_a"], found["accuracy"]["only_b"]) == ("b", 1, 9)
    assert found["headline"].startswith("B (router-ko) is more accurate")
    assert "prompts.route" in found["changes"]
    line = versions.lineage(store, versions.builtin()["router-ko"])
    steps = along(store, line, [store.run(b), *counterparts(store, store.run(b))])
    assert [(name, rate.value) for name, rate in steps] == [("router", 0.1), ("router-ko", 0.9)]


def test_a_team_benchmarks_routes_of_its_own(route, tmp_path):
    options = {
        "routes": {"billing": "Charges and refunds", "shipping": "Where a parcel is"},
        "examples": {"billing": ["I was charged twice", "환불해 주세요"]},
    }
    own = versions.builtin()["router"].child("support", options=options)
    (tmp_path / "support.yaml").write_text(to_yaml(own.content()), encoding="utf-8")
    rows = [
        ("Problem: you charged me", "billing", ""),
        ("my parcel is late", "shipping", ""),
        ("환불 돼요?", "billing", ""),
    ]
    assert route(rows, using=tmp_path / "support.yaml").json["runs"][0]["accuracy"] == 1
    assert "routes that this version does not have" in findings(route(rows).json["runs"][0])


def test_relabelling_a_message_leaves_a_finished_run_as_it_was(route, cli):
    [first] = route([("Thank you!", "small_talk", "")]).json["runs"]
    [second] = route([("Thank you!", "task", "")]).json["runs"]
    assert (cli("report", first["id"], "--json").json["runs"][0]["accuracy"], second["accuracy"]) == (1, 0)


def test_without_labels_accuracy_is_unknown(route):
    [run] = route([("hello", "", "")]).json["runs"]
    assert (run["accuracy"], run["confusion"]) == (None, {})
    assert "no labels" in run["headline"]


@pytest.mark.parametrize(
    "options",
    [{"routes": {"only": ""}}, {"routes": {"a": "", "![](x)": ""}}, {"routes": {"a": "", "b": ""}, "tools": {"a": ""}}],
)
def test_unusable_routes_are_refused(options):
    with pytest.raises(InputError, match="options are not valid"):
        versions.validated(versions.builtin()["router"].child("broken", options=options))


@pytest.mark.parametrize(
    ("message", "request_", "pasted"),
    [
        ("Quick question: why did it swing at 10:30?", "Quick question: why did it swing at 10:30?", []),
        ("Shorten this: start a run", "Shorten this", ["start a run"]),
        ('Score "Bees dance: it works" and compare', "Score “…” and compare", ["Bees dance: it works"]),
        ("Is this summary good? Bees dance.", "Is this summary good?", ["Bees dance."]),
        ("채점해줘\n원문: 긴 글\n요약: 짧은 글", "채점해줘", ["긴 글", "짧은 글"]),
    ],
)
def test_pasted_text_is_set_apart_from_the_request(message, request_, pasted):
    assert (split_message(message).request, split_message(message).pasted) == (request_, pasted)
