"""The benchmark commands run, on the toy corpus."""

from benchmarks.ablation import ablation
from benchmarks.corpora import corpus
from benchmarks.unseen_values import unseen


def rows(path):
    return [
        line.strip("| ").split(" | ")
        for line in path.read_text().splitlines()
        if line.startswith("|")
    ][2:]


def test_all_five_variants_of_the_ablation_learn(tiny_encoder, toy_corpus, tmp_path):
    recipe = tmp_path / "quick.yml"
    dropouts = "value_dropout: 0, dropout: 0, word_dropout: 0"
    settings = f"encoder: {tiny_encoder}, epochs: 5, learning_rate: 6e-3, {dropouts}"
    recipe.write_text(f"{{extends: paper, {settings}}}")
    ablation(toy_corpus, recipe, work=tmp_path)
    table = rows(tmp_path / "ablation-0.md")
    assert [row[0] for row in table][::4] == ["STN4DST", "- slot tagging"]
    assert all(float(row[2]) > 80 for row in table), table


def test_a_corpus_table_and_the_unseen_value_plot(tiny_encoder, toy_corpus, tmp_path):
    recipe = tmp_path / "quick.yml"
    recipe.write_text(f"encoder: {tiny_encoder}\nepochs: 1\n")
    corpus("sim-m", toy_corpus, str(recipe), seeds=1, work=tmp_path)
    assert [row[0] for row in rows(tmp_path / "sim-m-quick-test.md")] == ["0", "mean"]
    unseen(tmp_path / "sim-m-quick-0", "sim-m", toy_corpus, work=tmp_path)
    assert {"movie", "date", "3 words"} <= {row[0] for row in rows(tmp_path / "unseen-sim-m.md")}
    assert (tmp_path / "unseen-sim-m.png").read_bytes().startswith(b"\x89PNG")
