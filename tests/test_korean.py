"""The Korean catalogues."""

import re

import duckdb
import pytest

from benchmarks.messages import problems, unused
from steadyscore.base.errors import Cause, InputError
from steadyscore.base.messages import altered, as_json, catalogue, in_english, joined, retell, speaking, tr, tr_name
from steadyscore.base.records import Event, Version
from steadyscore.base.words import title
from steadyscore.models.transport import refused
from steadyscore.runs import versions
from steadyscore.runs.answering import pipeline
from steadyscore.store.database import restored
from steadyscore.store.migrations import MIGRATIONS
from steadyscore.store.old_messages import key_messages


def test_every_message_has_a_translation_with_the_same_fields():
    assert list(problems()) == []
    assert [cause for cause in Cause if (None, cause.words) not in catalogue("ko")] == []


def test_every_built_in_stage_has_a_korean_name_and_a_korean_heading():
    listed = versions.builtin().values()
    stages = {stage.name for version in listed for stage in pipeline(version.pipeline).stages_for(version)}
    with speaking("ko"):
        assert [name for stage in stages for name in (tr_name(stage), title(stage)) if name.isascii()] == []


def test_a_message_that_lacks_one_is_found(tmp_path):
    (tmp_path / "page.py").write_text('tr("Nobody has translated this.")')
    assert list(problems([tmp_path / "page.py"])) == ["No translation: Nobody has translated this."]


def test_a_particle_follows_the_name_before_it():
    with speaking("ko"):
        assert [tr("The {name} is empty.", name=it)[:3] for it in ("요약", "기사")] == ["요약이", "기사가"]
        assert tr("The {name} is empty.", name="wording").startswith("wording이")


def test_a_translation_that_nothing_uses_is_found(tmp_path):
    assert list(unused(catalogue("ko"))) == []
    (tmp_path / "page.py").write_text('tr("Kept.")')
    entries = [(None, "Kept."), (None, "Gone."), (None, "Interrupted."), ("name", "Coverage"), ("name", "Zeal")]
    assert list(unused(entries, [tmp_path / "page.py"])) == ["Unused: Gone.", "Unused: Zeal"]


def test_a_stored_failure_is_retold_with_the_servers_words_as_they_are(store):
    error = refused(503, "Cancelled.", model="m", key_name="k", retry_after=None)
    store.append(Event(topic="run", subject="a", kind="stopped", data={"reason": str(error)}))
    english = "The server failed (503). Try again later. The server said: Cancelled."
    assert store.query("SELECT data ->> 'reason' FROM events") == [(english,)]
    [event] = store.events("run")
    assert event.data == {"reason": english}
    assert (
        retell(event.data["reason"], "ko")
        == "서버에 오류가 났습니다(503). 잠시 후 다시 시도하세요. 서버 응답: Cancelled."
    )


def test_a_persons_text_that_reads_like_a_message_stays_as_it_is():
    assert retell("The server failed (503). Try again later.", "ko") == "The server failed (503). Try again later."


def test_an_error_from_a_background_thread_is_told_in_the_visitors_language():
    error = InputError(tr("The {name} is empty.", name=tr_name("summary")))
    assert (str(error), retell(str(error), "ko")) == ("The summary is empty.", "요약이 비어 있습니다.")


def test_a_secret_that_is_struck_from_a_message_is_struck_from_its_values():
    message = joined(["Before.", in_english("The server said: {said}", said="bad key s3cret")])
    assert "s3cret" not in str(as_json(altered(message, lambda text: text.replace("s3cret", "[key]"))))


def test_a_description_is_retold_and_leaves_the_id_as_its_english_would(store):
    words = in_english("{name} with a revised {stage} prompt.", name="mine", stage="facts")
    version, plain = (Version.of({"name": "a", "pipeline": "p", "description": text}) for text in (words, str(words)))
    store.append(version)
    assert version.id == plain.id
    assert retell(versions.renamed(store.version(version.id), "b").description, "ko") == retell(words, "ko") != words


@pytest.mark.parametrize(
    ("english", "korean"),
    [
        ("Temperature 0 for coverage, mine; 3 votes.", "온도 0(핵심 내용 반영, mine) + 투표 3회."),
        ("The server failed (503). Try again later. The server said: Cancelled.", "시도하세요. 서버 응답: Cancelled."),
        ("The temperature is not sent. The server said: no. Sorry.\nThe thinking level is not sent.", "no. Sorry.\n"),
        ("No version met the goal in 2 revisions. The best is v1: 3 of 6 pass, 1 critical error, swing 2.5.", "v1"),
        ("v1 gains 2 of 4 held-out cases, which is more than the judge's own swing (none was seen).", "v1"),
        ("It fails probes that the original passes: junk, reversed fact.", ""),
    ],
)
def test_format_1s_english_gets_its_key_and_values(english, korean):
    with duckdb.connect() as db:
        MIGRATIONS[0][1](db)
        sql = "INSERT INTO events (created_at, topic, subject, kind, data) VALUES (now(), '', '', '', {'why': ?})"
        db.execute(sql, [english])
        key_messages(db)
        [(text, messages)] = db.execute("SELECT data ->> 'why', messages FROM events").fetchall()
    told = retell(restored(text, messages), "ko")
    assert text == retell(told, "en") == english
    assert korean in told
    assert set(re.findall("[A-Za-z]{2,}", told)) <= {"mine", "Cancelled", "no", "Sorry", "temperature"}
