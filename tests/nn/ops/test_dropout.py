import pytest
import torch

from onmt_graph.nn.ops.dropout import Dropout


@pytest.mark.parametrize("rate", [0.0, 0.01, 0.3, 0.9])
def test_drops_its_share_and_scales_the_rest(rate):
    torch.manual_seed(1)
    x = torch.ones(4, 50_001, requires_grad=True)
    y = Dropout(rate)(x)
    assert (y == 0).float().mean() == pytest.approx(rate, abs=0.004)
    assert y.max().item() == pytest.approx(1 / (1 - rate), rel=1e-3)
    assert torch.equal(torch.autograd.grad(y.sum(), x)[0], y)


def test_follows_the_seed_and_rests_in_evaluation():
    dropout, x = Dropout(0.5), torch.ones(101)
    torch.manual_seed(1)
    first, second = dropout(x), dropout(x)
    torch.manual_seed(1)
    assert torch.equal(dropout(x), first)
    assert not torch.equal(first, second)
    assert torch.equal(dropout.eval()(x), x)


def test_masks_are_independent_between_calls_and_between_neighbours():
    torch.manual_seed(1)
    dropout = Dropout(0.5)
    masks = torch.stack([dropout(torch.ones(200)) for _ in range(2000)])
    assert (masks.mean(0) - 1).abs().max() < 0.1
    assert (torch.corrcoef(masks.T) - torch.eye(200)).abs().max() < 0.12


@pytest.mark.parametrize("is_training", [False, True])
def test_adding_equals_dropping_and_then_adding(is_training):
    dropout, (x, y) = Dropout(0.5).train(is_training), torch.randn(2, 50)
    torch.manual_seed(1)
    expected = x + dropout(y)
    torch.manual_seed(1)
    torch.testing.assert_close(dropout.add(x, y), expected)
