import pytest
import torch

from onmt_graph.nn.dropout import Dropout


@pytest.mark.parametrize("rate", [0.0, 0.01, 0.3, 0.9])
def test_drops_its_share_and_scales_the_rest(rate):
    torch.manual_seed(1)
    x = torch.ones(4, 50_001, requires_grad=True)
    y = Dropout(rate)(x)
    for lane in range(4):  # the four draws of each random number
        assert (y.flatten()[lane::4] == 0).float().mean() == pytest.approx(rate, abs=0.007)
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
