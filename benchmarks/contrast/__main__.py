"""Whether a judge's verdicts are ones that a teacher would accept.

python -m benchmarks.contrast [--part fitting|held-out] [--model M] [--using V] [--each]
"""

import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import typer

from benchmarks.agreement import Judge
from benchmarks.contrast.texts import EMPTY, FALSE, INCOMPLETE, SOUND, read_set
from steadyscore.base.records import Case
from steadyscore.judges import marks
from steadyscore.judges.grading import Grading
from steadyscore.models.facts import SEMANTIC
from steadyscore.runs import versions
from steadyscore.store import open_store


def main(part: str = "fitting", model: str = SEMANTIC, using: str = versions.DEFAULT, each: bool = False) -> None:
    texts = list(read_set(part))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        store = open_store(Path(folder))
        judge = Judge(store, versions.find(store, using), model, 4)
        trials = judge.grade([Case.of(article=text.article, summary=text.summary) for text in texts])
    verdicts: dict[str, Counter[str | None]] = defaultdict(Counter)
    scores: dict[str, list[float]] = defaultdict(list)
    true_sentences: list[marks.Item] = []
    for text, trial in zip(texts, trials, strict=True):
        assert trial and trial.score is not None, f"{text.article_id}, {text.kind} has no score"
        verdicts[text.kind][trial.verdict] += 1
        scores[text.kind].append(trial.score)
        if text.kind in (*SOUND, *INCOMPLETE):
            true_sentences += Grading.model_validate(trial.output).marks[-1].items
        if each:
            print(text.article_id, text.kind, trial.verdict, trial.score, trial.output["range"])
    print(f"| {part}: {model}, {using} | Pass | Unsure | Fail | Scores |\n|---|--:|--:|--:|--:|")
    for kind, counts in verdicts.items():
        cells = (*(counts[name] for name in ("pass", "unsure", "fail")), f"{min(scores[kind]):g}–{max(scores[kind]):g}")
        print("", kind, *cells, "", sep=" | ")
    sound, false, incomplete = (
        sum((verdicts[kind] for kind in kinds), Counter()) for kinds in (SOUND, FALSE, INCOMPLETE)
    )
    judged = sound + false
    print(f"\nWrong verdicts: {sound['fail'] + false['pass']} of {judged.total()}")
    print(f"Decided: {judged['pass'] + judged['fail']} of {judged.total()}")
    print(f"Sound summaries that pass: {sound['pass']} of {sound.total()}")
    print(f"Incomplete summaries that pass: {incomplete['pass']} of {incomplete.total()}")
    accused = sum(item.verdict in marks.FALSE for item in true_sentences)
    print(f"True sentences called false: {accused} of {len(true_sentences)}")
    print(f"The highest score of a text that states nothing: {max(max(scores[kind], default=0) for kind in EMPTY):g}")


if __name__ == "__main__":
    typer.run(main)
