"""Train, dev and test graphs, with no graph on two sides."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.distinct import without_repeats
from onmt_graph.strings import label_words

MOST_HELD_OUT = 1000  # graphs for dev, and as many for test; below that, a tenth each


class Split(NamedTuple):
    train: list[Graph]
    dev: list[Graph]
    test: list[Graph]


def split(graphs: Iterable[Graph]) -> Split:
    """Copies of a graph become one, with all their texts. Hashes stand in for a shuffle."""
    merged: dict[bytes, Graph] = {}
    for graph in map(without_repeats, graphs):
        first = merged.get(key := _fingerprint(graph), graph)
        texts = tuple(dict.fromkeys(first.references + graph.references))
        merged[key] = replace(first, texts=texts)
    shuffled = [merged[key] for key in sorted(merged)]
    size = min(MOST_HELD_OUT, max(1, len(shuffled) // 10))

    # The last graph with a label stays in training, or the model would never learn that label.
    left = Counter(name for graph in shuffled for name in _names(graph))
    held: list[Graph] = []
    train: list[Graph] = []
    for graph in shuffled:
        if len(held) < 2 * size and all(left[name] > 1 for name in _names(graph)):
            left.subtract(_names(graph))
            held.append(graph)
        else:
            train.append(graph)
    while len(held) < 2 and train:
        held.append(train.pop())
    return Split(train, held[: len(held) // 2], held[len(held) // 2 :])


def _fingerprint(graph: Graph) -> bytes:
    """The same for any order of nodes and edges, and any spelling of a label."""
    nodes = [(node.text.split(), sorted(node.feats.items())) for node in graph.nodes]
    edges = {repr((nodes[s], label_words(label), nodes[t])) for s, label, t in graph.edges}
    return hashlib.sha256(repr((sorted(nodes), sorted(edges))).encode()).digest()


def _names(graph: Graph) -> set[object]:
    """Its labels, and its features with their values."""
    features = (pair for node in graph.nodes for pair in node.feats.items())
    return {*(label_words(edge.label) for edge in graph.edges), *features}
