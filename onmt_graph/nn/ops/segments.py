"""Sums and maxima over runs of rows, natively or with torch-scatter."""

import os
from functools import cached_property

import torch
import torch.nn.functional as F
from torch import Tensor


class Segments:
    """Row n belongs to segment `index[n]`. The index ascends, and no segment is empty."""

    def __init__(self, index: Tensor, count: int) -> None:
        self.index, self.count = index, count

    def sum(self, values: Tensor) -> Tensor:
        """[rows, ...] -> [segments, ...]"""
        return values.new_zeros(self.count, *values.shape[1:]).index_add_(0, self.index, values)

    def sum_of(self, table: Tensor, rows: Tensor) -> Tensor:
        """[entries, size], [rows] -> sum(table[rows]), without making table[rows]"""
        return F.embedding_bag(rows, table, self._bounds[:-1], mode="sum")

    def weighted_sum_of(self, table: Tensor, rows: Tensor, weights: Tensor) -> Tensor:
        """[entries, heads, size], [rows], [rows, heads] -> [segments, heads, size]"""
        heads = torch.arange(table.size(1), device=rows.device)[:, None]
        sums = F.embedding_bag(
            (rows * len(heads) + heads).flatten(),
            table.flatten(0, 1),
            (heads * len(rows) + self._bounds[:-1]).flatten(),
            mode="sum",
            per_sample_weights=weights.T.flatten().to(table.dtype),
        )
        return sums.view(len(heads), self.count, -1).transpose(0, 1)

    def max(self, values: Tensor) -> Tensor:
        """[rows, size] -> [segments, size]"""
        peak = values.new_full((self.count, values.size(1)), -torch.inf)
        return peak.scatter_reduce_(0, self.index[:, None].expand_as(values), values, "amax")

    def softmax(self, logits: Tensor) -> Tensor:
        """[rows, size] -> [rows, size], summing to one over each segment"""
        peak = self.max(logits.detach())  # the shift only guards against overflow
        weights = (logits - peak.index_select(0, self.index)).exp()
        return weights / self.sum(weights).index_select(0, self.index)

    @cached_property
    def _bounds(self) -> Tensor:
        """[segments + 1], the first row of each, and the end"""
        segments = torch.arange(self.count + 1, device=self.index.device)
        return torch.searchsorted(self.index, segments)


class ScatterSegments(Segments):
    def __init__(self, index: Tensor, count: int) -> None:
        super().__init__(index, count)
        from torch_scatter import segment_csr

        self._reduce = segment_csr

    def sum(self, values: Tensor) -> Tensor:
        return self._reduce(values, self._bounds, reduce="sum")

    def max(self, values: Tensor) -> Tensor:
        return self._reduce(values, self._bounds, reduce="max")

    def sum_of(self, table: Tensor, rows: Tensor) -> Tensor:
        return self.sum(table.index_select(0, rows))

    def weighted_sum_of(self, table: Tensor, rows: Tensor, weights: Tensor) -> Tensor:
        return self.sum(weights[:, :, None] * table.index_select(0, rows))


BACK_END_VARIABLE = "ONMT_GRAPH_SCATTER"
_BACK_ENDS = {"native": Segments, "torch_scatter": ScatterSegments}


def back_end() -> type[Segments]:
    """The one that the environment names. A ValueError says why it cannot be had."""
    name = os.environ.get(BACK_END_VARIABLE) or "native"
    if name not in _BACK_ENDS:
        raise ValueError(f"{BACK_END_VARIABLE} is {name}; choose from {', '.join(_BACK_ENDS)}")
    if name != "native":
        try:
            __import__(name)
        except (ImportError, OSError) as error:  # the latter, if built for another torch
            raise ValueError(f"{BACK_END_VARIABLE} is {name}, which fails: {error}") from None
    return _BACK_ENDS[name]
