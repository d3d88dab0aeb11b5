"""The input of an encoder and a decoder for one batch. Each row is one graph."""

from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor

from onmt_graph.nn.batch import GraphBatch
from onmt_graph.nn.ops.padding import Padding


class Copies(NamedTuple):
    """The tables for copy attention. Ids past the vocabulary are a row's own unknown tokens."""

    tokens: Tensor  # [rows, most nodes], the target id that copies each node
    is_first: Tensor  # [rows, most nodes], whether the node starts an entity or a label
    links: Tensor  # [rows, most links, 2], pairs of linked entities or labels, by their order
    size: int  # the vocabulary's size, plus the most unknown tokens in any row


class Distances(NamedTuple):
    """Each is [graphs, most nodes, most nodes], from a query to a key."""

    steps: Tensor  # the key's position minus the query's
    is_related: Tensor  # whether the two share a triple; if not, `steps` means nothing


@dataclass(frozen=True, eq=False)
class Source:
    tokens: Tensor  # [rows, most nodes, 1 + features]
    lengths: Tensor  # [rows]
    graph: GraphBatch  # holds each distinct graph once
    copies: Copies | None = None
    distances: Distances | None = None
    texts: Padding | None = None  # the padding of the target texts, [rows, steps]


class DistinctNodes(NamedTuple):
    """An encoder's output with each graph once, however many rows it serves."""

    vectors: Tensor  # [nodes, size]
    places: Tensor  # [rows, most nodes], indices into `vectors`
