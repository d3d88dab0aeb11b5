"""Write seen.jsonl: the graphs of test.jsonl whose category train.jsonl has too."""

import argparse
from pathlib import Path

from onmt_graph.files import write_lines
from onmt_graph.graph import read_corpus


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    known = {graph.meta.get("category") for graph in read_corpus(folder / "train.jsonl")}
    seen = (g for g in read_corpus(folder / "test.jsonl") if g.meta.get("category") in known)
    write_lines(folder / "seen.jsonl", (graph.to_json() for graph in seen))


if __name__ == "__main__":
    main()
