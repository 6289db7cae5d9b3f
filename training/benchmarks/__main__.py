import typer

from benchmarks import (
    ablation,
    bots,
    corpora,
    review_scale,
    speed,
    starter_scores,
    teaching,
    unseen_values,
)
from rasa_stn4dst.cli.app import run

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(corpora.corpus)
app.command()(ablation.ablation)
app.command()(unseen_values.unseen)
app.command()(starter_scores.starter)
app.command()(bots.bots)
app.command()(speed.speed)
app.command()(teaching.teaching)
app.command()(review_scale.review_scale)
run(app)
