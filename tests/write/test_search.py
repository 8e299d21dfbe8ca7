import pytest

from steadyscore.base.records import Case
from steadyscore.judges.samples import samples
from steadyscore.runs.articles import stored_articles
from steadyscore.store import lookups
from steadyscore.text import search
from steadyscore.text.search import Document

DOCUMENTS = [Document(sample.id, sample.article) for sample in samples()]


@pytest.mark.parametrize(
    ("query", "title", "words"),
    [("밀물 시각은 왜 늦어지나", "tides", "50분"), ("How is old timber dated?", "tree-rings", "crossdating")],
)
def test_the_best_hit_is_the_passage_that_answers(query, title, words):
    [hit] = search.search(query, DOCUMENTS, 1)
    assert (hit.document.title, words in hit.passage, len(hit.passage) <= search.LONGEST_PASSAGE) == (title, True, True)


def test_a_title_supplies_the_subject_that_a_passage_leaves_out():
    kimchi = samples()[1]
    hits = search.search("김치는 온도가 높을수록 빨리 익는다.", [Document(kimchi.title, kimchi.article)], 1)
    assert [hit.passage[:14] for hit in hits] == ["익는 속도는 온도가 정한다"]


@pytest.mark.parametrize("query", ["How do I bake sourdough bread in a year?", "주식 배당금 세금 계산", "the of", ""])
def test_an_unrelated_query_has_no_hit(query):
    assert search.search(query, DOCUMENTS, 5) == []


def test_stored_articles_are_distinct_and_latest_first_however_many_cases_lie_between(store, monkeypatch):
    monkeypatch.setattr(lookups, "_CASES_AT_ONCE", 2)
    for n, article in enumerate(["Old\n\nText.", "Twice", "Middle", "Twice", "Twice"]):
        store.append(Case.of(article=article, summary=str(n)))
    store.append(Case.of(answers="No article here."))
    assert [it.title for it in stored_articles(store)] == ["Twice", "Middle", "Old"]
    assert [it.title for it in stored_articles(store, limit=2)] == ["Twice", "Middle"]
