"""Make a user's small table from the cleaned E2E corpus, and test graphs with invented names."""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random

from onmt_graph.graph import Graph, Node, read_corpus
from onmt_graph.io.files import write_lines

ROWS, INVENTED = 200, 300
_ENDINGS = ("", "", "", "", "", "'s", "-on-Sea", " & Co.", " 24")


def invented_name(random: Random) -> str:
    """Of one to five words."""

    def word() -> str:
        letters = ("bcdfghklmnprstvzłš", "aeiouéö") * random.randint(2, 4)
        return "".join(map(random.choice, letters)).capitalize()

    ending = random.choice(_ENDINGS)
    return " ".join(word() for _ in range(random.randint(1, 5 - ending.count(" ")))) + ending


def with_invented_names(graph: Graph, random: Random) -> Graph:
    """For the restaurant, and for the place that it is near."""
    named = {0, *(target for _, label, target in graph.edges if label == "near")}
    nodes = (Node(invented_name(random)) if n in named else x for n, x in enumerate(graph.nodes))
    return replace(graph, nodes=tuple(nodes), texts=())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="holds dev.jsonl.gz and test.jsonl.gz")
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()

    dev, test = (list(read_corpus(args.release / f"{name}.jsonl.gz")) for name in ("dev", "test"))
    random = Random(1)
    corpora = {
        "rows": [replace(graph, texts=graph.texts[:1]) for graph in random.sample(dev, ROWS)],
        "invented": [with_invented_names(graph, random) for graph in random.sample(test, INVENTED)],
        "test": test,
    }
    for name, graphs in corpora.items():
        write_lines(args.folder / f"{name}.jsonl", (graph.to_json() for graph in graphs))


if __name__ == "__main__":
    main()
