"""A faster top-k for long rows on a CPU."""

import torch
from torch import Tensor

_BLOCK = 128  # scores


def top_k(scores: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """As `scores.topk(k)` for [rows, n]: the values and their places, each [rows, k].

    On a CPU, torch's `amax` is vectorised and its `topk` is not. So this searches only the k blocks
    with the highest maxima, and the remainder after the last whole block.
    """
    (rows, size), blocks = scores.shape, scores.size(1) // _BLOCK
    if not scores.is_cpu or blocks < 4 * k:
        return scores.topk(k)
    best = scores.unfold(1, _BLOCK, _BLOCK).amax(2).topk(k).indices  # [rows, k]
    within = (best[:, :, None] * _BLOCK + torch.arange(_BLOCK)).flatten(1)
    places = torch.cat([within, torch.arange(blocks * _BLOCK, size).expand(rows, -1)], dim=1)
    values, among = scores.gather(1, places).topk(k)
    return values, places.gather(1, among)
