"""Print how many lemmas the outputs CORPUS.PART.txt say, and how many of their words do not exist.

Both measures read the finished texts, and know nothing of the model's lexicon or of its search.
"""

import argparse
import sys
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, read_corpus
from onmt_graph.io.text import read_lines
from onmt_graph.tokens import tokens_of

LONGEST = 10, 20, 40  # of each band of sentences but the last, in the reference's tokens
BANDS = "1-10", "11-20", "21-40", "41+"


def lemmas_by_token(graphs: Iterable[Graph]) -> dict[str, set[str]]:
    lemmas = defaultdict(set)
    for token in (token for graph in graphs for token in tokens_of(graph)):
        for word in token.words:
            for spelling in (token.form, word.form, word.lemma):
                lemmas[spelling.lower()].add(word.lemma.lower())
    return lemmas


def count_lemmas(text: str, graph: Graph, lemmas: dict[str, set[str]]) -> Counter[str]:
    """A lemma is due as often as the reference has it, since it may also be a function word."""
    nodes = {node.text.lower() for node in graph.nodes}
    due, found = (
        Counter(lemma for token in each.lower().split() for lemma in nodes & lemmas[token])
        for each in (graph.references[0], text)
    )
    return Counter(due=due.total(), said=(due & found).total(), extra=(found - due).total())


def unknown_words(text: str, graph: Graph, known: set[str]) -> list[str]:
    own = {word for node in graph.nodes for word in node.text.lower().split()}
    return [word for word in words_of(text) if word not in known and word not in own]


def words_of(text: str) -> list[str]:
    return [token for token in text.lower().split() if any(map(str.isalpha, token))]


def report(
    texts: Sequence[str], graphs: Sequence[Graph], training: Sequence[Graph], listed: set[str]
) -> Iterable[str]:
    lemmas = lemmas_by_token([*training, *graphs])
    bands = [Counter[str]() for _ in BANDS]
    for text, graph in zip(texts, graphs, strict=True):
        band = bisect_left(LONGEST, len(graph.references[0].split()))
        bands[band] += count_lemmas(text, graph, lemmas)
    yield f"{'tokens':<7} {'lemmas':>7} {'said':>6} {'extra':>6}"
    for name, counts in zip(BANDS, bands, strict=True):
        if due := counts["due"]:
            yield f"{name:<7} {due:>7} {counts['said'] / due:>6.1%} {counts['extra'] / due:>6.1%}"
    if listed:
        known = listed.union(*(words_of(graph.references[0]) for graph in training))
        unknown = [
            x for pair in zip(texts, graphs, strict=True) for x in unknown_words(*pair, known)
        ]
        share = len(unknown) / max(sum(len(words_of(text)) for text in texts), 1)
        yield f"{share:.2%} of the words are in no training text, their graph or the word list"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the recipe's folder LANG/data")
    parser.add_argument("outputs", type=Path, nargs="+")
    parser.add_argument("--word-list", type=Path, help="one word a line")
    args = parser.parse_args()
    try:
        texts, graphs = list[str](), list[Graph]()
        for path in args.outputs:
            texts += read_lines(path)
            graphs += read_corpus(args.corpora / ".".join([*path.stem.split(".")[-2:], "jsonl"]))
            if len(texts) != len(graphs):
                raise InputError(f"{path}: has not one line for each graph")
        listed = set(map(str.lower, read_lines(args.word_list))) if args.word_list else set()
        training = list(read_corpus(args.corpora / "train.jsonl"))
        print(*report(texts, graphs, training, listed), sep="\n")
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
