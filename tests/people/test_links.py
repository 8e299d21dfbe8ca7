"""Try-it links: who gets which version, and caps that hold when everyone presses at once."""

import itertools
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.loopback import Raw, Said
from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.models.connecting import Keys, Server
from steadyscore.reviews import labelling, links, visiting
from steadyscore.reviews.link_results import LinkResults
from steadyscore.reviews.links import Caps
from steadyscore.runs import case_sets, erasing, versions
from tests.texts import BEES, GEMINI, KIMCHI, OPENAI

GOOD = KIMCHI.summaries["good"]


@pytest.fixture
def make(store):
    def link(*names, model="builtin:lexical", texts=(KIMCHI.article,), **caps):
        chosen = [versions.named(store, name) for name in names or ["faithful"]]
        return links.create(store, chosen, model=model, keys=Keys(), caps=Caps(**caps), articles=texts)

    return link


@pytest.fixture
def submit(store):
    def graded(link, visitor, summary=GOOD, article=KIMCHI.article, keys=None):
        try:
            return visiting.submit(store, link.token, visitor, article, summary, keys or Keys())
        except SteadyscoreError as error:
            return str(error)

    return graded


def test_a_crowd_gets_no_more_gradings_than_the_cap_and_prepares_the_article_once(make, submit, loopback, store):
    link = make(model=OPENAI, gradings=5)
    with ThreadPoolExecutor(12) as pool:
        outcomes = list(pool.map(lambda n: submit(link, f"guest {n}"), range(12)))
    assert [it for it in outcomes if isinstance(it, str)] == [
        "This link has used all of its gradings. Tell the host."
    ] * 7
    assert (len(store.runs()), sum("candidates" in it.fields for it in loopback.asked)) == (5, 1)


def thinking_hard(asked):
    cap = asked.body["generationConfig"]["maxOutputTokens"]
    return Said(json.dumps(asked.answer()), thinking_tokens=min(cap - 50, 4000))


def test_a_link_with_no_cost_cap_has_no_hidden_one_and_failures_use_up_nothing(make, submit, loopback):
    link, loopback.script = make("grounded", model=GEMINI, gradings=1), lambda asked: Raw({"error": "No."}, 400)
    assert submit(link, "a") == visiting.FAILED
    loopback.script = thinking_hard
    assert submit(link, "a").score is not None


def test_a_crowd_spends_no_more_than_the_cap(make, submit, loopback, store):
    link, loopback.script = make("single-prompt", model=GEMINI, cost=0.02), thinking_hard
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(lambda n: submit(link, f"guest {n}"), range(40)))
    [(paid,)] = store.query("SELECT sum(cost) FROM calls")
    assert 0 < paid == pytest.approx(links.find(store, link.id).spent)
    assert paid <= 0.02


def test_a_visitor_has_a_cap_and_neither_the_same_text_nor_a_failure_counts(make, submit, loopback):
    link, answer = make("single-prompt", model=OPENAI, gradings_each=2), loopback.script
    first = submit(link, "a")
    assert submit(link, "a").id == first.id
    loopback.script = lambda asked: Raw({"error": {"message": "account acme-42 is frozen"}}, 401)
    assert submit(link, "a", "김치는 익는다.") == visiting.FAILED
    loopback.script = answer
    assert submit(link, "a", "김치는 익는다.").score is not None
    assert "all of your gradings" in submit(link, "a", "김치는 시다.")
    assert submit(link, "b").id != first.id


def test_a_link_grades_only_its_own_articles_on_its_own_server_until_it_is_closed(make, submit, loopback, store):
    link = make(model=OPENAI)
    assert submit(link, "a", article=BEES.article) == "Choose one of the articles."
    assert "under 3,000" in submit(link, "a", "가" * 3001)
    assert (
        submit(link, "a", keys=Keys(server=Server(f"http://127.0.0.1:{loopback.server_port}/other"))) == visiting.FAILED
    )
    links.close(store, link)
    assert "closed" in submit(link, "a")
    assert loopback.asked == []


def test_only_its_writer_rates_a_result(make, submit, store):
    trial = submit(link := make(), "a")
    with pytest.raises(InputError):
        visiting.own_result(store, links.find(store, link.id), "b", trial.id)
    assert visiting.own_result(store, links.find(store, link.id), "a", trial.id).id == trial.id


def test_two_versions_are_shared_out_compared_and_the_worst_rated_become_a_set(make, submit, store):
    link = make("faithful", "grounded")
    visitors = [f"guest {n}" for n in range(400)]
    assert 140 < sum(link.version_for(it) == link.version_ids[0] for it in visitors) < 260
    for version_id, stars in zip(link.version_ids, (5, 2), strict=True):
        for visitor in itertools.islice((it for it in visitors if link.version_for(it) == version_id), 4):
            trial = submit(link, visitor, GOOD if stars == 5 else KIMCHI.summaries["partial"])
            labelling.rate(store, trial.id, {"feedback": stars}, rater=visitor, review=link.id)
    found = LinkResults(store, links.find(store, link.id))
    assert found.headline.startswith("Visitors prefer faithful, by 3.0 stars (likely 1.9")
    assert found.save_worst() == found.save_worst()
    [entry] = case_sets.entries(store, found.save_worst())
    assert entry.case.inputs["summary"] == KIMCHI.summaries["partial"]


def test_erasing_an_article_takes_it_from_its_link_too(make, submit, store):
    submit(link := make(), "a")
    erasing.delete_article(store, KIMCHI.article)
    assert (links.articles_of(store, link), store.query("FROM cases")) == ({}, [])


@pytest.mark.parametrize(
    ("names", "options", "message"),
    [
        (["single-prompt"], {}, "needs a generative model"),
        (["router"], {}, "not a judge"),
        (["faithful"], {"gradings": 0}, "above zero"),
        (["faithful"], {"model": GEMINI, "cost_each": 1e-6}, "One grading costs"),
        (["faithful"], {"model": OPENAI, "cost": 1}, "price of openai"),
    ],
)
def test_a_link_that_could_not_work_is_refused(make, loopback, names, options, message):
    with pytest.raises(InputError, match=message):
        make(*names, **options)
