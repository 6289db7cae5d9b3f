"""Table 5 of the paper."""

from functools import partial
from pathlib import Path

from benchmarks.record import DEFAULT_WORK, Work, percent, record

_SMALL_RECIPE = Path(__file__).with_name("ablation.yml")
_PAPER = (85.4, 84.3, 83.0, 79.1, 78.9)


def ablation(
    data: Path, recipe: Path = _SMALL_RECIPE, seed: int = 0, work: Work = DEFAULT_WORK
) -> None:
    """Train the five variants on Sim-M, and score each in torch."""
    from benchmarks.ablated_network import AblatedNetwork, Without
    from stn4dst_training.corpora import load_corpus
    from stn4dst_training.corpus_training import CorpusData
    from stn4dst_training.evaluation import joint_goal_accuracy
    from stn4dst_training.recipe import load_recipe
    from stn4dst_training.training_run import TrainingRun, checkpoint_path

    settings = load_recipe(str(recipe), "sim-m", seed=seed)
    corpus, test = CorpusData("sim-m", data, settings), load_corpus("sim-m", data, "test")
    rows = []
    for without in Without:
        run = TrainingRun(settings, corpus.schema)
        if without:
            run.network = AblatedNetwork(run.network.encoder, len(corpus.schema.slots), without)
        dev_score = partial(joint_goal_accuracy, run.tracker(), corpus.dev) if corpus.dev else None
        progress = run.fit(
            corpus.examples, dev_score, checkpoint_path(work / "ablation", settings, without)
        )
        name = "- " + without.name.lower().replace("_", " ") if without else "STN4DST"
        accuracy = joint_goal_accuracy(run.tracker(), test)
        rows.append([name, percent(progress.best_score), percent(accuracy), _PAPER[without]])
    record(work / f"ablation-{seed}.md", ["model", "dev JGA", "test JGA", "paper"], rows)
