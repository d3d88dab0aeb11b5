"""Scaled dot-product attention, by whichever way is fastest for the case."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# Up to this many keys, a CPU trains faster on whole score matrices than with torch's fused kernel.
_MOST_KEYS_UNFUSED = 256


def is_faster_unfused(query: Tensor, key: Tensor) -> bool:
    return query.is_cpu and query.requires_grad and key.size(2) <= _MOST_KEYS_UNFUSED


def attend(
    query: Tensor, key: Tensor, value: Tensor, is_key: Tensor | None, dropout: nn.Dropout
) -> Tensor:
    """[rows, heads, queries or keys, size] -> [rows, heads, queries, size]

    `is_key` is [rows, keys]. Without it, a query sees the keys up to its own place.
    """
    rows, heads, keys, size = key.shape
    if is_faster_unfused(query, key):
        if is_key is None:
            bias = query.new_full((keys, keys), -torch.inf).triu_(1)
        else:
            bias = query.new_zeros(rows, heads, keys).masked_fill_(~is_key[:, None], -torch.inf)
            bias = bias.view(-1, 1, keys)
        scores = torch.baddbmm(bias, query.flatten(0, 1), key.flatten(0, 1).mT, alpha=size**-0.5)
        return (dropout(scores.softmax(2)) @ value.flatten(0, 1)).view(query.shape)
    return F.scaled_dot_product_attention(
        query,
        key,
        value,
        attn_mask=None if is_key is None else is_key[:, None, None],
        dropout_p=dropout.p if dropout.training else 0.0,
        is_causal=is_key is None,
    )
