"""Labelled turns as padded tensors."""

import random
from collections.abc import Sequence, Sized
from typing import Any, TypeVar

import numpy as np
import torch

from rasa_stn4dst.core.model_input import BEGIN, INSIDE, REMOVE
from stn4dst_training.labels import Labelled

IGNORED = -100
Batch = dict[str, torch.Tensor]
Item = TypeVar("Item", bound=Sized)


def length_buckets(items: Sequence[Item], size: int, rng: random.Random) -> list[list[Item]]:
    """Shuffled batches of similar lengths, since padding costs as much as text."""
    shuffled = rng.sample(items, len(items))
    batches = []
    for start in range(0, len(shuffled), size * 24):
        pool = sorted(shuffled[start : start + size * 24], key=len)
        batches += [pool[first : first + size] for first in range(0, len(pool), size)]
    rng.shuffle(batches)
    return batches


def collate(items: Sequence[Labelled]) -> Batch:
    """B turns, T tokens, M slots in the memory, S slots predicted."""
    inputs = [item.input for item in items]
    return {
        "token_ids": pad([x.token_ids for x in inputs], 0),
        "segment_ids": pad([x.segment_ids for x in inputs], 0),
        "features": pad([x.features for x in inputs], 0),
        "slot_positions": pad([x.slot_positions for x in inputs], -1),
        "hint_ids": pad([x.hint_ids for x in inputs], -1),
        "attention_mask": pad([np.ones_like(x.token_ids) for x in inputs], 0),
        "allowed": pad([x.allowed for x in inputs], False),  # (B, S, T)
        "targets": pad([_targets(item) for item in items], False),  # (B, S, T)
        "iob": pad([_iob(item) for item in items], IGNORED),  # (B, T)
        "slot_tags": pad([_slot_tags(item) for item in items], IGNORED),  # (B, S, T, 3)
    }


def pad(arrays: Sequence[Any], filler: int) -> torch.Tensor:
    shape = np.max([array.shape for array in arrays], axis=0)
    padded = np.full((len(arrays), *shape), filler, dtype=arrays[0].dtype)
    for row, array in zip(padded, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(padded)


def _targets(item: Labelled) -> Any:
    targets = np.zeros_like(item.input.allowed)
    for row, positions in enumerate(item.targets):
        targets[row, positions] = True
    return targets


def _iob(item: Labelled) -> Any:
    """The paper's 2S + 1 labels for each dialogue token: O, then B and I for each slot."""
    words = item.input.words
    labels = np.full(len(item), IGNORED)
    for word in words:
        labels[word.position : word.position + word.n_tokens] = 0
    for span in item.spans:
        start, last = words[span.first].position, words[span.last]
        labels[start : last.position + last.n_tokens] = 2 * span.row + 2
        labels[start] = 2 * span.row + 1
    return labels


def _slot_tags(item: Labelled) -> Any:
    """Each slot's own tags for each word. I is only asked where decoding asks it: within a span."""
    words = item.input.words
    tags = np.full((len(item.targets), len(item), 3), IGNORED, dtype=np.float32)
    starts = [word.position for word in words]
    tags[:, starts, BEGIN] = 0
    tags[:, starts, REMOVE] = 0
    for span in item.spans:
        tags[span.row, starts[span.first], REMOVE if span.removes else BEGIN] = 1
        tags[span.row, starts[span.first + 1 : span.last + 1], INSIDE] = 1
        if span.last + 1 < len(words) and words[span.last + 1].passage == words[span.last].passage:
            tags[span.row, starts[span.last + 1], INSIDE] = 0
    return tags
