"""Print the first graphs of a corpus, each beside the text that was generated for it."""

import argparse
import textwrap
from itertools import islice, zip_longest

from onmt_graph.graph import read_corpus
from onmt_graph.io.text import read_lines

SHOWN = 6
COLUMN = 42


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("output")
    args = parser.parse_args()

    pairs = zip(read_corpus(args.corpus), read_lines(args.output), strict=True)
    for graph, text in islice(pairs, SHOWN):
        names = [node.text for node in graph.nodes]
        facts = [
            f"{names[source]} | {label} | {names[target]}" for source, label, target in graph.edges
        ]
        print()
        for fact, words in zip_longest(facts or names, textwrap.wrap(text, COLUMN), fillvalue=""):
            print(f"{fact:<{COLUMN}}  {words}".rstrip())


if __name__ == "__main__":
    main()
