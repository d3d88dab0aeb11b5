"""Removes duplicate edges from a graph, and separates values that only happen to be equal."""

from dataclasses import replace

from onmt_graph.graph import Edge, Graph
from onmt_graph.strings import label_words


def without_repeats(graph: Graph) -> Graph:
    edges: dict[tuple[int, str, int], Edge] = {}
    for edge in graph.edges:
        edges.setdefault((edge.source, label_words(edge.label), edge.target), edge)
    return graph if len(edges) == len(graph.edges) else replace(graph, edges=tuple(edges.values()))


def with_own_values(graph: Graph) -> tuple[Graph, list[int]]:
    """Give equal cells of a row, as in `opened: 1909, length: 1909`, a node each.

    Also return each node's index in the original graph.
    """
    subjects = {edge.source for edge in graph.edges}
    origins, edges = list(range(len(graph.nodes))), list(graph.edges)
    linked: set[tuple[int, int]] = set()
    for number in sorted(range(len(edges)), key=lambda number: label_words(edges[number].label)):
        source, _, target = edges[number]
        if target == source or (target not in subjects and (source, target) in linked):
            edges[number] = edges[number]._replace(target=len(origins))
            origins.append(target)
        linked.add((source, target))
    nodes = tuple(graph.nodes[node] for node in origins)
    return replace(graph, nodes=nodes, edges=tuple(edges)), origins
