"""Compare a model's checked texts with its unchecked ones, by measures that the repair lacks."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import Graph, fact_lines, read_corpus, triples_of
from onmt_graph.io.text import read_lines
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.entailment import PairTagger, Pretrained
from onmt_graph.readers.outputs import read_texts

SAMPLE_SIZE, SAMPLE_SEED = 100, 3


def failing(judge: PairTagger, texts: Sequence[str], graphs: Sequence[Graph]) -> tuple[int, int]:
    """The texts that lack a fact, and those that lack a fact or add one (Dušek and Kasner 2020).

    A text must imply each fact, and the facts together must imply the text. Values play no part.
    """
    lacking = failed = 0
    for text, graph in zip(texts, graphs, strict=True):
        facts = list(map(PhraseBook().sentence, triples_of(graph)))
        said, supported = [judge.odds(text, x) for x in facts], judge.odds(" ".join(facts), text)
        lacking += min(said) < 0
        failed += min(*said, supported) < 0
    return lacking, failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graphs", help="a corpus with references")
    parser.add_argument("unchecked", type=Path, help="the texts of generate --unchecked")
    parser.add_argument("checked", type=Path, help="the JSON Lines of generate --checked")
    parser.add_argument("--judge", metavar="MODEL", help="an entailment model, for the sample")
    parser.add_argument("--show", action="store_true", help="print the sample, to be read")
    args = parser.parse_args()

    graphs, records = (
        list(read_corpus(args.graphs)),
        list(map(json.loads, read_lines(args.checked))),
    )
    systems = {"unchecked": read_texts(args.unchecked), "checked": read_texts(args.checked)}
    sample = sorted(Random(SAMPLE_SEED).sample(range(len(graphs)), min(SAMPLE_SIZE, len(graphs))))
    if args.show:
        for number in sample:
            facts = "; ".join(fact_lines(graphs[number]))
            print(f"{number + 1}\t{facts}\n\t{systems['checked'][number]}")
        return

    for name, texts in systems.items():
        bleu = PROTOCOLS["webnlg"].bleu(texts, [graph.references for graph in graphs])
        print(f"BLEU, {name}: {bleu.value:.2f}")
    sizes = [len(set(graph.edges)) for graph in graphs]
    plain, total = sum(each["plain"] for each in records), sum(sizes)
    print(f"facts said by a plain sentence: {plain} of {total}, {plain / total:.1%}")
    counts = {
        "unchanged": sum(a == b for a, b in zip(*systems.values(), strict=True)),
        "with no plain sentence": sum(not each["plain"] for each in records),
        "of plain sentences alone": sum(
            x["plain"] == n for x, n in zip(records, sizes, strict=True)
        ),
        "that do not pass": sum(not each["ok"] for each in records),
    }
    for name, count in counts.items():
        print(f"texts {name}: {count} of {len(graphs)}")
    if args.judge:
        judge = PairTagger(Pretrained.load(args.judge), "cpu", int8=False)
        for name, texts in systems.items():
            lacking, failed = failing(
                judge, [texts[n] for n in sample], [graphs[n] for n in sample]
            )
            print(
                f"{args.judge} fails {failed} of {len(sample)} {name} texts; {lacking} lack a fact"
            )


if __name__ == "__main__":
    main()
