import pytest

from tests.improve.story import DEVELOPMENT, MODEL, REASON


@pytest.fixture
def improve(cli, store):
    return lambda *arguments: cli("improve", *arguments, "--json")


@pytest.fixture
def reviewed(improve, loopback):
    """Runs a campaign on `titles` in which a person fails the first title for `bus` and passes the rest."""

    def run(story, *plan, model=MODEL):
        loopback.script = story
        paused = improve("titles", "--model", model, "--pause", *plan).json
        passes = [word for name in DEVELOPMENT[1:] for word in ("--pass", name)]
        return improve("--resume", paused["id"], "--fail", f"bus: {REASON}", *passes)

    return run
