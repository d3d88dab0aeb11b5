"""Converts between a flat list of items, such as nodes or tokens, and padded rows."""

from functools import cached_property
from typing import Any, NamedTuple

import torch
from torch import Tensor


def send(x: Tensor, device: torch.device | str) -> Tensor:
    """Move a tensor to a device, without waiting for the work that is queued on a GPU."""
    return x.to(device, non_blocking=x.is_cpu)


class Padding:
    """Pads and unpads by a mask. Only attention needs padded rows, so other layers work flat.

    Indices are computed on the mask's device, so a mask on the CPU needs no GPU sync.
    """

    def __init__(self, mask: Tensor, device: torch.device | str | None = None) -> None:
        self._mask, self._device = mask, device or mask.device
        self._by_heads: dict[int, _Layout] = {}

    @classmethod
    def of(cls, sizes: Tensor, width: int | None = None) -> "Padding":
        return cls(torch.arange(width or int(sizes.max()), device=sizes.device) < sizes[:, None])

    def to(self, device: torch.device | str) -> "Padding":
        return Padding(self._mask, device)

    def unless_other(self, mask: Tensor) -> "Padding":
        """Return self if `mask` has the same shape, and otherwise a new Padding for `mask`."""
        return self if mask.shape == self._mask.shape else Padding(mask)

    @cached_property
    def mask(self) -> Tensor:
        """[rows, width], true where a row holds an item"""
        return send(self._mask, self._device)

    @cached_property
    def items(self) -> Tensor:
        """[rows, width], the item in each slot; a gap repeats the item before it"""
        return send(self._items, self._device)

    @cached_property
    def rows(self) -> Tensor:
        """[items], the row of each"""
        return send(self._mask.nonzero()[:, 0], self._device)

    def pad(self, x: Tensor) -> Tensor:
        """[items, ...] -> [rows, width, ...], filled up with zeros"""
        return _Pad.apply(x, self._layout(1)).unflatten(0, self.mask.shape)

    def unpad(self, x: Tensor) -> Tensor:
        """[rows, width, ...] -> [items, ...]"""
        return _Unpad.apply(x.flatten(0, 1), self._layout(1))

    def pad_heads(self, x: Tensor, heads: int) -> Tensor:
        """[items, heads · size] -> [rows, heads, width, size], in one copy"""
        padded = _Pad.apply(x.reshape(len(x) * heads, -1), self._layout(heads))
        return padded.unflatten(0, (len(self.mask), heads, -1))

    def unpad_heads(self, x: Tensor) -> Tensor:
        """[rows, heads, width, size] -> [items, heads · size]"""
        _, heads, _, size = x.shape
        return _Unpad.apply(x.flatten(0, 2), self._layout(heads)).view(-1, heads * size)

    @cached_property
    def _items(self) -> Tensor:
        return (self._mask.flatten().cumsum(0) - 1).view_as(self._mask)

    def _layout(self, heads: int) -> "_Layout":
        if heads not in self._by_heads:
            is_item = self._mask[:, None].expand(-1, heads, -1)
            slots = torch.arange(is_item.numel(), device=is_item.device).view(is_item.shape)
            layout = _Layout(
                items=by_head(self._items, heads).flatten(),
                slots=slots.transpose(1, 2)[self._mask].flatten(),
                gaps=slots[~is_item],
            )
            self._by_heads[heads] = _Layout(*(send(each, self._device) for each in layout))
        return self._by_heads[heads]


def by_head(items: Tensor, heads: int) -> Tensor:
    """[rows, width] -> [rows, heads, width], indices into items that are split into heads"""
    return items[:, None] * heads + torch.arange(heads, device=items.device)[:, None]


def gather_heads(x: Tensor, places: Tensor) -> Tensor:
    """[nodes, size], [rows, heads, most nodes] -> [rows, heads, most nodes, head size]"""
    split = x.view(len(x) * places.size(1), -1)
    return split.index_select(0, places.flatten()).unflatten(0, places.shape)


def split_heads(x: Tensor, heads: int) -> Tensor:
    """[rows, steps, size] -> [rows, heads, steps, head size]"""
    return x.unflatten(2, (heads, -1)).transpose(1, 2)


def merge_heads(x: Tensor) -> Tensor:
    """[rows, heads, steps, head size] -> [rows, steps, size]"""
    return x.transpose(1, 2).flatten(2)


class _Layout(NamedTuple):
    items: Tensor  # for each slot
    slots: Tensor  # for each item
    gaps: Tensor  # the slots without an item


# _Pad and _Unpad are each other's backward. Autograd's default is several times slower.
class _Pad(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, layout: _Layout) -> Tensor:
        ctx.layout = layout
        return x.index_select(0, layout.items).index_fill_(0, layout.gaps, 0)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _Unpad.apply(gradient, ctx.layout), None


class _Unpad(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, layout: _Layout) -> Tensor:
        ctx.layout = layout
        return x.index_select(0, layout.slots)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _Pad.apply(gradient, ctx.layout), None
