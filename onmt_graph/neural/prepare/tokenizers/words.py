"""Reversible, case-keeping splitting of text into words."""

from functools import lru_cache
from typing import NamedTuple

import pyonmttok
import regex

from onmt_graph.strings import WORDS_CACHED, split_at_blanks

JOINER = "￭"
SPACER = "▁"

# Characters that the tokeniser or a vocabulary file would act on. They are spelled in bytes.
_UNSAFE = regex.compile(r"([￭▁￨％｟｠\s\p{Cc}\ufeff])")

_LONGEST = 200  # letters in a word; the time of BPE grows with the square of this
_TOKENIZER = pyonmttok.Tokenizer("aggressive", no_substitution=True)


class Word(NamedTuple):
    """A run of letters, a run of digits or a symbol, and which neighbours it touches."""

    text: str
    joins_left: bool = False
    joins_right: bool = False

    @property
    def token(self) -> str:
        return JOINER * self.joins_left + self.text + JOINER * self.joins_right

    @property
    def is_unsafe(self) -> bool:
        return bool(_UNSAFE.match(self.text))


def is_reserved(token: str) -> bool:
    """No text gives a token like <this>, since splitting always separates "<" from what follows."""
    return token.startswith("<") and token.endswith(">")


def split_text(text: str) -> list[Word]:
    return [word for chunk in split_at_blanks(text) for word in _split_chunk(chunk)]


@lru_cache(maxsize=WORDS_CACHED)
def _split_chunk(chunk: str) -> tuple[Word, ...]:
    """Split text that has no blanks.

    The joiner goes on the punctuation and not on the word, and on the outer of two marks. A name
    therefore gives the same tokens alone, in brackets and at the end of a sentence.
    """
    texts = [text for part in _UNSAFE.split(chunk) if part for text in _split_part(part)]
    is_word = [text[0].isalnum() for text in texts]
    first_word = is_word.index(True) if any(is_word) else 0
    # For each gap, whether the text before it carries the join, rather than the one after.
    before = [
        gap < first_word or (not is_word[gap] and is_word[gap + 1]) for gap in range(len(texts) - 1)
    ]
    lefts, rights = [False] + [not each for each in before], [*before, False]
    return tuple(map(Word, texts, lefts, rights))


def _split_part(part: str) -> list[str]:
    if len(part) > 1:
        texts = _TOKENIZER(part)
        if "".join(texts) == part:
            return [each[n : n + _LONGEST] for each in texts for n in range(0, len(each), _LONGEST)]
    return list(part)
