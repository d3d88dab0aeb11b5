"""The token graph of Ribeiro et al. 2020: one node for each subword of each entity."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from onmt_graph.io import limits

Indices: TypeAlias = NDArray[np.int64]
Link: TypeAlias = tuple[int, int, int]  # source entity, label, target entity

LEVI_LABELS = SUBJECT_TO_RELATION, RELATION_TO_OBJECT = 0, 1


@dataclass(frozen=True, eq=False)
class TokenGraph:
    """Entity i is node i of the Graph record, which holds its text and features.

    In a Levi graph, the entities after the record's nodes stand for its edges, in order.
    """

    tokens: Indices  # [nodes]
    entity: Indices  # [nodes]
    position: Indices  # [nodes], within the entity
    edge_index: Indices  # [2, edges], source and target node
    edge_label: Indices  # [edges]
    edge_inverse: NDArray[np.bool_]  # [edges], true if it runs against the record's edge
    edge_link: Indices  # [edges], the link between entities that it comes from
    features: Indices  # [nodes, features]

    def __len__(self) -> int:
        return len(self.tokens)


def token_graph(entities: Sequence[Sequence[int]], links: Sequence[Link] = ()) -> TokenGraph:
    """Link every subword of a source entity to every subword of its target, and back."""
    sizes = np.array([len(entity) for entity in entities], dtype=np.int64)
    first_node = np.cumsum(sizes) - sizes
    entity, position = _enumerate_members(sizes)

    source, label, target = np.array(links, dtype=np.int64).reshape(-1, 3).T
    limits.EDGES.check(2 * int(sizes[source] @ sizes[target]), "the graph")
    link, pair = _enumerate_members(sizes[source] * sizes[target])
    source_offset, target_offset = np.divmod(pair, sizes[target[link]])
    forward = np.stack(
        [first_node[source[link]] + source_offset, first_node[target[link]] + target_offset]
    )
    return TokenGraph(
        tokens=np.array([token for entity in entities for token in entity], dtype=np.int64),
        entity=entity,
        position=position,
        edge_index=np.concatenate([forward, forward[::-1]], axis=1),
        edge_label=np.tile(label[link], 2),
        edge_inverse=np.repeat([False, True], len(link)),
        edge_link=np.tile(link, 2),
        features=np.zeros((len(entity), 0), dtype=np.int64),
    )


def levi_graph(
    entities: Sequence[Sequence[int]], edges: Sequence[tuple[int, Sequence[int], int]]
) -> TokenGraph:
    """Make each edge an entity of its label's subwords, between its source and its target."""
    links: list[Link] = []
    for relation, (source, _, target) in enumerate(edges, start=len(entities)):
        links += [(source, SUBJECT_TO_RELATION, relation), (relation, RELATION_TO_OBJECT, target)]
    return token_graph([*entities, *(label for _, label, _ in edges)], links)


def with_row_positions(graph: TokenGraph) -> TokenGraph:
    """Number the subwords consecutively across all entities, and not from 0 in each.

    The entities are sorted and equal ones share positions, so the node order still does not matter.
    """
    starts = np.flatnonzero(graph.position == 0)
    spellings = [tuple(each) for each in np.split(graph.tokens, starts[1:])]
    row = sorted(set(spellings))
    offsets = dict(zip(row, accumulate(map(len, row), initial=0), strict=False))
    shifts = np.array([offsets[each] for each in spellings], dtype=np.int64)
    return replace(graph, position=graph.position + shifts[graph.entity])


def _enumerate_members(sizes: Indices) -> tuple[Indices, Indices]:
    """For groups of these sizes laid end to end: each member's group, and its place in it."""
    group = np.repeat(np.arange(len(sizes), dtype=np.int64), sizes)
    return group, np.arange(len(group)) - (np.cumsum(sizes) - sizes)[group]
