"""The docs' commands run, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from steadyscore.cli import COMMANDS
from tests.texts import KIMCHI

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in (*ROOT.glob("README*.md"), *sorted((ROOT / "docs").glob("*.md")))}


def blocks(page, language):
    return re.findall(
        rf"^ *```{language}\n(.*?)^ *```", PAGES[page].read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def commands(page, language):
    lines = (line for block in blocks(page, language) for line in block.replace("\\\n", "").splitlines())
    words = (shlex.split(line, comments=True) for line in lines if line.strip().startswith("steadyscore "))
    return [command[1:] for command in words]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page, "sh")])
def test_the_commands_on_a_page_run_in_order(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (("article.txt", KIMCHI.article), ("summary.txt", KIMCHI.summaries["good"])):
        Path(name).write_text(text, encoding="utf-8")
    for command in commands(page, "sh"):
        ran = cli(*command)
        assert ran.code == 0, f"{command}: {ran.err}"


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page, "text")])
def test_commands_that_need_a_model_or_a_run_use_options_that_exist(page, cli):
    for command in commands(page, "text"):
        known = cli(*[word for word in command[:1] if not word.startswith("-")], "--help")
        assert known.code == 0
        assert [word for word in command if word.startswith("--") and word not in known.out] == []


@pytest.mark.parametrize("page", ["README.md", "judges.md"])
def test_the_judge_files_on_a_page_are_accepted(page, cli, tmp_path):
    for block in blocks(page, "yaml") or pytest.fail("The page has no judge file."):
        (tmp_path / "judge.yaml").write_text(block, encoding="utf-8")
        ran = cli("versions", tmp_path / "judge.yaml")
        assert (ran.code, "Warning" in ran.err) == (0, False), ran.err


def test_every_command_has_its_help_and_is_in_the_reference(cli):
    assert [name for name in COMMANDS if "--help" not in cli(name, "--help").out] == []
    reference = PAGES["commands.md"].read_text(encoding="utf-8")
    assert [name for name in COMMANDS if not re.search(rf"[`\[]{name}\b", reference)] == []


def test_the_example_query_runs(cli, cases, store):
    cli("run", cases, "--repeats", 2)
    [sql] = blocks("database.md", "sql")
    assert [swing for *_, swing in store.query(sql)] == [0, 0]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings_that_exist(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page].read_text(encoding="utf-8")):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
