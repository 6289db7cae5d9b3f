"""A trained network as a model folder, with its int8 ONNX graph."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from rasa_stn4dst.core.folder import ONNX
from rasa_stn4dst.core.model_input import N_HINT_TOKENS, NETWORK_INPUTS, Feature
from stn4dst_training.network import Network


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
        )
    unquantised.unlink()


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
