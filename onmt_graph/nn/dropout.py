"""Dropout that is cheap on a CPU."""

import torch
from torch import Tensor, nn

_LEVELS = 2**16


class Dropout(nn.Dropout):
    """Cuts each 64-bit random number into four 16-bit draws, where torch spends one a value.

    On a CPU, drawing the mask is most of dropout's cost. The rate is rounded to 1/65,536.
    """

    def forward(self, input: Tensor) -> Tensor:
        dropped = round(self.p * _LEVELS)
        if not self.training or input.device.type != "cpu" or dropped in (0, _LEVELS):
            return super().forward(input)
        count = input.numel()
        words = torch.empty((count + 3) // 4, dtype=torch.int64).random_(-(2**63), None)
        draws = words.view(torch.int16)[:count].view(input.shape)
        # Comparing into int16 avoids a slow conversion from bool.
        keep = torch.ge(draws, dropped - _LEVELS // 2, out=torch.empty_like(draws)).to(input.dtype)
        return input * keep.mul_(_LEVELS / (_LEVELS - dropped))
