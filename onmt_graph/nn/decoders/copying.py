"""Copy attention over nodes as a model's output layer, and the coverage loss."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from onmt_graph.nn.decoders.pointer import LEAST_PROBABILITY, copy_or_generate, copy_or_generate_at
from onmt_graph.nn.ops.output import LogProbabilities


class NodeCopyGenerator(nn.Module):
    """A pointer-generator that adds a copy straight to its token's probability."""

    def __init__(self, linear: nn.Linear, linear_copy: nn.Linear) -> None:
        super().__init__()
        self.linear, self.linear_copy = linear, linear_copy

    def forward(self, hidden: Tensor, attention: Tensor, node_tokens: Tensor, size: int) -> Tensor:
        """[n, hidden size], [n, nodes], [n, nodes] -> probabilities [n, size]"""
        logits, gate = self.linear(hidden), self.linear_copy(hidden)
        return copy_or_generate(logits, gate, attention, node_tokens, size)

    def at(
        self, hidden: Tensor, attention: Tensor, nodes: Tensor, gold: Tensor
    ) -> LogProbabilities:
        """For training: [n, hidden size], [n, nodes], the nodes' tokens [n, nodes], [n]"""
        logits, gate = self.linear(hidden), self.linear_copy(hidden)
        return copy_or_generate_at(logits, gate, attention, nodes, gold)


def pool(
    members: Sequence[Tensor], known: int, sizes: Tensor, averages_probabilities: bool
) -> Tensor:
    """An ensemble's probabilities [n, tokens], which it overwrites -> log probabilities

    `known` is the size of the vocabulary, and `sizes` [n] add each row's own tokens.
    """
    if averages_probabilities:
        members = [torch.stack(list(members)).mean(0)]
    first, *others = (each.add_(LEAST_PROBABILITY).log_() for each in members)
    # Ids past a graph's own tokens exist only for the sake of other rows.
    is_spare = torch.arange(known, first.size(1), device=sizes.device) >= sizes[:, None]
    first[:, known:].masked_fill_(is_spare, -torch.inf)
    return torch.stack([first, *others]).mean(0).log_softmax(1) if others else first


def coverage_loss(attentions: dict[str, Tensor]) -> Tensor:
    """Σ_nodes min(attention, all earlier attention) (See et al. 2017): [rows, steps]"""
    attention = attentions["std"].float()
    coverage = attentions["coverage"] if "coverage" in attentions else attention.cumsum(1)
    return torch.minimum(attention, coverage - attention).sum(2)
