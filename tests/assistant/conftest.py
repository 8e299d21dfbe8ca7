import pytest

from steadyscore.assistant import chat
from steadyscore.assistant.turns import Turn
from steadyscore.models.connecting import Keys
from steadyscore.runs import versions


@pytest.fixture
def ask(store):
    """Makes a turn and returns it. `ask.trial` is the latest turn's trial."""

    def turn(message, *, person="host", model="builtin:lexical", version=None):
        version = version or versions.builtin()["assistant"]
        turn.trial = chat.ask(store, message, person=person, version=version, model=model, keys=Keys())
        return Turn.model_validate(turn.trial.output)

    return turn


@pytest.fixture
def scores(cli, tmp_path):
    """Imports a steady version and then a swinging one, and returns their runs as JSON."""
    rows = [
        f"{version},{case},{50 + step * repeat}"
        for version, step in (("calm", 1), ("wild", 9))
        for case in "abcdef"
        for repeat in range(5)
    ]
    (tmp_path / "scores.csv").write_text("\n".join(["version,case,score", *rows]))
    return {run["version"]: run for run in cli("import", tmp_path / "scores.csv", "--json").json["runs"]}
