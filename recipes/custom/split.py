"""Split all.jsonl into train, dev and test, with no graph on two sides."""

import argparse
import hashlib
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.files import write_lines
from onmt_graph.graph import Graph, read_corpus
from onmt_graph.prepare.words import label_words

MOST_HELD_OUT = 1000  # graphs for dev, and as many for test; below that, a tenth each


def fingerprint(graph: Graph) -> bytes:
    """The same for any order of nodes and edges, and any spelling of a label."""
    nodes = [(node.text.split(), sorted(node.feats.items())) for node in graph.nodes]
    edges = {repr((nodes[s], label_words(label), nodes[t])) for s, label, t in graph.edges}
    return hashlib.sha256(repr((sorted(nodes), sorted(edges))).encode()).digest()


def split(graphs: Iterable[Graph]) -> dict[str, list[Graph]]:
    """Copies of a graph become one, with all their texts. Hashes stand in for a shuffle."""
    merged: dict[bytes, Graph] = {}
    for graph in graphs:
        first = merged.get(key := fingerprint(graph), graph)
        merged[key] = replace(
            first, texts=tuple(dict.fromkeys(first.references + graph.references))
        )
    shuffled = [merged[key] for key in sorted(merged)]
    held = min(MOST_HELD_OUT, max(1, len(shuffled) // 10))
    return {
        "train": shuffled[2 * held :],
        "dev": shuffled[:held],
        "test": shuffled[held : 2 * held],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("source", help="the user's file, for messages")
    args = parser.parse_args()

    graphs = dict(enumerate(read_corpus(args.folder / "all.jsonl"), start=1))
    usable = {n: graph for n, graph in graphs.items() if graph.nodes and graph.references}
    parts = split(usable.values())
    if not parts["train"]:
        raise InputError(
            f"{args.source}: has {counted(sum(map(len, parts.values())), 'distinct graph')} with "
            "texts, and training needs at least 3; docs/formats.md shows where texts go"
        )
    if others := [number for number in graphs if number not in usable]:
        lacking = counted(len(others), "graph")
        print(f"warning: left out {lacking} without nodes or texts: number {listed(others)}")
    for name, part in parts.items():
        write_lines(args.folder / f"{name}.jsonl", (graph.to_json() for graph in part))
        texts = sum(len(graph.texts) for graph in part)
        print(f"{name}: {counted(len(part), 'graph')}, {counted(texts, 'text')}")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
