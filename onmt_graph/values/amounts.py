"""Values that are amounts: numbers, quantities and money."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

import regex
from babel import Locale, numbers

from onmt_graph.values.numbers import IN_WORDS, ordinal
from onmt_graph.values.passage import Passage, Span
from onmt_graph.values.units import currency_at, currency_marks, unit_at, with_unit
from onmt_graph.values.value import Value

_EXACT = Context(prec=MAX_PREC)


@dataclass(frozen=True)
class Number(Value):
    amount: Decimal
    unit: str = ""  # its symbol
    unit_text: str = ""  # the unit as it was written, without brackets
    needs_unit: bool = False  # whether a text must give the unit; one in brackets is optional
    digits: int | None = None  # decimal places; None keeps those that were typed
    is_grouped: bool = True  # whether it gets thousands separators; False if it may be a year
    tolerance: Decimal | None = None  # after a ±
    styles = ("digits", "grouped", "words", "ordinal", "comma", "bare digits", "bare grouped")

    @property
    def kind(self) -> str:
        return "quantity" if self.unit else "number"

    @property
    def operand(self) -> Decimal:
        return self.amount

    def spelled(self, locale: Locale, short: bool = False) -> str:
        number = self.bare(locale, short)
        return (
            with_unit(number, self.amount, self.unit_text.strip(), locale) if self.unit else number
        )

    def bare(self, locale: Locale, short: bool = False) -> str:
        """The spelt number, without its unit."""
        amount = self._rounded()
        if short and self.digits is None and (in_words := _in_millions(amount, locale)):
            return in_words
        is_whole = short and self.digits is None and amount == amount.to_integral_value()
        number = _formatted(amount, locale, self.is_grouped, 0 if is_whole else None)
        return f"{number} ± {_formatted(self.tolerance, locale)}" if self.tolerance else number

    def _rounded(self) -> Decimal:
        if self.digits is None:
            return self.amount
        return self.amount.quantize(Decimal(10) ** -self.digits, ROUND_HALF_UP, _EXACT)

    def find(self, passage: Passage) -> Iterator[Span]:
        for start, end, _ in passage.numerals_for(self.amount):
            unit = unit_at(passage.text, end) if self.unit else None
            if passage.text.startswith(self.text, start) and start + len(self.text) > end:
                yield Span(start, max(start + len(self.text), unit[1] if unit else 0))
            elif unit and unit[0] == self.unit:
                yield Span(start, unit[1])
            elif not (unit or self.needs_unit):
                yield Span(start, end)

    def style_of(self, written: str) -> str:
        """The style of the number alone. The unit always keeps the table's spelling."""
        for style in () if written == self.text else self.styles:
            number = self._styled(style).removesuffix(self.unit_text)
            has_unit = bool(self.unit_text) and "bare" not in style
            if unit_at(written, len(number)) if has_unit else written == number:
                return style if written.startswith(number) else ""
        return ""

    def _styled(self, style: str) -> str:
        number = f"{self.amount:,f}" if "grouped" in style else f"{self.amount:f}"
        number = regex.sub(r"\.0+$", "", number)  # a price keeps the 0 of 9.50
        if style == "comma":
            number = f"{self.amount:f}".replace(".", ",")
        if number.isdecimal() and len(number) < 10:
            if style == "words" and int(number) < len(IN_WORDS):
                number = IN_WORDS[int(number)]
            elif style == "ordinal":
                number = ordinal(int(number))
        return number if "bare" in style else number + self.unit_text


class Money(Number):
    """An amount whose `unit` is a currency's code or symbol."""

    def spelled(self, locale: Locale, short: bool = False) -> str:
        amount = self._rounded()
        if short and locale.language == "en":
            is_whole = amount == amount.to_integral_value() and self.digits is None
            symbol = numbers.get_currency_symbol(self.unit, "en")
            places = 0 if is_whole else self._places()
            number = self.digits is None and _in_millions(abs(amount), locale)
            number = number or _formatted(abs(amount), locale, places=places)
            sum = f"{number} {symbol}" if symbol.isalpha() else symbol + number
            return "-" * (amount < 0) + sum
        pattern = _currency_pattern(locale, self._places())
        return numbers.format_currency(amount, self.unit, pattern, locale, currency_digits=False)

    def _places(self) -> int:
        """The decimal places to show: at least the currency's. Only `digits` may round money."""
        if self.digits is not None:
            return self.digits
        return max(numbers.get_currency_precision(self.unit), _places(self.amount.normalize()))

    def find(self, passage: Passage) -> Iterator[Span]:
        own = currency_marks(self.unit)
        signs = {self.amount, -self.amount}  # in -$40, the numeral itself has no minus
        for start, end, amount in (x for each in signs for x in passage.numerals_for(each)):
            if not (found := currency_at(passage.text, start, end, own)):
                if amount == self.amount and not self.needs_unit:
                    yield Span(start, end)
            elif found.mark.lower() in own and self.amount == (-1) ** found.is_negative * amount:
                yield Span(found.start, found.end)


def _places(amount: Decimal) -> int:
    return max(0, -int(amount.as_tuple().exponent))


def _formatted(
    amount: Decimal, locale: Locale, is_grouped: bool = True, places: int | None = None
) -> str:
    pattern = _decimal_pattern(locale, _places(amount) if places is None else places)
    return pattern.apply(amount or abs(amount), locale, group_separator=is_grouped)


def _in_millions(amount: Decimal, locale: Locale) -> str:
    """Spells a round amount as `4.25 million`. Empty for any other amount."""
    is_round = 10**6 <= abs(amount) < 10**15 and len(
        amount.normalize().as_tuple().digits
    ) <= 3 + bool(amount.adjusted() % 3)
    if not is_round or locale.language != "en":
        return ""
    return numbers.format_compact_decimal(
        amount, format_type="long", fraction_digits=2, locale=locale
    )


@lru_cache(maxsize=256)
def _decimal_pattern(locale: Locale, places: int) -> numbers.NumberPattern:
    return _with_places(locale.decimal_formats[None].pattern, places)


@lru_cache(maxsize=256)
def _currency_pattern(locale: Locale, places: int) -> numbers.NumberPattern:
    return _with_places(locale.currency_formats["standard"].pattern, places)


def _with_places(pattern: str, places: int) -> numbers.NumberPattern:
    return numbers.parse_pattern(regex.sub(r"\.[0#]+", f".{'0' * places}" * bool(places), pattern))
