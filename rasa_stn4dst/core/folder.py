"""The model folder: its files, its manifest and its format version."""

import hashlib
from pathlib import Path

import msgspec
from msgspec import Struct

from rasa_stn4dst.core.decoding import Thresholds
from rasa_stn4dst.core.errors import ModelFolderError
from rasa_stn4dst.core.layout import LayoutSettings
from rasa_stn4dst.core.schema import Schema

FORMAT_VERSION = 1
MANIFEST = "stn4dst.json"
TOKENIZER = "tokenizer.json"
NETWORK_CONFIG = "network.json"
WEIGHTS = "model.safetensors"
ONNX = "model.int8.onnx"
MODEL_CARD = "README.md"


class _Versioned(Struct):
    format_version: int


class Manifest(Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    schema: Schema
    layout: LayoutSettings
    fixed_slots: bool = False  # the paper's heads: a weight vector for each slot, in order
    thresholds: Thresholds = Thresholds()
    checksums: dict[str, str] = {}


def write_manifest(folder: Path, manifest: Manifest) -> None:
    files = (TOKENIZER, NETWORK_CONFIG, WEIGHTS, ONNX)
    manifest.checksums = {name: _checksum((folder / name).read_bytes()) for name in files}
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)))


def read_manifest(folder: Path) -> Manifest:
    if not (folder / MANIFEST).is_file():
        raise ModelFolderError(f"{folder} is not a model folder: it has no {MANIFEST}.")
    content = (folder / MANIFEST).read_bytes()
    try:
        version = msgspec.json.decode(content, type=_Versioned).format_version
        if version > FORMAT_VERSION:
            raise ModelFolderError(
                f"{folder} has format {version}, and this release reads up to format"
                f" {FORMAT_VERSION}. Upgrade rasa-stn4dst."
            )
        return msgspec.json.decode(content, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ModelFolderError(f"{folder / MANIFEST} is damaged: {error}.") from error


def read_checked(folder: Path, manifest: Manifest, name: str) -> bytes:
    path = folder / name
    if not path.is_file():
        raise ModelFolderError(f"The model folder {folder} is damaged: {name} is missing.")
    content = path.read_bytes()
    if _checksum(content) != manifest.checksums.get(name):
        raise ModelFolderError(f"The model folder {folder} is damaged: {name} fails its checksum.")
    return content


def check_replaceable(folder: Path) -> None:
    """Training replaces its output folder whole, so that must not hold anything else."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise ModelFolderError(f"{folder} is a file. Choose a folder for the model.")
    own = {MANIFEST, TOKENIZER, NETWORK_CONFIG, WEIGHTS, ONNX, MODEL_CARD}
    found = {path.name for path in folder.iterdir()} - {".DS_Store"}
    if foreign := sorted(found - own if NETWORK_CONFIG in found else found):
        raise ModelFolderError(
            f"{folder} holds '{foreign[0]}', which is no part of a model. Choose another folder."
        )


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
