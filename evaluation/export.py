"""Write a trained model as one ONNX file of 8-bit weights, with its vocabulary."""

import json
from io import BytesIO
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from cuda_errors.resolve.inputs import Encoder
from cuda_errors.resolve.reader import OUTPUTS
from evaluation.fitting import Calibration
from evaluation.layers import Batch
from evaluation.lexicon import Lexicon
from evaluation.network import Network

_AXES = {"usual": "", "shared": "LP", "posts": "P", "pairs": "PP"}
"""The axes of each input that vary: tokens, lines and posts."""
_AXES |= dict.fromkeys(("words", "word_pairs", "uses", "token_lines"), "T")
_AXES |= dict.fromkeys(("sizes", "owners", "kinds", "cues", "rules"), "L")


class TrainedReader(nn.Module):
    def __init__(self, lexicon: Lexicon, network: Network, calibration: Calibration) -> None:
        super().__init__()
        network.wording.words = network.wording.words.plain()
        self.lexicon, self.network, self.calibration = lexicon, network, calibration

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        batch = dict(zip(_AXES, inputs, strict=True))
        found = self.calibration.apply(self.network(batch | self.lexicon(batch)))
        return found["verdicts"], found["credits"].softmax(-1), found["clauses"].sigmoid(), found["types"].sigmoid()


def export(reader: TrainedReader, encoder: Encoder, example: Batch, path: Path) -> None:
    vocabulary = {"words": encoder.words, "pairs": encoder.pairs.tolist(), "cues": encoder.cues, "fixes": encoder.fixes}
    write_model(reader, example, _AXES, OUTPUTS, vocabulary, path)


@torch.no_grad()
def write_model(
    trained: nn.Module, example: Batch, axes: dict[str, str], outputs: tuple[str, ...], vocabulary: Any, path: Path
) -> None:
    unfinished = BytesIO()
    torch.onnx.export(
        trained.eval(),
        tuple(example[name][:1] for name in axes),
        unfinished,
        input_names=list(axes),
        output_names=list(outputs),
        dynamic_axes={name: dict(enumerate(varying, start=1)) for name, varying in axes.items()},
        dynamo=False,
    )
    model = onnx.load_from_string(unfinished.getvalue())
    onnx.helper.set_model_props(model, {"vocabulary": json.dumps(vocabulary, separators=(",", ":"))})
    # Small matrices mix features of unlike scale, and cost little. Without VNNI, a full 8 bits would overflow.
    large = {each.name for each in model.graph.initializer if len(each.dims) == 2 and min(each.dims) >= 64}
    nodes = [node.name for node in model.graph.node if not large.isdisjoint(node.input)]
    # Imported after our package, which turns its usage reports off.
    from onnxruntime.quantization import quantize_dynamic

    quantize_dynamic(model, path, per_channel=True, reduce_range=True, nodes_to_quantize=nodes)
