"""All that a killed run needs to go on, in one safetensors file."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import nn

from rasa_stn4dst.core.errors import ModelFolderError
from rasa_stn4dst.core.files import replacing


@dataclass
class Progress:
    epoch: int = 0
    batch: int = 0
    loss_sum: float = 0.0
    stale_epochs: int = 0
    best_score: float | None = None
    best_weights: dict[str, torch.Tensor] = field(default_factory=dict)


def save_checkpoint(
    path: Path | None, model: nn.Module, optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    if path is None:
        return
    tensors = {f"best/{name}": weight for name, weight in progress.best_weights.items()}
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            tensors[f"model/{name}"] = parameter.detach()
    for index, moments in optimizer.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": moment for name, moment in moments.items()}
    counters = {name: value for name, value in vars(progress).items() if name != "best_weights"}
    with replacing(path) as staged:
        try:
            save_file(tensors, staged, metadata={"progress": json.dumps(counters)})
        except SafetensorError as error:  # which is how it reports a full disk
            raise ModelFolderError(f"Cannot write the checkpoint {path}: {error}") from error


def load_checkpoint(
    path: Path | None, model: nn.Module, optimizer: torch.optim.Optimizer
) -> Progress:
    if path is None or not path.exists():
        return Progress()
    groups: dict[str, dict[str, torch.Tensor]] = {}
    try:
        with safe_open(path, framework="pt") as stored:
            counters = json.loads(stored.metadata()["progress"])
            for key in stored.keys():  # noqa: SIM118 (not a dict)
                group, name = key.split("/", 1)
                groups.setdefault(group, {})[name] = stored.get_tensor(key).clone()
    except SafetensorError as error:
        raise ModelFolderError(f"The checkpoint {path} is damaged. Delete it.") from error
    model.load_state_dict(groups.pop("model"), strict=False)
    progress = Progress(**counters, best_weights=groups.pop("best", {}))
    moments = {int(index): tensors for index, tensors in groups.items()}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})
    return progress
