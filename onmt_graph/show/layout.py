"""Lays out a drawing's boxes on a grid: one column per step from a root, and one row per leaf."""

from collections.abc import Iterable
from statistics import mean

import networkx as nx

_ABOVE_ROOTS = -1


def grid_places(count: int, arrows: Iterable[tuple[int, int]]) -> list[tuple[int, float]]:
    """The column and row of each box. No two overlap, since each subtree has rows of its own."""
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(arrows)
    cycles = nx.condensation(graph)
    roots = [min(cycles.nodes[each]["members"]) for each, n in cycles.in_degree if n == 0]
    graph.add_edges_from((_ABOVE_ROOTS, root) for root in sorted(roots))

    tree = nx.bfs_tree(graph, _ABOVE_ROOTS)
    steps = nx.single_source_shortest_path_length(tree, _ABOVE_ROOTS)
    rows: dict[int, float] = {}
    leaves = 0
    for box in nx.dfs_postorder_nodes(tree, _ABOVE_ROOTS):
        below = [rows[child] for child in tree[box]]
        rows[box] = mean(below) if below else leaves
        leaves += not below
    return [(int(steps[box]) - 1, rows[box]) for box in range(count)]
