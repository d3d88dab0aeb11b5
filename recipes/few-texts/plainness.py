"""Count how much of a checked text is the model's wording, and whether its names are whole."""

import argparse
import json

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.facts.phrases.book import PhraseBook, triples_of
from onmt_graph.graph import read_corpus
from onmt_graph.io.text import read_lines
from onmt_graph.values.parsing import value_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", help="the JSON Lines of generate")
    parser.add_argument("graphs")
    args = parser.parse_args()

    graphs, records = list(read_corpus(args.graphs)), list(map(json.loads, read_lines(args.texts)))
    phrases = [[PhraseBook().sentence(each) for each in triples_of(graph)] for graph in graphs]
    texts, facts = [record["text"] for record in records], sum(map(len, phrases))
    kept = sum(each in text for own, text in zip(phrases, texts, strict=True) for each in own)
    names = [
        name.respelt("short").casefold() in text.casefold()
        for graph, text in zip(graphs, texts, strict=True)
        for node in graph.nodes
        if (name := value_of(node.text)).kind == "name"
    ]
    print(f"facts that fell back on their phrase: {sum(x['plain'] for x in records)} of {facts}")
    print(f"facts whose phrase stands word for word, whoever wrote it: {kept} of {facts}")
    print(f"names that are whole, but for case and a qualifier: {sum(names)} of {len(names)}")
    print(f"texts that do not pass: {sum(not x['ok'] for x in records)} of {len(records)}")
    bleu = PROTOCOLS["default"].bleu(list(map(" ".join, phrases)), [x.references for x in graphs])
    print(f"BLEU of the phrases alone: {bleu.value:.2f}")


if __name__ == "__main__":
    main()
