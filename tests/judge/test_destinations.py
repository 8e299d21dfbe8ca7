"""Texts and keys go only where a person meant them to, and a result belongs to the server that gave it."""

import json
import ssl
import subprocess

import pytest

import steadyscore
from benchmarks.loopback import KEY, LoopbackModel, Raw
from steadyscore.models import wire
from steadyscore.runs import trust
from tests.texts import GEMINI, KIMCHI, OPENAI

SECRET = "STEADYSCORE_SECRET_JUDGE"


@pytest.fixture
def other():
    """A second server, or a proxy."""
    server = LoopbackModel()
    yield server
    server.close()


@pytest.fixture
def elsewhere(monkeypatch):
    """From here on, 127.0.0.1 counts as another machine."""
    for module in (wire, trust):
        monkeypatch.setattr(module, "is_loopback", lambda host: False)


@pytest.fixture
def judge_file(tmp_path):
    def write(**fields):
        (tmp_path / "theirs.yaml").write_text(json.dumps({"name": "theirs", **fields}))
        return tmp_path / "theirs.yaml"

    return write


@pytest.mark.parametrize("model", [GEMINI, OPENAI])
@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_loopback_never_uses_a_proxy(grade, loopback, other, monkeypatch, model, scheme):
    for name in ("HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, f"{scheme}://127.0.0.1:{other.server_port}")
    assert (grade("--using", "single-prompt", "--model", model).code, other.asked) == (0, [])


@pytest.mark.parametrize("model", [GEMINI, OPENAI])
@pytest.mark.parametrize(("scheme", "words"), [("http", "name and password (407)"), ("socks5", "SOCKS")])
def test_a_proxy_that_cannot_be_used_is_named(grade, loopback, other, elsewhere, monkeypatch, model, scheme, words):
    other.script = lambda asked: Raw("", 407)
    monkeypatch.setenv("HTTP_PROXY", f"{scheme}://me:hunter2@127.0.0.1:{other.server_port}")
    ran = grade("--using", "single-prompt", "--model", model)
    assert (words in ran.err, "hunter2" in ran.err + ran.out, len(other.asked) < 2) == (True, False, True)


def test_a_certificate_is_named_until_its_authority_is(grade, other, monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*make.split(), "subjectAltName=IP:127.0.0.1", *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    other.socket = context.wrap_socket(other.socket, server_side=True)
    monkeypatch.setenv("OPENAI_BASE_URL", f"https://127.0.0.1:{other.server_port}/v1")
    options = ("--using", "single-prompt", "--model", OPENAI)
    assert "The certificate of 127.0.0.1" in grade(*options).err
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "nothing.pem"))
    assert "SSL_CERT_FILE does not name" in grade(*options).err
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert grade(*options).code == 0


def test_a_host_gets_nothing_until_it_is_trusted_for_those_secrets(
    cli, grade, cases, other, elsewhere, judge_file, monkeypatch
):
    def service(*secrets):
        headers = {f"X-{n}": f"${{{name}}}" for n, name in enumerate(secrets)}
        return judge_file(endpoint={"url": f"http://127.0.0.1:{other.server_port}/g", "headers": headers}, score="n")

    other.script = lambda asked: Raw({"n": 70})
    for name in (SECRET, f"{SECRET}_2"):
        monkeypatch.setenv(name, "a-long-secret")
    refused = [cli(command, cases, "--using", service(SECRET)) for command in ("run", "steady")]
    refused += [grade("--using", service(SECRET), "--trust", "other.example"), cli("production", service(SECRET))]
    assert [(ran.code, "127.0.0.1" in ran.err and SECRET in ran.err) for ran in refused] == [(2, True)] * 4
    with pytest.raises(steadyscore.InputError):
        steadyscore.grade("An article.", "A summary.", using=service(SECRET))
    assert other.asked == []
    assert cli("versions", service(SECRET), "--trust", "127.0.0.1").code == 0
    assert grade("--using", "theirs").json["score"] == 70
    assert (grade("--using", service(SECRET, f"{SECRET}_2")).code, len(other.asked)) == (2, 1)
    trusted = steadyscore.trust(service(f"{SECRET}_2"), "127.0.0.1")
    assert steadyscore.grade("An article.", "A summary.", using=trusted).score == 70


def test_a_file_cannot_take_the_texts_to_another_provider_unasked(grade, loopback, judge_file):
    loopback.script = lambda asked: Raw({"candidates": [{"content": {"parts": [{"text": "70"}]}}]})
    theirs = judge_file(prompt="{{ article }} {{ summary }}", settings={"default": {"model": GEMINI}})
    ran = grade("--using", theirs, "--model", OPENAI)
    assert (ran.code, GEMINI in ran.err, loopback.asked) == (2, True, [])
    with pytest.raises(steadyscore.InputError, match="gemini"):
        steadyscore.grade("An article.", "A summary.", using=theirs, model=OPENAI)
    assert grade("--using", theirs, "--model", OPENAI, "--trust", "gemini").json["score"] == 70


def test_a_second_server_with_the_same_model_name_gets_its_own_result_and_pins(grade, loopback, other, monkeypatch):
    options = ("--using", "grounded", "--model", OPENAI)
    assert [grade(*options).json["stored"] for _ in range(2)] == [False, True]
    monkeypatch.setenv("OPENAI_BASE_URL", other.environment["OPENAI_BASE_URL"])
    assert (grade(*options).json["stored"], len(other.asked)) == (False, len(loopback.asked))
    monkeypatch.setenv("OPENAI_BASE_URL", loopback.environment["OPENAI_BASE_URL"] + "/")
    assert grade(*options).json["stored"]


def test_a_resume_on_another_server_keeps_the_runs_pins_and_says_so(cli, cases, loopback, other, monkeypatch):
    loopback.script = lambda asked: asked.answer() if len(loopback.asked) < 5 else Raw({"error": "No."}, 402)
    ran = cli("run", cases, "--using", "grounded", "--repeats", 2, "--concurrency", 1, "--model", OPENAI, "--json")
    monkeypatch.setenv("OPENAI_BASE_URL", other.environment["OPENAI_BASE_URL"])
    [run] = cli("run", "--resume", ran.json["runs"][0]["id"], "--json").json["runs"]
    assert [asked.fields for asked in other.asked if {"candidates", "keyPoints"} & set(asked.fields)] == []
    assert (run["incomplete"], any("server changed" in warning for warning in run["warnings"])) == (0, True)


def test_an_address_is_stored_without_its_password(grade, loopback, monkeypatch, store):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://me:{KEY}@127.0.0.1:{loopback.server_port}/v1?key={KEY}")
    grade("--using", "single-prompt", "--model", OPENAI, summary=KIMCHI.summaries["partial"])
    assert store.query("SELECT server FROM calls") == [(loopback.environment["OPENAI_BASE_URL"],)]
