"""Gather The Little Prince and Bio AMR: train.jsonl, dev.jsonl, and each set to score."""

import argparse
import re
import sys
from dataclasses import replace
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Edge, Graph
from onmt_graph.pipeline.workspace import write_once
from onmt_graph.readers import read_graphs

# Each file's short name, and the name that it was released under. Either may end in .gz.
PRINCE = "little-prince-3.0.txt", "amr-bank-struct-v3.0.txt"
BIO = {
    part: (f"bio-0.8-{part}.txt", f"amr-release-{section}-bio.txt")
    for part, section in {"train": "training", "dev": "dev", "test": "test"}.items()
}
PRINCE_PARTS = {"dev": slice(145), "test": slice(145, 288), "train": slice(288, None)}
HELD_OUT = 10  # without Bio's training file, one dev sentence in this many is not trained on
MARKUP = re.compile(r"</?(?:i|b|sc|sub|sup|sec-title|xref)\b[^>]*>")


def gather(data: Path) -> dict[str, list[Graph]]:
    novel = _read(data, PRINCE)
    prince = {part: novel[numbers] for part, numbers in PRINCE_PARTS.items()}
    bio = {part: _read(data, BIO[part]) for part in ("dev", "test")}
    if _find(data, BIO["train"]):
        bio["train"] = _read(data, BIO["train"])
    else:
        print("Bio AMR has no training file: nine tenths of its dev file train.", file=sys.stderr)
        bio["train"] = [graph for n, graph in enumerate(bio["dev"]) if n % HELD_OUT]
        bio["dev"] = bio["dev"][::HELD_OUT]
    return {
        **{part: prince[part] + bio[part] for part in ("train", "dev")},
        **{f"little-prince.{part}": prince[part] for part in ("dev", "test")},
        **{f"bio.{part}": bio[part] for part in ("dev", "test")},
    }


def _find(data: Path, names: tuple[str, ...]) -> Path | None:
    paths = (path for name in names for end in ("", ".gz") for path in data.rglob(name + end))
    return min(paths, default=None)


def _read(data: Path, names: tuple[str, ...]) -> list[Graph]:
    if not (path := _find(data, names)):
        raise InputError(f"{data}: holds no {' or '.join(names)}")
    return [
        replace(without_links(graph), texts=tuple(MARKUP.sub("", text) for text in graph.texts))
        for graph in read_graphs(path)
    ]


def without_links(graph: Graph) -> Graph:
    """No text says a link to Wikipedia. Each is a leaf."""
    links = {edge.target for edge in graph.edges if edge.label == "wiki"}
    kept = [number for number in range(len(graph.nodes)) if number not in links]
    new = {old: number for number, old in enumerate(kept)}
    edges = (Edge(new[a], label, new[b]) for a, label, b in graph.edges if b not in links)
    return replace(graph, nodes=tuple(graph.nodes[old] for old in kept), edges=tuple(edges))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("data", type=Path)
    args = parser.parse_args()
    try:
        for name, graphs in gather(args.data).items():
            write_once(args.folder / f"{name}.jsonl", (graph.to_json() for graph in graphs))
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
