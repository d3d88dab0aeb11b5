"""Data augmentation: replaces words that a graph and its text share by random words, in both.

A word that is new in every epoch cannot be learned by heart, so the model learns to copy it.
"""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Sequence, Set
from dataclasses import dataclass, replace
from random import Random

import regex

from onmt_graph.graph import Edge, Graph, Node
from onmt_graph.neural.prepare.tokenizers.words import JOINER
from onmt_graph.strings import composed, label_words

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*|[0-9]+")
_STEM = 4  # letters; shorter words are mostly function words, and a shared stem means related words
_NAME_SHARE = 0.85  # share of node words to swap; the rest stay, to mix known and new words
_FEW_NAMES = 3  # a word of more names than this is swapped less often
_ACCENTS = "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327"
_LAST_LETTER = 0xD7A3  # the end of Hangul; few living scripts come after it


@dataclass(frozen=True)
class Swapper:
    text_share: float  # the share of texts in which words are swapped
    label_share: float  # the share of labels that are swapped in such a text
    stock: Sequence[str]  # the words that new ones are made from
    names_with: Counter[str]  # for each word, how many distinct names have it

    @classmethod
    def of(
        cls, text_share: float, label_share: float, tokens: Iterable[str], names: Set[str]
    ) -> "Swapper":
        pieces = (token.strip(JOINER).lower() for token in tokens)
        stock = sorted({piece for piece in pieces if piece.isalpha() and len(piece) > 1})
        words = Counter(word for name in names for word in _words([name]) if not word.isdecimal())
        return cls(text_share, label_share, stock or ["abcdefghijklmnopqrstuvwxyz"], words)

    def __call__(
        self, graph: Graph, text: str, random: Random, whole: Container[int] = ()
    ) -> Graph:
        """Return the graph with this one text, after swapping words that both have verbatim.

        The nodes in `whole` are read as one token each, so their words need no swapping.
        """
        names = [node.text for node in graph.nodes]
        labels = [label_words(edge.label) for edge in graph.edges]
        said = {word.lower() for word in _WORD.findall(text)}
        chosen = [
            w
            for w in _words(n for i, n in enumerate(names) if i not in whole)
            if random.random() < self._share(w)
        ]
        chosen += _words(
            label for label in dict.fromkeys(labels) if random.random() < self.label_share
        )
        new = {word.lower(): self.other(word, random) for word in chosen if _can_swap(word, said)}
        # Use the graph's capitalisation in the text too, or the word could not be copied.
        written = _words([*labels, *names])
        in_graph = {word.lower(): word for word in written} | {word: word for word in written}

        def swap(match: regex.Match[str]) -> str:
            if match[0].lower() not in new:
                return match[0]
            return _cased(new[match[0].lower()], in_graph.get(match[0], in_graph[match[0].lower()]))

        def with_swapped_label(edge: Edge, words: str) -> Edge:
            return edge._replace(label=_WORD.sub(swap, words)) if self.label_share else edge

        return replace(
            graph,
            nodes=tuple(Node(_WORD.sub(swap, node.text), node.feats) for node in graph.nodes),
            edges=tuple(map(with_swapped_label, graph.edges, labels)),
            texts=(_WORD.sub(swap, text),),
        )

    def _share(self, word: str) -> float:
        """New names also have words such as `County`, and those tell how to phrase the name."""
        return min(_NAME_SHARE, _FEW_NAMES / (self.names_with[word] or 1))

    def other(self, word: str, random: Random) -> str:
        if word.isdecimal():
            return "".join(random.choices("0123456789", k=len(word)))
        kind = random.random()
        if kind < 0.25:  # known words must be copied too, as parts of new names
            return random.choice(self.stock)
        if kind < 0.28:
            return _foreign_word(random)
        spliced = "".join(self._syllable(random) for _ in range(random.choice((1, 2, 2, 3))))
        if kind < 0.35:
            place = random.randint(1, len(spliced))
            accented = composed(spliced[:place] + random.choice(_ACCENTS) + spliced[place:])
            return accented if accented.isalpha() else spliced
        return spliced

    def _syllable(self, random: Random) -> str:
        word = random.choice(self.stock)
        start = random.randrange(len(word) - 1)
        return word[start : start + random.randint(2, 4)]


def _words(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(word for text in texts for word in _WORD.findall(text)))


def _can_swap(word: str, said: set[str]) -> bool:
    """Whether a word can be swapped.

    `India` cannot if the text also has `Indian`, because the model would learn to write `Indian`
    with no support in the graph.
    """
    plain = word.lower()
    if plain not in said:
        return False
    if len(word) < _STEM or word.isdecimal():
        return word.isdecimal() or (word.isupper() and len(word) > 1)
    return not any(other != plain and other.startswith(plain[:_STEM]) for other in said)


def _cased(word: str, like: str) -> str:
    if like.isupper():
        return word[: len(like) + 1].upper()
    return word.capitalize() if like[0].isupper() else word


def _foreign_word(random: Random) -> str:
    """Make a word from nearby code points of two or three UTF-8 bytes, so mostly of one script."""
    while True:
        first = random.randint(0x100, random.choice((0x7FF, _LAST_LETTER)))
        near = [chr(first + random.randrange(32)) for _ in range(random.randint(2, 6))]
        if word := "".join(c for c in near if unicodedata.category(c) in ("Ll", "Lo")):
            return composed(word)
