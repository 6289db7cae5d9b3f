"""What quantising may not cost."""

import numpy as np
import torch
from transformers import BertConfig, BertModel

from rasa_stn4dst.core.folder import ONNX
from rasa_stn4dst.core.tracker import onnx_scorer
from stn4dst_training.corpus_training import CorpusData
from stn4dst_training.export import export_onnx
from stn4dst_training.network import Network
from stn4dst_training.training_run import TrainingRun
from tests import toys


def test_a_huge_activation_in_a_wide_encoder_does_not_drown_the_others(
    tiny_encoder, toy_corpus, tmp_path
):
    recipe = toys.recipe(tiny_encoder, "paper")
    data = CorpusData("sim-m", toy_corpus, recipe)
    run = TrainingRun(recipe, data.schema)
    config = BertConfig(
        vocab_size=run.network.encoder.config.vocab_size,
        num_hidden_layers=1,
        intermediate_size=1024,
        attn_implementation="eager",
    )
    network = Network(BertModel(config), len(data.schema.slots)).eval()
    layer = network.encoder.encoder.layer[0]
    with torch.no_grad():
        layer.intermediate.dense.bias[0] = 1e4
        layer.output.dense.weight[:, 0] = 0
    export_onnx(tmp_path, network)

    turn = run.labelled(data.examples, 0)[0].input
    _, exported = onnx_scorer((tmp_path / ONNX).read_bytes(), 1)(turn)
    _, exact = network.score(turn)
    assert np.abs(exported - exact).max() < 0.05
