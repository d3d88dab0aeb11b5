"""Copy attention over nodes, in place of the host's, which mixes up the rows of a batch."""

import torch
from onmt.modules import CopyGenerator
from torch import Tensor, nn

from onmt_graph.nn.output import LogProbabilities
from onmt_graph.nn.pointer import copy_or_generate, copy_or_generate_at


class NodeCopyGenerator(nn.Module):
    """The host's pointer-generator, with its parameters.

    A copy is added straight to its token's probability, where the host keeps a second vocabulary
    for each row and folds it into the first in a Python loop.
    """

    def __init__(self, host: CopyGenerator) -> None:
        super().__init__()
        self.linear, self.linear_copy = host.linear, host.linear_copy

    def forward(self, hidden: Tensor, attention: Tensor, node_tokens: Tensor, size: int) -> Tensor:
        """[n, hidden size], [n, nodes], [n, nodes] -> probabilities [n, size]"""
        return copy_or_generate(
            self.linear(hidden), self.linear_copy(hidden), attention, node_tokens, size
        )

    def at(
        self, hidden: Tensor, attention: Tensor, node_tokens: Tensor, target: Tensor
    ) -> LogProbabilities:
        """For training: [n, hidden size], [n, nodes], [n, nodes], [n]"""
        return copy_or_generate_at(
            self.linear(hidden), self.linear_copy(hidden), attention, node_tokens, target
        )


def enable_copying(model: nn.Module, unknown: int) -> None:
    generator = model.generator = NodeCopyGenerator(model.generator)
    known = generator.linear.out_features

    def hide_own_tokens(_: nn.Module, args: tuple[Tensor]) -> Tensor:
        """A token that only a node has is fed back to the decoder as <unk>."""
        return torch.where(args[0] < known, args[0], unknown)

    model.get_submodule("decoder.embeddings").register_forward_pre_hook(hide_own_tokens)
