"""The six ways in which Ribeiro et al. 2020 arrange global and local layers."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch
from onmt_graph.nn.encoders.code_variant import GatedSteps, NeighbourAttention
from onmt_graph.nn.encoders.config import AttentionConfig
from onmt_graph.nn.encoders.global_layer import FeedForward, GlobalAttention, GlobalLayer
from onmt_graph.nn.encoders.local_layer import LocalAttention, LocalLayer
from onmt_graph.nn.ops.dropout import Dropout


class AttentionEncoder(nn.Module):
    """Node vectors in, node vectors out, with a LayerNorm after the last layer."""

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.layers = Cascade(
            _arrange_as_in_code(config) if config.as_in_code else _arrange(config)
        )
        self.norm = nn.LayerNorm(config.size)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        return self.norm(self.layers(x, graph))

    def set_dropout(self, dropout: float, global_attention: float, local_attention: float) -> None:
        """Change the three rates of the config, as a dropout schedule does."""
        rates = {
            GlobalAttention: global_attention,
            LocalAttention: local_attention,
            NeighbourAttention: local_attention,
        }
        for module in self.modules():
            if isinstance(layer := getattr(module, "dropout", None), Dropout):
                layer.p = rates.get(type(module), dropout)


class Cascade(nn.ModuleList):
    """Each module reads the output of the one before."""

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        for module in self:
            x = module(x, graph)
        return x


class Norm(nn.LayerNorm):
    """A LayerNorm that accepts the graph argument, so that it fits into a Cascade."""

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:  # type: ignore[override]
        return super().forward(x)


class Parallel(nn.Module):
    """W [first(h) ‖ second(h)]"""

    def __init__(self, size: int, branches: Iterable[nn.Module]) -> None:
        super().__init__()
        self.branches = nn.ModuleList(branches)
        self.merge = nn.Linear(len(self.branches) * size, size, bias=False)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        return self.merge(torch.cat([branch(x, graph) for branch in self.branches], dim=1))


class ParallelLayer(nn.Module):
    """A global layer whose attention has a local one beside it. With n = LayerNorm(h):

    ĥ_v = h_v + W [global(n)_v ‖ local(n)_v]        h'_v = ĥ_v + FFN(LayerNorm(ĥ_v))
    """

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(config.size)
        self.attention = Parallel(config.size, [GlobalAttention(config), LocalAttention(config)])
        self.dropout = Dropout(config.dropout)
        self.feed_forward = FeedForward(config) if config.feed_forward else nn.Identity()

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        return self.feed_forward(self.dropout.add(x, self.attention(self.norm(x), graph)))


def _arrange(config: AttentionConfig) -> list[nn.Module]:
    def global_stack() -> list[nn.Module]:
        return [GlobalLayer(config) for _ in range(config.global_layers)]

    def local_stack() -> list[nn.Module]:
        return [LocalLayer(config) for _ in range(config.local_layers)]

    match config.kind:
        case "gat-global":
            return global_stack()
        case "gat-local":
            return local_stack()
        case "pge":
            return [Parallel(config.size, [Cascade(global_stack()), Cascade(local_stack())])]
        case "cge":
            return global_stack() + local_stack()
        case "pge-lw":
            return [ParallelLayer(config) for _ in range(config.global_layers)]
        case _:  # cge-lw
            pairs = zip(global_stack(), local_stack(), strict=True)
            return [layer for pair in pairs for layer in pair]


def _arrange_as_in_code(config: AttentionConfig) -> list[nn.Module]:
    def stack(make: type[GlobalLayer | NeighbourAttention], layers: int) -> list[nn.Module]:
        return [make(config) for _ in range(layers)]

    global_layers = stack(GlobalLayer, config.global_layers * (config.kind != "gat-local"))
    messages = stack(NeighbourAttention, config.local_layers * (config.kind != "gat-global"))
    match config.kind:
        case "pge":
            branches = Cascade([*global_layers, Norm(config.size)]), GatedSteps(config, messages)
            return [Parallel(config.size, branches)]
        case "cge":
            return [*global_layers, Norm(config.size), GatedSteps(config, messages)]
        case "pge-lw":
            pairs = zip(global_layers, messages, strict=True)
            return [GatedSteps(config, [Parallel(config.size, pair) for pair in pairs])]
        case "cge-lw":
            return [GatedSteps(config, messages, before=global_layers)]
        case _:  # gat-global or gat-local
            return [*global_layers, GatedSteps(config, messages)]
