"""Splits a text and its facts into windows that fit the entailment model's input.

If all fits, there is one window. Otherwise each sentence is read with the facts most like it.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from onmt_graph.checking.entailment.statements import stems
from onmt_graph.values.passage import Span


class Window(NamedTuple):
    statements: dict[int, str]  # by index
    text: str
    sentences: Sequence[Span]  # the parts of `text` that the model reads


class Tag(NamedTuple):
    """The model's judgement of one token of the text, in log odds."""

    start: int
    end: int
    is_wrong: float  # wrong, or not in the data
    is_praise: float = -math.inf


class Tagger(Protocol):
    name: str
    languages: frozenset[str]  # ISO 639-1 codes
    room: int  # the most tokens in a window

    def size(self, text: str) -> int:
        """The text's length in tokens."""

    def __call__(self, window: Window) -> tuple[list[float], list[Tag]]:
        """For each statement, the log odds that the text says it; and a tag for each token."""


def windows(
    statements: Sequence[str], text: str, sentences: Sequence[Span], tagger: Tagger, needed: int
) -> Iterator[Window]:
    """Each of the first `needed` statements is sure to be read with the sentence most like it."""
    sizes = list(map(tagger.size, statements))
    if sum(sizes) + tagger.size(text) <= tagger.room:
        yield from [Window(dict(enumerate(statements)), text, sentences)] * bool(sentences)
        return
    pieces = [piece for each in sentences for piece in pieces_of(text, each, tagger)]
    likeness = _likeness(statements, [text[start:end] for start, end in pieces])
    homes = [
        max(range(len(pieces)), key=lambda n: likeness[n][x])
        for x in range(needed if pieces else 0)
    ]
    for number, (piece, scores) in enumerate(zip(pieces, likeness, strict=True)):
        ranked = sorted((n for n, x in enumerate(scores) if x), key=lambda n: -scores[n])
        room, is_first = tagger.room - tagger.size(text[piece.start : piece.end]), True
        while is_first or ranked:
            chosen, left = list[int](), room
            for each in ranked:
                if sizes[each] <= left or not chosen:
                    chosen.append(each)
                    left -= sizes[each]
            yield Window({n: statements[n] for n in sorted(chosen)}, text, [piece])
            ranked = [n for n in ranked if n not in chosen and homes[n : n + 1] == [number]]
            is_first = False


def pieces_of(text: str, span: Span, tagger: Tagger) -> Iterator[Span]:
    """Halves the span repeatedly, until no piece fills more than a third of a window."""
    start, end = span
    if end - start < 2 or tagger.size(text[start:end]) <= tagger.room // 3:
        yield span
        return
    middle, reach = (start + end) // 2, (end - start) // 4
    found = (text.find(mark, middle - reach, middle + reach) for mark in (", ", " "))
    middle = next((at + 1 for at in found if at > start), middle)
    yield from pieces_of(text, Span(start, middle), tagger)
    yield from pieces_of(text, Span(middle, end), tagger)


def _likeness(statements: Sequence[str], sentences: Sequence[str]) -> list[list[float]]:
    """Word overlap, as [sentence][statement]. A word that few statements have counts for more."""
    own = list(map(stems, statements))
    counts = Counter(stem for each in own for stem in each)
    return [
        [
            sum(1 / counts[x] for x in each & said if counts[x] < max(2, len(own) / 3))
            for each in own
        ]
        for said in map(stems, sentences)
    ]
