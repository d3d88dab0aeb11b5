"""Sparse sums of a table's rows into segments, the basic operation of message passing."""

from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from onmt_graph.nn.ops.padding import send
from onmt_graph.nn.ops.segments import back_end

Indices: TypeAlias = NDArray[np.int64]


class Links:
    """Link n adds row `rows[n]` of a table to segment `index[n]`. `index` must be sorted.

    Indices are worked out in NumPy, which is quicker on small arrays and never waits for a GPU.
    """

    def __init__(
        self, rows: Indices, entries: int, index: Indices, count: int, device: torch.device
    ) -> None:
        """The table has `entries` rows, and there are `count` segments."""
        self._rows, self._entries, self._index, self._device = rows, entries, index, device
        self._bounds = np.concatenate([[0], np.bincount(index, minlength=count).cumsum()])
        self.rows = tensor_on(device, rows)
        self.segments = back_end()(tensor_on(device, index), tensor_on(device, self._bounds))
        self._by_heads: dict[int, tuple[Links, Tensor]] = {}

    def sum(self, table: Tensor) -> Tensor:
        """[entries, size] -> [segments, size]"""
        if table.requires_grad and torch.is_grad_enabled():
            return _Sum.apply(table, self)
        return self.segments.sum_of(table.detach().contiguous(), self.rows)

    def weighted_sum(self, table: Tensor, weights: Tensor) -> Tensor:
        """[entries, heads, size], [links, heads] -> [segments, heads, size]"""
        links, order = self._for_each_head(weights.size(1))
        flat, weights = (
            table.flatten(0, 1),
            weights.flatten().index_select(0, order).to(table.dtype),
        )
        sums = links.segments.sum_of(flat.detach(), links.rows, weights)
        return _TableGradient.apply(sums, flat, links, weights).view(-1, *table.shape[1:])

    @cached_property
    def reversed(self) -> tuple["Links", Tensor]:
        """The same links from segments to table rows, and the original index of each.

        The table's gradient is a sum over these. Autograd would sort the links again in each layer.
        """
        order, count = stable_order(self._rows, self._entries), self.segments.count
        links = Links(self._index[order], count, self._rows[order], self._entries, self._device)
        return links, tensor_on(self._device, order)

    def _for_each_head(self, heads: int) -> tuple["Links", Tensor]:
        """Return a copy of the links for each head, and their indices in flat [links, heads]."""
        if heads not in self._by_heads:
            rows, index = (
                (heads * each[:, None] + np.arange(heads)).ravel()
                for each in (self._rows, self._index)
            )
            entries, count = heads * self._entries, heads * self.segments.count
            order = stable_order(index, count)
            links = Links(rows[order], entries, index[order], count, self._device)
            self._by_heads[heads] = links, tensor_on(self._device, order)
        return self._by_heads[heads]


def tensor_on(device: torch.device, indices: Indices) -> Tensor:
    return send(torch.from_numpy(indices), device)


def stable_order(values: Indices, limit: int) -> Indices:
    """Stable argsort of values below `limit`. NumPy sorts 16-bit integers in linear time."""
    return values.astype(np.min_scalar_type(limit)).argsort(kind="stable")


class _Sum(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, table: Tensor, links: Links) -> Tensor:
        ctx.links = links
        return links.sum(table)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return ctx.links.reversed[0].sum(gradient), None


class _TableGradient(torch.autograd.Function):
    """Returns `sums` unchanged, and computes the gradient of the detached table behind them."""

    @staticmethod
    def forward(ctx: Any, sums: Tensor, _: Tensor, links: Links, weights: Tensor) -> Tensor:
        ctx.links = links
        ctx.save_for_backward(weights)
        return sums.detach()

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        (links, order), [weights] = ctx.links.reversed, ctx.saved_tensors
        gradient, weights = gradient.contiguous(), weights.detach().index_select(0, order)
        return gradient, links.segments.sum_of(gradient, links.rows, weights), None, None
