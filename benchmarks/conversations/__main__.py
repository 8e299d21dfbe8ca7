"""How often the assistant, with no key, answers a turn rightly, wrongly or not at all.

    python -m benchmarks.conversations [FILE] [--show]

The conversations are model-written and model-labelled. An answer is right if it comes from the wanted tool or route,
about the wanted runs and the wanted criterion or case. Offering questions in place of an answer is neither.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from steadyscore.assistant import chat
from steadyscore.assistant.turns import Turn
from steadyscore.base.messages import speaking
from steadyscore.base.records import Case, Entry, Json
from steadyscore.base.words import title
from steadyscore.imports.importing import import_results
from steadyscore.judges.samples import samples
from steadyscore.models.connecting import Keys
from steadyscore.runs import plans, running, versions
from steadyscore.runs.origin import Choices
from steadyscore.store import Store, open_store

MODEL = "builtin:lexical"
CASES = ("kimchi-good", "kimchi-weak", "bees-good", "bees-weak", "학생-07", "q12")
NO_ANSWER = ("unclear", "small_talk", "ask_again")


def workspace() -> Store:
    store = open_store()
    for name in ("gpt-judge", "엄격 버전"):
        rows = [f"{name},{case},{len(name) + n + repeat}" for n, case in enumerate(CASES) for repeat in range(2)]
        import_results(store, "\n".join(["version,case,score", *rows]).encode(), f"{name}.csv", Choices())
    texts = [Case.of(article=each.article, summary=text) for each in samples() for text in each.summaries.values()]
    entries = [Entry(name, case) for name, case in zip(CASES, texts, strict=False)]
    chosen = [versions.named(store, name) for name in ("parallel", "grounded", "faithful")]
    running.execute(
        store, plans.Plan(versions=chosen, entries=entries, model=MODEL, repeats=2).create(store, Keys()), Keys()
    )
    return store


def verdict(store: Store, turn: Turn, wanted: Json) -> str:
    did = "+".join(sorted(turn.decision.tools)) or turn.decision.route
    wants = [
        "+".join(sorted(each.split("+")))
        for each in (wanted["want"] if isinstance(wanted["want"], list) else [wanted["want"]])
    ]
    about = {store.run(run_id).version_name for result in turn.results for run_id in result.subject}
    about |= {versions.named(store, version).name for each in turn.proposals for version in each.versions}
    if "none" in wants:
        return "right" if did in NO_ANSWER or (turn.results and not about and did != "remember") else "wrong"
    if did not in wants:
        return "unanswered" if did in NO_ANSWER else "wrong"
    # A version that has no run, or cannot run, is answered by its name.
    runs = set(wanted.get("run", ()))
    if runs and did != "rank_runs" and not (about == runs if about else any(name in turn.said for name in runs)):
        return "wrong" if about else "unanswered"
    if (focus := wanted.get("focus")) and did == "explain_swing":
        with speaking("ko"):
            spelt = (focus, focus.capitalize(), title(focus))
        return "right" if any(name in turn.results[0].text for name in spelt) else "wrong"
    return "right"


def main(path: Path, *, show: bool) -> None:
    store, counts = workspace(), Counter[str]()
    assistant = versions.named(store, "assistant")
    for n, conversation in enumerate(yaml.safe_load(path.read_text(encoding="utf-8"))):
        for wanted in conversation:
            turn = Turn.model_validate(
                chat.ask(store, wanted["say"], person=str(n), version=assistant, model=MODEL, keys=Keys()).output
            )
            counts[found := verdict(store, turn, wanted)] += 1
            if show and found != "right":
                print(found, wanted, turn.decision.tools or turn.decision.route, turn.said[:70].replace("\n", " "))
        # A confirmed run would be the latest for the next conversation.
        running.delete(store, [run for run in store.runs() if run.purpose == "run" and not store.trials(run.id)])
    for name, count in sorted(counts.items()):
        print(f"{name}: {count} of {counts.total()}, {count / counts.total():.1%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["STEADYSCORE_HOME"] = home
        given = [word for word in sys.argv[1:] if word != "--show"]
        main(Path(given[0]) if given else Path(__file__).parent / "held-out.yaml", show="--show" in sys.argv)
