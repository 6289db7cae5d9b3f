"""The training loop: warm-up, early stopping, several processes, and resuming."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

import torch
from accelerate import Accelerator
from accelerate.utils import broadcast_object_list
from torch import nn

from rasa_stn4dst.core.console import console, progress_bar
from stn4dst_training.batches import Batch, Item, length_buckets
from stn4dst_training.checkpoint import Progress, load_checkpoint, save_checkpoint
from stn4dst_training.recipe import Recipe

_CHECKPOINT_SECONDS = 60
# A larger model is saved less often: BERT-base's checkpoint is 2 GB.
_WEIGHTS_PER_CHECKPOINT = 20_000_000


@dataclass(kw_only=True)
class Task(Generic[Item]):
    model: nn.Module  # called with a batch, it returns the loss
    items: Callable[[int], Sequence[Item]]  # of an epoch; the same in every process and run
    collate: Callable[[Sequence[Item]], Batch]
    dev_score: Callable[[], float] | None = None
    checkpoint: Path | None = None


def make_accelerator() -> Accelerator:
    """bfloat16 only where it is native: emulated, it is slower than float32."""
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        capabilities = torch.cpu.get_capabilities()
        native = any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    has_gpu = torch.cuda.is_available() or torch.backends.mps.is_available()
    return Accelerator(mixed_precision="bf16" if native else "no", cpu=not has_gpu)


def fit(task: Task[Item], recipe: Recipe, accelerator: Accelerator) -> Progress:
    """Leaves the model with its last weights or, given `patience`, with those best on dev."""
    task.model.to(accelerator.device)
    optimizer = _optimizer(task.model, recipe)
    progress = load_checkpoint(task.checkpoint, task.model, optimizer)
    if progress.epoch or progress.batch:
        console.print(f"Resuming in epoch {progress.epoch + 1}, after batch {progress.batch}.")
    model = accelerator.prepare(task.model)
    n_weights = sum(weight.numel() for weight in model.parameters() if weight.requires_grad)
    interval = _CHECKPOINT_SECONDS * max(1, n_weights / _WEIGHTS_PER_CHECKPOINT)
    saved_at = time.monotonic()

    with progress_bar(visible=accelerator.is_main_process) as bar:
        line = bar.add_task("Training", total=recipe.epochs)
        while progress.epoch < recipe.epochs and progress.stale_epochs != recipe.patience:
            rng = random.Random(f"{recipe.seed}/{progress.epoch}")
            batches = length_buckets(task.items(progress.epoch), recipe.batch_size, rng)
            model.train()
            for batch in batches[progress.batch :]:
                done = progress.epoch + (progress.batch + 0.5) / len(batches)
                for group in optimizer.param_groups:
                    group["lr"] = group["peak"] * _rate_factor(done / recipe.epochs, recipe)
                # Seeded by the step, so that a resumed run drops out the same units.
                step = (recipe.seed, progress.epoch, progress.batch, accelerator.process_index)
                torch.manual_seed(hash(step))
                progress.loss_sum += _step(model, task, batch, optimizer, accelerator)
                progress.batch += 1
                bar.update(line, completed=done)
                if accelerator.is_main_process and time.monotonic() > saved_at + interval:
                    save_checkpoint(task.checkpoint, task.model, optimizer, progress)
                    saved_at = time.monotonic()
            _finish_epoch(task, recipe, progress, accelerator)
            if accelerator.is_main_process:
                save_checkpoint(task.checkpoint, task.model, optimizer, progress)
                saved_at = time.monotonic()
        bar.update(line, completed=recipe.epochs)

    task.model.load_state_dict(progress.best_weights, strict=False)
    accelerator.unwrap_model(model, keep_fp32_wrapper=False).eval()
    return progress


def _rate_factor(done: float, recipe: Recipe) -> float:
    """Up during warm-up, level until `hold`, then down to zero."""
    if done < recipe.warmup:
        return done / recipe.warmup
    peak_until = max(recipe.warmup, recipe.hold)
    return 1.0 if done <= peak_until else (1 - done) / (1 - peak_until)


def _optimizer(model: nn.Module, recipe: Recipe) -> torch.optim.Optimizer:
    groups: dict[tuple[bool, bool], list[nn.Parameter]] = {}
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            groups.setdefault(("encoder." in name, parameter.ndim > 1), []).append(parameter)
    settings = [
        {
            "params": parameters,
            "peak": recipe.learning_rate * (1 if pretrained else recipe.new_weights_boost),
            "weight_decay": 0.01 if is_matrix else 0.0,
        }
        for (pretrained, is_matrix), parameters in groups.items()
    ]
    return torch.optim.AdamW(settings, eps=1e-6, fused=True)


def _step(
    model: nn.Module,
    task: Task[Item],
    batch: list[Item],
    optimizer: torch.optim.Optimizer,
    accelerator: Accelerator,
) -> float:
    """Processes share each batch. One that gets nothing still joins in, with no weight."""
    share = batch[accelerator.process_index :: accelerator.num_processes]
    tensors = task.collate(share or batch[:1])
    loss = model({name: tensor.to(accelerator.device) for name, tensor in tensors.items()})
    accelerator.backward(loss * len(share) * accelerator.num_processes / len(batch))
    nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
    optimizer.step()
    optimizer.zero_grad()
    return float(loss.detach())


def _finish_epoch(
    task: Task[Item], recipe: Recipe, progress: Progress, accelerator: Accelerator
) -> None:
    report = f"Epoch {progress.epoch + 1}: loss {progress.loss_sum / max(1, progress.batch):.4f}"
    # While the rate is high an epoch beats the last only by luck, so only patience scores them all.
    if task.dev_score and (recipe.patience or progress.epoch + 1 == recipe.epochs):
        task.model.eval()
        with accelerator.autocast():
            own_score = task.dev_score() if accelerator.is_main_process else None
        [score] = broadcast_object_list([own_score])
        report += f", dev JGA {score:.4f}"
        improved = progress.best_score is None or score > progress.best_score
        progress.stale_epochs = 0 if improved else progress.stale_epochs + 1
        if improved or score == progress.best_score:
            progress.best_score = score
            progress.best_weights = {
                name: parameter.detach().cpu().clone()
                for name, parameter in task.model.named_parameters()
                if parameter.requires_grad
            }
    if accelerator.is_main_process:
        console.print(report)
    progress.epoch, progress.batch, progress.loss_sum = progress.epoch + 1, 0, 0.0
