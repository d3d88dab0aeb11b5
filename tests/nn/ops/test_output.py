import math

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close

from onmt_graph.nn.decoders.pointer import copy_or_generate_at
from onmt_graph.nn.ops.output import log_softmax_at


def assert_same_loss(fast, log_p, tokens, known, inputs):
    slow = log_p.gather(1, tokens), log_p[:, :known].mean(1)
    assert_close(tuple(fast), (*slow, log_p.amax(1)))
    directions = [torch.randn_like(each) for each in slow]
    assert_close(
        torch.autograd.grad(fast[:2], inputs, directions),
        torch.autograd.grad(slow, inputs, directions),
    )


@pytest.mark.parametrize("scale", [1, 1000], ids=["plain", "underflowing"])
def test_log_softmax_equals_torchs(scale):
    torch.manual_seed(1)
    logits = (scale * torch.randn(3, 6, dtype=torch.double)).requires_grad_()
    tokens = torch.tensor([[0, 5], [2, 2], [4, 1]])
    assert_same_loss(log_softmax_at(logits, tokens), logits.log_softmax(1), tokens, 6, [logits])


def test_bfloat16_logits_give_float32_results():
    torch.manual_seed(1)
    logits, tokens = (5 * torch.randn(20, 300)).bfloat16(), torch.randint(300, (20, 1))
    expected = logits.float().log_softmax(1).gather(1, tokens)
    assert_close(log_softmax_at(logits, tokens).chosen, expected, atol=0.01, rtol=0)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize(("likelihood", "smoothing"), [(0.999, 0.0), (0.9999, 0.0), (0.9, 0.1)])
def test_a_likely_token_keeps_its_gradient_in_half_precision(dtype, likelihood, smoothing):
    # With thousands of rivals, each would fall below the rounding of torch's float32 sum, by an
    # amount that depends on the width of the CPU's vectors.
    logits = torch.zeros(1, 20)
    logits[0, 0] = math.log(19 * likelihood / (1 - likelihood))
    gradients = []
    for given_logits in (logits.to(dtype), logits.to(dtype).double()):
        log_p = log_softmax_at(given_logits.requires_grad_(), torch.tensor([[0]]))
        loss = torch.lerp(log_p.chosen.sum(), log_p.mean.sum(), smoothing)
        gradients.append(float(torch.autograd.grad(loss, given_logits)[0][0, 0]))
    assert gradients[0] == pytest.approx(gradients[1], rel=0.02)


@given(st.lists(st.integers(0, 5), min_size=6, max_size=6), st.integers(0, 3), st.integers(0, 2))
def test_the_copy_loss_reads_the_whole_mixture(node_tokens, generated, copied):
    """Tokens from 4 on are past the vocabulary, and nodes may repeat one."""
    torch.manual_seed(1)
    inputs = [torch.randn(2, n, dtype=torch.double, requires_grad=True) for n in (4, 1, 3)]
    node_tokens = torch.tensor(node_tokens).view(2, 3)
    target = torch.tensor([generated, node_tokens[1, copied]])
    fast = copy_or_generate_at(*inputs[:2], inputs[2].softmax(1), node_tokens, target)
    gate, generated = inputs[1].sigmoid(), F.pad(inputs[0].softmax(1), (0, 2))
    mixture = ((1 - gate) * generated).scatter_add(1, node_tokens, gate * inputs[2].softmax(1))
    assert_same_loss(fast, (mixture + 1e-100).log(), target[:, None], 4, inputs)
