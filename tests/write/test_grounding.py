"""A web page counts as support only if the search found it."""

import json

import pytest

from benchmarks.loopback import Said
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, versions
from steadyscore.writer import drafts
from steadyscore.writer.writing import Writing
from tests.texts import GEMINI

CLAIM = "Honeybees dance to show where flowers are."
REDIRECT = "https://search.example/redirect/abc"


@pytest.mark.parametrize(
    ("cited", "verdict", "sources"),
    [
        (REDIRECT, "supported", [REDIRECT]),
        ("https://en.bees.example/any/path", "supported", [REDIRECT]),
        ("https://made-up.example/dance", "no evidence", []),
        ("https://search.example/redirect/made-up", "no evidence", []),
    ],
)
def test_a_cited_page_is_held_to_the_grounding_and_searches_are_paid_for(store, loopback, cited, verdict, sources):
    def script(asked):
        check = {"analysis": "", "passages": [], "urls": [cited], "verdict": "supported"}
        pages = ((REDIRECT, "bees.example"),) * ("tools" in asked.body)
        return Said(json.dumps(asked.answer(claims=[CLAIM], checks=[check])), pages=pages)

    loopback.script = script
    entry = drafts.entry_for(f"I keep two hives. {CLAIM}", "")
    [run] = drafts.create(store, [versions.find(store, "direct")], entry, model=GEMINI, keys=Keys(), web=True)
    trial = running.only_trial(store, run, running.execute(store, [run], Keys()))
    [checked] = Writing.model_validate(trial.output).research
    assert (checked.verdict, [it.name for it in checked.sources]) == (verdict, sources)
    assert next(it.cost for it in store.calls(trial) if it.stage == "researcher") == pytest.approx(0.028, abs=0.002)
