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
    dtype = product_type(x, matrices)
    return _GroupedLinear.apply(x.to(dtype), matrices.to(dtype), sizes)


def product_type(x: Tensor, matrices: Tensor) -> torch.dtype:
    """Return the dtype that autocast would use for this product."""
    return F.linear(x.detach()[:0], matrices.detach()[0, :0]).dtype


def products(x: Tensor, matrices: Tensor, sizes: list[int]) -> Tensor:
    """[Σ sizes, in], [groups, in, out] -> [Σ sizes, out], without a gradient"""
    y = x.new_empty(len(x), matrices.size(2))
    for rows, matrix, result in zip(x.split(sizes), matrices, y.split(sizes), strict=True):
        torch.mm(rows, matrix, out=result)
    return y


def matrix_gradients(gradient: Tensor, x: Tensor, sizes: list[int], out: Tensor) -> Tensor:
    """[Σ sizes, out], [Σ sizes, in] -> [groups, out, in]"""
    for outer, inner, result in zip(gradient.split(sizes), x.split(sizes), out, strict=True):
        torch.mm(outer.T, inner, out=result)
    return out


class _GroupedLinear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, matrices: Tensor, sizes: list[int]) -> Tensor:
        ctx.save_for_backward(x, matrices)
        ctx.sizes = sizes
        return products(x, matrices.mT, sizes)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        x, matrices = ctx.saved_tensors
        of_matrices = matrix_gradients(gradient, x, ctx.sizes, matrices.new_empty(matrices.shape))
        return products(gradient, matrices, ctx.sizes), of_matrices, None
