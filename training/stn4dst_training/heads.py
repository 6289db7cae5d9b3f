"""Slot tagging (section 3.2 of the paper), position prediction (3.3) and their losses (3.4).

Shapes: B turns, T tokens, M slots in the memory, S slots predicted, H hidden width.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from stn4dst_training.batches import IGNORED, Batch


class PaperHeads(nn.Module):
    """As published: one IOB predictor, and one weight vector for each slot's pointer."""

    def __init__(self, hidden_width: int, n_slots: int) -> None:
        super().__init__()
        self.iob = nn.Linear(hidden_width, 2 * n_slots + 1)
        self.value = nn.Linear(hidden_width, n_slots)

    def forward(self, hidden: Tensor, at_slots: Tensor) -> tuple[Tensor, Tensor]:
        """Tag logits (B, T, 2S + 1) and position logits (B, S, T)."""
        return self.iob(hidden), self.value(hidden).transpose(1, 2)

    def tag_probabilities(self, logits: Tensor) -> Tensor:
        """(B, S, T, 3). Each token takes its best label outright, and nothing is removed."""
        best = (logits == logits.amax(-1, keepdim=True)).float().transpose(1, 2)
        begin, inside = best[:, 1::2], best[:, 2::2]
        return torch.stack([begin, inside, torch.zeros_like(begin)], dim=-1)

    def tagging_loss(self, logits: Tensor, batch: Batch) -> Tensor:
        labels = batch["iob"].flatten()
        total = functional.cross_entropy(logits.flatten(0, 1), labels, reduction="sum")
        return total / (labels != IGNORED).sum().clamp(min=1)


class ComputedHeads(nn.Module):
    """Each slot's weights are computed from its [SLOT] token, so none belongs to a slot."""

    WIDTH = 64

    def __init__(self, hidden_width: int) -> None:
        super().__init__()
        # Four scores for each slot and token: three tags and the pointer.
        self.slot_weights = nn.Linear(hidden_width, 4 * self.WIDTH)
        self.token_keys = nn.Linear(hidden_width, 4 * self.WIDTH)
        self.shared = nn.Linear(hidden_width, 4)
        self.keep = nn.Linear(hidden_width, 1)
        with torch.no_grad():  # start out expecting few tags and few changes
            self.shared.bias.copy_(torch.tensor([-4.0, 0.0, -8.0, 0.0]))
            self.keep.bias.fill_(4.0)

    def forward(self, hidden: Tensor, at_slots: Tensor) -> tuple[Tensor, Tensor]:
        """Tag logits (B, M, T, 3) and position logits (B, M, T), from one-hot `at_slots`."""
        slots = at_slots @ hidden
        weights = self._split(self.slot_weights(slots)) / self.WIDTH**0.5
        keys = self._split(self.token_keys(hidden))
        scores = (weights @ keys.transpose(2, 3)).permute(0, 2, 3, 1) + self.shared(hidden)[:, None]
        return scores[..., :3], scores[..., 3] + at_slots * self.keep(slots)

    def tag_probabilities(self, logits: Tensor) -> Tensor:
        return logits.sigmoid()

    def tagging_loss(self, logits: Tensor, batch: Batch) -> Tensor:
        labels = batch["slot_tags"]
        asked = labels != IGNORED
        total = functional.binary_cross_entropy_with_logits(
            logits[:, : labels.shape[1]][asked], labels[asked], reduction="sum"
        )
        return total / batch["targets"].any(-1).sum()

    def _split(self, vectors: Tensor) -> Tensor:
        return vectors.reshape(vectors.shape[0], -1, 4, self.WIDTH).transpose(1, 2)


def position_loss(logits: Tensor, batch: Batch) -> Tensor:
    """The mean negative log-likelihood of landing on a right position."""
    targets, allowed = batch["targets"], batch["allowed"]
    predicted = targets.any(-1)
    logits = logits[:, : targets.shape[1]][predicted]
    anywhere = logits.masked_fill(~allowed[predicted], -torch.inf).logsumexp(-1)
    right = logits.masked_fill(~targets[predicted], -torch.inf).logsumexp(-1)
    return (anywhere - right).mean()
