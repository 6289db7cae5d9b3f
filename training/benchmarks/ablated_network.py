"""The variants of Table 5. Each also lacks all that the ones before it lack.

A part of the input is removed by masking it. Its gate's probabilities are then laid over the
positions that the full model would have hit, so that labels and decoding stay the product's own.
"""

from enum import IntEnum
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_stn4dst.core.model_input import Feature
from stn4dst_training.batches import Batch
from stn4dst_training.heads import position_loss
from stn4dst_training.network import Network

_NEVER = -1e4
_MAX_SPAN_TOKENS = 20


class Without(IntEnum):
    NOTHING = 0
    APPENDIX_SLOT_VALUES = 1
    PREVIOUS_DIALOGUE_STATE = 2
    POSITION_PREDICTION = 3
    SLOT_TAGGING = 4


class AblatedNetwork(Network):
    def __init__(self, encoder: Any, n_slots: int, without: Without) -> None:
        super().__init__(encoder, n_slots)
        self.without = without
        self.gate = nn.Linear(encoder.config.hidden_size, 3 * n_slots)  # point, dontcare, keep
        self.ends = nn.Linear(encoder.config.hidden_size, n_slots)

    def forward(self, batch: Batch) -> Tensor:
        tags, positions, ends = self._scores(batch)
        loss = position_loss(positions, batch)
        if self.without < Without.SLOT_TAGGING:
            loss = loss + self.tagging_loss(tags, batch)
        if self.without >= Without.POSITION_PREDICTION:
            loss = loss + _end_loss(ends, batch)
        return loss

    def predict(self, batch: Batch) -> tuple[Tensor, Tensor]:
        tags, positions, ends = self._scores(batch)
        if self.without < Without.POSITION_PREDICTION:
            return self.heads.tag_probabilities(tags), positions
        # Span extraction: start and end are chosen apart, and an end before the start is a miss.
        index = torch.arange(positions.shape[-1], device=positions.device)
        start, end = positions.argmax(-1, keepdim=True), ends.argmax(-1, keepdim=True)
        is_valid = (start <= end) & (end < start + _MAX_SPAN_TOKENS)
        begin, inside = (index == start) & is_valid, (index > start) & (index <= end)
        return torch.stack([begin, inside, torch.zeros_like(begin)], -1).float(), positions

    def _scores(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        is_slot, is_appd = (
            batch["features"][..., list(Feature).index(f)] for f in (Feature.SLOT, Feature.APPD)
        )
        has_memory = self.without < Without.PREVIOUS_DIALOGUE_STATE
        visible = (is_appd if has_memory else is_slot).cumsum(1) == 0
        hidden, at_slots = self.encode(batch | {"attention_mask": visible.long()})
        tags, pointers = self.heads(hidden, at_slots)
        gates = self.gate(hidden[:, 0]).float().unflatten(-1, (-1, 3))
        if has_memory:  # the pointer can still keep a value, so the gate has two classes
            gates = gates + gates.new_tensor([0, 0, _NEVER])
        point, dontcare, keep = gates.log_softmax(-1).split(1, -1)
        positions = point + pointers.float().masked_fill(~visible[:, None], _NEVER).log_softmax(-1)
        positions = torch.where(is_appd[:, None] > 0, dontcare, positions)
        if not has_memory:
            positions = torch.where(at_slots > 0, keep, positions)
        ends = self.ends(hidden).float().transpose(1, 2).masked_fill(~visible[:, None], _NEVER)
        return tags, positions, ends


def _end_loss(ends: Tensor, batch: Batch) -> Tensor:
    """For each slot whose target begins a span, the span's last token by its IOB labels."""
    iob = batch["iob"]
    losses = []
    for item, slot, start in batch["targets"].nonzero().tolist():
        if iob[item, start] == 2 * slot + 1:
            length = (iob[item, start + 1 :] == 2 * slot + 2).cumprod(0).sum()
            losses.append(functional.cross_entropy(ends[item, slot], start + length))
    return torch.stack(losses).sum() / ends.shape[:2].numel() if losses else ends.sum() * 0
