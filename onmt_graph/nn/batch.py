"""Several graphs as one flat list of nodes and one of edges."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import ClassVar

import torch
from torch import Tensor

from onmt_graph.nn.bundles import Bundles
from onmt_graph.nn.ops.padding import Padding, send
from onmt_graph.nn.ops.routes import Edges, Routes


@dataclass(frozen=True, eq=False, kw_only=True)
class GraphBatch:
    """The nodes of graph 0 come first, then those of graph 1, and so on. No graph is empty."""

    sizes: Tensor  # [graphs], nodes in each
    tokens: Tensor  # [nodes]
    entity: Tensor  # [nodes], the index of a node's entity in its graph
    position: Tensor  # [nodes], a node's place in its entity
    edge_index: Tensor  # [2, edges], source and target node
    edge_label: Tensor  # [edges]
    edge_inverse: Tensor  # [edges], bool
    row_graph: Tensor  # [rows], the graph that each target text describes
    features: Tensor | None = None  # [nodes, features]
    _on_cpu: ClassVar["GraphBatch | None"] = None  # the CPU original, which `to` sets on its result

    @classmethod
    def from_edges(cls, sizes: Tensor, edge_index: Tensor, edge_label: Tensor) -> "GraphBatch":
        """Make a batch for your own node vectors, adding an inverse for each edge.

        `sizes` is [graphs], `edge_index` is [2, edges] and `edge_label` is [edges].
        """
        blank = sizes.new_zeros(int(sizes.sum()))
        return cls(
            sizes=sizes,
            tokens=blank,
            entity=torch.arange(len(blank), device=sizes.device)
            - (sizes.cumsum(0) - sizes).repeat_interleave(sizes),
            position=blank,
            edge_index=torch.cat([edge_index, edge_index.flip(0)], dim=1),
            edge_label=edge_label.repeat(2),
            edge_inverse=torch.arange(2 * len(edge_label), device=sizes.device) >= len(edge_label),
            row_graph=torch.arange(len(sizes), device=sizes.device),
        )

    def to(self, device: torch.device | str) -> "GraphBatch":
        """Move the batch. It keeps its CPU original, to compute indices without a GPU sync."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        moved = GraphBatch(**{name: send(x, device) for name, x in values.items() if x is not None})
        if self.sizes.is_cpu and not moved.sizes.is_cpu:
            object.__setattr__(moved, "_on_cpu", self)
        return moved

    @property
    def mask(self) -> Tensor:
        """[graphs, most nodes], true where the padded layout holds a node"""
        return self._padding.mask

    def pad(self, x: Tensor) -> Tensor:
        """[nodes, ...] -> [graphs, most nodes, ...], filled up with zeros"""
        return self._padding.pad(x)

    def unpad(self, x: Tensor) -> Tensor:
        """[graphs, most nodes, ...] -> [nodes, ...]"""
        return self._padding.unpad(x)

    def mean(self, x: Tensor) -> Tensor:
        """[nodes, size] -> [graphs, size]"""
        return self.pad(x).sum(1) / self.sizes[:, None]

    @cached_property
    def _padding(self) -> Padding:
        return Padding.of((self._on_cpu or self).sizes).to(self.sizes.device)

    @cached_property
    def _routes(self) -> Routes:
        return Routes(len(self.tokens), self._edges(), self.sizes.device)

    @cached_property
    def _bundles(self) -> Bundles:
        entity = (self._on_cpu or self).entity.cpu().numpy()
        return Bundles(entity, self._edges(), self.sizes.device)

    def _edges(self) -> Edges:
        graph = self._on_cpu or self
        return Edges.of(graph.edge_index, graph.edge_label, graph.edge_inverse)


def padding_of(graph: GraphBatch) -> Padding:
    return graph._padding


def routes_of(graph: GraphBatch) -> Routes:
    """Return the batch's routes, which are computed once and shared by all layers."""
    return graph._routes


def bundles_of(graph: GraphBatch) -> Bundles:
    return graph._bundles
