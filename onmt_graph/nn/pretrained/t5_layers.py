"""The parts that T5's encoder and decoder share (Raffel et al. 2020).

OpenNMT-py's Transformer cannot be reused: it needs heads · head size = size, which does not hold
for Flan-T5-small and T5-3B. No weight here is initialised, since a checkpoint supplies them all.

T5's residual stream exceeds the range of float16. So it stays float32 in any precision, and so do
the feed-forward layers' down projections, whose large outputs it sums.
"""

import math
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from onmt_graph.nn.ops.attention import attend_unfused, is_faster_unfused
from onmt_graph.nn.ops.dropout import Dropout
from onmt_graph.nn.ops.int8 import Int8Linear
from onmt_graph.nn.ops.packed_linear import PackedLinear


@dataclass(frozen=True, kw_only=True)
class T5Config:
    vocabulary_size: int
    size: int
    heads: int
    head_size: int
    feed_forward_size: int
    encoder_layers: int
    decoder_layers: int
    is_gated: bool  # GEGLU in place of ReLU
    is_tied: bool  # whether the output layer is the embedding table
    buckets: int = 32
    max_distance: int = 128
    epsilon: float = 1e-6


def widened(x: Tensor) -> Tensor:
    """Convert to at least float32."""
    return x.to(torch.promote_types(x.dtype, torch.float32))


class Linear(nn.Linear):
    def __init__(self, in_size: int, out_size: int) -> None:
        super().__init__(in_size, out_size, bias=False)

    def reset_parameters(self) -> None:
        pass


def speed_up(model: nn.Module, int8: bool) -> None:
    """Replace each `Linear` with a faster one for a CPU. The model can then only generate."""
    for parent in list(model.modules()):
        if isinstance(parent, SelfAttention):
            parent.join_projections()
        elif isinstance(parent, FeedForward):
            parent.down.float()
        for name, layer in parent.named_children():
            if isinstance(layer, Linear) and int8:
                setattr(parent, name, Int8Linear(layer.weight.detach()))
            elif isinstance(layer, Linear) and PackedLinear.fits(layer.weight):
                setattr(parent, name, PackedLinear(layer.weight))


class Embedding(nn.Embedding):
    def reset_parameters(self) -> None:
        pass


class RMSNorm(nn.Module):
    """y = g ∘ x / √(mean(x²) + ε)"""

    def __init__(self, config: T5Config) -> None:
        super().__init__()
        self.weight, self.epsilon = nn.Parameter(torch.ones(config.size)), config.epsilon

    def forward(self, x: Tensor) -> Tensor:
        """[..., size] -> the same, in the precision of the weights"""
        scale = (x.square().mean(-1, keepdim=True) + self.epsilon).rsqrt()
        return (x * scale).to(self.weight.dtype) * self.weight


class Attention(nn.Module):
    """softmax(q kᵀ + bias) v, with no scaling. Callers lay out the heads, each in its own way."""

    def __init__(self, config: T5Config) -> None:
        super().__init__()
        inner = config.heads * config.head_size
        self.norm = RMSNorm(config)
        self.query, self.key, self.value = (Linear(config.size, inner) for _ in range(3))
        self.output = Linear(inner, config.size)
        self.weight_dropout, self.dropout = nn.Dropout(0.0), Dropout(0.0)

    def attend(self, query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
        """[rows, heads, queries or keys, head size], [rows, heads, queries, keys] -> as `query`"""
        if bias.dtype == torch.bool:
            bias = torch.where(bias, 0.0, -torch.inf)
        if is_faster_unfused(query, key):
            return attend_unfused(query, key, value, bias, self.weight_dropout, scale=1.0)
        rate, bias = self.weight_dropout.p * self.training, bias.to(query.dtype)
        return F.scaled_dot_product_attention(query, key, value, bias, rate, scale=1.0)

    def add(self, x: Tensor, attended: Tensor) -> Tensor:
        """[..., size], [..., inner size] -> [..., size]"""
        return self.dropout.add(x, self.output(attended))


class SelfAttention(Attention):
    def project(self, x: Tensor) -> Sequence[Tensor]:
        """[..., size] -> the queries, keys and values, each [..., inner size]"""
        normed = self.norm(x)
        if hasattr(self, "joined"):
            return self.joined(normed).chunk(3, dim=-1)
        return self.query(normed), self.key(normed), self.value(normed)

    def join_projections(self) -> None:
        """Merge q, k and v for inference: one product is faster, and int8 rounds x only once."""
        weight = torch.cat([self.query.weight, self.key.weight, self.value.weight]).detach()
        self.joined = Linear(weight.size(1), len(weight))
        self.joined.weight = nn.Parameter(weight, requires_grad=False)
        del self.query, self.key, self.value


class FeedForward(nn.Module):
    """x + W_down ReLU(W_up n), or gated, x + W_down (GELU(W_gate n) ∘ W_up n), with n = norm(x)"""

    def __init__(self, config: T5Config) -> None:
        super().__init__()
        self.norm, self.dropout = RMSNorm(config), Dropout(0.0)
        self.gate = Linear(config.size, config.feed_forward_size) if config.is_gated else None
        self.up = Linear(config.size, config.feed_forward_size)
        self.down = Linear(config.feed_forward_size, config.size)

    def forward(self, x: Tensor) -> Tensor:
        """[..., size] -> the same"""
        hidden = self.up(normed := self.norm(x))
        if is_half := hidden.dtype == torch.float16:
            hidden = hidden.float()
        if self.gate is None:
            hidden = hidden.relu_()
        else:
            hidden = hidden * F.gelu(self.gate(normed), approximate="tanh")
        with torch.autocast(x.device.type, enabled=False) if is_half else nullcontext():
            return self.dropout.add(x, self.down(self.dropout(hidden)))


class PositionBias(nn.Module):
    """A bias for each head and bucket of distances. Near distances have a bucket each, and the
    others share buckets that grow logarithmically."""

    def __init__(self, config: T5Config, is_two_way: bool) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(config.buckets, config.heads))
        self.is_two_way, self.max_distance = is_two_way, config.max_distance

    def forward(self, distances: Tensor) -> Tensor:
        """[...], the key's position minus the query's -> [..., heads]"""
        buckets = len(self.weight) // (1 + self.is_two_way)  # for one direction
        length = distances.abs() if self.is_two_way else (-distances).clamp(min=0)
        exact = buckets // 2
        share = (length.clamp(min=exact) / exact).log() / math.log(self.max_distance / exact)
        far = (exact + (share * (buckets - exact)).long()).clamp(max=buckets - 1)
        bucket = torch.where(length < exact, length, far)
        return F.embedding(bucket + buckets * (distances > 0) * self.is_two_way, self.weight)


class Stack(nn.Module):
    """Layers with a norm after the last."""

    def __init__(self, config: T5Config, layers: list[nn.Module], is_two_way: bool) -> None:
        super().__init__()
        self.layers: Any = nn.ModuleList(layers)
        self.position_bias = PositionBias(config, is_two_way)
        self.norm, self.dropout, self.heads = RMSNorm(config), Dropout(0.0), config.heads

    def update_dropout(self, dropout: float, attention_dropout: float) -> None:
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = dropout if isinstance(module, Dropout) else attention_dropout
