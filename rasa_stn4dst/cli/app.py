"""The command line's entry point."""

import os
import sys
import warnings

import typer

from rasa_stn4dst.cli import models, owners
from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.errors import Stn4dstError

app = typer.Typer(
    help="Train, measure and inspect the STN4DST slot filler.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(owners.init)
app.command()(owners.test)
app.command()(owners.inspect)
app.command()(owners.disagreements)
app.command("import")(owners.import_history)
app.command()(models.train)
app.command()(models.evaluate)
app.command()(models.pretrain)


def main() -> None:
    run(app)


def run(commands: typer.Typer) -> None:
    # Rasa and TensorFlow warn of their own affairs while they load.
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")
    warnings.showwarning = lambda *args, **kwargs: None
    try:
        commands()
    except (Stn4dstError, OSError) as error:
        console.print(f"Error: {error}", style="red")
        sys.exit(1)
