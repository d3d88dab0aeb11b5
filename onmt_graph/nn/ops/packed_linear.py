"""A linear layer whose weights are laid out once for a CPU's products, for inference."""

import torch
from torch import Tensor, nn

_USUAL_ROWS = 150  # hypotheses in a step of a search


class PackedLinear(nn.Module):
    """y = W x + b, in float32.

    torch's Linear repacks W for every product, which does not pay for the few rows of a search
    step.
    """

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        """weight: [out_size, in_size]; bias: [out_size]"""
        super().__init__()
        self.bias = None if bias is None else bias.detach()
        self.packed = torch.ops.mkldnn._reorder_linear_weight(weight.detach(), _USUAL_ROWS)

    @staticmethod
    def fits(weight: Tensor) -> bool:
        has_avx = torch.backends.cpu.get_cpu_capability().startswith("AVX")
        is_plain = weight.is_cpu and weight.dtype == torch.float32
        return is_plain and has_avx and torch.backends.mkldnn.is_available()

    def forward(self, x: Tensor) -> Tensor:
        """[..., in_size] -> [..., out_size]"""
        return torch.ops.mkldnn._linear_pointwise(x, self.packed, self.bias, "none", [], "")
