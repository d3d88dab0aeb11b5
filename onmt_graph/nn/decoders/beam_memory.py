"""What a Transformer decoder attends to during a search, kept so that a step copies none of it."""

import torch
import torch.nn.functional as F
from torch import Tensor

_SPARE_STEPS = 16


class BeamMemory:
    """The keys and values of each layer, shared by a group: the hypotheses about one graph.

    A search reorders its hypotheses at every step. Keys stay in the slot where they were written,
    and each hypothesis has a mask of the slots that its ancestors wrote. Only masks are reordered.
    """

    def __init__(self, nodes: list[Tensor], is_node: Tensor) -> None:
        """For each layer [2, graphs, heads, most nodes, head size], and [graphs, most nodes]"""
        self.nodes = nodes
        self.is_node = is_node
        self.width = 1  # hypotheses in each group
        self._said = [each[:, :, :, :0] for each in nodes]  # [2, groups, heads, slots, head size]
        self._is_ancestor = is_node[:, :0]  # [hypotheses, slots in use]

    def __len__(self) -> int:
        return len(self._is_ancestor)

    def select(self, parents: Tensor) -> None:
        """Hypothesis n is from now on a continuation of hypothesis `parents[n]`."""
        owners = parents // self.width
        groups, widths = owners.unique_consecutive(return_counts=True)
        self.width = int(widths[0])
        if (widths != self.width).any():  # sampled texts end one by one
            groups, self.width = owners, 1
        self._is_ancestor = self._is_ancestor[parents]
        if not torch.equal(groups, torch.arange(len(self.is_node), device=groups.device)):
            self.is_node = self.is_node[groups]
            self.nodes = [each.index_select(1, groups) for each in self.nodes]
            self._said = [each.index_select(1, groups) for each in self._said]

    def start_step(self) -> None:
        """Give each hypothesis a new slot."""
        itself = torch.eye(self.width, dtype=torch.bool, device=self.is_node.device)
        self._is_ancestor = torch.cat(
            [self._is_ancestor, itself.repeat(len(self.is_node), 1)], dim=1
        )
        if self._is_ancestor.size(1) > self._said[0].size(3):
            self._said = [F.pad(each, (0, 0, 0, _SPARE_STEPS * self.width)) for each in self._said]

    def attend_to_text(self, layer: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Remember this step's key and value. All are [groups, heads, width, head size]."""
        slots = self._is_ancestor.size(1)
        keys, values = self._said[layer][:, :, :, :slots]
        keys[:, :, -self.width :], values[:, :, -self.width :] = key, value
        mask = self._is_ancestor.view(-1, 1, self.width, slots)
        return F.scaled_dot_product_attention(query, keys, values, mask)
