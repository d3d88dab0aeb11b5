"""The message-passing core: which node sends what to whom, and sums over a node's inbox."""

from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from onmt_graph.nn.ops.grouped_linear import grouped_linear
from onmt_graph.nn.ops.segments import Segments, back_end

DIRECTIONS = 3  # a node's own, along an edge, and against one


def num_relations(num_labels: int) -> int:
    """Relation 0 is a node's own; then come each label and its inverse."""
    return 1 + 2 * num_labels


@dataclass(frozen=True, eq=False)
class Routes:
    """A graph's edges plus a self edge for every node.

    All edges that leave one node under one relation carry the same message. Layers compute it once
    for each such (node, relation) pair, and edges only gather and add.
    """

    inboxes: Segments  # the edges, sorted by their receiving node
    pair: Tensor  # [edges], the pair whose message the edge carries
    slot: Tensor  # [edges], the place of the edge's relation in `relations`
    pair_node: Tensor  # [pairs], grouped by relation
    pair_relation: Tensor  # [pairs]
    relations: Tensor  # [relations in use], ascending
    pairs_per_relation: list[int]

    @classmethod
    def build(cls, num_nodes: int, edge_index: Tensor, label: Tensor, inverse: Tensor) -> "Routes":
        nodes = torch.arange(num_nodes, device=edge_index.device)
        source, target = torch.cat([nodes.expand(2, -1), edge_index], dim=1)
        relation = torch.cat([torch.zeros_like(nodes), 1 + 2 * label + inverse])
        target, order = target.sort(stable=True)
        pairs, pair = torch.unique((relation * num_nodes + source)[order], return_inverse=True)
        relations, pair_slot, counts = torch.unique_consecutive(
            pairs // num_nodes, return_inverse=True, return_counts=True
        )
        return cls(
            inboxes=back_end()(target, num_nodes),
            pair=pair,
            slot=pair_slot[pair],
            pair_node=pairs % num_nodes,
            pair_relation=pairs // num_nodes,
            relations=relations,
            pairs_per_relation=counts.tolist(),
        )

    @cached_property
    def pair_label(self) -> Tensor:
        """[pairs], 0 for a node's own relation, else 1 + the label"""
        return (self.pair_relation + 1) // 2

    @cached_property
    def pair_direction(self) -> Tensor:
        """[pairs], an index into the DIRECTIONS"""
        return torch.where(self.pair_relation > 0, 2 - self.pair_relation % 2, 0)

    def project(self, x: Tensor, matrices: Tensor) -> Tensor:
        """[nodes, in], [relations in use, out, in] -> [pairs, out]; one product a relation"""
        return grouped_linear(x.index_select(0, self.pair_node), matrices, self.pairs_per_relation)

    def deliver(self, messages: Tensor) -> Tensor:
        """[pairs, size] -> [nodes, size], the sum of the messages that reach each node"""
        return self.inboxes.sum_of(messages, self.pair)
