"""The ways in which a pretrained model may write each value of a graph.

The model spells a value piece by piece, using only letters that its tokeniser has. The value's
original letters are restored in the finished text.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import regex

from onmt_graph.checking.mentions import find_mentions, gaps
from onmt_graph.languages.phrases import in_prose
from onmt_graph.neural.prepare.preparer import NO_NODE, Spelling
from onmt_graph.neural.prepare.pretrained.frame_words import FUNCTION_WORDS
from onmt_graph.neural.prepare.tokenizers.pieces import Pieces
from onmt_graph.neural.prepare.tokenizers.words import SPACER
from onmt_graph.neural.prepare.whole_values import slot
from onmt_graph.strings import WORDS_CACHED, single_spaced
from onmt_graph.values.value import Value

_STYLES = ("", "lower", "capital", "short", "short lower", "digits", "grouped")
_WORD = regex.compile(r"\w(?:\S*\w)?")


class Run(NamedTuple):
    """Tokens that say one node, or that stand between nodes."""

    tokens: Sequence[str]
    node: int = NO_NODE


class Speller:
    """Tokenises the values of one graph, and texts that contain them."""

    def __init__(self, pieces: Pieces, values: Mapping[int, Value]) -> None:
        self._pieces, self._values = pieces, values
        self._endings = _distinguishing_endings({v.text for v in values.values()}, pieces)

    def value(self, node: int, spelt: str | None = None, joins_left: bool = False) -> Run:
        """Tokenise a node's value as `spelt`, or by default as the encoder reads it."""
        text = self._values[node].text
        readable = self._pieces.readable(spelt or in_prose(text)) + self._endings.get(text, "")
        return Run(self._pieces.split(readable, joins_left), node)

    def words(self, text: str, joins_left: bool = False) -> Run:
        return Run(self._pieces.split(self._pieces.readable(text), joins_left))

    def text(self, text: str) -> Iterator[Run]:
        """Tokenise a training text, respelling each value in a way that the search allows."""
        text = single_spaced(text)
        mentions = find_mentions(text, dict(self._values))
        for number, (gap, mention) in enumerate(zip_longest(gaps(text, mentions), mentions)):
            yield self.words(gap, joins_left=number > 0 and not gap.startswith(" "))
            if mention:
                value, written = self._values[mention.node], text[mention.start : mention.end]
                if written not in (value.text, in_prose(value.text)):
                    style = value.style_of(written)
                    written = value.respelt(style) if style and _suits(style, value) else ""
                yield self.value(mention.node, written, bool(text[: mention.start][-1:].strip()))

    def spellings(self, styles: Sequence[str], wording: Iterable[str]) -> list[Spelling]:
        """List the spellings of each value and each word of `wording`.

        Each comes with a leading space, and without one, as after a bracket.
        """
        found = []
        for joins_left in (False, True):
            for node, value in self._values.items():
                for text in _variants(value, tuple(styles)):
                    tokens = self.value(node, text, joins_left).tokens
                    found.append(Spelling(tuple(tokens), text, node))
            for word in sorted({word for text in wording for word in words_in(text)}):
                for text in (word, word[0].upper() + word[1:]):
                    found.append(Spelling(tuple(self.words(text, joins_left).tokens), text))
        return [each for each in dict.fromkeys(found) if each.tokens]


def words_in(text: str) -> list[str]:
    """Return the text's words, without the punctuation around them."""
    return _WORD.findall(text)


def restored(
    tokens: Sequence[str], spellings: Iterable[Spelling]
) -> tuple[list[str], dict[str, str]]:
    """Replace each spelling in the tokens by a placeholder. Also return the placeholders' texts."""
    by_start: dict[str, list[Spelling]] = {}
    for each in sorted(spellings, key=lambda each: -len(each.tokens)):
        by_start.setdefault(each.tokens[0], []).append(each)
    kept, names, start = list[str](), dict[str, str](), 0
    while start < len(tokens):
        candidates = by_start.get(tokens[start], ())
        found = next((each for each in candidates if _stands_at(each, tokens, start)), None)
        kept.append(slot(start) if found else tokens[start])
        if found:
            names[kept[-1]] = " " * tokens[start].startswith(SPACER) + found.text
        start += len(found.tokens) if found else 1
    return kept, names


def _stands_at(spelling: Spelling, tokens: Sequence[str], start: int) -> bool:
    """Whether the spelling occurs at `start`, and not as part of a longer word."""
    end = start + len(spelling.tokens)
    if tuple(tokens[start:end]) != spelling.tokens:
        return False
    joints = (at for at in (start, end) if 0 < at < len(tokens))
    return not any(tokens[at - 1][-1].isalnum() and tokens[at][0].isalnum() for at in joints)


@lru_cache(maxsize=WORDS_CACHED)
def _variants(value: Value, learned: tuple[str, ...]) -> list[str]:
    prose = in_prose(value.text)
    # A date that starts with its year is unambiguous, so it is safe to reformat.
    layouts = ("{Month} {day}, {year}",) if value.kind == "date" and prose != value.text else ()
    styles = (x for x in (*_STYLES, *layouts, *learned) if not x or _suits(x, value))
    return list(dict.fromkeys([prose, *map(value.respelt, styles)]))


def _suits(style: str, value: Value) -> bool:
    """Whether a style fits a value: `Olive oil` may lose its capital, `A Wizard of Mars` not."""
    if "lower" in style and any(map(str.isupper, value.text[1:])):
        return False
    return "{" in style if value.kind == "date" else style in value.styles


def _distinguishing_endings(texts: set[str], pieces: Pieces) -> dict[str, str]:
    """Choose suffixes that keep values distinct after transliteration.

    Without them, `李` and `黎` would both be `Li`, and `å` would be the article `a`.
    """
    changed = sorted(text for text in texts if pieces.readable(text) != text)
    taken = {"", *FUNCTION_WORDS, *(text.casefold() for text in texts.difference(changed))}
    endings = {}
    for text in changed:
        readable, ending = pieces.readable(text).strip().casefold(), ""
        while readable + ending in taken:
            ending += "x"
        taken.add(readable + ending)
        endings[text] = ending
    return endings
