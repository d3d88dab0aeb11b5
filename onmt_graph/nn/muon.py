"""The Muon optimiser (Jordan et al. 2024), scaled to share Adam's learning rate (Liu et al. 2025).

torch has Muon from 2.9 on, but OpenNMT-py pins torch 2.2. torch's version also rejects stacks of
matrices, such as relation weights, and always computes in bfloat16, which most CPUs only emulate.
"""

import math
from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

# Coefficients of three odd quintic polynomials (Amsel et al. 2025). Each is the closest to 1 over
# the output range of the one before, widened by 2% for rounding. Applied in turn, they map all of
# [0.015, 1] to within 0.18 of 1.
_NEWTON_SCHULZ = ((7.7538, -21.5729, 15.278), (3.3682, -2.4323, 0.4733), (2.384, -1.6929, 0.3974))
_ADAM_UPDATE_RMS = 0.2


class Muon(torch.optim.Optimizer):
    """Nesterov momentum whose update is orthogonalised. Parameters are [..., rows, columns]."""

    def __init__(
        self,
        params: Iterable[Tensor],
        lr: float,
        momentum: float = 0.95,
        weight_decay: float = 0.0,
        dtype: torch.dtype = torch.float32,
    ) -> None:
        super().__init__(params, {"lr": lr, "momentum": momentum, "weight_decay": weight_decay})
        self.dtype = dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for param in group["params"]:
                if param.grad is not None:
                    by_shape[param.shape].append(param)
            for shape, params in by_shape.items():
                directions = torch.stack([self._direction(p, group["momentum"]) for p in params])
                updates = orthogonalise(directions.view(-1, *shape[-2:])).reshape(directions.shape)
                rate = group["lr"] * _ADAM_UPDATE_RMS * math.sqrt(max(shape[-2:]))
                for param, update in zip(params, updates, strict=True):
                    param.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update, alpha=rate)

    def _direction(self, param: Tensor, momentum: float) -> Tensor:
        assert param.grad is not None
        state = self.state[param]
        if not state:
            state["momentum"] = torch.zeros_like(param)
        state["momentum"].lerp_(param.grad, 1 - momentum)
        return param.grad.lerp(state["momentum"], momentum).to(self.dtype)


def orthogonalise(x: Tensor) -> Tensor:
    """[matrices, rows, columns] -> the same, with each singular value brought near 1"""
    if x.size(1) > x.size(2):
        return orthogonalise(x.mT.contiguous()).mT.contiguous()
    x = x / x.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    (a, b, c), *later = _NEWTON_SCHULZ
    # (Σ σ⁸)^⅛ bounds the largest σ some three times more tightly than the Frobenius norm. That
    # saves an iteration, and comes from products which the first one needs anyway.
    exact = torch.promote_types(x.dtype, torch.float32)
    gram = x @ x.mT
    gram, square = gram.to(exact), (gram @ gram).to(exact)
    bound = square.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12) ** 0.25
    factor = gram.mul_(b / bound**3).add_(square.mul_(c / bound**5))
    factor.diagonal(dim1=1, dim2=2).add_(a / bound[:, 0])
    x = factor.to(x.dtype) @ x
    for a, b, c in later:
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
