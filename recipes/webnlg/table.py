"""Print WebNLG test scores for the categories seen in training, for the others, and for all."""

import argparse

from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import read_corpus
from onmt_graph.io.text import read_lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("output", "test_corpus", "training_corpus"):
        parser.add_argument(name)
    args = parser.parse_args()

    seen = {graph.meta.get("category") for graph in read_corpus(args.training_corpus)}
    pairs = list(zip(read_lines(args.output), read_corpus(args.test_corpus), strict=True))
    parts = {
        "seen": [pair for pair in pairs if pair[1].meta.get("category") in seen],
        "unseen": [pair for pair in pairs if pair[1].meta.get("category") not in seen],
        "all": pairs,
    }
    protocol = PROTOCOLS["webnlg"]
    print(f"{'categories':<10} {'graphs':>6} {'BLEU':>6} {'chrF++':>6} {'coverage':>8}")
    for name, part in parts.items():
        if part:
            texts, graphs = zip(*part, strict=True)
            references = [graph.references for graph in graphs]
            bleu, chrf = protocol.bleu(texts, references), protocol.chrf(texts, references)
            coverage = summarise(list(map(Faithfulness.of, texts, graphs)))["coverage"]
            scores = f"{bleu.value:>6.2f} {chrf.value:>6.2f} {coverage.value:>8.2f}"
            print(f"{name:<10} {len(part):>6} {scores}")


if __name__ == "__main__":
    main()
