"""The semantic judge around a scripted model, and once around the real one."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks.once import run_once
from steadyscore.base.errors import Cause, StageError
from steadyscore.base.records import Case
from steadyscore.judges.builtin.checking import MOST_CLAUSES, STRAY, WIDE, check
from steadyscore.judges.builtin.coverage import given_points
from steadyscore.judges.samples import samples
from steadyscore.models import entailment, keyless
from steadyscore.models.connecting import Keys, default_model
from steadyscore.models.entailment import EntailmentModel, Relation
from steadyscore.models.facts import SEMANTIC
from steadyscore.runs import versions
from steadyscore.text.sentences import sentences_of
from steadyscore.writer.retention import retention
from tests.pages import labelled, press, text
from tests.texts import BEES, BUS, BUS_SUMMARY, KIMCHI

FOLLOWS, NEUTRAL, OPPOSITE = Relation(0.99, 0.0), Relation(0.001, 0.01), Relation(0.001, 0.99)


class Scripted:
    """Answers by the first rule whose two phrases the premise and the hypothesis hold."""

    def __init__(self, *rules, otherwise=FOLLOWS):
        self.rules, self.asked = [*rules, ("", "", otherwise)], []

    def __call__(self, premise, hypothesis):
        self.asked.append((premise, hypothesis))
        return next(answer for one, other, answer in self.rules if one in premise and other in hypothesis)


@pytest.fixture
def install(monkeypatch):
    def use(model):
        for module in (keyless, entailment):
            monkeypatch.setattr(module, "shared_model", lambda: model)

    return use


@pytest.fixture
def graded(judge, install):
    def run(summary, *rules):
        install(Scripted(*rules))
        trial, result = judge(BUS, summary, model=SEMANTIC)
        return trial, result, [item.verdict for item in result.marks[-1].items]

    return run


def test_it_is_the_default_without_a_key(monkeypatch):
    monkeypatch.delenv("STEADYSCORE_MODEL")
    assert default_model(Keys()) == SEMANTIC


def test_a_summary_passes_when_every_clause_is_supported(graded):
    trial, result, verdicts = graded(BUS_SUMMARY)
    assert (trial.verdict, verdicts, result.range) == ("pass", ["supported"] * 3, None)


@pytest.mark.parametrize("answer", [NEUTRAL, OPPOSITE])
def test_one_clause_without_support_leaves_it_unsure_and_is_neither_praised_nor_blamed(graded, answer):
    trial, result, verdicts = graded(BUS_SUMMARY.replace("찬성해", "반대해"), ("", "반대해", answer))
    assert (trial.verdict, verdicts) == ("unsure", ["supported", "supported", "unverified"])
    assert result.range[0] <= trial.score < result.range[1] == graded(BUS_SUMMARY)[0].score
    assert result.feedback.well_understood
    assert "반대해" not in result.feedback.model_dump_json()


def test_clauses_that_the_article_speaks_against_together_fail_it_with_their_evidence(graded):
    reversal = BUS_SUMMARY.replace("늘었다", "줄었다").replace("찬성해", "반대해")
    trial, result, verdicts = graded(reversal, ("", "이용객이 줄었다", OPPOSITE), ("", "반대해", OPPOSITE))
    assert (trial.verdict, verdicts) == ("fail", ["contradicted", "supported", "contradicted"])
    assert any("반대해" in line and "찬성한다" in line for line in result.feedback.improvements)


def test_a_number_that_the_article_lacks_is_in_doubt_whatever_the_model_says(graded):
    assert graded(BUS_SUMMARY.replace("2대", "9대"))[2] == ["supported", "supported", "unverified"]


def test_a_word_without_support_leaves_a_supported_clause_in_doubt(graded):
    trial, _, verdicts = graded(BUS_SUMMARY, ("", "찬성해", FOLLOWS._replace(stray=0.95)))
    assert (trial.verdict, verdicts) == ("unsure", ["supported", "supported", "unverified"])


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.id)
def test_a_true_summary_passes_only_if_it_is_of_the_whole_article(judge, install, sample):
    install(Scripted())
    good, partial = (judge(sample.article, sample.summaries[kind], model=SEMANTIC)[0] for kind in ("good", "partial"))
    assert (good.verdict, partial.verdict) == ("pass", "unsure")


def test_true_side_details_from_most_parts_do_not_pass(judge, install):
    install(Scripted())
    details = (
        "배추와 마늘에는 균이 있고, 김치는 꾹꾹 눌러 담는다. "
        "흔히 pH 4.2쯤이 맛있다고 하며, 옛사람들은 김칫독을 땅에 묻었다."
    )
    trial, result = judge(KIMCHI.article, details, model=SEMANTIC)
    assert [item.verdict for item in result.marks[0].items].count("missed") <= 1
    assert (trial.verdict, {item.verdict for item in result.marks[-1].items}) == ("unsure", {"supported"})


def test_a_point_with_no_shared_word_is_credited_to_the_sentence_that_entails_it():
    model = Scripted(("dearer", "Prices rose", FOLLOWS), otherwise=NEUTRAL)
    [found] = given_points(["Prices rose."], "The bridge closed. Everything got dearer. People complained.", "", model)
    assert (found.covered, found.quote) == (True, "Everything got dearer.")


def test_shared_words_without_entailment_earn_nothing():
    [found] = given_points(["The dog bit the man."], "The man bit the dog.", "", Scripted(otherwise=NEUTRAL))
    assert found.covered is False


def test_a_long_article_is_read_to_its_end_and_a_long_summary_only_so_far():
    model = Scripted(("is imprecise", "", FOLLOWS), otherwise=NEUTRAL)
    article = " ".join(f"Parcel {n} reached the depot." for n in range(3000)) + f"\n{BEES.article}"
    found = check(sentences_of("The dance is rather imprecise. " * 100), sentences_of(article), model)
    assert [each.verdict for each in found] == ["supported"] * MOST_CLAUSES + ["unverified"] * (100 - MOST_CLAUSES)
    assert max(len(premise) for premise, _ in model.asked) <= WIDE


@pytest.mark.parametrize(("answer", "state"), [(FOLLOWS, "kept"), (NEUTRAL, "unsure"), (OPPOSITE, "altered")])
def test_retention_asks_the_model_about_a_sentence_in_other_words(install, answer, state):
    install(Scripted(otherwise=answer))
    found = retention(
        "The kiosk sells hot soup at noon.", [("1", "The kiosk offers hot soup at noon.")], model=SEMANTIC
    )
    assert [row.fates[0].state for row in found.rows] == [state]


def test_the_model_is_loaded_once_from_a_folder_and_asked_each_question_once(tmp_path, monkeypatch):
    loads, scripted = [], Scripted()
    monkeypatch.setenv(entailment.MODEL_VARIABLE, str(tmp_path))
    monkeypatch.setattr(entailment, "_read", lambda *files: loads.append(files[0].parent) or scripted)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(EntailmentModel(), "aa" * 4, "bc" * 4)) == [FOLLOWS] * 8
    assert (loads, len(scripted.asked)) == ([tmp_path], 2)


@pytest.fixture
def broken_download(install, monkeypatch):
    """Gives what was shown of the download before it broke off, and the revision that was asked for."""
    seen = []

    def download(name, file, revision, tqdm_class):
        if file != "model.safetensors":
            return file
        tqdm_class(total=500 * 10**6, initial=120 * 10**6)
        seen.append((*entailment.loading(), revision))
        raise OSError("the connection was lost")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    install(EntailmentModel(entailment.DEFAULT_MODEL))
    return seen


def test_a_download_reports_progress_and_its_failure_leaves_no_score(store, broken_download):
    case = Case.of(article=BEES.article, summary=BEES.summaries["good"])
    trial = run_once(store, versions.find(store, "faithful"), case, model=SEMANTIC)
    assert broken_download[0] == ("Downloading the entailment model, once: 120 of 500 MB.", 0.24, entailment.REVISION)
    assert (trial.score, trial.failures[0].cause, entailment.loading()) == (None, Cause.MODEL_UNAVAILABLE, None)
    assert "the connection was lost" in trial.failures[0].message


def test_after_a_failed_download_one_click_grades_by_words(browse, broken_download, monkeypatch):
    monkeypatch.delenv("STEADYSCORE_MODEL")
    monkeypatch.setattr("dashboard.progress.QUICK_SECONDS", 60)
    page = browse("evaluate")
    labelled(page.text_area, "Article").input(BUS)
    labelled(page.text_area, "Summary").input(BUS_SUMMARY)
    assert "the connection was lost" in text(press(page.run(), "Grade"))
    assert "an estimate from shared words" in text(press(page, "Use the word-based judge"))


def test_the_real_model_answers_as_on_torch_passes_a_sound_summary_and_fails_its_reversal(judge):
    try:
        entailment.shared_model().load()
    except StageError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    for premise, hypothesis, *chances in json.loads(Path(__file__).with_name("torch-answers.json").read_bytes()):
        assert list(entailment.shared_model()(premise, hypothesis)[:2]) == pytest.approx(chances, abs=0.001)
    premise = "The farm sends milk and eggs to the town's two schools by van every morning, which keeps lunches cheap."
    same, swapped = (
        entailment.shared_model()(premise, f"A farm's daily van of milk and {word} keeps school lunches cheap in town.")
        for word in ("eggs", "apples")
    )
    assert same.stray < STRAY < swapped.stray
    reversal = BUS_SUMMARY.replace("늘었다", "줄었다").replace("찬성해", "반대해")
    invented = f"{BUS_SUMMARY} 군수는 대통령 표창을 받았다."
    verdicts = [judge(BUS, summary, model=SEMANTIC)[0].verdict for summary in (BUS_SUMMARY, reversal, invented)]
    assert verdicts == ["pass", "fail", "unsure"]


@pytest.mark.parametrize(
    ("summary", "earns"),
    [
        ("그것은 매우 중요하다. 따라서 우리는 노력해야 한다.", False),
        ("Riders of the county's new bus grew quickly.", True),
    ],
)
def test_a_text_with_none_of_the_articles_words_earns_points_only_if_it_says_something(graded, summary, earns):
    assert (graded(summary)[0].score > 0) == earns
