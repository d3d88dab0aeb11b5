"""Print BLEU for each kind of WebNLG 2020 test graph, and the share of entities that are said."""

import argparse
from pathlib import Path

from tabulate import tabulate

from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import is_corpus_name, read_corpus
from onmt_graph.io.text import read_lines

KINDS = ("seen", "unseen_entities", "unseen_categories")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test_corpus")
    parser.add_argument("outputs", nargs="+", type=Path, help="lines, or a corpus of one text each")
    args = parser.parse_args()

    graphs, rows = list(read_corpus(args.test_corpus)), []
    for path in args.outputs:
        texts = list(read_lines(path))
        if is_corpus_name(str(path)):
            texts = [" ".join(graph.texts) for graph in read_corpus(path)]
        pairs = list(zip(texts, graphs, strict=True))
        parts = [*([pair for pair in pairs if pair[1].meta["type"] == k] for k in KINDS), pairs]
        bleus = (
            PROTOCOLS["default"].bleu([text for text, _ in part], [g.references for _, g in part])
            for part in parts
        )
        coverage = summarise([Faithfulness.of(*pair) for pair in pairs])["coverage"]
        name = path.name.removesuffix(".jsonl.gz")
        rows.append([name, *(score.value for score in (*bleus, coverage))])
    print(tabulate(rows, ["system", *KINDS, "all", "coverage"], "plain", floatfmt=".2f"))


if __name__ == "__main__":
    main()
