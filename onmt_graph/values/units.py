"""Units of measurement and currencies: finding them in a text, and spelling them."""

from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import regex
from babel import Locale, numbers, units

from onmt_graph.io.data import load_yaml

DIMENSIONS: dict[str, Any] = load_yaml(Path(__file__).with_name("units.yaml"))
_NAMES = {symbol: name for each in DIMENSIONS.values() for symbol, name in each["units"].items()}
_KINDS = {symbol: kind for kind, each in DIMENSIONS.items() for symbol in each["units"]}
_SYMBOLS = list(_NAMES)
_ANY_UNIT = regex.compile(
    r"(?p)[ \u00a0\u202f]?-?(?:{})(?![\p{{Latin}}\d²/])".format(
        "|".join(f"({regex.escape(symbol)}|(?i:{name}))" for symbol, name in _NAMES.items())
    )
)
# Trained models read a number with any other unit as a name, so their checkpoints depend on this.
MODEL_UNITS = frozenset(
    "mm cm m km m² km² km/h km/s mph mi ft inch mg g kg lb ml l sec min h % °C °F".split()  # noqa: SIM905
)
# Units that prose writes as words, not as symbols.
_SPELT_OUT = {"sec": "second", "min": "minute", "h": "hour", "mi": "mile"} | {
    word: word for word in ("inch", "acre", "knot", "tonne", "day", "week", "month", "year")
}
_ENGLISH = Locale("en")
_CURRENCY_BEFORE = regex.compile(
    r"(?r)(?P<minus>(?<!\w)[-−])?(?P<mark>[A-Z]{0,2}\p{Sc}|\b[A-Z]{3})\s?"
)
_CURRENCY_AFTER = regex.compile(r"\s?(?P<mark>\p{Sc}|\p{L}+)(?: \p{L}+)?")
_WELL_KNOWN = ("USD", "EUR", "GBP", "JPY", "CNY", "CHF", "INR", "MXN", "RUB", "SEK", "NOK")


class Found(NamedTuple):
    symbol: str
    end: int


class Sum(NamedTuple):
    """Where a text has a number together with its currency."""

    start: int
    end: int
    mark: str
    is_negative: bool = False  # whether a minus precedes the mark, as in -$40


def unit_at(text: str, start: int) -> Found | None:
    """The unit that follows a number which ends at `start`."""
    match = _ANY_UNIT.match(text, start)
    return Found(_SYMBOLS[match.lastindex - 1], match.end()) if match else None


def model_unit_at(text: str, start: int) -> Found | None:
    found = unit_at(text, start)
    return found if found and found.symbol in MODEL_UNITS else None


def symbol_of(name: str) -> str:
    """`kg` for `kilograms`. Empty for anything but an everyday unit."""
    found = unit_at(name, 0)
    return found.symbol if found and found.end == len(name) else ""


@lru_cache(maxsize=256)
def physical_unit(name: str) -> Any:
    """Pint's unit of this name, or None."""
    if not regex.fullmatch(r"[\p{L}°][\p{L}°²³/· ]{0,30}", name):
        return None
    from pint import PintError  # slow to import

    with suppress(PintError, ValueError, TypeError, SyntaxError, AssertionError):
        return _registry().Unit(name)
    return None


def converted(amount: Decimal, unit: str, other: str) -> Decimal | None:
    """The amount in the `other` unit, or None if the units measure different things."""
    if unit == other:
        return amount
    kinds = {_KINDS.get(each) for each in (unit, other)}
    if len(kinds - {None}) > 1 or not (physical_unit(unit) and physical_unit(other)):
        return None
    from pint import PintError

    with suppress(PintError):
        return Decimal(f"{_registry().convert(float(amount), unit, other):.12g}")
    return None


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry()


def with_unit(number: str, amount: Decimal, unit: str, locale: Locale) -> str:
    """Adds the unit to `number`, the spelt `amount`. A unit's full name is translated."""
    if unit == "%":
        return regex.sub(r"[#,0]+", lambda _: number, locale.percent_formats[None].pattern, count=1)
    symbol = symbol_of(unit)
    name = _SPELT_OUT.get(symbol)
    if symbol and not name and len(unit) > 4 and unit.isalpha() and locale.language != "en":
        name = str(physical_unit(symbol))
    if name:
        with suppress(units.UnknownUnitError):
            counted = units.format_unit(amount, name, format="@", locale=locale)
            return regex.sub(r"\S*\d\S*", lambda _: number, counted, count=1)
    return f"{number} {unit}"


def currency_at(text: str, start: int, end: int, own: frozenset[str] = frozenset()) -> Sum | None:
    """The currency beside the number at `start:end`. `own` has further marks to recognise."""
    before, after = _CURRENCY_BEFORE.match(text, 0, start), _CURRENCY_AFTER.match(text, end)
    if before and is_currency(before["mark"]):
        return Sum(before.start(), end, before["mark"], bool(before["minus"]))
    known = (own, _currency_names(), *map(currency_marks, _WELL_KNOWN))
    for mark, stop in ((after[0].strip(), after.end()), (after[1], after.end(1))) if after else ():
        if is_currency(mark) or any(mark.lower() in marks for marks in known):
            return Sum(start, stop, mark)
    return None


def is_currency(unit: str) -> bool:
    """Whether it is a code such as `EUR`, or a symbol such as `€` or `US$`."""
    return unit in _currency_codes() or bool(regex.fullmatch(r"[A-Z]{0,2}\p{Sc}", unit))


@cache
def _currency_codes() -> frozenset[str]:
    return frozenset(numbers.list_currencies())


@cache
def _currency_names() -> frozenset[str]:
    """Such as `australian dollars`. A name of one word, such as `gold`, may mean something else."""
    codes = _currency_codes()
    names = (numbers.get_currency_name(x, count, _ENGLISH) for x in codes for count in (1, 2))
    return frozenset(name.lower() for name in names if " " in name)


@lru_cache(maxsize=256)
def currency_marks(currency: str) -> frozenset[str]:
    """The ways to write a currency, in lower case: `usd`, `$`, `us$`, `dollars`."""
    by_symbol = {symbol: code for code, symbol in _ENGLISH.currency_symbols.items()}
    code = by_symbol.get(currency, currency)
    symbols = {numbers.get_currency_symbol(code, locale) for locale in ("en", "en_GB")}
    names = {numbers.get_currency_name(code, count, _ENGLISH) for count in (1, 2)}
    marks = {currency, code, *symbols, *names, *(name.split()[-1] for name in names)}
    marks |= {symbol[-1] for symbol in symbols if not symbol.isalpha()}
    return frozenset(mark.lower() for mark in marks)
