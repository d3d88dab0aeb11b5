"""Write distilled.jsonl: graphs with new names and predicates, and an ensemble's texts for them.

Models with different seeds agree on the training set, and differ on predicates that it lacks. So
an ensemble gains most on such predicates, and a single model needs them to learn from it.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from onmt_graph.cli.inputs import whole_number
from onmt_graph.errors import InputError
from onmt_graph.evaluate.faithfulness import Faithfulness
from onmt_graph.graph import Graph, read_corpus
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_lines
from onmt_graph.neural.prepare.swapping import Swapper
from onmt_graph.strings import label_words

_NOUN = re.compile(r"\b(?:[Tt]he|[Ii]ts|an?) ([a-z]{4,}) (?:of|is|for)\b")


def new_graphs(graphs: Sequence[Graph], random: Random) -> Iterator[Graph]:
    """Yield random training graphs without end, with new names and half of their labels changed."""
    texts = [text for graph in graphs for text in graph.references]
    nouns = [noun for noun, count in Counter(_NOUN.findall("\n".join(texts))).items() if count > 1]
    labels = {label_words(edge.label) for graph in graphs for edge in graph.edges}
    known = sorted({w for label in labels for w in label.split() if len(w) > 3 and w.islower()})
    names = {node.text for graph in graphs for node in graph.nodes}
    swapper = Swapper.of(1, 0, " ".join(texts[::5]).split(), names)

    def changed(label: str) -> str:
        words, kind = label_words(label).split(), random.random()
        stock = nouns if kind < 0.45 else known if kind < 0.75 else None
        word = random.choice(stock) if stock else swapper.other("word", random).lower()
        if random.random() < 0.25 and len(words) < 3:
            words.insert(random.choice((0, len(words))), word)
        else:
            words[random.randrange(len(words))] = word
        return " ".join(words)

    while True:
        graph = random.choice(graphs)
        # Only words of the text are swapped. Digits are left out, so that dates stay valid.
        graph = swapper(graph, re.sub("[0-9]", "", " ".join(n.text for n in graph.nodes)), random)
        new = {e.label: changed(e.label) if random.random() < 0.5 else e.label for e in graph.edges}
        edges = tuple(edge._replace(label=new[edge.label]) for edge in graph.edges)
        yield replace(graph, edges=edges, texts=())


def is_faithful(text: str, graph: Graph) -> bool:
    found = Faithfulness.of(text, graph)
    return not (found.missing or found.invented or found.repetition)


def generate(models: Sequence[str], source: Path, output: Path) -> None:
    from onmt.bin import translate  # takes seconds, for torch

    from onmt_graph.runtime.devices import choose_device, gpu_number

    gpu = gpu_number(choose_device("auto"))
    flags = "-avg_raw_probs", "-beam_size=5", f"-gpu={gpu}", f"-src={source}", f"-output={output}"
    translate.translate(translate._get_parser().parse_args([*flags, "-model", *models]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the recipe's data folder")
    parser.add_argument("models", nargs="+", help="the members of the ensemble")
    parser.add_argument("--graphs", type=whole_number, default=16000)
    args = parser.parse_args()

    source, output = args.folder / "undistilled.jsonl", args.folder / "undistilled.txt"
    train = list(read_corpus(args.folder / "train.jsonl"))
    graphs = list(islice(new_graphs(train, Random(1)), args.graphs))
    write_lines(source, (graph.to_json() for graph in graphs))
    generate(args.models, source, output)
    pairs = zip(read_lines(output), graphs, strict=True)
    kept = [replace(graph, texts=(text,)) for text, graph in pairs if is_faithful(text, graph)]
    write_lines(args.folder / "distilled.jsonl", (graph.to_json() for graph in kept))
    print(f"{len(kept):,} of {len(graphs):,} texts omit, invent and repeat nothing, and were kept.")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
