"""The precision of matrix products: float32 or bfloat16 in training, int8 in translation."""

import logging
import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
from torch import nn

from onmt_graph.nn.ops.packed_linear import PackedLinear
from onmt_graph.runtime.machine import processor

logger = logging.getLogger(__name__)

# The modules that run at every decoding step.
_AT_EVERY_STEP = ("decoder.transformer_layers", "decoder.rnn", "generator")


def choose_products(modules: Sequence[nn.Module], wants_bfloat16: bool) -> None:
    """Set the precision and back ends for training. `modules` is the model, then its loss."""
    device = next(modules[0].parameters()).device
    if wants_bfloat16 and has_bfloat16(device):
        for module in modules:
            module.forward = partial(_in_bfloat16, module.forward, device)
        if device.type == "cuda":
            keep_recurrence_exact(modules[0])
    elif wants_bfloat16:
        logger.info("graph_bfloat16: this %s has no fast bfloat16; using float32", device.type)
    if device.type == "cpu":  # validation is in float32 either way
        prefer_onednn()
    else:
        avoid_cudnn_attention()


def keep_recurrence_exact(model: nn.Module) -> None:
    """Runs GRUs and LSTMs in float32 under autocast. torch 2.2 has none in bfloat16 for CUDA."""
    for module in model.modules():
        if isinstance(module, nn.RNNCellBase | nn.RNNBase):
            device = next(module.parameters()).device
            module.forward = partial(_in_float32, module.forward, device)


def avoid_cudnn_attention() -> None:
    """Turn off cuDNN attention. It makes a new plan for each shape, and ours change every step."""
    if hasattr(torch.backends.cuda, "enable_cudnn_sdp"):  # torch 2.2 has no such back end
        torch.backends.cuda.enable_cudnn_sdp(False)


def has_bfloat16(device: torch.device) -> bool:
    """Whether bfloat16 beats float32 here. With Intel's AVX512-BF16 it takes 1.6 times as long."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    probes = ("_is_avx512_bf16_supported", "_is_amx_tile_supported")  # not in every torch
    has_avx512_bf16, has_amx = (getattr(torch.cpu, probe, bool)() for probe in probes)
    return has_amx or (has_avx512_bf16 and "Intel" not in processor())


def prefer_onednn() -> None:
    """Use oneDNN for float32 matrix products on AMD CPUs, where MKL is half as fast.

    torch's only switch for this also allows oneDNN to round to bfloat16. oneDNN does that only on
    CPUs with AMX, so the switch stays off on those. On Intel CPUs, MKL is faster.
    """
    products = getattr(torch.backends.mkldnn, "matmul", None)  # not in every torch
    has_amx = getattr(torch.cpu, "_is_amx_tile_supported", lambda: True)()
    has_avx512 = torch.backends.cpu.get_cpu_capability() == "AVX512"
    if products and has_avx512 and not has_amx and "Intel" not in processor():
        products.fp32_precision = "bf16"


def _in_bfloat16(forward: Any, device: torch.device, *args: Any, **kwargs: Any) -> Any:
    """Autocasts a forward pass while gradients are on. Weights stay float32."""
    with torch.autocast(device.type, torch.bfloat16, enabled=torch.is_grad_enabled()):
        return forward(*args, **kwargs)


def _in_float32(forward: Any, device: torch.device, *args: Any) -> Any:
    def exact(x: Any) -> Any:
        """Cast to float32 a tensor, a packed sequence or a tuple of states. None stays None."""
        return tuple(map(exact, x)) if type(x) is tuple else x if x is None else x.float()

    with torch.autocast(device.type, enabled=False):
        return forward(*exact(args))


def lay_out_weights(model: nn.Module) -> None:
    """Rearrange the decoder's weights for the small batches of a decoding step on a CPU.

    The model cannot be trained afterwards.
    """
    is_intel = "Intel" in processor()  # on other CPUs, torch's own products are half as fast
    for name, layer in list(model.named_modules()):
        if name.startswith(_AT_EVERY_STEP) and type(layer) is nn.Linear and layer.weight.is_cpu:
            if PackedLinear.fits(layer.weight) and not is_intel:
                parent, _, child = name.rpartition(".")
                setattr(model.get_submodule(parent), child, PackedLinear(layer.weight, layer.bias))
            else:  # a new parameter, since the embeddings may share the old one
                layer.weight = nn.Parameter(layer.weight.T.contiguous().T, requires_grad=False)


def quantise(model: nn.Module) -> None:
    """Give int8 weights to the layers that run at every step of a search."""
    with warnings.catch_warnings():  # torch deprecates this, and has nothing in its place
        warnings.simplefilter("ignore")
        from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic

        layers = {
            name: per_channel_dynamic_qconfig
            for name, module in model.named_modules()
            if name.startswith(_AT_EVERY_STEP)
            and type(module) in (nn.Linear, nn.LSTMCell, nn.GRUCell)
        }
        quantize_dynamic(model, layers, inplace=True)
