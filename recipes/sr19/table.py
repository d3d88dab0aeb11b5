"""Print the scores of each output CORPUS.PART.txt, and notes on where the training data is from."""

import argparse
from pathlib import Path

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import read_corpus
from onmt_graph.io.text import read_lines

METRICS = {"bleu": "BLEU", "nist": "NIST", "dist": "DIST", "dist_chars": "chars"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outputs", type=Path)
    parser.add_argument("corpora", type=Path)
    args = parser.parse_args()

    print(f"{'corpus':<11} {'part':<4} {'graphs':>6}", *(f"{name:>6}" for name in METRICS.values()))
    for path in sorted(args.corpora.glob("*.*.jsonl")):
        corpus, part = path.stem.split(".")
        texts = list(read_lines(args.outputs / f"{path.stem}.txt"))
        scores = PROTOCOLS["sr19"].scores(texts, [graph.references for graph in read_corpus(path)])
        figures = (f"{scores[metric].value:>6.2f}" for metric in METRICS)
        print(f"{corpus:<11} {part:<4} {len(texts):>6}", *figures)
    for note in read_lines(args.corpora / "notes.txt"):
        print(note)


if __name__ == "__main__":
    main()
