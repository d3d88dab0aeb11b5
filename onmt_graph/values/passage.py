"""A text, indexed for finding names, numbers and dates in it."""

import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

import regex

from onmt_graph.strings import WORDS_CACHED
from onmt_graph.values.dates import WrittenDate, dates
from onmt_graph.values.numbers import UNSPACED, Numeral, amount_of, in_digits, numerals

# A number, a word, one letter of an unspaced script, or a symbol. Punctuation is not compared.
_TERM = regex.compile(
    rf"(?V1)\d+(?:[.,]\d+)*|[{UNSPACED}]\p{{M}}*|[[\p{{L}}\p{{M}}]--[{UNSPACED}]]+|[\p{{S}}\p{{N}}%#&]"
)
_GOES_BACK = regex.compile(rf"(?V1)(?<=[\w--[{UNSPACED}]]|\d[.,]|(?<!\w)[-−])")
_GOES_ON = regex.compile(rf"(?V1)[\w+--[{UNSPACED}]]|(?<=\d)[.,]\d")
_ACCENT = regex.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "&": "and"})


class Span(NamedTuple):
    start: int
    end: int


class Cover:
    """The set of character positions that some spans cover."""

    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        self._positions = {position for span in spans for position in range(*span)}

    def touches(self, start: int, end: int) -> bool:
        return not self._positions.isdisjoint(range(start, end))


class Passage:
    def __init__(self, text: str) -> None:
        self.text = text
        matches = list(_TERM.finditer(text))
        self.spans = [Span(*match.span()) for match in matches]
        self.terms = [folded(match[0]) for match in matches]
        # Joined without spaces, `A.F.C.` is `AFC`, and `river side` is `riverside`.
        self.key = "".join(self.terms)
        self._term_at = {at: n for n, at in enumerate(accumulate(map(len, self.terms), initial=0))}

    def find(self, key: str) -> Iterator[Span]:
        """The spans of consecutive whole terms that, joined, equal `key`."""
        start = self.key.find(key) if key else -1
        while start >= 0:
            end = start + len(key)
            if is_whole := start in self._term_at and end in self._term_at:
                first, last = self.spans[self._term_at[start]], self.spans[self._term_at[end] - 1]
                yield Span(first.start, last.end)
            start = self.key.find(key, end if is_whole else start + 1)

    def find_literal(self, wanted: str) -> Iterator[Span]:
        """The exact occurrences of `wanted`, except those inside a longer word or number."""
        start = self.text.find(wanted) if wanted else -1
        while start >= 0:
            end = start + len(wanted)
            if not (_GOES_BACK.match(self.text, start) or _GOES_ON.match(self.text, end)):
                yield Span(start, end)
            start = self.text.find(wanted, end)

    @cached_property
    def numerals(self) -> list[Numeral]:
        return list(numerals(self.text))

    def numerals_for(self, amount: Decimal) -> list[Numeral]:
        return self._by_amount.get(amount, [])

    @cached_property
    def _by_amount(self) -> dict[Decimal, list[Numeral]]:
        found: dict[Decimal, list[Numeral]] = {}
        for numeral in self.numerals:
            found.setdefault(numeral.amount, []).append(numeral)
        return found

    @cached_property
    def dates(self) -> list[WrittenDate]:
        return list(dates(self.text))


@lru_cache(maxsize=WORDS_CACHED)
def folded(term: str) -> str:
    """Removes case and accents. A number is put in <>, so that `1 5` does not match `15`."""
    if term[0].isdecimal():
        amount = None if regex.match(r"0\d", term) else amount_of(term)  # 007 is not 7
        return f"<{term if amount is None else in_digits(amount)}>"
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", term).casefold())
    return plain.translate(_PLAIN_LETTERS) or term
