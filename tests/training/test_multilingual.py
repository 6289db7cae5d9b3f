import torch

from stn4dst_training.weights import load_network, load_start, save_network


def test_an_adopted_vocabulary_keeps_meanings_and_can_be_stored(tmp_path):
    """The donor is the starter itself with its embeddings rotated, so the right answer is known."""
    donor, vocabulary = load_start("starter", None)
    words = donor.encoder.get_input_embeddings().weight
    original = words.detach().clone()
    torch.manual_seed(0)
    words.data = original @ torch.linalg.qr(torch.randn(384, 384)).Q
    save_network(tmp_path, donor, vocabulary)
    save_network(tmp_path, *load_start(f"starter+{tmp_path}", None))
    adopted = load_network(tmp_path)[0].encoder.get_input_embeddings().weight
    ids = list(vocabulary.token_ids("city friday not two"))
    assert torch.cosine_similarity(adopted[ids], original[ids]).min() > 0.9
