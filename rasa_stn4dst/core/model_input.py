"""One encoder pass as arrays, and what each position in it stands for."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rasa_stn4dst.core.schema import Slot
from rasa_stn4dst.core.state import Speaker


class Feature(IntEnum):
    """Bits that each add a learned vector to a token's embedding.

    The first three make the paper's special tokens, so an encoder's vocabulary stays as it is.
    The rest belong to the enriched layout.
    """

    SLOT = 1 << 0
    NULL = 1 << 1
    APPD = 1 << 2
    HISTORY = 1 << 3
    BOT = 1 << 4
    USER = 1 << 5
    SLOT_NAME = 1 << 6
    SLOT_VALUE = 1 << 7
    APPENDIX_VALUE = 1 << 8
    SPECIAL_VALUE = 1 << 9
    ASKED = 1 << 10
    CAPITALISED = 1 << 11
    IN_USER_TEXT = 1 << 12
    IN_BOT_TEXT = 1 << 13
    IN_MEMORY = 1 << 14
    KNOWN_VALUE = 1 << 15
    NAMED = 1 << 16
    FLOAT = 1 << 17
    BOOL = 1 << 18
    CATEGORICAL = 1 << 19
    LIST = 1 << 20
    FREE_TEXT = 1 << 21


PAPER_FEATURES = Feature.SLOT | Feature.NULL | Feature.APPD
N_HINT_TOKENS = 24
NETWORK_INPUTS = ("token_ids", "segment_ids", "features", "slot_positions", "hint_ids")
# The tagger's scores for a word, by index: it begins a value, goes on, or begins a removed item.
BEGIN, INSIDE, REMOVE = range(3)


class Passage(NamedTuple):
    speaker: Speaker
    text: str


class PlacedWord(NamedTuple):
    position: int  # of its first token
    n_tokens: int
    passage: int
    start: int
    end: int


@dataclass(kw_only=True)
class ModelInput:
    """T tokens, M slots in the memory. The first `len(slots)` of those are predicted."""

    token_ids: NDArray[np.int64]  # (T,)
    segment_ids: NDArray[np.int64]  # (T,)
    features: NDArray[np.float32]  # (T, len(Feature))
    slot_positions: NDArray[np.int64]  # (M,)
    hint_ids: NDArray[np.int64]  # (M, 2, N_HINT_TOKENS): description, examples; -1 pads
    allowed: NDArray[np.bool_]  # (len(slots), T): where each pointer may land
    slots: list[Slot]
    passages: list[Passage]
    words: list[PlacedWord]
    memory: dict[int, str]  # the slot at each [SLOT]
    appendix: dict[int, Any]  # the value at each [APPD]; None clears
