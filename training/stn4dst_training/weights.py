"""Loading a network to start from, and storing one. Only safetensors: never a pickle."""

import json
from pathlib import Path
from typing import Any

import torch
import transformers
from msgspec import Struct
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from rasa_stn4dst.core.documents import read_json
from rasa_stn4dst.core.errors import ModelFolderError, SettingsError
from rasa_stn4dst.core.folder import (
    MANIFEST,
    NETWORK_CONFIG,
    TOKENIZER,
    WEIGHTS,
    read_checked,
    read_manifest,
)
from rasa_stn4dst.core.words import Vocabulary
from stn4dst_training.multilingual import adopt_vocabulary
from stn4dst_training.network import Network
from stn4dst_training.recipe import STARTER, STARTER_FOLDER

_SCALE = ".row_scale"
# What describes a run or a machine rather than the encoder.
_INCIDENTAL = ("_name_or_path", "dtype", "torch_dtype", "transformers_version", "architectures")


class _NetworkConfig(Struct):
    encoder: dict[str, Any]
    n_fixed_slots: int | None


def is_tracker(source: str) -> bool:
    """Is it a network that this package trained, rather than a bare encoder?"""
    return source == STARTER or Path(source, NETWORK_CONFIG).is_file()


def load_start(source: str, n_fixed_slots: int | None) -> tuple[Network, Vocabulary]:
    """From the starter, a model folder, or a pre-trained encoder by hub id or folder.

    `starter+ENCODER` is the starter with that encoder's vocabulary.
    """
    if source.startswith(f"{STARTER}+"):
        donor, vocabulary = load_start(source.partition("+")[2], None)
        network, own = load_start(STARTER, n_fixed_slots)
        adopt_vocabulary(network, own, donor, vocabulary)
        return network, vocabulary
    if is_tracker(source):
        network, vocabulary = load_network(STARTER_FOLDER if source == STARTER else Path(source))
        if network.n_fixed_slots != n_fixed_slots:
            network = Network(network.encoder, n_fixed_slots)
        return network, vocabulary
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        encoder = transformers.AutoModel.from_pretrained(
            source, use_safetensors=True, attn_implementation="eager"
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(source).backend_tokenizer
    except (OSError, ValueError) as error:
        reason = str(error).strip().splitlines()[0]
        raise SettingsError(
            f"Cannot load the encoder '{source}'. Give a hub id (which needs the network once)"
            f" or a folder with safetensors weights. {reason}"
        ) from error
    return Network(encoder.float(), n_fixed_slots), Vocabulary(tokenizer.to_str())


def load_network(folder: Path) -> tuple[Network, Vocabulary]:
    if (folder / MANIFEST).exists():  # the starter has none
        manifest = read_manifest(folder)
        for name in (NETWORK_CONFIG, TOKENIZER, WEIGHTS):
            read_checked(folder, manifest, name)
    config = read_json(folder / NETWORK_CONFIG, _NetworkConfig)
    encoder_config = transformers.AutoConfig.for_model(**config.encoder)
    encoder = transformers.AutoModel.from_config(encoder_config, attn_implementation="eager")
    network = Network(encoder, config.n_fixed_slots)
    try:
        stored = load_file(folder / WEIGHTS)
        vocabulary = Vocabulary((folder / TOKENIZER).read_text("utf-8"))
    except (OSError, SafetensorError) as error:
        raise ModelFolderError(f"The model folder {folder} is damaged: {error}") from error
    weights = {
        name: stored[name].float() * stored.get(name + _SCALE, torch.ones(()))
        for name, _ in network.named_parameters()
    }
    network.load_state_dict(weights, strict=False)  # buffers are not stored
    return network.eval(), vocabulary


def save_network(folder: Path, network: Network, vocabulary: Vocabulary) -> None:
    """Word embeddings go as int8 and the rest as float16: a third of the float32 size."""
    stored = {}
    for name, parameter in network.named_parameters():
        weight = parameter.detach().cpu()
        if parameter is network.encoder.get_input_embeddings().weight:
            scale = weight.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
            stored[name], stored[name + _SCALE] = (weight / scale).round().to(torch.int8), scale
        else:
            stored[name] = weight.half().contiguous()
    encoder = json.loads(network.encoder.config.to_json_string())
    config = {
        "encoder": {key: value for key, value in encoder.items() if key not in _INCIDENTAL},
        "n_fixed_slots": network.n_fixed_slots,
    }
    (folder / WEIGHTS).write_bytes(save(stored))
    (folder / NETWORK_CONFIG).write_text(json.dumps(config, indent=2) + "\n", "utf-8")
    (folder / TOKENIZER).write_text(vocabulary.json, "utf-8")
