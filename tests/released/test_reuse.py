"""When an id, a key or a stored result may change, and when it may not."""

from steadyscore.base.records import Settings, Version
from steadyscore.base.rubric import Rubric
from steadyscore.models import facts
from steadyscore.runs import versions


def test_a_new_field_enters_an_id_or_a_key_only_once_it_is_set():
    class NewRubric(Rubric, frozen=True):
        bonus: int = 0

    class NewSettings(Settings, frozen=True):
        seed: int = 7

    class NewVersion(Version, frozen=True):
        rubric: NewRubric = NewRubric()
        settings: dict[str, NewSettings] = {}
        rounds: int = 1

    grounded = versions.builtin()["grounded"]
    assert NewVersion.of(grounded.content()).id == grounded.id
    assert NewVersion.of({**grounded.content(), "rounds": 2}).id != grounded.id
    assert NewVersion.of({**grounded.content(), "rubric": {"relevance": 0.4, "bonus": 1}}).id != grounded.id
    assert NewSettings().model_dump() == Settings().model_dump() != NewSettings(seed=8).model_dump()


def test_a_stored_score_and_pins_are_not_reused_once_the_built_in_rules_change(grade, store, monkeypatch):
    assert [grade().json["stored"] for _ in range(2)] == [False, True]
    monkeypatch.setattr(facts, "BUILTIN_REVISION", facts.BUILTIN_REVISION + 1)
    fresh = grade().json
    assert (fresh["stored"], store.trial(fresh["id"]).reused, grade().json["stored"]) == (False, [], True)
