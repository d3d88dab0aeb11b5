"""What is learned from a corpus before training: merges, token counts and edge labels."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from onmt_graph.graph import Graph
from onmt_graph.prepare.subwords import Segmenter, learn_merges
from onmt_graph.prepare.words import Word, label_words, split_at_blanks, split_chunk


@dataclass(frozen=True)
class Inventory:
    merges: list[str]
    labels: list[str]
    source_tokens: Counter[str]
    target_tokens: Counter[str]


def take_inventory(graphs: Iterable[Graph], num_merges: int) -> Inventory:
    """One set of merges serves graphs and texts, and the result serves every encoder."""
    labels: set[str] = set()
    source_chunks: Counter[str] = Counter()
    target_chunks: Counter[str] = Counter()
    for graph in graphs:
        edge_labels = [label_words(edge.label) for edge in graph.edges]
        labels.update(edge_labels)
        for text in (*(node.text for node in graph.nodes), *edge_labels):
            source_chunks.update(split_at_blanks(text))
        for text in graph.references:
            target_chunks.update(split_at_blanks(text))

    source_words, target_words = _count_words(source_chunks), _count_words(target_chunks)
    spellings: Counter[str] = Counter()
    for word, count in (source_words + target_words).items():
        spellings[word.text] += count
    merges = learn_merges(spellings, num_merges)
    segment = Segmenter(merges)
    return Inventory(
        merges,
        sorted(labels),
        _count_tokens(source_words, segment),
        _count_tokens(target_words, segment),
    )


def _count_words(chunks: Counter[str]) -> Counter[Word]:
    words: Counter[Word] = Counter()
    for chunk, count in chunks.items():
        for word in split_chunk(chunk):
            if not word.is_unsafe:
                words[word] += count
    return words


def _count_tokens(words: Counter[Word], segment: Segmenter) -> Counter[str]:
    tokens: Counter[str] = Counter()
    for word, count in words.items():
        for piece in segment(word):
            tokens[piece.token] += count
    return tokens
