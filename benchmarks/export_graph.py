"""Exports the entailment model's graph without its weights, and checks ONNX Runtime's answers against torch's.

pip install torch transformers onnx        in a virtual environment of its own
python -m benchmarks.export_graph
"""

import io
from typing import Any

import onnx
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from steadyscore.judges.samples import samples
from steadyscore.models import entailment


def export(model: Any) -> None:
    """The graph takes one pair's word vectors, so that the large table of them need not be held in memory."""

    def forward(vectors: Any) -> Any:
        return type(model).forward(model, inputs_embeds=vectors).logits

    model.forward, exported = forward, io.BytesIO()
    # Without folding, each weight keeps the name that it has in the safetensors file.
    torch.onnx.export(
        model,
        (torch.zeros(1, 9, model.config.hidden_size),),
        exported,
        input_names=["vectors"],
        output_names=["logits"],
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


def largest_difference(model: Any, tokenizer: Any) -> float:
    """Between the two runtimes' probabilities, on the sample summaries against their articles."""
    ours, differences = entailment.EntailmentModel(), list[float]()
    for sample in samples():
        for summary in sample.every_summary.values():
            for premise in (sample.article, sample.article[:200]):
                tokens = tokenizer(premise, summary, truncation=True, max_length=512, return_tensors="pt")
                with torch.inference_mode():
                    follows, _, opposed = model(**tokens).logits.softmax(-1)[0].tolist()
                found = ours(premise, summary)
                differences.append(max(abs(found.entailment - follows), abs(found.contradiction - opposed)))
    print(f"{len(differences)} pairs")
    return max(differences)


def main() -> None:
    source = {"pretrained_model_name_or_path": entailment.DEFAULT_MODEL, "revision": entailment.REVISION}
    model = AutoModelForSequenceClassification.from_pretrained(**source, dtype=torch.float32).eval()
    export(model)
    print(f"{entailment.GRAPH.name}: {entailment.GRAPH.stat().st_size:,} bytes")
    print(f"Largest difference from torch: {largest_difference(model, AutoTokenizer.from_pretrained(**source)):.6f}")


if __name__ == "__main__":
    main()
