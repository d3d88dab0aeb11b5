"""Splits graphs into train, dev and test sets that share no graph."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.distinct import without_repeats
from onmt_graph.strings import label_words

MOST_HELD_OUT = 1000  # dev and test each get a tenth of the graphs, up to this many


class Split(NamedTuple):
    train: list[Graph]
    dev: list[Graph]
    test: list[Graph]


def split(graphs: Iterable[Graph]) -> Split:
    """Merge duplicate graphs, keeping all their texts, and split them in order of their hashes."""
    merged: dict[bytes, Graph] = {}
    for graph in map(without_repeats, graphs):
        first = merged.get(key := _fingerprint(graph), graph)
        texts = tuple(dict.fromkeys(first.references + graph.references))
        merged[key] = replace(first, texts=texts)
    shuffled = [merged[key] for key in sorted(merged)]
    size = min(MOST_HELD_OUT, max(1, len(shuffled) // 10))

    # Keep at least one graph with each label in training, or the model would never learn it.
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
    """Return a hash that ignores the order of nodes and edges, and the spelling of labels."""
    nodes = [(node.text.split(), sorted(node.feats.items())) for node in graph.nodes]
    edges = {repr((nodes[s], label_words(label), nodes[t])) for s, label, t in graph.edges}
    return hashlib.sha256(repr((sorted(nodes), sorted(edges))).encode()).digest()


def _names(graph: Graph) -> set[object]:
    """Return the graph's labels and its (feature, value) pairs."""
    features = (pair for node in graph.nodes for pair in node.feats.items())
    return {*(label_words(edge.label) for edge in graph.edges), *features}
