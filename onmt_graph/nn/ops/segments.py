"""Sums and maxima over runs of rows, natively or with torch-scatter."""

import os

import torch
import torch.nn.functional as F
from torch import Tensor


class Segments:
    """Row n belongs to segment `index[n]`. The index ascends, and for `max` no segment is empty."""

    def __init__(self, index: Tensor, bounds: Tensor) -> None:
        """`bounds` [segments + 1] has the first row of each, and the end."""
        self.index, self._bounds, self.count = index, bounds, len(bounds) - 1

    def sum(self, values: Tensor) -> Tensor:
        """[rows, ...] -> [segments, ...]"""
        return values.new_zeros(self.count, *values.shape[1:]).index_add_(0, self.index, values)

    def sum_of(self, table: Tensor, rows: Tensor, weights: Tensor | None = None) -> Tensor:
        """Sum weights · table[rows] by segment, without materialising that product.

        [entries, size], [rows], [rows] -> [segments, size]
        """
        starts = self._bounds[:-1]
        if weights is not None and weights.requires_grad:
            # torch 2.2's `embedding_bag` fails if only the weights need a gradient.
            return torch._embedding_bag(table, rows, starts, per_sample_weights=weights)[0]
        return F.embedding_bag(rows, table, starts, mode="sum", per_sample_weights=weights)

    def max(self, values: Tensor) -> Tensor:
        """[rows, size] -> [segments, size]"""
        peak = values.new_full((self.count, values.size(1)), -torch.inf)
        return peak.scatter_reduce_(0, self.index[:, None].expand_as(values), values, "amax")

    def softmax(self, logits: Tensor) -> Tensor:
        """[rows, size] -> [rows, size], summing to one over each segment"""
        peak = self.max(logits.detach())  # the shift only guards against overflow
        weights = (logits - peak.index_select(0, self.index)).exp()
        return weights / self.sum(weights).index_select(0, self.index)


class ScatterSegments(Segments):
    def __init__(self, index: Tensor, bounds: Tensor) -> None:
        super().__init__(index, bounds)
        from torch_scatter import segment_csr

        if index.is_cuda and torch.ops.torch_scatter.cuda_version() < 0:
            raise ValueError(
                f"{BACK_END_VARIABLE} is torch_scatter, which was built for the CPU alone; "
                "FORCE_CUDA=1 make scatter builds it for GPUs"
            )
        self._reduce = segment_csr

    def sum(self, values: Tensor) -> Tensor:
        return self._reduce(values, self._bounds, reduce="sum")

    def max(self, values: Tensor) -> Tensor:
        return self._reduce(values, self._bounds, reduce="max")

    def sum_of(self, table: Tensor, rows: Tensor, weights: Tensor | None = None) -> Tensor:
        chosen = table.index_select(0, rows)
        return self.sum(chosen if weights is None else weights[:, None] * chosen)


BACK_END_VARIABLE = "ONMT_GRAPH_SCATTER"
_BACK_ENDS = {"native": Segments, "torch_scatter": ScatterSegments}


def back_end() -> type[Segments]:
    """Return the class that ONMT_GRAPH_SCATTER names. Raise ValueError if it is unusable."""
    name = os.environ.get(BACK_END_VARIABLE) or "native"
    if name not in _BACK_ENDS:
        raise ValueError(f"{BACK_END_VARIABLE} is {name}; choose from {', '.join(_BACK_ENDS)}")
    if name != "native":
        try:
            __import__(name)
        except (ImportError, OSError) as error:  # OSError if it was built for another torch
            raise ValueError(f"{BACK_END_VARIABLE} is {name}, which fails: {error}") from None
    return _BACK_ENDS[name]
