"""Copy attention over nodes as a model's output layer, and the coverage loss."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from onmt_graph.nn.decoders.pointer import copy_or_generate, copy_or_generate_at
from onmt_graph.nn.ops.output import LogProbabilities


class NodeCopyGenerator(nn.Module):
    """A pointer-generator that adds a copy straight to its token's probability."""

    def __init__(self, linear: nn.Linear, linear_copy: nn.Linear) -> None:
        super().__init__()
        self.linear, self.linear_copy = linear, linear_copy

    def forward(self, hidden: Tensor, attention: Tensor, node_tokens: Tensor, size: int) -> Tensor:
        """[n, hidden size], [n, nodes], [n, nodes] -> log probabilities [n, size]"""
        logits, gate = self.linear(hidden), self.linear_copy(hidden)
        return copy_or_generate(logits, gate, attention, node_tokens, size)

    def at(
        self, hidden: Tensor, attention: Tensor, nodes: Tensor, gold: Tensor
    ) -> LogProbabilities:
        """For training: [n, hidden size], [n, nodes], the nodes' tokens [n, nodes], [n]"""
        logits, gate = self.linear(hidden), self.linear_copy(hidden)
        return copy_or_generate_at(logits, gate, attention, nodes, gold)


def pool(members: Sequence[Tensor], averages_probabilities: bool) -> Tensor:
    """The log probabilities [n, tokens] of an ensemble's members -> those of the ensemble"""
    if len(members) == 1:
        return members[0]
    stacked = torch.stack(list(members))
    return (stacked.logsumexp(0) if averages_probabilities else stacked.mean(0)).log_softmax(1)


def coverage_loss(attentions: dict[str, Tensor]) -> Tensor:
    """Σ_nodes min(attention, all earlier attention) (See et al. 2017): [rows, steps]"""
    attention = attentions["std"].float()
    coverage = attentions["coverage"] if "coverage" in attentions else attention.cumsum(1)
    return torch.minimum(attention, coverage - attention).sum(2)
