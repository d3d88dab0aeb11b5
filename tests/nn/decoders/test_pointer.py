import torch
from torch.testing import assert_close

from onmt_graph.nn.decoders.pointer import copy_or_generate


def test_values_and_gradients_equal_the_equation():
    torch.manual_seed(1)
    inputs = [torch.randn(2, width, requires_grad=True) for width in (4, 1, 3)]
    logits, gate, attention = *inputs[:2], inputs[2].softmax(1)
    node_tokens = torch.tensor([[1, 5, 1], [4, 0, 3]])  # a repeated token, and two past the end

    def probability(row, token):
        generated = logits[row, token].exp() / logits[row].exp().sum() if token < 4 else 0
        copied = sum(attention[row, node] for node in range(3) if node_tokens[row, node] == token)
        return (1 - gate[row, 0].sigmoid()) * generated + gate[row, 0].sigmoid() * copied

    fast = copy_or_generate(logits, gate, attention, node_tokens, 6)
    slow = torch.stack([probability(row, token) for row in range(2) for token in range(6)]).view(
        2, 6
    )
    assert_close(fast, slow)
    assert_close(fast.sum(1), torch.ones(2))
    direction = torch.randn(2, 6)
    assert_close(
        torch.autograd.grad(fast, inputs, direction, retain_graph=True),
        torch.autograd.grad(slow, inputs, direction),
    )
