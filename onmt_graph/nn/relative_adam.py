"""Adam with steps in proportion to each weight's size, as in Adafactor (Shazeer and Stern 2018)."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor


def relative_adam(
    params: Iterable[Tensor], rate: float, betas: tuple[float, float]
) -> torch.optim.Adam:
    """A tensor's rate is `rate` times the root mean square that it has now, or 1 if it is all 0.

    T5's matrices differ in size a hundredfold, so no single rate suits them. The caller must set
    each group's `lr` before every step, as the host does.
    """
    sizes = ((each, float(each.detach().square().mean().sqrt())) for each in params)
    groups = [{"params": [each], "scale": size or 1.0} for each, size in sizes]
    adam = torch.optim.Adam(groups, rate, betas)
    adam.register_step_pre_hook(_scale_rates)
    return adam


def _scale_rates(adam: torch.optim.Optimizer, *_: Any) -> None:
    for group in adam.param_groups:
        group["lr"] *= group["scale"]
