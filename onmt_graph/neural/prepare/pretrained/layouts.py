"""A graph as the tokens that a pretrained encoder reads, and how far apart they stand.

line        `subject | predicate | object;` for each triple in turn
levi        each node once and `| predicate |` for each edge, at their distances within a triple
levi-local  the same, and tokens that share no triple cannot see each other
nested      `head ( label dependent ( ... ) ) ( ... );`, with each node after its features
phrases     a plain sentence for each triple, which even an untrained model can read
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from onmt_graph.graph import Edge, Graph
from onmt_graph.neural.prepare.parts import Part, edge_groups, subgraph
from onmt_graph.neural.prepare.preparer import Distances
from onmt_graph.neural.prepare.pretrained.spellings import Run
from onmt_graph.neural.prepare.token_graph import RELATION_TO_OBJECT, SUBJECT_TO_RELATION, Link
from onmt_graph.strings import label_words

LAYOUTS = ("line", "levi", "levi-local", "nested", "phrases")


class Layout(NamedTuple):
    runs: list[Run]
    triples: list[tuple[int, int, int]]  # the run indices of subject, predicate and object

    @property
    def links(self) -> list[Link]:
        return [
            link
            for subject, label, object in self.triples
            for link in ((subject, SUBJECT_TO_RELATION, label), (label, RELATION_TO_OBJECT, object))
        ]

    def distances(self) -> Distances:
        """Compute the distances between tokens. If two triples disagree, the first one wins."""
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
    """Sort the graph by its texts and labels, so that the order of the input does not matter."""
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


def nested(graph: Graph, nodes: Sequence[Run], words: Callable[[str], Run]) -> Layout:
    """Lay out the graph depth first from each root. A node is expanded only the first time."""
    outgoing: list[list[Edge]] = [[] for _ in nodes]
    for edge in graph.edges:
        outgoing[edge.source].append(edge)
    layout, opened = Layout([], []), set[int]()
    waiting: list[Run | tuple[int, Edge]] = []  # closing marks, and edges with their source's run

    def write(node: int) -> int:
        """Returns the number of the node's run."""
        is_new, feats = node not in opened, sorted(graph.nodes[node].feats.items())
        # A number, such as the sense of an AMR concept, tells the model nothing.
        if is_new and (kinds := " ".join(value for _, value in feats if value.isalpha())):
            layout.runs.append(words(f"{kinds}:"))
        opened.add(node)
        waiting.extend((len(layout.runs), edge) for edge in reversed(outgoing[node] * is_new))
        layout.runs.append(nodes[node])
        return len(layout.runs) - 1

    targets = {edge.target for edge in graph.edges}
    for root in sorted(range(len(nodes)), key=targets.__contains__):
        if root not in opened:
            waiting.append(words(";"))
            write(root)
        while waiting:
            if isinstance(step := waiting.pop(), Run):
                layout.runs.append(step)
                continue
            (subject, edge), label = step, len(layout.runs)
            layout.runs.append(words(f"( {label_words(edge.label)}"))
            waiting.append(words(")"))
            layout.triples.append((subject, label, write(edge.target)))
    return layout


def unlinked(nodes: Sequence[Run], edges: Sequence[Edge], stop: Run) -> list[Run]:
    linked = {node for edge in edges for node in edge[::2]}
    return [run for n, node in enumerate(nodes) if n not in linked for run in (node, stop)]
