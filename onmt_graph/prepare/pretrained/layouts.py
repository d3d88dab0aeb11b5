"""A graph as the tokens that a pretrained encoder reads, and how far apart they stand.

line        `subject | predicate | object;` for each triple in turn
levi        each node once and `| predicate |` for each edge, at their distances within a triple
levi-local  the same, and tokens that share no triple cannot see each other
phrases     a plain sentence for each triple, which even an untrained model can read
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from onmt_graph.graph import Edge, Graph
from onmt_graph.prepare.parts import Part, edge_groups, subgraph
from onmt_graph.prepare.preparer import Distances
from onmt_graph.prepare.pretrained.spellings import Run
from onmt_graph.prepare.token_graph import RELATION_TO_OBJECT, SUBJECT_TO_RELATION, Link

LAYOUTS = ("line", "levi", "levi-local", "phrases")


class Layout(NamedTuple):
    runs: list[Run]
    triples: list[tuple[int, int, int]]  # the runs of each one's subject, predicate and object

    @property
    def links(self) -> list[Link]:
        return [
            link
            for subject, label, object in self.triples
            for link in ((subject, SUBJECT_TO_RELATION, label), (label, RELATION_TO_OBJECT, object))
        ]

    def distances(self) -> Distances:
        """Where two triples disagree about a pair, as in a cycle, the first decides."""
        sizes = np.array([len(run.tokens) for run in self.runs])
        offsets = np.zeros((len(sizes), len(sizes)), dtype=np.int64)  # between the runs' starts
        is_related = np.eye(len(sizes), dtype=np.bool_)
        for subject, label, object in self.triples:
            starts = (subject, 0), (label, sizes[subject]), (object, sizes[subject] + sizes[label])
            for run, start in starts:
                for other, other_start in starts:
                    if not is_related[run, other]:
                        offsets[run, other], is_related[run, other] = other_start - start, True
        run_of = np.repeat(np.arange(len(sizes)), sizes)
        position = np.arange(len(run_of)) - (np.cumsum(sizes) - sizes)[run_of]
        pairs = np.ix_(run_of, run_of)
        steps = offsets[pairs] + position - position[:, None]
        return Distances(steps.astype(np.int16), is_related[pairs])


def in_order(graph: Graph) -> Part:
    """The graph in an order that follows from its texts and labels alone."""
    groups = edge_groups(graph, len(graph.edges)) if graph.edges else ()
    by_text = sorted(range(len(graph.nodes)), key=lambda node: graph.nodes[node].text)
    return subgraph(graph, [edge for group in groups for edge in group], by_text)


def line(nodes: Sequence[Run], edges: Sequence[Edge], labels: Sequence[Run], stop: Run) -> Layout:
    runs, triples = list[Run](), []
    for edge, label in zip(edges, labels, strict=True):
        triples.append((len(runs), len(runs) + 1, len(runs) + 2))
        runs += [nodes[edge.source], label, nodes[edge.target], stop]
    return Layout(runs + unlinked(nodes, edges, stop), triples)


def levi(nodes: Sequence[Run], edges: Sequence[Edge], labels: Sequence[Run]) -> Layout:
    numbered = enumerate(edges, start=len(nodes))
    return Layout([*nodes, *labels], [(e.source, label, e.target) for label, e in numbered])


def unlinked(nodes: Sequence[Run], edges: Sequence[Edge], stop: Run) -> list[Run]:
    linked = {node for edge in edges for node in edge[::2]}
    return [run for n, node in enumerate(nodes) if n not in linked for run in (node, stop)]
