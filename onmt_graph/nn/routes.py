"""The message-passing core: which node sends what to whom, and sums over a node's inbox."""

from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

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

    num_nodes: int
    target: Tensor  # [edges], the receiving node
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
        pairs, pair = torch.unique(relation * num_nodes + source, return_inverse=True)
        relations, pair_slot, counts = torch.unique_consecutive(
            pairs // num_nodes, return_inverse=True, return_counts=True
        )
        return cls(
            num_nodes=num_nodes,
            target=target,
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
        groups = x.index_select(0, self.pair_node).split(self.pairs_per_relation)
        pairs = zip(groups, matrices.unbind(), strict=True)
        return torch.cat([torch.nn.functional.linear(group, matrix) for group, matrix in pairs])

    def deliver(self, messages: Tensor) -> Tensor:
        """[pairs, size] -> [nodes, size], the sum of the messages that reach each node"""
        return self.sum(messages.index_select(0, self.pair))

    def sum(self, values: Tensor) -> Tensor:
        """[edges, ...] -> [nodes, ...], over each node's incoming edges"""
        total = values.new_zeros(self.num_nodes, *values.shape[1:])
        return total.index_add_(0, self.target, values)

    def softmax(self, logits: Tensor) -> Tensor:
        """[edges, heads] -> [edges, heads], summing to one over each node's incoming edges"""
        with torch.no_grad():  # the shift only guards against overflow
            peak = logits.new_full((self.num_nodes, logits.size(1)), -torch.inf)
            peak.scatter_reduce_(0, self.target[:, None].expand_as(logits), logits, "amax")
        weights = (logits - peak.index_select(0, self.target)).exp()
        return weights / self.sum(weights).index_select(0, self.target)
