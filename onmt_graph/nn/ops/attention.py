"""Scaled dot-product attention, by whichever way is fastest for the case."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# Up to this many keys, a CPU trains faster on whole score matrices than with torch's fused kernel.
_MOST_KEYS_UNFUSED = 256


def is_faster_unfused(query: Tensor, key: Tensor) -> bool:
    """So it is for a search too, whose keys are stored transposed."""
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
    weights = torch.add(bias, query @ key.mT, alpha=scale or query.size(3) ** -0.5).softmax(3)
    return (dropout(weights) if dropout else weights).to(value.dtype) @ value


def attend(
    query: Tensor, key: Tensor, value: Tensor, is_key: Tensor | None, dropout: nn.Dropout
) -> Tensor:
    """[rows, heads, queries or keys, size] -> [rows, heads, queries, size]

    `is_key` is [rows, keys]. Without it, a query sees the keys up to its own place.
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
