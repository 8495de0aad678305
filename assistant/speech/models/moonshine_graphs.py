"""Rebuilds Moonshine's published decoder as two plain graphs, with the same weights.

As published, it holds itself twice, once for the first token and once for the rest, and at every token it turns its
whole vocabulary into floats.
"""

from collections.abc import Sequence
from pathlib import Path

import onnx
from onnx import GraphProto, ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from assistant.speech.models.moonshine_model import HEAD_SIZE, HEADS

_VOCABULARY = "model.decoder.embed_tokens.weight_merged_0"


def copy_encoder(published: Path, encoder: Path) -> None:
    _save(onnx.load(published), encoder)


def split_decoder(published: Path, memory: Path, step: Path) -> None:
    """`memory` turns the encoder's output into keys and values. `step` takes those, and gives the next token's odds."""
    whole = onnx.load(published)
    branches = {each.name: each.g for each in whole.graph.node[0].attribute}
    first, later = branches["else_branch"], branches["then_branch"]

    def save(branch: GraphProto, nodes: Sequence[NodeProto], outputs: Sequence[ValueInfoProto], file: Path) -> None:
        needed, kept = {each.name for each in outputs}, []
        for node in reversed(nodes):
            if needed.intersection(node.output):
                needed.update(node.input)
                kept.append(node)
        inputs = [each for each in whole.graph.input if each.name in needed]
        weights = [each for each in whole.graph.initializer if each.name in needed]
        graph = helper.make_graph(kept[::-1], branch.name, inputs, outputs, weights)
        _save(helper.make_model(graph, opset_imports=whole.opset_import, ir_version=whole.ir_version), file)

    # These take the size of the batch from the tokens, which would bring in all the layers.
    whole.graph.initializer.append(helper.make_tensor("heads", TensorProto.INT64, [4], [1, -1, HEADS, HEAD_SIZE]))
    for node in first.node:
        if node.op_type == "Reshape" and "/encoder_attn/" in node.name:
            node.input[1] = "heads"
    save(first, first.node, [each for each in first.output if ".encoder." in each.name], memory)
    table = next(each for each in whole.graph.initializer if each.name == f"{_VOCABULARY}_quantized")
    whole.graph.initializer.append(numpy_helper.from_array(numpy_helper.to_array(table).T.copy(), "columns"))
    last = next(node for node in later.node if "logits" in node.output)
    nodes = [*(node for node in later.node if "logits" not in node.output), *_in_integers(last.input[0])]
    save(later, nodes, [each for each in later.output if ".encoder." not in each.name], step)


def _save(model: ModelProto, file: Path) -> None:
    """Weights in a file of their own are not held twice while they load."""
    onnx.save(model, file, save_as_external_data=True, location=f"{file.stem}.weights")


def _in_integers(hidden: str) -> list[NodeProto]:
    return [
        helper.make_node("DynamicQuantizeLinear", [hidden], ["rows", "rows_scale", "rows_zero"]),
        helper.make_node("MatMulInteger", ["rows", "columns", "rows_zero", f"{_VOCABULARY}_zero_point"], ["sums"]),
        helper.make_node("Cast", ["sums"], ["float_sums"], to=TensorProto.FLOAT),
        helper.make_node("Mul", ["rows_scale", f"{_VOCABULARY}_scale"], ["sums_scale"]),
        helper.make_node("Mul", ["float_sums", "sums_scale"], ["logits"]),
    ]
