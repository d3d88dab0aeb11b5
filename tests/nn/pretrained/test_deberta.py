import pytest
import torch

from onmt_graph.nn.pretrained.deberta import DebertaClassifier
from support.entailment import random_model


@pytest.mark.parametrize("length", [1, 2, 7, 40, 128])
def test_logits_and_gradients_are_those_of_transformers(length):
    model, tokens = random_model().double(), torch.randint(3, 260, (3, length))
    embeddings = model.deberta.embeddings.word_embeddings.weight
    found, wanted = DebertaClassifier(model)(tokens), model(tokens).logits
    assert wanted.std() > 0.05
    torch.testing.assert_close(found, wanted)
    gradients = (torch.autograd.grad(each.square().sum(), embeddings) for each in (found, wanted))
    torch.testing.assert_close(*gradients, atol=1e-5, rtol=1e-5)


@pytest.mark.parametrize(
    "change",
    [{"share_att_key": False}, {"conv_kernel_size": 3}, {"pos_att_type": ["c2p"]}],
    ids=str,
)
def test_other_settings_are_left_to_transformers(change):
    config = random_model().config
    assert DebertaClassifier.fits(config)
    config.update(change)
    assert not DebertaClassifier.fits(config)
