"""Parses text into values. Each `parse_` function returns None for a text of another type."""

import struct
from contextlib import suppress
from datetime import date, datetime, timezone
from decimal import Decimal
from functools import lru_cache

import regex

from onmt_graph.strings import WORDS_CACHED, single_spaced
from onmt_graph.values.amounts import Money, Number
from onmt_graph.values.dates import MONTH_NUMBERS, dates
from onmt_graph.values.moments import CLOCK, Clock, Date, Moment, time_of
from onmt_graph.values.names import Name
from onmt_graph.values.numbers import SCALES
from onmt_graph.values.passage import Passage
from onmt_graph.values.units import is_currency, model_unit_at, symbol_of
from onmt_graph.values.value import Value

_PLAIN_NUMBER = regex.compile(r"-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,9})?")
_AMOUNT = r"""
    (?P<sign>[-−+])? (?:(?P<currency>[A-Z]{0,2}\p{Sc}|[A-Z]{3}(?=\s))\s?)? (?P<sign>[-−+])?
    (?P<whole> 0 | [1-9][0-9]{0,2}(?:GROUP[0-9]{3}){1,5} | [1-9][0-9]{0,17} | (?=POINT) )
    (?: POINT (?P<fraction>[0-9]{1,24}) | POINT(?=\s?±) )? (?: [eE](?P<exponent>[-+]?[01]?[0-9]) )?
    (?: \s?±\s? (?P<tolerance>[0-9]{1,9}(?:POINT[0-9]{0,12})?) )?
    (?: \s (?P<scale>\L<scales>) )?
    (?: \s? (?: \((?P<remark>[^()]+)\) | (?P<unit>[^\d\s(.,\[][^()]*?) \.? ) )?
    (?: \[\w{1,3}\] )*  # footnotes, as in a table from Wikipedia"""
_AMOUNTS = {  # by their decimal marks
    point: regex.compile(
        _AMOUNT.replace("POINT", f"[{point}]").replace("GROUP", rf"[{group}\s'’]"),
        regex.VERBOSE,
        scales=list(SCALES),
    )
    for point, group in (".,", ",.")
}
_SHORT_SCALES = {"k": 3, "m": 6, "b": 9, "bn": 9}
_WEEKDAY = regex.compile(r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\p{Ll}*,? )?")
_YEAR = regex.compile(r"(?P<year>-?[0-9]{1,4})(?:\.0)?|(?P<year>[0-9]{1,4}) (?P<bc>BCE?)")
_MONTH = regex.compile(
    r"(?P<year>[0-9]{4})-(?P<month>0[1-9]|1[0-2])"
    r"|(?:00 )?(?P<month>(?i:\L<months>)) (?P<year>[0-9]{4})",
    months=list(MONTH_NUMBERS),
)
_ISO = regex.compile(
    r"([0-9]{4}-\d\d-\d\d)(?:([T ]\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z| UTC|[-+]\d\d:\d\d)?)?"
)


@lru_cache(maxsize=WORDS_CACHED)
def value_of(text: str) -> Value:
    """Parses a name, a number or a date without a schema. This is how a model reads a node."""
    text = single_spaced(text)
    if len(text) < 60 and any(map(str.isdecimal, text)):
        passage = Passage(text)
        for found in passage.dates:
            if (found.start, found.end) == (0, len(text)):
                return Date(text, found)
        is_code = regex.match(r"0\d|\+\d|\p{L}", text)  # 007, +44
        for start, end, amount in () if is_code else passage.numerals:
            if start == 0 and (number := _number(text, end, amount)):
                return number
    return Name(text)


def _number(text: str, end: int, amount: Decimal) -> Number | None:
    """`text` starts with a number that ends at `end`. Only a unit or a remark may follow."""
    remark = regex.fullmatch(r" ?\(([^()]*)\)", text[end:])
    rest = f" {remark[1]}" if remark else text[end:]
    unit = model_unit_at(rest, 0)
    if unit and unit.end == len(rest):
        return Number(text, amount, unit.symbol, rest, needs_unit=not remark)
    return Number(text, amount) if remark or not rest else None


def parse_number(text: str, point: str = ".") -> Number | None:
    """Parses a number with any unit or currency. `point` is the decimal mark."""
    if point == "." and _PLAIN_NUMBER.fullmatch(text):
        return Number(text, Decimal(text.removesuffix(".0")))
    match = _AMOUNTS[point].fullmatch(text)
    if not match or not (match["whole"] or match["fraction"]) or len(match.captures("sign")) > 1:
        return None
    digits = regex.sub(r"\D", "", match["whole"]) + f".{match['fraction'] or ''}".removesuffix(".0")
    power = int(match["exponent"] or 0) + SCALES.get(match["scale"], 0)
    amount = without_noise(Decimal(digits or 0)).scaleb(power)
    amount = amount if match["sign"] in (None, "+") else -amount
    written = match["unit"] or match["remark"] or ""
    if match["currency"] and written.lower() in _SHORT_SCALES:  # €110.5M
        amount, written = amount.scaleb(_SHORT_SCALES[written.lower()]), ""
    if (match["currency"] and not written) or (not match["currency"] and is_currency(written)):
        currency = match["currency"] or written
        return Money(text, amount, currency, needs_unit=True) if is_currency(currency) else None
    if match["currency"] or (written and not symbol_of(written)):
        return None
    symbol, tolerance = symbol_of(written), match["tolerance"]
    return Number(
        *(text, amount, symbol, match["unit"] or symbol, bool(match["unit"])),
        tolerance=tolerance and Decimal(tolerance.replace(",", ".")),
    )


def without_noise(amount: Decimal) -> Decimal:
    """Removes floating-point noise: 19.989999771118164, from a float32, becomes 19.99."""
    if len(amount.as_tuple().digits) < 15 or amount == amount.to_integral_value():
        return amount
    number = float(amount)
    for digits in range(1, 8):
        short = f"{number:.{digits}g}"
        if struct.unpack("f", struct.pack("f", float(short)))[0] == number:
            return Decimal(short)
    rounded = Decimal(f"{number:.15g}")
    return rounded if len(rounded.as_tuple().digits) <= 12 else amount


def parse_year(text: str) -> Moment | None:
    match = _YEAR.fullmatch(text)
    return Moment(text, int(match["year"]) * (-1 if match["bc"] else 1)) if match else None


def parse_date(text: str, layout: str = "") -> Moment | Date | None:
    """Parses a month, a day or a timestamp. `layout` is a strptime format, or `unix`.

    Without a layout, an ambiguous day such as 03/04/2020 gives a Date, which keeps both readings.
    """
    with suppress(ValueError, OverflowError, OSError):
        if layout == "unix":
            return _moment(text, datetime.fromtimestamp(float(text), timezone.utc), True)
        if "%" in layout:
            found = datetime.strptime(text, layout)
            if "%d" in layout or "%j" in layout:
                return _moment(text, found, "%M" in layout)
            return Moment(text, found.year, found.month * (layout.lower() != "%y"))
        if iso := _ISO.fullmatch(text):
            zone = "+00:00" if iso[3] in ("Z", " UTC") else iso[3] or ""
            return _moment(text, datetime.fromisoformat(iso[1] + (iso[2] or "") + zone), iso[2])
        if month := _MONTH.fullmatch(text):
            number = MONTH_NUMBERS.get(month["month"].lower()) or int(month["month"])
            return Moment(text, date(int(month["year"]), number, 1).year, number)
        for each in dates(text) if len(text) < 60 else ():
            if each.end == len(text) and _WEEKDAY.fullmatch(text, 0, each.start):
                [reading, *others] = {*filter(None, each.readings)}
                return Date(text, each) if others else _moment(text, reading, ":" in text)
    return None


def _moment(text: str, found: datetime, has_time: object) -> Moment:
    return Moment(text, found.year, found.month, found.day, found.timetz() if has_time else None)


def parse_time(text: str) -> Clock | None:
    match = CLOCK.fullmatch(text)
    return Clock(text, time) if match and (time := time_of(match)) else None
