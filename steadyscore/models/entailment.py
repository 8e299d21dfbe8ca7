"""The multilingual entailment model. torch is imported when it is first asked something."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from steadyscore.base.errors import Cause, StageError

DEFAULT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
MODEL_VARIABLE = "STEADYSCORE_ENTAILMENT_MODEL"
INSTALL_HINT = "Run `make run-semantic` in a checkout, or `pip install 'steadyscore[semantic]'`."

_FILES = ["config.json", "model.safetensors", "tokenizer*.json", "special_tokens_map.json", "added_tokens.json"]
_MAX_TOKENS = 512
_BATCH_TOKENS = 2048
_REMEMBERED = 2_000


class Verdict(NamedTuple):
    """Probabilities. The rest is "neutral"."""

    entailment: float
    contradiction: float


Pair = tuple[str, str]
"""A premise and a hypothesis."""
Entail = Callable[[Sequence[Pair]], list[Verdict]]


class EntailmentModel:
    """Loaded once and shared by all threads, which take turns: one pass already uses every core."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name or os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL
        self.status: str | None = None
        self._lock = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        # Whole requests are remembered: a pair's last digits depend on its batch, which must not depend on history.
        self._answer = lru_cache(_REMEMBERED)(self._infer)

    def __call__(self, pairs: Sequence[Pair]) -> list[Verdict]:
        if not pairs:
            return []
        with self._lock:
            verdicts = self._answer(tuple(dict.fromkeys(pairs)))
        return [verdicts[pair] for pair in pairs]

    def _infer(self, pairs: tuple[Pair, ...]) -> dict[Pair, Verdict]:
        self._loaded = self._loaded or self._load()
        return _infer(*self._loaded, pairs)

    def _load(self) -> tuple[Any, Any]:
        try:
            self._report("Loading the entailment model.")
            return _read(self._folder())
        # The hub client, safetensors and transformers share no base class for their errors.
        except Exception as error:
            reason = str(error).strip().partition("\n")[0][:200] or type(error).__name__
            raise StageError(
                Cause.MODEL_UNAVAILABLE,
                f"The entailment model {self.name} could not be loaded ({reason}). Check the connection and try "
                f"again, set {MODEL_VARIABLE} to a folder that holds the model, or use builtin:lexical.",
            ) from error
        finally:
            self.status = None

    def _folder(self) -> Path:
        if (folder := Path(self.name).expanduser()).is_dir():
            return folder
        from huggingface_hub import snapshot_download, try_to_load_from_cache

        cached = [
            try_to_load_from_cache(self.name, name) for name in ("model.safetensors", "config.json", "tokenizer.json")
        ]
        if all(isinstance(path, str) for path in cached):
            return Path(cached[0]).parent
        self._report("Downloading the entailment model. This happens once.")
        folder = Path(snapshot_download(self.name, allow_patterns=_FILES, tqdm_class=self._progress_bar()))
        self._report("Loading the entailment model.")
        return folder

    def _progress_bar(self) -> type:
        from tqdm import tqdm

        def update(bar: Any, amount: float = 1) -> None:
            tqdm.update(bar, amount)
            if getattr(bar, "unit", "") == "B" and bar.total:
                self.status = f"Downloading the entailment model: {bar.n / 1e6:,.0f} of {bar.total / 1e6:,.0f} MB."

        return type("Progress", (tqdm,), {"update": update})

    def _report(self, status: str) -> None:
        self.status = status
        print(status, file=sys.stderr)


def _read(folder: Path) -> tuple[Any, Any]:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    # The weights are stored as float16, which most processors emulate slowly.
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
    if not {"entailment", "contradiction"} <= {label.lower() for label in model.config.id2label.values()}:
        raise ValueError("it has no entailment and contradiction labels")
    return AutoTokenizer.from_pretrained(folder), model


def _infer(tokenizer: Any, model: Any, pairs: Sequence[Pair]) -> dict[Pair, Verdict]:
    import torch

    column = {label.lower(): index for index, label in model.config.id2label.items()}
    encoded = {pair: tokenizer(*pair, truncation=True, max_length=_MAX_TOKENS) for pair in pairs}
    verdicts = {}
    for batch in _batches({pair: len(tokens["input_ids"]) for pair, tokens in encoded.items()}):
        with torch.inference_mode():
            logits = model(**tokenizer.pad([encoded[pair] for pair in batch], return_tensors="pt")).logits
        for pair, row in zip(batch, logits.float().softmax(-1).tolist(), strict=True):
            verdicts[pair] = Verdict(row[column["entailment"]], row[column["contradiction"]])
    return verdicts


def _batches(sizes: dict[Pair, int]) -> list[list[Pair]]:
    """Pairs of like length go together, because padding costs as much as text."""
    batches: list[list[Pair]] = []
    for pair in sorted(sizes, key=lambda pair: sizes[pair]):
        padding = sum(sizes[pair] - sizes[other] for other in batches[-1]) if batches else 0
        if not batches or (len(batches[-1]) + 1) * sizes[pair] > _BATCH_TOKENS or padding > 100:
            batches.append([])
        batches[-1].append(pair)
    return batches


def semantic_installed() -> bool:
    return all(find_spec(package) for package in ("torch", "transformers"))


def loading_status() -> str | None:
    """A sentence on the entailment model's progress while it downloads or loads."""
    return shared_model().status


@cache
def shared_model() -> EntailmentModel:
    return EntailmentModel()
