"""Exports the entailment model's graph without its weights, and records torch's answers for a test to compare with.

pip install torch transformers onnx        in a virtual environment of its own
python -m benchmarks.export_graph
"""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from steadyscore.judges.samples import samples
from steadyscore.models import entailment

ANSWERS = Path(__file__).parent.parent / "tests" / "builtin" / "torch-answers.json"
LAYERS = (7, 9, 11)
"""Those whose states tell best whether a word has support. After a change, run benchmarks.word_check."""


def export(model: Any) -> None:
    """The graph takes one pair's word vectors, so that the large table of them need not be held in memory."""

    def forward(vectors: Any) -> Any:
        output = type(model).forward(model, inputs_embeds=vectors, output_hidden_states=True)
        return output.logits, torch.cat([output.hidden_states[layer] for layer in LAYERS], -1)

    model.forward, exported = forward, io.BytesIO()
    # Without folding, each weight keeps the name that it has in the safetensors file.
    torch.onnx.export(
        model,
        (torch.zeros(1, 9, model.config.hidden_size),),
        exported,
        input_names=["vectors"],
        output_names=["logits", "states"],
        dynamic_axes={"vectors": {1: "tokens"}},
        dynamo=False,
        do_constant_folding=False,
    )
    del model.forward
    graph = onnx.load_from_string(exported.getvalue())
    for weight in graph.graph.initializer:
        onnx.external_data_helper.set_external_data(weight, "given-at-run-time")
        weight.ClearField("raw_data")
    for node in graph.graph.node:
        node.ClearField("name")
        node.ClearField("doc_string")
    entailment.GRAPH.write_bytes(graph.SerializeToString())


def answers(model: Any, tokenizer: Any) -> Iterator[tuple[str, str, float, float]]:
    """A Korean and an English sample, each with the chances of entailment and of contradiction."""
    for sample in (samples()[0], samples()[-1]):
        for kind, length in (("good", 900), ("partial", 200), ("reversed", 200)):
            pair = sample.article[:length], sample.every_summary[kind][:80]
            with torch.inference_mode():
                logits = model(**tokenizer(*pair, truncation=True, max_length=512, return_tensors="pt")).logits
            follows, _, opposed = logits.softmax(-1)[0].tolist()
            yield *pair, follows, opposed


def main() -> None:
    source = {"pretrained_model_name_or_path": entailment.DEFAULT_MODEL, "revision": entailment.REVISION}
    model = AutoModelForSequenceClassification.from_pretrained(**source, dtype=torch.float32).eval()
    recorded = list(answers(model, AutoTokenizer.from_pretrained(**source)))
    ANSWERS.write_text(json.dumps(recorded, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    export(model)


if __name__ == "__main__":
    main()
