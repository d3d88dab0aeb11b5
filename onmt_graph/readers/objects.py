"""Converts Python objects to graphs: triples, dicts, DataFrames and networkx graphs."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from onmt_graph.errors import InputError, at
from onmt_graph.graph import Edge, Graph, Node, plain_text
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.frames import is_pandas, read_frame, read_row

if TYPE_CHECKING:
    import networkx

GraphLike: TypeAlias = (
    "Graph | networkx.Graph[Any] | Iterable[Sequence[object]] | Mapping[str, Any]"
)

_LABEL_KEYS = ("label", "predicate", "relation")


def as_graphs(graphs: Iterable[GraphLike], options: ReadOptions) -> list[Graph]:
    """Convert each object to a Graph. `options` apply only to DataFrames and table rows."""
    if is_pandas(graphs, "DataFrame"):
        return read_frame(graphs, options)
    if isinstance(graphs, Mapping):
        raise InputError("a list of graphs is needed; put this one in a list")
    records = []
    for number, graph in enumerate(graphs, start=1):
        with at(f"graph {number}"):
            record = as_graph(graph, options)
        records.append(replace(record, place=record.place or f"graph {number}"))
    return records


def as_graph(graph: GraphLike, options: ReadOptions) -> Graph:
    if isinstance(graph, Graph):
        return graph
    if is_pandas(graph, "DataFrame"):
        if len(found := read_frame(graph, options)) != 1:
            raise InputError(f"the DataFrame holds {len(found)} graphs; use generate for several")
        return found[0]
    if isinstance(graph, Mapping) or is_pandas(graph, "Series"):
        return _from_mapping(dict(graph), options)  # type: ignore[arg-type]
    if "networkx" in sys.modules and isinstance(graph, sys.modules["networkx"].Graph):
        return _from_networkx(graph)
    if isinstance(graph, str | bytes) or not isinstance(graph, Iterable):
        raise InputError(f"a graph is triples, a dict, a Graph or a networkx graph, not {graph!r}")
    return Graph.from_triples(map(_triple, graph))


def _from_mapping(record: dict[str, Any], options: ReadOptions) -> Graph:
    """Read a dict as a corpus record if it lists triples or nodes, and otherwise as a table row."""
    if any(isinstance(record.get(key), list | tuple) for key in ("triples", "nodes")):
        return Graph.from_json(json.dumps(record, default=str))
    return read_row(record, options)


def _triple(triple: object) -> tuple[str, str, str]:
    is_row = isinstance(triple, Sequence | np.ndarray) and not isinstance(triple, str | bytes)
    parts: list[object] = list(triple) if is_row else []  # type: ignore[call-overload]
    if len(parts) != 3:
        raise InputError(f"a triple is (subject, predicate, object), not {triple!r}")
    return _text(parts[0]), _text(parts[1]), _text(parts[2])


def _from_networkx(graph: Any) -> Graph:
    """A node's text is its `text`, its `label` or itself. An undirected edge runs both ways."""
    index = {node: number for number, node in enumerate(graph)}
    nodes = tuple(
        Node(
            _text(data.get("text", data.get("label", node))),
            {_text(name): _text(value) for name, value in data.get("feats", {}).items()},
        )
        for node, data in graph.nodes(data=True)
    )
    edges = []
    directed = graph if graph.is_directed() else graph.to_directed()
    for source, target, data in directed.edges(data=True):
        key = next((key for key in _LABEL_KEYS if key in data), None)
        if key is None:
            raise InputError(f"the edge from {source!r} to {target!r} has no attribute 'label'")
        edges.append(Edge(index[source], _text(data[key]), index[target]))
    return Graph(nodes=nodes, edges=tuple(edges))


def _text(value: object) -> str:
    if value is None or (isinstance(value, float) and np.isnan(value)):
        raise InputError(f"a value is missing: it is {value}")
    return plain_text(str(value), "a value")
