"""Splits a graph that is larger than the training graphs into smaller connected parts."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from onmt_graph.graph import Edge, Graph
from onmt_graph.neural.prepare.distinct import with_own_values, without_repeats
from onmt_graph.strings import label_words


class Part(NamedTuple):
    graph: Graph
    nodes: list[int]  # the number that each of its nodes has in the whole graph


def split_graph(
    graph: Graph, most_edges: int, has_values: bool = False, labels: Collection[str] = ()
) -> list[Part]:
    """Split a graph into parts of at most `most_edges` edges, where 0 means no limit.

    Each edge goes into one part, and nodes without edges go into the first. The parts depend on
    texts and labels, not on the order of the edges. If `labels` is given, edges with other labels
    are dropped, unless no edge would remain.
    """
    graph, origins = without_repeats(graph), list(range(len(graph.nodes)))
    if has_values:
        graph, origins = with_own_values(graph)
    kept = tuple(edge for edge in graph.edges if label_words(edge.label) in labels) or graph.edges
    if not most_edges or len(graph.edges) == len(kept) <= most_edges:
        return [Part(graph, origins)]
    linked = {node for source, _, target in graph.edges for node in (source, target)}
    alone, parts = [node for node in range(len(origins)) if node not in linked], []
    for edges in edge_groups(replace(graph, edges=kept), most_edges):
        part, alone = subgraph(graph, edges, alone), []
        parts.append(Part(part.graph, [origins[node] for node in part.nodes]))
    return parts


def subgraph(graph: Graph, edges: Sequence[Edge], more_nodes: Sequence[int] = ()) -> Part:
    ends = (node for source, _, target in edges for node in (source, target))
    nodes = list(dict.fromkeys([*ends, *more_nodes]))
    number = {node: index for index, node in enumerate(nodes)}
    part = replace(
        graph,
        nodes=tuple(graph.nodes[node] for node in nodes),
        edges=tuple(Edge(number[s], label, number[t]) for s, label, t in edges),
        texts=(),
    )
    return Part(part, nodes)


def edge_groups(graph: Graph, most: int) -> Iterator[list[Edge]]:
    """Group the edges evenly and breadth first, so that the facts about one thing stay together."""
    texts = [node.text for node in graph.nodes]
    outgoing: list[deque[Edge]] = [deque() for _ in texts]
    for edge in sorted(graph.edges, key=lambda e: (label_words(e.label), texts[e.target])):
        outgoing[edge.source].append(edge)
    targets = {edge.target for edge in graph.edges}

    def rank(node: int) -> tuple[object, ...]:
        facts = [(label_words(label), texts[target]) for _, label, target in outgoing[node]]
        return node in targets, -len(facts), texts[node], facts

    # Nodes that a group has mentioned move to the front of this queue, ahead of other roots.
    waiting = deque(sorted(range(len(texts)), key=rank))
    while waiting:
        queue, group = deque([waiting.popleft()]), list[Edge]()
        while queue and len(group) < most:
            edges = outgoing[queue.popleft()]
            pieces = -(-len(edges) // most)
            if group and len(group) + len(edges) > most:
                continue
            for _ in range(-(-len(edges) // (pieces or 1))):
                group.append(edges.popleft())
                queue.append(group[-1].target)
        if group:
            waiting.extendleft(reversed([group[0].source, *(edge.target for edge in group)]))
            yield group
