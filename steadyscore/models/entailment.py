"""The multilingual entailment model, on ONNX Runtime. Its graph ships with us, and its weights come from the hub."""

import json
import os
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.base.paths import DATA
from steadyscore.base.words import excerpt

DEFAULT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
REVISION = "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
MODEL_VARIABLE = "STEADYSCORE_ENTAILMENT_MODEL"
GRAPH = DATA / "entailment.onnx"
"""Made by benchmarks/export_graph.py."""
WORD_CHECK = DATA / "word-check.npz"
"""Made by benchmarks/word_check.py."""

_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_WORD_VECTORS = "deberta.embeddings.word_embeddings.weight"
_SPACE = "▁"
_MAX_TOKENS = 512
_REMEMBERED = 10_000


class Relation(NamedTuple):
    """The chances that a hypothesis follows from a premise, and that it contradicts it. The rest is "neutral"."""

    entailment: float
    contradiction: float
    stray: float = 0.0
    """How likely it is, from 0 to 1, that the premise does not bear out one of the hypothesis's words."""


Entail = Callable[[str, str], Relation]
"""Of a premise and a hypothesis."""
Word = tuple[str, Any]
"""A word, and the model's inner state at it."""


class Loading(NamedTuple):
    words: str
    share: float = 0.0
    """Of the file that is being downloaded."""


class EntailmentModel:
    """Loaded at first use and shared by all threads, which take turns: one pass already uses every core.

    It reads one pair at a time, so that no answer depends on what else was asked.
    """

    def __init__(self, name: str | None = None) -> None:
        self.name = name or os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL
        self.loading: Loading | None = None
        self._turn = threading.Lock()
        self._entail: Entail | None = None
        self._failure: StageError | None = None

    def __call__(self, premise: str, hypothesis: str) -> Relation:
        entail = self.load()
        with self._turn:
            return entail(premise, hypothesis)

    @property
    def ready(self) -> bool:
        return self._entail is not None

    def load(self) -> Entail:
        """Whoever waited for a download that failed shares its error, and does not try it all again."""
        earlier = self._failure
        with self._turn:
            if self._failure and self._failure is not earlier:
                raise StageError(Cause.MODEL_UNAVAILABLE, self._failure.advice)
            self._entail = self._entail or lru_cache(_REMEMBERED)(self._load())
            return self._entail

    def _load(self) -> Entail:
        try:
            self.loading = opening = Loading(in_english("Loading the entailment model."))
            files = self.files()
            self.loading = opening
            return _read(*files)
        # The hub's client, safetensors and ONNX Runtime share no base class for their errors.
        except Exception as error:
            advice = in_english(
                "The entailment model could not be loaded. Check the connection and try again, or use "
                "builtin:lexical, which needs no download. The reason: {reason}",
                reason=excerpt(f"{self.name}: {' '.join(str(error).split()) or type(error).__name__}", 300),
            )
            self._failure = StageError(Cause.MODEL_UNAVAILABLE, advice)
            raise self._failure from error
        finally:
            self.loading = None

    def files(self) -> list[Path]:
        return [self._file(name) for name in _FILES]

    def _file(self, name: str) -> Path:
        if (folder := Path(self.name).expanduser()).is_dir():
            return folder / name
        from huggingface_hub import hf_hub_download
        from tqdm import tqdm

        def show(bar: Any, *_: object, **__: object) -> None:
            if bar.total and name == _FILES[-1]:
                sizes = {"done": bar.n // 10**6, "total": bar.total // 10**6}
                words = in_english("Downloading the entailment model, once: {done} of {total} MB.", **sizes)
                self.loading = Loading(words, bar.n / bar.total)

        progress = type("Progress", (tqdm,), {"display": show, "close": lambda bar: None})
        # With a pinned revision, the client reads its cache without asking the hub.
        revision = REVISION if self.name == DEFAULT_MODEL else None
        return Path(hf_hub_download(self.name, name, revision=revision, tqdm_class=progress))


def _read(config: Path, vocabulary: Path, weights: Path) -> Entail:
    """The model's verdict overlooks one wrong word in a clause, though its inner state at that word often shows it."""
    import numpy as np

    run, check = network(config, vocabulary, weights), dict(np.load(WORD_CHECK))
    fits = np.array_equal(check["model"], fingerprint(weights))

    def entail(premise: str, hypothesis: str) -> Relation:
        relation, words = run(premise, hypothesis)
        if not (fits and words):
            return relation
        odds = np.exp(max(state @ check["weights"] for _, state in words) + check["bias"])
        return relation._replace(stray=float(odds / (1 + odds)))

    return entail


def fingerprint(weights: Path) -> Any:
    """What tells this model from another of its architecture, whose states the word check cannot read."""
    from safetensors import safe_open

    with safe_open(weights, "numpy") as stored:
        return stored.get_tensor("classifier.bias")


def network(config: Path, vocabulary: Path, weights: Path) -> Callable[[str, str], tuple[Relation, list[Word]]]:
    """The model's own answer for a pair, and the words of the hypothesis."""
    # Otherwise ONNX Runtime reports its use to Microsoft.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import numpy as np
    import onnxruntime
    from safetensors import safe_open
    from tokenizers import Tokenizer, Truncation

    column = {label.lower(): int(index) for index, label in json.loads(config.read_bytes())["id2label"].items()}
    follows, opposes = column["entailment"], column["contradiction"]
    with safe_open(weights, "numpy") as stored:
        names = [name for name in stored.offset_keys() if name != _WORD_VECTORS and not name.endswith("position_ids")]
        # They are stored as float16, which most processors emulate slowly.
        values = [
            onnxruntime.OrtValue.ortvalue_from_numpy(stored.get_tensor(name).astype(np.float32)) for name in names
        ]
    options = onnxruntime.SessionOptions()
    options.add_external_initializers(names, values)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(GRAPH.read_bytes(), options, ["CPUExecutionProvider"])
    del values, options
    tokenizer = Tokenizer.from_file(str(vocabulary)).compile()
    # Two thirds of the model are its word vectors. They stay on disk, and a text reads only its own.
    on_disk: Any = safe_open(weights, "numpy")
    table = on_disk.get_slice(_WORD_VECTORS)

    def run(premise: str, hypothesis: str) -> tuple[Relation, list[Word]]:
        # With special tokens encoded, "[SEP]" in a person's text is not taken for the model's own separator.
        pair = tokenizer.encode((premise, hypothesis), encode_special_tokens=True, truncation=Truncation(_MAX_TOKENS))
        vectors = np.concatenate([table[token : token + 1] for token in pair.ids]).astype(np.float32)
        [logits], [states] = session.run(None, {"vectors": vectors[None]})
        chances = np.exp(logits) / np.exp(logits).sum()
        tokens = [tokenizer.id_to_token(token) or "" for token in pair.ids]
        start = tokens.index("[SEP]") + 1
        return Relation(float(chances[follows]), float(chances[opposes])), _words(tokens[start:-1], states[start:-1])

    return run


def _words(tokens: list[str], states: Any) -> list[Word]:
    """A word's state is the mean of its tokens', without those of punctuation."""
    found: list[list[int]] = [[]]
    for at, token in enumerate(tokens):
        if token.startswith(_SPACE):
            found.append([])
        if any(map(str.isalnum, token)):
            found[-1].append(at)
    return [("".join(tokens[at] for at in word).lstrip(_SPACE), states[word].mean(0)) for word in found if word]


def loading() -> Loading | None:
    """How far the entailment model is, while it downloads or loads."""
    return shared_model().loading


@cache
def shared_model() -> EntailmentModel:
    return EntailmentModel()
