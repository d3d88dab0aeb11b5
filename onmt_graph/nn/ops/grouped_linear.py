"""A linear map with a matrix of its own for each run of rows."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor


def grouped_linear(x: Tensor, matrices: Tensor, sizes: list[int]) -> Tensor:
    """[Σ sizes, in], [groups, out, in] -> [Σ sizes, out]

    Each product writes into its share of the result, and so does each gradient. With `split` and
    `cat`, copying would take a third of the time.
    """
    dtype = F.linear(x[:0].detach(), matrices[0, :0].detach()).dtype  # what autocast would choose
    return _GroupedLinear.apply(x.to(dtype), matrices.to(dtype), sizes)


class _GroupedLinear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, matrices: Tensor, sizes: list[int]) -> Tensor:
        ctx.save_for_backward(x, matrices)
        ctx.sizes = sizes
        return _products(x, matrices.mT, sizes)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        x, matrices = ctx.saved_tensors
        of_matrices = matrices.new_empty(matrices.shape)
        groups = zip(gradient.split(ctx.sizes), x.split(ctx.sizes), of_matrices, strict=True)
        for outer, inner, result in groups:
            torch.mm(outer.T, inner, out=result)
        return _products(gradient, matrices, ctx.sizes), of_matrices, None


def _products(x: Tensor, matrices: Tensor, sizes: list[int]) -> Tensor:
    y = x.new_empty(len(x), matrices.size(2))
    for rows, matrix, result in zip(x.split(sizes), matrices, y.split(sizes), strict=True):
        torch.mm(rows, matrix, out=result)
    return y
