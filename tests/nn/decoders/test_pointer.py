import torch
from torch.testing import assert_close

from onmt_graph.nn.decoders.copying import pool
from onmt_graph.nn.decoders.pointer import copy_or_generate


def test_log_probabilities_equal_the_equation():
    torch.manual_seed(1)
    logits, gate, attention = torch.randn(2, 4), torch.randn(2, 1), torch.randn(2, 3).softmax(1)
    node_tokens = torch.tensor([[1, 5, 1], [4, 0, 3]])  # a repeated token, and two past the end

    def probability(row, token):
        generated = logits[row, token].exp() / logits[row].exp().sum() if token < 4 else 0
        copied = sum(attention[row, node] for node in range(3) if node_tokens[row, node] == token)
        return (1 - gate[row, 0].sigmoid()) * generated + gate[row, 0].sigmoid() * copied

    fast = copy_or_generate(logits, gate, attention, node_tokens, 6)
    slow = torch.tensor([[probability(row, token) for token in range(6)] for row in range(2)])
    assert_close(fast, slow.log())
    assert fast[0, 4] == fast[1, 5] == -torch.inf
    assert_close(fast.exp().sum(1), torch.ones(2))


def test_an_ensemble_takes_either_mean_and_keeps_the_impossible_so():
    first, second = torch.tensor([[0.8, 0.2, 0.0]]), torch.tensor([[0.5, 0.5, 0.0]])
    members = [first.log(), second.log()]
    assert_close(pool(members, averages_probabilities=True), ((first + second) / 2).log())
    assert_close(pool(members, False), torch.tensor([[2 / 3, 1 / 3, 0.0]]).log())
