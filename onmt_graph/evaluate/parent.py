"""PARENT (Dhingra et al. 2019), with the word-overlap model and λ = 0.5."""

import re
from collections import Counter
from statistics import fmean, geometric_mean

from rapidfuzz.distance import LCSseq

from onmt_graph.evaluate.sr19 import ngrams
from onmt_graph.graph import Graph

_ORDERS = range(1, 5)
_FLOOR = 1e-5  # for an order without a match


def parent(text: str, graph: Graph) -> float:
    """The F-score, 0 to 1, against the reference that gives the highest."""
    names = [_words(node.text) for node in graph.nodes]
    linked = {end for source, _, target in graph.edges for end in (source, target)}
    records = [names[source] + names[target] for source, _, target in graph.edges]
    records += [name for node, name in enumerate(names) if node not in linked]
    said, values = _words(text), {word for name in names for word in name}
    overlaps = [LCSseq.similarity(each, said) / len(each) for each in records if each]
    graph_recall = max(fmean(overlaps or [1.0]), _FLOOR)

    def f_score(reference: str) -> float:
        wanted = _words(reference)
        pairs = [_entailed(ngrams(said, n), ngrams(wanted, n), values) for n in _ORDERS]
        precision, text_recall = (
            geometric_mean([first, *(max(each, _FLOOR) for each in others)]) if first else 0.0
            for first, *others in zip(*pairs, strict=True)
        )
        recall = (max(text_recall, _FLOOR) * graph_recall) ** 0.5
        return 2 * precision * recall / (precision + recall)

    return max(map(f_score, graph.references), default=0.0)


def _entailed(
    said: Counter[tuple[str, ...]], wanted: Counter[tuple[str, ...]], values: set[str]
) -> tuple[float, float]:
    """Entailed precision and recall. An n-gram's weight is the share of its words in the graph."""

    def truth(ngram: tuple[str, ...]) -> float:
        return sum(word in values for word in ngram) / len(ngram)

    def weight(ngrams: Counter[tuple[str, ...]]) -> float:
        return sum(count * truth(ngram) for ngram, count in ngrams.items())

    shared, needed = said & wanted, weight(wanted)
    precision = (shared.total() + weight(said - shared)) / said.total() if said else 0.0
    return precision, weight(shared) / needed if needed else 1.0


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|\S", text.lower())
