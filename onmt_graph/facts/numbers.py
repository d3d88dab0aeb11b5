"""Numbers and their units, as tables and English texts write them."""

import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import regex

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
_SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}

# Each unit's symbol, and a pattern for its name.
_UNITS = {
    "mm": "millimet(?:re|er)s?",
    "cm": "centimet(?:re|er)s?",
    "m": "met(?:re|er)s?",
    "km": "kilomet(?:re|er)s?",
    "m²": r"m2|sq\.? ?m|square ?met(?:re|er)s?",
    "km²": r"km2|sq\.? ?km|square ?kilomet(?:re|er)s?",
    "km/h": "kph|kilomet(?:re|er)s? ?per ?hour",
    "km/s": "kilomet(?:re|er)s? ?per ?seconds?",
    "mph": "miles? per hour",
    "mi": "miles?",
    "ft": "feet|foot",
    "inch": "inches",
    "mg": "milligrams?",
    "g": "grams?",
    "kg": "kilo(?:gram)?s?",
    "lb": "lbs",
    "ml": "millilit(?:re|er)s?",
    "l": "lit(?:re|er)s?",
    "sec": "seconds?",
    "min": "mins|minutes?",
    "h": "hrs?|hours?",
    "%": "per ?cent",
    "°C": "degrees? celsius",
    "°F": "degrees? fahrenheit",
}
_UNIT_NAMES = {
    symbol: regex.compile(rf" ?-?(?:{regex.escape(symbol)}|(?i:{name}))(?![\p{{Latin}}\d²/])")
    for symbol, name in _UNITS.items()
}

# Letters of these scripts touch a number or a name without becoming part of it.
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
    scales=list(_SCALES),
)
# `12 000`, and the `1 , 200 . 5` of tokenised text. These may also be several numbers.
_SPACED = regex.compile(
    r"(?<![\w.,])[-−]?\d{1,3}(?:(?:\p{Zs}| , )\d{3})+(?:(?:[.,]| \. )\d+)?(?!\d)"
    r"|(?<![\w.,])[-−]?\d+ \. \d+"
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
            power = int(match["exponent"] or 0) + _SCALES.get(match["scale"], 0)
            sign = "" if match["sign"] in (None, "+") else "-"
            yield Numeral(match.start(), match.end(), Decimal(f"{sign}{amount:f}e{power}"))
    for match in _SPACED.finditer(text):
        digits = "".join(match[0].lstrip("-−").replace(" , ", "").split())
        if (amount := amount_of(digits)) is not None:
            signed = amount.copy_negate() if match[0][0] in "-−" else amount
            yield Numeral(match.start(), match.end(), signed)


def amount_of(digits: str) -> Decimal | None:
    """`1,200.5` and `1.200,5` are the same. Where both notations fit, English decides."""
    digits = unicodedata.normalize("NFKC", digits)
    for notation, thousands, point in _NOTATIONS:
        if digits and notation.fullmatch(digits):
            return Decimal(digits.replace(thousands, "").replace(point, "."))
    return None


def unit_at(text: str, start: int) -> tuple[str, int] | None:
    """The symbol of the unit that follows a number, and where the unit ends."""
    found = ((symbol, name.match(text, start)) for symbol, name in _UNIT_NAMES.items())
    units = [(symbol, match.end()) for symbol, match in found if match]
    return max(units, key=lambda unit: unit[1], default=None)


def in_digits(amount: Decimal) -> str:
    """Without an exponent, and without zeros at the end of the fraction."""
    whole, _, fraction = f"{amount:f}".partition(".")
    return f"{whole}.{fraction.rstrip('0')}".rstrip(".")


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
