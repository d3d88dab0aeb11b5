"""Several graphs as one flat list of nodes and one of edges."""

from dataclasses import dataclass, fields
from functools import cached_property

import torch
from torch import Tensor

from onmt_graph.nn.routes import Routes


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

    def to(self, device: torch.device | str) -> "GraphBatch":
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return GraphBatch(**{name: x.to(device) for name, x in values.items() if x is not None})

    @cached_property
    def mask(self) -> Tensor:
        """[graphs, most nodes], true where the padded layout holds a node"""
        return torch.arange(int(self.sizes.max()), device=self.sizes.device) < self.sizes[:, None]

    def pad(self, x: Tensor) -> Tensor:
        """[nodes, ...] -> [graphs, most nodes, ...], filled up with zeros"""
        padded = x.new_zeros(self.mask.numel(), *x.shape[1:])
        return padded.index_copy_(0, self._slots, x).unflatten(0, self.mask.shape)

    def unpad(self, x: Tensor) -> Tensor:
        """[graphs, most nodes, ...] -> [nodes, ...]"""
        return x.flatten(0, 1).index_select(0, self._slots)

    def mean(self, x: Tensor) -> Tensor:
        """[nodes, size] -> [graphs, size]"""
        return self.pad(x).sum(1) / self.sizes[:, None]

    @cached_property
    def _slots(self) -> Tensor:
        return self.mask.flatten().nonzero().squeeze(1)

    @cached_property
    def _routes(self) -> Routes:
        return Routes.build(len(self.tokens), self.edge_index, self.edge_label, self.edge_inverse)


def routes_of(graph: GraphBatch) -> Routes:
    """Worked out once for a batch, and shared by all layers."""
    return graph._routes
