"""Print how a model fares on invented names, and on graphs larger than any in training."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import regex

from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.graph import Graph, read_corpus
from onmt_graph.io.text import read_lines


def spelled(texts: Sequence[str], graphs: Sequence[Graph]) -> float:
    """The share of names that stand in their text letter for letter, and as whole words."""
    found = [
        bool(regex.search(rf"(?<!\w){regex.escape(node.text)}(?!\w)", text))
        for text, graph in zip(texts, graphs, strict=True)
        for node in graph.nodes
    ]
    return sum(found) / len(found)


def coverage(texts: Sequence[str], graphs: Sequence[Graph]) -> float:
    return summarise(list(map(Faithfulness.of, texts, graphs)))["coverage"].value / 100


PROBES = {
    "invented": (spelled, "of the names are spelled letter for letter"),
    "joined": (coverage, "of the entities are mentioned"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the recipe's data folder")
    for name in PROBES:
        parser.add_argument(name, help=f"the output for {name}.jsonl")
    args = parser.parse_args()

    for name, (measure, what) in PROBES.items():
        if graphs := list(read_corpus(args.corpora / f"{name}.jsonl")):
            share = measure(list(read_lines(getattr(args, name))), graphs)
            print(f"{name:<10} {len(graphs):>6} graphs: {share:.2%} {what}")


if __name__ == "__main__":
    main()
