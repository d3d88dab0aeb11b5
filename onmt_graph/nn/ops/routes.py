"""The core of message passing: index tables for edges, and sums of incoming messages."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from onmt_graph.nn.ops.grouped_linear import grouped_linear
from onmt_graph.nn.ops.links import Indices, Links, stable_order, tensor_on

DIRECTIONS = 3  # self edge, forward and inverse


def num_relations(num_labels: int) -> int:
    """Relation 0 is the self edge. After it come each label and its inverse."""
    return 1 + 2 * num_labels


class Edges(NamedTuple):
    source: Indices
    relation: Indices
    target: Indices

    @classmethod
    def of(cls, edge_index: Tensor, label: Tensor, inverse: Tensor) -> "Edges":
        source, target = edge_index.cpu().long().numpy()
        return cls(source, 1 + 2 * label.cpu().long().numpy() + inverse.cpu().numpy(), target)


class Routes:
    """A graph's edges plus a self edge for every node, sorted by their receiving node.

    All edges that leave one node under one relation carry the same message. Layers compute it once
    for each such (node, relation) "pair", and edges only gather and add. Pairs are sorted by
    relation.
    """

    def __init__(self, nodes: int, edges: Edges, device: torch.device) -> None:
        own = np.arange(nodes)
        columns = np.concatenate([[own, 0 * own, own], edges], axis=1)
        source, relation, target = columns.take(stable_order(columns[2], nodes), axis=1)
        pairs, pair = np.unique(relation * nodes + source, return_inverse=True)
        self._pair_relation, pair_node = np.divmod(pairs, nodes)
        in_use, self._per_relation = count_relations(self._pair_relation)
        self._ends, self._device = (source, np.searchsorted(in_use, relation), target), device

        self._edges = Links(pair, len(pairs), target, nodes, device)
        self.inboxes = self._edges.segments
        self.pair = self._edges.rows  # [edges], the pair whose message the edge carries
        self.pair_node = tensor_on(device, pair_node)  # [pairs]
        self.relations = tensor_on(device, in_use)  # [relations in use], ascending
        self.relation_list: list[int] = in_use.tolist()  # the same, readable without a GPU sync

    @cached_property
    def ends(self) -> Tensor:
        """[2, edges], each edge's source and target in a flat table [nodes, relations in use, 2]"""
        (source, slot, target), slots = self._ends, len(self.relation_list)
        places = 2 * (source * slots + slot), 2 * (target * slots + slot) + 1
        return tensor_on(self._device, np.stack(places))

    @cached_property
    def pair_label(self) -> Tensor:
        """[pairs], 0 for a self edge, and otherwise 1 + the label"""
        return tensor_on(self._device, (self._pair_relation + 1) // 2)

    @cached_property
    def pair_direction(self) -> Tensor:
        """[pairs], an index into the DIRECTIONS"""
        relation = self._pair_relation
        return tensor_on(self._device, np.where(relation > 0, 2 - relation % 2, 0))

    def project(self, x: Tensor, matrices: Tensor) -> Tensor:
        """[nodes, in], [relations in use, out, in] -> [pairs, out]; one product a relation"""
        return grouped_linear(x.index_select(0, self.pair_node), matrices, self._per_relation)

    def deliver(self, messages: Tensor, weights: Tensor | None = None) -> Tensor:
        """[pairs, ...] -> [nodes, ...], the sum of the messages that reach each node

        With weights [edges, heads], the messages are [pairs, heads, size].
        """
        if weights is None:
            return self._edges.sum(messages)
        return self._edges.weighted_sum(messages, weights)


def count_relations(relations: Indices) -> tuple[Indices, list[int]]:
    """Return the relations that occur, in ascending order, and how often each does."""
    counts = np.bincount(relations)
    return np.flatnonzero(counts), counts[counts > 0].tolist()
