"""Erasing a text leaves none of it in the data folder, and takes nothing else."""

import json
import random
import re
import threading
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.loopback import Said
from benchmarks.once import run_once
from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english, retell
from steadyscore.base.records import Case, Entry, Event
from steadyscore.judges.probes import probe_entries
from steadyscore.models.connecting import Keys
from steadyscore.reviews import labelling, links, visiting
from steadyscore.runs import case_sets, claims, erasing, grading, running, serving, versions
from steadyscore.store import upkeep
from steadyscore.store.runs import annotate
from steadyscore.text.copies import BLANK, Passages
from tests.runs.steadying import judge_file
from tests.texts import BEES, GEMINI, KIMCHI, OPENAI

LEXICAL = "builtin:lexical"
QUESTION = '주문한 "청자 찻잔"이 깨진 채로 왔습니다.\n받는 사람은 남궁하늘이고 주소는 은행나무길 <가동> 칠백삼호입니다.'
REPLY = "Dear Ms Namgung, a replacement celadon cup leaves our Icheon kiln on Thursday. It is worth 5."
SECRETS = ("청자", "남궁하늘", "은행나무길", "칠백삼호", "Namgung", "celadon", "Icheon")


def decoded(value):
    """A value's texts, with JSON inside them read too. It shares no code with erasing."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        return "|".join(map(decoded, value))
    with suppress(ValueError, TypeError):
        if isinstance(inner := json.loads(value), dict | list | str):
            return decoded(inner)
    return re.sub(r"\\+u(\w{4})", lambda code: chr(int(code[1], 16)), str(value))


def holding(store, *words):
    """The tables and files of the data folder that have one of the words. DuckDB compresses, so it takes both."""
    tables = [name for (name,) in store.query("SELECT table_name FROM duckdb_tables() WHERE NOT temporary")]
    contents = {name: decoded(store.query(f"FROM {name}")).encode(errors="replace") for name in tables}
    store.lease.close()
    contents |= {path.name: path.read_bytes() for path in store.lease.path.parent.rglob("*") if path.is_file()}
    forms = [form.encode() for word in words for form in (word, json.dumps(word)[1:-1])]
    return {name for name, content in contents.items() if any(form in content for form in forms)}


@pytest.fixture
def delete(cli, tmp_path):
    def run(text, *options):
        (tmp_path / "doomed.txt").write_text(text, encoding="utf-8")
        return cli("delete", tmp_path / "doomed.txt", *(options or ("--yes", "--json")))

    return run


def graded(store, version="faithful", model=LEXICAL, **inputs):
    version = versions.named(store, version)
    return run_once(store, version, Case.of(**inputs), model=model)


def test_an_article_goes_from_every_feature_that_used_it_and_the_rest_stays(
    cli, grade, table, loopback, store, delete, tmp_path
):
    good, quoted = KIMCHI.summaries["good"], next(line for line in KIMCHI.article.splitlines() if "유산균" in line)
    rows = [{"id": it.id, "article": it.article, "summary": it.summaries["good"]} for it in (KIMCHI, BEES)]
    [run] = cli("run", table(rows), "--repeats", 2, "--model", GEMINI, "--json").json["runs"]
    labelling.rate(store, grade().json["id"], {"feedback": 1}, rater="one", comment="유산균")
    labelling.rate(store, f"{run['id']}-2-1", {"feedback": 2}, rater="one", comment=f"Unlike this: {quoted}")
    annotate(store, [run["id"]], text=good)
    for copy in (KIMCHI.article.replace(" ", "\u00a0 "), KIMCHI.article.replace("\n", "\u200b")):
        graded(store, article=copy, summary=good)
    entries = [Entry(it["id"], Case.of(article=it["article"], summary=it["summary"])) for it in rows]
    case_sets.save(store, "weekly", entries)
    faithful, how = versions.named(store, "faithful"), {"model": LEXICAL, "keys": Keys()}
    running.create(store, faithful, probe_entries(entries, faithful), purpose="probe", **how)
    link = links.create(store, [faithful], caps=links.Caps(), articles=[KIMCHI.article, BEES.article], **how)
    visiting.submit(store, link.token, "guest", KIMCHI.article, KIMCHI.summaries["partial"], Keys())
    scores = [row | {"score": 3, "explanation": quoted} for row in rows]
    [imported] = cli("import", table(scores, "scores.csv"), "--json").json["runs"]
    assert "유산균" in cli("ask", "저장된 기사에서 유산균이 젖산을 만드는 과정 찾아줘").out
    (tmp_path / "answers.txt").write_text(quoted, encoding="utf-8")
    cli("write", tmp_path / "answers.txt", "--model", OPENAI)
    texts = table([{"text": text} for text in (KIMCHI.article, BEES.article, "Rain is due.", "Trains run late.")])
    campaign = cli("improve", "titles", "--cases", texts, "--model", OPENAI, "--pause", "--json").json["id"]
    assert holding(store, "유산균") >= {"cases", "trials", "calls", "labels", "events"}

    assert delete(unicodedata.normalize("NFD", KIMCHI.article)).json["sharing"] == []
    assert holding(store, "유산균", "젖산", good[:12]) == set()
    [left] = cli("report", run["id"], "--json").json["runs"]
    assert (left["cases"], left["pending"], left["calls"]) == (run["cases"][1:], 0, 12)
    assert cli("report", imported["id"], "--json").json["runs"][0]["cases"] == imported["cases"][1:]
    assert [it.comment for it in store.labels([f"{run['id']}-2-1"])] == [f"Unlike this: {BLANK}"]
    assert [it.case.id for it in case_sets.entries(store, "weekly")] == [entries[1].case.id]
    assert list(links.articles_of(store, link).values()) == [BEES.article]
    assert cli("improve", "--resume", campaign, "--json").json["stopped"] == "incomplete"


@pytest.fixture
def search(cli, table, tmp_path, loopback, store):
    """Searches among labelled cases that are named by their first words. The doomed one is an anchor."""

    def run(anchors_help):
        draws = random.Random(0)

        def script(asked):
            if "instructions" in asked.fields:
                return asked.answer(instructions="Grade with care.")
            if "facts right" not in asked.prompt:
                return asked.answer()
            worth = re.search(r"worth\s+(\d+)", asked.tagged("reply"))
            noise = 0 if anchors_help and "<example>" in asked.prompt else draws.gauss(0, 6)
            grade = min(max(round(int(worth[1]) + noise), 0), 100) if worth else 0
            # This server writes its JSON in ASCII, and the model repeats its examples.
            return Said(
                json.dumps(asked.answer(grade=grade, analysis="Like " + asked.prompt.partition("<example>")[2]))
            )

        loopback.script = script
        texts = [(QUESTION, REPLY), *((f"Question {n}?", f"Reply {n}. It is worth {30 + 10 * n}.") for n in range(5))]
        rows = [
            {"id": grading.entry_for(Case.of(reply=reply)).name, "question": question, "reply": reply}
            | {"human_verdict": "pass" if re.search("[567]0", reply) else "fail"}
            for question, reply in texts
        ]
        options = ("--lever", "anchors", *(() if anchors_help else ("--lever", "revision")), "--concurrency", 1)
        found = cli("steady", table(rows), "--using", judge_file(tmp_path), "--model", OPENAI, *options, "--json").json
        assert holding(store, *SECRETS) >= {"cases", "versions", "run_cases", "trials", "calls", "events"}
        return found

    return run


def scores_beside(store, question):
    sql = "SELECT trials.id, score FROM trials JOIN cases ON cases.id = case_id WHERE (inputs ->> 'question') != ?"
    return sorted(store.query(sql, question))


def test_a_dropped_anchor_goes_and_the_scores_that_were_made_with_it_stay(search, delete, store, cli):
    found = search(anchors_help=False)
    before = scores_beside(store, QUESTION)
    assert (found["winner"], delete(QUESTION).json["versions"]) == (None, [])
    assert holding(store, *SECRETS) == set()
    assert scores_beside(store, QUESTION) == before
    assert cli("steady", "--resume", found["id"], "--json").json["headline"] == found["headline"]


def test_a_saved_version_grades_on_without_its_anchor_and_claims_no_earlier_result(
    search, delete, store, cli, loopback
):
    found = search(anchors_help=True)
    name, other = found["winner"], {"question": "And you?", "reply": "It is worth 70."}
    assert cli("production", name, "--model", OPENAI).code == 0
    earlier = serving.grader(store, name, OPENAI, Keys()).grade(Case.of(**other))
    assert f"{name} quoted the text" in delete(QUESTION, "--yes").out

    heir = versions.named(store, name)
    assert BLANK in heir.prompts["facts"]
    assert versions.from_file(versions.to_file(heir).encode(), "heir.yaml").id == heir.id
    assert heir.id in cli("production", "--json").out
    assert grading.stored_result(store, heir, Case.of(**other), OPENAI, Keys()) is None
    with pytest.raises(InputError, match="has since been erased"):
        running.execute(store, [store.run(earlier.run_id)], Keys())
    loopback.asked.clear()
    assert serving.grader(store, name, OPENAI, Keys()).grade(Case.of(**other)).score == earlier.score
    assert not any(word in decoded(asked.raw) for asked in loopback.asked for word in SECRETS)
    assert holding(store, *SECRETS) == set()
    assert cli("steady", "--resume", found["id"], "--json").json["winner"] == name


@pytest.mark.parametrize("doomed", [QUESTION, REPLY], ids=["question", "reply"])
def test_any_input_of_any_judge_goes_with_its_probes_and_a_shared_policy_stays(store, loopback, delete, doomed):
    policy = "받은 날부터 7일 안에는 환불할 수 있고, 깨진 물건은 배송비 없이 새것으로 바꿔 드립니다."
    version, case = versions.named(store, "support-replies"), Case.of(policy=policy, question=QUESTION, reply=REPLY)
    kept = graded(store, "support-replies", OPENAI, policy=policy, question="환불되나요?", reply="네, 됩니다.")
    calls = store.calls(kept)
    probes = probe_entries([Entry("1", case)], store.version(store.run(kept.run_id).version_id))
    running.execute(store, [running.create(store, version, probes, model=OPENAI, keys=Keys(), purpose="probe")], Keys())
    assert delete(doomed).json["cases"] == len(probes) > 5
    assert holding(store, *SECRETS) == set()
    assert (store.trial(kept.id), store.calls(kept), len(store.runs())) == (kept, calls, 1)


def test_another_article_keeps_the_notice_that_both_carry_and_is_named(store, loopback, delete):
    notice = "\n이 기사의 저작권은 가나다신문에 있으며, 허락 없이 옮기거나 다시 배포하는 것을 금합니다."
    _, kept = (graded(store, model=GEMINI, article=it.article + notice, summary="요약.") for it in (KIMCHI, BEES))
    calls = store.calls(kept)
    gone = delete(KIMCHI.article + notice).json
    assert (gone["cases"], gone["blanked"], gone["sharing"]) == (1, 0, [kept.case_name])
    assert (store.calls(kept), holding(store, "유산균")) == (calls, set())
    assert "Only parts" in delete(KIMCHI.article + notice, "--yes").err


def test_a_pin_stays_while_another_summary_rests_on_it(store, loopback, delete):
    _, kept = (graded(store, model=GEMINI, article=KIMCHI.article, summary=it) for it in (REPLY, "김치는 발효된다."))
    calls = store.calls(kept)
    delete(REPLY)
    assert (len(kept.reused), store.calls(kept), holding(store, *SECRETS)) == (2, calls, set())
    delete(KIMCHI.article)
    assert store.query("FROM calls") == []


def test_tables_columns_and_events_that_erasing_was_never_told_of_are_covered(store, delete):
    trial = graded(store, article=QUESTION, summary=REPLY)
    store.query("CREATE TABLE tags (case_id VARCHAR, words VARCHAR[], weight DOUBLE)")
    store.query("INSERT INTO tags VALUES (?, ['청자'], 1), (NULL, ['kept', ?], 0.1)", trial.case_id, REPLY)
    store.append(Event(topic="new", subject="a", kind="made", data={REPLY: [json.dumps({"said": QUESTION}), 3]}))
    store.append(Event(topic="new", subject=trial.id, kind="made", data={"about": "청자"}))
    delete(QUESTION)
    assert store.query("FROM tags") == [(None, ["kept", BLANK], 0.1)]
    assert [event.data for event in store.events("new")] == [{BLANK: [f'{{"said": "{BLANK}"}}', 3]}]
    assert holding(store, *SECRETS) == set()


@pytest.mark.parametrize("article", [QUESTION, BEES.article], ids=["a copy", "another article"])
def test_what_is_stored_during_the_search_is_erased_too(store, loopback, delete, monkeypatch, article):
    graded(store, article=QUESTION, summary="First.")
    loopback.script = lambda asked: asked.answer(logicAnalysis=REPLY if article == QUESTION else QUESTION)
    graded(store, model=OPENAI, article=KIMCHI.article, summary="Before.")
    sift = upkeep.sift_calls

    def while_another_grades(*arguments):
        sifted = sift(*arguments)
        graded(store, model=OPENAI, article=article, summary=REPLY if article == QUESTION else "Meanwhile.")
        return sifted

    monkeypatch.setattr(upkeep, "sift_calls", while_another_grades)
    assert (delete(QUESTION).json["blanked"] > 0, holding(store, *SECRETS)) == (True, set())


@pytest.mark.parametrize("article", [QUESTION, f"문의: {QUESTION} 끝.", BEES.article], ids=["it", "within", "another"])
def test_a_grading_on_its_way_does_not_bring_an_erased_text_back(store, loopback, article):
    graded(store, article=QUESTION, summary="First.")
    loopback.script = lambda asked: (erasing.delete_article(store, QUESTION), asked.answer())[1]
    grader, receipt = serving.grader(store, "single-prompt", OPENAI, Keys()), Event(topic="a", subject="b", kind="paid")
    trial = grader.grade(Case.of(article=article, summary="Second."), also=lambda trial: [receipt])
    assert (trial.status, store.events("a"), holding(store, *SECRETS)) == ("complete", [receipt], set())
    assert (store.trial(trial.id) is not None) == (article == BEES.article)

    loopback.script = lambda asked: asked.answer()
    assert store.trial(grader.grade(Case.of(article=article, summary="Sent again.")).id)


def test_a_grading_on_its_way_does_not_bring_back_a_version_that_quoted_it(store, loopback):
    quoting = versions.save(store, versions.named(store, "single-prompt").child("mine", description=QUESTION))
    loopback.script = lambda asked: (erasing.delete_article(store, QUESTION), asked.answer())[1]
    assert (
        serving.Grader(store, quoting, OPENAI, Keys()).grade(Case.of(article="A.", summary="B.")).status == "complete"
    )
    assert holding(store, *SECRETS) == set()


def test_a_quotation_goes_although_no_case_has_the_text_any_more(store, delete):
    store.append(Event(topic="new", subject="a", kind="made", data={"said": QUESTION}))
    assert (delete(QUESTION).json["blanked"], holding(store, *SECRETS), delete(QUESTION).code) == (1, set(), 2)


@pytest.mark.parametrize("word", ["complete", "김치"])
def test_a_short_text_takes_its_own_cases_and_no_other_word(store, delete, word):
    graded(store, article=word, summary=LEXICAL)
    kept = graded(store, article=KIMCHI.article, summary="A complete summary.")
    assert (delete(word).json["cases"], store.trial(kept.id)) == (1, kept)


def test_nothing_is_erased_without_a_yes_or_while_work_would_store_it_again(store, delete):
    graded(store, article=QUESTION, summary=REPLY)
    anchored = versions.named(store, "faithful").child("mine", description=QUESTION)
    run = running.create(store, anchored, [Entry("1", Case.of(article="a", summary="b"))], model=LEXICAL, keys=Keys())
    assert delete(QUESTION, "--json").code == 2
    with claims.claimed(store, [run.id]):
        assert "still running" in delete(QUESTION, "--yes").err
    assert "cases" in holding(store, *SECRETS)


def test_a_quotation_is_blanked_in_a_messages_values_too_and_the_message_is_still_retold(store, delete):
    graded(store, article=QUESTION, summary=REPLY)
    reason = in_english("The server said: {said}", said=REPLY)
    store.append(Event(topic="run", subject="another", kind="stopped", data={"reason": reason}))
    delete(QUESTION, "--yes")
    assert holding(store, *SECRETS) == set()
    assert retell(store.events("run", "another")[0].data["reason"], "ko") == f"서버 응답: {BLANK}"


@given(st.text("가나다라 ab\n\t\"'\\<é😀{},", min_size=120, max_size=200), st.lists(st.booleans(), max_size=3))
def test_a_text_is_found_through_any_depth_of_escaping(text, layers):
    stored = f"START {text} END"
    for ascii_only in layers:
        stored = json.dumps({"body": stored}, ensure_ascii=ascii_only)
    passages = Passages([text])
    if passages.are_in(text):
        assert passages.may_be_in(json.dumps([stored]))
        left = passages.blanked(stored)
        for _ in layers:
            left = json.loads(left)["body"]
        assert re.fullmatch(rf"START [^가나다라abé]*{re.escape(BLANK)}[^가나다라abé]* END", left)


def test_a_grading_that_was_cancelled_can_be_erased_on_evaluate(store, loopback, browse):
    asked, released = threading.Event(), threading.Event()
    loopback.script = lambda request: asked.set() or (released.wait(60) and request.answer())
    entries, version = [Entry("1", Case.of(article=QUESTION, summary=REPLY))], versions.named(store, "faithful")
    run = running.create(store, version, entries, model=OPENAI, keys=Keys(), purpose="grade")
    job = running.start(store, [run], Keys())
    assert asked.wait(60)
    job.control.cancel()
    [listed] = grading.earlier(store, limit=8)
    page = browse("evaluate", trial=listed.trial_id)
    page.session_state["erase"] = True
    next(button for button in page.run().button if button.label == "Erase it for good").click().run()
    released.set()
    job.thread.join()
    assert (list(page.exception), holding(store, *SECRETS)) == ([], set())
    assert not any(field.value for field in page.text_area)


def test_an_ungraded_edit_cannot_be_brought_back_once_a_command_has_erased_the_text(store, browse, delete):
    page = browse("evaluate", trial=graded(store, article=QUESTION, summary=REPLY).id)
    page.text_area[0].input(f"{QUESTION} 빨리요.").run()
    page.query_params["trial"] = graded(store, article=BEES.article, summary="Bees.").id
    assert "Bring back my ungraded text" in [button.label for button in page.run().button]
    delete(QUESTION)
    assert "Bring back my ungraded text" not in [button.label for button in page.run().button]
    assert page.text_area[0].value == BEES.article
