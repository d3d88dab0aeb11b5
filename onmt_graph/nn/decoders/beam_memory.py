"""A Transformer decoder's key and value cache, which beam search can reorder without copying."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

import torch
from torch import Tensor

from onmt_graph.nn.ops.padding import Padding
from onmt_graph.nn.source import DistinctNodes, Source

_SPARE_STEPS = 12


class _Store(NamedTuple):
    """The keys are transposed, since a CPU multiplies by small matrices far faster that way."""

    keys: Tensor  # [groups, heads, head size, slots]
    values: Tensor  # [groups, heads, slots, head size]

    def select(self, groups: Tensor) -> "_Store":
        return _Store(self.keys.index_select(0, groups), self.values.index_select(0, groups))

    def resized(self, used: int, slots: int) -> "_Store":
        """Return a store with `slots` slots.

        The first `used` are copied, the rest uninitialised.
        """
        groups, heads, size, _ = self.keys.shape
        keys = self.keys.new_empty(groups, heads, size, slots)
        values = self.values.new_empty(groups, heads, slots, size)
        keys[..., :used], values[:, :, :used] = self.keys[..., :used], self.values[:, :, :used]
        return _Store(keys, values)


class BeamMemory:
    """Each layer's keys and values, shared by a "group": all hypotheses for one graph.

    A search reorders its hypotheses at every step. Keys stay in the slot where they were written,
    and each hypothesis has a mask of the slots that its ancestors wrote. Only masks are reordered.
    """

    def __init__(self, nodes: Iterable[Iterable[Tensor]], is_node: Tensor) -> None:
        """Each layer's keys and values [graphs, heads, nodes, head size], and [graphs, nodes]"""
        self._nodes = [_Store(keys.mT.contiguous(), values.contiguous()) for keys, values in nodes]
        self.is_node = is_node
        self.width = 1  # hypotheses in each group
        self._said = [each.resized(0, 0) for each in self._nodes]
        self._is_ancestor = is_node[:, :0]  # [hypotheses, slots in use]
        self._widths: list[int] = []  # at each step

    def select(self, parents: Tensor) -> None:
        """Hypothesis n is from now on a continuation of hypothesis `parents[n]`."""
        owners = [parent // self.width for parent in parents.tolist()]
        runs = [(group, len(list(members))) for group, members in groupby(owners)]
        groups, self.width = [group for group, _ in runs], runs[0][1]
        if any(width != self.width for _, width in runs):  # sampled texts end one by one
            groups, self.width = owners, 1
        self._is_ancestor = self._is_ancestor.index_select(0, parents)
        if groups != list(range(len(self.is_node))):
            kept = parents.new_tensor(groups)
            self.is_node = self.is_node[kept]
            self._nodes = [each.select(kept) for each in self._nodes]
            self._said = [each.select(kept) for each in self._said]

    def start_step(self) -> None:
        """Give each hypothesis a new slot."""
        used = self._is_ancestor.size(1)
        if used + self.width > self._said[0].values.size(2):
            slots = used + _SPARE_STEPS * self.width
            self._said = [each.resized(used, slots) for each in self._said]
        self._widths.append(self.width)
        itself = torch.eye(self.width, dtype=torch.bool, device=self.is_node.device)
        self._is_ancestor = torch.cat(
            [self._is_ancestor, itself.repeat(len(self.is_node), 1)], dim=1
        )

    def ages(self) -> Tensor:
        """[slots in use], how many steps ago each was written"""
        steps = enumerate(reversed(self._widths))
        ages = [age for age, width in steps for _ in range(width)]
        return torch.tensor(ages[::-1], device=self.is_node.device)

    def with_mask(self, bias: Tensor | float = 0.0) -> Tensor:
        """[heads, 1, slots] -> [groups, heads, width, slots], -inf outside a hypothesis's past"""
        mask = self._is_ancestor.view(-1, 1, self.width, self._is_ancestor.size(1))
        return torch.where(mask, bias, -torch.inf)

    def nodes(self, layer: int) -> tuple[Tensor, Tensor]:
        """-> keys and values [groups, heads, most nodes, head size]"""
        return self._nodes[layer].keys.mT, self._nodes[layer].values

    def remember(self, layer: int, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        """This step's [groups, heads, width, head size] -> all [groups, heads, slots, head size]"""
        said, used = self._said[layer], self._is_ancestor.size(1)
        keys, values = said.keys[..., :used].mT, said.values[:, :, :used]
        keys[:, :, -self.width :], values[:, :, -self.width :] = key, value
        return keys, values


class Remembering:
    """A mixin that holds a decoder's search state, which OpenNMT-py initialises and reorders."""

    def init_state(self, src: Source, enc_out: Tensor, encoded: object) -> None:
        self._enc_out = enc_out
        self._texts = src.texts if isinstance(src, Source) else None
        self._distinct = encoded if isinstance(encoded, DistinctNodes) else None
        self._rows = torch.arange(len(enc_out), device=enc_out.device)  # each hypothesis's row
        self._memory: BeamMemory | None = None

    def map_state(self, fn: Callable[[Tensor, int], Tensor]) -> None:
        parents = fn(torch.arange(len(self._rows), device=self._rows.device), 0)
        self._rows = self._rows[parents]
        if self._memory is not None:
            self._memory.select(parents)

    def _steps_of(self, is_token: Tensor) -> Padding:
        """Return the padding for `is_token` [rows, steps].

        The batch's own is preferred, because it is already computed and also skips the step after
        each end token.
        """
        return self._texts.unless_other(is_token) if self._texts else Padding(is_token)

    def _distinct_nodes(self, enc_out: Tensor, rows: Padding) -> DistinctNodes:
        known = self._distinct if enc_out is self._enc_out else None
        return known or DistinctNodes(rows.unpad(enc_out), rows.items)

    def _start_step(
        self, projections: Iterable[Iterable[Callable[..., Tensor]]], heads: int, src_len: Tensor
    ) -> BeamMemory:
        """Start a search step.

        At the first, `projections` give each layer's node keys and values.
        """
        if self._memory is None:  # the search has already made several hypotheses of each row
            enc_out = self._enc_out
            lengths = src_len.new_zeros(len(enc_out)).index_copy_(0, self._rows, src_len)
            rows = Padding.of(lengths, enc_out.size(1))
            nodes = rows.unpad(enc_out)
            projected = ([rows.pad_heads(f(nodes), heads) for f in pair] for pair in projections)
            self._memory = BeamMemory(projected, rows.mask)
            self._memory.select(self._rows)
        self._memory.start_step()
        return self._memory
