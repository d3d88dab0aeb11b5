"""Finds and parses numbers, in digits or in English words."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

import regex
from text_to_num import text2num

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
IN_WORDS = (*_SMALL, *(ten + f"-{_SMALL[n]}" * bool(n) for ten in _TENS for n in range(10)))
_WORD_VALUES = {word: n for n, word in enumerate(IN_WORDS)} | {
    word: n for n, word in enumerate(_ORDINALS.split(), start=1)
}
SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}

# Scripts without spaces between words, so a letter next to a number or name is not part of it.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
_LETTER = rf"[\p{{L}}--[{UNSPACED}]]"
_NUMBER = regex.compile(
    rf"""(?V1)
    (?P<sign> (?<!{_LETTER}|[\d\-]) (?:[-−+]|minus\ ) )?
    (?: (?<!{_LETTER}|\d|\d[.,]) (?P<digits> \d+(?:[.,]\d+)* | (?<!\.)\.\d+ )
        (?: [eE](?P<exponent>[-+]?\d{{1,3}})(?!\d) | (?P<ordinal>st|nd|rd|th)\b )?
      | \b(?P<word> (?i:\L<words>) )\b )
    (?:\ (?P<scale> \L<scales> )\b)?""",
    regex.VERBOSE,
    words=list(_WORD_VALUES),
    scales=list(SCALES),
)
# `12 000`, and the `1 , 200 . 5` of tokenised text. These may also be several numbers.
_SPACED = regex.compile(
    r"(?<![\w.,])[-−]?\d{1,3}(?:(?:\p{Zs}| , )\d{3})+(?:(?:[.,]| \. )\d+)?(?!\d)"
    r"|(?<![\w.,])[-−]?\d+ \. \d+"
)
_IN_MANY_WORDS = regex.compile(
    r"(?i)\b\L<words>(?:(?: and)?[ -]\L<words>)+\b", words=[*IN_WORDS, *SCALES]
)
_NOTATIONS = (  # each with its separator of thousands, and its decimal mark
    (regex.compile(r"\d*(?:\.\d+)?|[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?"), ",", "."),
    (regex.compile(r"\d+,\d+|\d{1,3}(?:\.\d{3})+(?:,\d+)?"), ".", ","),
)


class Numeral(NamedTuple):
    """A number in a text."""

    start: int
    end: int
    amount: Decimal


def numerals(text: str) -> Iterator[Numeral]:
    for match in _NUMBER.finditer(text):
        word = match["word"]
        digits = str(_WORD_VALUES.get(word.casefold(), "")) if word else match["digits"]
        if (amount := amount_of(digits)) is not None:
            power = int(match["exponent"] or 0) + SCALES.get(match["scale"], 0)
            sign = "" if match["sign"] in (None, "+") else "-"
            yield Numeral(match.start(), match.end(), Decimal(f"{sign}{amount:f}e{power}"))
    for match in _SPACED.finditer(text):
        digits = "".join(match[0].lstrip("-−").replace(" , ", "").split())
        if (amount := amount_of(digits)) is not None:
            signed = amount.copy_negate() if match[0][0] in "-−" else amount
            yield Numeral(match.start(), match.end(), signed)
    for match in _IN_MANY_WORDS.finditer(text):
        with suppress(ValueError):  # `two and three` is not one number
            yield Numeral(match.start(), match.end(), Decimal(text2num(match[0], "en")))


def amount_of(digits: str) -> Decimal | None:
    """Parses both `1,200.5` and `1.200,5`. An ambiguous `1,200` is read as English."""
    digits = unicodedata.normalize("NFKC", digits)
    for notation, thousands, point in _NOTATIONS:
        if digits and notation.fullmatch(digits):
            return Decimal(digits.replace(thousands, "").replace(point, "."))
    return None


def in_digits(amount: Decimal) -> str:
    """The amount in plain digits, without an exponent or trailing zeros in the fraction."""
    whole, _, fraction = f"{amount:f}".partition(".")
    return f"{whole}.{fraction.rstrip('0')}".rstrip(".")


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
