"""Graph convolutions. Each sums, over a node's incoming edges (u, r) and the node itself, a
message that is computed once for each (node, relation) pair."""

import torch
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch, bundles_of, routes_of
from onmt_graph.nn.encoders.relation_weights import RelationWeights, Sharing
from onmt_graph.nn.ops.routes import DIRECTIONS, Routes, num_relations


class RelationalConv(nn.Module):
    """R-GCN layer with a matrix for each label and direction (Hong et al. 2019, eq. 1).

        h'_v = ReLU(W h_v + Σ W_e h_u)

    Time is O((nodes + links between entities)·d² + edges·d).
    """

    def __init__(
        self, in_size: int, size: int, num_labels: int, sharing: Sharing, num_bases: int
    ) -> None:
        super().__init__()
        self.weights = RelationWeights(in_size, size, num_relations(num_labels), sharing, num_bases)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, in_size] -> [nodes, size]"""
        bundles = bundles_of(graph)
        return bundles.convolve(x, self.weights(bundles.relations)).relu()


class DirectedConv(nn.Module):
    """R-GCN layer with a matrix per direction and a vector per label (Hong et al. 2019, eq. 2).

        h'_v = ReLU(W h_v + Σ (W_dir(e) h_u) ∘ r_e)

    Time is O(nodes·d² + edges·d).
    """

    def __init__(self, in_size: int, size: int, num_labels: int) -> None:
        super().__init__()
        self.project = _ByDirection(in_size, size)
        self.label_vectors = nn.Parameter(torch.randn(num_labels, size))

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, in_size] -> [nodes, size]"""
        routes = routes_of(graph)
        factors = nn.functional.pad(self.label_vectors, (0, 0, 1, 0), value=1.0)  # 1 for v itself
        messages = self.project(x, routes) * factors.index_select(0, routes.pair_label)
        return routes.deliver(messages).relu()


class GatedConv(nn.Module):
    """GCN layer with edge gates (Marcheggiani and Perez-Beltrachini 2018).

        g_uv = σ(w_dir · h_u + c_label)        h'_v = ReLU(Σ g_uv (W_dir h_u + b_label))

    The self edge has a direction and a label of its own. Time is O(nodes·d² + edges·d).
    """

    def __init__(self, in_size: int, size: int, num_labels: int) -> None:
        super().__init__()
        self.project = _ByDirection(in_size, size)
        self.gate = _ByDirection(in_size, 1)
        self.label_biases = nn.Parameter(torch.zeros(1 + num_labels, size))
        self.gate_biases = nn.Parameter(torch.zeros(1 + num_labels, 1))

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, in_size] -> [nodes, size]"""
        routes = routes_of(graph)
        gates = self.gate(x, routes) + self.gate_biases.index_select(0, routes.pair_label)
        messages = self.project(x, routes) + self.label_biases.index_select(0, routes.pair_label)
        return routes.deliver(gates.sigmoid() * messages).relu()


class _ByDirection(nn.Module):
    """W_dir h_u"""

    def __init__(self, in_size: int, size: int) -> None:
        super().__init__()
        bound = (3 / (in_size * DIRECTIONS)) ** 0.5  # keeps the scale of a sum over a few edges
        self.matrices = nn.Parameter(torch.empty(DIRECTIONS, size, in_size).uniform_(-bound, bound))

    def forward(self, x: Tensor, routes: Routes) -> Tensor:
        """[nodes, in_size] -> [pairs, size]"""
        projected = nn.functional.linear(x, self.matrices.flatten(0, 1))  # [nodes, 3·size]
        rows = routes.pair_node * DIRECTIONS + routes.pair_direction
        return projected.view(len(x) * DIRECTIONS, -1).index_select(0, rows).to(x.dtype)
