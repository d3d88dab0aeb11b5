"""Parses a column's header into its words, its unit and its scale."""

import unicodedata
from collections.abc import Container, Iterable
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import regex

from onmt_graph.io.data import load_yaml
from onmt_graph.languages.english.grammar import WORDS, head, is_word
from onmt_graph.strings import WORDS_CACHED, label_words
from onmt_graph.values.units import DIMENSIONS, is_currency, physical_unit, symbol_of

_DATA = load_yaml(Path(__file__).with_name("headers.yaml"))
SIGNS = {name: frozenset(words.split()) for name, words in _DATA["signs"].items()}
MISSING_MARKS = frozenset(_DATA["missing marks"])
_IN_FULL = {short: word for word, each in _DATA["abbreviations"].items() for short in each.split()}
_WORD = regex.compile(r"[\p{L}\d]+|\p{Sc}")
_COUNT = regex.compile(r"(?:total )?(?:number|count|n) of (.+)|(?:number|n) (.+s)|(.+) count")
_SCALES = {word: 10 ** int(power) for power, x in _DATA["scales"].items() for word in x.split()}
# `birthPlace` and `schoolID` have two words, but `pH` and `mAh` have one.
_HUMP = regex.compile(
    r"(?<=\p{Ll}{2})(?=\p{Lu})|(?<=\p{Lu}\p{Ll})(?=\p{Lu}\p{Ll})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})"
)
_REMARK = regex.compile(r"(?P<words>.+?)\s*[(\[](?:in )?(?P<remark>[^()\[\]]+)[)\]]")
_MONEY = regex.compile(
    r"(?:(?P<scale>\L<scales>)(?: of | |(?=\p{Sc})))?"
    r"(?P<unit>[A-Z]{0,2}\p{Sc}|[A-Za-z]{3}\b)? ?(?P<scale>\L<scales>)?",
    scales=list(_SCALES),
)
_MEASURES = {symbol: each for each in DIMENSIONS.values() for symbol in each["units"]}
_IN_ANY_CASE = {symbol.lower(): symbol for symbol in _MEASURES} | _DATA["short units"]


class Header(NamedTuple):
    words: str
    unit: str = ""
    scale: Decimal = Decimal(1)


@lru_cache(maxsize=2**12)
def column_key(name: str) -> str:
    """A normalised name, the same for `homeTeam.name`, `Home team name` and `home_team_name`."""
    return label_words(name.replace(".", " ")) or name


@lru_cache(maxsize=WORDS_CACHED)
def header_keys(words: str) -> tuple[str, ...]:
    """The keys under which to look a header up in the data files, the most exact first.

    The first is its words. The others are normalised, so that `year of pub` finds
    `publication year`, and `track count` finds `no of tracks` or else `tracks`. A currency sign
    stays in the key, so that a wording without the currency does not match.
    """
    found = _WORD.findall(words.casefold().replace("%", " pct"))
    found = found[:-1] if found[1:] and found[-1] in WORDS["fillers"] else found
    sense = " ".join(_IN_FULL.get(word, word) for word in found)
    counted = _COUNT.fullmatch(sense)
    sense = f"{counted[counted.lastindex].removesuffix('s')}s" if counted else sense
    sense = "".join(sense.replace(" of the ", " of ").partition(" of ")[::-2]).replace(" ", "")
    return " ".join(found), *[f"number of:{sense}"] * bool(counted), f"sense:{sense}"


def known_key(words: str, known: Container[str]) -> str:
    return next((key for key in header_keys(words) if key in known), "")


def listed_keys(headers: Iterable[str]) -> list[str]:
    """The keys under which a data file's entry is stored.

    An entry for `number of ratings` does not get the key of `ratings`.
    """
    return list(dict.fromkeys(key for header in headers for key in header_keys(header)[:2]))


def spelt_out(words: str) -> str:
    """Expands abbreviations: both `avg qty` and `qty avg` give `average quantity`."""
    full = [
        x if is_word(x) and x not in SIGNS["statistic"] else _IN_FULL.get(x, x)
        for x in words.split()
    ]
    return " ".join(full[-1:] + full[:-1] if full and full[-1] in SIGNS["statistic"] else full)


def words_of(header: str) -> str:
    """The header as lower-case words. Initials and symbols keep their case: `IMDB rating`, `pH`."""
    text = unicodedata.normalize("NFC", header).translate({0xFF08: " (", 0xFF09: ")"})
    text = regex.sub(r"\[(?:note )?\d+\]|_|(?<=\p{L}{2})\.(?=\p{L})", " ", text).rstrip("?: ")

    def cased(word: regex.Match[str]) -> str:
        is_shouted = word[0].isupper() and len(word[0]) > 2 and is_word(word[0].lower())
        is_shouted = is_shouted or word[0] in ("OF", "BY", "TO")
        is_plain = word[0].istitle() and len(word[0]) > 1
        return word[0].lower() if is_shouted or is_plain else word[0]

    return " ".join(regex.sub(r"\p{L}+", cased, _HUMP.sub(" ", text)).split())


@lru_cache(maxsize=2**12)
def with_unit(header: str) -> Header:
    """Splits the unit and scale off a numeric column's header. A doubtful unit stays a word."""
    words = words_of(header)
    if match := _REMARK.fullmatch(words):
        typed = regex.search(r"[(\[（](?:in )?([^(\[（]+).$", header)
        remark = typed[1].strip() if typed else match["remark"]
        found = _unit(match["words"], remark, is_sure=True)
        if not found and (rate := regex.fullmatch(r"(\S*\p{Sc}|[A-Z]{3})( per \w+)", remark)):
            found = _unit(match["words"] + rate[2].lower(), rate[1], is_sure=True)
        if (
            not found
            and len(remark) > 2
            and not symbol_of(remark.lower())
            and physical_unit(remark)
        ):
            return Header(match["words"], remark)
        return found or Header(words)
    parts = words.split()
    for length in (3, 2, 1):
        if before := parts[:-length]:
            is_sure = before[-1] == "in" and len(before) > 1
            start = " ".join(before[:-1] if is_sure else before)
            is_part = before[-1].lower() in SIGNS["part of a unit"]
            if not is_part and (found := _unit(start, " ".join(parts[-length:]), is_sure)):
                return found
    return Header(words)


def has_sign(words: str, sign: str) -> bool:
    return not SIGNS[sign].isdisjoint(regex.findall(r"\p{L}+", words.lower()))


def is_of_money(words: str) -> bool:
    """True for `sale price`, but not for `price range`."""
    return head(words) in SIGNS["money"]


def _unit(words: str, unit: str, is_sure: bool) -> Header | None:
    is_money = is_of_money(words)
    if money := _MONEY.fullmatch(unit):
        currency, scale = (money["unit"] or "").upper(), Decimal(_SCALES.get(money["scale"], 1))
        is_likely = is_money or not currency.isalpha() or currency.lower() in SIGNS["currencies"]
        is_likely = (is_likely and not is_word(currency.lower())) or (is_sure and currency in unit)
        if is_currency(currency) and is_likely:
            return Header(words, currency, scale)
        if not currency and len(unit) > 2:
            return Header(words, "", scale)
    symbol = symbol_of(unit) or _IN_ANY_CASE.get(unit.lower())
    if not symbol or (is_money and symbol != "%"):
        return None
    if unit.lower() == "min" and not has_sign(words, "minutes"):  # it may mean minimum
        return None
    measure = _MEASURES[symbol]
    is_measure = not {*measure.get("words", "").split()}.isdisjoint(words.lower().split())
    is_sure = is_sure and unit.lower() not in SIGNS["doubtful units"]
    is_sure = is_sure or symbol in measure.get("sure", "").split()
    return Header(words, symbol) if is_measure or is_sure else None
