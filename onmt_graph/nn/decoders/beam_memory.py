"""What a Transformer decoder attends to during a search, kept so that a step copies none of it."""

from collections.abc import Callable, Iterable

import torch
import torch.nn.functional as F
from torch import Tensor

from onmt_graph.nn.ops.padding import Padding, split_heads
from onmt_graph.nn.source import DistinctNodes, Source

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
        self._widths: list[int] = []  # at each step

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
        self._widths.append(self.width)
        itself = torch.eye(self.width, dtype=torch.bool, device=self.is_node.device)
        self._is_ancestor = torch.cat(
            [self._is_ancestor, itself.repeat(len(self.is_node), 1)], dim=1
        )
        if self._is_ancestor.size(1) > self._said[0].size(3):
            self._said = [F.pad(each, (0, 0, 0, _SPARE_STEPS * self.width)) for each in self._said]

    def ages(self) -> Tensor:
        """[slots in use], how many steps ago each was written"""
        widths = torch.tensor(self._widths, device=self.is_node.device)
        return len(widths) - 1 - torch.repeat_interleave(widths)

    def with_mask(self, bias: Tensor) -> Tensor:
        """[heads, slots] -> [groups, heads, width, slots], which is -inf but for ancestors"""
        return torch.where(self._mask(), bias[:, None], -torch.inf)

    def remember(self, layer: int, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        """This step's [groups, heads, width, head size] -> all [groups, heads, slots, head size]"""
        keys, values = self._said[layer][:, :, :, : self._is_ancestor.size(1)]
        keys[:, :, -self.width :], values[:, :, -self.width :] = key, value
        return keys, values

    def attend_to_text(self, layer: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Remember this step's key and value. All are [groups, heads, width, head size]."""
        keys, values = self.remember(layer, key, value)
        return F.scaled_dot_product_attention(query, keys, values, self._mask())

    def _mask(self) -> Tensor:
        return self._is_ancestor.view(-1, 1, self.width, self._is_ancestor.size(1))


class Remembering:
    """The state of a decoder, as the host's search sets it up and reorders it."""

    def init_state(self, src: Source, enc_out: Tensor, encoded: object) -> None:
        self._enc_out = enc_out
        self._distinct = encoded if isinstance(encoded, DistinctNodes) else None
        self._rows = torch.arange(len(enc_out), device=enc_out.device)  # of each hypothesis
        self._memory: BeamMemory | None = None

    def map_state(self, fn: Callable[[Tensor, int], Tensor]) -> None:
        parents = fn(torch.arange(len(self._rows), device=self._rows.device), 0)
        self._rows = self._rows[parents]
        if self._memory is not None:
            self._memory.select(parents)

    def _distinct_nodes(self, enc_out: Tensor, rows: Padding) -> DistinctNodes:
        known = self._distinct if enc_out is self._enc_out else None
        return known or DistinctNodes(rows.unpad(enc_out), rows.items)

    def _start_step(
        self, projections: Iterable[Iterable[Callable[..., Tensor]]], heads: int, src_len: Tensor
    ) -> BeamMemory:
        """`projections` make each layer's keys and values for the nodes, at the first step."""
        if self._memory is None:  # the search has already made several hypotheses of each row
            enc_out = self._enc_out
            lengths = src_len.new_zeros(len(enc_out)).index_copy_(0, self._rows, src_len)
            nodes = [
                torch.stack([split_heads(project(enc_out), heads) for project in pair])
                for pair in projections
            ]
            self._memory = BeamMemory(nodes, Padding.of(lengths, enc_out.size(1)).mask)
            self._memory.select(self._rows)
        self._memory.start_step()
        return self._memory
