"""The built wheel, installed on its own and run from an empty folder."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.driving import settle
from dashboard.navigation import GROUPED, MENU
from tests.texts import KIMCHI

ROOT = Path(__file__).parents[2]


def install_wheel(folder):
    """The new environment borrows the dependencies of this one, but not its link to the checkout."""
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    venv.create(folder / "venv")
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder / "venv"}))
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", "--no-compile", *folder.glob("*.whl")], check=True)
    (next((folder / "venv").rglob("site-packages")) / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return scripts


def test_the_installed_wheel_grades_and_serves_every_page(tmp_path, serve, visit, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    scripts, empty = install_wheel(tmp_path), tmp_path / "empty"
    empty.mkdir()

    def run(*command):
        return subprocess.run(command, cwd=empty, capture_output=True, check=True).stdout

    assert b"site-packages" in run(scripts / "python", "-c", "import steadyscore; print(steadyscore.__file__)")
    for name, text in (("a.txt", KIMCHI.article), ("s.txt", KIMCHI.summaries["good"])):
        (empty / name).write_text(text, encoding="cp949")
    assert json.loads(run(scripts / "steadyscore", "grade", "a.txt", "s.txt", "--json"))["score"] > 0

    page = visit(serve(command=[scripts / "steadyscore"]).url, color_scheme="dark")
    expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(18, 23, 26)")
    for name in reversed(MENU):
        if name in GROUPED:
            page.get_by_text("More", exact=True).first.click()
        page.get_by_role("menuitem" if name in GROUPED else "link", name=name.capitalize()).first.click()
        expect(page.get_by_role("heading", name=name.capitalize(), exact=True)).to_be_visible()
        settle(page)
        assert page.locator('[data-testid="stException"], .notice.bad').count() == 0
