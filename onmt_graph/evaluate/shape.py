"""Measures of a graph's shape."""

from typing import Any

import networkx as nx

from onmt_graph.graph import Graph


def depth(graph: Graph) -> int:
    """The number of levels in a breadth-first search from the nodes that have no incoming edge.

    A tree's root is level 1. So are the nodes of a cycle that nothing leads into.
    """
    whole = _as_networkx(graph, nx.DiGraph())
    cycles = nx.condensation(whole)
    roots = [
        node for each, n in cycles.in_degree if not n for node in cycles.nodes[each]["members"]
    ]
    return sum(1 for _ in nx.bfs_layers(whole, roots))


def diameter(graph: Graph) -> int:
    """Edges on the longest shortest path within any connected part, whatever their direction."""
    whole = _as_networkx(graph, nx.Graph())
    parts = (whole.subgraph(part).copy() for part in nx.connected_components(whole))
    return max((nx.diameter(part, usebounds=True) for part in parts if len(part) > 1), default=0)


def _as_networkx(graph: Graph, empty: Any) -> Any:
    empty.add_nodes_from(range(len(graph.nodes)))
    empty.add_edges_from((source, target) for source, _, target in graph.edges)
    return empty
