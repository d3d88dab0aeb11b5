"""What an encoder and a decoder are told about a batch. Each row is one graph."""

from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor

from onmt_graph.nn.batch import GraphBatch
from onmt_graph.nn.ops.padding import Padding


class Copies(NamedTuple):
    """Target ids past the end of the vocabulary are tokens that only one row has."""

    tokens: Tensor  # [rows, most nodes], the target id that copies each node
    is_first: Tensor  # [rows, most nodes], whether the node starts an entity or a label
    links: Tensor  # [rows, most links, 2], which of those leads to which
    size: int  # the vocabulary, plus the most own tokens of a row


class Distances(NamedTuple):
    """Each is [graphs, most nodes, most nodes], from a query to a key."""

    steps: Tensor  # the key's position less the query's
    is_related: Tensor  # whether the two share a triple, without which they have no distance


@dataclass(frozen=True, eq=False)
class Source:
    tokens: Tensor  # [rows, most nodes, 1 + features]
    lengths: Tensor  # [rows]
    graph: GraphBatch  # holds each distinct graph once
    copies: Copies | None = None
    distances: Distances | None = None
    texts: Padding | None = None  # of [rows, steps], the steps at which a target token is due


class DistinctNodes(NamedTuple):
    """An encoder's output with each graph once, however many rows it serves."""

    vectors: Tensor  # [nodes, size]
    places: Tensor  # [rows, most nodes], the node that stands there
