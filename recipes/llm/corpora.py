"""Draw the graphs for which a language model writes texts, and new rows for its pupil."""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random

from onmt_graph.graph import read_corpus
from onmt_graph.io.files import write_lines

SAMPLES = {
    "kelm": ("wide-domain/kelm-test", slice(40, 80)),  # the first 40 served to choose settings
    "teaching": ("e2e-cleaned/dev", slice(300)),
    "new": ("e2e-cleaned/test", slice(1000)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()

    for name, (source, part) in SAMPLES.items():
        graphs = list(read_corpus(args.data / f"{source}.jsonl.gz"))
        graphs = Random(1).sample(graphs, len(graphs))[part]
        lines = (replace(graph, texts=(), meta={}).to_json() for graph in graphs)
        write_lines(args.folder / f"{name}.jsonl", lines)


if __name__ == "__main__":
    main()
