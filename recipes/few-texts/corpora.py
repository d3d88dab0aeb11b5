"""Draw the training graphs and the test graphs of one task, with a fixed seed."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

from onmt_graph.graph import Graph
from onmt_graph.io.files import write_lines
from onmt_graph.readers import read_graphs

# The source of the training graphs and their number, and the same for the test; 0 takes all.
TASKS = {
    "webnlg-150": {"train": ("webnlg2017/train", 150), "test": ("webnlg2017/dev", 0)},
    "rel2text-200": {
        "train": ("rel2text/train.jsonl.gz", 200),
        "test": ("rel2text/test.jsonl.gz", 0),
    },
    "rel2text-0": {"test": ("rel2text/test.jsonl.gz", 0)},
    "webnlg2020-0": {"test": ("webnlg3.0/en-test.jsonl.gz", 0)},
    "kelm-0": {"test": ("wide-domain/kelm-test.jsonl.gz", 50)},
}
LEAST_KELM_FACTS, SEED = 4, 2


def drawn(graphs: Sequence[Graph], count: int) -> list[Graph]:
    numbers = Random(SEED).sample(range(len(graphs)), count or len(graphs))
    return [graphs[number] for number in sorted(numbers)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()

    least = LEAST_KELM_FACTS if args.task == "kelm-0" else 0
    for name, (source, count) in TASKS[args.task].items():
        graphs = [graph for graph in read_graphs(args.data / source) if len(graph.edges) >= least]
        write_lines(args.folder / f"{name}.jsonl", (x.to_json() for x in drawn(graphs, count)))


if __name__ == "__main__":
    main()
