"""A linear layer with int8 products, for inference on a CPU."""

import warnings
from contextlib import suppress

import torch
from torch import Tensor, nn


def select_int8_engine() -> bool:
    """Select an int8 engine that works, and return whether there is one.

    On ARM, torch's default is no engine, or one that fails.
    """
    backend = torch.backends.quantized
    for engine in (backend.engine, *backend.supported_engines):
        with suppress(RuntimeError):
            backend.engine = engine
            Int8Linear(torch.ones(1, 1))(torch.ones(1, 1))
            return True
    return False


class Int8Linear(nn.Module):
    """y = W x + b, with each row of W and each row of x rounded on a scale of its own.

    torch's dynamic quantisation has one scale for all of x. A few tokens with large values then
    blur all others, and a result depends on the rest of its batch. Here each row is first mapped
    onto [0, 1], so torch's one scale is always the same:

        y = span · W ((x − low) / span) + low · W 1 + b
    """

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        """weight: [out_size, in_size]; bias: [out_size]"""
        super().__init__()
        scales = weight.abs().amax(1).clamp(min=1e-12) / 127
        zeros = torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings():  # torch deprecates this, and has nothing in its place
            warnings.simplefilter("ignore")
            rounded = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
            self.packed = torch.ops.quantized.linear_prepack(rounded, None)
        self.row_sums, self.bias = rounded.dequantize().sum(1), bias
        # Without VNNI, the x86 engines' sums of 8-bit products overflow, so x gets only 7 bits.
        has_vnni = getattr(torch.cpu, "_is_vnni_supported", bool)()
        self.has_7_bits = not has_vnni and torch.backends.quantized.engine != "qnnpack"

    def forward(self, x: Tensor) -> Tensor:
        """[..., in_size] -> [..., out_size]"""
        low = x.amin(-1, keepdim=True)
        span = (x.amax(-1, keepdim=True) - low).clamp_(min=1e-12)
        y = torch.ops.quantized.linear_dynamic((x - low).div_(span), self.packed, self.has_7_bits)
        y = y.mul_(span) if self.bias is None else torch.addcmul(self.bias, y, span, out=y)
        return y.addcmul_(low, self.row_sums)
