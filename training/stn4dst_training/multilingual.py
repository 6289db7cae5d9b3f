"""Giving the English starter a multilingual encoder's vocabulary.

A multilingual encoder that has never tracked a state takes hours to learn it. But its word
embeddings put "Stadt" near "city", so they can be carried into the starter's space, with the
English words that both vocabularies have as anchors. The starter's skills then carry over.
"""

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from rasa_stn4dst.core.errors import SettingsError
from rasa_stn4dst.core.words import Vocabulary
from stn4dst_training.network import Network

_N_COMMON = (
    12_000  # the starter's vocabulary is in order of frequency; later words are often foreign
)
_N_NEIGHBOURS = 8
_SHARPNESS = 20
_ROTATED_WEIGHT = 0.6


@torch.no_grad()
def adopt_vocabulary(network: Network, own: Vocabulary, donor: Network, donors: Vocabulary) -> None:
    target, source = (n.encoder.get_input_embeddings().weight for n in (network, donor))
    anchors, identical = _shared_tokens(own, donors)
    if len(anchors) < source.shape[1]:
        raise SettingsError("The encoder shares too few English words with the starter.")
    from_ids, to_ids = torch.tensor(list(anchors)), torch.tensor(list(anchors.values()))
    centre = target[to_ids].mean(0)
    wanted = target[to_ids] - centre
    source = functional.normalize(source - source[from_ids].mean(0), dim=1)

    # Neighbours give a word its English meaning; the rotation keeps it apart from its neighbours.
    left, _, right = torch.linalg.svd(source[from_ids].T @ wanted, full_matrices=False)
    rotated = functional.normalize(source @ left @ right, dim=1)
    nearest = torch.cat([_blend(rows, source[from_ids], wanted) for rows in source.split(4096)])
    directions = functional.normalize(nearest + _ROTATED_WEIGHT * rotated, dim=1)
    table = centre + directions * wanted.norm(dim=1).mean()
    table[list(identical)] = target[list(identical.values())]
    network.encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(table, freeze=False))
    network.encoder.config.vocab_size = len(table)


def _blend(rows: Tensor, anchors: Tensor, wanted: Tensor) -> Tensor:
    similarity, nearest = (rows @ anchors.T).topk(_N_NEIGHBOURS)
    weights = (similarity * _SHARPNESS).softmax(1)
    return functional.normalize((weights[..., None] * wanted[nearest]).sum(1), dim=1)


def _shared_tokens(own: Vocabulary, donors: Vocabulary) -> tuple[dict[int, int], dict[int, int]]:
    """The starter's id for a donor's id: of whole words, and of tokens that are simply the same."""
    known = Tokenizer.from_str(own.json).get_vocab()
    theirs = Tokenizer.from_str(donors.json).get_vocab()
    anchors = {}
    identical = {
        donors.cls_id: own.cls_id,
        donors.sep_id: own.sep_id,
        donors.unknown_id: own.unknown_id,
    }
    for word, index in sorted(known.items()):
        if word.isascii() and word.isalnum() and index < _N_COMMON:
            spellings = (donors.token_ids(text) for text in (word, word.capitalize()))
            if whole := next((ids for ids in spellings if len(ids) == 1), None):
                anchors[whole[0]] = index
        elif len(word) == 1 and not word.isalnum() and word in theirs:
            identical[theirs[word]] = index
    return anchors, identical
