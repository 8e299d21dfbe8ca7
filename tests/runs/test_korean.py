"""A run's report and a search's outcome, read in Korean."""

import pytest

from steadyscore.base.messages import speaking
from steadyscore.render.html_report import html_report
from steadyscore.tuning.steady import search
from tests.runs.steadying import CASES, Noisy, judge_file
from tests.texts import OPENAI


@pytest.mark.parametrize(
    ("language", "word", "meaning"), [("en", "swing", "swing is how far"), ("ko", "흔들", "흔들림은 같은 글을")]
)
def test_the_report_explains_swing_before_it_uses_the_word(cli, table, store, language, word, meaning):
    rows = [{"case": case, "score": score} for case in "ab" for score in (40, 70)]
    [run] = cli("import", table(rows), "--json").json["runs"]
    with speaking(language):
        body = html_report(store, store.run(run["id"])).rpartition("<body")[2].lower()
    assert body.index(word) == body.index(meaning)


def test_a_search_is_stored_in_english_and_told_in_korean(cli, table, tmp_path, loopback, store):
    loopback.script = Noisy(cold=lambda worth: 50)
    options = ("--using", judge_file(tmp_path), "--model", OPENAI, "--lever", "temperature", "--json")
    with speaking("ko"):
        outcome = search.load(store, cli("steady", table(CASES), *options).json["id"])
        headline, (lever, *_, fate) = outcome.headline, outcome.rows[1]
    assert outcome.ended == "No candidate swings clearly less without becoming less accurate."
    assert headline.endswith("흔들림을 뚜렷이 줄인 후보가 없습니다.")
    assert (lever, fate) == ("온도 0(facts)", "탈락했습니다. 모든 글에 60점을 줍니다.")
