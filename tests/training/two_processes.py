"""Run under `accelerate launch`: trains two epochs, and logs what each process sees."""

import os
import signal
import sys
from pathlib import Path

from stn4dst_training import training_run
from stn4dst_training.corpus_training import train_on_corpus
from stn4dst_training.recipe import load_recipe

labelled, collate = training_run.TrainingRun.labelled, training_run.collate


def numbered(run, examples, epoch):
    if epoch == 1 and "kill" in sys.argv:
        run.accelerator.wait_for_everyone()
        os.kill(os.getpid(), signal.SIGKILL)
    items = labelled(run, examples, epoch)
    for index, item in enumerate(items):
        item.name = f"{epoch}/{index}"
    return items


def logged(items):
    with Path(f"seen-{os.environ['RANK']}").open("a") as log:
        log.writelines(f"{item.name}\n" for item in items)
    return collate(items)


training_run.TrainingRun.labelled, training_run.collate = numbered, logged
train_on_corpus(
    "sim-m", Path(sys.argv[2]), Path("model"), load_recipe("default", encoder=sys.argv[1], epochs=2)
)
