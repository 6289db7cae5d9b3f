"""STN4DST's network: a BERT-like dialogue encoder (section 3.1 of the paper) under two heads."""

import re
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from rasa_stn4dst.core.model_input import NETWORK_INPUTS, Feature, ModelInput
from stn4dst_training.batches import Batch
from stn4dst_training.heads import ComputedHeads, PaperHeads, position_loss


class Network(nn.Module):
    def __init__(self, encoder: Any, n_fixed_slots: int | None) -> None:
        """With `n_fixed_slots` it has the paper's heads; without, heads for any slots."""
        super().__init__()
        width = encoder.config.hidden_size
        embedding_width = encoder.get_input_embeddings().embedding_dim
        encoder.pooler = None
        self.encoder, self.n_fixed_slots = encoder, n_fixed_slots
        self.tagging_weight = 1.0
        self.features = nn.Linear(len(Feature), embedding_width, bias=False)
        nn.init.normal_(self.features.weight, std=0.01)
        self.heads: PaperHeads | ComputedHeads
        self.hints: nn.Linear | None = None
        if n_fixed_slots:
            self.heads = PaperHeads(width, n_fixed_slots)
        else:
            self.heads = ComputedHeads(width)
            self.hints = nn.Linear(2 * embedding_width, embedding_width, bias=False)
            with torch.no_grad():
                self.hints.weight.copy_(torch.eye(embedding_width).repeat(1, 2) * 0.7)

    def forward(self, batch: Batch) -> Tensor:
        """The joint loss."""
        tags, positions = self.logits(batch)
        return self.tagging_loss(tags, batch) + position_loss(positions.float(), batch)

    def tagging_loss(self, tags: Tensor, batch: Batch) -> Tensor:
        return self.tagging_weight * self.heads.tagging_loss(tags.float(), batch)

    def logits(self, batch: Batch) -> tuple[Tensor, Tensor]:
        logits: tuple[Tensor, Tensor] = self.heads(*self.encode(batch))
        return logits

    def encode(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Hidden states (B, T, H), and where each [SLOT] is, one-hot (B, M, T)."""
        token_ids = batch["token_ids"]
        every_position = torch.arange(token_ids.shape[1], device=token_ids.device)
        at_slots = (batch["slot_positions"][..., None] == every_position).float()
        embedded = self.encoder.get_input_embeddings()(token_ids) + self.features(batch["features"])
        if self.hints is not None:
            embedded = embedded + at_slots.transpose(1, 2) @ self.hints(self._hint_vectors(batch))
        inputs = {"inputs_embeds": embedded, "attention_mask": batch.get("attention_mask")}
        if getattr(self.encoder.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = batch["segment_ids"]
        return self.encoder(**inputs)[0], at_slots

    def predict(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Tag probabilities (B, M, T, 3) and position logits (B, M, T)."""
        tags, positions = self.logits(batch)
        return self.heads.tag_probabilities(tags), positions

    @torch.no_grad()  # under inference_mode, autocast would convert every weight for every turn
    def score(self, model_input: ModelInput) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """A `Tracker`'s scorer, in torch."""
        device = self.features.weight.device
        batch = {n: torch.from_numpy(getattr(model_input, n)[None]) for n in NETWORK_INPUTS}
        tags, positions = self.predict({name: tensor.to(device) for name, tensor in batch.items()})
        return tags[0].float().cpu().numpy(), positions[0].float().cpu().numpy()

    def set_dropout(self, probability: float) -> None:
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = probability

    def freeze(self, *, words: bool, n_layers: int) -> None:
        """Frozen lower layers, with all beneath them, need no backward pass."""
        for name, parameter in self.named_parameters():
            layer = re.search(r"\.layer\.(\d+)\.", name)
            is_input = name.startswith(("features.", "hints.", "encoder.embeddings."))
            frozen = int(layer[1]) < n_layers if layer else is_input and n_layers > 0
            parameter.requires_grad_(not frozen)
        if words:
            self.encoder.get_input_embeddings().requires_grad_(False)

    def _hint_vectors(self, batch: Batch) -> Tensor:
        """(B, M, 2E): the mean word of each slot's description, and of its example values."""
        ids = batch["hint_ids"]
        words = self.encoder.get_input_embeddings()(ids.clamp(min=0)) * (ids >= 0)[..., None]
        return functional.normalize(words.sum(-2), dim=-1).flatten(2)
