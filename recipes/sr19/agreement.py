"""Measure how well `convert --deep` reproduces an official deep-track file from its treebank."""

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from onmt_graph.graph import Graph
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions


def edges_of(graphs: Iterable[Graph], with_features: bool) -> Counter[tuple[object, ...]]:
    """(sentence, head lemma, label, dependent lemma) of each edge, the root's included."""
    edges: Counter[tuple[object, ...]] = Counter()
    for number, graph in enumerate(graphs):
        heads = {target: (graph.nodes[source].text, label) for source, label, target in graph.edges}
        for index, node in enumerate(graph.nodes):
            features = sorted(node.feats.items()) if with_features else []
            edges[(number, *heads.get(index, ("", "ROOT")), node.text, *features)] += 1
    return edges


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("official", type=Path)
    parser.add_argument("treebank", type=Path)
    args = parser.parse_args()

    official = list(read_graphs(args.official))
    derived = list(read_graphs(args.treebank, options=ReadOptions(deep=True)))
    for name, with_features in (("edges", False), ("edges and features", True)):
        wanted, made = edges_of(official, with_features), edges_of(derived, with_features)
        print(
            f"F1 of {name}: {200 * (wanted & made).total() / (wanted.total() + made.total()):.2f}"
        )


if __name__ == "__main__":
    main()
