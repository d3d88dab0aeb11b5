"""Finds amounts in prose, where they may be rounded, hedged (`about 90`) or in another unit."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import regex

from onmt_graph.values.numbers import Numeral, numerals
from onmt_graph.values.units import converted, currency_at, currency_marks, is_currency, unit_at

_HEDGE = regex.compile(
    r"(?ri)(?:\b(?:(?P<about>about|around|roughly|approximately|approx\.|some|circa|close to)"
    r"|(?P<under>nearly|almost|(?:just )?(?:under|below)|(?:less|fewer) than)"
    r"|(?P<over>(?:just )?(?:over|above)|more than|at least|upwards of)) |(?P<about>~ ?))"
)
_SHORT_SCALE = regex.compile(r"(?i)(?:(?P<k>k)|(?P<m>m)| ?(?P<b>bn|b))\b")
_POWERS = {"k": 3, "m": 6, "b": 9}
_ONE = regex.compile(r"(?i)\b(?P<half>half )?an?(?= )")  # before a unit: `half an hour`
_AND_A_HALF = regex.compile(r"[ -]and[ -]a[ -]half\b")
# Words that stand for a minus sign, before an amount and after it.
_FALL = regex.compile(
    r"(?ri)\b(?:fell|dropped|declined|down|(?:loss|fall|drop|deficit) of)(?: by)? "
)
_BELOW_ZERO = regex.compile(r" (?:below (?:zero|freezing|sea level)|under par)\b")
_BETWEEN_PARTS = ("", " ", ", ", " and ")  # of `2 hours and 17 minutes`
_HALF = Decimal("0.5")
# For each hedge, how far the data's amount may be from the text's figure, as a share of the figure.
_MOST_OFF = {"": Decimal("0.05"), "about": Decimal("0.2"), "under": _HALF, "over": Decimal(1)}


class Figure(NamedTuple):
    start: int  # includes the hedge, if there is one
    end: int
    amount: Decimal  # keeps the precision that the text shows
    unit: str = ""  # a symbol, or the mark of a currency
    hedge: str = ""  # `about`, `under` or `over`

    def says(self, amount: Decimal, unit: str = "") -> bool:
        """Whether the figure is a fair way to give this amount.

        `87%` fits 87.4 %, `nearly 1,200` fits 1196, and `1.5 km` fits 1500 m.
        """
        if self.unit == "%" and not unit and 0 < amount < 1:
            return self.says(amount, "%") or self.says(amount * 100, "%")
        if not (self.unit and unit) or self.unit == unit:
            return self._rounds(amount, is_loose=bool(self.hedge))
        if is_currency(unit):
            is_own = self.unit.lower() in currency_marks(unit)
            return is_own and self._rounds(amount, is_loose=bool(self.hedge))
        own = converted(amount, unit, self.unit)
        return own is not None and self._rounds(own, is_loose=True)

    def _rounds(self, amount: Decimal, is_loose: bool) -> bool:
        """Whether `amount` rounds to the figure. If `is_loose`, 1,200 is rounded to hundreds."""
        shown = self.amount.normalize() if is_loose else self.amount
        step, off = Decimal(1).scaleb(int(shown.as_tuple().exponent)), amount - self.amount
        if abs(off) > _MOST_OFF[self.hedge] * abs(self.amount):
            return False
        if self.hedge in ("under", "over"):
            return not off or (off > 0) == (self.hedge == "over")
        return abs(off) <= step / 2


def figures(text: str) -> Iterator[Figure]:
    """The figures in a text. They may overlap: `2 h 17 min` gives both parts and their sum."""
    ones = (
        Numeral(match.start(), match.end(), _HALF if match["half"] else Decimal(1))
        for match in _ONE.finditer(text)
        if unit_at(text, match.end())
    )
    last = None
    for numeral in sorted((*numerals(text), *ones)):
        yield (figure := _figure(text, numeral))
        if _FALL.match(text, 0, figure.start) or _BELOW_ZERO.match(text, figure.end):
            yield figure._replace(amount=-figure.amount)
        if last and last.unit and text[last.end : figure.start] in _BETWEEN_PARTS:
            whole = converted(last.amount, last.unit, figure.unit)
            if whole is not None and whole > max(last.amount, figure.amount):
                yield last._replace(end=figure.end, amount=whole + figure.amount, unit=figure.unit)
        last = figure


def _figure(text: str, numeral: Numeral) -> Figure:
    start, end, amount = numeral
    money = currency_at(text, start, end)
    scale = _SHORT_SCALE.match(text, end)
    if scale and (money or scale[0] in ("k", "K", "bn", "M")):  # `85m` is a length
        end, amount = scale.end(), amount.scaleb(_POWERS[scale.lastgroup])
    if money:
        start, end, unit = money.start, max(end, money.end), money.mark
        amount = -amount if money.is_negative else amount
    else:
        end, amount = _with_half(text, end, amount)
        unit, end = unit_at(text, end) or ("", end)
        end, amount = _with_half(text, end, amount)
    hedge = _HEDGE.match(text, 0, start)
    return Figure(
        hedge.start() if hedge else start, end, amount, unit, hedge.lastgroup if hedge else ""
    )


def _with_half(text: str, end: int, amount: Decimal) -> tuple[int, Decimal]:
    half = _AND_A_HALF.match(text, end)
    return (half.end(), amount + _HALF) if half else (end, amount)
