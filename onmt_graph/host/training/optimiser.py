"""Adds `optim: muon`, `optim: relative_adam` and `decay_method: linear` to the host."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

import onmt.utils.optimizers
import torch
from onmt.utils.optimizers import MultipleOptimizer
from torch import nn

from onmt_graph.host.seam import Host, wraps
from onmt_graph.neural.settings.records import is_graph_run
from onmt_graph.nn.muon import Muon
from onmt_graph.nn.relative_adam import relative_adam
from onmt_graph.runtime.precision import has_bfloat16

# A thinner parameter is treated as a stack of vectors, such as one per head, and gets Adam.
_LEAST_MATRIX_SIDE = 17
_HAS_FUSED_ADAM = torch.__version__ >= "2.4"  # on a CPU


@wraps(onmt.utils.optimizers, "build_torch_optimizer")
def _build_torch_optimizer(host: Host, model: nn.Module, opt: Namespace) -> Any:
    optimiser = {"muon": _muon, "relative_adam": _relative_adam}.get(opt.optim, host)(model, opt)
    if is_graph_run(opt) and next(model.parameters()).is_cpu:
        for each in getattr(optimiser, "optimizers", [optimiser]):
            if type(each) is torch.optim.Adam:
                each.register_step_pre_hook(_fuse)
    return optimiser


def _fuse(adam: torch.optim.Optimizer, *_: object) -> None:
    """Choose fused Adam at every step, because loading a checkpoint overwrites the setting."""
    for group in adam.param_groups:
        group["fused"] = _HAS_FUSED_ADAM


def _relative_adam(model: nn.Module, opt: Namespace) -> torch.optim.Adam:
    params = (param for param in model.parameters() if param.requires_grad)
    return relative_adam(params, opt.learning_rate, (opt.adam_beta1, opt.adam_beta2))


def _muon(model: nn.Module, opt: Namespace) -> MultipleOptimizer:
    """Muon for the hidden matrices; Adam for embeddings, the output layer and vectors."""
    tables = [module for module in model.modules() if isinstance(module, nn.Embedding)]
    by_token = {
        p for module in (*tables, model.get_submodule("generator")) for p in module.parameters()
    }
    matrices: list[nn.Parameter] = []
    others: list[nn.Parameter] = []
    for param in model.parameters():
        if param.requires_grad:
            is_matrix = param.dim() > 1 and min(param.shape[-2:]) >= _LEAST_MATRIX_SIDE
            (matrices if is_matrix and param not in by_token else others).append(param)

    rate = opt.learning_rate
    optimisers: list[torch.optim.Optimizer] = []
    if matrices:
        dtype = torch.bfloat16 if has_bfloat16(matrices[0].device) else torch.float32
        optimisers.append(Muon(matrices, rate, weight_decay=opt.graph_weight_decay, dtype=dtype))
    if others:
        optimisers.append(torch.optim.Adam(others, rate, (opt.adam_beta1, opt.adam_beta2)))
    return MultipleOptimizer(optimisers)


@wraps(onmt.utils.optimizers, "make_learning_rate_decay_fn")
def _make_learning_rate_decay_fn(host: Host, opt: Namespace) -> Callable[[int], float] | None:
    if opt.decay_method != "linear":
        return host(opt)
    return linear_schedule(opt.warmup_steps, opt.train_steps)


def linear_schedule(warmup_steps: int, last_step: int) -> Callable[[int], float]:
    """Return a factor that rises to 1 over the warm-up, and is 0 just after the last step."""
    peak, end = max(warmup_steps, 1), last_step + 1
    return lambda step: max(0.0, min(step / peak, (end - step) / max(end - peak, 1)))
