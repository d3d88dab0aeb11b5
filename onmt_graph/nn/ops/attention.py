"""Scaled dot-product attention, by whichever way is fastest for the case."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# Up to this many keys, a CPU trains faster on whole score matrices than with torch's fused kernel.
_MOST_KEYS_UNFUSED = 256
_VECTOR = 16  # floats in a SIMD vector


def is_faster_unfused(query: Tensor, key: Tensor) -> bool:
    """Whether plain products beat the fused kernel: in CPU training, or with transposed keys.

    A search stores its keys transposed.
    """
    is_training_on_cpu = query.is_cpu and query.requires_grad
    return key.stride(2) == 1 or (is_training_on_cpu and key.size(2) <= _MOST_KEYS_UNFUSED)


def attend_unfused(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor,
    dropout: nn.Module | None = None,
    scale: float | None = None,
) -> Tensor:
    """softmax(scale · q kᵀ + bias) v. The scale is 1 / √size unless it is given.

    [rows, heads, queries or keys, size], [rows, heads, queries, keys] -> as `query`
    """
    weights = softmax(dot_products(query, key, scale or query.size(3) ** -0.5) + bias)
    return (dropout(weights) if dropout else weights).to(value.dtype) @ value


def dot_products(query: Tensor, key: Tensor, scale: float = 1.0) -> Tensor:
    """[rows, heads, queries or keys, size] -> scale · q kᵀ [rows, heads, queries, keys]"""
    product = _DotProducts.apply if torch.is_grad_enabled() else _scaled_product
    return product(query.flatten(0, 1), key.flatten(0, 1), scale).unflatten(0, query.shape[:2])


def softmax(scores: Tensor) -> Tensor:
    """Softmax over the last axis.

    On a CPU, torch is ten times slower if the axis is shorter than a SIMD vector, so a short axis
    is padded.
    """
    if not scores.is_cpu or (keys := scores.size(-1)) >= _VECTOR:
        return scores.softmax(-1)
    return F.pad(scores, (0, _VECTOR - keys), value=-torch.inf).softmax(-1)[..., :keys]


def attend(
    query: Tensor, key: Tensor, value: Tensor, is_key: Tensor | None, dropout: nn.Dropout
) -> Tensor:
    """[rows, heads, queries or keys, size] -> [rows, heads, queries, size]

    `is_key` [rows, keys] is false for padding. If it is None, the attention is causal.
    """
    if is_faster_unfused(query, key):
        if is_key is None:
            bias = query.new_full((key.size(2), key.size(2)), -torch.inf).triu_(1)
        else:
            bias = torch.where(is_key[:, None, None], 0.0, -torch.inf).to(query.dtype)
        return attend_unfused(query, key, value, bias, dropout)
    return F.scaled_dot_product_attention(
        query,
        key,
        value,
        attn_mask=None if is_key is None else is_key[:, None, None],
        dropout_p=dropout.p if dropout.training else 0.0,
        is_causal=is_key is None,
    )


def _scaled_product(x: Tensor, y: Tensor, scale: float) -> Tensor:
    """scale · x yᵀ for each of a batch, in one pass"""
    return torch.baddbmm(x.new_empty(()), x, y.mT, beta=0, alpha=scale)


class _DotProducts(torch.autograd.Function):
    """q kᵀ with its own backward. Autograd's key gradient is transposed, and slow to copy."""

    @staticmethod
    def forward(ctx: Any, query: Tensor, key: Tensor, scale: float) -> Tensor:
        ctx.save_for_backward(query, key)
        ctx.scale = scale
        return _scaled_product(query, key, scale)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        query, key = (each.to(gradient.dtype) for each in ctx.saved_tensors)
        of_query = _scaled_product(gradient, key.mT, ctx.scale)
        return of_query, _scaled_product(gradient.mT, query.mT, ctx.scale), None
