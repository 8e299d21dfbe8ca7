import json

import pytest
from pydantic import ValidationError

from benchmarks.loopback import Raw, Said
from steadyscore.base.errors import InputError
from steadyscore.base.records import Case
from steadyscore.imports.examples import load_examples
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import table
from steadyscore.reports.comparison import compare
from steadyscore.reports.listing import earlier_drafts
from steadyscore.reports.run import report
from steadyscore.reviews import meetings
from steadyscore.runs import previews, running, versions
from steadyscore.writer import drafts
from steadyscore.writer.research import Experience
from steadyscore.writer.stages import Claims
from steadyscore.writer.writing import Writing
from tests.pages import text

GEMINI = f"gemini:{table().default}"
HIVES = "We put 3 hives on a library roof in Leeds."
HARVEST = "Our first harvest was 41 kilograms of honey."
DANCE = "The duration of a honeybee's waggle dance gives the distance to the flowers."
ANSWERS = f"Q: What did you do?\nA: {HIVES} {HARVEST}\n\nQ: What surprised you?\nA: {DANCE}"
BODY = f"{HIVES} {HARVEST} {DANCE}"
NOTES = "My landlord dislikes insects."
GUIDE = drafts.document(
    "guide.txt", "A longer waggle dance tells a honeybee that the distance to the flowers is great."
)


def script(**by_role):
    """A faithful model, but for the fields given under words that a stage's prompt holds."""

    def reply(asked):
        fields = {
            "body": BODY,
            "claims": [DANCE],
            "facts": [{"quote": it, "statement": it, "needsSupport": it == DANCE} for it in (HIVES, HARVEST, DANCE)],
            "checks": [{"analysis": "It agrees.", "passages": [1], "urls": [], "verdict": "supported"}],
            "warnings": [],
            "problems": [],
        }
        own = next(
            (it for role, it in by_role.items() if f"You are the {role}" in asked.prompt), by_role.get("any", {})
        )
        if isinstance(own, Raw):
            return own
        pages = [("https://example.org/dance", "example.org")] * ("tools" in asked.body)
        return Said(json.dumps(asked.answer(**fields | own)), pages=tuple(pages))

    return reply


@pytest.fixture
def write(store, loopback):
    def run(name="direct", *, model=GEMINI, web=False, documents=(GUIDE,), **by_role):
        loopback.script = script(**by_role)
        entry = drafts.entry_for(ANSWERS, NOTES, documents=documents)
        [made] = drafts.create(store, [versions.find(store, name)], entry, model=model, keys=Keys(), web=web)
        trial = running.only_trial(store, made, running.execute(store, [made], Keys()))
        return trial, Writing.model_validate(trial.output)

    return run


def test_direct_makes_four_calls_that_all_read_the_answers_and_two_use_the_strong_model(write, loopback):
    trial, result = write(Editor={"warnings": ["Ask the library."]})
    strong, cheap = table().strong, table().default
    assert [asked.model for asked in loopback.asked] == [strong, cheap, cheap, strong]
    assert [asked.tagged("answers") for asked in loopback.asked] == [ANSWERS] * 4
    assert not any("tools" in asked.body for asked in loopback.asked)
    assert all(loopback.asked[3].tagged(name) for name in ("draft", "findings", "marketed"))
    assert (trial.score, result.warnings) == (100, ["Ask the library."])
    assert [(it.verdict, it.sources[0].name) for it in result.research] == [("supported", "guide.txt")]


def test_direct_makes_four_calls_when_nothing_is_flagged(write, loopback):
    trial, result = write(web=True, Writer={"claims": []})
    assert (len(loopback.asked), trial.status, result.research) == (4, "complete", [])
    assert not any("tools" in asked.body for asked in loopback.asked)


def test_research_searches_the_stored_articles(write, store):
    store.append(Case.of(article=f"Bee talk\n\n{DANCE}", summary="Bees dance."))
    _, result = write(documents=(), Editor={"body": f"{BODY} (Bee talk)"})
    assert (result.research[0].sources[0].name, result.measures["citations"]) == ("Bee talk", 1)


def test_a_verdict_without_a_source_that_was_read_becomes_no_evidence(write):
    invented = {"analysis": "", "passages": [9], "urls": ["https://example.org/made-up"], "verdict": "supported"}
    _, result = write(Researcher={"checks": [invented]})
    assert [(it.verdict, it.sources) for it in result.research] == [("no evidence", [])]


@pytest.mark.parametrize("name", ["direct", "brief-relay"])
def test_the_request_that_can_search_the_web_holds_the_public_claims_and_nothing_personal(write, loopback, name):
    flagged = [HIVES, "The first harvest was 41 kilograms.", DANCE]
    facts = [{"quote": HIVES, "statement": it, "needsSupport": True} for it in flagged]
    found = {"analysis": "", "passages": [], "urls": ["https://example.org/dance"], "verdict": "supported"}
    _, result = write(name, web=True, any={"claims": flagged, "facts": facts, "checks": [found]})
    [searching] = [asked for asked in loopback.asked if "tools" in asked.body]
    assert searching.tagged("claims") == f"1. {DANCE}"
    assert [it for it in ("Leeds", "library", "harvest", "kilograms", "landlord", "guide") if it in searching.raw] == []
    assert [it.text for it in result.withheld] == flagged[:2]
    assert result.research[0].sources[0].name == "https://example.org/dance"
    assert "guide.txt" in loopback.asked[-1].tagged("passages")


def test_a_searching_question_cannot_be_made_with_the_answers_in_it():
    with pytest.raises(ValidationError, match="nothing but public claims"):
        Claims(form="a post", language="English", claims=[DANCE], answers=ANSWERS, web=True)


@pytest.mark.parametrize(
    ("answers", "claim", "personal"),
    [
        ("지난달 배포 시간을 40분에서 6분으로 줄였습니다.", "배포 시간이 6분으로 줄었다.", True),
        ("저는 우울증 치료를 받고 있습니다.", "우울증 치료를 받는 중이다.", True),
        ("The outage cost Initech a large customer.", "Initech had an outage.", True),
        ("Ask for help.", "Help is at someone@example.org.", True),
        ("Ask for help.", "제가 팀을 옮겼다.", True),
        ("저희는 김치를 담갔습니다. 김치는 온도가 높으면 빨리 익습니다.", "김치는 온도가 높으면 빨리 익는다.", False),
        ("We switched tools. Git was created in 2005.", "Git was created in 2005.", False),
        ("I read that sleep improves memory.", "Sleep improves memory.", False),
    ],
)
def test_experience_is_told_from_a_public_claim_even_without_a_pronoun(answers, claim, personal):
    assert bool(Experience(answers, "").shown_by(claim)) is personal


def test_what_the_marketer_changed_is_flagged_to_the_editor_and_blamed_on_it(write, loopback):
    changed = BODY.replace("41", "50").replace("Leeds", "London") + " See https://example.org/buy."
    trial, result = write(Writer={"body": f"{BODY} (guide.txt)"}, Marketer={"body": changed})
    assert result.changes == [
        "The source guide.txt was removed.",
        "The name Leeds became London.",
        "The number 41 kilograms became 50 kilograms.",
        "The link https://example.org/buy was added.",
    ]
    assert all(change in loopback.asked[3].tagged("changes") for change in result.changes)
    assert [step["lost"] for step in result.retention.document()["steps"]] == [[], [HIVES, HARVEST], []]
    assert trial.score == 100


def test_after_the_brief_no_step_sees_the_answers_and_what_validation_dropped_is_recorded(write, loopback):
    facts = [
        {"quote": HIVES, "statement": HIVES, "needsSupport": False},
        {"quote": HARVEST, "statement": "The harvest was 90 kilograms.", "needsSupport": False},
        {"quote": "Words that nobody said", "statement": DANCE, "needsSupport": True},
    ]
    trial, result = write("brief-relay", model="openai:small", any={"facts": facts, "body": HIVES})
    assert [it.reason for it in result.dropped] == [
        "The number 90 kilograms is not in the source.",
        "Its quote is not in the source.",
    ]
    assert [any(it in asked.raw for it in ("harvest", "landlord")) for asked in loopback.asked] == [True] + [False] * 5
    assert [step["lost"] for step in result.retention.document()["steps"]] == [[HARVEST, DANCE], [], []]
    assert trial.score == 50


def test_the_patch_runs_only_when_a_review_found_a_problem(write):
    assert write("brief-relay")[1].retention.steps == ["Brief", "Writer", "Marketer"]
    assert write("brief-relay", any={"problems": ["Dull title."]})[1].retention.steps[-1] == "Patch"


def test_a_failed_step_keeps_the_earlier_output_and_resuming_pays_only_for_the_rest(write, store, loopback):
    trial, result = write(Marketer=Raw({"error": {"message": "No."}}, 400))
    assert (trial.status, trial.score, trial.failures[0].stage) == ("incomplete", None, "marketer")
    assert (BODY in result.draft, len(result.research), result.retention.steps) == (True, 1, ["Writer"])
    loopback.script, loopback.asked[:] = script(), []
    running.execute(store, [store.run(trial.run_id)], Keys())
    assert (store.trial(trial.id).score, len(loopback.asked)) == (100, 2)


def test_versions_compare_on_retention_length_citations_calls_and_cost(write, store):
    trials = [write("one-call", Writer={"body": HIVES})[0], write()[0]]
    compared = compare(*(report(store, store.run(it.run_id)) for it in trials))
    rows = {name: both for name, *both in compared.table}
    assert compared.headline.startswith("A (one-call) keeps 50% of the source's facts, and B (direct) 100%.")
    assert (rows["Retention per trial"], rows["Calls per trial"]) == (["50", "100"], ["1", "4"])
    assert {"Characters per trial", "Citations per trial", "Cost per trial"} <= set(rows)


@pytest.mark.parametrize("name", ["direct", "brief-relay", "one-call"])
def test_every_prompt_of_a_built_in_writer_is_valid_and_has_a_preview(store, name):
    version = versions.validated(versions.find(store, name))
    assert all("JSON" in previews.preview(store, version, stage) for stage in version.prompts)


def test_a_reviews_comments_become_the_source(write, store):
    review = meetings.create(store, "Friday", [[write("one-call")[0].id]])
    with pytest.raises(InputError, match="Nobody has commented"):
        drafts.review_source(store, review)
    for rater, comment in (("a", "The opening drags."), ("b", "숫자가 빠졌어요.")):
        meetings.vote(store, review.token, 0, 0, {"draft": 2}, rater=rater, reason="", comment=comment)
    assert drafts.review_source(store, review) == "The opening drags.\n\n숫자가 빠졌어요."


def test_the_example_drafts_are_real_runs_of_the_english_sample(store):
    load_examples(store)
    found = earlier_drafts(store, limit=10, case_id=drafts.sample_entries()[1].case.id)
    assert {it.run.version_name for it in found} == {"direct", "brief-relay"}
    assert all(Writing.model_validate(store.trial(it.trial_id).output).retention for it in found)


def test_the_page_lists_earlier_drafts_by_their_score_and_compares_those_of_one_source(write, browse):
    write("one-call", Writer={"body": HIVES})
    write()
    assert all(f"Retention {score}%" in text(browse("write")) for score in (50, 100))
    shown = text(browse.follow("Open"))
    assert all(words in shown for words in ("No loss was found", "one-call", "4 calls"))


def test_the_command_writes_a_markdown_file_and_reports_a_failure_with_what_was_kept(cli, store, loopback, tmp_path):
    (answers := tmp_path / "answers.txt").write_text(ANSWERS)
    loopback.script = script(Editor={"title": "Roof bees"})
    ran = cli("write", answers, "--model", "openai:small", "--output", tmp_path / "post.md")
    assert (ran.code, (tmp_path / "post.md").read_text()) == (0, f"# Roof bees\n\n{BODY}\n")
    loopback.script = script(Editor=Raw({"error": {"message": "No."}}, 400))
    ran = cli("write", answers, "--model", "openai:small", "--json")
    assert (ran.code, ran.json["score"], len(ran.json["retention"]["steps"])) == (1, None, 2)


@pytest.mark.parametrize(
    ("answers", "options", "message"),
    [
        (ANSWERS, [], "needs a generative model"),
        (ANSWERS, ["--model", "openai:small", "--web"], "Only a Gemini model"),
        (ANSWERS, ["--using", "grounded"], "is not a writer"),
        (ANSWERS, ["--form", "poem"], "post or write-up"),
        ("Q: Anything?", [], "no answers"),
    ],
)
def test_the_command_refuses_what_cannot_be_written(cli, store, loopback, tmp_path, answers, options, message):
    (path := tmp_path / "answers.txt").write_text(answers)
    ran = cli("write", path, *options)
    assert (ran.code, message in ran.err, loopback.asked, store.runs()) == (2, True, [], [])


def test_a_cases_file_runs_with_every_version(cli, store, loopback, tmp_path):
    (path := tmp_path / "interviews.csv").write_text(f"answers,notes\n{BODY},{NOTES}\n")
    loopback.script = script()
    using = [word for name in ("direct", "brief-relay", "one-call") for word in ("--using", name)]
    ran = cli("run", path, *using, "--model", "openai:small", "--json")
    assert sorted((it["calls"], it["mean"]) for it in ran.json["runs"]) == [(1, 100), (4, 100), (6, 100)]
