"""The semantic judge around a scripted model, and once around the real one."""

import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from benchmarks.once import run_once
from steadyscore.base.errors import Cause, InputError
from steadyscore.base.records import Case
from steadyscore.judges.builtin import answers
from steadyscore.judges.builtin.answers import matcher_of
from steadyscore.judges.builtin.semantic import SemanticMatcher
from steadyscore.judges.samples import BANDS, samples
from steadyscore.models import entailment, keyless
from steadyscore.models.entailment import EntailmentModel, Verdict
from steadyscore.runs import versions
from steadyscore.text.passages import LONGEST_PASSAGE
from tests.texts import BEES

FOLLOWS, NEUTRAL, OPPOSITE = Verdict(0.99, 0.0), Verdict(0.001, 0.01), Verdict(0.001, 0.99)
SEMANTIC = "builtin:semantic"


class Scripted:
    """Neutral, unless the premise and the hypothesis hold the two phrases of a rule."""

    def __init__(self, *rules):
        self.rules, self.asked = rules, []

    def __call__(self, pairs):
        self.asked += pairs
        return [next((it for a, b, it in self.rules if a in one and b in other), NEUTRAL) for one, other in pairs]


@pytest.fixture
def install(monkeypatch):
    def use(model):
        monkeypatch.setattr(keyless, "semantic_installed", lambda: True)
        for module in (answers, entailment):
            monkeypatch.setattr(module, "shared_model", lambda: model)

    return use


def test_a_point_with_no_shared_word_is_credited_to_the_sentence_that_entails_it():
    matcher = SemanticMatcher(Scripted(("dearer", "Prices rose", FOLLOWS)))
    [found] = matcher.find(["Prices rose."], "The bridge closed. Everything got dearer. People complained.")
    assert (found.stated, found.quote) == (True, "Everything got dearer.")


def test_shared_words_without_entailment_earn_nothing():
    assert not SemanticMatcher(Scripted()).find(["The dog bit the man."], "The man bit the dog.")[0].stated


def test_a_contradicted_sentence_is_named_and_loses_its_point(judge, install):
    install(Scripted(("direction of the food", "hides the direction", OPPOSITE), ("", "", FOLLOWS)))
    good = BEES.summaries["good"].replace(", and the waggle", ". The waggle")
    spoilt = good.replace("shows the direction", "hides the direction")
    score, sound = judge(BEES.article, good, model=SEMANTIC)
    lower, spoiled = judge(BEES.article, spoilt, model=SEMANTIC)
    assert "hides the direction relative to the sun.” contradicts" in spoiled.analysis.expression_analysis
    assert sum(spoiled.analysis.user_coverage) == sum(sound.analysis.user_coverage) - 1
    assert lower < score


def test_a_long_article_is_read_by_passage_to_its_end():
    model = Scripted(("is imprecise", "is exact", OPPOSITE))
    article = " ".join(f"Parcel {n} reached the depot." for n in range(3000)) + f"\n{BEES.article}"
    [found] = SemanticMatcher(model).contradictions("The dance is exact, and followers find the flowers.", article)
    assert found.source.startswith("The dance is imprecise")
    assert max(len(premise) for premise, _ in model.asked) <= 2 * LONGEST_PASSAGE + 1


def test_the_model_is_loaded_once_from_a_folder_and_asked_each_question_once(tmp_path, monkeypatch):
    loads, questions = [], []
    monkeypatch.setenv(entailment.MODEL_VARIABLE, str(tmp_path))
    monkeypatch.setattr(entailment, "_read", lambda folder: loads.append(folder) or ("tokenizer", "model"))
    monkeypatch.setattr(
        entailment, "_infer", lambda _, __, pairs: questions.append(pairs) or dict.fromkeys(pairs, FOLLOWS)
    )
    model = EntailmentModel()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(model, [[("a", "b")], [("a", "c")]] * 4)) == [[FOLLOWS]] * 8
    assert (loads, len(questions)) == ([tmp_path], 2)


def test_a_download_reports_progress_and_its_failure_leaves_no_score(store, install, monkeypatch):
    model, seen = EntailmentModel("someone/model"), []

    class Bar:
        def __init__(self, total, unit):
            self.total, self.unit, self.n = total, unit, 0

        def update(self, amount):
            self.n += amount

    def download(name, allow_patterns, tqdm_class):
        tqdm_class(total=500e6, unit="B").update(120e6)
        seen.append(entailment.loading_status())
        raise OSError("the connection was lost")

    hub = SimpleNamespace(snapshot_download=download, try_to_load_from_cache=lambda *_: None)
    monkeypatch.setitem(sys.modules, "huggingface_hub", hub)
    monkeypatch.setitem(sys.modules, "tqdm", SimpleNamespace(tqdm=Bar))
    install(model)
    case = Case.of(article=BEES.article, summary=BEES.summaries["good"])
    trial = run_once(store, versions.find(store, "grounded"), case, model=SEMANTIC)
    assert seen[0] == "Downloading the entailment model: 120 of 500 MB."
    assert (trial.score, trial.failures[0].cause, entailment.loading_status()) == (None, Cause.MODEL_UNAVAILABLE, None)
    assert "someone/model could not be loaded (the connection was lost)" in trial.failures[0].message


def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(keyless, "semantic_installed", lambda: False)
    with pytest.raises(InputError, match=r"steadyscore\[semantic\]"):
        matcher_of("builtin:semantic")


@pytest.mark.semantic
def test_the_real_model_credits_rewording_withholds_from_negation_and_keeps_the_samples_in_band(judge):
    matcher = matcher_of("builtin:semantic")
    for point, reworded, negated in [
        (
            "The firm dismissed many workers.",
            "Lots of staff were fired by the company.",
            "The firm dismissed no workers.",
        ),
        ("물가가 크게 올랐다.", "상품 가격이 많이 상승했다.", "물가가 크게 오르지 않았다."),
    ]:
        assert [matcher.find([point], text)[0].stated for text in (reworded, negated)] == [True, False]

    article = "The mayor promised to build a new hospital. Local farmers opposed the plan."
    analysis = judge(article, "The mayor promised a hospital. Farmers supported the plan.", model=SEMANTIC)[1].analysis
    assert "“Farmers supported the plan.” contradicts" in analysis.expression_analysis

    for sample in samples():
        for quality, summary in sample.summaries.items():
            low, high = map(int, BANDS[quality].split("-"))
            assert low <= judge(sample.article, summary, model=SEMANTIC)[0] <= high, (sample.id, quality)
