"""A trained network as a model folder, with its int8 ONNX graph."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from rasa_stn4dst.core.folder import ONNX
from rasa_stn4dst.core.model_input import N_HINT_TOKENS, NETWORK_INPUTS, Feature
from stn4dst_training.network import Network

# From BERT-base's width up, a few huge activations leave eight bits no room for the others.
_OUTLIERS_FROM_WIDTH = 768


class _Serving(nn.Module):
    """One turn at a time, so there is no padding and no attention mask."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        return self.network.predict(dict(zip(NETWORK_INPUTS, inputs, strict=True)))


def export_onnx(folder: Path, network: Network) -> None:
    n_tokens, n_slots = 12, network.n_fixed_slots or 3
    sample = (
        torch.ones(1, n_tokens, dtype=torch.long),
        torch.ones(1, n_tokens, dtype=torch.long),
        torch.zeros(1, n_tokens, len(Feature)),
        torch.arange(n_slots)[None],
        torch.ones(1, n_slots, 2, N_HINT_TOKENS, dtype=torch.long),
    )
    lengths = ("tokens", "tokens", "tokens", "slots", "slots")
    unquantised = folder / "float.onnx"
    with _quiet():
        torch.onnx.export(
            _Serving(network).cpu().eval(),
            sample,
            str(unquantised),
            input_names=list(NETWORK_INPUTS),
            output_names=["tags", "positions"],
            dynamic_axes={
                name: {1: axis} for name, axis in zip(NETWORK_INPUTS, lengths, strict=True)
            },
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights cannot overflow on processors that lack VNNI.
        quantize_dynamic(
            unquantised,
            folder / ONNX,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            nodes_to_exclude=_fed_outliers(unquantised, network.encoder.config.hidden_size),
        )
    unquantised.unlink()


def _fed_outliers(graph_file: Path, width: int) -> list[str]:
    """In a wide encoder, the product that ends each feed-forward block. It stays in float."""
    if width < _OUTLIERS_FROM_WIDTH:
        return []
    graph = onnx.load(graph_file).graph
    narrowing = {
        weight.name
        for weight in graph.initializer
        if len(weight.dims) == 2 and weight.dims[0] > weight.dims[1] == width
    }
    return [
        node.name for node in graph.node if node.op_type == "MatMul" and node.input[1] in narrowing
    ]


@contextmanager
def _quiet() -> Iterator[None]:
    """Both tools give advice that is of no use to whoever trains a bot."""
    earlier = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(earlier)
