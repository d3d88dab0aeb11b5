"""Adam with steps in proportion to each weight's size, as in Adafactor (Shazeer and Stern 2018)."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor


def relative_adam(
    params: Iterable[Tensor], rate: float, betas: tuple[float, float]
) -> torch.optim.Adam:
    """Scale each tensor's learning rate by its initial root mean square, or by 1 if that is 0.

    The values in T5's matrices differ in magnitude a hundredfold, so no single rate suits them. The
    caller must set each group's `lr` before every step, as OpenNMT-py does.
    """
    sizes = ((each, float(each.detach().square().mean().sqrt())) for each in params)
    groups = [{"params": [each], "scale": size or 1.0} for each, size in sizes]
    adam = torch.optim.Adam(groups, rate, betas)
    adam.register_step_pre_hook(_scale_rates)
    return adam


def _scale_rates(adam: torch.optim.Optimizer, *_: Any) -> None:
    for group in adam.param_groups:
        group["lr"] *= group["scale"]
