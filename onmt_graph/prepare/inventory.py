"""What is learned from a corpus before training: merges, token counts, labels and features."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from onmt_graph.graph import Graph, reveals_order
from onmt_graph.prepare.lemmas import mark_lemmas
from onmt_graph.prepare.subwords import Segmenter, learn_merges
from onmt_graph.prepare.words import Word, is_reserved, label_words, split_text


@dataclass(frozen=True)
class Inventory:
    merges: list[str]
    labels: list[str]
    features: dict[str, list[str]]
    source_tokens: Counter[str]
    target_tokens: Counter[str]


def take_inventory(
    graphs: Iterable[Graph], num_merges: int, lemma_marks: bool = False
) -> Inventory:
    """One set of merges serves graphs and texts, and the result serves every encoder."""
    labels: set[str] = set()
    features: dict[str, set[str]] = defaultdict(set)
    source_words: Counter[Word] = Counter()
    target_words: Counter[Word] = Counter()
    for graph in graphs:
        edge_labels = [label_words(edge.label) for edge in graph.edges]
        labels.update(edge_labels)
        for name, value in (pair for node in graph.nodes for pair in node.feats.items()):
            features[name].add(value)
        for text in (*(node.text for node in graph.nodes), *edge_labels):
            source_words.update(split_text(text))
        for words in map(split_text, graph.references):
            target_words.update(mark_lemmas(words, graph) if lemma_marks else words)

    source_words, target_words = _learnable(source_words), _learnable(target_words)
    spellings: Counter[str] = Counter()
    for word, count in (source_words + target_words).items():
        spellings[word.text] += count
    merges = learn_merges(spellings, num_merges)
    segment = Segmenter(merges)
    return Inventory(
        merges,
        sorted(labels),
        {name: sorted(features[name]) for name in sorted(features) if not reveals_order(name)},
        _count_tokens(source_words, segment),
        _count_tokens(target_words, segment),
    )


def _learnable(words: Counter[Word]) -> Counter[Word]:
    return Counter(
        {w: count for w, count in words.items() if not (w.is_unsafe or is_reserved(w.text))}
    )


def _count_tokens(words: Counter[Word], segment: Segmenter) -> Counter[str]:
    tokens: Counter[str] = Counter()
    for word, count in words.items():
        for piece in segment(word):
            tokens[piece.token] += count
    return tokens
