"""What is learned from a corpus before training: merges, token counts, labels and features."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from onmt_graph.graph import Graph, reveals_order
from onmt_graph.neural.prepare.tokenizers.lemmas import mark_lemmas
from onmt_graph.neural.prepare.tokenizers.subwords import Segmenter, learn_merges
from onmt_graph.neural.prepare.tokenizers.words import Word, is_reserved, split_text
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.neural.prepare.whole_values import Slots, is_style, known_token, mark_values, slot
from onmt_graph.strings import label_words
from onmt_graph.values.value import Value

_COMMON = 5  # a value in this many graphs gets its own token


@dataclass(frozen=True)
class Inventory:
    merges: list[str]
    labels: list[str]
    features: dict[str, list[str]]
    source_tokens: Counter[str]
    target_tokens: Counter[str]
    joints: dict[str, list[str]]  # the tokens seen after each mark inside a word, as in `isn't`


def take_inventory(
    graphs: Iterable[Graph],
    num_merges: int,
    lemma_marks: bool = False,
    usage: Usage | None = None,
    lower_case: bool = False,
) -> Inventory:
    """Count a corpus. Graphs and texts share their BPE merges, and the result suits any encoder."""
    labels: set[str] = set()
    features: dict[str, set[str]] = defaultdict(set)
    source_words: Counter[Word] = Counter()
    target_words: Counter[Word] = Counter()
    values = _KnownValues(usage or Usage())
    joints: dict[str, set[str]] = defaultdict(set)
    cased = str.lower if lower_case else str
    for graph in graphs:
        slots = Slots.of(graph, usage)
        edge_labels = [label_words(edge.label) for edge in graph.edges]
        labels.update(edge_labels)
        for name, value in (pair for node in graph.nodes for pair in node.feats.items()):
            features[name].add(value)
        for text in (
            *(node.text for n, node in enumerate(graph.nodes) if n not in slots.kinds),
            *edge_labels,
        ):
            source_words.update(split_text(cased(text)))
        texts = [mark_values(cased(text), slots.copied) for text in graph.references]
        values.count(graph, slots.copied, texts)
        for words in texts:
            target_words.update(mark_lemmas(words, graph) if lemma_marks else words)
            for mark, word in pairwise(words):
                if mark.joins_left and (mark.joins_right or not mark.text):
                    joints[mark.token].add(word.token)

    styles = Counter({w.token: count for w, count in target_words.items() if is_style(w.text)})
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
        _count_tokens(source_words, segment) + values.tokens(),
        _count_tokens(target_words, segment) + styles,
        {
            mark: sorted(word for word in joints[mark] if not is_reserved(word))
            for mark in sorted(joints)
        },
    )


class _KnownValues:
    """A value gets a token of its own if it is common, or if a text says it in other words.

    A value that occurs once and is never said, such as a product code, gets no token. The model
    then treats a new code like those in training.
    """

    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self._graphs: Counter[str] = Counter()
        self._reworded: set[str] = set()

    def count(self, graph: Graph, values: dict[int, Value], texts: list[list[Word]]) -> None:
        for node, value in values.items():
            token = known_token(value)
            self._graphs[token] += 1
            if any(Word(slot(node)) not in words for words in texts) and (
                self._graphs[token] > 1 or self._usage.is_due(graph, node)
            ):
                self._reworded.add(token)

    def tokens(self) -> Counter[str]:
        counts = self._graphs.items()
        return Counter({t: n for t, n in counts if n >= _COMMON or t in self._reworded})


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
