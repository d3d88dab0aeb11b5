"""Sinusoidal position vectors (Vaswani et al. 2017)."""

import torch
from torch import Tensor


def sinusoids(position: Tensor, size: int) -> Tensor:
    """[nodes] -> [nodes, size]: sin and cos of position / 10000^(2i / size), interleaved"""
    rates = 10000.0 ** (-torch.arange(0, size, 2, device=position.device) / size)
    angles = position[:, None] * rates
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)[:, :size]
