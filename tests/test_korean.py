"""The Korean catalogues."""

from benchmarks.messages import problems
from steadyscore.base.errors import Cause
from steadyscore.base.messages import catalogue, retell, speaking, tr


def test_every_message_has_a_translation_with_the_same_fields():
    assert list(problems()) == []
    assert [cause for cause in Cause if (None, cause.words) not in catalogue("ko")] == []


def test_a_message_that_lacks_one_is_found(tmp_path):
    (tmp_path / "page.py").write_text('tr("Nobody has translated this.")')
    assert list(problems([tmp_path / "page.py"])) == ["No translation: Nobody has translated this."]


def test_a_particle_follows_the_name_before_it():
    with speaking("ko"):
        assert [tr("The {name} is empty.", name=it)[:3] for it in ("요약", "기사")] == ["요약이", "기사가"]


def test_a_stored_failure_is_retold_with_the_servers_words_as_they_are():
    with speaking("ko"):
        told = retell("The server failed (503). Try again later. The server said: overloaded")
    assert told == "서버에 오류가 났습니다(503). 잠시 후 다시 시도하세요. 서버 응답: overloaded"
