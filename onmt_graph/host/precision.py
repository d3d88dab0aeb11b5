"""Training with bfloat16 matrix products, where the hardware has them."""

from collections.abc import Callable
from typing import Any

import torch
from torch import nn


def has_bfloat16(device: torch.device) -> bool:
    """Emulated bfloat16 is many times slower than float32, so only native support counts."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    probes = ("_is_avx512_bf16_supported", "_is_amx_tile_supported")  # not in every torch
    return any(getattr(torch.cpu, probe, bool)() for probe in probes)


def train_in_bfloat16(module: nn.Module, device: torch.device) -> None:
    """Autocast the module's forward pass while gradients are on. Weights stay float32."""
    forward: Callable[..., Any] = module.forward

    def autocast_forward(*args: Any, **kwargs: Any) -> Any:
        with torch.autocast(device.type, torch.bfloat16, enabled=torch.is_grad_enabled()):
            return forward(*args, **kwargs)

    module.forward = autocast_forward
