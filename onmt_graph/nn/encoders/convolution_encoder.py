"""Stacks of graph convolutions, joined as in Marcheggiani and Perez-Beltrachini 2018."""

from dataclasses import dataclass
from typing import Literal, get_args

import torch
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch
from onmt_graph.nn.encoders.convolutions import DirectedConv, GatedConv, RelationalConv
from onmt_graph.nn.encoders.relation_weights import Sharing
from onmt_graph.nn.ops.dropout import Dropout

CONVOLUTION_KINDS = ("gcn", "rgcn")

Connections = Literal["none", "residual", "dense"]


@dataclass(frozen=True, kw_only=True)
class ConvolutionConfig:
    """docs/models.md gives the equations."""

    kind: str
    size: int
    num_labels: int
    layers: int = 4
    connections: Connections = "dense"
    relation_weights: Sharing | Literal["direction"] = "direction"
    num_bases: int = 16
    dropout: float = 0.0

    def __post_init__(self) -> None:
        if self.kind not in CONVOLUTION_KINDS:
            raise ValueError(f"unknown encoder {self.kind}; choose from gcn, rgcn")
        if self.connections not in get_args(Connections):
            raise ValueError(f"unknown connections {self.connections}")
        if self.kind == "gcn" and self.relation_weights != "direction":
            raise ValueError(
                f"gcn has a matrix for each direction, not {self.relation_weights} weights"
            )


class ConvolutionEncoder(nn.Module):
    """`none`: h ← layer(h).  `residual`: h ← h + layer(h).  `dense`: h ← [h ‖ layer(h)].

    The dense concatenation is projected back to the hidden size. A LayerNorm comes last.
    """

    def __init__(self, config: ConvolutionConfig) -> None:
        super().__init__()
        self.connections = config.connections
        is_dense = config.connections == "dense"
        *in_sizes, out_size = [config.size * (1 + n * is_dense) for n in range(config.layers + 1)]
        self.layers = nn.ModuleList(_layer(config, in_size) for in_size in in_sizes)
        self.dropout = Dropout(config.dropout)
        self.merge = nn.Linear(out_size, config.size, bias=False) if is_dense else nn.Identity()
        self.norm = nn.LayerNorm(config.size)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        for layer in self.layers:
            new = self.dropout(layer(x, graph))
            if self.connections == "dense":
                x = torch.cat([x, new], dim=1)
            else:
                x = x + new if self.connections == "residual" else new
        return self.norm(self.merge(x).to(x.dtype))


def _layer(config: ConvolutionConfig, in_size: int) -> nn.Module:
    sizes = in_size, config.size, config.num_labels
    if config.kind == "gcn":
        return GatedConv(*sizes)
    if config.relation_weights == "direction":
        return DirectedConv(*sizes)
    return RelationalConv(*sizes, config.relation_weights, config.num_bases)
