import json
import sys

import pytest

from benchmarks import agreement
from benchmarks.people import read_labelled
from tests.texts import BEES, KIMCHI


@pytest.fixture
def benchmark(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(agreement, "TIMED_SIZES", (3_000,))
        monkeypatch.setattr(sys, "argv", ["agreement", *map(str, arguments)])
        agreement.main()
        return capsys.readouterr().out

    return run


def lines(path, records):
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def scores(path):
    human = {"good": 5, "partial": 3, "junk": 1}
    rows = [(sample, quality) for sample in (KIMCHI, BEES) for quality in human]
    return lines(path, [{"article": s.article, "summary": s.summaries[q], "human_score": human[q]} for s, q in rows])


def test_no_article_is_both_fitted_on_and_reported_on(tmp_path):
    path = scores(tmp_path / "scores.jsonl")
    sides = [{row.case.inputs["article"] for row in read_labelled(path, part)} for part in ("fit", "held-out")]
    assert sides == [{KIMCHI.article}, {BEES.article}]


def test_each_shape_of_file_gets_its_measures(benchmark, tmp_path):
    points = ["Honeybees dance to tell nestmates where flowers are.", "The dance is imprecise."]
    marked = {"good": [True, True], "partial": [True, False], "junk": [False, False]}
    coverage = [
        {
            "article": BEES.article,
            "summary": BEES.summaries[q],
            "key_points": points,
            "human_coverage": said,
            "human_score": sum(said),
        }
        for q, said in marked.items()
    ]
    pairs = [
        {"summary": "정부가 예산을 삭감했다.", "key_point": "예산이 삭감되었다.", "label": "entailment"},
        {"summary": "정부가 예산을 삭감했다.", "key_point": "날씨가 맑았다.", "label": "entailment"},
        {"summary": "정부가 예산을 삭감했다.", "key_point": "국회가 반대했다.", "label": "neutral"},
    ]
    table = benchmark(lines(tmp_path / "a.jsonl", coverage), lines(tmp_path / "b.jsonl", pairs), "--part", "all")
    assert "| a.jsonl | Spearman of coverage with people | 1.000 |" in table
    assert '| b.jsonl | Balanced accuracy of "covered" | 0.750 (3 points) |' in table
    assert "| b.jsonl | Points that people accepted and the quote check rejects | 50.0% (1 of 2) |" in table
    assert "One 3,000-character article" in table


def test_any_model_and_version_can_be_measured(benchmark, loopback, tmp_path):
    table = benchmark(scores(tmp_path / "scores.jsonl"), "--model", "openai:local-model", "--using", "grades")
    assert "| openai:local-model, grades |" in table
    assert "| Complete trials | 3 of 3 |" in table
    assert loopback.asked


def test_a_file_without_labels_is_refused(benchmark, tmp_path, capsys):
    with pytest.raises(SystemExit) as ended:
        benchmark(lines(tmp_path / "bare.jsonl", [{"article": "A text.", "summary": "Text."}]))
    assert ended.value.code == 2
    assert "has no human_score" in capsys.readouterr().err
