"""Saving and loading what a killed run needs."""

import resource

import pytest
import torch

from rasa_stn4dst.core.errors import ModelFolderError
from stn4dst_training.checkpoint import Progress, load_checkpoint, save_checkpoint


def test_a_checkpoint_that_does_not_fit_names_the_cause_and_leaves_the_last_one(tmp_path):
    path, model = tmp_path / "run.checkpoint", torch.nn.Linear(1000, 1000)
    optimizer = torch.optim.AdamW(model.parameters())
    save_checkpoint(path, model, optimizer, Progress(epoch=1))

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size // 2, limits[1]))
    try:
        with pytest.raises(ModelFolderError, match=r"run\.checkpoint.*too large"):
            save_checkpoint(path, model, optimizer, Progress(epoch=2))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    assert load_checkpoint(path, model, optimizer).epoch == 1
    assert list(tmp_path.iterdir()) == [path]
