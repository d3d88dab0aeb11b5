"""Dropout that is cheap on a CPU."""

from functools import lru_cache
from typing import Any

import torch
from torch import Tensor, nn

_WINDOWS = 2**20  # offsets in the strip at which a mask can start
_SHORTEST_STRIP, _LONGEST_STRIP = 2**21, 2**25


class Dropout(nn.Dropout):
    """Cuts each mask at a random offset from one long, precomputed random mask, the "strip".

    On a CPU, drawing a fresh mask costs ten times as much as applying it.
    """

    def forward(self, input: Tensor) -> Tensor:
        mask = self._mask(input)
        return super().forward(input) if mask is None else input * mask

    def add(self, residual: Tensor, update: Tensor) -> Tensor:
        """residual + dropout(update), in one pass"""
        update = update.to(residual.dtype)
        mask = self._mask(update)
        return residual + self(update) if mask is None else _AddMasked.apply(residual, update, mask)

    def _mask(self, like: Tensor) -> Tensor | None:
        length = max(_SHORTEST_STRIP, 1 << (like.numel() + _WINDOWS).bit_length())
        if not (self.training and like.is_cpu and 0 < self.p < 1 and length <= _LONGEST_STRIP):
            return None
        start = int(torch.randint(_WINDOWS, ()))
        return _strip(self.p, like.dtype, length)[start : start + like.numel()].view(like.shape)


class _AddMasked(torch.autograd.Function):
    """`addcmul` with a cheaper backward. torch's takes an extra pass to multiply the mask by 1."""

    @staticmethod
    def forward(ctx: Any, residual: Tensor, update: Tensor, mask: Tensor) -> Tensor:
        ctx.save_for_backward(mask)
        return torch.addcmul(residual, update, mask)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        return gradient, gradient * ctx.saved_tensors[0], None


@lru_cache(maxsize=8)
@torch.inference_mode(False)
def _strip(rate: float, dtype: torch.dtype, length: int) -> Tensor:
    """-> [length], each 0 or 1 / (1 − rate).

    The seed is fixed, so that the masks depend only on torch's global seed.
    """
    draws = torch.rand(length, generator=torch.Generator().manual_seed(0))
    return draws.ge_(rate).div_(1 - rate).to(dtype)
